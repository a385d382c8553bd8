"""Emoji, among words and as pictures, read back from real output."""

import subprocess
import sys

import pytest
from PIL import Image, ImageChops
from support.decks import codes, deck, only, write
from support.faces import NAME, PrintedCard, one_card
from support.pdfs import Pdf
from support.themes import theme

import deckkit
from deckkit.text.emoji_drawings import in_colour

OCTOPUS, FOX = (146, 102, 204), (241, 143, 38)
WORDS = '{top: 10, height: 30, text: "{name}", size: 60, ink: "#000000"}'
ART = "{top: 10, width: 40, height: 40, image: art}"
ONE_INK = "format: 1\nemoji: one-ink\n"


def count_of(picture, colour, within=6):
    counts = picture.convert("RGB").getcolors(2**24)
    return sum(
        n
        for n, own in counts
        if all(abs(a - b) <= within for a, b in zip(own, colour, strict=True))
    )


def has_colour(picture):
    return any(max(own) - min(own) > 40 for _, own in picture.getcolors(2**24))


def face(card):
    return card.patch(1, 1, 62, 60)


def stored(pdf):
    """The subtype and content of every image and form."""
    objects = (pdf.reader.get_object(number) for number in pdf.reader.xref[0] if number)
    return [
        (each["/Subtype"], each.get_data())
        for each in objects
        if hasattr(each, "get_data") and "/Subtype" in each
    ]


def images_in(pdf):
    return [kind for kind, _ in stored(pdf) if kind == "/Image"]


@pytest.mark.parametrize(
    "emoji",
    [
        "🐙",
        "⭐",
        "♥\ufe0f",
        "👍🏽",
        "☝🏽",
        "👩🏽‍🚀",
        "❤\u200d🔥",
        "1\ufe0f\u20e3",
        "1\u20e3",
        "🇧🇷",
        "🧊",
    ],
)
def test_an_emoji_is_in_colour_and_under_low_ink_in_one_ink(emoji):
    path = one_card(WORDS, card={"name": emoji})
    card = PrintedCard(path)
    assert has_colour(face(card)) and not images_in(card.pdf)
    thrifty = face(PrintedCard(path, low_ink=True))
    assert count_of(thrifty, (0, 0, 0)) > 1000 and not has_colour(thrifty)


@pytest.mark.parametrize("sign", ["♥", "©", "™", "1", "↔", "★", "🕷", "🐙\ufe0e", "⭐\ufe0e", "🫨"])
def test_a_sign_that_is_text_or_too_new_has_the_ink_of_its_text(sign):
    picture = face(PrintedCard(one_card(WORDS, card={"name": sign})))
    assert count_of(picture, (0, 0, 0)) > 1000 and not has_colour(picture)


def test_an_unknown_regions_flag_is_not_taken_for_the_black_flag():
    def flag(region):
        return "🏴" + "".join(chr(0xE0000 + ord(letter)) for letter in f"{region}\x7f")

    assert in_colour(flag("gbsct")) and not in_colour(flag("ustx"))


@pytest.mark.parametrize("effect", ["", "rotate: 90", "opacity: 0.7", "outline: {ink: accent}"])
def test_each_reader_finds_an_emoji_once(effect):
    emoji = ["🐙", "👩🏽‍🚀", "🇧🇷", "1\ufe0f\u20e3"]
    box = f'{{top: 10, height: 55, text: "{{name}}", size: 12, {effect}}}'
    pdf = PrintedCard(one_card(box, card={"name": f"a{''.join(emoji)}b"})).pdf
    for text in (pdf.text, pdf.reader.pages[0].extract_text(), pdf.poppler_text()):
        assert [text.count(each) for each in emoji] == [1] * len(emoji)
    assert pdf.count(f"a{''.join(emoji)}b") == 1


def test_an_emoji_is_stored_once_however_it_is_used(printed):
    deck([{"red": f"Trait {n} 🐙", "art": "🐙"} for n in range(20)], title="Sea 🐙")
    purple = b"0.573 0.4 0.8 rg"
    pdf = printed("--layout", "duplex")
    assert len([content for _, content in stored(pdf) if purple in content]) == 1
    assert not any(purple in page.get_contents().get_data() for page in pdf.reader.pages)


def test_words_are_set_alike_under_low_ink():
    path = one_card(WORDS, card={"name": "Feed 🐙 and 🦊⭐ to the 👩🏽‍🚀 before noon"})
    usual, thrifty = PrintedCard(path), PrintedCard(path, low_ink=True)
    assert [usual.find(word) for word in ("Feed", "noon")] == [
        thrifty.find(word) for word in ("Feed", "noon")
    ]


def test_a_right_to_left_deck_draws_a_joined_emoji():
    path = one_card(WORDS, card={"name": "\u200f🐙👩🏽‍🚀"}, header="language: he")
    assert count_of(face(PrintedCard(path)), OCTOPUS) > 1000


@pytest.mark.parametrize(
    ("emoji", "ground", "ink"),
    [
        ("🎱", "#31373d", "paper"),
        ("🐙", "#9266cc", "paper"),
        ("🌙", "#ffd983", "ink"),
        ("🤍", "#ffffff", "ink"),
    ],
)
@pytest.mark.parametrize("as_picture", [False, True])
def test_an_emoji_shows_in_grey_on_a_ground_of_its_own_colour(emoji, ground, ink, as_picture):
    box = ART if as_picture else f'{{top: 10, height: 40, text: "{{name}}", size: 100, ink: {ink}}}'
    own = {"name": "Name", "art": emoji} if as_picture else {"name": emoji}
    boxes = [f'{{top: 0, height: 70, fill: "{ground}"}}', box, *([NAME] if as_picture else [])]
    theme(custom_card=boxes)
    grey = face(PrintedCard(deck([own], "custom", "theme: look.yaml\nfields: [name]"))).convert("L")
    plain = Image.new("L", grey.size, grey.getpixel((0, 0)))
    left, top, right, bottom = ImageChops.difference(grey, plain).point(lambda n: n > 80).getbbox()
    assert min(right - left, bottom - top) > 250


@pytest.mark.parametrize("game", ["topics", "traits", "custom"])
def test_art_may_be_an_emoji_in_any_game(game):
    words = dict.fromkeys(("red", "blue", "green", "yellow", "go"), "Sea")
    words = {"topics": words, "traits": {"red": "Sea"}, "custom": {"name": "Sea"}}[game]
    header = "fields: [name]" if game == "custom" else ""
    path = deck([{"id": "one", "art": "🐙", **words}], game, header)
    assert not {"not-printed", "low-resolution", "cropped"} & {*codes(path)}
    assert count_of(deckkit.card_image(path, "one", dpi=254), OCTOPUS) > 10_000
    assert not images_in(Pdf(deckkit.print_deck(path).files[0]))
    thrifty = Pdf(deckkit.print_deck(path, only="cards", low_ink=True).files[0])
    assert not count_of(thrifty.pages[0].picture(), OCTOPUS)


def test_a_field_a_back_a_logo_and_the_rules_may_name_an_emoji():
    write("format: 1\nimages: {logo: 🦊}\n", "look.yaml")
    write("# Rules\n\n![](🐙)\n", "rules.md")
    header = "theme: look.yaml\nrulesheet: rules.md\nback: 🐙\nfields: {name: text, face: image}"
    path = deck([{"id": "one", "name": "Fox", "face": "🦊"}], "custom", header)
    assert codes(path) == []
    assert count_of(deckkit.card_image(path, "one"), FOX) > 10_000
    assert count_of(deckkit.card_image(path, "one", "back"), OCTOPUS) > 100_000
    for part, colour in (("rules", OCTOPUS), ("box", FOX)):
        pdf = Pdf(deckkit.print_deck(path, only=part).files[0])
        assert count_of(pdf.pages[0].picture(), colour) > 300


def with_art(emoji, *boxes, setting=""):
    theme(setting, custom_card=[*boxes, NAME])
    return deck([{"name": "Name", "art": emoji}], "custom", "theme: look.yaml\nfields: [name]")


def test_an_emoji_is_never_cropped_or_left_out():
    path = with_art("🐙", "{top: 0, height: 30, bleed: true, image: art, fit: cover}")
    for low_ink in (False, True):
        picture = PrintedCard(path, low_ink=low_ink).patch(0.5, 0.5, 62, 40)
        left, top, right, bottom = ImageChops.invert(picture).getbbox()
        assert top > 5 and bottom < 290 and 230 < right - left < 300


def test_one_ink_art_is_light_on_a_dark_ground():
    path = with_art("🐙", '{top: 0, height: 70, fill: "#101010"}', ART, setting="emoji: one-ink")
    picture = face(PrintedCard(path))
    assert count_of(picture, (255, 255, 255)) > 10_000 and not has_colour(picture)


def test_words_that_are_lost_on_an_emoji_are_reported():
    words = '{top: 25, width: 20, height: 10, text: Hidden, ink: "#31373d"}'
    assert codes(with_art("⬛", ART, words)) == ["text-hidden"]
    assert codes(with_art("⬜", ART, words)) == []


@pytest.mark.parametrize(("art", "message"), [("🐙🦊", "only one emoji"), ("★", "no emoji")])
def test_a_picture_is_one_known_emoji(art, message):
    problem = only(deck([{"red": "A", "art": art}]), "bad-image")
    assert message in problem.message and problem.line == 6


def test_an_imported_art_column_may_hold_emoji():
    write("name,art\nOctopus,🐙\nFox,🦊\n", "lists/zoo.csv")
    deckkit.import_deck("lists/zoo.csv", "decks/zoo.yaml", game="custom")
    first = deckkit.load("decks/zoo.yaml").cards[0]
    assert count_of(deckkit.card_image("decks/zoo.yaml", first.id), OCTOPUS) > 10_000


def test_a_colours_symbol_stays_in_one_ink():
    path = deck([{"id": "one", "red": "Sea"}], header="colours: {red: {symbol: 🐙}}")
    assert not count_of(deckkit.card_image(path, "one"), OCTOPUS)


def test_an_expansions_mark_is_in_colour():
    deck([{"red": "Base"}], name="base.yaml", id="base")
    path = deck([{"id": "one", "red": "Sea"}], header="extends: base.yaml\nmark: 🐙")
    assert count_of(deckkit.card_image(path, "one", dpi=600), OCTOPUS) > 300


def test_an_emoji_that_the_colour_font_lacks_gets_a_warning():
    assert "🫨" in only(deck([{"red": "A", "art": "🫨"}]), "emoji-in-one-ink").message
    write(ONE_INK, "look.yaml")
    assert "emoji-in-one-ink" not in codes(deck([{"red": "🫨"}], header="theme: look.yaml"))


def test_a_theme_keeps_one_ink_and_only_cards_with_emoji_change(printed):
    write("format: 1\n", "look.yaml")
    cards = [{"red": "Plain"}, {"red": "Worded 🐙"}, {"red": "Pictured", "art": "🐙"}]
    deck(cards, header="theme: look.yaml")
    assert count_of(printed("--only", "cards").pages[0].picture(), OCTOPUS)
    write(ONE_INK, "look.yaml")
    pdf = printed("--only", "cards", "--changed")
    assert [pdf.count(word) for word in ("Plain", "Worded", "Pictured")] == [0, 1, 1]
    assert not any(count_of(page.picture(), OCTOPUS) for page in pdf.pages)


@pytest.mark.parametrize("opacity", [1, 0.6])
def test_a_press_file_has_emoji_as_opaque_cmyk_paths(opacity):
    words = f'{{top: 52, height: 20, text: "🧊🐙", size: 30, opacity: {opacity}}}'
    path = with_art("🐙", f"{{opacity: {opacity}, boxes: [{ART}]}}", words)
    home = PrintedCard(path)
    deckkit.export_deck(path, to="press", only="cards")
    pdf = Pdf("build/test/press/test-cards.pdf")
    assert not images_in(pdf) and pdf.count("🧊🐙") == 1
    assert not any(b" rg" in content or b" gs" in content for _, content in stored(pdf))
    for x, y in ((31.5, 22), (38, 59)):
        pressed = pdf.pages[0].picture(254).getpixel((int(10 * (x + 3)), int(10 * (y + 3))))
        assert pressed == pytest.approx(home.at(x, y), abs=30) and min(pressed) < 200


def test_a_deck_with_no_emoji_never_opens_their_fonts():
    script = (
        "import sys, deckkit\n"
        "sys.addaudithook(lambda event, about: event == 'open' and print(ascii(about[0])))\n"
        "deckkit.print_deck('deck.yaml')"
    )

    def opened(text):
        deck([{"red": text}])
        return subprocess.run(
            [sys.executable, "-c", script], capture_output=True, text=True, check=True
        ).stdout

    plain = opened("Café → ♥ © ★ Ёж")
    assert "Inter-Bold" in plain and "Twemoji" not in plain and "NotoEmoji" not in plain
    assert "Twemoji" in opened("🐙")
