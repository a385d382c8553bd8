"""A deck that is read again whenever one of its files changes."""

import contextvars
import gc
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from deckkit.api import proof
from deckkit.api.print_options import PrintOptions
from deckkit.api.proof import Proof, ProofResult
from deckkit.core.file_stamps import Stamps, add_stamps, stamping_reads
from deckkit.core.files import Stamp, stamp
from deckkit.core.problems import Diagnostic, whole_file
from deckkit.web import watching


class Revision(NamedTuple):
    number: int = 0
    """0 until the deck has been read once."""
    proof: Proof | None = None
    unreadable: list[Diagnostic] | None = None
    """Why the latest save cannot be drawn. Then `proof` is of an earlier one."""
    edited: tuple[int, ...] = ()
    """The indexes of the cards whose words are new."""
    stamps: Mapping[str, Stamp] = MappingProxyType({})
    """The files that were read, as they were then."""


class _Abandoned(Exception):
    """The server is closing, or the deck has been saved again."""


class LiveDeck:
    def __init__(self, path: Path, options: PrintOptions, earlier: Sequence[Path]) -> None:
        self.path = path
        self.options = options
        self.earlier = earlier
        """The decks that are named before it, none of which may have its id."""
        self.revision = Revision()
        self.busy = False
        self.delayed_until = 0.0
        """Reading waits until this `time.monotonic()`, to leave the processor to urgent work."""
        self._stop = threading.Event()
        self._thread: threading.Thread | None = None

    def start(self, announce: Callable[[], object]) -> None:
        """Begin to follow the deck, in a thread that calls `announce` whenever there is news."""
        if not self._thread:
            self._thread = threading.Thread(
                target=contextvars.copy_context().run, args=[self._follow, announce], daemon=True
            )
            self._thread.start()

    def stop(self) -> None:
        self._stop.set()
        if self._thread:
            self._thread.join()

    def _follow(self, announce: Callable[[], object]) -> None:
        files: Stamps = {}
        while not self._stop.is_set():
            self.busy = True
            announce()
            self._wait_out_delay()
            # Files that were read before stay watched: a cache may spare them a second opening.
            files = {name: stamp(name) for name in files}
            add_stamps(files, [self.path])
            with suppress(_Abandoned):
                reading = self._read(files)
                self.revision, self.busy = self._next(reading)._replace(stamps=files), False
                announce()
                watching.wait_for_change(files, self._stop, at_rest=gc.collect)

    def _wait_out_delay(self) -> None:
        while (left := self.delayed_until - time.monotonic()) > 0 and not self._stop.wait(left):
            pass

    def _read(self, files: Stamps) -> ProofResult:
        name = str(self.path.absolute())

        def progress(doing: str, done: int, total: int) -> None:
            self._wait_out_delay()
            if self._stop.is_set() or stamp(name) != files[name]:
                raise _Abandoned

        try:
            with stamping_reads(files):
                reading = proof.read(self.path, self.options, progress, self.earlier)
        except _Abandoned:
            raise
        except Exception as error:
            # Whatever one save does, the next must still be seen.
            message = f"deckkit failed on this deck: {error!r}"
            hint = "undo your last change, and please report this with the deck"
            return ProofResult([whole_file("").error("", message, hint)], None, False)
        unread = {str(path.absolute()) for path in watching.named_by(reading.problems)} - {*files}
        # One that exists by now may have turned up too late, so this earns it one more reading.
        files |= dict.fromkeys(unread)
        return reading

    def _next(self, reading: ProofResult) -> Revision:
        number, old = self.revision.number + 1, self.revision.proof
        if not reading.proof or (old and not reading.readable):
            return Revision(number, old, reading.problems)
        if not old:
            return Revision(number, reading.proof)
        known = {tuple(card.texts.items()) for card in old.deck.all_cards}
        cards = enumerate(reading.proof.deck.all_cards)
        edited = tuple(index for index, card in cards if tuple(card.texts.items()) not in known)
        return Revision(number, reading.proof, None, edited)
