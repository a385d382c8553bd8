"""All that a card has is on it, and all that a theme names can be drawn; or else a warning says."""

import pytest
from PIL import Image
from support.decks import codes, deck, only, topics, traits
from support.themes import theme, themed

import deckkit
from deckkit.core import bundled

NAME = '{top: 5, height: 12, text: "{name}"}'


def picture(name, colour):
    Image.new("RGB", (600, 800), colour).save(name)


def middle(path, card, side="back"):
    image = deckkit.card_image(path, card, side=side, dpi=40)
    return image.convert("RGB").getpixel((image.width // 2, image.height // 2))


def test_a_back_sees_its_cards_art_and_tags():
    picture("a.png", "red")
    theme(card_back=["{image: art}", "{when: tags = creature, fill: '#0000ff'}"])
    cards = [
        {"id": "A", "red": "Tall", "art": "a.png"},
        {"id": "B", "red": "Short", "tags": "creature"},
        {"id": "C", "red": "Wide"},
    ]
    path = deck(cards, header="theme: look.yaml")
    assert [middle(path, card) for card in "ABC"] == [(255, 0, 0), (0, 0, 255), (255, 255, 255)]
    assert not {"never-drawn", "not-printed"} & set(codes(path))


def test_a_back_prints_its_cards_fields_but_its_title_is_the_decks(printed):
    cards = [{"title": f"Front {n}", "answer": f"Answer {n % 2}"} for n in range(4)]
    back = ['{top: 9, height: 9, text: "{title}"}', '{height: 9, text: "{answer}"}']
    path = themed(cards, "[title, answer]", ['{text: "{title}"}'], card_back=back)
    assert codes(path) == []
    fronts, backs = printed(path, "--only", "cards", "--layout", "duplex").pages
    assert "Front" not in backs.text
    for n in range(4):
        x, y = fronts.find(f"Front {n}").centre
        behind = [found.centre for found in backs.find_all(f"Answer {n % 2}")]
        assert any(abs(backs.width - x - bx) < 1 and abs(y - by) < 1 for bx, by in behind)
    assert len(backs.find_all("Answer")) == 4 and backs.pdf.bytes.count(b"/Subtype /Form") <= 5


@pytest.mark.parametrize(
    ("fields", "card", "box", "lost"),
    [
        ("rule: text", {"rule": "Go"}, "{}", "the rule"),
        ("rule: text", {"rule": "Go " * 60}, '{height: 6, text: ["{rule}", ""]}', "the rule"),
        ("rule: text", {"rule": "Go"}, "{when: rule, height: 9, text: Rule}", "the rule"),
        ("level: colour", {"level": "red"}, "{}", "the level"),
        ("photo: image", {"photo": "a.png"}, "{top: 95, height: 9, image: photo}", "the photo"),
        (
            "photo: image",
            {"photo": "a.png"},
            "{top: 30, boxes: [{image: photo}, {fill: panel}]}",
            "the photo",
        ),
        (
            "clues: list",
            {"clues": ["a", "b", "c"]},
            '{top: 30, each: clues, boxes: [{when: number != 3, text: "{item}"}]}',
            "item 3 in the clues",
        ),
    ],
)
def test_a_field_that_is_not_on_its_card_gets_a_warning(fields, card, box, lost):
    picture("a.png", "red")
    other = {key: "Hi" if key == "rule" else value for key, value in card.items()}
    cards = [{"id": "A", "name": "Otter", **card}, {"name": "Heron", **other}]
    code = "colour-not-printed" if "colour" in fields else "not-printed"
    problem = only(themed(cards, f"{{name: text, {fields}}}", [NAME, box]), code)
    assert problem.line == 8 and f"{lost} of card A" in problem.message


@pytest.mark.parametrize(
    "box",
    [
        "{top: 30, fill: colour, boxes: [{when: rare, shape: star, fill: ink}]}",
        "{top: 30, boxes: [{when: level = red, fill: gone}, {when: rare = yes, fill: ink}]}",
    ],
)
def test_a_field_that_chooses_boxes_counts_as_printed(box):
    cards = [{"name": "Otter", "level": "red", "rare": "yes"}, {"name": "Heron", "level": "blue"}]
    assert (
        codes(themed(cards, "{name: text, level: colour, rare: {optional: yes}}", [NAME, box]))
        == []
    )


def test_a_when_is_judged_card_by_card_whatever_it_names():
    theme(
        trait_card=[
            '{top: 5, height: 9, text: "{trait}"}',
            "{when: trait = tall, top: 30, fill: ink}",
        ]
    )
    cards = [{"id": "A", "red": "Short"}, {"id": "B", "red": "Tall"}]
    path = deck(cards, header="theme: look.yaml")
    assert [sum(middle(path, card, "front")) > 600 for card in "AB"] == [True, False]


@pytest.mark.parametrize(
    ("box", "said"),
    [
        ("{when: level = purple}", "use blue, green, red or yellow"),
        ("{when: key = rde}", "did you mean red?"),
        ("{when: tags = creatuer}", "did you mean creature?"),
        ("{when: name = oter}", "did you mean otter?"),
        ("{when: not name}", "every card has name"),
        ("{when: kind = go}", "has no kind"),
        ("{when: art = a.png}", "is a picture"),
        ("{when: art, boxes: [{when: not art}]}", "rules it out"),
        ("{when: level = red, boxes: [{when: level = blue}]}", "rules it out"),
        ("{each: 3, boxes: [{when: number = 4}]}", "from 1 to 3"),
    ],
)
def test_a_when_that_can_never_hold_is_reported(box, said):
    cards = [{"name": "Otter", "level": "red", "tags": "creature"}]
    problem = only(themed(cards, "{name: text, level: colour}", [NAME, box]), "never-drawn")
    assert (problem.file, problem.line) == ("look.yaml", 6)
    assert said in problem.message + problem.hint


@pytest.mark.parametrize("box", ["{image: art}", "{when: tags = rude}", "{when: blank}"])
def test_what_only_a_card_has_is_never_drawn_on_the_box(box):
    theme(box_front=[box])
    assert "only a card's" in only(traits(1, "theme: look.yaml"), "never-drawn").hint


def test_a_slip_in_a_games_own_word_is_reported():
    theme(topic_card=['{each: bands, boxes: [{text: "{topic}"}, {when: kind = lsit}]}'])
    assert only(topics(1, "theme: look.yaml"), "never-drawn").hint == "did you mean list?"


@pytest.mark.parametrize(
    "when",
    ["art", "mark", "logo", "low_ink", "blank", "tags = rude", "level = blue", "name = heron"],
)
def test_a_when_that_another_card_or_print_could_meet_is_not(when):
    cards = [{"name": "Otter", "level": "red"}]
    boxes = [NAME, f"{{top: 30, fill: colour, boxes: [{{when: {when}}}]}}"]
    assert codes(themed(cards, "{name: text, level: colour}", boxes)) == []


@pytest.mark.parametrize("look", bundled.yaml_files(bundled.TEMPLATES / "themes"))
def test_a_copy_of_a_bundled_theme_has_no_such_box(run, look):
    assert run("new", "copy", "--theme", look).code == 0
    for path in (
        topics(1, "theme: copy.yaml", name="a.yaml"),
        traits(4, "theme: copy.yaml", name="b.yaml"),
        deck([{"a": "One", "b": "2"}], "custom", "theme: copy.yaml\nfields: [a, b]"),
    ):
        assert not {"never-drawn", "not-printed", "weak-contrast"} & set(codes(path))
