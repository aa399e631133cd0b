"""A third game, which shows all that adding one takes. Copy this folder to begin another."""

from bugparty_tui.engine.game import GameType
from bugparty_tui.engine.words import say
from tests.games.coin_race.rules import CoinAudit, CoinRace, Course, Hopped, Tossed
from tests.games.coin_race.wording import CoinWording


def _load_art():
    from tests.games.coin_race.art import ART

    return ART


GAME_TYPE = GameType(
    name="coins",
    title=say("Coin Race"),
    caption=say("Coin Race"),
    short_title=say("Coins"),
    seats=range(2, 4),
    goal=lambda hops: say("{hops} hops", hops=hops),
    how_to_play=(say("On heads, step two or leap up to four."),),
    setup_type=Course,
    event_types=(Tossed, Hopped),
    configure=Course,
    game=CoinRace,
    audit=CoinAudit,
    wording=CoinWording,
    load_art=_load_art,
)
