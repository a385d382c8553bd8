"""Games on phones, with no network: what each screen is sent, and what time and absence do."""

import json
from pathlib import Path
from random import Random

import pytest
from support.decks import topics, traits

import deckkit
from deckkit import games
from deckkit.api import phones, playing
from deckkit.api.playing import PlayOptions
from deckkit.referee.engine import IllegalAction
from deckkit.referee.log import read_log
from deckkit.referee.phones import states
from deckkit.referee.phones.drafts import ListDraft
from deckkit.referee.phones.room import TurnedAway
from deckkit.referee.session import Session
from deckkit.web.asked import Asked
from deckkit.web.table.commands import OF_A_PHONE

NAMES = ("Ann", "Bo", "Cy", "Di")


class Time:
    now = 0.0

    def __call__(self):
        return self.now


def started(game, names=NAMES[:3], teams=(), **options):
    if not (path := Path(f"build/{game}/{game}.json")).exists():
        deckkit.export_deck(topics(6, id=game) if game == "topics" else traits(40, id=game))
    room = phones.open_room(PlayOptions(game=str(path), **options), now=Time())
    for name in names:
        room.join(name)
    for name in teams:
        room.team_up(room.named(name))
    room.start()
    return room


def wait(room, seconds):
    room.now.now += seconds
    while room.live.tick() == 0:
        pass


def offered(controls):
    """Every move that a screen has a button for."""
    for control in controls:
        for each in (
            each for key in ("options", "entries", "cards") for each in control.get(key, ())
        ):
            yield from filter(None, [each["action"]])
        for row in control.get("rows", ()):
            if row["isInPlay"]:
                yield {"type": "answer", "colour": row["face"], "name": f"Person {id(row)}"}
            if control["canClear"]:
                yield {"type": "clear", "colour": row["face"], "cards": [row["cards"][0]["card"]]}


def tap(room, name, kind):
    person = room.named(name)
    game = states.phone_state(room, person)["game"]
    action = next(each for each in offered(game["controls"]) if each["type"] == kind)
    room.live.move(room.seat_of(person), action, game["moment"])
    return action, game["moment"]


def writing(**options):
    """A topic game in which lists are being written."""
    for seed in range(50):
        room = started("topics", seed=seed, rules=["first=name"], **options)
        tap(room, room.live.session.play.view(None)["roller"].split("+")[0], "roll")
        if room.live.session.play.phase == "writing":
            return room
    raise AssertionError("no roll gave a colour")


def secrets_of(room, seat):
    """The words and ids that only this seat may know just now."""
    play = room.live.session.play
    view = play.view(play.seats.index(seat))
    hidden = {
        card[key]
        for card in (*view.get("hand", ()), *view.get("played", ()))
        for key in ("card", "text")
    }
    typed = {*view.get("list", ())}
    if play.phase == "writing":
        typed |= {*room.live.drafts.of_seat(seat, play.round)}
    # What has been read out, matched or claimed is known to all.
    heard = json.dumps(room.live.session.history) if typed else ""
    return hidden | {text for text in typed if json.dumps(text) not in heard}


def check_secrecy(room):
    play = room.live.session.play
    own = {seat: secrets_of(room, seat) for seat in play.seats}
    public = {card for card, _ in play.cards_in_sight()}
    public |= {text for card in public for text in room.game.cards[card].texts.values()}
    undrawn = set(getattr(play, "pile", None) or getattr(getattr(play, "piles", None), "draw", ()))
    screens = {room.seat_of(person): states.phone_state(room, person) for person in room.people}
    for seat, state in {**screens, "": [states.host_state(room, ()), states.about(room)]}.items():
        others = {word for other in own if other != seat for word in own[other]} | undrawn
        sent = json.dumps(state)
        assert (others - public - own.get(seat, set())) & {*sent.split('"')} == set()
        assert str(room.live.session.header["seed"]) not in sent
    for seat, state in screens.items():
        assert {each.get("seat", seat) for each in offered(state["game"]["controls"])} <= {seat}


@pytest.mark.parametrize(("bots", "teams"), [(0, ()), (1, ("Di",)), (2, ())])
@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("topics", "laps=1"),
        ("topics", "laps=1 elimination=off first=chosen"),
        ("traits", "target=4"),
        ("traits", "target=4 fair_turns=on timer=casual repeat_names=forbid"),
    ],
)
def test_no_screen_is_sent_another_seats_secret_and_the_log_replays(game, rules, bots, teams):
    seed = Random(f"{rules} {bots}").randrange(10**8, 10**9)
    room = started(game, NAMES, teams, seed=seed, bots=bots, rules=rules.split())
    live, random = room.live, Random(seed)
    for step in range(3000):
        check_secrecy(room)
        if live.session.play.over:
            break
        person = random.choice(room.people)
        state = states.phone_state(room, person)
        if {"kind": "list"} in state["game"]["controls"]:
            entries = [
                f"{person.name} {step} own",
                *random.sample(["Cats", "cat", "kat"], step % 2),
            ]
            room.keep_draft(
                person, ListDraft(state["draft"]["round"], entries, "", step % 3 == 0, step)
            )
        elif moves := list(offered(state["game"]["controls"])):
            live.move(state["seat"], random.choice(moves), state["game"]["moment"])
        elif random.random() < 0.1 and (moves := list(offered(states.host_controls(live)))):
            live.host_move(random.choice(moves), live.moment)
        wait(room, random.choice([0, 0, 2, 9]))
    assert live.session.play.over
    again = Session.replay(read_log(live.session.log.path), games.rules)
    assert (again.history, again.play.winners) == (live.session.history, live.session.play.winners)


def test_what_was_typed_when_time_runs_out_counts_and_a_team_has_one_list():
    room = writing(names=NAMES, teams=["Di"])
    play = room.live.session.play
    for name, draft in (
        ("Ann", ListDraft(1, ["Cats"], "half a wor", number=2)),
        ("Ann", ListDraft(1, [], "C", number=1)),
        ("Cy", ListDraft(1, ["Dogs"], is_finished=True)),
        ("Di", ListDraft(1, ["Fish"])),
        ("Bo", ListDraft(0, ["Of an earlier round"])),
    ):
        room.keep_draft(room.named(name), draft)
    assert states.phone_state(room, room.named("Di"))["teamEntries"] == ["Dogs"]
    wait(room, play.rules["seconds"])
    assert (play.phase, play.view(None)["written"]) == ("writing", [])
    wait(room, 1)
    written = {s["action"]["seat"]: s["action"].get("entries") for s in room.live.session.steps[1:]}
    assert written == {"Ann": ["Cats", "half a wor"], "Bo": [], "Cy+Di": ["Dogs", "Fish"]}


def test_a_pause_stops_the_clock_and_an_undo_pauses_one():
    room = writing()
    wait(room, 5)
    left = room.live.clock()["left"]
    room.live.pause(True)
    wait(room, 1000)
    room.live.pause(False)
    assert room.live.clock()["left"] == left
    for name in NAMES[:3]:
        room.keep_draft(room.named(name), ListDraft(1, ["Cats"], is_finished=True))
    moment = room.live.moment
    room.live.undo(moment)
    room.live.undo(moment)
    assert (room.live.session.play.view(None)["written"], room.live.is_paused) == (
        ["Ann", "Bo"],
        True,
    )


def test_cards_are_laid_at_once_and_a_second_or_late_tap_does_nothing():
    room = started("traits", seed=1, rules=["first=name"])
    live, steps = room.live, room.live.session.steps
    action, moment = tap(room, "Ann", "commit")
    live.move("Ann", action, moment)
    assert (tap(room, "Bo", "commit")[1], len(steps)) == (moment, 2)
    tap(room, "Cy", "commit")
    action, moment = tap(room, "Ann", "clear")
    live.move("Ann", {"type": "pass"}, moment)
    assert [step["action"]["type"] for step in steps] == ["commit"] * 3 + ["clear"]


@pytest.mark.parametrize(
    "action",
    [
        {"type": "undo"},
        {"type": "verdict", "stands": "yes"},
        {"type": "time_up"},
        {"type": "commit", "seat": "Bo"},
    ],
)
def test_a_phone_cannot_act_for_the_host_or_another_seat(action):
    room = started("traits")
    tap(room, "Ann", "commit")
    with pytest.raises(IllegalAction):
        room.live.move("Ann", action, room.live.moment)
    assert len(room.live.session.steps) == 1


@pytest.mark.parametrize("game", ["topics", "traits"])
def test_the_game_goes_on_without_those_who_left_but_not_without_everyone(game):
    room = started(game, seed=4, rules=["laps=1" if game == "topics" else "target=3"])
    for person in list(room.people):
        room.remove(person)
    wait(room, 10)
    assert room.live.session.steps == []
    room.join("ann")
    for _ in range(300):
        state = states.phone_state(room, room.named("Ann"))
        for action in list(offered(state["game"]["controls"]))[:1]:
            room.live.move("Ann", action, state["game"]["moment"])
        wait(room, 2 if game == "traits" else 100)
    assert room.live.session.play.over


def test_who_may_join():
    room = started("traits")
    for name, words in (("BO", "Someone has that name"), ("Eve", "every seat is taken")):
        with pytest.raises(TurnedAway, match=words):
            room.join(name)
    room.live = None
    for name in ("", "Tom, Sam", "A+B", "x" * 21, "Bell\a"):
        with pytest.raises(TurnedAway, match="Give one name"):
            room.join(name)


def test_a_game_moves_from_the_terminal_to_phones_and_back():
    options = PlayOptions(game=str(topics(6)), seed=3)
    game = playing.open_game(options.game)
    session = playing.begin(game, playing.seat(game, "Ann+Di,Bo,Cy"), options)
    room, port = phones.reopen_room(session.log.path, PlayOptions(), Time())
    with pytest.raises(TurnedAway, match="Join as Ann, Di, Bo and Cy"):
        room.join("Eve")
    assert (room.seat_of(room.holder_of(room.join("di"))), port) == ("Ann+Di", None)
    room.live.pause(False)
    for _ in range(12):
        room.live.host_move(next(offered(states.host_controls(room.live))), room.live.moment)
    assert playing.resume(session.log.path, PlayOptions())[0].history == room.live.session.history
    assert len(room.live.session.steps) == 12


def test_a_deck_can_reword_what_is_said():
    header = 'language: es\nlabels: {say_goes_first: "¡Vamos, {seat}!"}\nrules: {first: name}'
    options = PlayOptions(game=str(traits(40, header)), players="Anabel,Bo,Cy")
    room = phones.open_room(options)
    game = states.host_state(room, ())["game"]
    assert ("".join(game["told"][0]["parts"]), game["heading"]) == (
        "¡Vamos, Anabel!",
        "Turno 1: Anabel",
    )


def test_those_who_have_acted_are_told_who_has_not():
    room = started("traits")
    tap(room, "Ann", "commit")
    ann, bo = (states.phone_state(room, room.named(name))["game"] for name in NAMES[:2])
    assert (ann["waiting"], bo["waiting"]) == ("Waiting for Bo and Cy.", "")
    assert [len(each["cards"]) for each in ann["controls"]] == [2, 1]


def test_a_person_can_change_their_mark_back_and_a_second_tap_adds_nothing():
    room = started("traits")
    ann = room.named("Ann")
    card = states.markable(room, ann)[0][0]
    for rating in ("great", "great", "dud", "great"):
        OF_A_PHONE["mark"](room, ann, Asked({"card": card, "rating": rating}))
    assert [mark["rating"] for mark in room.live.session.marks] == ["great", "dud", "great"]


def test_each_persons_last_mark_counts(run):
    room = started("traits", log=Path("game.jsonl"))
    card = next(iter(room.game.cards))
    for name, rating in (("Ann", "great"), ("Ann", "dud"), ("Bo", "dud"), ("Cy", "great")):
        room.live.session.submit({"type": "mark", "card": card, "rating": rating, "by": name})
    row = next(line for line in run("report", "game.jsonl").out.splitlines() if "Trait 0" in line)
    assert (row.split()[0], row.split()[-3:-1]) == ("watch", ["1", "2"])
