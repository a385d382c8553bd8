"""A request's body and values, within limits and of the right kinds."""

from collections.abc import Mapping
from typing import Any, TypeVar

from starlette.requests import Request

from deckkit.core.problems import Refusal
from deckkit.referee.exported_game import parse_json

Value = TypeVar("Value")


class BadRequest(Refusal):
    def __init__(self, why: str) -> None:
        super().__init__(f"deckkit cannot understand this request: {why}", "reload the page")


class Asked:
    """The values of a request: its JSON, or the query of one that reads or brings a file."""

    def __init__(self, values: Mapping[str, Any], content: bytes = b"") -> None:
        self.values, self.content = values, content

    def get(self, name: str, kind: type[Value], usual: Value | None = None) -> Value:
        value = self.values.get(name)
        if not isinstance(value := usual if value is None else value, kind):
            raise BadRequest(f"{name} is missing, or of the wrong kind")
        return value

    def texts(self, name: str, usual: list[str] | None = None) -> list[str]:
        """The items of a list, each as a text."""
        return [str(item) for item in self.get(name, list, usual)]

    def each(self, name: str) -> list["Asked"]:
        """The objects in a list, which may be left out."""
        return [Asked({"": item}).inner("") for item in self.get(name, list, [])]

    def inner(self, name: str) -> "Asked":
        return Asked(self.get(name, dict, {}))


async def body_of(request: Request, most: int) -> bytes:
    limit = f"{most >> 20} MB" if most >> 20 else f"{most >> 10} kB"
    too_large = Refusal(f"this is over the limit of {limit}", "use a smaller file")
    if int(request.headers.get("content-length", 0)) > most:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            raise too_large
    return bytes(body)


def from_json(body: bytes) -> Asked:
    try:
        return Asked({"": parse_json(body)}).inner("")
    except ValueError:
        raise BadRequest("it is not JSON") from None
