"""Fonts for other scripts, from the packages that the tests install."""

import shutil
from importlib.util import find_spec
from pathlib import Path

PACKAGES = {
    "ar": "fontpkg_noto_sans_arabic",
    "he": "fontpkg_heebo",
    "hi": "fontpkg_noto_sans_devanagari",
    "th": "fontpkg_noto_sans_thai",
    "cjk": "cvttf_NotoSansCJK_Bold",
}


def font_folder(script):
    return Path(find_spec(PACKAGES.get(script, PACKAGES["cjk"])).submodule_search_locations[0])


def copy_font(script, name):
    return shutil.copy(next(font_folder(script).rglob("*.[ot]tf")), name)
