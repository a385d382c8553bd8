"""Small, valid inputs from which to start spoiling, beyond those in tests/stored."""

import io
import json
from zipfile import ZipFile

import xlwt
from xlwt.CompoundDoc import XlsDoc

YAML = [
    b"# Top\na: one # c\nb: &x {c: 'd', e: [1, \"two\"]}\n\nf:\n- *x\n- <<: *x\n  g: |\n    h\n",
    b"cards:\r\n  # Pets\r\n  - red: Cats\r\n    tags: [a,\r\n      b]\r\n"
    b"  - ? k\r\n    : >-\r\n      v",
    b"---\n- [a: b, {c: , d: e}] # f\n- - g\n  - !!str h\n    i\n...\n",
]
MERGES = [b"a\nb\nc\nd\n====\na\nB\nc\nd\ne\n====\nb\nc\nC\nd", b"x\nx\r\n====\nx\n====\nx\nx\ny\n"]

TABLES = [
    b'id,red,blue,go,copies,tags\nA,One,Two,Three,2,x\n,Four,"Fi,ve",Six,,\n',
    b"Trait;Colour;Facet\r\nTall;red;height\r\nOld;blue;\r\nTotal;2;\r\n",
    b"Title\n\ntype\tname\tcost\tart\tfocus\tmeta.by\tanswer\nbird\tWren\t2\ta.png\ttop\tAnn\tYes\n",
    b"| Word | Clue 1 | Clue 2 |\n|---|---|---|\n| One | a | b |\n",
]
LISTS = [b"# Words\n- one\n- two\n\n1. three\n2. four\n", b'Pairs:\ncat - chat\n"dog" - chien,\n']
JSON = [
    b'[{"text": "One", "colour": "red", "tags": ["a"]}, "Two", {"red": ["Three"]}]',
    b'{"name": "A", "cards": {"a": {"word": "B", "meta": {"c": 1}}, "b": {"word": "C"}}}',
    b'{"red": ["One", "Two"], "blue": ["Three", "Four"]}',
    b"name: Pets\nwords:\n  - text: One\n    copies: 2\n  - Two\nmore: |\n  Three\n",
]
RTF = [
    rb"{\rtf1\ansi\ansicpg1252{\fonttbl{\f0\fcharset0 A;}}{\listtext 1.\tab}Caf\'e9\par"
    rb" Two \u233?\par Six\par Ten\par\intbl One\cell\row{\pict 00ff}}"
]

# A zip file's checksums would refuse every change, so its members are spoilt and then packed.
_MEMBER = b"\n=== "


def packed(members):
    with ZipFile(file := io.BytesIO(), "w") as archive:
        for name, content in dict(m.partition(b"\n")[::2] for m in members.split(_MEMBER)).items():
            archive.writestr(name.decode("latin-1").partition("\0")[0] or "x", content)
    return file.getvalue()


def _members(members):
    return _MEMBER.join(f"{name}\n{content}".encode() for name, content in members.items())


_OPEN_XML = "http://schemas.openxmlformats.org"
_LINKS = f"{_OPEN_XML}/officeDocument/2006/relationships"


def _link(kind, target):
    link = f'<Relationship Id="a" Type="{_LINKS}/{kind}" Target="{target}"/>'
    return f'<Relationships xmlns="{_OPEN_XML}/package/2006/relationships">{link}</Relationships>'


XLSX = _members(
    {
        "_rels/.rels": _link("officeDocument", "xl/workbook.xml"),
        "xl/workbook.xml": f'<workbook xmlns:r="{_LINKS}"><sheets><sheet name="A" sheetId="1"'
        ' r:id="a"/></sheets><calcPr fullCalcOnLoad="1"/></workbook>',
        "xl/_rels/workbook.xml.rels": _link("worksheet", "worksheets/a.xml"),
        "xl/sharedStrings.xml": "<sst><si><t>text</t></si><si><r><rPr><strike/></rPr><t>Two</t>"
        "</r></si></sst>",
        "xl/styles.xml": '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="#,##0.0%;h:mm"/>'
        '</numFmts><fonts><font/></fonts><fills><fill/><fill><patternFill patternType="solid">'
        '<fgColor rgb="FFCC0000" indexed="2"/></patternFill></fill></fills><cellXfs><xf/>'
        '<xf numFmtId="164" fillId="1" fontId="0"/><xf numFmtId="20"/></cellXfs></styleSheet>',
        "xl/worksheets/a.xml": '<worksheet><cols><col min="2" max="2" style="0"/></cols><sheetData>'
        '<row r="1"><c r="A1" t="s"><v>0</v></c></row><row r="2"><c r="A2" t="s"><v>1</v></c></row>'
        '<row r="3"><c r="A3" s="1"><v>1.5</v></c></row><row><c s="2"><f>A1</f><v>0.5</v></c></row>'
        '<row r="5"><c r="A5" t="inlineStr"><is><t>Five</t></is></c></row></sheetData>'
        '<mergeCells><mergeCell ref="A5:A6"/></mergeCells></worksheet>',
    }
)
_SPACES = " ".join(
    f'xmlns:{name[0]}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "text", "style")
)
ODS = _members(
    {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": "<m/>",
        "content.xml": f'<o:body {_SPACES}><s:style name="a"><s:p background-color="#cc0000"'
        ' text-position="0%"/></s:style><table name="A"><table-column number-columns-repeated="2"/>'
        '<table-row><table-cell value-type="string"><t:p>text</t:p></table-cell></table-row>'
        '<table-row number-rows-repeated="2"><table-cell style-name="a" number-rows-spanned="2"'
        ' number-columns-repeated="1" value-type="float" value="1"><t:p>One<t:s c="2"/><t:span>b'
        "</t:span></t:p></table-cell></table-row></table></o:body>",
    }
)
DOCX = _members(
    {
        "[Content_Types].xml": f'<Types xmlns="{_OPEN_XML}/package/2006/content-types"><Default'
        ' Extension="xml" ContentType="application/vnd.openxmlformats-officedocument'
        '.wordprocessingml.document.main+xml"/></Types>',
        "_rels/.rels": _link("officeDocument", "word/a.xml"),
        "word/a.xml": f'<w:document xmlns:w="{_OPEN_XML}/wordprocessingml/2006/main"><w:body><w:p>'
        '<w:pPr><w:pStyle w:val="Title"/><w:rPr><w:del/></w:rPr></w:pPr><w:r><w:t>One</w:t>'
        '<w:br w:type="page"/></w:r></w:p><w:p><w:r><w:rPr><w:strike/></w:rPr><w:t>Two</w:t></w:r>'
        '</w:p><w:tbl><w:tr><w:trPr><w:gridBefore w:val="0"/></w:trPr><w:tc><w:tcPr><w:gridSpan'
        ' w:val="2"/><w:vMerge w:val="restart"/></w:tcPr><w:p><w:r><w:t>Three</w:t><w:tab/></w:r>'
        "</w:p></w:tc></w:tr></w:tbl></w:body></w:document>",
    }
)


def _xls():
    """Only the workbook's records, without the padding and the container."""
    book = xlwt.Workbook()
    sheet = book.add_sheet("A")
    for row, value in enumerate(["text", "One", 1.5, True]):
        sheet.write(row, 0, value, xlwt.easyxf("pattern: pattern solid, fore_colour red", "0.0%"))
    return book.get_biff_data()


XLS = _xls()


def in_xls_container(records):
    XlsDoc().save(file := io.BytesIO(), records)
    return file.getvalue()


SVG = [
    b"""<svg xmlns="http://www.w3.org/2000/svg" width="90mm" height="2" viewBox="0 0 900 9">
<style>g > .a {fill: var(--b, red) !important} @media print {g {--b: hsl(9 9% 9%)}}</style>
<g transform="scale(2)"><path id="a" class="a" d="M0 0L9 9L0 9Z"/><use href="#a" x="1"/></g>
<text font-family="serif" style="font: 9px A" vector-effect="none">A</text></svg>"""
]
EMOJI = [text.encode() for text in ("👩🏽‍🚀", "1️⃣ ❤︎ a", "🇫🇷", "🏴‍☠️ 🫩")]
RULES = b"""# {title}

> 1. **a** *b* `c` [d](e) :star:<br>

|a|b|
|-|-|
|{colours}|{card_count|x|y}|

{if title} \\* <!-- a -->

---
"""
FACES = b"""format: 1
body_size: 11
colours: {red: {hex: "#b3261e", symbol: star}}
faces:
  creatures:
    size: 63x88
    boxes:
      - {fill: ink 12%, bleed: true, clip: true, pattern: 40, each: 2, boxes: [
          {width: 4, height: 4, shape: circle, stroke: colour, line: 0.3, dash: 1}]}
      - {inset: 4, bottom: 9%, gap: 1, direction: down, boxes: [
          {when: cost = 2, width: 5, path: M 0 0 L 100 50 L 0 100 Z, mirror: true, fill: ink},
          {text: "{name} {rule} :star:", markup: true, size: 12, smallest: 8, leading: 1.1}]}
      - {bottom: 3, height: 3, text: "{cost}", size: 6, font: italic, align: left, image: art}
"""
MOVES = b"""{"seat":"Ann","type":"roll"}
{"seat":"Bo","type":"write","entries":["a","b"]}
{"type":"mark","rating":"dud","card":"TWO","topic":"red","note":"x"}
{"seat":"Cy","type":"clear","colour":"red","cards":["a"]}
{"type":"undo"}
"""


def _json_lines(*values):
    return "".join(f"{json.dumps(value)}\n" for value in values).encode()


PHONE_REQUESTS = _json_lines(
    {"do": "join", "name": "Di"},
    {"do": "move", "action": {"type": "roll"}},
    {"do": "draft", "round": 1, "entries": ["oak"], "typing": "e", "number": 1},
    {"do": "mark", "card": "A", "rating": "dud", "note": "x"},
    {"do": "host move", "action": {"seat": "Ann", "type": "time_up"}},
    {"do": "host away", "name": "Bo", "isAway": True},
    {"do": "host undo"},
)
_EDITS = [
    {"do": "put", "path": ["cards", 0, "red"], "value": "New", "before": ["copies"]},
    {"do": "insert", "path": ["cards", 1], "values": [{"blue": "B", "tags": ["a"]}]},
    {"do": "move", "path": ["cards", 0], "to": 1},
    {"do": "rename", "path": ["rules", "rows"], "key": "other"},
    {"do": "remove", "path": ["components"]},
]
STUDIO_REQUESTS = [
    _json_lines({"changes": [{"file": "deck", "base": "", "edits": _EDITS}]}),
    _json_lines({"changes": [{"file": "deck", "lines": [{"number": 4, "text": "title: B"}]}]}),
    _json_lines(
        {
            "changes": [
                {"file": "theme", "edits": [{"do": "put", "path": ["body_size"], "value": 11}]},
                {"file": "rules", "text": "# A\n"},
            ]
        }
    ),
]
