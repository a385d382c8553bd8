"""`deckkit report`, on the logs of games with known outcomes; and both commands' pages."""

import shutil
from html.parser import HTMLParser
from pathlib import Path

from support.games import Table

from deckkit.api.playing import open_game

TOPICS = """\
format: 1
game: topics
id: mine
title: Mine
die: [red, red, red, red, red, red]
rules: {first: chosen}
colours: {red: {}}
cards:
  - {id: DULL, red: Dull things, go: Go one}
  - {id: FUN, red: Fun things, go: Go two}
  - {red: Other things, go: Go three}
"""
TRAITS = "format: 1\ngame: traits\nid: who\ntitle: Who\nrules: {first: chosen}\ncards:\n" + "".join(
    f"  - {{id: R{n}, red: Trait {n}}}\n" for n in range(20)
)


def logged(text, name):
    Path("deck.yaml").write_text(text, "utf-8")
    table = Table(open_game("deck.yaml"), physical=True, seed=name)
    table.session.keep_log(Path(f"build/games/{name}.jsonl"))
    return table.do("Ann go_first")


def list_round(table, card, matches):
    table.do(f"{table['turn']} roll", face="red", card=card).do(f"{table['turn']} time_up")
    for kind in ["matched"] * matches + ["unmatched"] * 2:
        table.do(f"{table['turn']} {kind}")


def mark(table, rating, note=""):
    table.session.submit({"type": "mark", "rating": rating, "note": note})


def test_one_bad_round_condemns_nothing_and_many_do(reported):
    for number in range(8):
        table = logged(TOPICS, number)
        list_round(table, "DULL", 0)
        if not number:
            mark(table, "great")
            mark(table, "dud", "nobody had any")
            assert reported()["of"]["Dull things"]["advice"] == "watch"
        list_round(table, "FUN", 4)
        list_round(table, "FUN", 3)
    found = reported()
    dull, fun = found["of"]["Dull things"], found["of"]["Fun things"]
    assert found["topics"][0] == dull and found["games"]["unfinished"] == 8
    assert [dull[key] for key in ("advice", "played", "died", "dud", "great")] == [
        "cut",
        8,
        8,
        1,
        0,
    ]
    assert (dull["notes"], dull["file"], dull["line"]) == (["dud: nobody had any"], "deck.yaml", 9)
    assert [fun[key] for key in ("advice", "played", "successes")] == ["keep", 16, 56]
    assert {"Other things", "Go one"} < {each["text"] for each in found["never_played"]}


def test_lines_are_the_current_decks_whatever_version_was_played(reported):
    table = logged(TOPICS, 1)
    for card in table.play.game.cards:
        list_round(table, card, 1)
    changed = TOPICS.replace("cards:", "# A comment\n\ncards:").replace(
        "Dull things", "Drab things"
    )
    changed = changed.replace("Go three", "Go four").replace("id: FUN, red: Fun", "red: New")
    list_round(logged(changed, 2), "DULL", 1)
    found = reported()["of"]
    assert [found["Drab things"][key] for key in ("played", "line")] == [2, 11]
    assert found["Drab things"]["trouble"]["high"] > 0.75  # As wide as for one play.
    assert found["Drab things"]["earlier_texts"] == ["Dull things"]
    assert (found["Other things"]["line"], found["Fun things"]["line"]) == (13, None)
    Path("far").mkdir()
    Path("deck.yaml").rename("far/away.yaml")
    assert "--deck" in reported()["err"]
    assert reported("--deck", "far/away.yaml")["of"]["Drab things"]["file"].endswith("away.yaml")


def test_undone_moves_copies_bots_and_damaged_logs_are_left_out(reported, run):
    table = logged(TOPICS, 1)
    list_round(table, "FUN", 2)
    list_round(table, "DULL", 0)
    table.undo()
    shutil.copy("build/games/1.jsonl", "build/games/copy.jsonl")
    start = Path("build/games/1.jsonl").read_text().splitlines(keepends=True)[:-3]
    Path("build/games/backup.jsonl").write_text("".join(start))
    Path("build/games/bad.jsonl").write_bytes(b"\xff{")
    bots = logged(TOPICS, 2)
    list_round(bots, "FUN", 1)
    path = Path("build/games/2.jsonl")
    path.write_text(path.read_text().replace('"seed"', '"bots":["Cy"],"seed"', 1))
    found = reported("build")
    assert [(each["text"], each["played"]) for each in found["topics"]] == [("Fun things", 1)]
    assert "bad.jsonl is skipped" in found["err"] and found["games"]["with_bots"] == 1
    assert run("report", "build/games/bad.jsonl").code == run("report", "nothing.jsonl").code == 1


def test_traits_are_counted_as_answered_cleared_stumped_or_disputed(reported):
    table = logged(TRAITS, 1)

    def lay(start):
        for number in range(start, start + 3):
            table.do(f"{table.may('commit')[0]} commit", card=f"R{number}")

    lay(0)
    table.do("Ann clear", colour="red", cards=["R0"]).do("Ann answer", colour="red")
    table.do("Bo verdict", stands="yes")
    lay(3)
    table.do("Bo pass")
    lay(6)
    table.do("Cy answer", colour="red").do("Ann verdict", stands="no")
    found, keys = reported()["of"], ("successes", "cleared", "stumped", "disputed")
    assert [[found[f"Trait {n}"][key] for key in keys] for n in (0, 1, 3, 6)] == [
        [0, 1, 0, 0], [1, 0, 0, 0], [0, 0, 1, 1], [0, 0, 0, 1]
    ]  # fmt: skip


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.addresses, self.text = [], [], ""
        self.feed(Path(path).read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.addresses += [value for key, value in attributes if key.endswith(("src", "href"))]

    def handle_data(self, data):
        self.text += data


def test_a_page_is_offline_has_charts_and_keeps_text_as_text(run):
    text = "<script>x</script> & <img src=y>"
    table = logged(TOPICS.replace("Dull things", f'"{text}"').replace("Mine", "<i>Mine</i>"), 1)
    list_round(table, "DULL", 0)
    mark(table, "dud", "</td><u>\x1b[2J")
    result = run("report", "--html")
    page = Page("build/mine/report.html")
    assert page.tags.count("svg") == 2 and not {"script", "img", "i", "u"} & {*page.tags}
    assert (
        not page.addresses and page.text.count(text) >= 3 and "\x1b" not in result.out + page.text
    )


def test_a_page_is_the_same_each_time_and_replaces_only_our_own(run, starters):
    def write():
        return run("simulate", "traits.json", "--games", 20, "--html", "page.html")

    assert write().code == 0 and "the first seat wins" in Page("page.html").text
    first = Path("page.html").read_bytes()
    assert write().code == 0 and Path("page.html").read_bytes() == first
    Path("page.html").write_text("mine")
    assert write().code == 1 and Path("page.html").read_text() == "mine"


def test_the_log_of_a_game_with_no_referee_is_skipped_like_a_damaged_one(reported):
    list_round(logged(TOPICS, 1), "FUN", 2)
    text = Path("build/games/1.jsonl").read_text()
    Path("build/games/odd.jsonl").write_text(text.replace('"game":"topics"', '"game":"custom"'))
    found = reported()
    assert "odd.jsonl is skipped" in found["err"] and found["games"]["unfinished"] == 1
