"""Fuzz one reader with atheris, which `pip install atheris` brings on Linux. It is not run in CI.

    python tests/fuzz.py deck -max_total_time=300

Each different crash is shown once, and its input is kept in build/fuzz/.
"""

import importlib
import os
import pkgutil
import re
import sys
import tempfile
import traceback
from pathlib import Path
from random import Random

import atheris

with atheris.instrument_imports(include=["deckkit"]):
    import deckkit

    for module in pkgutil.walk_packages(deckkit.__path__, "deckkit."):
        importlib.import_module(module.name)

from support.readers import READERS, copy_stored

KEPT = Path(__file__).resolve().parents[1] / "build" / "fuzz"
AWKWARD = [
    "0",
    "-1",
    "1e999",
    "0.0001",
    "999",
    "null",
    '""',
    "[]",
    "{}",
    "[[a]]",
    "{a: b}",
    "\\ud800",
]
AWKWARD += ["%", "{id}", "\u202e", "\u00ad", "\u0301", "\u200d", "²", "😀", "א", "\n", "\t", "../"]
TOKEN = re.compile(rb"[\w.#%-]+|.", re.DOTALL)


def mutate(content, most, seed):
    """Random bytes seldom get past the parser, so most changes are to a whole word or line."""
    random = Random(seed)
    if not content or random.random() < 0.25:
        return atheris.Mutate(content, most)
    by_line = random.random() < 0.25
    parts = content.splitlines(keepends=True) if by_line else TOKEN.findall(content)
    words = [at for at, part in enumerate(parts) if part[:1].isalnum() or by_line] or [0]
    other = (
        random.choice(AWKWARD).encode() if random.random() < 0.5 else parts[random.choice(words)]
    )
    at = random.choice(words)
    parts[at] = random.choice([other, other, parts[at] + other, b"", parts[at] * 2])
    return b"".join(parts)[:most]


def main(name, *options):
    reader, seen = READERS[name], set()

    def feed(content):
        try:
            reader.feed(content)
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            ours = [frame for frame in frames if "site-packages" not in frame.filename][-1]
            if (
                kind := f"{type(error).__name__}-{Path(ours.filename).stem}-{ours.lineno}"
            ) not in seen:
                seen.add(kind)
                (KEPT / f"{name}-{kind}").write_bytes(content)
                print(f"CRASH {name}-{kind}: {str(error)[:200]!r}", flush=True)

    os.chdir(tempfile.mkdtemp())
    copy_stored()
    (corpus := KEPT / f"{name}.corpus").mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(reader.seeds):
        (corpus / str(number)).write_bytes(seed)
    flags = [f"-artifact_prefix={KEPT}/{name}-", "-timeout=20", "-len_control=0", *options]
    atheris.Setup([sys.argv[0], str(corpus), *flags], feed, custom_mutator=mutate)
    atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
