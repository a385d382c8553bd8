"""The decks that pages have open: each one's files, its latest check, and its quick drawing."""

import os
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from deckkit.api.print_options import PrintOptions
from deckkit.api.proof import Proof
from deckkit.api.workspace.editable_deck import EditableDeck
from deckkit.api.workspace.folder import Folder
from deckkit.api.workspace.quick_cards import QuickCards
from deckkit.core.files import stamp
from deckkit.core.problems import DeckError, Refusal, quoted
from deckkit.deck.model import Deck
from deckkit.web.live import LiveDeck, Revision

_MOST_OPEN = 8
# Long enough to draw one card and send it, before the whole deck's check takes the processor.
_CHECK_DELAY = 0.15


class OpenDeck:
    def __init__(self, folder: Folder, path: Path) -> None:
        self.path = path
        self.editable = EditableDeck(folder, path)
        self.live = LiveDeck(path, PrintOptions(), ())
        self.quick = QuickCards(path.parent)

    def delay_check(self) -> None:
        """Hold back the whole deck's check, so that the request in hand is answered first."""
        self.live.delayed_until = time.monotonic() + _CHECK_DELAY

    def last_read(self) -> Deck | None:
        """The deck as it last could be read, which may be older than its files."""
        proof = self.live.revision.proof
        return proof.deck if proof else None

    def theme_file(self) -> Path | None:
        """The deck's own theme file, if it has one."""
        theme = self.editable.files().get("theme")
        return theme.path if theme else None

    def current_revision(self) -> Revision | None:
        """The latest check, if it is of the files as they are now."""
        revision, stamps = self.live.revision, self.live.revision.stamps
        names = {str(file.path) for file in self.editable.files().values()}
        is_current = all(stamp(name) == stamps[name] for name in names if name in stamps)
        return revision if revision.number and is_current else None

    def current_proof(self) -> Proof | None:
        revision = self.current_revision()
        return revision.proof if revision and revision.unreadable is None else None

    def empty_deck(self, settings: Mapping[str, Any] | None = None) -> Deck:
        """What the file's settings come to, or these instead, with no cards. Raises DeckError."""
        self.editable.files()
        return self.quick.empty_deck(settings or self.editable.settings())

    def inherited_theme(self) -> str:
        """The theme that a new one for this deck must extend, if the deck names none."""
        try:
            return self.quick.theme_name(self.empty_deck())
        except DeckError:
            return "classic"


class OpenDecks:
    def __init__(self, folder: Folder, announce: Callable[[], object]) -> None:
        self.folder, self.announce = folder, announce
        self._decks: OrderedDict[Path, OpenDeck] = OrderedDict()
        self._lock = threading.Lock()

    def open(self, name: str) -> OpenDeck:
        """The deck with this name, which is followed from now on."""
        path = self.folder.file(name)
        with self._lock:
            if path not in self._decks:
                if path.suffix.lower() not in (".yaml", ".yml") or not os.path.isfile(path):
                    hint = "it may have been moved or renamed: choose it again from your games"
                    raise Refusal(f"this folder has no deck called {quoted(name)}", hint)
                self._decks[path] = OpenDeck(self.folder, path)
                self._decks[path].live.start(self.announce)
            self._decks.move_to_end(path)
            if len(self._decks) > _MOST_OPEN:
                self._decks.popitem(last=False)[1].live.stop()
            return self._decks[path]

    def close(self) -> None:
        for deck in self._decks.values():
            deck.live.stop()
