"""What a deck for the topic game must have."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from deckkit.core.problems import Diagnostic, counted, listed, quoted, suggest
from deckkit.deck.expansions import mismatch
from deckkit.deck.model import Card, Deck
from deckkit.games.common import DIRECTIONS
from deckkit.games.topics.rules.constants import ANY, FEWEST_PLAYERS


def complete(deck: Deck) -> Deck:
    tokens = deck.components["chips"] * deck.rules["tokens"]
    die = deck.die or _usual_die(list(deck.colours))
    return replace(deck, die=die, components={"tokens": tokens} | deck.components)


def _usual_die(colours: list[str]) -> tuple[str, ...]:
    """The faces of the die, for a deck that does not give its own.

    The colours share four faces evenly, and a face left over is the roller's choice.
    """
    shared = colours * (4 // max(1, len(colours)))
    return (*shared, *[ANY] * (4 - len(shared)), *DIRECTIONS)


def check(deck: Deck) -> Iterator[Diagnostic]:
    yield from _missing_everywhere(deck) or (
        problem for card in deck.cards for problem in _missing_topics(deck, card)
    )
    if deck.base:
        if "die" in deck.header and Counter(deck.die) != Counter(complete(deck.lineage[0]).die):
            yield mismatch(deck.header, "die", deck.base)
        return
    yield from _check_die(deck)
    players, laps = deck.components["chips"], deck.rules["laps"]
    if 0 < deck.card_count < players * laps:
        message = (
            f"a full game for {counted(players, 'player')} takes up to {players * laps} cards,"
            f" and this deck has {deck.card_count}"
        )
        hint = "add more cards; with fewer, the used ones are shuffled and come up again"
        yield deck.key_place("cards").warning("too-few-cards", message, hint)
    yield from _check_pieces(deck)


def _missing_everywhere(deck: Deck) -> list[Diagnostic]:
    """One error in place of many, if every card lacks the same topics."""
    if len(deck.cards) < 2 or any(card.rejected for card in deck.cards):
        return []
    if all(len(card.texts) == 1 and "go" not in card.texts for card in deck.cards):
        message = "a topic card has every colour and go, and each of these has a single colour"
        return [deck.header.at("game").error("missing-topic", message, "did you mean traits?")]
    used = [key for key in deck.colours if key in deck.cards[0].texts]
    if not 0 < len(used) < len(deck.colours) or any(
        card.texts.keys() - DIRECTIONS | {"go"} != {*used, "go"} or len(card.texts) == len(used)
        for card in deck.cards
    ):
        return []
    message = f"no card has a {listed(key for key in deck.colours if key not in used)} topic"
    hint = f"add them, or list the colours that you use, above cards:\ncolours: [{', '.join(used)}]"
    return [deck.cards[0].place.error("missing-topic", message, hint)]


def _missing_topics(deck: Deck, card: Card) -> Iterator[Diagnostic]:
    has = {*card.texts, *card.rejected}
    if not has.isdisjoint(DIRECTIONS):
        has.add("go")
    if missing := [key for key in (*deck.colours, "go") if key not in has]:
        message = f"this card has no {listed(missing)} topic"
        lines = "\n".join(f"{' ' * (card.place.column - 1)}{key}: Its topic" for key in missing)
        hint = f"a topic card has every colour and go; add:\n{lines}"
        yield card.place.error("missing-topic", message, hint)


def _check_die(deck: Deck) -> Iterator[Diagnostic]:
    faces = [*deck.colours, *DIRECTIONS, ANY]
    written = zip(deck.die, deck.header.several("die"), strict=False)
    unknown = [(face, place) for face, (_, place) in written if face not in faces]
    for face, place in unknown:
        message = f"{quoted(face)} is on the die, but is not one of this deck's colours"
        yield place.error("unknown-colour", message, suggest(face, faces))
    if unknown or "die" not in deck.header:
        return
    counts, place = Counter(deck.die), deck.header.at("die")
    if counts.keys().isdisjoint(DIRECTIONS):
        message = "the die has no GO face, so GO topics are played only in a tiebreak"
        yield place.warning("die-without-go", message, "give clockwise or anticlockwise a face")
    absent = [key for key in deck.colours if not counts[key]]
    if absent and not counts[ANY]:
        message = f"the die never shows {listed(absent)}, so those topics are never played"
        yield place.warning("colour-not-on-die", message, "give each colour a face, or add any")
    elif not absent and len({counts[key] for key in deck.colours}) > 1:
        shares = listed((f"{key} {counts[key]}" for key in deck.colours), "and")
        message = f"the colours have unequal numbers of faces: {shares}"
        yield place.warning("colour-balance", message, "share them evenly; a spare face can be any")


def _check_pieces(deck: Deck) -> Iterator[Diagnostic]:
    chips, tokens = deck.components["chips"], deck.components["tokens"]
    settings = deck.header.table("components")
    if chips < FEWEST_PLAYERS:
        message = (
            f"the game needs {FEWEST_PLAYERS} players, each with a chip, and there are {chips}"
        )
        yield settings.at("chips").warning("too-few-pieces", message, "use chips: 3 or more")
    if tokens < (needed := chips * deck.rules["tokens"]):
        message = f"{counted(chips, 'player')} start with {needed} tokens, and there are {tokens}"
        yield settings.at("tokens").warning("too-few-pieces", message, f"use tokens: {needed}")
