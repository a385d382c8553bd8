"""Games between people and bots, begun as `deckkit play` begins them."""

from deckkit.api import playing
from deckkit.api.playing import PlayOptions
from deckkit.referee.protocol import let_bots_move


def begin(path, players="Kettle", bots=2, seed=1, rules=(), typed=True, **options):
    game = playing.open_game(str(path), rules=rules)
    options = PlayOptions(typed=typed, seed=seed, **options)
    session = playing.begin(game, playing.seat(game, players, bots), options)
    let_bots_move(session)
    return session


def told(session, kind):
    return [event for event in session.history if event["type"] == kind]


def play_out(session):
    """The people do the least that they can."""
    idle = ("roll", "draw", "settle", "slip", "commit", "pass", "vouch", "read", "vote", "time_up")
    while not session.play.over:
        legal = session.play.legal()
        session.submit(next(each for kind in idle for each in legal if each["type"] == kind))
        let_bots_move(session)
    return session
