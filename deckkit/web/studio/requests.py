"""The studio's routes, which answer with what a job gives or why it refused."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from deckkit.api.options import OptionError
from deckkit.api.workspace.placed_problems import errors_first, plain_problem
from deckkit.api.workspace.uploads import MOST_UPLOADED
from deckkit.core.limits import MOST_TYPED_BYTES
from deckkit.core.problems import DeckError, Diagnostic, Refusal, whole_file
from deckkit.web.asked import Asked, body_of, from_json
from deckkit.web.server import json_response

MOST_PROBLEMS = 50

Job = Callable[[Asked], object]
"""It runs in a thread, and gives a Response or what can be sent as JSON."""


class Routes:
    """Makes the routes under /api/. Messages name files from `folder`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def get(self, name: str, job: Job) -> Route:
        return self._route(name, job, "GET", 0, lambda request, _: Asked(request.query_params))

    def post(self, name: str, job: Job) -> Route:
        return self._route(name, job, "POST", MOST_TYPED_BYTES, lambda _, body: from_json(body))

    def upload(self, name: str, job: Job, most: int = MOST_UPLOADED) -> Route:
        """The request's body is a file, and its values are in the query."""
        return self._route(
            name, job, "POST", most, lambda request, body: Asked(request.query_params, body)
        )

    def failure(self, error: Exception) -> dict[str, Any]:
        """Why a job failed, for the page."""
        problems = errors_first(problems_in(error))[:MOST_PROBLEMS]
        return {"problems": [plain_problem(each, self.folder) for each in problems]}

    def _route(
        self, name: str, job: Job, method: str, most: int, read: Callable[[Request, bytes], Asked]
    ) -> Route:
        def run(request: Request, body: bytes) -> Response:
            try:
                result = job(read(request, body))
                return result if isinstance(result, Response) else json_response(result)
            except Exception as error:
                # Whatever one request does, the page must hear why, and the next be served.
                failure = self.failure(error)
                is_ours = failure["problems"][0]["code"] == "failed"
                return json_response(failure, 500 if is_ours else 400)

        async def endpoint(request: Request) -> Response:
            try:
                return await run_in_threadpool(run, request, await body_of(request, most))
            except Refusal as refusal:
                return json_response(self.failure(refusal), 413)
            except ClientDisconnect:
                return Response(status_code=400)

        return Route(f"/api/{name}", endpoint, methods=[method])


def problems_in(error: Exception) -> list[Diagnostic]:
    """Whatever a job raised, as problems. The code `failed` marks a fault of deckkit's own."""
    nowhere = whole_file("")
    if isinstance(error, DeckError) and error.problems:
        return error.problems
    if isinstance(error, Refusal):
        return [error.problem("")]
    if isinstance(error, OptionError):
        return [nowhere.error("bad-option", str(error), "")]
    if isinstance(error, OSError):
        message = f"a file cannot be used: {(error.strerror or str(error)).lower()}"
        return [nowhere.error("refused", message, "check the folder and the disk")]
    message = f"deckkit failed: {error!r}"
    return [nowhere.error("failed", message, "please report this, with what you did")]
