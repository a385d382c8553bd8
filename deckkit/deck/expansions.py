"""What an expansion takes from its base, and what it may not change."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from deckkit.core import bundled, spelling
from deckkit.core.limits import DEEPEST_EXTENDS
from deckkit.core.problems import DeckError, Diagnostic, Place, Refusal, listed
from deckkit.core.units import Size
from deckkit.deck.expansion_themes import theme_of_backs
from deckkit.deck.model import CardSet, Deck, NamedSide
from deckkit.theme.model import NamedFile
from deckkit.yamlfile.nodes import Table

SET_SETTINGS = ("title", "size", "shape", "colour", "fields", "back")
"""What a set has from the deck that first has it. No expansion changes these."""
_PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".svg", ".webp", ".heic", ".heif")
_LONGEST_MARK = 12


def check_depth(base: Path, within: Sequence[Path], named_at: Place, key: str) -> None:
    """Refuse decks that build on each other in a circle, or too deep, by the setting `key`."""
    role = "base" if key == "extends" else "original"
    if base.resolve() in within:
        circle = [*within[within.index(base.resolve()) :], base]
        message = f"{key} goes round in a circle: {f' {key} '.join(p.name for p in circle)}"
        hint = f"remove {key} from the deck that is the {role}"
        raise DeckError([named_at.error("circular-base", message, hint)])
    if len(within) > DEEPEST_EXTENDS:
        message = f"decks build on each other past the limit of {DEEPEST_EXTENDS} deep"
        raise DeckError([named_at.error("over-limit", message, f"name the first {role} directly")])


def built_on(base: Deck, deck: Deck, problems: list[Diagnostic]) -> Deck:
    """An expansion with the settings that it inherits, which it may repeat but not change."""
    header = deck.header
    same = {
        "colours": list(deck.colours.values()) == list(base.colours.values())
        or (not isinstance(header.get("colours"), Table) and [*deck.colours] == [*base.colours]),
        "size": is_same(deck.size, base.size),
        "back": is_same(deck.back, base.back),
        "fields": deck.fields == base.fields,
    }
    if deck.theme.is_stand_in or base.theme.is_stand_in:
        del same["colours"]
    problems += [mismatch(header, key, base) for key in same if key in header and not same[key]]
    if deck.id and deck.id in (each.id for each in base.lineage):
        message, hint = f"the id {deck.id} is that of its base", "give the expansion its own"
        problems.append(header.at("id").error("duplicate-id", message, hint))
    mark, picture = header.get("mark", "").strip(), None
    if mark.lower().endswith(_PICTURE_ENDINGS):
        mark, picture = "", NamedFile(mark, header.at("mark"))
    elif len(mark) > _LONGEST_MARK:
        message = f"the set mark is longer than {_LONGEST_MARK} characters, and names no picture"
        hint = "use up to three letters, an emoji, or a picture's whole name, such as logo.png"
        problems.append(header.at("mark").error("bad-value", message, hint))
        mark = ""
    return replace(
        deck,
        base=base,
        colours=base.colours,
        size=base.size,
        fields=base.fields,
        front=deck.front or base.front,
        back=base.back,
        die=deck.die or base.die,
        mark=mark or _initials(deck, base.lineage[0].title),
        mark_picture=picture,
    )


def inherited_front(deck: Deck, card_set: CardSet) -> NamedSide | None:
    """The face that a set's fronts have in the nearest base that has the set."""
    if card_set.is_own:
        return deck.base.front if deck.base else None
    bases = (base for base in reversed(deck.lineage[:-1]) if card_set.name in base.sets)
    return next((base.sets[card_set.name].front for base in bases), None)


def is_same(own: object, inherited: object) -> bool:
    """Whether an expansion's setting only repeats its base's."""
    if isinstance(own, Size) and isinstance(inherited, Size):
        return all(abs(a - b) < 0.1 for a, b in zip(own, inherited, strict=True))
    if isinstance(own, NamedSide) and isinstance(inherited, NamedSide):
        return (own.name, own.focus) == (inherited.name, inherited.focus)
    return own == inherited


def mismatch(header: Table, key: str, base: Deck, set_name: str = "") -> Diagnostic:
    owner = f"the set {set_name} of its base" if set_name else "its base"
    message = f"an expansion cannot change the {key} of {owner}, {base.id}"
    other_way = "remove extends, to make a game of its own"
    if set_name:
        other_way = "give the set a new name, to make it one of its own"
    hint = f"remove {key}, which is inherited; or {other_way}"
    if key == "fields" and not set_name and not base.fields and (cure := cards_go_in_sets(base)):
        hint = f"remove fields; {cure}"
    return header.key_places[key].error("base-mismatch", message, hint)


def cards_go_in_sets(base: Deck) -> str:
    """How to add cards to a base that has sets; empty if it has none."""
    if not (names := list(dict.fromkeys(name for each in base.lineage for name in each.sets))):
        return ""
    return (
        f"put each card under sets, in {listed(names)}, or in a new set with its own fields."
        f" For example:\nsets:\n  {names[0]}:\n    cards:\n      - ..."
    )


def _name(deck: Deck) -> str:
    return deck.id if deck.path.parent == bundled.DECKS else str(deck.path)


def _initials(deck: Deck, base_title: str) -> str:
    """The usual set mark: `Kitchen Table: On Holiday` gives OH."""
    own = deck.title.removeprefix(base_title).strip(" :-–—") or deck.id
    words = [word for word in own.split() if word[0].isalnum()] or [deck.id]
    articles = spelling.language(deck.language).articles
    words = [word for word in words if word.lower() not in articles] or words
    return ("".join(word[0] for word in words[:3]) if len(words) > 1 else words[0][:2]).upper()


def combined(decks: Sequence[Deck]) -> list[Deck]:
    """The first deck and its expansions, with any that those build on, each once."""
    first = decks[0]
    game = first.lineage[0]
    chosen = {first.id: first}
    for deck in decks[1:]:
        if not deck.base or deck.lineage[0].real_path != game.real_path:
            what = f"extends {_name(deck.lineage[0])}" if deck.base else "has no extends"
            message = f"{deck.id} is not an expansion of {_name(game)}: it {what}"
            hint = "name the base deck first, and only its expansions after --with"
            if deck.base and first.edition:
                hint = f"use an edition of the expansion, with the line: extends: {first.path.name}"
            raise Refusal(message, hint)
        for each in deck.lineage[1:-1]:
            chosen.setdefault(each.id, each)
        chosen[deck.id] = deck
    _check_sets_agree(list(chosen.values()))
    return list(chosen.values())


def _check_sets_agree(decks: Sequence[Deck]) -> None:
    """Two expansions may each bring a set of one name, and its cards are then one pile."""
    firsts: dict[str, Deck] = {}
    for deck in decks:
        for name, own in deck.sets.items():
            first = firsts.setdefault(name, deck)
            for key in SET_SETTINGS:
                if not is_same(getattr(own, key), getattr(first.sets[name], key)):
                    message = f"{first.id} and {deck.id} differ in the {key} of their set {name}"
                    raise Refusal(message, "make the two sets alike, or rename one")
            if theme_of_backs(deck, own).path != theme_of_backs(first, first.sets[name]).path:
                message = f"{first.id} and {deck.id} draw the backs of {name} with different themes"
                raise Refusal(message, "give both the same theme, or rename one set")
