"""Neither the seed nor the magnets leave the host.

Searching what is sent would miss a secret in disguise, such as in a drawing. So twin games are
played, which differ in their secrets alone, and their guests must be sent the very same bytes.
"""

import pytest

from bugparty_tui import computer_choice, new_game
from bugparty_tui.engine.chance import Chance
from bugparty_tui.web.showing.animation import ALLOWANCE
from tests.web.clients import Tablet
from tests.web.hosts import hosting

SEED, TWIN_SEED = 2**127 + 12345678901234567890, 2**126 + 98765432109876543210
DEALS = 70
ANIMATED_MOVES = 8

pytestmark = pytest.mark.slow


@pytest.fixture
def twin_deal(monkeypatch):
    """The twin has the same spins and cards. Put which magnets it is dealt in this list."""
    deal, usual = [], Chance.below

    def below(chance, limit, stream, counter):
        if chance.seed == TWIN_SEED and stream == "magnets":
            return deal[-1]
        return usual(Chance(SEED), limit, stream, counter)

    monkeypatch.setattr(Chance, "below", below)
    monkeypatch.setattr(ALLOWANCE, "left", lambda key=None: 1)
    return deal


def start(game, seed, path=None):
    return new_game(game, ["Mia", "Gran"], seed=seed, path=path)


def moves_in_common(game):
    """The choices of a whole game, or as many as have the same outcome in the twin."""
    one, twin, choices = start(game, SEED), start(game, TWIN_SEED), []
    while not one.over:
        choice = computer_choice(one, "casual")
        if one.play(choice) != twin.play(choice):
            break
        choices.append(choice)
    return choices


async def sent_during(session, choices):
    """All that was sent before the last move, and all that was sent after it."""
    async with hosting(session, messages_per_second=10_000, traffic_per_second=10**6) as host:
        tablet = await Tablet.at(host.link, "ab" * 16)
        await tablet.take_seat(0)
        await tablet.take_seat(1)
        for number, choice in enumerate(choices):
            await tablet.say("settings", memoryHelper=True, animation=number < ANIMATED_MOVES)
            await tablet.say("read", what="story")
            await tablet.catch_up()
            before_last = len(tablet.heard)
            tablet.latest.pop("keyframes", None)
            await tablet.move(choice)
            if number < ANIMATED_MOVES:
                await tablet.until(lambda: "keyframes" in tablet.latest)
        await tablet.catch_up()
    return tablet.heard[:before_last], tablet.heard[before_last:]


async def play_twins(game, saves):
    choices = moves_in_common(game)
    assert len(choices) > ANIMATED_MOVES
    one, its_end = await sent_during(start(game, SEED, saves / "a" / "game.jsonl"), choices)
    twin, twins_end = await sent_during(start(game, TWIN_SEED, saves / "b" / "game.jsonl"), choices)
    assert [n for n, (a, b) in enumerate(zip(one, twin, strict=True)) if a != b] == []
    everything = "".join(one + its_end)
    assert str(SEED) not in everything and f"{SEED:x}" not in everything
    return its_end, twins_end


async def test_north_and_south_are_told_only_at_the_end(twin_deal, saves):
    twin_deal.append(DEALS - 1 - Chance(SEED).below(DEALS, "magnets", 0))  # Every one turned over.
    its_end, twins_end = await play_twins("ladybug", saves)
    assert its_end != twins_end


async def test_who_will_trade_with_whom_is_not_told_early(twin_deal, saves):
    def agreement(deal):
        twin_deal.append(deal)
        return len(moves_in_common("ladybug"))

    own = Chance(SEED).below(DEALS, "magnets", 0)
    twin_deal.append(max(sorted(set(range(DEALS)) - {own, DEALS - 1 - own}), key=agreement))
    its_end, twins_end = await play_twins("ladybug", saves)
    assert its_end == twins_end


async def test_the_seed_is_never_told(twin_deal, saves):
    its_end, twins_end = await play_twins("caterpillar", saves)
    assert its_end == twins_end
