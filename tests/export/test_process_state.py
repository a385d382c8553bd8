"""Printing and exporting leave the process as they found it, and are safe beside other threads."""

import gc
import os
import subprocess
import sys

import pypdfium2
import pytest
from PIL import Image
from support.decks import traits, write

from deckkit.pdf import raster

EXPORT_AND_COMPARE = """
import logging, os, sys, warnings
from pathlib import Path

from PIL import Image, ImageFile
from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics

import deckkit
from deckkit.core.progress import quietly
from deckkit.export.artwork import ArtworkOptions, ArtworkRequest
from deckkit.export.images import export_images
from deckkit.export.press import export_press
from deckkit.layout.cards import card_part
from deckkit.layout.faces.card_text import CardText
from deckkit.layout.kit import KitContents, lay_out

def state():
    return {
        "filters": list(warnings.filters),
        "pillow": (Image.MAX_IMAGE_PIXELS, ImageFile.LOAD_TRUNCATED_IMAGES),
        "reportlab": {k: repr(v) for k, v in vars(rl_config).items() if not k.startswith("_")},
        "fonts": pdfmetrics.getRegisteredFontNames(),
        "logging": (logging.root.level, list(logging.root.handlers), logging.root.manager.disable),
        "environment": dict(os.environ),
        "path": list(sys.path),
    }

def draw(context, progress):
    values = {"trait": CardText("red")}
    cards = card_part(context, "trait-card", lambda card: 0, lambda card: values, [], progress)
    return KitContents((cards,))

hooks = []
sys.addaudithook(lambda event, _: event == "sys.addaudithook" and hooks.append(event))
before = state()
kit, _ = lay_out(deckkit.load("deck.yaml"), draw, None, quietly)
request = ArtworkRequest([kit], draw, ArtworkOptions(Path("out"), dpi=50), quietly, 1)
assert export_images(request).files and export_press(request).files
assert [key for key, value in state().items() if value != before[key]] == []
assert hooks == []
"""
THEME = """format: 1
images: {logo: logo.png}
faces:
  trait-card: {size: 63x88, boxes: [{inset: 9, text: "{trait}"}]}
"""


def test_an_export_changes_no_setting_of_the_process_and_adds_no_audit_hook():
    Image.new("RGB", (400, 400)).save("logo.png")
    write(THEME, "look.yaml")
    traits(1, "theme: look.yaml")
    command = [sys.executable, "-c", EXPORT_AND_COMPARE]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("target", ["--to png --dpi 50", "--to press", "--vendor mpc", "--to tts"])
def test_every_call_into_pdfium_is_made_under_its_lock(run, monkeypatch, target):
    calls = []

    def watched(name, function):
        def call(*arguments):
            calls.append((name, raster._PDFIUM._is_owned()))
            return function(*arguments)

        return call

    # Other tests read PDFs with PDFium too, and leave their documents to the collector.
    # Closing one can free another, which only the next pass finds.
    while gc.collect():
        pass
    for name, function in list(vars(pypdfium2.raw).items()):
        if name.startswith("FPDF") and hasattr(function, "argtypes"):
            monkeypatch.setattr(pypdfium2.raw, name, watched(name, function))
    # With one core, the pages are drawn in this process.
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0}, raising=False)
    assert run("export", traits(1), *target.split()).code == 0
    gc.collect()
    assert ("FPDF_CloseDocument", True) in calls
    assert {name for name, is_locked in calls if not is_locked} == set()
