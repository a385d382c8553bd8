"""Feed spoilt inputs to the readers in support/readers.py. It needs Linux or macOS.

    python tests/fuzz.py                          every reader, one at a time
    python tests/fuzz.py csv ods --inputs 50000
    python tests/fuzz.py editor --guided          by coverage, after `pip install atheris`

Each different crash or hang is shown once, and its input is kept in build/fuzz/.
"""

import argparse
import importlib
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import traceback
from contextlib import suppress
from pathlib import Path
from random import Random

from support.spoiling import spoilt

ROOT = Path(__file__).resolve().parents[1]
KEPT = ROOT / "build" / "fuzz"
FOUND_CRASHES = 3
LONGEST_INPUT = 12_000
LONGEST_SECONDS = 5
"""Of processor time, for one input."""


class Hang(BaseException):
    """No `except Exception` may take this for a damaged file."""


def raise_hang(*_):
    raise Hang


class Run:
    """The fuzzing of one reader. It ends the process, since atheris never returns."""

    def __init__(self, name, reader, wanted):
        self.name, self.reader, self.wanted = name, reader, wanted
        self.inputs, self.accepted, self.crashes = set(), [], set()
        self.used = self.seconds_using = self.using_since = 0

    def next_input(self, random):
        """Changes to what was accepted build up, and so get further than those to a seed."""
        content = random.choice(random.choice([self.reader.seeds, self.accepted or [b""]]))
        for _ in range(random.choice([1, 1, 1, 2, 3])):
            content = spoilt(content, random)
        return content[:LONGEST_INPUT]

    def may_go_on(self):
        """Whether to draw, play or export what was read. That is given a quarter of the time."""
        if 4 * self.seconds_using > time.process_time():
            return False
        self.used, self.using_since = self.used + 1, time.process_time()
        return True

    def feed(self, content):
        if hash(content) in self.inputs:
            return
        self.inputs.add(hash(content))
        signal.setitimer(signal.ITIMER_PROF, LONGEST_SECONDS)
        try:
            if self.reader.feed(content, self.may_go_on):
                self.accepted.append(content)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            self.keep(content, error)
        signal.setitimer(signal.ITIMER_PROF, 0)
        if self.using_since:
            self.seconds_using += time.process_time() - self.using_since
            self.using_since = 0
        if len(self.inputs) == self.wanted:
            counts = f"{self.wanted:7,} inputs {len(self.accepted):7,} accepted"
            counts += f" {self.used:6,} put to use"
            seconds = f"{time.process_time():4.0f} s"
            print(f"{self.name:12} {counts} {len(self.crashes):3} crashes {seconds}", flush=True)
            os._exit(FOUND_CRASHES if self.crashes else 0)

    def keep(self, content, error):
        frames = traceback.extract_tb(error.__traceback__)
        ours = [f for f in frames if Path(f.filename).is_relative_to(ROOT)]
        last = [frame for frame in ours if frame.filename != __file__][-1]
        kind = f"{self.name}-{type(error).__name__}-{Path(last.filename).stem}-{last.lineno}"
        if kind not in self.crashes:
            self.crashes.add(kind)
            (KEPT / kind).write_bytes(content)
            print(f"  {kind}: {str(error)[:200]!r}", flush=True)


def import_instrumented(packages):
    """Instrumented code is several times slower, so only the reader's own is."""
    import atheris

    paths = (path.relative_to(ROOT).with_suffix("") for path in ROOT.glob("deckkit/**/*.py"))
    names = {".".join(path.parts).removesuffix(".__init__") for path in paths}
    own = {name for name in names if any(f"{name}.".startswith(f"{each}.") for each in packages)}
    with atheris.instrument_imports(include=["deckkit"], exclude=[*names - own]):
        for name in sorted(own):
            importlib.import_module(name)


def fuzz_by_coverage(run):
    import atheris

    def mutate(content, most, seed):
        random = Random(seed)
        return (spoilt(content, random) if seed % 2 else run.next_input(random))[:most]

    flags = ["-timeout=120", "-len_control=0", f"-max_len={LONGEST_INPUT}", "-verbosity=0"]
    atheris.Setup([run.name, *flags], run.feed, custom_mutator=mutate)
    atheris.Fuzz()


def fuzz(name, wanted, guiding_modules):
    if guiding_modules:
        import_instrumented(guiding_modules)
    from support.readers import READERS, copy_stored

    copy_stored()
    signal.signal(signal.SIGPROF, raise_hang)
    run, random = Run(name, READERS[name], wanted), Random()
    if guiding_modules:
        fuzz_by_coverage(run)
    while True:
        run.feed(run.next_input(random))


def fuzz_in_a_process(name, reader, wanted, is_guided):
    """Whether all went well. A library that is not written in Python may end its process."""
    modules = [f"deckkit.{module}" for module in reader.modules.split()] if is_guided else []
    command = [sys.executable, __file__, name, f"--inputs={wanted}", "--in-process", *modules]
    with tempfile.TemporaryDirectory() as folder, (KEPT / f"{name}.log").open("w") as log:
        code = subprocess.run(command, cwd=folder, stderr=log).returncode
        if code not in (0, FOUND_CRASHES):
            with suppress(OSError):
                shutil.copy(Path(folder, reader.file), KEPT / f"{name}-exit")
            print(f"  {name}-exit: its process ended with code {code}; see {log.name}", flush=True)
    return not code


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("readers", nargs="*")
    parser.add_argument("--inputs", type=int, default=20_000, help="different ones, for each")
    parser.add_argument("--guided", action="store_true", help="several times slower")
    parser.add_argument("--in-process", nargs="*", help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.in_process is not None:
        fuzz(*given.readers, given.inputs, given.in_process)
    from support.readers import READERS

    KEPT.mkdir(parents=True, exist_ok=True)
    names = given.readers or READERS
    results = [fuzz_in_a_process(name, READERS[name], given.inputs, given.guided) for name in names]
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
