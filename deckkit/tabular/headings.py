"""The words that people put above columns, and their words for colours."""

import re
from functools import lru_cache

from deckkit.core.spelling import folded

TEXT, COLOUR = "text", "colour"
MAYBE_TEXT = "maybe text"
"""Holds the texts if no other column could."""
ASIDE = "aside"
"""Never holds the texts."""

_HEADINGS = {
    TEXT: "text, texts, card text, card texts, cardtext, topic, topics, topic text, trait, traits,"
    " trait text, word, words, word list, prompt, prompts, phrase, phrases, texte, texto, testo,"
    " tekst, thema, themen, wort, begriff, eigenschaft, mot, palabra, parola, woord, tema",
    MAYBE_TEXT: "card, name, card name, title, category, description, question, item, term, entry,"
    " content, value, label, front, subject, theme, attribute, characteristic, clue",
    COLOUR: "colour, color, colours, colors, card colour, card color, farbe, couleur, colore, cor,"
    " kleur, kolor",
    "id": "id, card id, cardid, identifier",
    "copies": "copies, qty, quantity, count, amount, number of copies, no of copies, anzahl,"
    " quantite, cantidad, aantal",
    "tags": "tags, tag",
    "facet": "facet, facets",
    "note": "note, notes, comment, comments, remark, remarks, notiz",
    "art": "art",
    "ignore": "ignore",
    "meta": "meta",
    ASIDE: "#, no, nr, number, card no, card number, index, row, author, source, status, date,"
    " timestamp, difficulty, level, rating, image, picture, deck, set, added by, email address",
}
_ROLES = {name: role for role, names in _HEADINGS.items() for name in names.split(", ")}
_COLOURS = {
    "red": "rot rouge rojo rosso vermelho rood czerwony",
    "blue": "blau bleu azul blu blauw niebieski",
    "green": "grun gruen vert verde groen zielony",
    "yellow": "gelb jaune amarillo giallo amarelo geel zołty zolty",
    "purple": "violet lila morado viola roxo paars",
    "pink": "rosa rose roze",
    "orange": "naranja arancione laranja oranje",
    "black": "schwarz noir negro nero preto zwart",
    "brown": "braun marron marrone bruin",
    "grey": "gray grau gris grigio grijs",
    "teal": "turquoise cyan",
    "lime": "",
}
_USUAL = {word: key for key, words in _COLOURS.items() for word in (key, *words.split())}
_LONGEST = 60


@lru_cache(maxsize=4096)
def _plainly(heading: str) -> str:
    bare = re.sub(r"(?<=\w)\s*[(\[].*", "", folded(heading))
    return " ".join(re.findall(r"[^\W_]+", bare)) or heading.strip()


def plainly(heading: str) -> str:
    """Without case, punctuation or a remark in brackets, so that ` Qty. (max 3)` is `qty`."""
    return _plainly(heading) if len(heading) <= _LONGEST else heading


def role_of(heading: str) -> str | None:
    return _ROLES.get(plainly(heading))


def usual_colour(word: str) -> str | None:
    """The English key of a colour that is named in any of a few languages."""
    return _USUAL.get(plainly(word))
