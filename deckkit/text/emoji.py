"""Which characters are emoji, and which of those ask for colour. No font is opened here."""

import re
from typing import NamedTuple

AS_TEXT, AS_EMOJI = "\ufe0e", "\ufe0f"
# Unicode's Emoji_Presentation, by its exceptions: the older symbols that have it, and the newer
# pictures that do not.
_OLD_COLOURED = (
    "⌚⌛⏩-⏬⏰⏳◽◾☔☕♈-♓♿⚓⚡⚪⚫⚽⚾⛄⛅⛎⛔⛪⛲⛳⛵⛺⛽"
    "✅✊✋✨❌❎❓-❕❗➕-➗➰➿⬛⬜⭐⭕"
)
_NEW_PLAIN = "🅰🅱🅾🅿🈂🈷🌡🌤-🌬🌶🍽🎖🎗🎙-🎛🎞🎟🏋-🏎🏔-🏟🏳🏵🏷🐿👁📽🕉🕊🕯🕰🕳-🕹🖇🖊-🖍🖐🖥🖨🖱🖲🖼🗂-🗄🗑-🗓🗜-🗞🗡🗣🗨🗯🗳🗺🛋🛍-🛏🛠-🛥🛩🛰🛳"
_NEW = "\U0001f000-\U0001faff"
_SYMBOLS = f"©®‼⁉™ℹ\u2190-\u2bff〰〽㊗㊙{_NEW}"
_SKIN_TONES = "\U0001f3fb-\U0001f3ff"
_TAGS = "\U000e0020-\U000e007f"

# These are compiled when first used, which most decks can be spared.
_COLOURED = (
    f"[{AS_EMOJI}\u20e3]|\u200d[{_SYMBOLS}]|(?![{_NEW_PLAIN}])[{_OLD_COLOURED}{_NEW}](?!{AS_TEXT})"
)
_ONLY_EMOJI = f"(?:[#*0-9]{AS_EMOJI}?\u20e3|[{_SYMBOLS}][\u200d{AS_TEXT}{AS_EMOJI}{_TAGS}]*)+"
_NEEDS_SELECTOR = f"(?![{_OLD_COLOURED}\u200d\u20e3])[\0-\uffff{_NEW_PLAIN}](?![{_SKIN_TONES}])"


class Emoji(NamedTuple):
    """An emoji that is drawn as shapes, among words or as a picture."""

    text: str
    ink: str | None = None
    """Its one ink, or None if it is in colour."""
    ground: str | None = None
    """The ink beneath it, where that is known."""
    fades: tuple[tuple[float, str], ...] = ()
    """For a press, each opacity that it is seen with, and the ink that shows through."""


def asks_for_colour(text: str) -> bool:
    """Whether any character of a text is one that Unicode shows as a picture."""
    return max(text, default="") > "\u2000" and bool(re.search(_COLOURED, text))


def is_emoji(name: str) -> bool:
    """Whether a picture's name is nothing but emoji, and so names no file."""
    return not name.isascii() and bool(re.fullmatch(_ONLY_EMOJI, name))


def spellings(emoji: str) -> tuple[str, ...]:
    """An emoji with every U+FE0F that Unicode gives it, and with none. Keyboards differ."""
    bare = emoji.replace(AS_EMOJI, "")
    return re.sub(_NEEDS_SELECTOR, rf"\g<0>{AS_EMOJI}", bare), bare
