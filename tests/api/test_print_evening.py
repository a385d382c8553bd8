"""`print --evening` and `--rest`, read back from their PDFs."""

import json
import re
import shlex
from collections import Counter
from pathlib import Path

import pytest
from support.decks import COLOURS, deck, topics, traits, write
from support.games import bot_games
from support.pdfs import Pdf

import deckkit
from deckkit.api import evening as evening_module

COINS = "sets: {coins: {size: 19mm, shape: round, fields: [value], cards: [{value: Z, copies: 7}]}}"


@pytest.fixture(scope="module", autouse=True)
def starters_read_once():
    """Each evening reads the starters, to tell the user's cards from theirs. These share that."""
    read, known = evening_module.read_deck, {}

    def read_once(path, formats):
        if path not in known:
            known[path] = read(path, formats)
        return known[path]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(evening_module, "read_deck", read_once)
        yield


def ids(pdf):
    return re.findall(r"\b[CX]\d{3}\b", pdf.text)


def expansion(count, header=""):
    cards = [{COLOURS[n % 4]: f"Extra {n:03}", "id": f"X{n:03}"} for n in range(count)]
    return deck(cards, header=f"extends: deck.yaml\n{header}", name="more.yaml", id="more")


def as_printed(path, pdf, header):
    """A deck of exactly the cards and pieces that an evening's guide and sheets have."""
    whole, guide = deckkit.load(path), pdf.pages[0].text
    cards = [{**card.texts, "id": card.id} for card in whole.cards if card.id in ids(pdf)]
    counts = re.findall(r"(Chips|tokens) (\d+)", guide)
    pieces = ", ".join(f"{name.lower()}: {count}" for name, count in counts)
    return deck(cards, whole.game, f"{header}\ncomponents: {{{pieces}}}", name="chosen.yaml")


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("name", ["kitchen-table", "who-fits"])
def test_a_starter_takes_ten_sheets(name, paper):
    (file,) = deckkit.print_deck(name, evening=True, sheet=paper).files
    assert file == Path(f"build/{name}/{name}-{paper}-evening.pdf")
    assert len(Pdf(file).pages) == 10


@pytest.mark.parametrize("rules", ["", "laps: 1, tokens: 2", "laps: 4, elimination: off"])
def test_bots_play_the_topic_game_to_its_end_and_never_see_a_card_twice(printed, rules):
    path = topics(60, header := f"rules: {{{rules}}}")
    pdf, house = printed(path, "--evening"), deckkit.load(path).rules
    assert len(ids(pdf)) == 5 * house["laps"] + 1
    assert pdf.count("For 3 to 5 players") == 1
    assert pdf.count(f"{len(ids(pdf))} cards, 5 chips, {5 * house['tokens']} tokens") == 1
    ties = 0
    chosen = as_printed(path, pdf, header)
    for players in (3, 5):
        for number, (play, events) in enumerate(bot_games(chosen, players, 20), 1):
            assert len(play.winners) == 1
            assert "reshuffled" not in {event["type"] for event in events}
            ties += bool(play.tied)
            # A tie takes the most cards, so they play on until there has been one.
            if ties and number >= 4:
                break
    assert ties


@pytest.mark.parametrize(
    ("rules", "colours", "each"),
    [
        ("", 4, 14),
        ("", 3, 18),
        ("target: 2", 4, 4),
        ("target: 9, rows: discard", 4, 9),
        ("target: 8, fair_turns: on", 4, 8),
    ],
)
def test_bots_play_the_trait_game_to_its_target(printed, rules, colours, each):
    header = f"colours: [{', '.join(COLOURS[:colours])}]\nrules: {{{rules}}}"
    cards = [{COLOURS[n % colours]: f"Trait {n:03}", "id": f"C{n:03}"} for n in range(120)]
    pdf = printed(path := deck(cards, header=header), "--evening")
    assert Counter(int(id[1:]) % colours for id in ids(pdf)) == dict.fromkeys(range(colours), each)
    assert pdf.count("For 2 to 8 players") == pdf.count("With up to 4 people") == 1
    chosen = as_printed(path, pdf, header)
    for players in (2, 3, 4):
        for play, _ in bot_games(chosen, players, 4):
            assert max(play.scores().values()) >= play.rules["target"]


@pytest.mark.parametrize(
    ("make", "header", "flags"),
    [
        (topics, "", ""),
        (topics, "language: de", "--sheet letter --layout duplex"),
        (topics, "theme: large-print", "--sheet letter"),
        (topics, "rules: {laps: 5}", "--sheet a5"),
        (topics, COINS, "--split --blanks"),
        (traits, "", "--layout fold --sets 2"),
        (traits, "size: tarot", "--landscape"),
        (traits, "", "--cut-file"),
        (traits, "", "--with more.yaml"),
    ],
)
def test_page_one_offers_the_true_number_of_sheets(run, make, header, flags):
    path = make(150 if make is traits else 90, header)
    if "--with" in flags:
        expansion(20, "rules: {target: 9}")
    whole, evening = (run("print", path, *flags.split(), *more) for more in ([], ["--evening"]))
    count = re.search(r"on (\d+) sheets", evening.out)[1]
    assert f"--evening takes {count} sheets" in whole.out and "--evening takes" not in evening.out
    big, small = (Pdf(re.search(r"\S+\.pdf", each.out)[0]) for each in (whole, evening))
    assert len(small.pages) == int(count) * (2 if "duplex" in flags else 1)
    assert re.search(rf"\b{count} (sheets plays|Blatt reichen).* --evening ", big.pages[0].text)
    assert "--rest" in small.pages[0].text and "--evening" not in small.text


def test_it_is_not_offered_where_it_saves_little(run, printed):
    assert "--evening" not in printed(traits(64)).text + run("print").out
    assert "--evening" not in printed(traits(160), "--sample", "150").text
    assert "--evening" in printed("--only", "guide").text


def test_it_is_the_same_each_time_and_spoils_neither_the_whole_print_nor_its_record(run, printed):
    path = traits(100)
    whole, record = printed(), Path("build/test/.deckkit-printed.json")
    before, first = record.read_bytes(), printed("--evening")
    assert first.bytes == printed("--evening", "--out", "elsewhere").bytes
    assert (whole.path.read_bytes(), record.read_bytes()) == (whole.bytes, before)
    assert "nothing was written" in run("print", "--changed").out
    edited = ids(first)[0]
    path.write_text(path.read_text().replace(f"Trait {edited[1:]}", "Reworded"))
    printed("--evening")
    assert ids(printed("--changed")) == [edited]


@pytest.mark.parametrize(("whole_first", "flag"), [(True, "--rest"), (False, "--changed")])
def test_the_rest_makes_up_the_whole_kit(run, printed, whole_first, flag):
    topics(40)
    if whole_first:
        printed()
    evening, rest = printed("--evening"), printed(flag)
    assert sorted(ids(evening) + ids(rest)) == [f"C{n:03}" for n in range(40)]
    chips = rest.pages[rest.bookmarks["Chips"] - 1].text.split().count("OUT")
    assert (chips, rest.count("Name"), rest.count("For 3 to 8 players")) == (3, 3, 1)
    assert not {"Die", "Reference card"} & rest.bookmarks.keys()
    assert "nothing was written" in run("print", "--changed").out


def test_the_rest_follows_edits_and_needs_an_evening(run, printed):
    path = traits(100)
    refused = run("print", "--rest")
    assert refused.code == 1 and "--evening first" in refused.err and not Path("build").exists()
    have = ids(printed("--evening"))
    traits(140)
    path.write_text(path.read_text().replace(f"Trait {have[0][1:]}", "Reworded"))
    assert f"Take these out of the printed deck: {have[0]}." in run("print", "--rest").err
    rest = printed("--rest")
    assert rest.path.name == "test-a4-rest.pdf" and "The rest" in rest.bookmarks
    assert sorted(have[1:] + ids(rest)) == [f"C{n:03}" for n in range(140)]
    write("{", "build/test/.deckkit-evening.json")
    assert "--evening again" in run("print", "--rest").err


def test_with_an_expansion_it_follows_the_rules_of_both(run, printed):
    traits(100)
    more = expansion(60, "rules: {target: 10}")
    pdf = printed("deck.yaml", "--with", more, "--evening")
    assert len(ids(pdf)) == 40 and {id[0] for id in ids(pdf)} == {"C", "X"}
    assert pdf.count("40 trait cards") == 1 and pdf.count("First to score 10 cards") == 1
    rest = printed("deck.yaml", "--with", more, "--rest")
    assert len({*ids(pdf), *ids(rest)}) == len(ids(pdf) + ids(rest)) == 160
    assert "print deck.yaml --with more.yaml --evening" in run("print", more, "--evening").err


def test_with_only_sets_and_tags(run, printed):
    cards = [
        {COLOURS[n % 4]: f"Trait {n:03}", "id": f"C{n:03}", "tags": "few" if n < 20 else "many"}
        for n in range(100)
    ]
    deck(cards)
    chosen, alone = ids(printed("--evening")), printed("--evening", "--only", "cards")
    assert (alone.path.name, ids(alone)) == ("test-a4-evening-cards.pdf", chosen)
    assert ids(printed("--evening", "--sets", "2")) == chosen * 2
    assert printed("--evening", "--only", "box").count("56 cards") == 1
    assert min(ids(printed("--evening", "--without-tag", "few"))) >= "C020"
    refused = run("print", "--evening", "--tag", "few")
    assert refused.code == 1 and "leaves 20 cards" in refused.err and "takes 56" in refused.err


def test_own_cards_come_first_without_upsetting_the_colours(printed):
    theirs = [card.texts for card in deckkit.load("who-fits").cards]
    deck([*theirs, *({"red": f"Ours {n:03}"} for n in range(30))])
    pdf = printed("--evening", "--only", "cards")
    assert pdf.count("Ours") == 14 and pdf.count("Test Yellow") == 14


def test_a_small_deck_is_printed_whole_and_promises_nothing(run, printed):
    traits(20)
    assert "all 20 cards, though a full game" in run("print", "--evening").err
    pdf = printed("--evening")
    assert len(ids(pdf)) == 20 and "enough for a full game" not in pdf.text


def test_sets_are_kept_whole_and_own_rules_are_not_vouched_for(run, printed):
    topics(30, f"{COINS}\nown_rules: Draw two cards.")
    said = run("print", "--evening").err
    assert "how much of coins a game needs" in said and "your own may need more" in said
    pdf = printed("--evening")
    assert len(ids(pdf)) == 16 and pdf.text.split().count("Z") == 7


def test_a_custom_deck_is_refused_alone_and_skipped_among_others(run):
    own = deck([{"word": "Otter"}], "custom", "fields: [word]", name="own.yaml", id="own")
    refused = run("print", own, "--evening")
    assert refused.code == 1 and "does not know its rules" in refused.err
    assert "--sample" in refused.err
    both = run("print", own, traits(80), "--evening")
    assert both.code == 0 and [path.name for path in Path("build").iterdir()] == ["test"]


@pytest.mark.parametrize("other", ["--rest", "--changed", "--sample 9", "--card C001"])
def test_no_other_option_may_choose_how_much(run, other):
    refused = run("print", traits(80), "--evening", *other.split())
    assert refused.code == 2 and "it chooses the cards" in refused.err


def test_the_keyword_must_be_true_or_false():
    with pytest.raises(ValueError, match="True or False"):
        deckkit.print_deck(traits(80), evening="no")


@pytest.mark.parametrize(
    ("first", "then", "cures"),
    [
        (
            "--sheet letter --size poker --layout duplex",
            "",
            ["use --sheet letter", "use --size poker", "use --layout duplex"],
        ),
        (
            "",
            "--size bridge --layout fold --low-ink",
            ["leave out --size", "leave out --layout", "leave out --low-ink"],
        ),
        ("--layout duplex --low-ink --bleed 2", "--layout duplex --margin 6", ["use --low-ink"]),
    ],
)
def test_the_rest_is_what_was_left_out_however_either_is_printed(run, printed, first, then, cures):
    path = topics(30)
    printed("--evening")
    have = ids(printed("--evening", *first.split()))
    said = run("print", "--rest", *then.split())
    assert re.findall("that you printed, (.*)", said.err) == cures
    assert not re.search("Take |last print|have changed", said.err)
    rest = Pdf(re.search(r"\S+\.pdf", said.out)[0])
    assert sorted(have + ids(rest)) == [f"C{n:03}" for n in range(30)]
    assert not {"Die", "Reference card"} & rest.bookmarks.keys()
    path.write_text(path.read_text().replace(f"About red {have[0][1:]}", "Reworded"))
    assert sorted(ids(printed("--rest", *then.split()))) == sorted([have[0], *ids(rest)])


@pytest.mark.parametrize(
    "flags",
    [
        "--sheet 9x12in --size 2.3x3.3in --margin 3,4,12,4 --bleed 0.05in --sets 2 --low-ink",
        "--layout duplex --flip short --back-offset -1,2 --landscape --with more.yaml",
        "--stock avery-5371",
    ],
)
def test_the_command_that_it_gives_prints_a_rest_that_matches(run, flags):
    traits(70), expansion(4)
    usual = ["print", "deck.yaml", *flags.split(), "--out", "my prints"]
    evening = run(*usual, "--evening")
    command = re.search("rest later: deckkit (.*)", evening.err)[1]
    if "--stock" not in flags:
        guide = Pdf(re.search(r"Wrote (.*\.pdf)", evening.out)[1]).pages[0].text
        assert command.removesuffix(' --out "my prints"') in guide
    rest = run(*shlex.split(command))
    assert rest.code == 0 and "unlike-evening" not in rest.err and "Take " not in rest.err
    assert rest.out == run(*usual, "--rest").out


def test_the_rest_says_that_it_is_an_add_on(printed):
    topics(200)
    assert "hand of cards" not in printed("--evening").text
    guide = printed("--rest").pages[0].text
    assert "An add-on to your evening’s kit" in guide and "in place of the old" in guide
    assert not re.search("Start here|paper one|--evening|to bring", guide)


@pytest.mark.parametrize(("make", "count"), [(topics, 16), (topics, 4), (traits, 56)])
def test_no_rest_is_offered_once_every_card_is_printed(run, make, count):
    said = run("print", make(count), "--evening").err
    assert "--rest" not in said + Pdf("build/test/test-a4-evening.pdf").text
    assert "For more, leave out --evening" in said


@pytest.mark.parametrize("flags", ["", "--sheet letter --marks edges"])
def test_the_last_cards_share_a_sheet_with_the_tokens(printed, flags):
    traits(80)
    pdf = printed("--evening", *flags.split())
    last = pdf.pages[-1].text
    assert len(pdf.pages) == 10 and last.count("Trait 0") == 2 and "A turn in brief" in last
    assert pdf.count("first cut straight across") == 1 and not pdf.count("several at once")


@pytest.mark.parametrize("damage", [{"flags": [1]}, {"drawn": [0, 0, [0, "a"], None]}])
def test_a_damaged_note_of_how_it_was_printed_is_refused(run, damage):
    run("print", traits(60), "--evening")
    record = json.loads((path := Path("build/test/.deckkit-evening.json")).read_text())
    record["parts"]["cards"] |= damage
    path.write_text(json.dumps(record))
    assert "is damaged" in run("print", "--rest").err


def test_a_reprint_names_only_what_differs(run):
    run("print", topics(), "--low-ink")
    assert "had the die in low ink, and not in full ink." in run("print", "--changed").err


def test_the_guide_says_to_cut_the_die_off_before_the_chips_are_folded(printed):
    guide = " ".join(printed("kitchen-table", "--evening").pages[0].text.split())
    assert 0 < guide.find("first cut straight across it") < guide.find("fold on it")


def test_page_one_says_where_to_type_the_command_for_the_rest(printed):
    guide = printed(topics(20), "--evening").pages[0].text
    assert "in your games’ folder: deckkit print deck.yaml --rest" in guide
