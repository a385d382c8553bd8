"""Who may use the studio, and which files it may touch."""

import json
import os
from pathlib import Path

from support.decks import deck, traits, write
from support.studio import running

from deckkit.core import bundled


def change(name="deck.yaml", file="deck"):
    edits = [{"do": "put", "path": ["title"], "value": "Changed"}]
    return {"deck": name, "changes": [{"file": file, "edits": edits}]}


def problems(studio, name):
    news = {"state": "", "problems": None}
    while news["problems"] is None:
        news = studio.get("news", deck=name, seen=news["state"])
    return news["problems"]


def test_only_its_own_page_with_the_key_may_read_or_write(studio):
    path, body = traits(), json.dumps(change())
    before = path.read_text()
    for headers in (
        {"X-Deckkit-Key": ""},
        {"X-Deckkit-Key": studio.key[:-1] + "é"},
        {"Origin": "http://example.com"},
        {"Origin": f"http://127.0.0.1:{studio.port + 1}"},
        {"Origin": "null"},
        {"Host": f"example.com:{studio.port}"},
        {"Sec-Fetch-Site": "cross-site"},
    ):
        assert studio.request("POST", "/api/change", body, **headers).status == 403
        assert studio.request("GET", "/api/deck?deck=deck.yaml", **headers).status == 403
    no_header = {"X-Deckkit-Key": ""}
    assert studio.request("POST", f"/api/change?key={studio.key}", body, **no_header).status == 403
    assert studio.key.encode() not in studio.request("GET", "/", **no_header).content
    assert path.read_text() == before
    ours = {"Origin": f"http://127.0.0.1:{studio.port}"}
    assert studio.request("POST", "/api/change", body, **ours).status == 200
    assert path.read_text() == before.replace("title: Test", "title: Changed")


def test_it_keeps_to_its_folder():
    outside = traits(name="secret.yaml", title="Secret", id="secret")
    theme = write("format: 1\n", "look.yaml")
    deck([{"red": "More"}], header="extends: ../secret.yaml", name="games/more.yaml")
    traits(header="theme: ../look.yaml", name="games/themed.yaml")
    Path("games/link.yaml").symlink_to(outside.absolute())
    Path("games/pictures").symlink_to(Path.cwd())
    before = {path: path.read_bytes() for path in (outside, theme)}
    with running("games") as studio:
        names = ("../secret.yaml", str(outside.absolute()), "link.yaml", "a\0b.yaml")
        for name in (*names, str(bundled.DECKS / "who-fits.yaml")):
            assert "outside" in studio.get("deck", deck=name)["problems"][0]["message"]
            assert "outside" in studio.post("change", **change(name))["problems"][0]["message"]
        for name in ("more.yaml", "themed.yaml"):
            assert "outside-folder" in [problem["code"] for problem in problems(studio, name)]
            assert "Secret" not in str(studio.get("deck", deck=name))
        studio.post("change", **change("themed.yaml", "theme"))
        upload = "/api/upload?deck=themed.yaml&kind=pictures&name=a.svg"
        assert studio.request("POST", upload, b"<svg/>").status == 400
        assert studio.request("GET", "/../secret.yaml").status == 404
    assert {path: path.read_bytes() for path in before} == before
    assert not os.path.exists("a.svg")


def test_a_bad_or_oversize_request_is_refused_in_words(studio):
    path = traits()
    before = path.read_text()
    for edit in (
        {"do": "put", "path": ["cards", 99, "red"], "value": "x"},
        {"do": "put", "path": ["title"], "value": None},
        {"do": "put", "path": [[]], "value": "x"},
        {"do": "move", "path": ["title"], "to": 1},
        {"do": "spin", "path": ["title"]},
        "put",
    ):
        body = json.dumps({"deck": "deck.yaml", "changes": [{"file": "deck", "edits": [edit]}]})
        assert studio.request("POST", "/api/change", body).status == 400
    assert studio.request("POST", "/api/change", "[" * 100_000).status == 400
    upload = "/api/upload?deck=deck.yaml&kind=pictures&name="
    assert b".png" in studio.request("POST", upload + "run.exe", b"x").content
    response = studio.request("POST", upload + "a.png", b"", **{"Content-Length": str(10**9)})
    assert response.status == 413 and b"64 MB" in response.content
    assert path.read_text() == before and sorted(map(str, Path().iterdir())) == ["deck.yaml"]


def test_it_listens_on_loopback_alone_and_opens_the_deck_that_is_named(run):
    traits(name="games/my deck.yaml")
    with running("games/my deck.yaml") as studio:
        assert studio.get("deck", deck="my deck.yaml")["outline"]["title"] == "Test"
        # The address that it prints is the one that its socket is bound to.
        assert studio.address.startswith("http://127.0.0.1:")
    result = run("studio", "nowhere.yaml")
    assert result.code == 1 and "no folder or deck called nowhere.yaml" in result.err
    with running("new-games"):
        assert Path("new-games").is_dir()
