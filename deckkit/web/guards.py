"""Keeping other web sites out of the preview, and the preview off the network."""

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

# A site can point its own name at this computer, but then that name is in the Host header.
_OUR_HOSTS = re.compile(r"(127\.0\.0\.1|localhost)(:\d{1,5})?", re.IGNORECASE)
_POLICY = (
    "default-src 'none'",
    *(f"{kind}-src 'self'" for kind in ("script", "style", "img", "connect")),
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
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        asked = Headers(scope=scope)
        # A link from elsewhere may open the page, and no more.
        foreign = asked.get("sec-fetch-site") in ("cross-site", "same-site")
        app = self.app
        if not _OUR_HOSTS.fullmatch(asked.get("host", "")) or (foreign and scope["path"] != "/"):
            app = PlainTextResponse("Open the address that deckkit preview printed.", 403)
        await app(scope, receive, send_guarded)
