"""What all the studio's routes share."""

from collections.abc import Callable
from typing import Any

from deckkit.api.workspace.folder import Folder
from deckkit.core.units import MM
from deckkit.frames import Frame
from deckkit.frames.digests import FrameDigests
from deckkit.web.asked import Asked
from deckkit.web.server import Site
from deckkit.web.studio.open_decks import OpenDeck, OpenDecks
from deckkit.web.studio.requests import Routes


class Studio(Site):
    def __init__(self, folder: Folder, secret: str) -> None:
        super().__init__("studio")
        self.offer_fonts("TwemojiMozilla")
        self.folder, self.secret = folder, secret
        self.api = Routes(folder.path)
        self.decks = OpenDecks(folder, self.announce)
        self.on_close: list[Callable[[], object]] = [self.decks.close]

    def deck(self, asked: Asked) -> OpenDeck:
        """The deck that a request names."""
        return self.decks.open(asked.get("deck", str))

    def picture(
        self, frame: Frame, shape: str = "page", digests: FrameDigests | None = None
    ) -> dict[str, Any]:
        """What a page needs to show a frame: its address, its size in mm, and how it is cut."""
        name = self.pictures.offer(frame, digests or FrameDigests())
        size = [side / MM for side in frame.size]
        return {"address": f"/pictures/{self.run}/{name}.png", "size": size, "shape": shape}

    def close(self) -> None:
        for close in self.on_close:
            close()
