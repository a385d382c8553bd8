"""Installs deckkit as users do, far from the checkout, and runs `print`, the studio and the phones.

A wheel of the working tree is installed by pip, and the last commit's git address by uv. Run it
with `make check-install`. Given the path of an installed `deckkit` program, it checks only that.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from urllib.parse import urljoin, urlsplit

PROJECT = Path(__file__).resolve().parents[1]
MOST_MEGABYTES = 280
PATIENCE = 120
"""Seconds to wait for a server."""
SCRIPTS = "Scripts" if os.name == "nt" else "bin"
UV = (sys.executable, "-m", "uv", "--quiet")
PNG = b"\x89PNG"
# What a page, a module or a style sheet loads.
LINKS = re.compile(
    rb'(?:src=|href=|\bfrom |^import |url\()"?([\w./-]+\.(?:css|js|svg|ttf))\b', re.M
)


def require(condition: object, fault: str) -> None:
    if not condition:
        sys.exit(f"Failed: {fault}")


def run(*command: object, folder: Path) -> None:
    words = [str(word) for word in command]
    done = subprocess.run(words, cwd=folder, capture_output=True, text=True)
    require(done.returncode == 0, f"{' '.join(words)}\n{done.stdout}{done.stderr}")


def install_wheel(scratch: Path) -> Path:
    """The new environment."""
    environment = scratch / "from-wheel"
    run(*UV, "build", "--wheel", "--out-dir", scratch, PROJECT, folder=scratch)
    run(sys.executable, "-m", "venv", environment, folder=scratch)
    (wheel,) = scratch.glob("*.whl")
    run(environment / SCRIPTS / "pip", "install", wheel, folder=scratch)
    return environment


def install_from_git(scratch: Path) -> Path:
    """The new environment."""
    environment = scratch / "from-git"
    run(*UV, "venv", "--python", sys.executable, environment, folder=scratch)
    commit = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=PROJECT, text=True).strip()
    address = f"git+{PROJECT.as_uri()}@{commit}"
    run(*UV, "pip", "install", "--python", environment, address, folder=scratch)
    return environment


def check_size(environment: Path) -> None:
    megabytes = int(subprocess.check_output(["du", "-sm", environment]).split()[0])
    require(megabytes <= MOST_MEGABYTES, f"{megabytes} MB is over the limit of {MOST_MEGABYTES}")
    print(f"The environment is {megabytes} MB, as pip leaves it.")


class Server(NamedTuple):
    port: int
    key: str

    def fetch(self, path: str, values: object = None, token: str = "") -> bytes:
        """The answer to a GET, or to a POST of `values`. `token` is a phone's."""
        headers = {"X-Deckkit-Token": token} if token else {"X-Deckkit-Key": self.key}
        body = None if values is None else json.dumps(values)
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)) as connection:
            connection.request("POST" if body else "GET", "/" + path.lstrip("/"), body, headers)
            response = connection.getresponse()
            content = response.read()
        require(response.status == 200 and content, f"{path} gave {response.status}: {content!r}")
        return content

    def ask(self, path: str, values: object = None, token: str = "") -> Any:
        return json.loads(self.fetch(path, values, token))

    def load_page(self, path: str) -> None:
        """Fetch a page, its files, and those that they import in turn."""
        waiting, seen = [path], {path}
        while waiting:
            name = waiting.pop()
            content = self.fetch(name)
            found = {urljoin(name, link.decode()) for link in LINKS.findall(content)} - seen
            seen |= found
            waiting += found
        for ending in (".css", ".js"):
            require(any(name.endswith(ending) for name in seen), f"{path} has no {ending} file")


@contextmanager
def serving(*command: object, folder: Path) -> Iterator[Server]:
    words = [*map(str, command), "--no-open", "--port", "0"]
    with subprocess.Popen(words, cwd=folder, stdout=subprocess.PIPE, text=True) as process:
        # Without this, one that never gives its address would be waited for without end.
        timer = threading.Timer(PATIENCE, process.kill)
        timer.start()
        try:
            found = re.search(r":(\d+)/\S*\?key=([\w-]+)", process.stdout.readline())
            timer.cancel()
            require(found, f"{' '.join(words)} gave no address")
            yield Server(int(found[1]), found[2])
        finally:
            timer.cancel()
            process.terminate()


def check_printing(deckkit: Path, folder: Path) -> None:
    run(deckkit, "validate", "--strict", folder=folder)
    run(deckkit, "print", "--sheet", "a4", folder=folder)
    for name in ("kitchen-table", "who-fits"):
        pdf = folder / "build" / name / f"{name}-a4.pdf"
        require(pdf.read_bytes().startswith(b"%PDF-"), f"{pdf.name} is not a PDF")
        if shutil.which("qpdf"):
            run("qpdf", "--check", pdf, folder=folder)
    # This needs the bundled print shops and colour profile.
    run(deckkit, "export", "on-holiday", "--vendor", "drivethrucards", folder=folder)


def check_studio(deckkit: Path, folder: Path) -> None:
    with serving(deckkit, "studio", "my-games", folder=folder) as studio:
        studio.load_page("/")
        card = studio.ask("/api/starters")["starters"][0]["cards"][0]
        picture = studio.fetch(card["front"]["address"] + "?width=200")
        require(picture.startswith(PNG), "the studio drew no card")


def check_phones(deckkit: Path, folder: Path) -> None:
    command = (deckkit, "play", "kitchen-table", "--phones", "--host", "127.0.0.1")
    with serving(*command, folder=folder) as table:
        table.load_page("/table.html")
        table.load_page("/")
        (invitation,) = table.ask("/api/invitation")
        code = urlsplit(invitation["link"]).fragment
        token = table.ask("/seat/join", {"code": code, "name": "Ada"})["token"]
        require(b"Ada" in table.fetch("/seat/state", token=token), "the phone has no seat")


def check(deckkit: Path, called: str) -> None:
    with TemporaryDirectory() as name:
        folder = Path(name)
        os.environ["DECKKIT_CONFIG"] = str(folder / "config")
        check_printing(deckkit, folder)
        check_studio(deckkit, folder)
        check_phones(deckkit, folder)
    print(f"{called} runs print, the studio and the phones.", flush=True)


def main() -> None:
    # With this set, an installed deckkit could be running the checkout's code.
    os.environ.pop("PYTHONPATH", None)
    if len(sys.argv) > 1:
        check(Path(sys.argv[1]).absolute(), sys.argv[1])
        return
    with TemporaryDirectory() as scratch:
        environment = install_wheel(Path(scratch))
        if sys.platform == "linux":
            check_size(environment)
        check(environment / SCRIPTS / "deckkit", "The wheel")
        check(install_from_git(Path(scratch)) / SCRIPTS / "deckkit", "The git address")


if __name__ == "__main__":
    main()
