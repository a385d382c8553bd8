"""Garbled text, which was read in the wrong encoding now or earlier, as when `’` became `â€™`.

Right text can be UTF-8 by chance: in Windows-1252, `Ã”` has the bytes of `Ô`. So a run of
characters counts as garbled only if no writer would have put them there.
"""

import re
import unicodedata
from collections.abc import Iterator

from deckkit.core.decoding import WESTERN
from deckkit.core.problems import Diagnostic, Place, Source, quoted

_RUN = re.compile("[^\x00-\x7f]+")
# Windows-1252, whose five gaps usually come through as in Latin-1.
_WINDOWS = {ord(bytes([n]).decode("cp1252", "ignore") or chr(n)): n for n in range(0x80, 0xA0)}
_OTHER_SCRIPT = "[\u0370-\u1dff\u3000-\ud7a3\uff00-\uffef]"
# Chance mostly gives something outlandish, or a single letter of another script.
_LIKELY = re.compile(
    "(?:[\xa0-\u017fƠơƯưȘ-țəƏ\u1e00-\u27bf\ufe0f\U0001f000-\U0001faff]"
    f"|{_OTHER_SCRIPT}{{2,}}(?!{_OTHER_SCRIPT}))+"
)
_LOST = re.compile("\ufffd|â€|ðŸ|ï¿½")

# What is left of a garbled letter that has lost a byte.
_REMNANT = re.compile(r"[a-z][ÃÄÅ]|(?<!\S)Ã |[ÐÑ][^\x00-\x7f][ÐÑ]")

_LETTER = r"[^\W\d_]"
# These marks may stand between two words, and the others only at the end of one.
_JOINING = "[…–—•·]|\xa0(?! |$)|’(?![a-z]{2})|´(?=[sS]\\b)|\xad(?=[A-Z])"
_ENDING = "[”“‘»«›‹®™°©¹²³†‡]"
_MARK = f"(?:{_JOINING}|{_ENDING}(?!{_LETTER}))"
_LAST_CAPITAL = f"(?<=[A-Z])[Â-ÖØ-Þ]|(?<![A-Za-z0-9])(?!Â.{_LETTER}|Ã[^—’][a-z])[Â-ÖØ-Þ]"
# Runs that a writer may have typed.
_COULD_BE_RIGHT = re.compile(
    # The end of a word and punctuation (`AMANHÃ…`, `Gruß“`), or letters (`ZVÝŠÍ`).
    f"(?:(?:{_LAST_CAPITAL}|ß){_MARK}|[ÄÉÍÓÚÝ][ŠšŽž])(?:[Â-ß](?:{_MARK}|[ŠŽ]))*"
    f"|[à-ï](?:[šž]|{_JOINING}|{_ENDING}){_MARK}"
    # In Mac Roman, punctuation and the start of a word (`l’été`, `‚Ööbik‘`), or mathematics.
    f"|(?!(?<![A-Za-z])(?:[–—].){{3}})(?:[«»…\xa0–—“”‘’‹›]{_LETTER})+"
    f"|(?!‚Ä[ìîòôúùû])[‚„·]{_LETTER}{{2}}"
    f"|(?<!{_LETTER})[√≈∆¬][π∞∑∏∫∂µΩ±£¥¢](?!{_LETTER})"
)
# Of those, the ones that are more often garbled: `LEGOÂ®`, `SÃ³`, `SCHÃ–N`, `Ð”Ð°`.
_SUSPECT = re.compile(
    "(?<![A-Z])Â|Â[®©]|(?<=\\bN)Â°|(?<![A-Z]{2})Ã(?:[©¹²³]|\xa0[a-z])|Ã[–…][B-DF-HJ-NP-TV-XZ]+\\b"
    "|\\bÃ[^—’]\\w|\\bÅ\xa0[a-z]|Ã•\\w|[ÃÄÅ]’[A-Z]{2}|[ÐÑ].[ÐÑ]|¬|[‚â]..(?!\\w)"
)
# What `SANTÉ !` and the like become when a file in Windows-1252 happens to be valid UTF-8.
_STRAY = re.compile(
    "(?<=[A-Z])(?![ƏơưƠƯȘ-țəǒƒ])[\u0180-\u036f\u0460-\u07ff](?![a-z])|(?<=[A-Z]{2})[əș](?![a-z])"
    "|(?<=[A-Za-z]{2})[\u0400-\u1dff\u3400-\uf8ff]"
)
_UNPAIRED_MARKS = re.compile(f"{_LETTER}[šž]?[’…–—\xa0®™°]+")

# Letters as no Western language has them: what Mac Roman or Cyrillic becomes in Windows-1252.
_NOT_WESTERN = re.compile(
    r"[À-ÖØ-öø-ÿ]{4,}|[a-z][ŽŠŒŸ]|[^\W\d_][¯¹¼½¾±¶£¥¦¨¸˜ˆ‡†‰ƒ¤¿¡³][^\W\d_]|[^\W\d_][¯¹¦¨¸˜ˆ‰ƒ¤¿]"
    r"|[¯¦¨¸˜ˆ‰ƒ¤][^\W\d_]|[a-z][Õ][a-z]|\b[À-ÖØ-öø-ÿ]{3}\b|Ã[¡-¿]|â€|ðŸ|ï»¿"
)
# Finnish and Estonian pile up vowels (`jäääär`), and Icelandic has words such as `þýð`.
_NORDIC = re.compile("(?i)[äöõü]+|[óá]?(?:[þð]+[áéíóúýæö])+[þð]?|[áéíóúýæö]+[þð]")


def not_western(source: Source) -> Iterator[Diagnostic]:
    """An error if a file that was taken for Windows-1252 would put nonsense on a card."""
    for number, line in enumerate(source.lines, 1):
        if line.isascii():
            continue
        for odd in _NOT_WESTERN.finditer(line):
            if not _is_western(odd):
                yield Place(source, number, odd.start() + 1).error(
                    "encoding",
                    "this file is not UTF-8 all through, "
                    "and its letters make no sense in Windows-1252",
                    "choose Save As, with the encoding UTF-8, and check the letters here",
                )
                return


def _is_western(odd: re.Match[str]) -> bool:
    if len(odd[0]) == 2 and odd[0][0] == "Ã":
        return bool(_COULD_BE_RIGHT.match(odd.string, odd.start()))
    return bool(_NORDIC.fullmatch(odd[0]))


def mix_up(text: str, place: Place) -> Diagnostic | None:
    line = place.typed_line
    start, rest = line[: place.column - 1], line[place.column - 1 :]
    # The second half of a garbled `à` is a no-break space, which is trimmed from a text's end.
    if text + "\xa0" in rest:
        text += "\xa0"
    meant, is_sure = _meant(text)
    message = f"{quoted(text)} looks garbled by a mix-up of encodings"
    if _LOST.search(meant) or (meant != text and _REMNANT.search(meant)):
        hint = "some letters are lost: retype them, and save the file as UTF-8"
        return place.warning("encoding-mix-up", message, hint)
    if meant == text:
        return None
    problem = place.warning("encoding-mix-up", message, f"did you mean {quoted(meant)}?")
    if is_sure and text in rest and len(meant.splitlines()) == 1:
        return problem.mending(start + rest.replace(text, meant, 1))
    return problem


def _meant(text: str) -> tuple[str, bool]:
    """The text as it was before any mix-up, and whether that is beyond doubt."""
    runs = [run for run in _RUN.finditer(text) if _decoded(run[0])]
    if not runs:
        return _as_windows(text), False
    likely = [run for run in runs if _LIKELY.fullmatch(_decoded(run[0]))]
    garbled = [run for run in likely if not _could_be_right(run)]
    # A character that is no part of any UTF-8 shows that some of the text was typed as it is.
    is_mixed = len(runs) < len(_RUN.findall(text))
    is_suspect = not is_mixed and any(_SUSPECT.match(text, run.start()) for run in likely)
    if not garbled and not is_suspect:
        return text, False
    if is_mixed:
        runs = [run for run in runs if not _could_be_right(run)]
    # Among garbled Russian words, a run that gives one Russian letter is garbled too.
    scripts = {_script(run) for run in garbled} - {"LATIN"}
    doubtful = [run for run in runs if _could_be_right(run) and _script(run) not in scripts]
    is_sure = not doubtful
    if garbled or "Â«" in text:
        is_sure = all(_SUSPECT.match(text, run.start()) for run in doubtful)
    for run in reversed(runs):
        text = text[: run.start()] + _decoded(run[0]) + text[run.end() :]
    # A text may have been garbled twice.
    earlier, is_earlier_sure = _meant(text)
    return earlier if is_earlier_sure else text, is_sure


def _could_be_right(run: re.Match[str]) -> bool:
    match = _COULD_BE_RIGHT.match(run.string, run.start())
    return match is not None and match.end() >= run.end()


def _script(run: re.Match[str]) -> str:
    return unicodedata.name(_decoded(run[0])[0], "").partition(" ")[0]


def _decoded(run: str) -> str:
    """What a run's bytes in Windows-1252 or Mac Roman say in UTF-8; empty if they are not UTF-8."""
    for scrambled, encoding in ((run.translate(_WINDOWS), "latin-1"), (run, "mac-roman")):
        try:
            meant = scrambled.encode(encoding).decode()
        except UnicodeError:
            continue
        if not re.search("[\x80-\x9f\ufffe\uffff]", meant):
            return meant
    return ""


def _as_windows(text: str) -> str:
    """The text in Windows-1252, if it was taken for UTF-8 by chance, as `SANTɠ!` was."""
    if not _STRAY.search(text):
        return text
    meant = text.encode(errors="replace").decode(WESTERN, "replace")
    runs = _RUN.finditer(meant)
    if all(_could_be_right(run) and _UNPAIRED_MARKS.fullmatch(run[0]) for run in runs):
        return meant
    return text
