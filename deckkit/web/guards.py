"""Keeping other web sites out of our pages, and our pages off the network."""

import re
import secrets

from starlette.datastructures import Headers, MutableHeaders, QueryParams
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

# A site can point its own name at this computer, but then that name is in the Host header.
_OUR_HOSTS = re.compile(r"(127\.0\.0\.1|localhost)(:\d{1,5})?", re.IGNORECASE)
_ANY_ADDRESS = re.compile(r"(\d{1,3}(\.\d{1,3}){3}|localhost)(:\d{1,5})?", re.IGNORECASE)
_PAGES = ("/", "/table.html")
_POLICY = (
    "default-src 'none'",
    *(f"{kind}-src 'self'" for kind in ("script", "style", "img", "font", "connect")),
    *(f"{way} 'none'" for way in ("base-uri", "form-action", "frame-ancestors", "trusted-types")),
    # The browser then refuses to read any string as HTML, so card text can only be text.
    "require-trusted-types-for 'script'",
)
_HEADERS = {
    "Content-Security-Policy": "; ".join(_POLICY),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Guarded:
    """With a `secret`, a request under /api/ must bring it, and come from our own page.

    With a `guest_path`, the site may be reached at any address, though never by a name. Requests
    under that path need no secret, since its routes check for themselves who is asking.
    """

    def __init__(self, app: ASGIApp, secret: str | None = None, guest_path: str = "") -> None:
        self.app, self.secret, self.guest_path = app, secret, guest_path

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        refusal = PlainTextResponse("Open the address that deckkit printed.", 403)
        await (self.app if self._allows(scope) else refusal)(scope, receive, send_guarded)

    def _allows(self, scope: Scope) -> bool:
        asked = Headers(scope=scope)
        host = asked.get("host", "")
        allowed_hosts = _ANY_ADDRESS if self.guest_path else _OUR_HOSTS
        if not allowed_hosts.fullmatch(host):
            return False
        only_reads = scope["method"] in ("GET", "HEAD")
        # A link from elsewhere may open the page, and no more.
        is_from_elsewhere = asked.get("sec-fetch-site") in ("cross-site", "same-site")
        if is_from_elsewhere and scope["path"] not in _PAGES:
            return False
        if self.secret is None or (only_reads and not scope["path"].startswith("/api/")):
            return True
        if asked.get("origin", f"http://{host}") != f"http://{host}":
            return False
        if self.guest_path and scope["path"].startswith(self.guest_path):
            return True
        # A link to a download cannot carry a header.
        in_address = QueryParams(scope["query_string"]).get("key", "") if only_reads else ""
        given = asked.get("x-deckkit-key", in_address)
        return secrets.compare_digest(given.encode(errors="replace"), self.secret.encode())
