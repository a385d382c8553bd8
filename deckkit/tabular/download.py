"""Fetching a file or a Google sheet from the web. Nothing else in deckkit uses the network."""

import re
import time
from http.client import HTTPException, HTTPResponse
from typing import Any, NoReturn
from urllib.error import HTTPError, URLError
from urllib.parse import parse_qsl, quote, urlencode, urlsplit
from urllib.request import HTTPRedirectHandler, ProxyHandler, Request, build_opener

from deckkit.core.limits import MOST_TYPED_BYTES
from deckkit.core.problems import DeckError, whole_file

SILENCE_SECONDS, ALL_SECONDS = 15, 50
_LOOPBACK = ("127.0.0.1", "::1", "localhost")
_SHEET = re.compile(
    r"(?:/a/[^/]+)?/spreadsheets(?:/u/\d+)?/d/(?P<published>e/)?(?P<id>[\w-]+)"
    r"(?:/(?:edit|view|preview|htmlview|copy|pubhtml)?)?"
)
_SHARE = "in Google Sheets, choose Share, and let anyone with the link view it"
_BY_HAND = "or download the file yourself, and import that"


def download(address: str, whole_workbook: bool) -> bytes:
    """The file at an address. Of a Google sheet's link: its tab as CSV, or else every tab."""
    try:
        url = export_address(address, whole_workbook)
        _check_address(address, url, may_be_local=True)
        is_local = urlsplit(url).hostname in _LOOPBACK
        handlers = [_CheckedRedirects(address, is_local), *([ProxyHandler({})] if is_local else [])]
        request = Request(
            quote(url, safe="%/:=&?~#+!$,;'@()*[]"), headers={"User-Agent": "deckkit"}
        )
        with build_opener(*handlers).open(request, timeout=SILENCE_SECONDS) as response:
            content = _content(address, response)
    except HTTPError as error:
        error.close()
        _refuse_status(address, url, error.code)
    except (OSError, HTTPException, ValueError) as error:
        cause = error.reason if isinstance(error, URLError) else error
        reason = getattr(cause, "strerror", None) or str(cause) or type(cause).__name__
        _refuse(address, reason.lower(), f"check the address and your connection; {_BY_HAND}")
    if re.match(rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html|head|meta)", content):
        hint = "it may want you to sign in; give the address that downloads the file itself"
        reason = "the answer is a web page, such as a sign-in page, and not a file of cards"
        _refuse(address, reason, f"{_SHARE if '/spreadsheets/' in url else hint}; {_BY_HAND}")
    return content


def export_address(address: str, whole_workbook: bool) -> str:
    """Where the file behind a link is. A link to a Google sheet leads to its editor, not to it."""
    link = urlsplit(address)
    if not (sheet := _SHEET.fullmatch(link.path)):
        return address
    given = dict(parse_qsl(f"{link.query}&{link.fragment}"))
    query: dict[str, str] = {key: given[key] for key in ("gid", "resourcekey") if key in given}
    if whole_workbook:
        query.pop("gid", None)
    # CSV holds one tab, with each cell as it is shown. Only a workbook has the tabs' names.
    kind = "csv" if "gid" in query else "xlsx"
    if sheet["published"]:
        path, query = f"/spreadsheets/d/e/{sheet['id']}/pub", {"output": kind} | query
    else:
        path, query = f"/spreadsheets/d/{sheet['id']}/export", {"format": kind} | query
    return link._replace(path=path, query=urlencode(query), fragment="").geturl()


class _CheckedRedirects(HTTPRedirectHandler):
    def __init__(self, address: str, is_local: bool) -> None:
        self.address, self.is_local = address, is_local

    def redirect_request(
        self, request: Request, file: Any, code: int, message: str, headers: Any, url: str
    ) -> Request | None:
        # Closed unread, since a redirect's own body is under no limit.
        file.close()
        if urlsplit(url).hostname == "accounts.google.com":
            _refuse(self.address, "the sheet is private, and asks for a sign-in", _SHARE)
        _check_address(self.address, url, self.is_local)
        return super().redirect_request(request, file, code, message, headers, url)


def _check_address(address: str, url: str, may_be_local: bool) -> None:
    link = urlsplit(url)
    is_local = link.hostname in _LOOPBACK
    if link.scheme not in (("https", "http") if is_local else ("https",)):
        _refuse(
            address, f"{link.scheme} is not safe from changes on the way", f"use https; {_BY_HAND}"
        )
    if is_local and not may_be_local:
        _refuse(address, "it redirects to this computer", f"check the address; {_BY_HAND}")
    if link.username:
        _refuse(
            address, "a password in an address would be saved in the deck", f"remove it; {_BY_HAND}"
        )


def _content(address: str, response: HTTPResponse) -> bytes:
    content, deadline = bytearray(), time.monotonic() + ALL_SECONDS
    while len(content) + (response.length or 0) <= MOST_TYPED_BYTES:
        if time.monotonic() > deadline:
            raise TimeoutError(f"it timed out after {ALL_SECONDS} seconds")
        if not (chunk := response.read1(1 << 16)):
            if response.length:
                raise ConnectionError("the connection was lost part of the way through")
            return bytes(content)
        content += chunk
    reason = f"it is over the limit of {MOST_TYPED_BYTES >> 20} MB"
    _refuse(address, reason, "use a smaller file", "over-limit")


def _refuse_status(address: str, url: str, status: int) -> NoReturn:
    if status in (401, 403):
        hint = _SHARE if "/spreadsheets/" in url else "share it with anyone who has the link"
        _refuse(
            address, f"it is private, and asks for a sign-in (HTTP {status})", f"{hint}; {_BY_HAND}"
        )
    if status in (400, 404) and (tab := re.search(r"gid=(\w+)", url)):
        reason = f"there is no such sheet, or it has no tab with gid={tab[1]} (HTTP {status})"
        _refuse(address, reason, "open the tab that you want, and copy the address again")
    _refuse(address, f"the server answered HTTP {status}", f"check the address; {_BY_HAND}")


def _refuse(address: str, reason: str, hint: str, code: str = "download-failed") -> NoReturn:
    raise DeckError(
        [whole_file(address).error(code, f"cannot fetch this: {reason}", hint)]
    ) from None
