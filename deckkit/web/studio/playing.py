"""Routes for the Play view. A game's site is apart from the studio's, on a port of its own."""

import secrets
import threading
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from starlette.routing import Route

from deckkit.api import phones
from deckkit.api.playing import PlayOptions
from deckkit.api.workspace.build_folder import build_path, require_safe_output
from deckkit.api.workspace.card_advice import card_advice
from deckkit.web import address
from deckkit.web.asked import Asked
from deckkit.web.server import serve_beside
from deckkit.web.studio.studio import Studio
from deckkit.web.table.site import TableSite

_USUAL_PORT = address.USUAL_PORT + 1


class _OneGame:
    def __init__(self, studio: Studio) -> None:
        self.studio = studio
        self._lock = threading.Lock()
        self._running: tuple[dict[str, Any], Callable[[], None]] | None = None

    def state(self, asked: Asked) -> dict[str, Any]:
        deck = self.studio.deck(asked).empty_deck()
        unfinished = phones.unfinished_game(build_path(self.studio.folder), deck.id)
        running = self._running and self._running[0]
        return {
            "hasReferee": phones.can_play(deck.game),
            "canResume": bool(unfinished),
            "running": running,
        }

    def start(self, asked: Asked) -> dict[str, Any]:
        opened, folder = self.studio.deck(asked), self.studio.folder
        host = address.LOOPBACK if asked.get("isLocal", bool) else address.EVERY_ADDRESS
        addresses, deck_id = address.for_phones(host), opened.empty_deck().id
        require_safe_output(folder, deck_id)
        with self._lock:
            self._stop()
            options, port = PlayOptions(out=build_path(folder)), None
            if asked.get("resume", bool) and (log := phones.unfinished_game(options.out, deck_id)):
                room, port = phones.reopen_room(log, options)
            else:
                focus = asked.get("focus", bool, False)
                room = phones.open_room(replace(options, game=str(opened.path), focus=focus))
            listener = address.listen(None, host, port or _USUAL_PORT)
            secret = secrets.token_urlsafe(18)
            site = TableSite(room, secret, addresses, listener.getsockname()[1])
            stop = serve_beside(listener, site)
            about = {"title": room.game.title, "screen": address.host_screen(listener, secret)}
            self._running = (about | {"addresses": addresses}, stop)
        return self.state(asked)

    def advice(self, asked: Asked) -> dict[str, Any]:
        return {"advice": card_advice(self.studio.folder, self.studio.deck(asked).path)}

    def stop(self, asked: Asked) -> dict[str, Any]:
        self.close()
        return self.state(asked)

    def close(self) -> None:
        with self._lock:
            self._stop()

    def _stop(self) -> None:
        if self._running:
            self._running[1]()
        self._running = None


def routes(studio: Studio) -> list[Route]:
    game = _OneGame(studio)
    studio.on_close.append(game.close)
    return [
        studio.api.get("play", game.state),
        studio.api.get("play/advice", game.advice),
        studio.api.post("play/start", game.start),
        studio.api.post("play/stop", game.stop),
    ]
