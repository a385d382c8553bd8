"""Small decks with answers."""

from pathlib import Path

from support.decks import COLOURS, deck, write

STORED = Path(__file__).parents[1] / "stored"
FRUIT = [f"{a}{b}fruit" for a in "bdfgk" for b in ("an", "elt", "imo", "orp", "uzz")]
NAMED = "answers: answers.yaml\n"


def with_answers(text, cards, game="topics", header=""):
    write(text, "answers.yaml")
    return deck(cards, game, NAMED + header)


def topic_card(red="Things to sit on", go="Fruit"):
    return {"red": red, "blue": "Birds", "green": "Tools", "yellow": "Hats", "go": go}


def fruit_topics(header="", count=9):
    """Every topic has the same 26 answers, the last of which is aubergine or eggplant."""
    cards = [{key: f"About {key} {n}" for key in (*COLOURS, "go")} for n in range(count)]
    answers = ", ".join([*FRUIT, "aubergine = eggplant"])
    lines = "".join(f"  {text}: {answers}\n" for card in cards for text in card.values())
    return with_answers(f"format: 1\nanswers:\n{lines}", cards, "topics", header)


PEOPLE = [f"Person {a}{b}" for a in "BDFGK" for b in ("an", "elt", "imo", "orp", "uzz", "yx")]


def fits(person, trait):
    return (PEOPLE.index(person) * 7 + int(trait.split()[1]) ** 2) % 11 < 4


def cast_traits(header="", count=60):
    cards = [{COLOURS[n % 4]: f"Trait {n:03}"} for n in range(count)]
    texts = [text for card in cards for text in card.values()]
    lines = "".join(f"  {t}: {', '.join(p for p in PEOPLE if fits(p, t))}\n" for t in texts)
    cast = ", ".join(f"{name} = Doctor {name.split()[1]}" for name in PEOPLE)
    return with_answers(f"format: 1\ncast: {cast}\nanswers:\n{lines}", cards, "traits", header)
