"""The preview's routes. No part of a request ever names a file."""

import os
from collections.abc import Sequence
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from deckkit.api.print_options import PrintOptions
from deckkit.web.live import LiveDeck
from deckkit.web.picture_cache import WIDEST
from deckkit.web.preview.listing import Search, listing
from deckkit.web.server import Site, json_response, query_number


class Preview(Site):
    def __init__(self, paths: Sequence[Path], options: PrintOptions) -> None:
        super().__init__("preview")
        paths = list({os.path.realpath(path): path for path in paths}.values())
        self.decks = [LiveDeck(path, options, paths[:at]) for at, path in enumerate(paths)]

    def routes(self) -> list[Route]:
        return [
            Route("/about", self.about),
            Route("/sights", self.sights),
            Route("/news", self.news),
            Route("/listing", self.listing),
        ]

    def opened(self) -> None:
        super().opened()
        # The others are left until they are first looked at.
        self.decks[0].start(self.announce)

    def close(self) -> None:
        for deck in self.decks:
            deck.stop()

    async def about(self, request: Request) -> Response:
        names = [deck.path.name for deck in self.decks]
        if len(set(names)) < len(names):
            names = [str(deck.path) for deck in self.decks]
        return json_response({"run": self.run, "decks": names, "widest": WIDEST})

    def sights(self, request: Request) -> Response:
        from deckkit.api.colour_vision import colour_matrices

        return json_response(colour_matrices())

    async def news(self, request: Request) -> Response:
        """Answers as soon as the deck's state is not the one that the page has `seen`."""
        deck = self._deck(request)
        deck.start(self.announce)

        def state() -> str:
            return f"{self.run}-{deck.revision.number}-{deck.busy}"

        await self.wait_while(lambda: state() == request.query_params.get("seen"))
        revision = deck.revision.number
        return json_response(
            {"state": state(), "run": self.run, "edition": revision, "busy": deck.busy}
        )

    def listing(self, request: Request) -> Response:
        asked = request.query_params
        search = Search(
            sheets=asked.get("view") == "sheets",
            words=asked.get("search", "")[:200],
            colour=asked.get("colour", ""),
            problems=bool(asked.get("problems")),
            page=query_number(request, "page", range(10**6)),
            showing=asked.get("showing", "")[:200],
        )
        return json_response(listing(self._deck(request).revision, search, self.pictures))

    def _deck(self, request: Request) -> LiveDeck:
        return self.decks[query_number(request, "deck", range(len(self.decks)))]
