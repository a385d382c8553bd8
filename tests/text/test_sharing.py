"""What threads and stages share: one object for each font, and words that cannot change."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Barrier

import pytest
from support.decks import deck
from support.fonts import PACKAGES, copy_font, font_folder

from deckkit.text import fonts
from deckkit.text.shaping import Typeface
from deckkit.text.system_fonts import SystemFonts

THREADS = 4
PRINT_AT_ONCE = """
import sys
from concurrent.futures import ThreadPoolExecutor
import deckkit

sys.setswitchinterval(1e-5)
names = sys.argv[1:]
with ThreadPoolExecutor(len(names)) as pool:
    list(pool.map(lambda name: deckkit.print_deck("deck.yaml", name), names))
"""


@pytest.fixture
def installed(monkeypatch):
    monkeypatch.setenv("DECKKIT_FONTS", os.pathsep.join(str(font_folder(s)) for s in PACKAGES))


def raced(monkeypatch, work):
    """What each thread gets from `work`, when none can make a Font until all are making one."""
    barrier, make = Barrier(THREADS, timeout=30), fonts.Font.__init__

    def make_together(*arguments):
        barrier.wait()
        make(*arguments)

    monkeypatch.setattr(fonts.Font, "__init__", make_together)
    with ThreadPoolExecutor(THREADS) as pool:
        return list(pool.map(lambda _: work(), range(THREADS)))


def test_racing_threads_get_one_instance_of_a_variable_font(monkeypatch):
    font = fonts.Font(Path(copy_font("he", "hebrew.ttf")))
    (instance,) = set(raced(monkeypatch, lambda: font.at_weight(700)))
    assert instance is not font


def test_racing_threads_get_the_same_system_font(monkeypatch, folder):
    copy_font("cjk", "chinese.otf")
    monkeypatch.setenv("DECKKIT_FONTS", str(folder))
    found = raced(monkeypatch, lambda: next(SystemFonts("zh").candidates("骨", "bold")))
    assert len(set(found)) == 1


def test_threads_that_print_at_once_write_the_same_bytes_as_one_alone(installed):
    deck([{"red": text} for text in ("Pizza 🍕", "שולחן", "مائدة", "रसोई", "厨房")])
    together = [f"thread{number}" for number in range(THREADS)]
    # A new process has opened no fonts yet, so its threads race for all of them.
    for names in (["alone"], together):
        subprocess.run([sys.executable, "-c", PRINT_AT_ONCE, *names], check=True)
    (alone,) = Path("alone").rglob("*.pdf")
    for name in together:
        assert Path(name, alone.relative_to("alone")).read_bytes() == alone.read_bytes()


def test_a_word_cannot_be_changed_and_is_known_by_identity():
    word, twin = (Typeface(fonts.chain("bold", {}), "en").word("Fig") for _ in range(2))
    with pytest.raises(AttributeError):
        word.width = 0
    assert len({word, twin}) == 2
    assert len({word.runs, twin.runs}) == 1


def test_a_later_stage_goes_on_from_earlier_choices_without_changing_them(installed):
    def font_of(text, system):
        return Typeface(fonts.chain("bold", {}), "en", system, "bold").word(text).runs[0].font

    first = SystemFonts("en")
    japanese = font_of("の", first)
    choices = first.choices()
    later = SystemFonts("en", choices)
    assert later.used == first.used == {japanese.family: japanese}
    assert font_of("骨", later) is japanese
    hebrew = font_of("ש", later)
    assert list(later.used.values()) == [japanese, hebrew]
    assert {first.choices()} == {choices} and list(first.used.values()) == [japanese]
