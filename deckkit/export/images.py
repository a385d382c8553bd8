"""`--to png`: an image of each face, plain or as a shop wants it."""

import csv
import io
from collections.abc import Iterator, Sequence

from deckkit.core.problems import counted, listed
from deckkit.export import preflight
from deckkit.export.artwork import (
    FAILED,
    ArtworkJob,
    ArtworkRequest,
    ExportedArtwork,
    game_parts,
    report_file,
)
from deckkit.export.image_files import ImageFile, ImageFiles
from deckkit.export.page_images import cut_out_png, page_runs
from deckkit.export.preflight import PreflightCheck
from deckkit.layout.context import LayoutOptions
from deckkit.pdf.raster import pixels_at
from deckkit.sheets.vendors import DPI, Vendor
from deckkit.tabular.cells import escaped

_PLAIN = Vendor("png", "", "png")


def export_images(request: ArtworkRequest) -> ExportedArtwork:
    options, vendor = request.options, request.options.vendor or _PLAIN
    discs = [part.name for part in game_parts(request.kits[0]) if part.round and vendor.disc]
    job = ArtworkJob(request, LayoutOptions(options.size), discs)
    images = _images(job, vendor)
    dpi = DPI if options.vendor else options.dpi
    sizes = [pixels_at(image.page.frame.size, dpi) for image in images]
    findings: dict[str, list[PreflightCheck]] = {}

    def files() -> Iterator[tuple[str, bytes]]:
        faces, wrong = preflight.FaceChecks(vendor.safe, vendor.least_dpi), 0
        for run in page_runs([image.page for image in images]):
            if options.vendor:
                faces.add(run.pdf, [images[index].shape for index in run.indexes])
            for index, content in run.pngs(sizes, dpi, request.progress, request.processes):
                image, has_failed = images[index], index in faces.failed
                if not options.vendor:
                    content = cut_out_png(content, image.shape, image.page.frame.size)
                elif not preflight.is_right_png(content, sizes[index]):
                    wrong, has_failed = wrong + 1, True
                yield f"{image.name}.png{FAILED if has_failed else ''}", content
        yield "quantities.csv", _quantities(images)
        if options.vendor:
            shown = listed((f"{width} × {height}" for width, height in dict.fromkeys(sizes)), "and")
            detail = f"{counted(wrong, 'image')} wrong" if wrong else f"{shown} pixels, in sRGB"
            findings[counted(len(images), "image")] = [
                PreflightCheck("size", detail, not wrong),
                *faces.checks(),
            ]
            yield report_file(findings)

    output = job.output_folder(vendor.key)
    written = job.write(output, files())
    summary = f"{counted(len(images), 'image')} for {job.contents}, and quantities.csv"
    notes = [*job.order.notes(job.sets), *_advice(job, vendor)] if job.order else []
    return ExportedArtwork(
        output.folder, written, summary, notes + job.notes, job.problems, findings
    )


def _images(job: ArtworkJob, vendor: Vendor) -> list[ImageFile]:
    images = ImageFiles(vendor, sum(cards.count for cards in job.sets))
    for cards in job.sets:
        images.add_set(cards, job.product_for(cards))
    for part in job.discs:
        if vendor.disc:
            images.add_discs(part, vendor.disc)
    return images.files


def _quantities(images: Sequence[ImageFile]) -> bytes:
    rows = [["file", "part", "id", "quantity", "back"]]
    for _, name, part, _, card_id, copies, back in images:
        if copies:
            rows.append([f"{name}.png", part, card_id, str(copies), f"{back}.png"])
    csv.writer(file := io.StringIO()).writerows(
        [escaped(cell, as_csv=True) for cell in row] for row in rows
    )
    return file.getvalue().encode()


def _advice(job: ArtworkJob, vendor: Vendor) -> list[str]:
    notes = []
    if job.discs and vendor.disc:
        counts = listed((f"{len(part.pieces)} {part.name}" for part in job.discs), "and")
        notes.append(
            f"chips and tokens are laid out for its round pieces of {vendor.disc.size}:"
            f" order {counts}"
        )
    elif job.discs:
        notes.append(
            "chips and tokens are left out, since this shop's figures for them are not known"
        )
    if not job.options.only:
        names = ["rules"] if job.rules else []
        names += [*(part.name for part in job.papers), "box"]
        notes.append(f"these images leave out the {listed(names, 'and')}; see --to press")
    return notes
