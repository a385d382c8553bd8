"""Garbled text, which was read in the wrong encoding now or earlier, as when `’` became `â€™`."""

import re
from collections.abc import Iterator

from deckkit.core.decoding import WESTERN
from deckkit.core.problems import Diagnostic, Place, Source, quoted
from deckkit.deck.model import Deck

_RUN = re.compile("[^\x00-\x7f]{2,}")
# Windows-1252, whose five gaps usually come through as in Latin-1.
_WINDOWS = {ord(bytes([n]).decode("cp1252", "ignore") or chr(n)): n for n in range(0x80, 0xA0)}
# Right text can be valid UTF-8 by chance, as `ß“` is, but then it decodes to something outlandish.
_LIKELY = re.compile(
    "(?:[\xa0-\u017f\u1e00-\u27bf\ufe0f\U0001f000-\U0001faff]|[\u0370-\u06ff\u3000-\ud7a3]{2,})+"
)
_LOST = re.compile("\ufffd|â€|ðŸ|ï¿½")
# Letters as no Western language has them: what Mac Roman or Cyrillic becomes in Windows-1252.
_NOT_WESTERN = (
    r"[À-ÖØ-öø-ÿ]{4}|[a-z][ŽŠŒŸ]|[^\W\d_][¯¹¼½¾±¶£¥¦¨¸˜ˆ‡†‰ƒ¤¿¡³][^\W\d_]|[^\W\d_][¯¹¦¨¸˜ˆ‰ƒ¤¿]"
    r"|[¯¦¨¸˜ˆ‰ƒ¤][^\W\d_]|[a-z][Õ][a-z]|\b[À-ÖØ-öø-ÿ]{3}\b|Ã[¡-¿]|â€|ðŸ|ï»¿"
)


def garbled_file(source: Source) -> Iterator[Diagnostic]:
    """An error if a file that was taken for Windows-1252 would put nonsense on a card."""
    if source.encoding != WESTERN:
        return
    for number, line in enumerate(source.lines, 1):
        if not line.isascii() and (odd := re.search(_NOT_WESTERN, line)):
            yield Place(source, number, odd.start() + 1).error(
                "encoding",
                "this file is not UTF-8 all through, and its letters make no sense in Windows-1252",
                "choose Save As, with the encoding UTF-8, and check the letters here",
            )
            return


def encoding_mix_ups(deck: Deck) -> Iterator[Diagnostic]:
    if problem := _mix_up(deck.title, deck.header.at("title")):
        yield problem
    for card in deck.cards:
        for key, text in card.texts.items():
            if not text.isascii() and (problem := _mix_up(text, card.places[key])):
                yield problem


def _mix_up(text: str, place: Place) -> Diagnostic | None:
    meant = _RUN.sub(lambda run: _unscrambled(run[0]), text)
    message = f"{quoted(text)} looks garbled by a mix-up of encodings"
    if _LOST.search(meant):
        hint = "some letters are lost: retype them, and save the file as UTF-8"
        return place.warning("encoding-mix-up", message, hint)
    if meant == text:
        return None
    problem = place.warning("encoding-mix-up", message, f"did you mean {quoted(meant)}?")
    return problem.mending(
        problem.source.replace(text, meant, 1) if text in problem.source else None
    )


def _unscrambled(run: str) -> str:
    for scrambled, encoding in ((run.translate(_WINDOWS), "latin-1"), (run, "mac-roman")):
        try:
            meant = scrambled.encode(encoding).decode()
        except UnicodeError:
            continue
        if _LIKELY.fullmatch(meant):
            return _unscrambled(meant)
    return run
