"""Redraws the pictures in the docs from real output. Run it with `make pictures`.

To redraw only some, name their functions: python docs/make_pictures.py own_game gallery
It needs the test extra, and Chromium on PATH.
"""

import contextlib
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from drawing import reference, screens, walkthroughs

JOBS = {job.__name__: job for job in (*walkthroughs.JOBS, *reference.JOBS, *screens.JOBS)}

if __name__ == "__main__":
    names = sys.argv[1:] or JOBS
    if unknown := [name for name in names if name not in JOBS]:
        sys.exit(f"There is no {unknown[0]}. Choose from {', '.join(JOBS)}.")
    for name in names:
        print(name, flush=True)
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            JOBS[name]()
