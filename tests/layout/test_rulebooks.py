"""A deck's own rule sheet: icons, figures, breaks and counts, as they are printed."""

import pytest
from PIL import Image, ImageChops, ImageStat
from support.decks import errors, only, topics, traits, write
from support.pdfs import Pdf
from support.sets import BACK_COLOUR, SETS, river

import deckkit

PINK = (250, 20, 200)
COLUMN = 88.5
"""The width of a column on A4, in mm."""


def game(rules, header="", **naming):
    write(rules, "rules.md")
    Image.new("RGB", (1600, 400), PINK).save("map.png")
    return river(f"rulesheet: rules.md\n{header}", **naming)


@pytest.fixture
def rules(printed):
    return lambda text, *options: printed(game(text), "--only", "rules", *options)


def bounds_in(picture, colour):
    red, green, blue = ImageChops.difference(
        picture, Image.new("RGB", picture.size, colour)
    ).split()
    apart = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    return apart.point(lambda level: 255 * (level < 5)).getbbox()


def extent(page, colour):
    """The left, top, width and height of all that is in one colour, in mm."""
    # It is found roughly first, so that only that part of the page is drawn finely.
    x, y, far_x, far_y = (side // 2 for side in bounds_in(page.picture(50.8), colour))
    x, y = x - 3, y - 3
    left, top, right, bottom = bounds_in(page.patch(x, y, far_x + 3, far_y + 3, 254), colour)
    return x + left / 10, y + top / 10, (right - left) / 10, (bottom - top) / 10


@pytest.mark.parametrize(
    "text",
    [
        "Pay :map: now",
        "## Pay :map: now",
        "- Pay **:map:** now",
        "> Pay :map: now",
        "|Pay|now|\n|-|-|\n|:map:||",
        "Pay {coins_count|:star:|:map:} now",
        "Pay {coins_count, plural, one {:star:} other {:map:}} now",
        "![Pay :map: now](card:one)",
    ],
)
def test_an_icon_is_drawn_wherever_words_are(printed, text):
    write("format: 1\nimages: {map: map.png}\n", "look.yaml")
    page = printed(game(text, "theme: look.yaml\n"), "--only", "rules").pages[0]
    assert "Pay now" in page.text and 3.5 < extent(page, PINK)[3] < 6.5


@pytest.mark.parametrize(
    ("braces", "width"),
    [
        ("{width=40mm}", 40),
        ("{width=4,5cm}", 45),
        (" { width = '2 in' }", 50.8),
        ("{width=50%}", COLUMN / 2),
        ('{ width="50%" }', COLUMN / 2),
        ("{width: 50 %;}", COLUMN / 2),
        ("{: Width=“100%”}", COLUMN),
        ('{style="width:30mm"}', 30),
        ("{height=10mm}", 40),
        ("{width=60mm, height=5mm}", 20),
        ("{width=150mm}", 150),
        ("{width=400mm}", 184),
    ],
)
def test_a_picture_is_as_wide_as_it_asks(rules, braces, width):
    page = rules(f"![The map](map.png){braces}").pages[0]
    left, top, drawn, height = extent(page, PINK)
    assert drawn == pytest.approx(width, abs=0.4) and height == pytest.approx(width / 4, abs=0.4)
    caption = page.find("The map")
    assert caption.centre[0] == pytest.approx(left + drawn / 2, abs=0.6)
    assert 0 < caption.top - top - height < 4 and "{" not in page.text


def test_a_picture_with_no_size_has_no_caption(rules):
    assert rules("![The map](map.png)").count("The map") == 0


def test_a_picture_that_is_enlarged_too_far_gets_a_warning():
    path = game("Look\n\n![](map.png){width=250mm}")
    assert only(path, "low-resolution").line == 3


def test_a_wide_figure_divides_the_columns_and_keeps_its_heading(rules):
    before, after = ("".join(f"{word}{n}x\n\n" for n in range(6)) for word in ("Over", "Under"))
    page = rules(f"{before}## Table\n![](map.png){{width=160mm}}\n{after}").pages[0]
    _, top, _, height = extent(page, PINK)
    assert page.find("Over5x").left > 105 < page.find("Under5x").left
    assert page.find("Over2x").bottom < page.find("Table").top < top
    assert page.find("Table").left < 20 and page.find("Under3x").top > top + height


@pytest.mark.parametrize(
    "line",
    [
        "\\pagebreak",
        "\\newpage",
        "<!-- pagebreak -->",
        "<!--Page Break-->",
        '<div style="page-break-after: always;"></div>',
        "\\columnbreak\n\\pagebreak\n\n\\pagebreak",
    ],
)
def test_a_page_break_starts_one_page(rules, line):
    pdf = rules(f"{line}\n- Alpha\n{line}\nOmega\n\n{line}\n")
    assert [(p.text.count("Alpha"), p.text.count("Omega")) for p in pdf.pages] == [(1, 0), (0, 1)]
    assert "break" not in pdf.text.lower() and "newpage" not in pdf.text


@pytest.mark.parametrize("line", ["\\columnbreak", "<!-- column-break -->"])
def test_a_column_break_starts_a_column(rules, line):
    text = f"Alpha\n\nBeta\n\nGamma\n\nDelta\n{line}\nOmega"
    (page,) = rules(text).pages
    assert page.find("Delta").left < 20 and page.find("Omega").left > 105
    assert page.find("Omega").top == pytest.approx(page.find("Alpha").top, abs=0.5)
    assert len(rules(text, "--sheet", "a5").pages) == 1


def test_eight_short_pages_keep_large_type(rules):
    pdf = rules("\\pagebreak\n".join(f"## Part {n}\nWords of part {n}\n" for n in range(8)))
    assert [page.find(f"Words of part {n}").size for n, page in enumerate(pdf.pages)] == [12] * 8


def test_type_shrinks_so_that_a_page_does_not_spill_before_its_break(rules):
    pdf = rules("A line\n\n" * 68 + "\\pagebreak\nOmega")
    assert len(pdf.pages) == 2 and 10 <= pdf.pages[1].find("Omega").size < 12


def test_cards_stand_side_by_side_at_one_scale(rules):
    page = rules("![Front](card:otter) ![Reverse](card:OTTER/back)\n\n![](card:rodent/back)").pages[
        0
    ]
    left, top, width, height = extent(page, BACK_COLOUR)
    assert (width, height) == pytest.approx((42, 58.7), abs=0.5)
    assert (
        top < page.find("Gain a fish").top < top + height and page.find("Gain a fish").right < left
    )
    assert page.find("Front").top == pytest.approx(page.find("Reverse").top, abs=0.3)
    assert "Capybara" in page.text and "Largest" not in page.text


def test_a_figure_is_the_printed_card_with_round_corners(rules):
    page = rules("![](card:otter/back){width=63mm}").pages[0]
    left, top, _, _ = extent(page, BACK_COLOUR)
    assert page.patch(left, top, left + 0.4, top + 0.4).getpixel((0, 0)) == (255, 255, 255)
    page = rules("![](card:otter){width=63mm}").pages[0]
    shown = page.patch(left + 2, top + 2, left + 60, top + 85).resize((30, 40))
    card = deckkit.card_image("river.yaml", "otter", dpi=254)
    card = card.crop((21, 21, 601, 851)).resize((30, 40))
    assert max(ImageStat.Stat(ImageChops.difference(shown, card)).mean) < 3
    assert not page.pdf.reader.pages[0].images


@pytest.mark.parametrize(("shape", "share"), [("round", 0.785), ("hexagon", 0.75)])
def test_a_token_is_cut_to_its_shape(printed, shape, share):
    sets = f"sets:\n  a: {{shape: {shape}, back: back.jpg, fields: [n], cards: [{{n: One}}]}}\n"
    page = printed(game("![](card:one/back){width=60mm}", sets=sets), "--only", "rules").pages[0]
    left, top, width, height = extent(page, BACK_COLOUR)
    patch = page.patch(left, top, left + width, top + height).convert("L")
    filled = ImageStat.Stat(patch.point(lambda level: level < 170)).mean[0]
    assert width == pytest.approx(60, abs=0.7) and filled == pytest.approx(share, abs=0.02)


def test_a_card_may_be_in_a_table_and_a_token_among_words(rules):
    page = rules("|A|B|\n|-|-|\n|![](card:otter/back){width=15mm}|Beside|\n\nPay ![](card:five).")
    page = page.pages[0]
    _, top, width, height = extent(page, BACK_COLOUR)
    assert width == pytest.approx(15, abs=0.5)
    assert page.find("Beside").centre[1] == pytest.approx(top + height / 2, abs=1)
    assert page.find("Pay 5 .").bottom - page.find("Pay").top < 5


def test_a_list_item_that_is_only_a_card_keeps_its_number(rules):
    page = rules("7. ![](card:otter)").pages[0]
    number, name = page.find("7."), page.find("Otter")
    assert number.bottom < name.top and number.right < name.left < COLUMN


def test_a_card_is_shown_though_it_is_not_printed(printed):
    sets = SETS.replace("copies: 2}\n  quiz", "copies: 0}\n  quiz")
    path = game("![](card:heron) ![](card:holt)", sets=sets)
    pdf = printed(path, "--only", "rules", "--card", "otter")
    assert pdf.count("Take a fish from a rival") == pdf.count("An otter's home?") == 1


def test_a_fault_of_a_card_that_is_only_shown_is_reported():
    sets = SETS.replace("rival, copies: 2", "rival 漢, copies: 0")
    assert errors(game("Words", sets=sets)) == []
    assert [error.code for error in errors(game("![](card:heron)", sets=sets))] == [
        "missing-character"
    ]


@pytest.mark.parametrize(("make", "words"), [(topics, "About go 002"), (traits, "Trait 002")])
def test_a_topic_or_trait_card_is_shown_in_the_ink_of_its_print(printed, make, words):
    write("![](card:c002) ![](card:c002/back)", "rules.md")
    arguments = (make(4, "rulesheet: rules.md"), "--only", "rules", "--card", "C000")
    full, low = printed(*arguments).pages[0], printed(*arguments, "--low-ink").pages[0]
    assert words in full.text and words in low.text
    full, low = (
        ImageStat.Stat(p.patch(13, 42, 102, 105).convert("L")).mean[0] for p in (full, low)
    )
    assert low > full + 30


def test_an_expansion_shows_its_bases_cards(printed):
    game("Words")
    write("![](card:otter) ![](card:vole)\n\n{creatures_count} and {coins_count}.", "more.md")
    more = "extends: river.yaml\nrulesheet: more.md\nsets:\n  creatures:\n    cards:\n"
    card = "      - {name: Vole, cost: 1, rule: Dig a hole}\n"
    path = write(f"format: 1\ngame: custom\nid: more\ntitle: More\n{more}{card}", "more.yaml")
    pdf = printed(path, "--only", "rules")
    assert pdf.count("Gain a fish") == pdf.count("Dig a hole") == pdf.count("1 and 0.") == 1


def test_a_name_that_two_cards_have_is_not_guessed():
    sets = SETS.replace("name: Otter", "name: Big Fish").replace("name: Heron", "name: Big fish")
    (error,) = errors(game("![](card:big-fish)", sets=sets))
    assert "2 cards" in error.message and "otter and heron" in error.hint


def test_the_rules_are_reprinted_only_when_a_card_that_they_show_changes(run):
    path = game("{card_count} cards\n\n![](card:otter)")

    def reprints_rules(sets, *options):
        game("{card_count} cards\n\n![](card:otter)", sets=sets)
        result = run("print", path, "--changed", *options)
        assert result.code == 0, result.err
        files = [word.rstrip(":") for word in result.out.split() if word.endswith(".pdf:")]
        return any("How to play" in Pdf(file).bookmarks for file in files)

    assert run("print", path).code == 0
    assert not reprints_rules(SETS, "--bleed", "1")
    assert not reprints_rules(SETS.replace("rival", "friend"))
    assert reprints_rules(SETS.replace("Gain a", "Lose a"))


COUNTS = "[{card_count} {token_count} {creatures_count} {quiz_count} {coins_count}]"


def test_counts_take_in_every_set_and_follow_a_selection(rules):
    assert rules(COUNTS).count("[6 21 3 3 16]") == 1
    assert rules(COUNTS, "--card", "heron,five").count("[2 4 2 0 4]") == 1


def test_the_trait_games_counts_leave_out_its_extra_sets(printed):
    write("[{card_count} {token_count} {player_aids_count}]", "rules.md")
    aids = "sets:\n  player-aids: {fields: [text], cards: [{text: Help, copies: 6}]}"
    path = traits(4, f"rulesheet: rules.md\n{aids}")
    assert printed(path, "--only", "rules").count("[4 18 6]") == 1
    write("{player-aids_count}", "rules.md")
    assert only(path, "unknown-blank").hint == "did you mean player_aids_count?"


def test_rules_with_cards_can_go_to_a_press():
    cards = "fields: [name, rule]\ncards: [{name: Otter, rule: Gain a fish}]\n"
    path = game("![Front](card:otter){width=30mm}", sets=cards)
    result = deckkit.export_deck(path, to="press")
    (file,) = [file for file in result.files if file.name.endswith("-rules.pdf")]
    assert Pdf(file).count("Gain a fish") == 1
