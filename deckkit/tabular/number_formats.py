"""A workbook's numbers and dates, as its cells show them."""

import datetime
import re
from decimal import ROUND_HALF_UP, Context, Decimal

BUILT_IN = {
    **{"1": "0", "2": "0.00", "3": "#,##0", "4": "#,##0.00", "9": "0%", "10": "0.00%"},
    **dict.fromkeys(("11", "48"), "0.00E+00"),
    **dict.fromkeys(("12", "13"), "# ?/?"),
    # Money, whose sign depends on the computer that opens the file.
    **dict.fromkeys(("5", "6", "7", "8", "42", "44"), "?"),
    **dict.fromkeys(("18", "19"), "h:mm AM/PM"),
    **dict.fromkeys(("37", "38", "41"), "#,##0"),
    **dict.fromkeys(("39", "40", "43"), "#,##0.00"),
}
_PART = re.compile(
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<money>[^\]-]*)[^\]]*\]|[_*].|\[[A-Za-z]{3,}\]'
    r"|(?P<whole>[#0][#0,]*(?<!,))(?:\.(?P<places>0*#*))?|(?P<sign>[-+$€£¥%() ])|(?P<other>.)"
)
_PRECISE = Context(prec=400, rounding=ROUND_HALF_UP)


def plain(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        # Spreadsheets show 15 digits, which hides that 0.1 + 0.2 is not quite 0.3.
        return f"{Decimal(f'{value + 0.0:.15g}'):f}"
    if isinstance(value, datetime.timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")
    if isinstance(value, datetime.time):
        return f"{value.hour}:{value:%M:%S}" if value.second else f"{value.hour}:{value:%M}"
    if isinstance(value, datetime.datetime):
        return str(value).removesuffix(":00").removesuffix(" 00:00")
    return str(value)


def formatted(number: float, code: str) -> str | None:
    """Percentages, money, and fixed digits. None for a format that is beyond this."""
    sections = code.split(";")
    own_sign = number < 0 and len(sections) > 1
    parts = list(_PART.finditer(sections[own_sign]))
    if any(part["other"] for part in parts) or sum(bool(part["whole"]) for part in parts) != 1:
        return None
    size = abs(Decimal(f"{number:.15g}")) * (100 if any(p["sign"] == "%" for p in parts) else 1)
    if not size.is_finite():
        return None
    shown = "-" if number < 0 and not own_sign else ""
    for part in parts:
        if part["whole"]:
            shown += _digits(size, part["whole"], (part["places"] or "")[:30])
        else:
            shown += part["quoted"] or part["escaped"] or part["money"] or part["sign"] or ""
    return shown.strip()


def _digits(size: Decimal, whole: str, places: str) -> str:
    rounded = size.quantize(Decimal(10) ** -len(places), context=_PRECISE)
    before, _, after = format(rounded, ",f" if "," in whole else "f").partition(".")
    after = after.rstrip("0").ljust(places.count("0"), "0")
    return before.zfill(whole.count("0")) + (f".{after}" if after else "")
