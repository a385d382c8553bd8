"""What a print or an export says, with the studio's choices named in place of flags."""

import re
from dataclasses import replace

from deckkit.api.options import OptionError
from deckkit.core.problems import DeckError, Diagnostic, Refusal, whole_file

_NAMES = {
    "--back-offset": "X and Y",
    "--base-url": "Web address",
    "--bleed": "Bleed",
    "--changed": "Only what changed",
    "--cut-file": "Cutting machine",
    "--evening": "Enough for one evening",
    "--sets": "How many sets",
    "--dpi": "Sharpness",
    "--flip": "Flip edge",
    "--icc": "Colour profile",
    "--low-ink": "Low ink",
    "--margin": "Margin",
    "--marks": "Cutting marks",
    "--only": "Parts",
    "--safe": "Safe zone",
    "--sheet": "Paper",
    "--size": "Card size",
    "--stock": "Pre-cut sheets",
    "--thickness": "Card thickness",
}
_PAPERS = r"(\w+(?:(?:, | or )(?:a\d|letter|legal|tabloid))*)"
_WORDING = (
    (r"To use both sides of the paper, add .*", "Or choose Two sides."),
    (r"For a two-sided printer, add --layout duplex", "For a two-sided printer, choose Two sides"),
    (r"add --layout duplex or fold", "choose Two sides or Fold-over"),
    (r"use --layout duplex or fronts", "choose One side or Two sides"),
    (r"use --layout duplex or --split", "choose Two sides"),
    (r"a wider --margin makes room", "a wider margin, under More options, makes room"),
    (r"a smaller --margin, or other parts with --only", "a smaller margin, or other parts"),
    (r"use --margin (\d+)", r"set the margin to \1 mm under More options"),
    (r"use --bleed (\d+)", r"set the bleed to \1 mm under More options"),
    (r"choose the other parts with --only", "untick that part"),
    (r"Print without --stock, using --only \S+", "Print those on ordinary paper."),
    (r"print the other parts without --stock", "print the other parts on ordinary paper"),
    (r"use --sets (\d+) or fewer", r"make \1 sets or fewer"),
    (r"leave out --sets", "make one set"),
    (r"leave out --low-ink", "choose Full colour"),
    (r"leave out --cut-file", "cut it by hand: choose no cutting machine under More options"),
    (r"leave out --layout", "choose One side, or ordinary paper"),
    (r"^(To print the rest later): .*", r"\1, choose The rest."),
    (r"(kit that you printed), .*", r"\1, choose as you did then"),
    (r"leave out --evening", "choose Everything"),
    (r"no --layout", "One side"),
    (r"--layout duplex(?=, (and this|so the))", "Two sides"),
    (r"--layout fold(?=, (and this|so the))", "Fold-over"),
    (r"give the --out that it had; or print with --evening", "print Enough for one evening"),
    (r"Use --only \S+", "To print them, choose Everything, and tick only those."),
    (r"use --only box", "tick the tuck box"),
    (r"print --only rules without --changed", "choose Everything, and tick only the rules"),
    (r"print without --changed", "choose Everything"),
    (r"--changed will know", "Only what changed will know"),
    (r"if you printed it elsewhere, give that --out.*", ""),
    (r"^The last print is .*", ""),
    ("name other parts too", "tick other parts too"),
    (r"(?:add|use) --size (\S+?)x([\d.]+)", r"choose the card size \1 × \2 mm"),
    (r"write size: (\S+?)x([\d.]+)mm", r"make the set \1 × \2 mm"),
    (r"from --to press --only \S+?(?=;|$)", "from Press files"),
    (r"to leave it out, add --only \S+", "to leave it out, untick it"),
    (r"; to keep both, use another --out", ""),
    (r"; choose others with --tag or --only", ""),
    (r"see --to press", "those are among the Press files"),
    (r"host them and add --base-url", "put them on a web site, and give its web address here"),
    (r"give that to --icc", "put that profile in the studio's folder, and choose it here"),
    (r"leave out --icc", "choose the usual colour profile"),
    (r"^--bleed ([\d.]+) is under", r"a bleed of \1 mm is under"),
    (r"^--safe ([\d.]+) is under", r"a safe zone of \1 mm is under"),
    (r"(, choose another folder with --out)?, or add --force", ", and try again"),
    (r", or choose another folder with --out", ""),
    (r"; write decimals as 1\.5, inches as 0\.1in", ""),
)
_FLAG = re.compile("(?:^|(?<= ))(" + "|".join(_NAMES) + r")\b")


def in_printers_words(text: str) -> str:
    """A text with the studio's words for its flags; empty if it is only for the command line."""
    text = re.sub(f"--sheet {_PAPERS}", _papers, text)
    for pattern, words in _WORDING:
        text = re.sub(pattern, words, text)
    return _FLAG.sub(lambda found: _NAMES[found[1]], text)


def reworded(problem: Diagnostic) -> Diagnostic:
    # A message about a line may quote a card, whose words must stay as they are.
    message = problem.message if problem.line else in_printers_words(problem.message)
    return replace(problem, message=message, hint=in_printers_words(problem.hint))


def problems_of(error: DeckError | Refusal | OptionError) -> list[Diagnostic]:
    """Why a print or an export cannot be made."""
    if isinstance(error, DeckError):
        errors = [problem for problem in error.problems if problem.severity == "error"]
        return [*map(reworded, errors or error.problems)]
    if isinstance(error, Refusal):
        return [reworded(error.problem(""))]
    message, _, hint = str(error).partition("; ")
    return [reworded(whole_file("").error("bad-option", message, hint))]


def _papers(found: re.Match[str]) -> str:
    return " ".join(w if w == "or" else w.capitalize() for w in found[1].split()) + " paper"
