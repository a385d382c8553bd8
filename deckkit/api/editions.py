"""Starting an edition, bringing it up to date, and marking its translations as checked."""

import os
import re
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path
from textwrap import wrap
from typing import NamedTuple

from deckkit import games
from deckkit.api.checking import read
from deckkit.api.options import OptionError
from deckkit.core import bundled, placeholders
from deckkit.core.files import file_within, path_from, read_bytes, read_text, write_atomically
from deckkit.core.limits import MOST_BYTES
from deckkit.core.problems import DeckError, Place, Refusal, counted, has_errors, listed, suggest
from deckkit.deck import labels
from deckkit.deck.deck_files import decks_in
from deckkit.deck.editing import rewrite
from deckkit.deck.editions import changes, wordings
from deckkit.deck.editions.settings import originals_of, usual_id
from deckkit.deck.editions.wordings import RULES, Wording
from deckkit.deck.game_settings import published_schema
from deckkit.deck.ids import deck_id
from deckkit.deck.model import Deck
from deckkit.deck.reader import FORMAT, read_deck
from deckkit.tabular.updating import keep_copy
from deckkit.yamlfile.editor import Put, YamlText
from deckkit.yamlfile.writer import YamlWriter

_PICTURE = re.compile(r"!\[[^\]\n]*\]\(<?([^()<>\n]+?)>?(?: +\"[^\"\n]*\")?\)")
_HEADING = """\
# An edition. Put each translation between the empty quotes, and leave original as it is.
# To leave a card out, give it copies: 0. To give it other words altogether, add replaced: yes.
"""


class EditionState(NamedTuple):
    """What there is left to do, and anything else that its translator should know."""

    untranslated: int
    stale: int
    orphans: int
    notes: list[str]
    settings: tuple[str, ...] = ()
    """The settings that have changed in the original since they were translated."""

    def __str__(self) -> str:
        counts = zip(self[:3], ("to translate", "to check", "not in the original"), strict=True)
        found = [f"{counted(count, 'card')} {what}" for count, what in counts if count]
        cards = listed(found, "and") or "every card is translated"
        return f"{cards}; {listed(self.settings, 'and')} to check" if self.settings else cards


def start_edition(
    path: Path, original: Deck, language: str, title: str = "", base: Deck | None = None
) -> EditionState:
    """Write an edition, in place of any file at `path`. `base` is the edition that it extends."""
    rule = published_schema()["properties"]["language"]
    if not re.match(rule["pattern"], language):
        raise OptionError("--language", rule["patternErrorMessage"])
    read_from = (each for deck in original.lineage for each in originals_of(deck))
    if path.resolve() in [each.real_path for each in read_from]:
        raise Refusal(f"{path} is the original, or its base", "give the edition a file of its own")
    neighbours = list(_decks_beside(path))
    base = base or _edition_of_base(original, language, neighbours)
    own_id = usual_id(original, language)
    if own_id in (each.id for each in neighbours):
        own_id = usual_id(original, f"{language}-{deck_id(path.stem)[:20]}")
    settings = {
        "format": FORMAT,
        "game": original.game,
        "translates": reference(original, path.parent),
        "extends": base and reference(base, path.parent),
        "language": language,
        "id": own_id,
        "title": title or original.title,
    }
    text = _HEADING + "".join(f"{line}\n" for line in YamlWriter().settings(settings))
    deck = _read(path, text)
    text, notes = _brought_up_to_date(deck, text + "".join(_label_lines(deck)))
    write_atomically(path, text.encode(errors="replace"))
    if original.base and not base:
        notes.append(
            f"Its backs are those of {original.base.id}. To match an edition of that, make the"
            " edition, and name it here under extends."
        )
    if not bundled.holds(original.path) and any("id" not in c.places for c in original.all_cards):
        notes.append(
            f"To keep the two in step as you reword, use validate --pin-ids on {original.path}."
        )
    return state_of(_read(path, text), notes)


def update_edition(path: Path) -> EditionState:
    """Give a place to all that is new in the original."""
    deck = read_edition(path)
    before = read_text(path).text
    text, notes = _brought_up_to_date(deck, before)
    if text != before:
        notes.append(f"The edition as it was is kept in {keep_copy(path)}.")
        rewrite(path, lambda _: text)
    return state_of(read(path), notes)


def mark_checked(path: Path, names: Collection[str]) -> int:
    """Say that stale translations are right. `names` are card ids, settings or all."""
    deck = read_edition(path)
    known = [each.key for each in wordings.setting_wordings(deck)]
    known += [RULES, "all", *(card.id for card in deck.all_cards)]
    wanted = {name.casefold() for name in names}
    if unknown := sorted(wanted - {name.casefold() for name in known}):
        raise Refusal(
            f"{deck.id} has no card or setting called {unknown[0]}",
            suggest(unknown[0], known[:200]),
        )
    marked = []

    def reword(card_id: str, wording: Wording) -> Wording:
        if wording.is_stale and wanted & {"all", (card_id or wording.key).casefold()}:
            marked.append(wording)
            return changes.as_checked(wording)
        return wording

    written = editable(path)
    if edits := changes.edits_for(deck, written, reword, adds_places=False):
        rewrite(path, lambda _: written.edited(edits).text)
    return len(marked)


def read_edition(path: Path) -> Deck:
    if not (deck := read(path)).edition:
        hint = "start one with: deckkit new FILE --edition DECK --language TAG"
        raise Refusal(f"{path} is not an edition: it has no translates", hint)
    return deck


def editable(path: Path) -> YamlText:
    decoded = read_text(path)
    return YamlText(decoded.text, ascii_only=not decoded.encoding.lower().startswith("utf"))


def state_of(deck: Deck, notes: list[str]) -> EditionState:
    assert deck.edition
    counts = Counter[str]()
    for _, _, found in wordings.all_card_wordings(deck, only_doubtful=True):
        counts["untranslated"] += any(not each.translation for each in found)
        counts["stale"] += any(each.is_stale for each in found)
    others = (*wordings.setting_wordings(deck), wordings.rules_wording(deck))
    stale = tuple(each.key for each in others if each and each.is_stale)
    orphans = len(deck.edition.orphans)
    return EditionState(counts["untranslated"], counts["stale"], orphans, notes, stale)


def reference(deck: Deck, folder: Path) -> str:
    """What a file in this folder calls a deck."""
    if deck.path.parent == bundled.DECKS:
        return deck.id
    return path_from(folder.resolve(), deck.real_path)


def _read(path: Path, text: str) -> Deck:
    deck = read_deck(path, games.formats(), content=text.encode(errors="replace"))
    if has_errors(deck.reading_problems):
        raise DeckError(deck.reading_problems)
    return deck


def _decks_beside(path: Path) -> Iterator[Deck]:
    for other in decks_in(path.parent):
        if other.name != path.name:
            with suppress(DeckError):
                yield read_deck(other, games.formats())


def _edition_of_base(original: Deck, language: str, decks: Collection[Deck]) -> Deck | None:
    if not original.base:
        return None
    alike = (deck for deck in decks if deck.edition and deck.language.lower() == language.lower())
    found = [deck for deck in alike if originals_of(deck)[1].real_path == original.base.real_path]
    if len(found) > 1:
        names = listed((deck.path.name for deck in found), "and")
        message = f"{names} are each an edition of {original.base.id} in {language}"
        raise Refusal(message, "name the one that this adds to, with --extends")
    return found[0] if found else None


def _label_lines(deck: Deck) -> Iterator[str]:
    """Our own labels, each under its words. An editor of YAML cannot add such comments later."""
    if not (found := wordings.label_wordings(deck)):
        return
    forms = " ".join(f"{name} {{# …}}" for name in placeholders.plural_forms(deck.language))
    yield "\n# Keep each {blank}. For a word that changes with a number, write:\n"
    yield f"#   {{count, plural, {forms}}}\nlabels:\n"
    writer = YamlWriter()
    for key, original, *_ in found:
        yield from (f"  # {line}\n" for line in wrap(writer.comment_text(original), 96))
        yield f'  {writer.key(key.removeprefix("labels."))}: ""\n'


def _brought_up_to_date(deck: Deck, text: str) -> tuple[str, list[str]]:
    """The edition's text as it is to be. If it needs a copy of the rules, that is written."""
    assert deck.edition
    written = editable(deck.path) if os.path.isfile(deck.path) else None
    written = written if written and written.text == text else YamlText(text)
    edits, notes = changes.edits_for(deck, written, changes.with_earlier_work(deck), True), []
    if wordings.rules_wording(deck) and RULES not in deck.edition.header:
        copy = _copy_rules(deck.edition.original, deck.path)
        edits.append(Put((RULES,), copy.name, ("labels", "original", "cards", "sets")))
        notes.append(f"The rules are in {copy}, to translate there.")
    elif labels.has_translated_rulesheet(deck) and not written.value_at(("original",)):
        notes.append("It prints deckkit's own rules and labels, which are model-translated.")
    return written.edited(edits).text, notes


def _copy_rules(original: Deck, edition: Path) -> Path:
    """Copy the rules, and the pictures that they show. A file that is there already is kept."""
    sheet, copy = original.rulesheet, edition.with_name(f"{edition.stem}-rules.md")
    text = "\n".join(sheet.lines).rstrip() + "\n"
    files = {copy: text.encode(errors="replace")}
    for name in _PICTURE.findall(text):
        with suppress(DeckError):
            content = read_bytes(
                file_within(sheet.path.parent, name, Place(sheet)), most=MOST_BYTES
            )
            files[file_within(edition.parent, name, Place(sheet))] = content
    for path, content in files.items():
        if not os.path.lexists(path):
            write_atomically(path, content)
    return copy
