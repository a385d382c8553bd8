"""Importing from an address, against a server on loopback that answers as Google Sheets does."""

import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

import deckkit
from deckkit.tabular import download
from deckkit.tabular.exporting import xlsx_bytes

OUT = Path("out.yaml")
SIGN_IN = b"<!DOCTYPE html><html><title>Sign in</title>"


@pytest.fixture
def server():
    """`answers` has a (status, headers, body) for each path. A body of None never comes."""
    finished = threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.asked.append(self.path)
            status, headers, body = server.answers.get(self.path, (400, {}, SIGN_IN))
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            if body is None:
                finished.wait()
            else:
                # deckkit hangs up on a body that is over its limit.
                with suppress(ConnectionError):
                    self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.answers, server.asked = {}, []
        server.address = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        finished.set()
        server.shutdown()


def texts():
    return [text for card in deckkit.load(OUT).cards for text in card.texts.values()]


@pytest.mark.parametrize(
    ("link", "export"),
    [
        ("d/K-1_x/edit?gid=7#gid=7", "d/K-1_x/export?format=csv&gid=7"),
        ("u/1/d/K/edit#gid=0&range=A1", "d/K/export?format=csv&gid=0"),
        ("d/K/edit?usp=sharing&resourcekey=R", "d/K/export?format=xlsx&resourcekey=R"),
        ("d/K", "d/K/export?format=xlsx"),
        ("d/e/2PACX-K/pubhtml?gid=3", "d/e/2PACX-K/pub?output=csv&gid=3"),
        ("d/e/2PACX-K/pub?output=tsv", "d/e/2PACX-K/pub?output=tsv"),
        ("d/K/export?format=ods", "d/K/export?format=ods"),
    ],
)
def test_a_sheets_link_leads_to_its_export(link, export):
    site = "https://docs.google.com/spreadsheets/"
    assert download.export_address(site + link, whole_workbook=False) == site + export


def test_a_sheet_is_imported_and_updated_and_nothing_else_fetches(run, server):
    link = f"{server.address}/spreadsheets/d/K/edit#gid=7"
    server.answers["/spreadsheets/d/K/export?format=csv&gid=7"] = (307, {"Location": "/file"}, b"")
    server.answers["/file"] = (200, {}, "Trait,Colour\r\nCafé,red".encode())
    assert run("import", link, "--game", "traits", "--out", OUT).code == 0 and texts() == ["Café"]
    assert run("validate", OUT).code == run("print", OUT).code == run("export", OUT).code == 0
    assert len(server.asked) == 2
    server.answers["/file"] = (200, {}, b"Trait,Colour\r\nTall,red")
    result = run("import", "--update", "--out", OUT)
    assert result.out.startswith(f"Fetching {link}, which out.yaml names as its source.")
    assert texts() == ["Tall"]


def test_a_tab_is_chosen_by_its_name(run, server):
    book = xlsx_bytes([deckkit.load("tall-tales")])
    server.answers["/spreadsheets/d/K/export?format=xlsx"] = (200, {}, book)
    command = ("import", f"{server.address}/spreadsheets/d/K/edit#gid=7", "--game", "traits")
    assert 'no sheet "Other"' in run(*command, "--out", OUT, "--sheet", "Other").err
    assert run(*command, "--out", OUT, "--sheet", "cards").code == 0


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ((200, {}, SIGN_IN), "anyone with the link"),
        ((401, {}, SIGN_IN), "it is private"),
        ((400, {}, SIGN_IN), "no tab with gid=7"),
        ((500, {}, b""), "HTTP 500"),
        ((302, {"Location": "/spreadsheets/d/K/export?format=csv&gid=7"}, b""), "HTTP 302"),
        ((302, {"Location": "ftp://127.0.0.1/a"}, b""), "use https"),
        ((200, {"Content-Length": "99"}, b"A\nB"), "connection was lost"),
        ((200, {"Content-Length": str(1 << 30)}, None), "limit of 32 MB"),
        ((200, {}, b"A\n" * (17 << 20)), "limit of 32 MB"),
        ((200, {}, None), "timed out"),
        (None, "check the address and your connection"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_failure_is_named_and_changes_nothing(run, server, monkeypatch, answer, words):
    path = "/spreadsheets/d/K/export?format=csv&gid=7"
    server.answers[path] = (200, {}, b"Tall\n")
    deckkit.import_deck(f"{server.address}/spreadsheets/d/K/edit#gid=7", OUT, game="traits")
    before, server.answers[path] = OUT.read_bytes(), answer
    if words == "timed out":
        monkeypatch.setattr(download, "SILENCE_SECONDS", 0.2)
    if answer is None:
        server.shutdown()
        server.server_close()
    result = run("import", "--update", "--out", OUT)
    assert result.code == 1 and words in result.err
    assert OUT.read_bytes() == before and not Path(".deckkit").exists()
