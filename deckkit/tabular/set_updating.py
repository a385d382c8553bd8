"""New cards for one list in a deck that has sets. A card that has not changed keeps its lines."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import filterfalse, pairwise
from typing import NoReturn

import yaml

from deckkit.core.problems import Place, Refusal
from deckkit.deck.model import Card, CardSet, Deck
from deckkit.tabular.card_yaml import REMARK_HEADINGS, CardsToWrite, indented
from deckkit.tabular.entries import Entry
from deckkit.tabular.merge import continued
from deckkit.yamlfile.indents import is_content
from deckkit.yamlfile.writer import YamlWriter

LineEdit = tuple[tuple[int, int], list[str]]
"""The index of a first line, that of the line after the last, and what replaces them."""

_KEY_ALONE = re.compile(r"""\s*["']?\w+["']? *:\s*(\s#.*)?""")
_ANCHOR = re.compile(r"([-:,] +|[\[{])&[\w-]+(\s|$)")


def changed_cards(
    deck: Deck, new: CardsToWrite, lines: list[str], writer: YamlWriter
) -> LineEdit | None:
    card_set = deck.sets[new.name] if new.name else deck.own_set
    old, entries = card_set.cards, new.imported.cards
    is_same = len(old) == len(entries) and all(map(_is_same, entries, old))
    if is_same and not new.imported.leftovers:
        return None
    key, value = card_set.header.key_places["cards"], card_set.header.places["cards"]
    if sum(each.header.key_places.get("cards") == key for each in deck.all_sets) > 1:
        _refuse(deck, card_set)
    if _starts_with(value, "[", lines) and value.line >= key.line:
        return _in_brackets(deck, card_set, new, lines, writer)
    if not _KEY_ALONE.fullmatch(lines[key.line - 1]):
        _refuse(deck, card_set)
    start, end = key.line, _end_of_list(lines, key)
    block = _without_remarks(lines[start:end])
    return (start, end), list(_with_dashes(block, old, new, deck.language, writer, key.column + 1))


def indent_of_sets(deck: Deck, lines: list[str]) -> str:
    """What stands before the name of each set."""
    places = list(deck.header.table("sets").key_places.values())
    indent = lines[places[0].line - 1][: places[0].column - 1] if places else "  "
    if indent.strip() or (places and _starts_with(deck.header.at("sets"), "{", lines)):
        message = f"cannot add a set to {deck.path}: its sets are written in braces"
        raise Refusal(message, "start each set on a line of its own, under sets:")
    return indent


def _is_same(entry: Entry, card: Card) -> bool:
    """An export spells out the ids that are derived, and those need not be written back."""
    was = replace(Entry.of(card), row=entry.row)
    return not card.rejected and entry in (was, replace(was, id=card.id))


def _with_dashes(
    block: list[str],
    old: list[Card],
    new: CardsToWrite,
    language: str,
    writer: YamlWriter,
    usual: int,
) -> Iterator[str]:
    """A list with a dash for each card. Each comment stays above the card that it was above."""
    depth = next((_depth(line) for line in block if is_content(line)), usual)
    indent, entries = " " * depth, new.imported.cards
    starts = [n for n, line in enumerate(block) if re.match(rf"{indent}-(\s|$)", line)]
    if len(starts) != len(old):
        # Some of its items could not be read as cards, so no lines can be told to be a card's.
        starts, old = [], []
    ends = [_end_of_card(block, *span, depth) for span in pairwise([*starts, len(block)])]
    # A card's lines cannot be kept if they may refer to those of another.
    may_keep = not any(map(_ANCHOR.search, block))
    partners = continued(entries, old, language)
    staying = set(partners.values())
    above: dict[int, list[str]] = {}
    waiting: list[str] = []
    for was, (after, start) in enumerate(zip([0, *ends], starts, strict=False)):
        if was in staying or any(map(str.strip, block[after:start])):
            waiting += block[after:start]
        if was in staying:
            above[was], waiting = waiting, []
    in_braces = bool(starts) and block[starts[-1]][depth + 1 :].lstrip().startswith("{")
    for now, entry in enumerate(entries):
        if (was := partners.get(now, -1)) >= 0:
            yield from above[was]
            own = block[starts[was] : ends[was]]
            if may_keep and _is_same(entry, old[was]):
                yield from own
                continue
            yield from indented(_comments(own), indent)
        elif now and len(starts) > 1 and ends[-2] < starts[-1] and not block[ends[-2]].strip():
            yield ""
        if in_braces:
            yield f"{indent}- {new.in_braces(writer, entry)}"
        else:
            yield from new.card_lines(writer, entry, indent)
    yield from waiting
    yield from block[ends[-1] :] if ends else filterfalse(is_content, block)
    yield from indented(new.remarks(writer), indent)


def _in_brackets(
    deck: Deck, card_set: CardSet, new: CardsToWrite, lines: list[str], writer: YamlWriter
) -> LineEdit:
    """A list in brackets is written afresh, under any comments that were inside it."""
    place = card_set.header.places["cards"]
    first, before = place.line - 1, lines[place.line - 1][: place.column - 1]
    if not (end := _closing_bracket("\n".join(lines[first:])[len(before) :])):
        _refuse(deck, card_set)
    last = first + end.line
    column = end.column + (0 if end.line else len(before))
    if any(
        each.header is not card_set.header and first < at.line <= last + 1
        for each in deck.all_sets
        if (at := each.header.key_places.get("cards"))
    ):
        _refuse(deck, card_set)
    indent = " " * (_depth(before) + 2)
    inside = [*lines[first:last], lines[last][:column]]
    comments = _comments(inside)
    remarks = [line for line in new.remarks(writer) if line and line not in comments]
    cards = [f"{new.in_braces(writer, entry)}," for entry in new.imported.cards]
    body = indented([*comments, *cards, *remarks], indent)
    return (first, last + 1), [f"{before}[", *body, f"{indent}]{lines[last][column:]}"]


def _closing_bracket(text: str) -> yaml.Mark | None:
    depth = 0
    try:
        for token in yaml.scan(text, yaml.SafeLoader):
            depth += isinstance(token, yaml.FlowSequenceStartToken)
            depth -= isinstance(token, yaml.FlowSequenceEndToken)
            if isinstance(token, yaml.FlowSequenceEndToken) and not depth:
                mark: yaml.Mark = token.end_mark
                return mark
    except yaml.YAMLError:
        return None
    return None


def _comments(lines: list[str]) -> list[str]:
    """The comments in some lines. They are all that lies between YAML's tokens, but for spaces."""
    text, gaps, end = "\n".join(lines), [], 0
    if "#" not in text:
        return []
    with suppress(yaml.YAMLError):
        for token in yaml.scan(text, yaml.SafeLoader):
            gaps.append(text[end : token.start_mark.index])
            end = max(end, token.end_mark.index)
    return [comment for gap in gaps for comment in re.findall("#.*", gap)]


def _end_of_list(lines: list[str], key: Place) -> int:
    """The index after a list's last line, or after any comment that is indented as its cards."""
    end, depth = key.line, key.column - 1
    for n in range(key.line, len(lines)):
        line = lines[n]
        if line.strip() and (_depth(line) > depth or re.match(rf" {{{depth}}}-(\s|$)", line)):
            end = n + 1
        elif is_content(line):
            break
    return end


def _end_of_card(block: list[str], start: int, end: int, depth: int) -> int:
    # A line that starts with # is part of a text of several lines if it is indented enough.
    while end > start and not is_content(line := block[end - 1]):
        if line.strip() and _depth(line) > depth + 2:
            break
        end -= 1
    return end


def _without_remarks(block: list[str]) -> list[str]:
    """Without the comments that an earlier import put after the cards."""
    start = next((n for n, line in enumerate(block) if line.strip() in REMARK_HEADINGS), len(block))
    ours = re.compile(rf"\s*(#   .*|{'|'.join(REMARK_HEADINGS)})?")
    kept = block[:start] + [line for line in block[start:] if not ours.fullmatch(line)]
    while kept and not kept[-1].strip():
        kept.pop()
    return kept


def _starts_with(place: Place, sign: str, lines: list[str]) -> bool:
    return lines[place.line - 1].startswith(sign, place.column - 1)


def _depth(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _refuse(deck: Deck, card_set: CardSet) -> NoReturn:
    message = f"cannot update {deck.path}: the cards of {card_set.name} have no lines of their own"
    raise Refusal(message, "write them under cards:, each starting with a dash")
