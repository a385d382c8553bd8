"""Running `deckkit play --phones` on loopback, and the browsers of those who play."""

import json
import re
from contextlib import contextmanager

from playwright.sync_api import expect

from support.servers import send, started

PHONE = {"viewport": {"width": 390, "height": 760}, "has_touch": True, "is_mobile": True}


class TableServer:
    def __init__(self, process):
        self.process = process
        self.address, self.link = (process.stdout.readline().strip() for _ in range(2))
        found = re.fullmatch(r"http://127.0.0.1:(\d+)/table.html\?key=([\w-]+)", self.address)
        assert found, process.stderr.read()
        self.port, self.key, self.code = int(found[1]), found[2], self.link.partition("#")[2]

    def request(self, path, values=None, **headers):
        body = values if isinstance(values, bytes | None) else json.dumps(values)
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        response = send(self.port, "GET" if body is None else "POST", path, body, headers)
        content = response.content
        return response.status, json.loads(content) if content[:1] in (b"{", b"[") else content

    def join(self, name):
        return self.request("/seat/join", {"code": self.code, "name": name})[1]["token"]

    def as_phone(self, token, command="state", values=None):
        return self.request(f"/seat/{command}", values, X_Deckkit_Token=token)

    def as_host(self, command="state", values=None):
        return self.request(f"/api/{command}", values, X_Deckkit_Key=self.key)[1]

    def open_phone(self, browser, name):
        page = browser.new_context(**PHONE, reduced_motion="reduce").new_page()
        page.goto(self.link)
        page.get_by_role("textbox").first.fill(name)
        page.keyboard.press("Enter")
        expect(page.get_by_role("heading", name=name, exact=True)).to_be_visible()
        return page


@contextmanager
def table(*arguments):
    port = () if "--resume" in arguments else ("--port", 0)
    with started("play", "--phones", "--host", "127.0.0.1", *port, *arguments) as process:
        yield TableServer(process)
