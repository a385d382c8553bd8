"""Finding the pictures that would fail preflight, before any file is drawn."""

import math
from collections.abc import Iterable, Iterator

from deckkit.core.problems import Diagnostic
from deckkit.core.units import INCH
from deckkit.export.preflight import is_sharp
from deckkit.frames import Frame, Picture, PictureFile, Placed


def soft_pictures(frames: Iterable[tuple[str, Frame]], least_dpi: int) -> Iterator[Diagnostic]:
    """An error for each picture under `least_dpi`, naming the frame where it is softest."""
    softest: dict[PictureFile, tuple[float, str]] = {}
    seen = set[tuple[Frame, float]]()

    def look(name: str, frame: Frame, scale: float) -> None:
        if (frame, scale) in seen:
            return
        seen.add((frame, scale))
        for item in frame.items:
            if isinstance(item, Placed):
                look(name, item.frame, scale * item.scale)
            elif isinstance(item, Picture) and not item.file.is_vector and item.box.width:
                dpi = item.file.size[0] * INCH / (item.box.width * scale)
                if item.file not in softest or dpi < softest[item.file][0]:
                    softest[item.file] = (dpi, name)

    for name, frame in frames:
        look(name, frame, 1)
    for file, (dpi, name) in softest.items():
        if not is_sharp(dpi, least_dpi):
            message = (
                f"{file.path.name} would be printed at {dpi:.0f} dpi on {name},"
                f" and the press needs {least_dpi}"
            )
            pixels = " × ".join(str(math.ceil(side * least_dpi / dpi)) for side in file.size)
            yield file.place.error("low-resolution", message, f"use one of {pixels} pixels or more")
