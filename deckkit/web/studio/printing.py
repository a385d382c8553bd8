"""Routes that print, calibrate and export."""

from collections.abc import Callable, Sequence
from dataclasses import fields, replace
from functools import partial
from typing import Any, TypeVar

from starlette.routing import Route

from deckkit.api.options import OptionError
from deckkit.api.workspace import own_printer
from deckkit.api.workspace.build_folder import build_path
from deckkit.api.workspace.export_choices import ExportChoices, exports_on_offer
from deckkit.api.workspace.jobs import Job, Jobs
from deckkit.api.workspace.making import Made, make_export, make_pdf, remarks_on
from deckkit.api.workspace.placed_problems import placed_problems
from deckkit.api.workspace.print_choices import PrintChoices, stock_on_offer
from deckkit.api.workspace.print_sheets import SheetFinder
from deckkit.api.workspace.print_words import problems_of
from deckkit.core.problems import DeckError, Diagnostic, Refusal
from deckkit.core.progress import Progress
from deckkit.deck.model import Deck
from deckkit.frames.digests import FrameDigests
from deckkit.web.asked import Asked, BadRequest
from deckkit.web.studio.downloads import Downloads
from deckkit.web.studio.open_decks import OpenDeck
from deckkit.web.studio.requests import MOST_PROBLEMS, problems_in
from deckkit.web.studio.studio import Studio

Choices = TypeVar("Choices", PrintChoices, ExportChoices)
# What a job made, with the offers of its downloads and of its pictures.
_Offered = tuple[Made, list[dict[str, Any]], list[dict[str, Any]]]
_PAGES_AT_A_TIME = 24
_REFUSALS = (DeckError, Refusal, OptionError)


def routes(studio: Studio) -> list[Route]:
    api, view = studio.api, _PrintView(studio)
    studio.on_close.append(view.jobs.stop)
    return [
        api.get("print/setup", view.setup),
        api.post("print/sheets", view.sheets),
        api.post("print/pdf", view.pdf),
        api.post("print/test-sheet", _without_flags(view.test_sheet)),
        api.post("print/printer", _without_flags(view.save_printer)),
        api.get("print/exports", view.exports),
        api.post("print/export", view.export),
        api.get("print/jobs", view.job_states),
        api.post("print/cancel", view.cancel),
        api.get("print/download", lambda asked: view.downloads.response(asked.get("token", str))),
    ]


class _PrintView:
    def __init__(self, studio: Studio) -> None:
        self.studio, self.folder = studio, studio.folder
        self.downloads = Downloads(studio.folder)
        self.jobs = Jobs[_Offered](build_path(studio.folder))
        self._last_finder: tuple[OpenDeck, SheetFinder] | None = None

    def setup(self, asked: Asked) -> dict[str, Any]:
        return {"stock": stock_on_offer(), "printer": own_printer.measurements(self.folder)}

    def sheets(self, asked: Asked) -> dict[str, Any]:
        """What the deck `offers`; and its `sheets` from page `first` on, or else `problems`."""
        deck, choices = self.studio.deck(asked), _choices(PrintChoices, asked)
        finder, answer = self._finder(deck), dict[str, Any]()
        # These are offered even if one has errors, so that it can be left out again.
        answer["expansions"] = [
            {"name": name, "title": each.title} for name, each in finder.expansions().items()
        ]
        try:
            answer["offers"] = finder.offers(choices)
            printed, paper, pages, files = finder.sheets(choices)
        except _REFUSALS as error:
            return {**answer, "problems": _placed(deck, problems_of(error))}
        first = max(0, min(asked.get("first", int, 0), len(pages) - 1))
        first -= first % _PAGES_AT_A_TIME
        digests = FrameDigests()
        answer["sheets"] = {
            "count": printed.effort.sheets,
            "paper": paper,
            "cards": printed.cards,
            "tokens": printed.tokens,
            "flip": printed.flip,
            "files": files,
            "pageCount": len(pages),
            "first": first,
            "step": _PAGES_AT_A_TIME,
            "pages": [
                {"picture": self.studio.picture(frame, "page", digests)}
                | {"sheet": sheet, "side": side, "holds": holds}
                for frame, sheet, side, holds in pages[first : first + _PAGES_AT_A_TIME]
            ],
            **_remarks(deck, *remarks_on(printed)),
        }
        return answer

    def pdf(self, asked: Asked) -> dict[str, Any]:
        finder = self._finder(self.studio.deck(asked))
        return self._start(asked, "pdf", partial(make_pdf, finder, _choices(PrintChoices, asked)))

    def test_sheet(self, asked: Asked) -> dict[str, Any]:
        paper, flip = asked.get("paper", str), asked.get("flip", str)
        is_check = asked.get("check", bool, False)
        return self.downloads.offer(
            own_printer.write_test_sheet(self.folder, paper, flip, is_check)
        )

    def save_printer(self, asked: Asked) -> dict[str, Any] | None:
        given = (asked.get(name, str) for name in ("right", "down", "flip"))
        own_printer.save_measurements(self.folder, *given)
        return own_printer.measurements(self.folder)

    def exports(self, asked: Asked) -> dict[str, Any]:
        return exports_on_offer(self.folder, _without_cards(self.studio.deck(asked)))

    def export(self, asked: Asked) -> dict[str, Any]:
        choices, deck = _choices(ExportChoices, asked), _without_cards(self.studio.deck(asked))
        return self._start(asked, choices.kind, partial(make_export, self.folder, deck, choices))

    def job_states(self, asked: Asked) -> dict[str, Any]:
        deck = self.studio.deck(asked)
        return {kind: self._state(deck, job) for kind, job in self.jobs.of(deck.path).items()}

    def cancel(self, asked: Asked) -> dict[str, Any]:
        if job := self.jobs.of(self.studio.deck(asked).path).get(asked.get("kind", str)):
            job.cancel()
        return self.job_states(asked)

    def _finder(self, deck: OpenDeck) -> SheetFinder:
        last = self._last_finder
        if not last or last[0] is not deck:
            last = self._last_finder = deck, SheetFinder(self.folder, deck.path, deck.current_proof)
        return last[1]

    def _start(self, asked: Asked, kind: str, make: Callable[[Progress], Made]) -> dict[str, Any]:
        def work(progress: Progress) -> _Offered:
            made = make(progress)
            names = made.names or [path.name for path in made.downloads]
            offer = self.downloads.offer
            return made, [*map(offer, made.downloads, names)], [*map(offer, made.pictures)]

        self.jobs.start(self.studio.deck(asked).path, kind, work)
        return self.job_states(asked)

    def _state(self, deck: OpenDeck, job: Job[_Offered]) -> dict[str, Any]:
        # Its thread sets the state last, so that is read first.
        state: dict[str, Any] = {"state": job.state, "progress": job.progress}
        state["outOfDate"] = job.is_out_of_date
        if isinstance(job.error, _REFUSALS):
            state["problems"] = _placed(deck, problems_of(job.error))
        elif job.error:
            state["problems"] = _placed(deck, problems_in(job.error))
        elif job.made:
            made, files, pictures = job.made
            state["made"] = {
                "files": self.downloads.still_on_offer(files),
                "pictures": self.downloads.still_on_offer(pictures),
                "where": self.folder.name_of(made.where),
                "summary": made.summary,
                "preflight": made.preflight,
                "passed": made.passed,
                **_remarks(deck, made.notes, made.warnings),
            }
        return state


def _choices(kind: type[Choices], asked: Asked) -> Choices:
    """The request's `choices`. Each must be of the type that it has by default."""
    given, usual, values = asked.inner("choices"), kind(), dict[str, Any]()
    for name in (field.name for field in fields(usual)):
        default = getattr(usual, name)
        if isinstance(default, tuple):
            values[name] = given.get(name, list, [])
            if not all(isinstance(each, str) for each in values[name]):
                raise BadRequest(f"{name} is not a list of names")
        else:
            values[name] = given.get(name, type(default), default)
    return kind(**values)


def _without_cards(deck: OpenDeck) -> Deck:
    return replace(deck.empty_deck(), path=deck.path)


def _placed(deck: OpenDeck, problems: Sequence[Diagnostic]) -> list[dict[str, Any]]:
    return placed_problems(deck.editable, problems[:MOST_PROBLEMS])


def _remarks(deck: OpenDeck, notes: list[str], warnings: list[Diagnostic]) -> dict[str, Any]:
    return {"notes": notes, "warnings": _placed(deck, warnings) if warnings else []}


def _without_flags(job: Callable[[Asked], object]) -> Callable[[Asked], object]:
    """The same job, whose refusals name no flags."""

    def run(asked: Asked) -> object:
        try:
            return job(asked)
        except _REFUSALS as error:
            raise DeckError(problems_of(error)) from None

    return run
