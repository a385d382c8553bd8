"""Choosing some of a deck's cards: by tag, by id, or as a balanced sample."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain, islice, zip_longest
from typing import NamedTuple

from deckkit.core.problems import Refusal, listed, nearest, quoted
from deckkit.deck.ids import fingerprint
from deckkit.deck.model import Card, Deck


class Selection(NamedTuple):
    tags: Sequence[str] = ()
    without: Sequence[str] = ()
    ids: Sequence[str] = ()
    sample: int | None = None
    first: frozenset[str] = frozenset()
    """The ids of the cards that a sample takes before any other of their colour."""

    @property
    def words(self) -> list[str]:
        """The words that set the selection apart from the whole deck, for a file's name."""
        groups = {"tag": self.tags, "without": self.without, "card": self.ids}
        words = [word for name, given in groups.items() if given for word in (name, *given)]
        return words + (["sample", str(self.sample)] if self.sample else [])

    def without_names(self, names: "Selection") -> "Selection":
        """This, less the tags and ids that are in `names`."""
        return self._replace(
            tags=[tag for tag in self.tags if tag not in names.tags],
            without=[tag for tag in self.without if tag not in names.without],
            ids=[name for name in self.ids if name not in names.ids],
        )

    def unknown_to(self, deck: Deck) -> "Selection":
        """Those of its tags and ids that no card of a deck has."""
        tags = {tag.casefold() for card in deck.all_cards for tag in card.tags}
        ids = {card.id.casefold() for card in deck.all_cards}
        return Selection(
            [tag for tag in self.tags if tag.casefold() not in tags],
            [tag for tag in self.without if tag.casefold() not in tags],
            [name for name in self.ids if name.casefold() not in ids],
        )

    def of(self, decks: Sequence[Deck], sets: Sequence[str] = ()) -> list[Deck]:
        """The decks with only the chosen cards: those with any of `tags`, and those in `ids`.

        If `sets` are named, cards are chosen from those alone. A deck's own are called `cards`.
        """
        if not self.words:
            return list(decks)
        cards = [card for deck in decks for card in deck.all_cards]
        known = {tag for card in cards for tag in card.tags}
        tags, without = (_known("tag", given, known, decks) for given in self[:2])
        ids = _known("id", self.ids, (card.id for card in cards), decks)

        def wanted(card: Card) -> bool:
            own = {tag.casefold() for tag in card.tags}
            asked_for = not (tags or ids) or bool(own & tags) or card.id.casefold() in ids
            return asked_for and not own & without

        if sets:
            cards = [card for card in cards if (card.set_name or "cards") in sets]
        chosen = {id(card): card for card in cards if wanted(card)}
        if not any(card.copies for card in chosen.values()):
            message = f"that leaves no card of {decks[0].id}"
            if sets:
                message += f" in {listed(sets)}"
            raise Refusal(message, "choose more cards; one with copies: 0 is always left out")
        if self.sample:
            chosen = _sampled(chosen.values(), self.sample, decks[0], self.first)
        return [
            deck.with_only(chosen[id(card)] for card in deck.all_cards if id(card) in chosen)
            for deck in decks
        ]


def _known(
    what: str, given: Sequence[str], known: Iterable[str], decks: Sequence[Deck]
) -> set[str]:
    spelt = {name.casefold(): name for name in sorted(known)} if given else {}
    for name in given:
        if name.casefold() not in spelt:
            hint = f"its tags are {listed(list(spelt.values())[:20], 'and')}"
            if what == "id" or not spelt:
                hint = "ids are printed on the cards" if what == "id" else "it has no tags"
            near = nearest(name, spelt.values())
            message = f"no card of {decks[0].id} has the {what} {quoted(name)}"
            raise Refusal(message, f"did you mean {near}?" if near else hint)
    return {name.casefold() for name in given}


def _sampled(
    cards: Iterable[Card], count: int, deck: Deck, first: frozenset[str]
) -> dict[int, Card]:
    """A sample of the cards that is balanced by set and colour.

    Those take turns. Within one, the order is scrambled but hardly moved by an edit.
    """
    shuffled = sorted(cards, key=lambda card: (card.id not in first, fingerprint(card.texts)))
    by_colour: dict[tuple[str, ...], list[Card]] = {}
    colour_fields = {
        "" if each.is_own else each.name: deck.narrowed_to(each).colour_fields
        for each in (deck.own_set, *deck.sets.values())
    }
    for copy in range(min(count, max(card.copies for card in shuffled))):
        shuffled = [card for card in shuffled if card.copies > copy]
        for card in shuffled:
            own = [card.texts.get(key, "") for key in colour_fields.get(card.set_name, ())]
            colours = (card.set_name, *own, *(key for key in deck.colours if key in card.texts))
            by_colour.setdefault(colours, []).append(card)
    turns = filter(None, chain.from_iterable(zip_longest(*by_colour.values())))
    sample: dict[int, Card] = {}
    for card in islice(turns, count):
        copies = sample[id(card)].copies if id(card) in sample else 0
        sample[id(card)] = replace(card, copies=copies + 1)
    return sample
