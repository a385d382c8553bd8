"""The exports that the studio offers for a deck, and the options of `deckkit export` for each."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from deckkit.api.batch import Batch
from deckkit.api.export_options import ExportOptions
from deckkit.api.names import ARTWORK_TARGETS, DATA_TARGETS
from deckkit.api.workspace.build_folder import build_path
from deckkit.api.workspace.dependent_decks import expansions_of
from deckkit.api.workspace.folder import Folder
from deckkit.core import bundled
from deckkit.core.problems import Refusal, quoted
from deckkit.core.units import CARD_SIZES, Size, card_size, in_mm
from deckkit.deck.model import CardSet, Deck
from deckkit.sheets.vendors import Vendor, find_vendor

_OPTIONS = {
    "png": ("size", "dpi"),
    "press": ("size", "bleed", "safe", "sheet", "thickness", "icc"),
    "tts": ("sheet", "base_url"),
    "showcase": ("sheet", "thickness"),
}
_SHOP_OPTIONS = {"png": ("size",), "press": ("size", "sheet", "thickness", "icc")}


@dataclass(frozen=True, kw_only=True)
class ExportChoices:
    """An empty text leaves the choice to deckkit, and one that the kind does not take is unused."""

    kind: str = "json"
    """A target, or the key of a bundled shop."""
    together: Sequence[str] = ()
    """The names of those of `related_decks` that go in too."""
    only: Sequence[str] = ()
    size: str = ""
    dpi: str = ""
    bleed: str = ""
    safe: str = ""
    sheet: str = ""
    thickness: str = ""
    icc: str = ""
    base_url: str = ""


def exports_on_offer(folder: Folder, deck: Deck) -> dict[str, Any]:
    """The kinds of export and their options, as plain data. The deck need have no cards."""

    def sizes(named: dict[str, Size]) -> list[list[str]]:
        is_wide = deck.size.width > deck.size.height
        lying = {name: Size(*sorted(size, reverse=is_wide)) for name, size in named.items()}
        return [["x".join(map(in_mm, s)), f"{name.capitalize()}, {s}"] for name, s in lying.items()]

    usual = sizes({name: card_size(name) for name in CARD_SIZES})
    kinds = [
        {"kind": target, "options": _OPTIONS.get(target, ()), "sizes": usual}
        for target in (*ARTWORK_TARGETS, *DATA_TARGETS)
    ]
    kinds += [
        {
            "kind": key,
            "shop": shop.name,
            "takes": shop.takes,
            "cannotMake": [name for name, each in deck.sets.items() if _cuts_none(shop, each)],
            "options": _SHOP_OPTIONS[shop.takes],
            "sizes": sizes({product.name: product.size for product in shop.cards}),
        }
        for key, shop in _shops().items()
    ]
    related = [
        {"name": name, "title": other.title, "isBase": not other.base}
        for name, other in related_decks(folder, deck).items()
    ]
    return {"kinds": kinds, "related": related, "profiles": _colour_profiles(folder)}


def related_decks(folder: Folder, deck: Deck) -> dict[str, Deck]:
    """A base's expansions in the folder, by their names there; or an expansion's base."""
    return {"base": deck.lineage[0]} if deck.base else expansions_of(folder, deck.path)


def export_batch(folder: Folder, deck: Deck, choices: ExportChoices) -> Batch:
    if not choices.together:
        return Batch([deck.path])
    related = related_decks(folder, deck)
    if gone := [name for name in choices.together if name not in related]:
        raise Refusal(f"{quoted(gone[0])} no longer goes with this game", "reload the page")
    paths = [related[name].path for name in choices.together]
    return Batch(paths[:1], [deck.path]) if deck.base else Batch([deck.path], paths)


def export_options(folder: Folder, choices: ExportChoices) -> ExportOptions:
    shop = _shops().get(choices.kind)
    taken = _SHOP_OPTIONS[shop.takes] if shop else _OPTIONS.get(choices.kind, ())
    given: dict[str, Any] = {name: getattr(choices, name).strip() or None for name in taken}
    if name := given.get("icc"):
        if name not in _colour_profiles(folder):
            raise Refusal(f"this folder has no colour profile {quoted(name)}", "choose another")
        given["icc"] = folder.file(name)
    return ExportOptions(
        out=build_path(folder),
        to=None if shop else choices.kind,
        vendor=shop.key if shop else None,
        only=choices.only or None,
        **given,
    )


def _cuts_none(shop: Vendor, card_set: CardSet) -> bool:
    """Whether these are tokens of a shape that the shop has in no size."""
    nearest = shop.nearest(card_set.size, card_set.shape, cards_only=False)
    is_cut = nearest and (nearest not in shop.cards or nearest.suits(card_set.size))
    return card_set.is_token and not is_cut


def _shops() -> dict[str, Vendor]:
    return {key: find_vendor(key) for key in bundled.yaml_files(bundled.TEMPLATES / "vendors")}


def _colour_profiles(folder: Folder) -> list[str]:
    paths = sorted(folder.path.iterdir())
    return [p.name for p in paths if p.suffix.lower() in (".icc", ".icm") and os.path.isfile(p)]
