"""Texts that are the same or nearly so, across a deck and its relations.

Texts are looked up by keys, never compared in pairs, so the work grows only as the deck does.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, combinations
from random import Random
from unicodedata import normalize

from deckkit.core import spelling
from deckkit.core.problems import Diagnostic, quoted
from deckkit.deck.model import Card, Deck

# One letter turns a short word into another, so it counts as a typo only in a long text.
_LONG_WORD, _LONG_TEXT = 5, 16
_SHORTEST_WORD, _LONGEST_WORD = 3, 30

Entry = tuple[Deck, Card, str]


def repeats(deck: Deck, earlier: Sequence[Deck]) -> Iterator[Diagnostic]:
    """Warnings for `deck` alone, each naming the first place in its set where the text was met."""
    yield from _repeats(deck, earlier)
    for name, card_set in deck.sets.items():
        # Tokens that say the same are usual.
        if not card_set.is_token:
            others = [each.narrowed_to(each.sets[name]) for each in earlier if name in each.sets]
            yield from _repeats(deck.narrowed_to(card_set), others)


def _repeats(deck: Deck, earlier: Sequence[Deck]) -> Iterator[Diagnostic]:
    originals: dict[str, Entry] = {}
    # Of a card's own fields, only the first is sure to be what tells it from other cards.
    headline = next((key for key, field in deck.fields.items() if field.is_words), None)
    if headline and deck.fields[headline].kind == "number":
        return
    for each in (*earlier, deck):
        for card in each.cards:
            if not card.copies or "repeated-text" in card.ignore:
                continue
            for key, text in card.texts.items():
                if headline and key != headline:
                    continue
                plain = text.lower() if text.isascii() else normalize("NFKC", text).casefold()
                entry = (each, card, key)
                first = originals.setdefault(" ".join(plain.split()), entry)
                if first is not entry and each is deck:
                    hint = "reword one of them; for a card that you want twice, use copies: 2"
                    message = f"{quoted(text)} is also {_where(first, deck)}"
                    yield card.places[key].warning("repeated-text", message, hint)
    if "near-repeat" not in deck.ignore:
        yield from _near_repeats(deck, originals)


def _near_repeats(deck: Deck, originals: dict[str, Entry]) -> Iterator[Diagnostic]:
    language = spelling.language(deck.language)
    texts = [language.words(text) for text in originals]
    vocabulary = dict.fromkeys(chain.from_iterable(texts))
    singular = {
        word: next((other for other in language.singulars(word) if other in vocabulary), word)
        for word in vocabulary
    }
    # A text's key is the sum of a huge random number for each word: the same in any order, and
    # changed by one addition when a word is.
    random = Random(0)
    numbers = {word: random.getrandbits(96) for word in vocabulary}
    numbers = {word: numbers[singular[word]] for word in vocabulary}
    typos = _one_typo_apart(vocabulary)
    in_long, in_short = (
        {
            word: [numbers[o] - numbers[word] for o in others if max(len(word), len(o)) >= least]
            for word, others in typos.items()
        }
        for least in (0, _LONG_WORD)
    )
    seen: dict[str | int, Entry] = {}
    for written, entry in zip(texts, originals.values(), strict=True):
        owner, card, key = entry
        if not written or "near-repeat" in card.ignore:
            continue
        total = sum(map(numbers.__getitem__, written))
        joined = "".join(map(singular.__getitem__, written))
        # The second key finds `ice cream` in `icecream`. With digits it would find 1 12 in 11 2.
        keys: tuple[str | int, ...] = (total, joined) if joined.isalpha() else (total,)
        first = seen.get(total) or seen.get(keys[-1])
        if not first and not typos.keys().isdisjoint(written):
            slips = in_long if len("".join(written)) >= _LONG_TEXT else in_short
            changed = [total + change for word in written for change in slips.get(word, ())]
            first = next(filter(None, map(seen.get, changed)), None)
        if first and owner is deck:
            other = quoted(first[1].texts[first[2]])
            message = (
                f"{quoted(card.texts[key])} is nearly the same as {other}, {_where(first, deck)}"
            )
            hint = "reword one of them; if both are meant, give one card ignore: [near-repeat]"
            yield card.places[key].warning("near-repeat", message, hint)
        for found_by in keys:
            seen.setdefault(found_by, entry)


def _one_typo_apart(vocabulary: Iterable[str]) -> dict[str, list[str]]:
    """The pairs of words that differ by one typo.

    Two such words become the same when at most one letter is dropped from each.
    """
    shortened: defaultdict[str, list[str]] = defaultdict(list)
    for word in vocabulary:
        # Past the alphabets, one character is a whole syllable or word.
        if _SHORTEST_WORD <= len(word) <= _LONGEST_WORD and word.isalpha() and word < "\u0900":
            for rest in {word[:at] + word[at + 1 :] for at in range(len(word) + 1)}:
                shortened[rest].append(word)
    pairs = {
        pair for words in shortened.values() if len(words) > 1 for pair in combinations(words, 2)
    }
    typos: dict[str, list[str]] = {}
    for a, b in sorted(pairs):
        if len(a) != len(b) or _changed_or_swapped(a, b):
            typos.setdefault(a, []).append(b)
            typos.setdefault(b, []).append(a)
    return typos


def _changed_or_swapped(a: str, b: str) -> bool:
    at = next(index for index in range(len(a)) if a[index] != b[index])
    return a[at + 1 :] == b[at + 1 :] or a[:at] + a[at : at + 2][::-1] + a[at + 2 :] == b


def _where(entry: Entry, deck: Deck) -> str:
    owner, card, key = entry
    place = card.places[key]
    return f"on line {place.line}" if owner is deck else f"at {owner.path.name}:{place.line}"
