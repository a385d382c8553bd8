"""Which pictures a showcase has, and their files."""

from collections.abc import Iterator
from functools import partial

from deckkit.core.problems import listed
from deckkit.export.artwork import ArtworkJob, ArtworkRequest, ExportedArtwork
from deckkit.export.card_box import box_for, parts_beside_sets
from deckkit.export.page_images import srgb_png
from deckkit.export.showcase import scenes
from deckkit.export.showcase.drawing import picture_of
from deckkit.export.showcase.things import Group
from deckkit.layout import tuck_box
from deckkit.layout.context import LayoutOptions
from deckkit.sheets.paper import PAPERS
from deckkit.sheets.press_pages import rule_pages

_MOST_PIXELS = {"fan": (2400, 1800), "spread": (3000, 2400), "box": (1800, 1800)}
_MOST_IN_AN_OVERVIEW = (4000, 3000)


def export_showcase(request: ArtworkRequest) -> ExportedArtwork:
    job = ArtworkJob(request, LayoutOptions(request.options.size), parts_beside_sets(request))
    notes: list[str] = []
    singles, overviews = dict(_singles(job, notes)), _overviews(job, notes)
    job.check()
    everything = singles | overviews

    def files() -> Iterator[tuple[str, bytes]]:
        for done, (name, things) in enumerate(everything.items()):
            request.progress("Drawing pictures", done, len(everything))
            most = _MOST_PIXELS.get(name, _MOST_IN_AN_OVERVIEW)
            yield f"{name}.png", srgb_png(picture_of(things, most), compress_level=4)

    output = job.output_folder("showcase")
    written = job.write(output, files())
    names = [*singles, *([f"{len(overviews)} overviews"] if len(overviews) > 1 else overviews)]
    summary = listed(names, "and") + (f", for {job.contents}" if job.sets else "")
    return ExportedArtwork(output.folder, written, summary, notes + job.notes, job.problems, {})


def _singles(job: ArtworkJob, notes: list[str]) -> Iterator[tuple[str, Group]]:
    if job.sets:
        yield "fan", scenes.fan(job.sets)
    paper = job.options.paper or PAPERS["a4"]
    pages = rule_pages(job.context, job.rules, paper, 0) if job.rules else []
    parts = [part for part in job.other_parts if part.pieces]
    if job.sets or parts or pages:
        yield "spread", scenes.spread(job.sets, parts, [page.frame for page in pages])
    if box := box_for(job):
        net = partial(tuck_box.net, job.context, box.inside, box.cards, box.number)
        yield "box", scenes.standing_box(net(), net(for_press=True), box.inside)
        if box.number > 1:
            notes.append(f"the box shown is one of {box.number:,}, each for {box.each} cards")
    elif job.wants("box"):
        notes.append("there is no picture of a box, since a tuck box is for cards")


def _overviews(job: ArtworkJob, notes: list[str]) -> dict[str, Group]:
    if not job.sets:
        return {}
    pictures = scenes.overviews(job.sets)
    shown, count = sum(map(len, pictures)), sum(len(each.cards) for each in job.sets)
    if shown < count:
        notes.append(
            f"the overview stops at {len(pictures)} pictures, so it shows {shown:,} of the"
            f" {count:,} cards, evenly spaced; choose others with --tag or --only"
        )
    elif len(pictures) > 1:
        notes.append(f"the overview of {count:,} cards takes {len(pictures)} pictures")
    if len(pictures) == 1:
        return {"overview": pictures[0]}
    return {f"overview-{number:02}": each for number, each in enumerate(pictures, 1)}
