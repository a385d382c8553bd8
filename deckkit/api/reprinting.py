"""What `print --changed` prints, what it says to take out, and how a print alters the record."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import replace
from operator import itemgetter
from typing import NamedTuple

from deckkit.api.kit_looks import KitLooks
from deckkit.api.print_record import Look, PrintedPart
from deckkit.core.problems import counted, listed, listed_up_to
from deckkit.frames import Frame
from deckkit.layout.kit import Kit

PrintedParts = Mapping[str, PrintedPart]

_MOST_NAMES = 40
_NAME = itemgetter(0)


class Reprint(NamedTuple):
    kit: Kit
    """The kit, with only the pieces to print."""
    wanted: list[str]
    """The parts that have anything to print."""
    parts: PrintedParts
    """The record's parts, once this is printed."""
    notes: list[str]


def reprint(
    before: PrintedParts, whole: KitLooks, chosen: KitLooks, wanted: Sequence[str]
) -> Reprint:
    """What differs from the record, of the `wanted` parts and the `chosen` cards."""
    after = {name: part for name, part in before.items() if name in whole.kit.part_names}
    notes = [
        f"The deck no longer has {name}: take out any that you printed."
        for name in before
        if name not in after
    ]
    parts, fresh = dict(chosen.parts), list[str]()
    for name in wanted:
        earlier = before.get(name)
        if name in whole.parts:
            indexes, after[name], outdated = _compare_pieces(name, earlier, whole, chosen)
            if outdated and earlier:
                notes.append(_take_out(name, outdated, earlier, whole))
            if earlier and _has_unprinted_new_backs(name, earlier, whole):
                hint = "To print them, add --layout duplex or fold."
                notes.append(f"The backs of the {name} have changed since you printed them. {hint}")
            if not indexes:
                continue
            pieces = tuple(parts[name].pieces[index] for index in indexes)
            parts[name] = replace(parts[name], pieces=pieces)
        elif name == "guide" or (earlier and not _differs(name, earlier, chosen)):
            continue
        else:
            after[name] = chosen.as_printed(name)
        fresh.append(name)
        if earlier and name in whole.parts and earlier.style != (style := whole.style(name)):
            notes.append(_other_style(name, earlier.style, style))
    if "rules" in wanted and "rules" not in fresh:
        notes += _old_card_count(before["rules"], whole.kit)
    if fresh and "guide" in wanted:
        fresh.insert(0, "guide")
    return Reprint(chosen.kit._replace(parts=tuple(parts.values())), fresh, after, notes)


def _other_style(name: str, old: str, new: str) -> str:
    """A note on how the last print's size or ink differed from this one's."""
    pairs = zip(*(re.split(" (?=in )", style) for style in (old, new)), strict=False)
    changes = [(then, now) for then, now in pairs if then != now] or [(old, new)]
    had, has = map(" ".join, zip(*changes, strict=True))
    return f"The last print had the {name} {had}, and not {has}."


def notes_on_other_parts(before: PrintedParts, whole: KitLooks, wanted: Sequence[str]) -> list[str]:
    """Name what is left out because it was never printed here, or is printed only if named."""
    notes = []
    usual = [name for name in whole.kit.usual_parts if name != "guide"]
    if never := [name for name in usual if name not in before and name not in wanted]:
        names = listed(never, "and")
        notes.append(f"Never printed here, and left out: {names}. Use --only {','.join(never)}.")
    if (box := before.get("box")) and whole.of("box", box.measures) != box.looks:
        notes.append("The box has changed too. To print it, use --only box.")
    return notes


def after_print(
    before: PrintedParts,
    chosen: KitLooks,
    printed: Kit,
    wanted: Sequence[str],
    rules: Sequence[Frame],
    every_card: bool,
) -> PrintedParts:
    """The record's parts after a print that is not of `--changed`.

    `printed` may have only some of the chosen kit's pieces, and `rules` are the pages of its rules.
    """
    after = dict(before)
    if every_card and set(wanted) >= set(chosen.kit.usual_parts):
        after = {name: part for name, part in before.items() if name in chosen.kit.part_names}
    pieces = {part.name: part.pieces for part in printed.parts}
    for name in wanted:
        if name == "guide":
            continue
        if every_card or name not in pieces:
            after[name] = chosen.as_printed(name, rules)
            continue
        earlier = before.get(name) or PrintedPart([], chosen.measures(name), chosen.style(name))
        look_of = dict(
            zip(chosen.parts[name].pieces, chosen.of(name, earlier.measures), strict=True)
        )
        looks = [look_of[piece] for piece in pieces[name]]
        # Each piece takes the place of one of its name, and of one just like it if there is one.
        _, others = _pair(earlier.looks, looks, (tuple, _NAME))
        after[name] = earlier._replace(looks=[*others, *looks])
    return after


def _differs(name: str, earlier: PrintedPart, looks: KitLooks) -> bool:
    # A box of another size is another box, but rules on other paper are the same rules.
    measures = looks.measures(name) if name == "box" else earlier.measures
    return looks.of(name, measures) != earlier.looks


def _has_unprinted_new_backs(name: str, earlier: PrintedPart, whole: KitLooks) -> bool:
    printed = {back for _, _, back in earlier.looks if back}
    if not printed or whole.prints_backs(name):
        return False
    return not whole.backs(name, earlier.measures) <= printed


def _compare_pieces(
    name: str, earlier: PrintedPart | None, whole: KitLooks, chosen: KitLooks
) -> tuple[list[int], PrintedPart, list[Look]]:
    """The indexes of the chosen pieces to print, the part's new record, and what to take out."""
    measures = earlier.measures if earlier else whole.measures(name)
    # A back that is not being printed is not compared, and stays in the record as it was.
    sides = (1, 2) if whole.prints_backs(name) else (1,)
    named_look, look = itemgetter(0, *sides), itemgetter(*sides)
    now = whole.of(name, measures)
    asked = now if chosen is whole else chosen.of(name, measures)
    partners, unwanted = _pair(earlier.looks if earlier else [], now, (named_look, look))
    kept = [(now[index][0], front, back) for index, (_, front, back) in sorted(partners.items())]
    already, _ = _pair(kept, asked, (named_look,))
    indexes = [index for index in range(len(asked)) if index not in already]
    # A changed card that was not chosen stays in the deck until its new self is printed.
    not_chosen = {*map(_NAME, now)} - {*map(_NAME, asked)}
    kept += [each for each in unwanted if each[0] in not_chosen]
    outdated = [each for each in unwanted if each[0] not in not_chosen]
    style = earlier.style if earlier and not_chosen else whole.style(name)
    looks = kept + [asked[index] for index in indexes]
    return indexes, PrintedPart(looks, measures, style), outdated


def _pair(
    old: Sequence[Look], new: Sequence[Look], keys: Sequence[Callable[[Look], Hashable]]
) -> tuple[dict[int, Look], list[Look]]:
    """Pair looks off by each key in turn. Gives new indexes' partners, and the old left over."""
    partners: dict[int, Look] = {}
    for key in keys:
        waiting: defaultdict[Hashable, list[Look]] = defaultdict(list)
        for look in old:
            waiting[key(look)].append(look)
        for index, look in enumerate(new):
            if index not in partners and (alike := waiting.get(key(look))):
                partners[index] = alike.pop()
        old = [look for alike in waiting.values() for look in alike]
    return partners, list(old)


def _take_out(name: str, outdated: Sequence[Look], earlier: PrintedPart, whole: KitLooks) -> str:
    going, held = Counter(map(_NAME, outdated)), Counter(map(_NAME, earlier.looks))
    if list(going) == [name]:
        # Such pieces, as tokens are, have no names of their own.
        which = "" if going == held else f"{going[name]:,} of "
        return f"Take out {which}the {name} that you printed before."
    if going == held and len(going) > _MOST_NAMES:
        return f"Take out all the {name} that you printed before."
    current = set(map(_NAME, whole.of(name, earlier.measures)))
    names = [
        own if count == held[own] else f"{own} ({count:,} of {held[own]:,})"
        for own, count in sorted(going.items(), key=lambda item: item[0] in current)
    ]
    # The new cards show which ones they replace, but only this list can name a removed one.
    most = max(_MOST_NAMES, len(going.keys() - current))
    source = name if name in whole.kit.deck.sets or name != whole.kit.cards.name else "deck"
    return f"Take these out of the printed {source}: {listed_up_to(most, names)}."


def _old_card_count(rules: PrintedPart, kit: Kit) -> list[str]:
    """A note if the printed rules give another number of cards, which is not worth a reprint."""
    assert kit.rules
    count, now = int(rules.measures[-1]), kit.rules.values["card_count"]
    if count == now or "card_count" not in "".join(kit.deck.rulesheet.lines):
        return []
    return [
        f"The printed rules are for {counted(count, 'card')}, and there are now"
        f" {now:,}. To put that right, print --only rules without --changed."
    ]
