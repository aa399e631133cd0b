"""The remembered family: who New game starts with, and what it remembers afterwards."""

from collections.abc import Sequence

from msgspec.structs import replace

from bugparty_tui.core.game import Box, Rules
from bugparty_tui.core.seating import Player, folded_name, unused_name, with_colours
from bugparty_tui.storage.settings import Settings


def usual_players(box: Box, settings: Settings) -> list[Player]:
    """As many of the family as the game has seats for, made up to its fewest seats."""
    players = [
        player if player.colour in box.colours else replace(player, colour=None)
        for player in settings.family[: box.seats[-1]]
    ]
    while len(players) < box.seats[0]:
        players.append(Player(unused_name(f"Player {len(players) + 1}", players)))
    return list(with_colours(players, box.colours))


def usual_rules(box: Box, settings: Settings) -> Rules:
    wanted = settings.rules.get(box.name, {})
    if box.presets and box.name in settings.presets:
        wanted = {box.options[0].name: settings.presets[box.name], **wanted}
    return box.form_rules(wanted)


def remembering(settings: Settings, box: Box, players: Sequence[Player], rules: Rules) -> Settings:
    """The settings once a game has started. What this game had no room to ask about is kept."""
    known = {folded_name(person.name): person for person in settings.family}
    seated = {folded_name(player.name) for player in players}
    family = list(players)
    if not box.colours:
        family = [replace(p, colour=known.get(folded_name(p.name), p).colour) for p in players]
    for person in settings.family[box.seats[-1] :]:
        if folded_name(person.name) not in seated:
            is_taken = any(other.colour == person.colour for other in family)
            family.append(replace(person, colour=None) if is_taken else person)
    return replace(settings, family=tuple(family), rules={**settings.rules, box.name: dict(rules)})
