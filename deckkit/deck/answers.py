"""A deck's answers file: the likely answers to its cards, and any cast that they are drawn from.

Nothing that prints reads it.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from unicodedata import category

from deckkit.core import spelling
from deckkit.core.files import file_within, read_source
from deckkit.core.limits import LONGEST_ANSWER, MOST_ANSWERS, MOST_SPELLINGS
from deckkit.core.problems import DeckError, Diagnostic, Place, has_errors, listed, nearest, quoted
from deckkit.deck.answer_slips import odd_answer, with_quotes
from deckkit.deck.model import Deck
from deckkit.deck.mojibake import garbled_file
from deckkit.yamlfile.document import read_document
from deckkit.yamlfile.nodes import Items, Table
from deckkit.yamlfile.schema import whole_schema

FORMAT = 1
Spellings = tuple[str, ...]
"""One answer, in each way that it may be written. The first is the usual one."""

# The comma of 1,000 parts nothing.
_BETWEEN_ANSWERS = re.compile(r"[;，、\n]|(?<![0-9]),|,(?![0-9]{3}\b)")
_BETWEEN_SPELLINGS = re.compile(r"=| / ")
_QUOTES = str.maketrans("‘“”", '\'""')
# Finding a near spelling among a thousand texts is slow, and few messages are shown.
_MOST_SUGGESTIONS = 50


@dataclass
class DeckAnswers:
    by_text: dict[str, list[Spellings]] = field(default_factory=dict)
    """For each text that has been judged, exactly as its card has it."""
    cast: list[Spellings] = field(default_factory=list)
    about_the_players: set[str] = field(default_factory=set)


def answers_of(decks: Sequence[Deck]) -> DeckAnswers:
    """The answers of decks that are shuffled together. Raises DeckError if a file has errors."""
    reader = _AnswersReader(decks)
    if has_errors(reader.problems):
        raise DeckError(problem for problem in reader.problems if problem.severity == "error")
    return reader.answers


def check_answers(deck: Deck) -> list[Diagnostic]:
    """The problems of a deck's answers, and the errors of those that it builds on."""
    reader = _AnswersReader([deck])
    inherited = reader.problems[: reader.inherited_problems]
    errors = [problem for problem in inherited if problem.severity == "error"]
    return errors + reader.problems[len(inherited) :]


def _text_key(text: str) -> str:
    return " ".join(spelling.folded(text).translate(_QUOTES).split())


def _without_emoji(key: str) -> str:
    if key.isascii():
        return key
    return " ".join("".join(c for c in key if category(c) not in ("So", "Sk", "Cf")).split())


class _AnswersReader:
    """Reads each deck's file in turn, the base's first. A later one adds to what is there."""

    def __init__(self, decks: Sequence[Deck]) -> None:
        self.answers = DeckAnswers()
        self.problems: list[Diagnostic] = []
        self.inherited_problems = 0
        """How many of the problems are in files before the last deck's."""
        self.has_cast = decks[0].format.has_cast
        self.language = spelling.language(decks[0].language)
        self.texts: dict[str, set[str]] = {}
        self.without_emoji: dict[str, set[str]] = {}
        self.members: dict[str, Spellings] = {}
        self.suggestions_left = _MOST_SUGGESTIONS
        in_order = {each.real_path: each for deck in decks for each in deck.lineage}
        for deck in in_order.values():
            self.inherited_problems = len(self.problems)
            for card in (deck.chosen_from or deck).all_cards:
                for text in card.texts.values():
                    self.texts.setdefault(key := _text_key(text), set()).add(text)
                    self.without_emoji.setdefault(_without_emoji(key), set()).add(key)
            if "answers" in deck.header:
                try:
                    self.add_file(_answers_path(deck), deck.header.at("answers"))
                except DeckError as error:
                    self.problems += error.problems

    def add_file(self, path: Path, named_at: Place) -> None:
        source = read_source(path, named_at)
        unquoted, content = with_quotes(source, lambda text: bool(self.cards_saying(text)))
        self.problems += [*unquoted, *garbled_file(source)]
        table, problems = read_document(path, "file of answers", FORMAT, named_at, (), content)
        self.problems += problems
        if "answers" not in table and any(map(self.cards_saying, table)):
            hint = (
                "put these two lines first, and two spaces before each other:\nformat: 1\nanswers:"
            )
            message = "the cards' lines belong under answers"
            raise DeckError([table.place.error("missing-key", message, hint)])
        schema = whole_schema("answers")
        self.problems += schema.check(schema.typed(table), table.place, "the answers file")
        if self.has_cast:
            self.add_cast(table)
        for key in ("cast", "about_the_players"):
            if key in table and not self.has_cast:
                message = f"this deck's game has no {key}"
                self.problems.append(
                    table.key_places[key].error("unknown-key", message, "remove it")
                )
        self.add_answers(table.table("answers"))
        if self.has_cast:
            self.add_texts_about_the_players(table)

    def add_texts_about_the_players(self, table: Table) -> None:
        for text, place in table.several("about_the_players"):
            self.answers.about_the_players |= (texts := self.texts_like(text, place, ()))
            if not texts.isdisjoint(self.answers.by_text):
                message = f"{quoted(text)} is under answers too, which is what counts"
                self.problems.append(
                    place.warning("repeated-answer", message, "remove one of them")
                )

    def add_cast(self, table: Table) -> None:
        for names, place in self.entries(table, "cast"):
            if earlier := next(filter(None, map(self.members.get, map(self.key, names))), None):
                self.warn_of_repeat(names[0], earlier[0], place)
                continue
            self.answers.cast.append(names)
            self.members |= dict.fromkeys(map(self.key, names), names)
        if not self.answers.cast and "cast" not in table.rejected:
            hint = (
                "list everyone whom the cards are judged against, as in:\ncast: Cleopatra, Mozart"
            )
            raise DeckError([table.place.error("missing-key", "the answers have no cast", hint)])

    def add_answers(self, table: Table) -> None:
        answered = set(map(_text_key, table))
        for written, value in table.items():
            texts = self.texts_like(written, table.key_places[written], answered)
            # An empty line is one that is yet to be filled in. `[]` says that there are none.
            if value == "":
                continue
            given = list(self.without_repeats(self.entries(table, written)))
            for text in texts:
                earlier = self.answers.by_text.setdefault(text, [])
                known = {self.key(each) for answer in earlier for each in answer}
                earlier += [a for a in given if not known or known.isdisjoint(map(self.key, a))]

    def cards_saying(self, written: str) -> set[str]:
        """The texts with these words. Emoji may be left off, unless two texts then read alike."""
        if texts := self.texts.get(_text_key(written)):
            return texts
        keys = self.without_emoji.get(_without_emoji(_text_key(written)), set())
        return self.texts[min(keys)] if len(keys) == 1 else set()

    def texts_like(self, written: str, place: Place, answered: Collection[str]) -> set[str]:
        if texts := self.cards_saying(written):
            return texts
        hint = "write it as it is on its card, or remove it"
        others = (min(texts) for key, texts in self.texts.items() if key not in answered)
        message = f"no card says {quoted(written)}, so this is never used"
        self.problems.append(
            place.warning("unused-answers", message, self.suggestion(written, others) or hint)
        )
        return set()

    def without_repeats(self, entries: Iterable[tuple[Spellings, Place]]) -> Iterator[Spellings]:
        seen: dict[str, str] = {}
        for written, place in entries:
            if not (answer := self.member(written, place) if self.has_cast else written):
                continue
            keys = dict(zip(map(self.key, answer), answer, strict=True))
            if repeats := [key for key in keys if key in seen]:
                self.warn_of_repeat(keys[repeats[0]], seen[repeats[0]], place)
            else:
                seen |= keys
                yield answer

    def member(self, written: Spellings, place: Place) -> Spellings | None:
        if len(written) > 1:
            message, hint = "a name's other spellings belong under cast", "give one of them here"
            self.problems.append(place.error("bad-value", message, hint))
        elif not (found := self.members.get(self.key(written[0]))):
            usual = [names[0] for names in self.answers.cast]
            fuller = [name for name in usual if written[0].casefold() in name.casefold().split()]
            near = (
                f"did you mean {listed(fuller)}?" if fuller else self.suggestion(written[0], usual)
            )
            hint = near or (
                "name each person who fits, with commas between, or add this one to cast;"
                " if nobody fits, write []"
            )
            message = f"{quoted(written[0])} is not in the cast"
            self.problems.append(place.error("unknown-name", message, hint))
        else:
            return found
        return None

    def entries(self, table: Table, key: str) -> Iterator[tuple[Spellings, Place]]:
        """The answers under a key, which are a list, or a text with commas."""
        items = table.several(key)
        if items and not isinstance(table[key], Items):
            items = list(_split(*items[0]))
        if len(items) > MOST_ANSWERS:
            message = (
                f"{quoted(key)} has {len(items):,} entries, over the limit of {MOST_ANSWERS:,}"
            )
            raise DeckError([table.at(key).error("over-limit", message, "keep the likeliest")])
        for text, place in items:
            parts = (" ".join(part.split()) for part in _BETWEEN_SPELLINGS.split(text))
            spellings = tuple(filter(None, parts))
            if len(spellings) > MOST_SPELLINGS or any(len(s) > LONGEST_ANSWER for s in spellings):
                message = (
                    f"this answer is over the limit of {LONGEST_ANSWER} characters,"
                    f" or of {MOST_SPELLINGS} spellings"
                )
                self.problems.append(
                    place.error("over-limit", message, "put commas between answers")
                )
            elif spellings:
                self.problems += odd_answer(
                    spellings[0], place, len(items) == 1 and not self.has_cast
                )
                yield spellings, place

    def key(self, answer: str) -> str:
        return "".join(self.language.words(answer)) or answer

    def warn_of_repeat(self, answer: str, earlier: str, place: Place) -> None:
        message = f"{quoted(answer)} is there already"
        message += "" if answer == earlier else f", as {quoted(earlier)}"
        self.problems.append(place.warning("repeated-answer", message, "remove one of them"))

    def suggestion(self, written: str, choices: Iterable[str]) -> str | None:
        self.suggestions_left -= 1
        near = nearest(written, choices) if self.suggestions_left >= 0 else None
        return near and f"did you mean {near}?"


def _split(text: str, place: Place) -> Iterator[tuple[str, Place]]:
    """Each answer in a text, with its own column if it is on the text's first line."""
    line, start = place.typed_line, place.column - 1
    for part in filter(None, map(str.strip, _BETWEEN_ANSWERS.split(text))):
        if (found := line.find(part, start)) < 0:
            line = ""
            yield part, place
        else:
            start = found + len(part)
            yield part, Place(place.source, place.line, found + 1)


def _answers_path(deck: Deck) -> Path:
    place = deck.header.at("answers")
    folder, whole = Path(place.source.name).parent, place.source.path.parent
    # The folder as the user gave it keeps messages short, unless a program has since moved on.
    is_still_right = folder.resolve() == whole.resolve()
    return file_within(folder if is_still_right else whole, deck.header["answers"], place)
