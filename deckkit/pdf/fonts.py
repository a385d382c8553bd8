"""Fonts in a PDF: a code for each glyph and the text that it stands for, and the subset itself."""

from hashlib import sha256
from typing import Any

import uharfbuzz as hb

from deckkit.pdf.objects import array, dictionary, stream, utf16
from deckkit.text.fonts import Font
from deckkit.text.shaping import Glyph

_LAYOUT_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"STAT", b"MATH", b"BASE")
_CMAP = """/CIDInit /ProcSet findresource begin
12 dict begin
begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def
/CMapType 2 def
1 begincodespacerange
<0000> <FFFF>
endcodespacerange
{}endcmap
CMapName currentdict /CMap defineresource pop
end
end
"""


class EmbeddedFont:
    def __init__(self, document: Any, font: Font, name: str) -> None:
        self.document = document
        self.font = font
        self.name = name
        self._entry = dictionary(Type="/Font", Subtype="/Type0", Encoding="/Identity-H")
        self.reference = document.Reference(self._entry)
        # One glyph can stand for several texts, and each must be found by a search.
        self._codes: dict[tuple[int, str], tuple[str, int]] = {}

    def code(self, glyph: Glyph) -> tuple[str, int]:
        """The glyph's code in hex, and its width in thousandths of an em."""
        key = glyph[:2]
        if key not in self._codes:
            width = round(1000 * self.font.width(glyph.id))
            self._codes[key] = (f"{len(self._codes) + 1:04X}", width)
        return self._codes[key]

    def finish(self) -> None:
        glyphs = [0, *(glyph for glyph, _ in self._codes)]
        digest = sha256(f"{self.name} {glyphs}".encode()).digest()
        name = f"/{''.join(chr(65 + byte % 26) for byte in digest[:6])}+{self.font.name}"
        widths = " ".join(str(width) for _, width in self._codes.values())
        program, glyphs = self._program(glyphs)
        descendant = dictionary(
            Type="/Font",
            Subtype="/CIDFontType2",
            BaseFont=name,
            CIDSystemInfo=dictionary(Registry="(Adobe)", Ordering="(Identity)", Supplement=0),
            FontDescriptor=self.document.Reference(self._descriptor(name, program)),
            CIDToGIDMap=stream(self.document, b"".join(glyph.to_bytes(2) for glyph in glyphs)),
            W=f"[1 [{widths}]]",
        )
        self._entry["BaseFont"] = name
        self._entry["DescendantFonts"] = array([self.document.Reference(descendant)])
        self._entry["ToUnicode"] = stream(self.document, self._to_unicode())

    def _descriptor(self, name: str, program: bytes) -> Any:
        extents, scale = self.font.shaper.get_font_extents("ltr"), 1000 / self.font.em
        ascent, descent = round(extents.ascender * scale), round(extents.descender * scale)
        return dictionary(
            Type="/FontDescriptor",
            FontName=name,
            Flags=4,
            FontBBox=array([-1000, descent - 500, 3000, ascent + 500]),
            ItalicAngle=0,
            Ascent=ascent,
            Descent=descent,
            CapHeight=round(1000 * self.font.cap_height),
            StemV=80,
            FontFile2=stream(self.document, program, Length1=len(program)),
        )

    def _program(self, glyphs: list[int]) -> tuple[bytes, list[int]]:
        """A subset of the font with only these glyphs, and the number that each has in it."""
        if not self.font.is_plain_truetype:
            from deckkit.pdf.redrawn_fonts import redrawn

            numbers = {glyph: number for number, glyph in enumerate(dict.fromkeys(glyphs))}
            return redrawn(self.font, list(numbers)), [numbers[glyph] for glyph in glyphs]
        wanted = hb.SubsetInput()
        wanted.glyph_set.update(hb.Set(set(glyphs)))
        wanted.flags = hb.SubsetFlags.RETAIN_GIDS | hb.SubsetFlags.NO_HINTING
        for tag in _LAYOUT_TABLES:
            wanted.drop_table_tag_set.add(int.from_bytes(tag))
        return bytes(hb.subset(self.font.face, wanted).blob.data), glyphs

    def _to_unicode(self) -> bytes:
        pairs = [f"<{code}> <{utf16(text)}>\n" for (_, text), (code, _) in self._codes.items()]
        groups = (pairs[start : start + 100] for start in range(0, len(pairs), 100))
        body = "".join(f"{len(group)} beginbfchar\n{''.join(group)}endbfchar\n" for group in groups)
        return _CMAP.format(body).encode()
