"""An expansion's own theme, which styles all but its backs and what its colours mean."""

from collections.abc import Iterator
from dataclasses import replace

from deckkit.core import bundled
from deckkit.core.problems import Diagnostic, Place, Source
from deckkit.deck.model import CardSet, Deck
from deckkit.theme.model import Theme, full_hex
from deckkit.yamlfile.document import read_settings_and_warnings

_BACKS = ("card-back", "plain-back", "answer-back", "picture-back")


def over_base(theme: Theme, base: Deck, problems: list[Diagnostic]) -> Theme:
    """The theme with its base's colours and their shapes, and with whatever else it lacks.

    So any whole theme will do, even one that has never heard of the faces of the base's sets.
    """
    under = base.theme
    if theme.is_stand_in:
        return theme
    if under.is_stand_in or theme.path == under.path:
        return under
    problems += _unused_settings(theme, base)
    fallback = {key: files for key, files in under.fonts.items() if key == "fallback"}
    return replace(
        theme,
        palette={**under.palette, **theme.palette},
        colours={**theme.colours, **under.colours},
        symbols={
            **under.symbols,
            **theme.symbols,
            **{name: under.symbols[name] for name in _shapes(base)},
        },
        images={**under.images, **theme.images},
        faces={**under.faces, **theme.faces},
        written_faces={**under.written_faces, **theme.written_faces},
        fonts={**fallback, **theme.fonts},
    )


def theme_of_backs(deck: Deck, card_set: CardSet) -> Theme:
    """The theme of a set's backs: the game's, or that of the expansion that brought them."""
    game, back = deck.lineage[0], card_set.back
    if not back or card_set.back_is_picture or back.name in game.theme.faces:
        return game.theme
    return next((each for each in deck.lineage if card_set.name in each.sets), deck).theme


def _shapes(base: Deck) -> list[str]:
    return [each.symbol for each in base.colours.values() if each.symbol in base.theme.symbols]


def _unused_settings(theme: Theme, base: Deck) -> Iterator[Diagnostic]:
    """A warning for each line of the user's that would have given the new cards away."""

    def unused(source: Source, place: Place, what: str) -> Diagnostic:
        message = f"an expansion keeps {what} of its base, {base.id}, so this has no effect"
        hint = "remove it; or, if other decks use this theme, add ignore: [kept-from-base]"
        return place._replace(source=source).warning("kept-from-base", message, hint)

    under, game = base.theme, base.lineage[0]
    inherited = {source.path.resolve() for source in under.sources}
    named = (each.back.name for each in (game.own_set, *game.sets.values()) if each.back)
    backs = {*_BACKS, *named}
    for source in theme.sources:
        if bundled.holds(source.path) or source.path.resolve() in inherited:
            continue
        table = read_settings_and_warnings(source.path, "theme")[0]
        colours, symbols, faces = map(table.table, ("colours", "symbols", "faces"))
        for key, own in colours.items():
            if (usual := under.colours.get(key)) and (
                full_hex(own["hex"]) != usual.hex or own.get("symbol", usual.symbol) != usual.symbol
            ):
                yield unused(source, colours.key_places[key], f"the colour {key}")
        for name in _shapes(base):
            if name in symbols and symbols[name]["path"] != under.symbols[name].path:
                yield unused(source, symbols.key_places[name], f"the shape {name}")
        yield from (
            unused(source, faces.key_places[name], "the backs") for name in faces if name in backs
        )
