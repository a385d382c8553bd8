"""A workbook's values, as its cells show them."""

import datetime
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache

# The formats that a workbook names by number. The others vary with the computer that opens it.
BUILT_IN = {
    **{0: "", 1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 49: ""},
    **{18: "h:mm AM/PM", 19: "h:mm:ss AM/PM", 20: "h:mm", 21: "h:mm:ss"},
    **{45: "mm:ss", 46: "[h]:mm:ss", 41: '#,##0;(#,##0);"-"', 43: "#,##0.00;(#,##0.00);?"},
    **dict.fromkeys((37, 38), "#,##0;(#,##0)"),
    **dict.fromkeys((39, 40), "#,##0.00;(#,##0.00)"),
}
_PART = re.compile(
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|(?P<sign>[-+$€£¥():]| )|(?P<percent>%)|(?P<next>;)'
    r"|\[\$(?P<money>[^\]-]+)(?:-\w{1,4})?\]|[_*].|\[\$-[48]09\]"
    r"|\[(?:black|blue|cyan|green|magenta|red|white|yellow|color ?\d+)\]"
    r"|(?P<digits>(?=[#0])(?:[#0]+,)?#*0*(?<=[#0])(?:\.(?=[#0])0*#*)?|general)"
    r"|(?P<clock>hh?|mm?|ss?|\[(?:hh?|mm?|ss?)\]|AM/PM)|(?P<other>.)",
    re.IGNORECASE,
)
_PRECISE = Context(prec=600, rounding=ROUND_HALF_UP)
Section = list[tuple[str, str]]
"""The parts of a format for one kind of value: each part's group in `_PART`, and its text."""


@lru_cache(maxsize=4096, typed=True)
def shown(value: object, code: str) -> tuple[str, str]:
    """A cell's text under the number format `code`, and any doubt of it."""
    text = _plain(value)
    if isinstance(value, datetime.date):
        return text, "was saved as a date or time"
    sections = _sections(code)
    if isinstance(value, str):
        has_own = len(sections) > 3 or ("other", "@") in sections[-1]
        certain = not has_own or "".join(part for _, part in sections[-1]).strip() == "@"
    elif isinstance(value, bool):
        certain = not code or _number(value, sections) == text
    elif not code and isinstance(value, int | float):
        certain = True
    else:
        copy = _number(value, sections) if isinstance(value, int | float) else _time(value, code)
        # Excel rounds a part of a second up, where LibreOffice drops it.
        part = getattr(value, "microsecond", 0) or getattr(value, "microseconds", 0)
        text, certain = copy or text, bool(copy) and not 500_000 <= part < 999_000
    return text, "" if certain else "has a number format that deckkit cannot copy"


def _plain(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        # Spreadsheets show 15 digits, which hides that 0.1 + 0.2 is not quite 0.3.
        return f"{Decimal(f'{value + 0.0:.15g}'):f}"
    if isinstance(value, datetime.timedelta | datetime.time):
        return (_time(value, "[h]:mm:ss") or str(value)).removesuffix(":00")
    if isinstance(value, datetime.datetime):
        return str(value).removesuffix(":00").removesuffix(" 00:00")
    return str(value)


@lru_cache(maxsize=256)
def _sections(code: str) -> list[Section]:
    sections: list[Section] = [[]]
    for part in _PART.finditer(code[:255]):
        if part.lastgroup == "next":
            sections.append([])
        elif part.lastgroup:
            sections[-1].append((part.lastgroup, part[part.lastgroup]))
    return sections


def _number(number: float, sections: list[Section]) -> str:
    """A percentage, sum of money or fixed digits; nothing for a format that is beyond these."""
    sections = [section for section in sections[:3] if ("other", "@") not in section]
    # A condition, such as [<10], changes which section is whose.
    if not sections or any(("other", "[") in section for section in sections):
        return ""
    index = 0
    if number <= 0:
        index = 1 if number < 0 else 2
    index = index if index < len(sections) else 0
    kinds = [kind for kind, _ in sections[index]]
    size = abs(Decimal(f"{number:.15g}")) * 100 ** kinds.count("percent")
    is_doubled = kinds.count("digits") > 1 or kinds.count("percent") > 1
    if "other" in kinds or "clock" in kinds or is_doubled or not size.is_finite():
        return ""
    parts = (_digits(size, part) if kind == "digits" else part for kind, part in sections[index])
    text = "".join(parts).strip()
    if number < 0 and index == 0:
        # Programs disagree about the sign of a number whose digits are all rounded away.
        return f"-{text}" if re.search("[1-9]", text) else ""
    return text


def _digits(size: Decimal, pattern: str) -> str:
    if pattern.isalpha():
        return _plain(float(size))
    whole, point, places = pattern.partition(".")
    rounded = size.quantize(Decimal(10) ** -len(places), context=_PRECISE)
    before, _, after = f"{rounded:f}".partition(".")
    before = before.lstrip("0").zfill(whole.count("0"))
    if "," in whole:
        before = re.sub(r"\B(?=(\d{3})+$)", ",", before)
    after = after.rstrip("0").ljust(places.count("0"), "0")
    return before + point + after if after else before


def _time(value: object, code: str) -> str:
    """A time of day or a duration; nothing for a format that holds more than a clock does."""
    if isinstance(value, datetime.time):
        value = datetime.datetime.combine(datetime.date.min, value) - datetime.datetime.min
    section, *others = _sections(code)
    units = "".join(part.lower().strip("[]")[0] for kind, part in section if kind == "clock")
    if not isinstance(value, datetime.timedelta) or value.days < 0:
        return ""
    # An m that is not beside hours or seconds is a month.
    if units.strip("a") not in ("h", "hm", "hms", "ms", "s") or others not in (
        [],
        [[("other", "@")]],
    ):
        return ""
    seconds, text = round(value.total_seconds()), ""
    for kind, part in section:
        if kind in ("other", "digits"):
            return ""
        if kind == "clock" and "/" in part:
            part = "AM" if seconds // 3600 % 24 < 12 else "PM"
        elif kind == "clock":
            unit = part.lower().strip("[]")
            count = seconds // {"h": 3600, "m": 60, "s": 1}[unit[0]]
            if unit[0] == "h" and "a" in units:
                count = count % 12 or 12
            elif "[" not in part:
                count %= 24 if unit[0] == "h" else 60
            part = str(count).zfill(len(unit))
        text += part
    return text
