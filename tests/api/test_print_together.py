"""One print for several decks, or for several tables: --with, --sets, and shared selections."""

import json
from pathlib import Path

import pytest
from support import decks
from support.decks import write
from support.pdfs import Pdf

import deckkit

SETS = """format: 1
game: custom
id: {id}
title: {id}
{header}
sets:
  fish: {{{fields}cards: [{{name: {id} fish, copies: 2}}]}}
  {own}: {{fields: [name], cards: [{{name: {id} thing}}]}}
"""


def more(words="Ninjas", header=""):
    cards = [{"red": words, "id": "N", "tags": ["new"]}, {"blue": "Vikings", "id": "V"}]
    header = f"extends: deck.yaml\n{header}"
    return decks.deck(cards, header=header, name="more.yaml", id="more", title="Extra Time")


def numbers(page):
    """The set number that is printed in the top right corner of each card."""
    found = []
    for card in page.find_all("Trait"):
        x, y = card.centre
        near = [n for n in "123" for at in page.find_all(n) if _is_in_corner(at.centre, x, y)]
        found += near or [None]
    return found


def _is_in_corner(point, x, y):
    return 22 < point[0] - x < 45 and 30 < y - point[1] < 44


def test_with_makes_one_kit_whose_cards_share_sheets(printed):
    write("Ninjas go first.\n", "more.md")
    base = decks.traits(4)
    pdf = printed(base, "--with", more(header="theme: parlour\nrulesheet: more.md"))
    assert pdf.path == Path("build/test/test+more-a4.pdf")
    assert pdf.count("Start here") == printed(base).count("Start here")
    assert "Test (4 cards) + Extra Time (2 cards)" in pdf.pages[0].text
    assert "Cards 6" in pdf.pages[0].text
    assert {"How to play · Test", "How to play · Extra Time"} <= set(pdf.bookmarks)
    assert pdf.count("Ninjas go first") == 1
    (sheet,) = [page for page in pdf.pages if "Vikings" in page.text]
    assert "Trait 003" in sheet.text
    assert b"Fraunces" in pdf.path.read_bytes()


def test_the_rules_follow_the_house_rules_of_an_expansion(printed):
    write("Play to {target} with {card_count} cards.\n", "rules.md")
    base = decks.traits(4, "rulesheet: rules.md")
    pdf = printed(base, "--with", more(header="rules: {target: 9}"), "--only", "rules")
    assert pdf.count("Play to 9 with 6 cards") == 1


def test_the_box_holds_them_all(printed):
    assert printed(decks.traits(4), "--with", more(), "--only", "box").count("6 cards")


def test_cards_are_chosen_from_them_all():
    (path,) = deckkit.print_deck(decks.traits(4), with_=more(), card="C001", tag="new").files
    text = Pdf(path).text
    assert "Trait 001" in text and "Ninjas" in text
    assert "Trait 002" not in text and "Vikings" not in text


def test_changed_knows_what_was_printed_of_each_deck_alone_or_together(run, printed):
    base = decks.traits(4)
    printed(base)
    first = printed(base, "--with", more(), "--changed")
    assert first.count("Ninjas") and not first.count("Trait 001")
    for arguments in ([base], ["more.yaml"], [base, "--with", "more.yaml"]):
        assert "nothing was written" in run("print", *arguments, "--changed").out
    result = run("print", base, "--with", more("Robots"), "--changed")
    assert "1 card on 1 sheet" in result.out
    assert "more: Take these out of the printed deck: N." in result.err
    assert run("print", base, "--with", "more.yaml", "--changed-since", base).code == 2


def test_sets_of_one_name_are_one_pile_and_new_sets_come_too(printed):
    base = write(SETS.format(id="sea", header="", fields="fields: [name], ", own="rocks"))
    write("Dive.\n", "deep.md")
    header = "extends: deck.yaml\nrulesheet: deep.md"
    deep = write(SETS.format(id="deep", header=header, fields="", own="wrecks"), "deep.yaml")
    pdf = printed(base, "--with", deep)
    assert "Fish 4" in pdf.pages[0].text and "Wrecks 1" in pdf.pages[0].text
    assert [pdf.count(w) for w in ("sea fish", "deep fish", "deep thing", "Dive")] == [2, 2, 1, 1]
    alone = printed(base, "--with", deep, "--only", "wrecks")
    assert alone.count("deep thing") == 1 and not alone.count("sea fish")


def test_a_damaged_picture_of_an_expansion_stops_the_print(run, folder):
    write("not a picture", "x/a.png")
    cards = [{"red": "Ninjas", "art": "a.png"}]
    other = decks.deck(cards, header="extends: ../deck.yaml", name="x/more.yaml", id="more")
    assert run("print", decks.traits(), "--with", other).code == 1
    assert not list(folder.glob("build/*/*.pdf"))


def test_the_card_limit_holds_for_all_that_is_printed(run, monkeypatch):
    monkeypatch.setattr("deckkit.api.print_pages.MOST_CARDS", 5)
    result = run("print", decks.traits(4), "--with", more())
    assert result.code == 1 and "6 cards, past the limit of 5" in result.err
    result = run("print", "more.yaml", "--sets", 3)
    assert result.code == 1 and "use --sets 2 or fewer" in result.err


def test_each_set_has_its_number_on_every_front_and_on_no_back(printed):
    one = printed(decks.traits(27), "--layout", "duplex")
    three = printed(decks.traits(9), "--layout", "duplex", "--sets", 3)
    assert three.path.name == "test-a4-sets3-duplex.pdf"
    assert three.count("This kit makes 3 sets") == 1 and "Cards 27" in three.pages[0].text
    assert list(three.bookmarks) == list(one.bookmarks)
    at = [n for n, page in enumerate(three.pages) if "Trait 000" in page.text]
    assert [numbers(three.pages[n]) for n in at] == [[number] * 9 for number in "123"]
    (plain,) = [n for n, page in enumerate(one.pages) if "Trait 000" in page.text]
    assert numbers(one.pages[plain]) == [None] * 9
    backs = [one.pages[plain + 1], *(three.pages[n + 1] for n in at)]
    assert len({page.patch(15, 20, 195, 275, 50).tobytes() for page in backs}) == 1


def test_sets_are_counted_and_go_with_expansions(run):
    result = run("print", decks.traits(), "--with", more(), "--sets", 2, "--card", "C001,N")
    assert "4 cards on 1 sheet" in result.out


def test_sets_fed_by_hand_have_a_back_for_each_front():
    fronts, backs = map(Pdf, deckkit.print_deck(decks.traits(10), split=True, sets=2).files)
    assert len(fronts.pages) == len(backs.pages) and fronts.count("Trait 009") == 2


@pytest.mark.parametrize("sets", [0, 51])
def test_sets_have_limits(run, folder, sets):
    result = run("print", decks.traits(), "--sets", sets)
    assert result.code == 2
    assert "1 to 50" in result.err
    assert not (folder / "build").exists()


def test_each_deck_takes_its_own_ids_and_tags(run):
    both = decks.traits(), more()
    assert run("print", *both, "--card", "C001,N").code == 0
    assert Pdf("build/test/test-a4-card-C001.pdf").count("Trait") == 1
    assert Pdf("build/more/more-a4-card-N.pdf").count("Ninjas") == 1
    assert run("export", *both, "--card", "C001,N").code == 0
    for name, wanted in (("test", "C001"), ("more", "N")):
        cards = json.loads(Path(f"build/{name}/{name}.json").read_bytes())["cards"]
        assert [card["id"] for card in cards] == [wanted]


@pytest.mark.parametrize("command", [["print"], ["export"], ["export", "--to", "png"]])
def test_a_deck_with_none_of_them_is_skipped_but_a_slip_is_refused(run, folder, command):
    both = decks.traits(), more()
    slip = run(*command, *both, "--tag", "new,nwe")
    assert slip.code == 1 and "nwe" in slip.err and not (folder / "build").exists()
    result = run(*command, *both, "--tag", "new")
    assert result.code == 0 and "test has no card for new" in result.err
    assert [path.name for path in (folder / "build").iterdir()] == ["more"]
    assert run(*command, *both, "--without-tag", "new").code == 0
