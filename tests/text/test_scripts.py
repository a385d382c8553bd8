"""Other scripts and their fonts: shaped, ordered, broken into lines, and still searchable."""

import os
import re
from pathlib import Path
from types import SimpleNamespace

import pytest
from bidi import get_display
from fontTools.ttLib import TTCollection, TTFont
from hypothesis import given, settings
from hypothesis import strategies as st
from support.decks import codes, deck, errors, only, write
from support.fonts import PACKAGES, copy_font, font_folder
from support.pdfs import squeezed, tool

from deckkit.api.checking import load_kit
from deckkit.core import bundled
from deckkit.layout.prose import lines
from deckkit.layout.prose.rows import ProseSetter
from deckkit.layout.rule_sheet import rules_document
from deckkit.text import bidi

SAMPLES = {
    "ar": ("مائدة المطبخ", "أطعمة الفطور التي يحبها الأطفال لا مُدَرِّسَة"),
    "he": ("שולחן המטבח", "מאכלים לארוחת בוקר של יום שַׁבָּת בבית"),
    "hi": ("रसोई की मेज़", "नाश्ते में खाई जाने वाली स्वादिष्ट चीज़ें 24"),
    "th": ("โต๊ะในครัว", "อาหารเช้าที่เด็กๆชอบกินมากที่สุดในวันหยุด"),
    "zh": ("厨房的桌子", "孩子们早餐时最喜欢吃的东西，你知道吗？OK"),
    "ja": ("台所のテーブル", "学校に遅刻したときの言い訳、ちょっと。🍕"),
    "ko": ("부엌 식탁", "아이들이 아침에 가장 좋아하는 음식 K-pop"),
}


@pytest.fixture
def installed(monkeypatch):
    monkeypatch.setenv("DECKKIT_FONTS", os.pathsep.join(str(font_folder(s)) for s in PACKAGES))


def topic(text, language, title="Test", header=""):
    header = f"language: {language}\ncolours: [red]\n{header}"
    return deck([{"red": text, "go": "Go"}], "topics", header, title=title)


def lines_of(path):
    """The red topic's lines from the top, each with its words from left to right."""
    front = load_kit(path).cards.pieces[0].front
    texts = [item for item in front.items[1:] if item.size >= 8][:-1]
    return [
        [word for word in text.words if word.text.strip()]
        for text in sorted(texts, key=lambda t: t.y)
    ]


def spelt(line):
    return [word.text for word in line]


@pytest.mark.parametrize("language", SAMPLES)
def test_each_script_is_searchable_on_card_back_box_and_rules(installed, printed, language):
    title, text = SAMPLES[language]
    write(f"## {title}\n\n- {text}\n", "rules.md")
    path = topic(text, language, title, "rulesheet: rules.md")
    pdf = printed(path, "--only", "rules,cards,box", "--layout", "fold")
    found = squeezed(
        re.sub("[\u202a-\u202e]", "", tool("pdftotext", "-enc", "UTF-8", pdf.path, "-"))
    )
    assert found.count(squeezed(text)) == 2 and found.count(squeezed(title)) >= 6
    tool("qpdf", "--check", pdf.path)
    assert pdf.bytes == printed(path, "--only", "rules,cards,box", "--layout", "fold").bytes


@pytest.mark.parametrize("language", SAMPLES)
def test_a_themes_font_is_drawn_and_needs_nothing_of_the_system(printed, language):
    copy_font(language, "mine.ttf")
    write("format: 1\nfonts: {fallback: mine.ttf}\n", "look.yaml")
    path = deck([{"red": SAMPLES[language][0]}], header="theme: look.yaml")
    assert codes(path) == ["too-few-cards"]
    middle = printed(path, "--only", "cards").pages[0].patch(18, 50, 66, 68).convert("L")
    assert sum(middle.histogram()[:80]) > 1500


def test_arabic_is_joined_and_runs_right_to_left_with_its_first_line_on_top(installed):
    words = ["أطعمة", "الفطور", "التي", "يحبها", "الأطفال", "في", "الصباح"]
    lines = lines_of(topic(" ".join(words), "ar"))
    assert len(lines) > 1 and [word for line in lines for word in spelt(line)[::-1]] == words
    ((joined, apart),) = lines_of(topic("ه ههه", "ar"))
    alone = {glyph.id for glyph in apart.runs[0].glyphs}
    assert len({glyph.id for glyph in joined.runs[0].glyphs} - alone) == 3


def test_latin_digits_and_brackets_keep_their_order_inside_hebrew(installed):
    (line,) = lines_of(topic("אב (cd ef) 12", "he"))
    assert spelt(line) == ["12", ")", "cd", "ef", "(", "אב"]
    ((_, opening, *_),) = lines_of(topic("x ( y", "en"))
    assert line[1].runs[0].glyphs[0].id == opening.runs[0].glyphs[0].id


@settings(max_examples=400)
@given(st.text("ab אבم١1+%.,()[]", min_size=1, max_size=12), st.booleans())
def test_the_order_agrees_with_another_implementation(text, right_to_left):
    text = text.strip()
    bits = [
        SimpleNamespace(level=level, c=c)
        for c, level in zip(text, bidi.levels(text, right_to_left), strict=True)
    ]
    same = str.maketrans(")]", "([")
    theirs = get_display(text, base_dir="LR"[right_to_left])
    assert "".join(bit.c for bit in bidi.reordered(bits)).translate(same) == theirs.translate(same)


def test_direction_controls_are_obeyed_and_never_drawn(installed):
    (line,) = lines_of(topic("x \u2067אב cd\u2069 y", "en"))
    drawn = ["".join(g.text for run in word.runs for g in run.glyphs) for word in line]
    assert [word for word in drawn if word] == ["x", "cd", "בא", "y"]


def test_a_right_to_left_deck_is_mirrored_but_its_arrows_are_not(installed, printed):
    def pictures(language):
        path = deck(
            [{"red": "A", "go": {"clockwise": "B", "anticlockwise": "C"}}],
            "topics",
            f"language: {language}\ncolours: [red]",
        )
        page = printed(path, "--only", "cards").pages[0]
        x, y = page.find_all("GO")[0].centre
        return x - page.cuts[0][0], page.patch(x - 4.5, y - 5, x + 4.5, y + 5, 100).convert("L")

    (left, ours), (right, theirs) = pictures("en"), pictures("he")
    assert left + right == pytest.approx(63, abs=0.3) and left < 12
    assert sum(
        abs(a - b) for a, b in zip(ours.tobytes(), theirs.tobytes(), strict=True)
    ) < 20 * len(ours.tobytes())


def test_lines_break_between_words_and_never_before_a_stop(installed):
    def lines(text, language):
        return ["".join(spelt(line)) for line in lines_of(topic(text, language))]

    assert lines(SAMPLES["th"][1], "th") == ["อาหารเช้าที่เด็กๆชอบ", "กินมากที่สุดในวันหยุด"]
    assert lines("遅刻したときの言い訳、ちょっと。", "ja") == [
        "遅刻したときの",
        "言い訳、ちょっと。",
    ]
    assert lines("아이들이 아침에 가장 좋아하는 음식", "ko") == [
        "아이들이아침에",
        "가장좋아하는음식",
    ]
    assert len(lines("スーパーカリフラジリスティックエクスピアリドーシャス", "ja")) > 1


def test_the_language_chooses_the_form_of_a_shared_character(installed):
    forms = [lines_of(topic("骨", tag))[0][0].runs[0].glyphs[0].id for tag in ("ja", "zh-Hans")]
    assert forms[0] != forms[1]


def test_only_a_word_that_cannot_fit_is_hyphenated_and_by_its_language():
    long = "Donaudampfschifffahrtsgesellschaft"
    lines = ["".join(spelt(line)) for line in lines_of(topic(long, "de"))]
    assert "".join(lines).replace("-", "") == long and len(lines) > 1
    assert set(lines[:-1]) <= {"Donaudampf-", "Donaudampfschiff-", "schifffahrts-", "fahrts-"}
    assert spelt(lines_of(topic("Geschwindigkeitsrekord", "de"))[0]) == ["Geschwindigkeitsrekord"]


def test_a_system_font_is_named_in_a_warning(installed):
    assert '"Noto Sans Thai"' in only(topic("ไทย", "th"), "system-font").message
    assert "system-font" not in codes(topic("Żółć 🍕", "pl"))


def test_a_variable_font_is_drawn_at_each_styles_weight(printed):
    copy_font("he", "mine.ttf")
    write("format: 1\nfonts: {regular: mine.ttf, display: mine.ttf}\n", "look.yaml")
    made = printed(deck([{"red": "A"}], header="theme: look.yaml"), "--only", "cards").bytes
    assert b"+Heebo-400" in made and b"+Heebo-800" in made


def test_a_collection_gives_the_face_for_the_style(printed):
    collection = TTCollection()
    collection.fonts = [
        TTFont(bundled.TEMPLATES / "fonts" / f"Inter-{n}.ttf")
        for n in ("Regular", "BoldItalic", "Bold")
    ]
    collection.save("mine.ttc")
    write("format: 1\nfonts: {display: mine.ttc}\n", "look.yaml")
    front = load_kit(deck([{"red": "A"}], header="theme: look.yaml")).cards.pieces[0].front
    font = front.items[1].words[0].runs[0].font
    assert (font.path.name, font.name) == ("mine.ttc", "Inter-Bold")


def test_a_font_that_is_cut_short_is_an_error_at_its_line():
    Path("mine.ttf").write_bytes(
        (bundled.TEMPLATES / "fonts" / "Inter-Bold.ttf").read_bytes()[:90_000]
    )
    write("format: 1\nfonts: {bold: mine.ttf}\n", "look.yaml")
    (problem,) = errors(deck([{"red": "A"}], header="theme: look.yaml"))
    assert (problem.code, problem.file, problem.line) == ("bad-font", "look.yaml", 2)


@pytest.mark.parametrize(
    ("sheet", "names", "order"),
    [
        ("Pick one of these colours: {colours}.", "אדום ירוק", "#אדום,#ירוק."),
        ("בחרו אחד מהצבעים האלה {colours}.", "Red Green", ".Green#,Red#"),
        ("Say either of these: {in}, {out}.", "אדום ירוק", ":!אדום,ירוק."),
    ],
    ids=range(3),
)
def test_symbols_and_blanks_keep_their_places_among_words_that_run_the_other_way(
    installed, sheet, names, order
):
    red, green = names.split()
    write(sheet, "rules.md")
    header = f"rulesheet: rules.md\nlabels: {{in: {red}!, out: {green}}}\ncolours: [red, green]"
    header = header.replace("}\n", f", red: {red}, green: {green}}}\n") if red != "Red" else header
    kit = load_kit(deck([{"red": "A", "green": "B", "go": "C"}], "topics", header))
    context = kit.new_context()
    (line,) = lines.broken(
        ProseSetter(context).chunks(rules_document(context, kit.rules).blocks[0], None)[0], 999
    )
    drawn = "".join("#" if w.icon else w.text[:: -1 if w.level % 2 else 1] for w in line)
    seen = "".join(letter for letter in drawn if letter.isprintable() and letter != " ")
    assert re.sub("[א-ת]+", lambda word: word[0][::-1], order) in seen


def from_the_left(printed, text, language, marks):
    """`marks` in the order in which a trait card prints them."""
    path = deck([{"red": text}], header=f"language: {language}")
    page = printed(path, "--only", "cards").pages[0]
    return sorted(marks, key=lambda mark: page.find(mark).left)


@pytest.mark.parametrize(
    ("text", "language", "order"),
    [
        ("אב abc\n17 - 29 גד", "he", ["29", "17"]),
        ("אב abc\n\n17 - 29", "he", ["29", "17"]),
        ("abc אב\n17 - 29 def", "en", ["17", "29"]),
        ("abc\n17 - 29 גד", "en", ["29", "17"]),
        ("אב\nxyz!", "en", ["xyz", "!"]),
    ],
    ids=range(5),
)
def test_each_paragraph_is_ordered_alone(installed, printed, text, language, order):
    assert from_the_left(printed, text, language, order) == order


@pytest.mark.parametrize("emoji", "🍕🩷🫨")
def test_a_new_emoji_has_no_direction(installed, printed, emoji):
    assert from_the_left(printed, f"אב {emoji} 17 - 29", "he", ["17", "29"]) == ["29", "17"]


@pytest.mark.parametrize(("new", "old"), ["\U0001faff🍕", "\u20cf€", "\u05ffא"], ids=range(3))
def test_an_unassigned_character_runs_as_the_rest_of_its_block_does(new, old):
    assert bidi.levels(f"אב {new}17 - 29", True) == bidi.levels(f"אב {old}17 - 29", True)
    assert not bidi.has_letters(new)


def licensed_font(bits):
    font = TTFont(copy_font("he", "mine.ttf"))
    font["OS/2"].fsType = bits
    font.save("mine.ttf")
    write("format: 1\nfonts: {fallback: mine.ttf}\n", "look.yaml")


@pytest.mark.parametrize(
    ("bits", "named"),
    [(0x2, "0x0002 (restricted"), (0x108, "0x0100 (no subsetting)"), (0x300, "and 0x0200 (bitmap")],
)
def test_a_font_that_forbids_embedding_gets_a_warning_that_names_the_bit(printed, bits, named):
    licensed_font(bits)
    path = deck([{"red": "אב"}], header="theme: look.yaml")
    problem = only(path, "font-licence")
    assert (problem.file, problem.line) == ("look.yaml", 2) and named in problem.message
    assert b"+Heebo" in printed(path, "--only", "cards").bytes
    header = "theme: look.yaml\nignore: [font-licence]"
    assert codes(deck([{"red": "אב"}], header=header)) == ["too-few-cards"]


@pytest.mark.parametrize("bits", [0x0, 0x4, 0x6, 0x8])
def test_a_font_that_allows_embedding_gets_no_warning(bits):
    licensed_font(bits)
    assert "font-licence" not in codes(deck([{"red": "אב"}], header="theme: look.yaml"))


@pytest.mark.parametrize(("bits", "code"), [(0x2, "missing-character"), (0x100, "font-licence")])
def test_a_system_fonts_licence_is_heeded_too(monkeypatch, bits, code):
    licensed_font(bits)
    monkeypatch.setenv("DECKKIT_FONTS", str(Path.cwd()))
    assert code in codes(deck([{"red": "אב"}]))


@pytest.mark.parametrize(
    ("language", "before", "inside"),
    [
        ("zh", "戴眼镜 ", "(dài yǎnjìng)"),
        ("zh", "猫", "（一种小动物）"),
        ("en", "Tall ", "[or so I say]"),
        ("he", "אב ", "(one or two)"),
    ],
    ids=range(4),
)
def test_a_cards_text_breaks_before_its_brackets(installed, printed, language, before, inside):
    path = deck([{"red": before + inside}], header=f"language: {language}")
    page = printed(path, "--only", "cards").pages[0]
    found = page.find(inside[1:-1])
    assert found.bottom - found.top < 1.3 * found.size * 25.4 / 72


@pytest.mark.parametrize("text", ["Tall (or so I say to all who ask me)", "Sad :( all of the day"])
def test_long_or_unclosed_brackets_are_broken_like_any_words(printed, text):
    def size(words):
        return printed(deck([{"red": words}]), "--only", "cards").pages[0].find(words).size

    assert size(text) == size(text.replace("(", "{").replace(")", "}"))


@pytest.mark.parametrize("language", ["en", "ar"])
@pytest.mark.parametrize(
    ("words", "order"),
    [("", "QXZ"), ("Play on.", "QXZ"), ("שחקו {card_count}", "ZXQ")],
    ids=range(3),
)
def test_the_rules_pictures_run_the_way_that_the_rules_do(
    installed, printed, language, words, order
):
    write(f"{words}\n\n![](figure:example)\n", "rules.md")
    header = "labels: {example_name_1: QQ, example_name_2: XX, example_name_3: ZZ}\n"
    path = topic("A", language, header=header + ("rulesheet: rules.md" if words else ""))
    (page,) = [page for page in printed(path, "--only", "rules").pages if "QQ" in page.text]
    names = sorted("QXZ", key=lambda letter: page.find_all(2 * letter)[0].left)
    assert "".join(names) == order
