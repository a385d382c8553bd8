"""The web server, and what all our sites need of it."""

import asyncio
import json
import secrets
import socket
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress

import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from deckkit.core import bundled
from deckkit.web.guards import Guarded
from deckkit.web.picture_cache import WIDEST, PictureCache

_KINDS = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_LONGEST_WAIT = 25


class Site:
    """A page with its files, its pictures of frames, and a way to wait for news."""

    secret: str | None = None
    """What a request under /api/ must bring, if the site has such requests."""
    guest_path = ""
    """Where the routes for other people's devices are, if it has any."""
    most_connections: int | None = None

    def __init__(self, name: str) -> None:
        self.pictures = PictureCache()
        # In pictures' addresses, so that a browser never shows what another deckkit drew.
        self.run = secrets.token_hex(12)
        self.closing = False
        self._news = asyncio.Event()
        self._loop: asyncio.AbstractEventLoop | None = None
        # They are all read now, so that no part of a request ever names a file.
        self.files = {
            path.relative_to(folder).as_posix(): (path.read_bytes(), _KINDS[path.suffix])
            for folder in (bundled.TEMPLATES / "common", bundled.TEMPLATES / name)
            for path in folder.rglob("*")
            if path.suffix in _KINDS
        }
        self.files[""] = self.files["index.html"]

    def offer_fonts(self, *others: str) -> None:
        for name in ("Inter-Regular", "Inter-Bold", "Inter-ExtraBold", *others):
            font = bundled.TEMPLATES / "fonts" / f"{name}.ttf"
            self.files[font.name] = (font.read_bytes(), "font/ttf")

    def routes(self) -> Sequence[BaseRoute]:
        """The site's own routes."""
        return []

    def opened(self) -> None:
        self._loop = asyncio.get_running_loop()

    def close(self) -> None:
        """Stop whatever the site has started."""

    def app(self) -> Guarded:
        pictures = Route(f"/pictures/{self.run}/{{name}}.png", self._picture)
        app = Starlette(routes=[*self.routes(), pictures, Route("/{name:path}", self._file)])
        app.router.redirect_slashes = False
        return Guarded(app, self.secret, self.guest_path)

    def announce(self) -> None:
        """Wake those who wait for news. Any thread may call this."""
        with suppress(RuntimeError):  # The server has closed.
            if self._loop:
                self._loop.call_soon_threadsafe(self._wake)

    async def wait_while(self, is_unchanged: Callable[[], bool]) -> None:
        """Return when there is news, or before a browser would give up."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_LONGEST_WAIT):
                while is_unchanged() and not self.closing:
                    await self._news.wait()

    def _wake(self) -> None:
        self._news.set()
        self._news = asyncio.Event()

    async def _file(self, request: Request) -> Response:
        if not (found := self.files.get(request.path_params["name"])):
            raise HTTPException(404)
        return Response(found[0], media_type=found[1])

    def _picture(self, request: Request) -> Response:
        width = query_number(request, "width", range(1, WIDEST + 1))
        if not (content := self.pictures.png(request.path_params["name"], width)):
            raise HTTPException(404)
        keep = {"Cache-Control": "private, max-age=86400, immutable"}
        return Response(content, media_type="image/png", headers=keep)


class _Server(uvicorn.Server):
    def __init__(self, site: Site) -> None:
        options = uvicorn.Config(
            site.app(),
            log_config=None,
            log_level="error",
            access_log=False,
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            limit_concurrency=site.most_connections,
            timeout_graceful_shutdown=5,
        )
        super().__init__(options)
        self.site = site

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        self.site.opened()
        await super().startup(sockets)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Open pages are waiting for news, and the server would wait for them.
        self.site.closing = True
        self.site.announce()
        await super().shutdown(sockets)


def serve(listener: socket.socket, site: Site) -> None:
    """Serve until Ctrl-C, which is raised as usual once all is closed."""
    try:
        _Server(site).run([listener])
    finally:
        site.close()


def serve_beside(listener: socket.socket, site: Site) -> Callable[[], None]:
    """Serve in a thread of its own. Gives the function that stops it."""
    server = _Server(site)
    thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
    thread.start()

    def stop() -> None:
        server.should_exit = True
        thread.join()
        listener.close()

    return stop


def query_number(request: Request, name: str, allowed: range) -> int:
    text = request.query_params.get(name, "0")
    if not (text.isdecimal() and len(text) < 10 and int(text) in allowed):
        raise HTTPException(404)
    return int(text)


def json_response(value: object, status: int = 200) -> Response:
    # In ASCII, for a deck with errors may hold half a character.
    content = json.dumps(value, separators=(",", ":"))
    return Response(content, status, media_type="application/json")
