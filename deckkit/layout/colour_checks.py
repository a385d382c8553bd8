"""Whether a deck's colours can be seen, and told apart by everyone."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from deckkit.core import bundled
from deckkit.core.problems import Diagnostic, quoted, suggest
from deckkit.deck.colours import DEFAULT_KEYS, colour_table
from deckkit.deck.model import Colour, Deck
from deckkit.frames import inks
from deckkit.theme.reader import default_theme

COLOUR_VISIONS = {
    "protan": "red-blind (protan)",
    "deutan": "green-blind (deutan)",
    "tritan": "blue-blind (tritan)",
}
# In CIEDE2000, where 1 can just be seen side by side, and cards lie a table's width apart.
_ALIKE = 10
_SEEN_ON_PAPER = 1.4


def check_colours(deck: Deck) -> Iterator[Diagnostic]:
    if deck.theme.is_stand_in:
        return
    table = colour_table(deck.header)
    places = {key: table.table(key).at("hex") for key in deck.colours}
    printed = _printed_colours(deck)
    for colour in printed:
        if inks.contrast(colour.hex, inks.PAPER) < _SEEN_ON_PAPER:
            message = f"{colour.key} ({colour.hex}) has too little contrast with white paper"
            yield places[colour.key].warning("weak-contrast", message, "use a darker shade")
    exact, known = deck.theme.cmyk, [*deck.theme.palette, *deck.theme.colours, *deck.colours]
    for name in exact:
        if name not in known:
            message = f"no ink or colour is called {quoted(name)}"
            yield exact[name].place.error("unknown-name", message, suggest(name, known))
    for first, second in combinations(printed, 2):
        both = f"{first.key} and {second.key}"
        if first.name.casefold() == second.name.casefold():
            message, hint = f"{both} have the same name", "give each its own"
            yield places[second.key].warning("colours-alike", message, hint)
        elif not _are_bundled_colours((first, second), deck) and (
            who := confused_by(first.hex, second.hex)
        ):
            hint = "make one clearly lighter or darker; until then only their shapes differ"
            yield places[second.key].warning("colours-alike", f"{both} look alike to {who}", hint)


def _printed_colours(deck: Deck) -> list[Colour]:
    """The colours that cards show. A game with none of its own shows few of the usual ones."""
    if deck.has_colours:
        return list(deck.colours.values())
    used = {each.colour for each in deck.sets.values()}
    if deck.cards:
        used.update(list(deck.colours)[:1])
    return [colour for key, colour in deck.colours.items() if key in used]


def confused_by(first: str, second: str) -> str:
    """Who would confuse two inks, if anyone would."""
    from coloraide import Color

    a, b = Color(first), Color(second)
    if a.delta_e(b, method="2000") < _ALIKE:
        return "everyone, colour-blind or not"
    for vision, name in COLOUR_VISIONS.items():
        if a.filter(vision).clip().delta_e(b.filter(vision).clip(), method="2000") < _ALIKE:
            return f"colour-blind players who are {name}"
    return ""


def _are_bundled_colours(colours: Sequence[Colour], deck: Deck) -> bool:
    """Whether these are among the usual four of the default theme, or of the deck's bundled one.

    The tests check that those can be told apart, so that a run need not load the simulator.
    """
    return any(
        all(c.key in DEFAULT_KEYS and c.hex == theme.colours[c.key].hex for c in colours)
        for theme in (default_theme(), deck.theme)
        if theme.path.is_relative_to(bundled.TEMPLATES.resolve())
    )
