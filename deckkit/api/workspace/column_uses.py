"""What else depends on a deck's columns: the faces of its sets, and its expansions."""

from deckkit.api.workspace.dependent_decks import decks_mentioning
from deckkit.api.workspace.folder import Folder
from deckkit.deck.model import Deck
from deckkit.layout.default_faces import back_face, front_face


def faces_by_set(deck: Deck) -> dict[str, dict[str, str]]:
    """Each set's face on each side. The deck's own cards have no name."""
    sets = {**({"": deck.own_set} if deck.fields else {}), **deck.sets}
    return {
        name: {"front": front_face(deck, each), "back": back_face(deck, each) or ""}
        for name, each in sets.items()
    }


def expansions_with(folder: Folder, name: str, set_names: list[str]) -> list[str]:
    """The folder's decks that extend the one of this name, and add cards to any of these sets."""
    base, found = folder.file(name).resolve(), []
    # An edition has its original's base.
    for other, deck in decks_mentioning(folder, "extends", "translates"):
        extends_it = any(each.real_path == base for each in deck.lineage[:-1])
        if extends_it and any(each in deck.sets if each else deck.cards for each in set_names):
            found.append(f"{deck.title} ({other})")
    return found
