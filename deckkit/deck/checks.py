"""Checks that hold for any game's deck, and the silencing of warnings."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from unicodedata import category

from deckkit.core.problems import Diagnostic, quoted, suggest
from deckkit.deck.emoji_checks import check_emoji
from deckkit.deck.field_checks import check_fields
from deckkit.deck.labels import check_translation
from deckkit.deck.model import Deck
from deckkit.deck.mojibake import encoding_mix_ups, garbled_file

WARNINGS = (
    "colour-balance",
    "colour-not-on-die",
    "colour-not-printed",
    "colour-profile",
    "colours-alike",
    "cropped",
    "cut-by-comment",
    "emoji-in-one-ink",
    "encoding-mix-up",
    "example-card",
    "font-licence",
    "kept-from-base",
    "low-resolution",
    "near-repeat",
    "never-drawn",
    "not-printed",
    "no-translation",
    "odd-answer",
    "orphan-translation",
    "repeated-answer",
    "repeated-text",
    "same-symbol",
    "small-print-left-off",
    "small-text",
    "stale-translation",
    "system-font",
    "title-left-off",
    "translation-differs",
    "too-few-cards",
    "too-few-pieces",
    "unknown-icon",
    "untranslated-card",
    "unused-answers",
    "weak-contrast",
)
# Fillers and variation selectors, which Unicode does not class as formatting.
_SHAPELESS = re.compile("[\u034f\u115f\u1160\u2800\u3164\uffa0\ufe00-\ufe0f\U000e0100-\U000e01ef]")


def check_deck(deck: Deck) -> Iterator[Diagnostic]:
    if deck.all_cards and not any(card.copies for card in deck.all_cards):
        message = "every card has copies: 0, so there is nothing to print"
        yield deck.key_place("cards" if deck.cards else "sets").error(
            "no-cards", message, "give at least one card a copy"
        )
    for source in (deck.rulesheet, *deck.theme.sources):
        yield from garbled_file(source)
    yield from encoding_mix_ups(deck)
    yield from check_translation(deck)
    if deck.edition:
        from deckkit.deck.editions.checks import check_edition

        yield from check_edition(deck)
    for card_set in deck.all_sets:
        yield from check_fields(deck, card_set)
    yield from check_emoji(deck)
    yield from _invisible_texts(deck)
    ignored = [(deck.ignore, deck.header.at("ignore"))]
    ignored += [(card.ignore, card.places["ignore"]) for card in deck.all_cards if card.ignore]
    known = sorted({*WARNINGS, *deck.format.warnings})
    for codes, place in ignored:
        for code in codes:
            if code not in known:
                message = f"{quoted(code)} is not the code of a warning, so it silences nothing"
                yield place.warning("unknown-code", message, suggest(code, known))


def _invisible_texts(deck: Deck) -> Iterator[Diagnostic]:
    texts = [
        (text, card.places[key], key)
        for card in deck.all_cards
        for key, text in card.texts.items()
        if not text.isascii()
    ]
    for text, place, key in [(deck.title, deck.header.at("title"), "title"), *texts]:
        if text and all(c.isspace() or category(c) == "Cf" or _SHAPELESS.match(c) for c in text):
            message = f"{key} has only invisible characters, such as U+{ord(text[0]):04X}"
            yield place.error("empty-text", message, "write its text, or remove the line")


def without_ignored(deck: Deck, problems: list[Diagnostic]) -> list[Diagnostic]:
    """Drop the warnings that the deck, or the card they are on, asks not to hear."""
    # An edition's cards have some or all of their lines in its original's file.
    source = deck.header.place.source
    cards = [card for card in deck.all_cards if not deck.edition or card.place.source is source]
    cards.sort(key=lambda card: card.place.line)
    starts = [card.place.line for card in cards]

    def ignored(problem: Diagnostic) -> bool:
        if problem.code in deck.ignore:
            return True
        index = bisect_right(starts, problem.line) - 1
        if index < 0 or problem.file != source.name:
            return False
        places = cards[index].places.values()
        last = max((place.line for place in places if place.source.name == source.name), default=0)
        return problem.line <= last and problem.code in cards[index].ignore

    return [problem for problem in problems if problem.severity == "error" or not ignored(problem)]
