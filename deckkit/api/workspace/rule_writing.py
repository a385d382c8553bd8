"""What a writer of rules can start from, and the icons, counts and cards that can be put in."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from deckkit import games
from deckkit.api.card_problems import wording
from deckkit.api.workspace.outline import written_sets
from deckkit.api.workspace.rule_pages import kit_for_rules
from deckkit.api.workspace.setting_forms import setting_forms
from deckkit.core.spelling import folded
from deckkit.deck.labels import has_own_rulesheet
from deckkit.deck.model import Card, Deck
from deckkit.frames import Frame
from deckkit.layout.card_figures import CardIndex, card_figures
from deckkit.layout.context import LayoutContext
from deckkit.layout.faces import stencils
from deckkit.layout.pictures.icons import named_icons

_MOST_CARDS = 12
_LONGEST_NAME = 40
_CAN_RUN_ON = re.compile(r"(?!\{if )[^#>|!]")
_CONTINUES = re.compile(r"(?! *(\{if |[-*] |\d+\. )) *[^#>|! ]")
_OUTLINE = """\
## What is in the box

{contents}

## Set up

1. Shuffle the cards.
2. Say what each player starts with, and who goes first.

## Your turn

Say what a player does, step by step.

> **Example.** Show one turn being played.

## Winning

Say when the game ends, and who wins.
"""
_EXPANSION_OUTLINE = """\
You need **{{base_title}}** to play.

## What is new

{contents}

## Set up

Shuffle the new cards in with the others.

## New rules

Say what is different when these cards are in play.
"""


class Beginnings(NamedTuple):
    """The texts that a deck's own rules can start as. One that does not suit it is None."""

    copy: str | None
    outline: str | None


class Blank(NamedTuple):
    name: str
    title: str
    value: str


class CardChoice(NamedTuple):
    address: str
    name: str
    frame: Frame
    pin: dict[str, object] | None
    """If its id is unwritten: its `set`, `index`, `id`, first `text`, and `address` by id."""


def beginnings(deck: Deck) -> Beginnings:
    sheet, copy = deck.rulesheet, None
    text = "\n".join(sheet.lines)
    # A sheet names its pictures from its own folder, and a copy is kept beside the deck.
    is_beside = sheet.path.parent == deck.path.absolute().parent
    if text and not has_own_rulesheet(deck):
        copy = _unwrapped(text)
    elif text and is_beside:
        copy = text
    if copy and not deck.base:
        return Beginnings(copy, None)
    contents = "\n".join(f"- {title}: {{{name}}}" for name, title in _set_counts(deck).items())
    outline = _EXPANSION_OUTLINE if deck.base else _OUTLINE
    return Beginnings(copy, outline.format(contents=contents))


def _unwrapped(text: str) -> str:
    """Bundled rules with each paragraph on one line, since a page wraps them to its own width."""
    lines: list[str] = []
    for line in text.split("\n"):
        if lines and _CAN_RUN_ON.match(lines[-1]) and _CONTINUES.match(line):
            lines[-1] += f" {line.lstrip()}"
        else:
            lines.append(line)
    return "\n".join(lines)


def _set_counts(deck: Deck) -> dict[str, str]:
    return {f"{each.name.replace('-', '_')}_count": each.title for each in written_sets(deck)}


def blanks(deck: Deck) -> list[Blank]:
    """The counts, numbers and words that rules can name, so as to follow the deck."""
    rules = kit_for_rules(deck)[0].rules
    values = rules.values if rules else {}
    titles = _set_counts(deck)
    pointless = {"card_count": not deck.sets, "colour_count": not deck.has_colours}
    for name, value in values.items():
        is_count = name.endswith("_count") and isinstance(value, int) and value
        if is_count and not pointless.get(name):
            titles.setdefault(name, f"All {name.removesuffix('_count').replace('_', ' ')}s")
    forms = setting_forms(deck)
    for setting in (*forms["rules"], *forms["about"]):
        if setting["kind"] not in ("choice", "lines"):
            titles[setting["path"][-1]] = setting["title"]
    found = (Blank(name, title, str(values.get(name, ""))) for name, title in titles.items())
    return [blank for blank in found if blank.value]


def icons(deck: Deck) -> dict[str, Frame]:
    """The icons by name: the deck's colours and its theme's pictures, and then plain shapes."""
    context = LayoutContext(deck)
    known = named_icons(
        context, context.palette["ink"], lambda each: stencils.draw(context, "colour-icon", each)
    )
    names = dict.fromkeys([*(deck.colours if deck.has_colours else ()), *context.images, *known])
    return {name: known[name]() for name in names if name in known}


def card_choices(deck: Deck, search: str, back: bool) -> tuple[list[CardChoice], int]:
    """The first few cards that have these words, as the rules would show them; and how many do."""
    found = list(_matching(deck, folded(search).split()))
    # With nothing to narrow it, a large set would hide the others.
    by_set: dict[str, list[tuple[Card, str]]] = {}
    for each in found:
        by_set.setdefault(each[0].set_name, []).append(each)
    share = max(1, _MOST_CARDS // max(1, len(by_set)))
    shown = found if len(found) <= _MOST_CARDS else [e for s in by_set.values() for e in s[:share]]
    index = CardIndex(deck.lineage)
    names = {
        sides[0].card.id: name
        for name, sides in index.by_name.items()
        if len(sides) == 1 and name not in index.by_id and len(name) <= _LONGEST_NAME
    }
    addresses, pins = {}, {}
    positions = {id(card): n for each in deck.all_sets for n, card in enumerate(each.cards)}
    side = "/back" if back else ""
    for card, words in shown:
        # An id that is not written changes with any of the card's texts, and a name with only one.
        name = card.id if "id" in card.places else names.get(card.id, card.id)
        addresses[address := f"card:{name}{side}"] = words
        # A base's cards are in another file, which is not this deck's to change.
        if "id" not in card.places and id(card) in positions:
            place = {"set": card.set_name, "index": positions[id(card)], "id": card.id}
            text = next(iter(card.texts.values())).partition("\n")[0]
            pins[address] = {**place, "text": text, "address": f"card:{card.id}{side}"}
    places = dict.fromkeys(addresses, deck.header.place)
    figures = card_figures(LayoutContext(deck), places, games.find(deck.game).printing().draw_cards)
    choices = [
        CardChoice(address, words, figures[address].figure.frame, pins.get(address))
        for address, words in addresses.items()
        if address in figures
    ]
    return choices, len(found)


def _matching(deck: Deck, words: list[str]) -> Iterator[tuple[Card, str]]:
    """Each card and its first text. An expansion's come before its base's."""
    for each in reversed(deck.lineage):
        for card in each.all_cards:
            said = folded(" ".join([card.id, *card.texts.values()])) if words else ""
            if card.texts and all(word in said for word in words):
                yield card, next(iter(wording(each, card)), card.id)
