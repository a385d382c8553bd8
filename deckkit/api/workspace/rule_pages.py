"""A deck's rules as printed pages, without laying out all of its cards."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from deckkit import games
from deckkit.api.checking import completed, drawer_of
from deckkit.api.sheet_options import SheetOptions, page_setup
from deckkit.api.workspace.quick_cards import with_all_cards
from deckkit.core.problems import Diagnostic, Refusal, has_errors
from deckkit.core.progress import quietly
from deckkit.deck.checks import without_ignored
from deckkit.deck.model import Card, Deck
from deckkit.deck.mojibake import garbled_file
from deckkit.deck.reader import read_deck
from deckkit.deck.sets import check_sets
from deckkit.frames import Frame, Placed, Text
from deckkit.layout.context import LayoutOptions
from deckkit.layout.kit import Kit, lay_out
from deckkit.layout.prose.figures import CARD_PREFIX
from deckkit.sheets.pagination import paginate, reading_area


class RulePages(NamedTuple):
    pages: list[Frame] | None
    """None if the rules have errors, and empty if the deck has no rules."""
    problems: list[Diagnostic]
    """Those that are in the rule sheet's own text."""
    words: Sequence[tuple[str, int, float]] = ()
    """Each run of words, the index of its page, and how far down that it is, from 0 to 1."""


def with_cards(empty: Deck, earlier: Deck | None, path: Path) -> Deck:
    """The deck with today's settings, and the cards that were read earlier if those still suit it.

    Only otherwise is its file read, which for a large deck takes far longer than its rules do.
    """
    if not earlier or _card_keys(earlier) != _card_keys(empty):
        return completed(read_deck(path, games.formats()))
    return completed(with_all_cards(empty, earlier.all_cards))


def _card_keys(deck: Deck) -> object:
    return deck.game, [*deck.colours], deck.fields, {k: s.fields for k, s in deck.sets.items()}


def rule_pages(deck: Deck, paper: str) -> RulePages:
    """The pages that `print --only rules` gives. Raises Refusal if the deck cannot be drawn."""
    if not deck.has_rules:
        return RulePages([], [])
    setup, _ = page_setup(SheetOptions(sheet=paper))
    kit, problems = kit_for_rules(deck, setup.layout_options)
    pagination = paginate(kit, setup, ["rules"])
    found = dict.fromkeys([*garbled_file(deck.rulesheet), *problems, *pagination.problems])
    own = without_ignored(kit.deck, [each for each in found if each.file == deck.rulesheet.name])
    texts = pagination.rules.get(kit.deck.id, ())
    # Two-sided printing may add a blank side.
    pages = [page.frame for page in pagination.pages[: len(texts)]]
    top, height = reading_area(setup).y, setup.paper.size.height
    words = [
        (text, index, round(y / height, 3))
        for index, frame in enumerate(texts)
        for text, y in _runs_of_words(frame, top)
    ]
    own.sort(key=lambda each: each.line)
    return RulePages(None if has_errors(own) else pages, own, words)


def _runs_of_words(frame: Frame, top: float, scale: float = 1) -> Iterator[tuple[str, float]]:
    for item in frame.items:
        if isinstance(item, Text):
            yield "".join("".join(word.text for word in item.words).split()), top + item.y * scale
        elif isinstance(item, Placed):
            yield from _runs_of_words(item.frame, top + item.y * scale, scale * item.scale)


def kit_for_rules(deck: Deck, options: LayoutOptions | None = None) -> tuple[Kit, list[Diagnostic]]:
    """A kit whose rules are the deck's, though it has few of the cards. Raises Refusal."""
    has_bad_sets = any(check_sets(deck, games.find(deck.game).parts))
    if has_bad_sets or deck.theme.is_stand_in or not deck.colours:
        message = "the rules cannot be drawn while this game's look, colours or sets have errors"
        raise Refusal(message, "fix those first")
    options = (options or LayoutOptions())._replace(decode_later=True)
    return lay_out(_one_of_each_kind(deck), drawer_of(deck), options, quietly)


def _one_of_each_kind(deck: Deck) -> Deck:
    """Rules may count cards, and ask which texts they have. So one card stands for all its like."""
    firsts: dict[tuple[str, ...], Card] = {}
    for card in deck.all_cards:
        if card.copies:
            if (kind := (card.set_name, *card.texts)) not in firsts:
                firsts[kind] = replace(card, copies=0)
            firsts[kind].copies += card.copies
    # A card that the rules show may take its type size from all the others, which is slow to find.
    shows_cards = any(CARD_PREFIX in line.lower() for line in deck.rulesheet.lines)
    return deck.with_only(firsts.values()) if shows_cards else with_all_cards(deck, firsts.values())
