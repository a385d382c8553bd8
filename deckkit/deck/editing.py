"""Changing lines of a user's deck, and leaving every other byte as it was."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path

from deckkit.core import bundled
from deckkit.core.files import read_text, write_atomically
from deckkit.core.problems import DeckError, Diagnostic, Refusal
from deckkit.deck.checks import without_ignored
from deckkit.deck.format import Formats
from deckkit.deck.model import Deck
from deckkit.deck.mojibake import encoding_mix_ups
from deckkit.deck.reader import read_deck
from deckkit.yamlfile.editor import Lines, Put, Quoted, YamlText, with_lines

# Mending one slip can bring the next to light.
_MOST_ROUNDS = 50


def mend(path: Path, formats: Formats) -> dict[int, str]:
    """Apply each correction of which there is no doubt. Gives the new lines, by number."""
    mended: dict[int, str] = {}
    for _ in range(_MOST_ROUNDS):
        firsts: dict[int, Diagnostic] = {}
        for problem in _slips(path, formats):
            if problem.file == str(path) and (problem.severity == "error" or problem.mended):
                firsts.setdefault(problem.line, problem)
        lines = {n: p.mended for n, p in firsts.items() if p.mended not in (None, p.source)}
        if not lines:
            break
        edits = [Lines(number, [line or ""]) for number, line in lines.items()]
        rewrite(path, partial(with_lines, edits=edits))
        mended |= {number: line or "" for number, line in lines.items()}
    return dict(sorted(mended.items()))


def _slips(path: Path, formats: Formats) -> list[Diagnostic]:
    try:
        deck = read_deck(path, formats)
    except DeckError as error:
        return error.problems
    return [*deck.reading_problems, *without_ignored(deck, list(encoding_mix_ups(deck)))]


def pin_ids(deck: Deck) -> int:
    """Write each derived id into its card. Gives how many were written."""
    _refuse_bundled(deck.path)
    if deck.edition:
        return 0
    written = YamlText(read_text(deck.path).text)
    paths = [
        (card, ("cards", index, "id") if each.is_own else ("sets", each.name, "cards", index, "id"))
        for each in deck.all_sets
        for index, card in enumerate(each.cards)
    ]
    # A card that is an alias of another has no lines of its own.
    uses = Counter(card.place for card in deck.all_cards)
    unnamed = [(c, path) for c, path in paths if uses[c.place] == 1 and not written.value_at(path)]
    # From the end of the file, so that a card has its own id before one that it merges in does.
    unnamed.sort(key=lambda pair: pair[0].place[1:], reverse=True)
    # Other programs would read some ids as numbers.
    edits = [
        Put(path, Quoted(card.id) if card.id[0].isdigit() else card.id) for card, path in unnamed
    ]
    if edits:
        rewrite(deck.path, lambda _: written.edited(edits).text)
    return len(edits)


def _refuse_bundled(path: Path) -> None:
    if path.resolve().parent == bundled.DECKS.resolve():
        # The file alone would not do, since it names others in the folder beside it.
        hint = f"make a copy to change: deckkit new my-{path.stem} --from {path.stem}"
        raise Refusal(f"{path.stem} is part of deckkit", hint)


def rewrite(path: Path, change: Callable[[str], str]) -> None:
    """Change a file's text, and keep its encoding."""
    _refuse_bundled(path)
    decoded = read_text(path)
    try:
        content = decoded.encoded(change(decoded.text))
    except UnicodeError:
        message = f"the corrections to {path} need letters that its encoding lacks"
        raise Refusal(message, "save it as UTF-8 first") from None
    write_atomically(path, content)
