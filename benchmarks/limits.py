"""Files past each limit, which must be refused within 10 s and 2 GB. Name some, or get them all.

Each is made in a process of its own, since a child inherits its parent's peak of memory.
"""

import json
import multiprocessing
import os
import struct
import subprocess
import sys
import tempfile
import zipfile
import zlib
from pathlib import Path

from measuring import DECKKIT, cost

MB = 1024 * 1024
NEARLY = 31 * MB
HEAD = "format: 1\ngame: traits\nid: big\ntitle: Big\n"
CARD = "cards:\n  - red: One\n"
EDITION = "format: 1\ngame: traits\nid: d{n}\ntitle: D\nlanguage: fr\ntranslates: {base}\n"
SHEET = "--game traits --out new.yaml"
SPREADSHEET_ML = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"


def write(name, *parts):
    Path(name).write_bytes(b"".join(p if isinstance(p, bytes) else p.encode() for p in parts))
    return name


def filled(piece, size=NEARLY):
    return piece * (size // len(piece))


def numbered(pattern, size=NEARLY):
    return "".join(pattern % n for n in range(size // len(pattern % 10**6)))


def deck(*parts):
    return "validate " + write("deck.yaml", HEAD, *parts)


def theme(*parts):
    write("look.yaml", "format: 1\n", *parts)
    return deck("theme: look.yaml\n", CARD)


def art(name, *parts):
    return deck(CARD, f"    art: {write(name, *parts)}\n")


def sheet(name, *parts):
    return f"import {write(name, *parts)} {SHEET}"


def laughs():
    levels = (f"  a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12))
    return "meta:\n  a0: &a0 [x]\n" + "".join(levels)


def chain(first, each):
    write("0.yaml", first)
    for n in range(1, 40):
        write(f"{n}.yaml", each.format(n=n, base=f"{n - 1}.yaml"))


def png(width, height):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    head = b"IHDR" + struct.pack(">IIBBBBB", width, height, 1, 0, 0, 0, 0)
    pixels = b"IDAT" + zlib.compress(bytes((1 + (width + 7) // 8) * height))
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, (head, pixels, b"IEND")))


def xlsx(rows):
    import xlsxwriter

    with xlsxwriter.Workbook("plain.xlsx") as book:
        book.add_worksheet().write_row(0, 0, ["red"])
    with (
        zipfile.ZipFile("plain.xlsx") as plain,
        zipfile.ZipFile("big.xlsx", "w", zipfile.ZIP_DEFLATED) as big,
    ):
        cells = f'<worksheet xmlns="{SPREADSHEET_ML}"><sheetData>{rows}</sheetData></worksheet>'
        for name in plain.namelist():
            big.writestr(name, cells if name.endswith("sheet1.xml") else plain.read(name))
    return f"import big.xlsx {SHEET}"


def table(kind, rows, game="traits"):
    if kind == "csv":
        write("big.csv", "".join(",".join(row) + "\n" for row in rows))
    else:
        import xlsxwriter

        with xlsxwriter.Workbook("big.xlsx") as book:
            cells = book.add_worksheet()
            for number, row in enumerate(rows):
                cells.write_row(number, 0, row)
    return f"import big.{kind} {SHEET}".replace("traits", game)


def mostly_repeated():
    """Rows that pass the limit of cards only with the last of them."""
    yield "text", "colour", "tags"
    for n in range(-489_999, 100_001):
        yield f"Trait {n if n >= 0 else n % 100}", "red", "party"


def recombined():
    """Topic cards made from a few texts, which pass the limit only with the last of them."""
    yield "red", "blue", "green", "yellow", "go"
    for n in range(-489_999, 100_001):
        digits = f"{n if n >= 0 else n % 100:06}"
        yield f"R{digits[:2]}", f"B{digits[2]}", f"G{digits[3]}", f"Y{digits[4]}", f"Go{digits[5]}"


def document(paragraphs):
    import docx

    docx.Document().save("plain.docx")
    with (
        zipfile.ZipFile("plain.docx") as plain,
        zipfile.ZipFile("big.docx", "w", zipfile.ZIP_DEFLATED) as big,
    ):
        for name in plain.namelist():
            big.writestr(
                name, plain.read(name).replace(b"<w:body>", b"<w:body>" + paragraphs.encode())
            )
    return f"import big.docx {SHEET}"


def ods(rows):
    office = "urn:oasis:names:tc:opendocument:xmlns"
    spaces = " ".join(f'xmlns:{n}="{office}:{n}:1.0"' for n in ("office", "table", "text"))
    table = f'<office:spreadsheet><table:table table:name="A">{rows}</table:table>'
    with zipfile.ZipFile("big.ods", "w", zipfile.ZIP_DEFLATED) as big:
        big.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        big.writestr("META-INF/manifest.xml", "<manifest/>")
        big.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body>{table}"
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return f"import big.ods {SHEET}"


def ods_rows(rows):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    lines = (f"<table:table-row>{''.join(map(cell.format, row))}</table:table-row>" for row in rows)
    return ods("".join(lines))


def sets(count, cards):
    one = "    fields: [a]\n    cards:\n" + "".join(f"    - a: T{n}\n" for n in range(cards))
    return deck(CARD, "sets:\n", *(f"  s{n}:\n{one}" for n in range(count)))


def answers(*parts):
    write("answers.yaml", "format: 1\ncast: [Ann]\nanswers:\n", *parts)
    return deck("answers: answers.yaml\n", CARD)


def edition(*parts):
    deck(CARD)
    return "validate " + write("fr.yaml", EDITION.format(n="fr", base="deck.yaml"), *parts)


def translations(*parts):
    edition("cards: []\n")
    return f"import {write('a.csv', *parts)} --update --out fr.yaml"


def record(*parts):
    Path("build/big").mkdir(parents=True)
    write("build/big/.deckkit-printed.json", *parts)
    return deck(CARD).replace("validate", "print --changed")


def game(count=1, copies=1, text="One", **changes):
    subprocess.run([*DECKKIT, "export", "who-fits"], capture_output=True, check=True)
    data = json.loads(Path("build/who-fits/who-fits.json").read_text("utf-8"))
    # These belong to the cards that are replaced, and must not be why the file is refused.
    del data["cast"], data["answers"]
    card = {"deck": "who-fits", "texts": {"red": text}, "copies": copies}
    return data | {"cards": [card | {"id": f"C{n}"} for n in range(count)], **changes}


def export(*parts):
    return "simulate --games 1 " + write("game.json", *parts)


def log(*parts, **more):
    header = {"format": 1, "kind": "deckkit game log", "seats": ["A", "B"], "chance": []}
    first = json.dumps(header | {"game": game()} | more)
    return "play --resume " + write("game.jsonl", first, "\n", *parts)


CASES = {
    "deck-size": lambda: deck(CARD, filled("#\n", 33 * MB)),
    "deck-cards": lambda: deck("cards:\n", numbered("  - red: T%d\n")),
    "deck-tiny-cards": lambda: deck("cards: [", filled("{},"), "]"),
    "deck-values": lambda: deck(CARD, "    tags: [", filled("a,"), "]"),
    "deck-keys": lambda: deck(CARD, numbered("k%d: a\n")),
    "deck-lines": lambda: deck(filled("\n"), "cards: ["),
    "deck-many-values": lambda: deck("cards:\n", filled("- [" + "a," * 200 + "]\n")),
    "deck-full-cards": lambda: deck(
        "cards:\n", "- {red: a, blue: b, green: c, yellow: d, go: e, tags: [f]}\n" * 100_001
    ),
    "deck-fuller-cards": lambda: deck(
        "cards:\n", ("- {red: a, go: e, tags: [" + "f," * 16 + "]}\n") * 100_001
    ),
    "deck-tabs": lambda: deck("cards:\n", "\t- red: a\n" * 1_900_000),
    "deck-faults": lambda: deck("cards:\n", "  - {rde: a, copies: x}\n" * 100_001),
    "deck-controls": lambda: deck(CARD, "\x01\n" * 1_900_000),
    "deck-bullets": lambda: deck("cards:\n", "* red: a\n" * 1_900_000),
    "deck-hashes": lambda: deck("cards:\n", "- red: a #1\n" * 1_900_000),
    "deck-copies": lambda: deck("cards:\n", numbered("  - {red: T%d, copies: 999}\n", 9000)),
    "deck-aliases": lambda: deck(CARD, laughs()),
    "deck-alias-cards": lambda: deck("cards:\n- &a {red: a}\n", "- *a\n" * 100_001),
    "deck-nesting": lambda: deck("cards: ", filled("[")),
    "deck-text": lambda: deck("cards:\n  - red: ", filled("word ")),
    "deck-quoted-text": lambda: deck('cards:\n  - red: "', "é\n " * 1_900_000),
    "deck-rules": lambda: deck(f"rulesheet: {write('r.md', filled('a *b '))}\n", CARD),
    "rules-nesting": lambda: deck(f"rulesheet: {write('r.md', '- ' * 90_000, 'a')}\n", CARD),
    "deck-extends": lambda: (
        chain(HEAD + CARD, "format: 1\nid: d{n}\ntitle: D\nextends: {base}\n" + CARD)
        or "validate 39.yaml"
    ),
    "sets-count": lambda: sets(4999, 1),
    "sets-cards": lambda: sets(64, 12_000),
    "own-rules": lambda: deck("own_rules: |\n", filled("  a rule\n", 15 * MB), CARD),
    "edition-cards": lambda: edition("cards:\n", numbered("  - {original: T%d, red: A}\n")),
    "edition-chain": lambda: chain(HEAD + CARD, EDITION + "cards: []\n") or "validate 39.yaml",
    "translation-rows": lambda: translations("id,part,original,translation\n", filled("a,b,c,d\n")),
    "answers-size": lambda: answers(filled("#\n", 33 * MB)),
    "answers-texts": lambda: answers(numbered("  T%d: a: b\n")),
    "answers-entries": lambda: answers("  One: ", filled("Ann,", 99_000)),
    "answers-text": lambda: answers("  One: ", filled("Ann, ")),
    "record-size": lambda: record(filled(" ", 129 * MB)),
    "record-values": lambda: record("[", filled("[],", 127 * MB), "[]]"),
    "theme-uses": lambda: theme(
        "faces:\n  f0: {size: 63x88, boxes: []}\n",
        *(f"  f{n + 1}: {{size: 63x88, boxes: [{f'{{use: f{n}}}, ' * 9}]}}\n" for n in range(12)),
    ),
    "theme-size": lambda: theme(filled("#\n", 33 * MB)),
    "theme-values": lambda: theme("palette:\n", numbered("  k%d: x\n")),
    "theme-nesting": lambda: theme("faces: ", filled("{a: ")),
    "theme-aliases": lambda: theme(laughs()),
    "theme-text": lambda: theme(
        "faces:\n  trait-card:\n    size: 63x88\n    boxes:\n    - text: ", filled("a ")
    ),
    "theme-boxes": lambda: theme(
        "faces:\n  trait-card:\n    size: 63x88\n    boxes: ",
        "[{each: 12, boxes: " * 9,
        "[]",
        "}]" * 9,
    ),
    "theme-extends": lambda: (
        chain("format: 1\n", "format: 1\nextends: {base}\n") or deck("theme: 39.yaml\n", CARD)
    ),
    "font-size": lambda: theme(f"fonts: {{bold: {write('a.ttf', bytes(129 * MB))}}}"),
    "font-faces": lambda: theme("fonts: {bold: %s}" % write("a.ttc", b"ttcf", b"\xff" * NEARLY)),  # noqa: UP031
    "image-pixels": lambda: art("a.png", png(10_001, 10_001)),
    "image-bomb": lambda: art("a.png", png(60_000, 60_000)),
    "image-size": lambda: art("a.jpg", bytes(129 * MB)),
    "svg-elements": lambda: art("a.svg", "<svg>", filled("<g/>"), "</svg>"),
    "svg-styles": lambda: art(
        "a.svg", "<svg><style>", numbered(".a%d{fill:red}"), "</style></svg>"
    ),
    "svg-nesting": lambda: art("a.svg", "<svg>", filled("<g>")),
    "csv-size": lambda: sheet("a.csv", filled("a\n", 33 * MB)),
    "csv-rows": lambda: sheet("a.csv", filled("a\n")),
    "csv-cards": lambda: sheet("a.csv", "red\n", "".join(f"T{n}\n" for n in range(500_000))),
    "csv-topics": lambda: sheet(
        "a.csv",
        "red,blue,green,yellow,go\n",
        "".join(f"R{n},B{n},G{n},Y{n},Go{n}\n" for n in range(590_000)),
    ).replace("traits", "topics"),
    "csv-columns": lambda: sheet("a.csv", filled("a,")),
    "csv-cells": lambda: sheet("a.csv", filled("a," * 500 + "\n")),
    "csv-text": lambda: sheet("a.csv", 'red\n"', filled("a "), '"'),
    "list-lines": lambda: sheet("a.txt", numbered("T%d\n")),
    "json-values": lambda: sheet("a.json", "[", filled("[],"), "[]]"),
    "json-nesting": lambda: sheet("a.json", filled("[")),
    "xlsx-unpacked": lambda: xlsx(filled(" ", 257 * MB)),
    "xlsx-rows": lambda: xlsx(filled("<row><c><v>1</v></c></row>", 250 * MB)),
    "xlsx-cells": lambda: xlsx(
        "".join(
            "<row>" + "".join(f'<c r="{c}{n}"><v>1</v></c>' for c in "ABCDEFGHIJKLMNOP") + "</row>"
            for n in range(1, 560_000)
        )
    ),
    "xlsx-corners": lambda: xlsx(
        '<row r="1"><c r="A1"><v>1</v></c></row>'
        '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'
    ),
    "csv-repeated": lambda: table("csv", mostly_repeated()),
    "xlsx-repeated": lambda: table("xlsx", mostly_repeated()),
    "csv-recombined": lambda: table("csv", recombined(), "topics"),
    "xlsx-recombined": lambda: table("xlsx", recombined(), "topics"),
    "docx-tags": lambda: document(filled("<w:p/>", 250 * MB)),
    "docx-cards": lambda: document(numbered("<w:p><w:r><w:t>T%d</w:t></w:r></w:p>", 11 * MB)),
    "rtf-size": lambda: sheet("a.rtf", "{\\rtf1 ", numbered("T%d\\par "), "}"),
    "rtf-cards": lambda: sheet("a.rtf", "{\\rtf1 ", numbered("T%d\\par ", 7 * MB), "}"),
    "ods-repeats": lambda: ods(
        '<table:table-row table:number-rows-repeated="1000000"><table:table-cell'
        ' table:number-columns-repeated="16000" office:value-type="string">'
        "<text:p>a</text:p></table:table-cell></table:table-row>"
    ),
    "ods-tags": lambda: ods(filled("<a/>", 250 * MB)),
    "ods-repeated": lambda: ods_rows(mostly_repeated()),
    "ods-cards": lambda: ods_rows(row[:1] for row in mostly_repeated()),
    "export-size": lambda: export(filled(" ", 129 * MB)),
    "export-cards": lambda: export(json.dumps(game(500_000))),
    "export-copies": lambda: export(json.dumps(game(200, 999))),
    "export-text": lambda: export(json.dumps(game(text=filled("a")))),
    "export-last-card": lambda: export(json.dumps(game(100_000)).replace('"C99999"', "1")),
    "export-values": lambda: export("[", filled("[],", 127 * MB), "[]]"),
    "export-nesting": lambda: export("[" * 100_000),
    "log-size": lambda: log(filled("\n", 129 * MB)),
    "log-lines": lambda: log(filled("\n", 127 * MB), "x\nx"),
    "log-entries": lambda: log(filled('{"undo":1}\n', 127 * MB)),
    "log-seats": lambda: log(seats=[str(n) for n in range(1_000_000)]),
}


def make(name, folder):
    os.chdir(folder)
    write("command", CASES[name]())


if __name__ == "__main__":
    for name in sys.argv[1:] or CASES:
        with tempfile.TemporaryDirectory() as folder:
            maker = multiprocessing.Process(target=make, args=(name, folder))
            maker.start(), maker.join()
            command = Path(folder, "command").read_text().split()
            with Path(folder, "said").open("w+") as said:
                spent = cost([*DECKKIT, *command], folder, said)
                said.seek(0)
                words = said.read()
        refused = "error:" in words and "Traceback" not in words
        verdict = "ok" if refused and spent.seconds < 10 and spent.megabytes < 2000 else "FAILED"
        reason = words.partition("error: ")[2].partition("\n")[0][:70]
        print(f"{verdict:6} {name:17} {spent.seconds:5.1f} s {spent.megabytes:5.0f} MB  {reason}")
