"""What every bundled theme must do, whatever it looks like."""

import json
import re
from itertools import combinations

import pytest
from jsonschema import Draft202012Validator
from PIL import Image, ImageChops
from support.decks import (
    COLOURS,
    deck,
    errors,
    few_cards_of,
    layout_problems,
    only,
    topics,
    traits,
    write,
)
from support.pdfs import Pdf

from deckkit import print_deck
from deckkit.api.checking import CheckOptions, check, read
from deckkit.core import bundled
from deckkit.core.units import CARD_SIZES
from deckkit.layout.colour_checks import confused_by
from deckkit.layout.context import LayoutContext, LayoutOptions
from deckkit.text.fonts import WEIGHTS
from deckkit.yamlfile.document import read_document
from deckkit.yamlfile.schema import whole_schema

THEMES = bundled.yaml_files(bundled.TEMPLATES / "themes")
STARTERS = {"kitchen-table": "on-holiday", "who-fits": "tall-tales"}
# The usual size, and the narrowest that is common.
SIZES = ("standard", "bridge")
CARDS = ("--only", "cards")
LONG = "What a child turns a big box into"

every_theme = pytest.mark.parametrize("theme", THEMES)


def starter(name, theme):
    """A copy of a starter deck in this theme, and of its expansion."""
    base, extra = (
        (bundled.DECKS / f"{each}.yaml").read_text("utf-8") for each in (name, STARTERS[name])
    )
    base, extra = (re.sub(r"(?m)^theme: .*\n", "", text) for text in (base, extra))
    settings = f"\ntheme: {theme}\ncards:"
    return (
        write(base.replace("\ncards:", settings), "base.yaml"),
        write(extra.replace(f"extends: {name}", "extends: base.yaml"), "extra.yaml"),
    )


@every_theme
def test_a_theme_fits_the_schema(theme):
    table, _ = read_document(THEMES[theme], "theme", 1)
    schema = json.loads((bundled.SCHEMAS / "theme.schema.json").read_bytes())
    Draft202012Validator(schema).validate(whole_schema("theme").typed(table))


@every_theme
def test_the_topic_starter_and_its_expansion_have_no_problem(theme):
    for path in starter("kitchen-table", theme):
        narrow = check(path, CheckOptions(LayoutOptions(CARD_SIZES["bridge"])))
        assert list(map(str, narrow.problems)) == []
        assert layout_problems(narrow.kit.unsized_deck) == []


@every_theme
@pytest.mark.parametrize("name", STARTERS)
@pytest.mark.parametrize("language", ["es", "de", "fr"])
def test_each_language_has_room_on_a_narrow_card(theme, name, language):
    path = few_cards_of(name, theme=theme, language=language)
    assert layout_problems(read(path), size=CARD_SIZES["bridge"]) == []


@every_theme
def test_colours_differ_in_shape_and_the_usual_four_to_every_eye(theme):
    colours = read(traits(4, f"theme: {theme}")).theme.colours
    symbols = [colour.symbol for key, colour in colours.items() if key != "gray"]
    assert len(set(symbols)) == len(symbols)
    for pair in combinations(COLOURS, 2):
        assert not confused_by(*(colours[key].hex for key in pair)), pair


@every_theme
@pytest.mark.parametrize("name", STARTERS)
def test_low_ink_saves_most_of_the_ink(printed, theme, name):
    options = (few_cards_of(name, theme=theme), *CARDS, "--layout", "duplex")
    usual, thrifty = printed(*options), printed(*options, "--low-ink")
    assert thrifty.pages[0].coverage <= 0.4 * usual.pages[0].coverage
    assert max(page.coverage for page in thrifty.pages) < 0.08


def every_sort_of_card(game, theme):
    """Their art is tall, with a green mark at its top that any crop would lose."""
    art = Image.new("RGB", (300, 400), "grey")
    art.paste("#00ff00", (130, 0, 170, 14))
    art.save("art.png")
    Image.new("RGB", (300, 300), "grey").save("logo.png")
    write(f"format: 1\nextends: {theme}\nimages: {{logo: logo.png}}\n", "look.yaml")
    header = "theme: look.yaml\n"
    if game == "topics":
        goes = (LONG, {"clockwise": LONG, "anticlockwise": LONG})
        cards = [dict.fromkeys(COLOURS, LONG) | {"go": go} for go in goes]
    elif game == "traits":
        cards = [{"red": LONG}, {"yellow": LONG}]
    else:
        header += "fields: {word: text, clues: {type: list, optional: yes}}"
        cards = [{"word": LONG}, {"word": LONG, "clues": list("abcde")}]
    return deck(cards + [card | {"art": "art.png"} for card in cards], game, header)


def has_whole_art(page):
    colours = page.patch(0, 0, 210, 200, 150).getcolors(1 << 20)
    return any(colour == (0, 255, 0) for _, colour in colours)


@every_theme
@pytest.mark.parametrize("game", ["topics", "traits", "custom"])
def test_every_sort_of_card_prints_whole_and_is_plain_near_the_trim(theme, game):
    path = every_sort_of_card(game, theme)
    result = print_deck(path, only="cards", blanks=True, layout="duplex")
    assert not {p.code for p in result.problems} & {"not-printed", "weak-contrast"}
    fronts, backs = Pdf(result.files[0]).pages
    assert has_whole_art(fronts)
    xs, ys = fronts.cuts
    for page, slots in ((fronts, range(9)), (backs, [4])):
        for slot in slots:
            x, y = xs[slot % 3], ys[slot // 3]
            # Less a pixel each way, for the smoothing of edges.
            rim = page.patch(x + 0.1, y + 0.1, x + 62.9, y + 87.9, 254)
            ground = Image.new("RGB", rim.size, rim.getpixel((0, 0)))
            left, top, right, bottom = ImageChops.difference(rim, ground).getbbox()
            assert min(left, top, rim.width - right, rim.height - bottom) >= 30
            assert page is backs or rim.getpixel((0, 0)) == (255, 255, 255)


@every_theme
@pytest.mark.parametrize("count", [1, 3])
def test_a_topic_card_may_have_fewer_colours(printed, theme, count):
    keys = COLOURS[:count]
    pdf = printed(topics(1, f"theme: {theme}\ncolours: [{', '.join(keys)}]", keys), *CARDS)
    assert [pdf.count(f"About {key} 000") for key in (*keys, "go")] == [1] * (count + 1)


@every_theme
def test_text_prints_as_typed_and_missing_letters_are_supplied(printed, theme):
    text = "office 1/2 2x4 -> Жук"
    path = deck([{"red": text}], header=f"theme: {theme}")
    assert printed(path, *CARDS).count(text) == 1
    face = LayoutContext(read(path)).typeface("display")
    assert sum(len(run.glyphs) for run in face.word("ffi->1/2").runs) == 8


def trait_sizes(checked):
    return [max(line.size for line in piece.front.items[1:]) for piece in checked.kit.cards.pieces]


@every_theme
@pytest.mark.parametrize("size", SIZES)
def test_the_trait_starter_and_its_expansion_have_no_problem_and_one_size(theme, size):
    options = CheckOptions(LayoutOptions(CARD_SIZES[size]))
    base, extra = (check(path, options) for path in starter("who-fits", theme))
    assert list(map(str, base.problems + extra.problems)) == []
    assert len({*trait_sizes(base), *trait_sizes(extra)}) == 1


@every_theme
def test_only_a_trait_that_cannot_fit_is_smaller(printed, theme):
    usual = ["Tall", "Has a catchphrase", "Would make a terrible babysitter", LONG]
    outlier = "Has been " + "round and " * 9 + "round"
    path = deck([{"red": text} for text in (*usual, outlier)], header=f"theme: {theme}")
    page = printed(path, *CARDS).pages[0]
    (size,) = {round(page.find(text).size, 2) for text in usual}
    assert page.find(outlier).size < size
    assert size == trait_sizes(check(deck([{"red": "Tall"}], header=f"theme: {theme}")))[0] >= 18


@pytest.mark.parametrize(("name", "large"), [("kitchen-table", 14), ("who-fits", 20)])
def test_large_print_is_large(printed, name, large):
    for path in starter(name, "large-print"):
        pdf, cards = printed(path, *CARDS), read(path).cards
        # The first sheet only, since searching a page is slow.
        texts = [text for card in cards[:9] for text in card.texts.values()]
        sizes = [max(found.size for found in pdf.pages[0].find_all(text)) for text in texts]
        assert min(sizes) > 12
        assert sum(size >= large for size in sizes) >= 0.95 * len(sizes)


def test_a_theme_sets_the_size_of_the_rules_and_guide_and_passes_it_on(printed):
    write("format: 1\nextends: large-print\n", "look.yaml")
    path = topics(1, "theme: look.yaml")
    rules, guide = printed(path, "--only", "rules"), printed(path, "--only", "guide")
    assert len(rules.pages) > 2
    assert rules.pages[0].find("Everyone turns their chip").size == pytest.approx(16)
    assert guide.pages[0].find("How many").size == pytest.approx(16)
    write("format: 1\nbody_size: 99\n", "look.yaml")
    assert [(problem.file, problem.line) for problem in errors(path)] == [("look.yaml", 2)]


def test_each_theme_with_fonts_has_their_licence():
    fonts = list((bundled.TEMPLATES / "themes").glob("*/*.ttf"))
    for folder in {font.parent for font in fonts}:
        assert 0 < sum(font.stat().st_size for font in folder.glob("*.ttf")) < 600_000
    for font in fonts:
        licence = font.with_name(f"{font.stem.partition('-')[0]}-OFL.txt")
        assert "SIL Open Font License" in licence.read_text("utf-8")


@pytest.mark.parametrize("style", WEIGHTS)
def test_parlour_has_serifs_in_greek_and_cyrillic_too(style):
    face = LayoutContext(read(traits(1, "theme: parlour"))).typeface(style)
    words = map(face.word, ("Смотрит", "Ёжґїђ", "Φοράει"))
    assert {run.font.name.partition("-")[0] for word in words for run in word.runs} == {"Literata"}


@pytest.mark.parametrize("title", ["Gin", "Łódź nocą", "Вечеринка", LONG])
def test_cocktail_sets_a_title_in_its_script(printed, title):
    cards = "cards: [{red: Tall}]"
    path = write(f"format: 1\ngame: traits\nid: a\ntheme: cocktail\ntitle: {title}\n{cards}\n")
    assert printed(path, *CARDS, "--layout", "duplex").pages[1].find_all(title.split()[0])
    face = LayoutContext(read(path)).typeface("display")
    words = map(face.word, title.split())
    assert {run.font.name.partition("-")[0] for word in words for run in word.runs} == {"Lounge"}


def test_large_print_hyphenates_before_it_shrinks_far_and_warns_if_it_must():
    texts = ["Sehenswürdigkeiten", "Geschwindigkeitsbegrenzungen", "Obst", "Tiere"]
    card = dict(zip(COLOURS, texts, strict=True))
    header = "theme: large-print\nlanguage: de"
    checked = check(deck([card | {"go": "Los"}], "topics", header))
    assert "small-text" not in [problem.code for problem in checked.problems]
    lines = checked.kit.cards.pieces[0].front.items[1:-1]
    assert min(line.size for line in lines) >= 14
    assert [line.words[-1].text for line in lines].count("-") >= 2
    path = deck([card | {"go": "Dinge, die man auf eine Insel mitnimmt, " * 2}], "topics", header)
    assert only(path, "small-text").line == 8


@every_theme
@pytest.mark.parametrize("game", ["topics", "traits", "custom"])
def test_art_is_cropped_if_the_theme_asks(printed, theme, game):
    path = every_sort_of_card(game, theme)
    write(f"format: 1\nextends: {theme}\nart_fit: cover\n", "look.yaml")
    assert not has_whole_art(printed(path, *CARDS).pages[0])
