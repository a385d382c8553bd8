"""Checks that users need no compiler: each package that they would get has a wheel for them.

Run it with `make check-wheels`.
"""

import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[1]
PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
PLATFORMS = {
    "Linux x64": "x86_64-manylinux_2_28",
    "Windows x64": "x86_64-pc-windows-msvc",
    "macOS arm64": "aarch64-apple-darwin",
}
DEVELOPERS_EXTRAS = {"test", "bench", "lint", "uv"}


def users_requirements() -> str:
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"]
    requirements = list(project["dependencies"])
    for name, extra in project["optional-dependencies"].items():
        if name not in DEVELOPERS_EXTRAS:
            requirements += extra
    return "\n".join(requirements)


def resolve(requirements: str, *options: str) -> str:
    """The versions that uv chooses, one to a line."""
    command = [sys.executable, "-m", "uv", "pip", "compile", "-", "--quiet", *options]
    return subprocess.run(
        command, input=requirements, capture_output=True, text=True, check=True
    ).stdout


def fault(requirements: str, python: str, platform: str) -> str:
    """uv's account of what has no wheel, or nothing."""
    target = ("--python-version", python, "--python-platform", platform)
    try:
        # Asked only for wheels, uv would go back to an older version that has one. A user's
        # installer takes the newest and tries to compile it, so versions are first chosen that way.
        versions = resolve(requirements, *target)
        resolve(versions, *target, "--only-binary", ":all:", "--offline")
    except subprocess.CalledProcessError as error:
        return error.stderr.strip() or str(error)
    return ""


def main() -> int:
    requirements = users_requirements()
    # Most of the time goes in waiting for the package index.
    with ThreadPoolExecutor(len(PYTHONS)) as pool:
        faults = {
            f"Python {python} on {name}": pool.submit(fault, requirements, python, platform)
            for python, (name, platform) in product(PYTHONS, PLATFORMS.items())
        }
    for target, found in faults.items():
        print(f"{target}: {found.result() or 'wheels for everything'}")
    return int(any(found.result() for found in faults.values()))


if __name__ == "__main__":
    sys.exit(main())
