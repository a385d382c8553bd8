"""`deckkit export`."""

import re
from collections.abc import Sequence
from enum import StrEnum
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from deckkit.cli import arguments, terminal
from deckkit.cli import sheet_options as options
from deckkit.cli.decks import for_each_deck
from deckkit.core.problems import Refusal, counted, listed
from deckkit.core.units import card_size

if TYPE_CHECKING:
    from deckkit.core.progress import Progress
    from deckkit.export.artwork import ArtworkOptions, ExportedArtwork
    from deckkit.layout.kit import Kit


class Target(StrEnum):
    JSON = "json"
    CSV = "csv"
    XLSX = "xlsx"
    PNG = "png"
    PRESS = "press"
    TTS = "tts"


_PUBLISHERS = {"png": "images", "press": "press", "tts": "tabletop"}
# Which exports each option is for, and whether a vendor has its own figure in its place.
_USES = {
    "size": (("png", "press", "tts"), False),
    "dpi": (("png",), True),
    "icc": (("press",), False),
    "bleed": (("press",), True),
    "safe": (("press",), True),
    "sheet": (("press", "tts"), False),
    "thickness": (("press",), False),
    "base_url": (("tts",), False),
}
_option = options.panel("For print shops and tabletops")


def export(
    decks: arguments.Decks = None,
    to: Annotated[
        Target | None,
        typer.Option(
            help="json, the default, is a whole game; csv and xlsx are its cards; png is an image"
            " of each; press is PDF/X; tts is for Tabletop Simulator.",
            show_default=False,
        ),
    ] = None,
    expansions: arguments.With = None,
    vendor: Annotated[
        str | None,
        _option(
            "--vendor",
            "NAME",
            "gamecrafter, mpc, drivethrucards, or your own .yaml file.",
            "gamecrafter",
            "mpc",
            "drivethrucards",
        ),
    ] = None,
    size: Annotated[
        str | None, _option("--size", "SIZE", "Lay the cards out at another size.")
    ] = None,
    dpi: Annotated[int | None, _option("--dpi", "N", "png: from 36 to 2400. Default: 300.")] = None,
    icc: Annotated[
        Path | None, _option("--icc", "FILE", "press: your shop's CMYK profile.")
    ] = None,
    bleed: Annotated[str | None, _option("--bleed", "MM", "press: default 3.")] = None,
    safe: Annotated[
        str | None, _option("--safe", "MM", "press: how far text keeps from the trim. Default: 3.")
    ] = None,
    sheet: Annotated[
        str | None, _option("--sheet", "PAPER", "The rule sheet's size. Default: a4.")
    ] = None,
    thickness: Annotated[
        str | None, _option("--thickness", "MM", "press: one card's, for the box.")
    ] = None,
    base_url: Annotated[
        str | None, _option("--base-url", "URL", "tts: where you will host the pictures.")
    ] = None,
    tag: arguments.Tags = None,
    without_tag: arguments.WithoutTags = None,
    card: arguments.CardIds = None,
    sample: arguments.Sample = None,
    force: Annotated[
        bool, typer.Option("--force", help="Replace exported files that you have edited.")
    ] = False,
    out: arguments.Out = Path("build"),
) -> None:
    """Check decks, then write them for other programs, print shops and online tables."""
    asked = {name: value for name, value in locals().items() if value is not None}
    selection = asked["selection"] = arguments.selection(tag, without_tag, card, sample)
    kind = _kind(asked)
    order = _order(asked) if kind in _PUBLISHERS else None

    if order:
        publisher = import_module(f"deckkit.export.{_PUBLISHERS[kind]}")

        def publish(kits: Sequence["Kit"], progress: "Progress") -> Any:
            from deckkit import games
            from deckkit.core.workers import cores
            from deckkit.export.artwork import ArtworkRequest

            draw = games.kit(kits[0].deck.game).draw_kit
            return getattr(publisher, f"export_{_PUBLISHERS[kind]}")(
                ArtworkRequest(kits, draw, order, progress, cores())
            )

        for_each_deck(decks, "exported", publish, _report, expansions)
        return

    def write(kits: Sequence["Kit"], _: "Progress") -> str:
        from deckkit.api.exporting import export_data

        chosen = selection.of([kit.deck for kit in kits])
        count = counted(sum(deck.card_count for deck in chosen), "card")
        return f"Wrote {export_data(chosen, kind, out, force)}: {count}."

    for_each_deck(decks, "exported", write, terminal.say, expansions)


def _kind(asked: dict[str, Any]) -> str:
    kind = str(asked.get("to", "json"))
    if "vendor" in asked:
        from deckkit.sheets.vendors import find_vendor

        vendor = asked["vendor"] = arguments.parsed("--vendor", find_vendor, asked["vendor"])
        if (kind := str(asked.get("to", vendor.takes))) != vendor.takes:
            message = terminal.safe(f"{vendor.name} takes --to {vendor.takes}")
            raise typer.BadParameter(message, param_hint="--vendor")
    for name, (kinds, is_vendors) in _USES.items():
        if name in asked and (kind not in kinds or (is_vendors and "vendor" in asked)):
            reason = (
                f"it is for --to {listed(kinds)}"
                if kind not in kinds
                else "the vendor decides that"
            )
            raise typer.BadParameter(reason, param_hint=f"--{name.replace('_', '-')}")
    return kind


def _order(asked: dict[str, Any]) -> "ArtworkOptions":
    from deckkit.export.artwork import ArtworkOptions
    from deckkit.sheets.paper import find_paper

    plain = ("out", "selection", "force", "vendor", "dpi", "icc", "base_url")
    settings = {name: asked[name] for name in plain if name in asked}
    if not 36 <= asked.get("dpi", 300) <= 2400:
        raise typer.BadParameter("use 36 to 2400", param_hint="--dpi")
    if not re.fullmatch(r"https?://[^\s?#/][^\s?#]*", asked.get("base_url", "http://x")):
        message = "give a folder's web address, which starts with https://"
        raise typer.BadParameter(message, param_hint="--base-url")
    for name in {"bleed", "safe"} & asked.keys():
        (settings[name],) = options.lengths(f"--{name}", asked[name], (1,), 0, 6)
    if "size" in asked:
        settings["size"] = arguments.parsed("--size", card_size, asked["size"])
    if "sheet" in asked:
        settings["paper"] = arguments.parsed("--sheet", find_paper, asked["sheet"]).size
    return ArtworkOptions(**settings, thickness=options.thickness(asked.get("thickness", "plain")))


def _report(published: "ExportedArtwork") -> None:
    from deckkit.export.artwork import FAILED, report_lines

    for line in report_lines(published.preflight):
        terminal.say(line)
    for note in [
        *published.notes,
        *(p.message for p in published.problems if p.code == "small-text"),
    ]:
        terminal.say(f"note: {note}", err=True)
    if not published.passed:
        message = f"the files in {published.folder} are not ready to send"
        raise Refusal(message, f"mend what failed, and export again; those files end in {FAILED}")
    terminal.say(f"Wrote {published.folder}: {published.summary}.")
