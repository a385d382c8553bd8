"""The site for a room. All of it runs in one thread, so no two moves can cross."""

import asyncio
import json
import socket
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from hashlib import blake2b
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from deckkit.api.phones import keep_room
from deckkit.core.problems import Refusal
from deckkit.referee.engine import IllegalAction
from deckkit.referee.phones import states
from deckkit.referee.phones.room import Person, Room, TurnedAway
from deckkit.referee.phones.screens import Shown
from deckkit.web.asked import Asked, BadRequest, body_of, from_json
from deckkit.web.server import Site, json_response, serve
from deckkit.web.table import commands
from deckkit.web.table.rates import RateLimit

_LONGEST_REQUEST = 64 * 1024
_MOST_LISTENING = 4
# A phone is between two requests for news for less long than this.
_STILL_PRESENT = 5

Endpoint = Callable[[Request], Awaitable[Response]]


class TableSite(Site):
    guest_path = "/seat/"
    most_connections = 400

    def __init__(self, room: Room, secret: str, addresses: Sequence[str], port: int) -> None:
        """`addresses` are those at which phones may find it."""
        super().__init__("table")
        self.offer_fonts()
        self.room, self.secret, self.addresses, self.port = room, secret, addresses, port
        self.problem = ""
        """What stopped the host's last command, or the log."""
        self._timer: asyncio.TimerHandle | None = None
        self._absence_timer: asyncio.TimerHandle | None = None
        self._listening = Counter[str]()
        self._last_heard: dict[str, float] = {}
        self._requests = RateLimit(150, 5, room.now)
        self._joins = RateLimit(30, 60, room.now)
        self._marks = RateLimit(20, 60, room.now)
        self._guesses, self._all_guesses = RateLimit(5, 60, room.now), RateLimit(30, 60, room.now)

    def opened(self) -> None:
        super().opened()
        self._attempt(lambda: keep_room(self.room, self.port))

    def routes(self) -> list[Route]:
        about = states.about(self.room)

        async def send_about(request: Request) -> Response:
            return json_response(about)

        return [
            Route("/seat/about", send_about),
            Route("/seat/join", _answering_refusals(self._join), methods=["POST"]),
            Route("/seat/state", self._phone_state),
            Route("/seat/{command}", _answering_refusals(self._phone_command), methods=["POST"]),
            Route("/api/invitation", self._invitation),
            Route("/api/state", self._host_state),
            Route("/api/{command}", _answering_refusals(self._host_command), methods=["POST"]),
        ]

    async def _join(self, request: Request) -> Response:
        asked, words = await _asked(request), self.room.words
        address = request.client.host if request.client else ""
        # The right code must wait too, or the refusal would tell a guesser which one it is.
        limits = ((self._guesses, address), (self._all_guesses, ""), (self._joins, address))
        if any(limit.is_reached(asker) for limit, asker in limits):
            return json_response({"refusal": words("too_many_tries")}, 429)
        self._joins.count(address)
        if asked.get("code", str).strip().upper() != self.room.code:
            self._guesses.count(address)
            self._all_guesses.count()
            return json_response({"refusal": words("wrong_code")}, 403)
        token = self.room.join(asked.get("name", str))
        if not self.room.live:
            self.problem = ""
        self._attempt(lambda: keep_room(self.room, self.port))
        return json_response({"token": token})

    def _person(self, request: Request) -> Person:
        if not (person := self.room.holder_of(request.headers.get("x-deckkit-token", ""))):
            raise HTTPException(401)
        if self._requests.is_reached(person.name):
            raise HTTPException(429)
        self._requests.count(person.name)
        return person

    async def _phone_state(self, request: Request) -> Response:
        person = self._person(request)
        if self._listening[person.name] >= _MOST_LISTENING:
            # Its earlier requests were cut off unseen, as when a phone sleeps.
            await asyncio.sleep(0.25)
            return _with_stamp(self._state_for(person, request))
        was_absent = person.name not in self._present()
        self._listening[person.name] += 1
        if was_absent:
            self.announce()
        try:
            return await self._news_of(request, lambda: self._state_for(person, request))
        finally:
            self._listening[person.name] -= 1
            self._last_heard[person.name] = self.room.now()
            # If it does not ask again, the host's screen must come to say so.
            if self._absence_timer:
                self._absence_timer.cancel()
            loop = asyncio.get_running_loop()
            self._absence_timer = loop.call_later(_STILL_PRESENT + 0.1, self.announce)

    def _state_for(self, person: Person, request: Request) -> Shown:
        # The host may have removed this phone while it was waiting.
        if self.room.holder_of(request.headers["x-deckkit-token"]) is None:
            raise HTTPException(401)
        return states.phone_state(self.room, self.room.named(person.name))

    async def _phone_command(self, request: Request) -> Response:
        asked = await _asked(request)
        person, name = self._person(request), request.path_params["command"]
        if not (command := commands.OF_A_PHONE.get(name)):
            raise HTTPException(404)
        if name == "mark":
            if self._marks.is_reached(person.name):
                raise HTTPException(429)
            self._marks.count(person.name)
        try:
            command(self.room, person, asked)
        except BadRequest:
            raise
        except Refusal as refusal:
            self._stop(refusal)
            raise HTTPException(503) from None
        finally:
            self._changed()
        return json_response({})

    async def _invitation(self, request: Request) -> Response:
        import segno

        links = [f"http://{each}:{self.port}/#{self.room.code}" for each in self.addresses]
        return json_response(
            [{"link": link, "squares": [*map(list, segno.make_qr(link).matrix)]} for link in links]
        )

    async def _host_state(self, request: Request) -> Response:
        def state() -> Shown:
            return states.host_state(self.room, self._present()) | {"problem": self.problem}

        return await self._news_of(request, state)

    async def _host_command(self, request: Request) -> Response:
        asked = await _asked(request)
        if not (command := commands.OF_THE_HOST.get(request.path_params["command"])):
            raise HTTPException(404)
        self.problem = ""

        def obey() -> None:
            command(self.room, asked)
            keep_room(self.room, self.port)

        self._attempt(obey)
        return json_response({})

    def _present(self) -> set[str]:
        lately = (n for n, at in self._last_heard.items() if self.room.now() - at < _STILL_PRESENT)
        return {*lately, *(name for name, count in self._listening.items() if count)}

    async def _news_of(self, request: Request, state: Callable[[], Shown]) -> Response:
        """Answers as soon as the state is not the one that the page has `seen`."""
        seen = request.query_params.get("seen", "")
        await self.wait_while(lambda: _stamp(state()) == seen)
        return _with_stamp(state())

    def _attempt(self, work: Callable[[], object]) -> None:
        try:
            work()
        except IllegalAction as refusal:
            self.problem = str(refusal)
        except Refusal as refusal:
            self._stop(refusal)
        self._changed()

    def _stop(self, refusal: Refusal) -> None:
        """Tell the host. If a move could not be logged, none may follow until that is put right."""
        # A hint that names an option is of no use on this screen.
        hint = "" if "--" in refusal.hint else refusal.hint
        self.problem = "; ".join(filter(None, [refusal.message, hint]))
        if self.room.live:
            self.room.live.pause(True)

    def _changed(self) -> None:
        """Make the moves that are now due, wake the pages, and wait for the next."""
        if self._timer:
            self._timer.cancel()
        wait: float | None = 0
        try:
            while wait == 0:
                wait = self.room.live.tick() if self.room.live else None
        except Refusal as refusal:
            self._stop(refusal)
        if wait:
            self._timer = asyncio.get_running_loop().call_later(wait, self._changed)
        self.announce()


def serve_table(listener: socket.socket, room: Room, secret: str, addresses: Sequence[str]) -> None:
    serve(listener, TableSite(room, secret, addresses, listener.getsockname()[1]))


async def _asked(request: Request) -> Asked:
    return from_json(await body_of(request, _LONGEST_REQUEST))


def _answering_refusals(endpoint: Endpoint) -> Endpoint:
    async def answer(request: Request) -> Response:
        try:
            return await endpoint(request)
        except (IllegalAction, TurnedAway) as refusal:
            return json_response({"refusal": str(refusal)}, 400)
        except Refusal as refusal:
            return json_response({"refusal": refusal.message}, 400)
        except ClientDisconnect:
            return Response(status_code=400)

    return answer


def _stamp(state: Shown) -> str:
    """A digest of a state, which is the same for as long as only its clock runs."""
    game: dict[str, Any] = state.get("game", {})
    steady = state | {"game": game | {"clock": (game.get("clock") or {}).get("ends")}}
    return blake2b(json.dumps(steady).encode(), digest_size=8).hexdigest()


def _with_stamp(state: Shown) -> Response:
    return json_response(state | {"stamp": _stamp(state)})
