"""Labels: every fixed word that is printed, with the deck's own in place of ours."""

from functools import cache

from deckkit import bundled, wording
from deckkit.deck.document import read_document
from deckkit.deck.nodes import Table, plain_key
from deckkit.problems import Diagnostic, listed, nearest, quoted, suggest

# These two are labels that a deck may also set at its top level.
_SETTINGS = ("catchphrase", "namesake")


@cache
def _label_file(language: str) -> Table:
    return read_document(bundled.TEMPLATES / "labels" / f"{language}.yaml", "label file", 1)[0]


def label_section(name: str, language: str = "en") -> dict[str, str]:
    return dict(_label_file(language)[name])


@cache
def default_labels(game: str) -> dict[str, str]:
    return label_section("all") | label_section(game)


def read_labels(
    header: Table, game: str, inherited: dict[str, str], problems: list[Diagnostic]
) -> dict[str, str]:
    defaults = default_labels(game)
    labels = defaults | inherited
    own = header.table("labels")
    problems += own.respell(plain_key)
    for key, text in own.items():
        if key not in defaults:
            known = nearest(key, defaults)
            hint = (
                f"did you mean {known}?" if known else "docs/decks.md says where to find them all"
            )
            message = f"this game has no label called {quoted(key)}"
            problems.append(own.key_places[key].error("unknown-key", message, hint))
            continue
        # A label that has no blanks of ours is printed exactly as typed.
        allowed = wording.blanks(defaults[key])
        if allowed and (unknown := [name for name in wording.blanks(text) if name not in allowed]):
            message = f"the label {key} has no blank called {listed(unknown)}"
            hint = suggest(unknown[0], dict.fromkeys(allowed))
            problems.append(own.at(key).error("unknown-blank", message, hint))
            continue
        labels[key] = text.strip()
    return labels | {key: header[key].strip() for key in _SETTINGS if key in header}
