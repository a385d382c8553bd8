"""What different spellings of a text have in common, in each language that we know something of."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from deckkit.core.language import primary
from deckkit.core.stemming import stem


class Grammar(NamedTuple):
    articles: str = ""
    plurals: str = ""
    """Each `plural>singular` is a pattern for the end of a word, and what replaces it."""
    little_words: str = ""
    not_plurals: str = ""
    """Words that look like another word's plural, and mean something else."""


_GRAMMARS = {
    "en": Grammar(
        "a an the some",
        r"(?<=..[^s])s> (?<=^[^aeiou][^aeious])s> (?<=..)(s|x|z|ch|sh|o)es>\1 (?<=.[^aeiou])ies>y"
        r" ^(ax|ox)e[sn]>\1 zzes>z (?<=[lraeo])ves>f ives>ife (?<!o)men>man women>woman"
        r" children>child people>person feet>foot teeth>tooth geese>goose ^([ml])ice>\1ouse"
        r" ^dice>die (cact|fung|octop|hippopotam)i>\1us",
        "of and or in on at to for with by my your his her their our its",
        "news shorts goods means pants jeans tights customs woods blues greens manners spectacles"
        " physics politics economics mechanics lens mars james summons odds draughts checkers mrs",
    ),
    "es": Grammar(
        "el la los las un una unos unas",
        r"(?<=..[aeiou])s> (?<=..[^aeiou])es> ces>z",
        "de del y o en a al con por para mi tu su",
        "esposas celos gafas lentes martes paris cortes",
    ),
    "de": Grammar(
        "der die das den dem des ein eine einen einem einer",
        r"(?<=...)(e|en|er|s|nen|se)> (?<=..[elr])n> (?<=^ei)er>",
        "von und oder in im am an auf zu zum zur mit fur mein",
        "reise bauer spieler fischer leiter messer wetter kater eisen rasen kuchen sage",
    ),
    "fr": Grammar(
        "le la les l un une des du",
        r"(?<=..[^s])s> (?<=[aeo]u)x> aux>al aux>ail ^yeux>oeil",
        "de d et ou a au aux en avec pour mon ma mes",
        "cours fils lunettes ciseaux vacances mois pois paris toilettes echecs",
    ),
    "it": Grammar(
        "il lo la i gli le l un uno una",
        r"(?<=...)i>o (?<=...)i>e (?<=...)e>a ([cg])hi>\1o ([cg])he>\1a",
        "di del della e o in a al con per da",
    ),
    "pt": Grammar(
        "o a os as um uma uns umas",
        r"(?<=..[aeiou])s> (?<=.[rsz])es> [oa]es>ao ns>m (?<=[aeou])is>l",
        "de do da dos das e ou em no na com para",
    ),
    "nl": Grammar(
        "de het een",
        r"(?<=..[^s])s> (?<=...)en> (.)\1en>\1 ([aeou])([^aeiou])en>\1\1\2 zen>s ven>f",
        "van en of in op aan met voor",
    ),
}
# Only the accents of alphabets: in Japanese, Hindi or Thai a mark makes a different letter.
_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u0652\ufe0f\u00ad\u200b]")
_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "’": "'"})
_PLAIN_WORD = re.compile(r"[a-z0-9]+(?:(?<=[0-9])[.,][0-9]+)*(?:[+#]+(?![a-z0-9]))?")


def folded(text: str) -> str:
    """A text without its case or accents."""
    if text.isascii():
        return text.lower()
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())
    return unicodedata.normalize("NFC", bare).translate(_LETTERS)


class Language:
    def __init__(self, tag: str) -> None:
        self.code = primary(tag)
        grammar = _GRAMMARS.get(self.code, Grammar())
        self.articles = frozenset(grammar.articles.split())
        self.little_words = self.articles | frozenset(grammar.little_words.split())
        self._not_plurals = frozenset(grammar.not_plurals.split())
        rules = (rule.rsplit(">", 1) for rule in grammar.plurals.split())
        self._plurals = [(re.compile(f"{plural}$"), singular) for plural, singular in rules]

    def words(self, text: str) -> list[str]:
        """The words of a text, without case, accents, punctuation or articles."""
        text = folded(text).replace("'", " " if self.code in ("fr", "it") else "")
        if self.code == "en":
            text = text.replace("&", " and ")
        if text.isascii():
            words: list[str] = _PLAIN_WORD.findall(text)
        else:
            kept = (c if unicodedata.category(c)[0] in "LMNS" else " " for c in text)
            words = "".join(kept).split()
        # An article is never last, and the A of "vitamin A" is no article.
        if self.articles.isdisjoint(words):
            return words
        return [word for word in words[:-1] if word not in self.articles] + words[-1:]

    def singulars(self, word: str) -> Iterator[str]:
        """The words that `word` might be the plural of."""
        if word in self._not_plurals:
            return
        for plural, singular in self._plurals:
            if plural.search(word) and (changed := plural.sub(singular, word, 1)) != word:
                yield changed

    def stems(self, words: list[str]) -> list[str]:
        return [stem(word, self.code) for word in words]


@cache
def language(tag: str) -> Language:
    return Language(tag)
