"""Reading and writing files safely: plain errors, and never half a file."""

import errno
import os
import re
import stat
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import BinaryIO

from deckkit.core import bundled
from deckkit.core.decoding import Decoded, Undecodable, decode, decode_as
from deckkit.core.limits import MOST_TYPED_BYTES
from deckkit.core.problems import DeckError, Place, Refusal, Source

Stamp = tuple[int, ...] | None

_MOST_LINES = 2_000_000
_PICTURE_ENDINGS = (".jpg", ".jpeg", ".png", ".svg", ".webp", ".heic")
_LONGEST_RUN = 6 * 60 * 60
_read_listener: ContextVar[Callable[[Path], object] | None] = ContextVar("listener", default=None)
_only_folder: ContextVar[Path | None] = ContextVar("only folder", default=None)
_FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
# YAML's line breaks, so that its line numbers are ours.
_LINE_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
_LANGUAGE = re.compile(rb"""^language: *["']?([A-Za-z-]+)""", re.MULTILINE | re.IGNORECASE)


@contextmanager
def telling_of_reads(listener: Callable[[Path], object]) -> Iterator[None]:
    """Call `listener` with each file that this thread is about to read with `read_bytes`."""
    token = _read_listener.set(listener)
    try:
        yield
    finally:
        _read_listener.reset(token)


@contextmanager
def reading_only_under(folder: Path) -> Iterator[None]:
    """Refuse to read files outside a folder, other than deckkit's own and installed fonts."""
    token = _only_folder.set(folder.resolve())
    try:
        yield
    finally:
        _only_folder.reset(token)


def _is_out_of_bounds(path: Path) -> bool:
    if not (folder := _only_folder.get()):
        return False
    real = Path(os.path.realpath(path))
    is_font = real.suffix.lower() in _FONT_SUFFIXES
    return not (real.is_relative_to(folder) or bundled.holds(real) or is_font)


def read_bytes(
    path: Path, named_at: Place | None = None, most: int = MOST_TYPED_BYTES, called: str = ""
) -> bytes:
    """A file's content. Trouble is reported at the line that named the file, if one did."""
    if listener := _read_listener.get():
        listener(path)
    place = named_at or Place(Source(str(path)))
    code, hint = "unreadable-file", "check the name, and that you may open the file"
    try:
        if _is_out_of_bounds(path):
            code, reason = "outside-folder", "it is outside the folder that the studio was given"
            hint = "copy it into that folder, or start the studio in a folder that holds both"
        elif stat.S_ISREG((status := path.stat()).st_mode):
            with path.open("rb") as file:
                # Asking for the most that is allowed would set that much memory aside.
                content = file.read(min(status.st_size, most) + 1)
                if len(content) > status.st_size:
                    content += file.read(most + 1 - len(content))
            if len(content) <= most:
                return content
            code, hint = "over-limit", "use a smaller file"
            reason = f"it is over the limit of {most >> 20} MB"
        else:
            reason = "it is not an ordinary file"
    except (OSError, ValueError) as error:
        reason = _reason(error)
        if named_at and isinstance(error, FileNotFoundError):
            meant = _named_alike(path)
            hint = txt_hint(path) or (f"did you mean {meant}?" if meant else hint)
    raise DeckError([place.error(code, f"cannot read {called or path.name}: {reason}", hint)])


def stamp(path: Path | str) -> Stamp:
    """What changes whenever a file does. None if there is no such file."""
    try:
        status = os.stat(path)  # noqa: PTH116 (a deck may have thousands of pictures)
    except (OSError, ValueError):
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def txt_hint(missing: Path) -> str | None:
    """What to do if a text editor has added .txt to a file's name."""
    if not os.path.isfile(f"{missing}.txt"):
        return None
    return f"it was saved as {missing.name}.txt; rename it without the .txt"


def _named_alike(missing: Path) -> str | None:
    """A file beside a missing one, whose name differs in its capitals, or as .jpg from .png."""
    with suppress(OSError, ValueError):
        stem, suffix = missing.stem.casefold(), missing.suffix.casefold()
        names = sorted(path.name for path in missing.parent.iterdir() if path != missing)
        by_spelling = {name.casefold(): name for name in names}
        endings = (suffix, *(_PICTURE_ENDINGS if suffix in ("", *_PICTURE_ENDINGS) else ()))
        return next(filter(None, (by_spelling.get(stem + ending) for ending in endings)), None)
    return None


def read_text(path: Path, named_at: Place | None = None) -> Decoded:
    return text_from(read_bytes(path, named_at), path)


def text_from(content: bytes, name: Path | str, language: str = "", encoding: str = "") -> Decoded:
    """A file's text. With no `language`, a deck's own setting says which code page it may use."""
    if not language and (setting := _LANGUAGE.search(content, 0, 20_000)):
        language = setting[1].decode()
    try:
        if encoding or bundled.holds(Path(name)):
            return decode_as(content, encoding or "utf-8")
        return decode(content, language)
    except Undecodable as error:
        before = _LINE_BREAK.split(error.text[: error.at])
        source = Source(str(name), _LINE_BREAK.split(error.text))
        problem = Place(source, len(before), len(before[-1]) + 1).error(
            "encoding",
            f"this file {error.reason}, so some of its letters cannot be read for sure",
            "choose Save As, with the encoding UTF-8, and check the letters here",
        )
        raise DeckError([problem]) from None


def read_source(path: Path, named_at: Place | None = None, content: bytes | None = None) -> Source:
    """A file's lines. `content` is what is about to be written there, if it is not there yet."""
    decoded = read_text(path, named_at) if content is None else text_from(content, path)
    lines = _LINE_BREAK.split(decoded.text, _MOST_LINES)
    if len(lines) > _MOST_LINES:
        message = f"{path.name} is over the limit of {_MOST_LINES:,} lines"
        place = named_at or Place(Source(str(path)))
        raise DeckError([place.error("over-limit", message, "use a smaller file")])
    return Source(str(path), lines, decoded.encoding, path.absolute())


def lines_and_breaks(text: str) -> list[str]:
    """Each line, then what ends it, so that joining them gives `text` back."""
    return re.split(f"({_LINE_BREAK.pattern})", text)


def path_from(folder: Path, file: Path | str) -> str:
    """A file's path as a deck in `folder` names it."""
    try:
        return Path(os.path.relpath(file, folder)).as_posix()
    except ValueError:  # It is on another drive.
        return Path(file).absolute().as_posix()


def file_from(folder: Path, name: str) -> Path:
    """The file that a deck or theme in `folder` names. The folder need not have been made yet."""
    path = folder / name.replace("\\", "/")
    return path if os.path.isdir(folder) else Path(os.path.normpath(path))


def file_within(folder: Path, name: str, named_at: Place) -> Path:
    """A file that a deck or theme names. A deck from a stranger must not print your files."""
    path = folder / name.replace("\\", "/")
    with suppress(OSError, ValueError, RuntimeError):
        if path.resolve().is_relative_to(folder.resolve()):
            return path
    hint = "copy it into the folder of the file that names it"
    raise DeckError([named_at.error("outside-folder", f"{name} is outside this folder", hint)])


def write_atomically(path: Path, content: bytes) -> None:
    """Replace `path` in one step, so that a failure leaves what was there."""
    with replacing(path) as file:
        file.write(content)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A draft to write, which replaces `path` in one step unless the block fails."""
    target = Path(os.path.realpath(path)) if os.path.islink(path) else path
    draft = draft_in(target.parent)
    clear_old_drafts(target.parent)
    new_folders = [folder for folder in target.parents if not os.path.lexists(folder)]
    try:
        with _opened_draft(draft, target, path) as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            draft.chmod(stat.S_IMODE(target.stat().st_mode))
        draft.replace(target)
    except BaseException as error:
        with suppress(OSError, ValueError):
            draft.unlink()
            for folder in new_folders:
                folder.rmdir()
        if isinstance(error, OSError):
            raise cannot_write(path, error) from None
        raise


def _opened_draft(draft: Path, target: Path, named: Path) -> BinaryIO:
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileNotFoundError):
            # Unlike `exists`, this fails for a name that no file can have.
            target.stat()
            if not os.access(target, os.W_OK):
                raise PermissionError(errno.EACCES, "it is read-only")
        return draft.open("xb")
    except ValueError as error:
        raise cannot_write(named, error) from None


def draft_in(folder: Path) -> Path:
    return folder / f".deckkit-{os.urandom(6).hex()}.tmp"


def clear_old_drafts(folder: Path) -> None:
    """Delete the drafts that a killed run left. A new one may be a running one's."""
    with suppress(OSError, ValueError):
        for draft in folder.glob(f".deckkit-{'[0-9a-f]' * 12}.tmp"):
            if time.time() - draft.stat().st_mtime > _LONGEST_RUN:
                draft.unlink()


def cannot_write(path: Path, error: OSError | ValueError) -> Refusal:
    hint = "close the file if another program has it open, or choose another folder with --out"
    if getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT):
        hint = "make some room on the disk; what was written earlier is unharmed"
    return Refusal(f"cannot write {path}: {_reason(error)}", hint)


def _reason(error: OSError | ValueError) -> str:
    if isinstance(error, FileNotFoundError):
        return "there is no such file"
    if isinstance(error, FileExistsError | NotADirectoryError):
        return "a file stands where its folder should be"
    return (getattr(error, "strerror", None) or "its name cannot be used").lower()
