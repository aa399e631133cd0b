"""The remembered family, and how its people take their seats in one game."""

from collections.abc import Mapping, Sequence
from itertools import count

from msgspec.structs import replace

from bugparty_tui.engine.game import GameType, Rules
from bugparty_tui.engine.portraits import free_portrait, portraits_for, portraits_of
from bugparty_tui.engine.seating import NAME_LIMIT, Player, folded_name, little_first, with_colours
from bugparty_tui.engine.text import flaw_in
from bugparty_tui.engine.words import Words
from bugparty_tui.games import GAME_TYPES
from bugparty_tui.storage.settings import Settings

COLOUR_NAMES: dict[str, Words] = {
    colour: name
    for game_type in GAME_TYPES.values()
    for colour, name in game_type.colour_names.items()
}
"""The colours that somebody can like best: those of every game."""

Renamed = Mapping[str, str]
"""As `Settings.renamed`."""


def family_of(settings: Settings) -> list[Player]:
    """Everybody, with a portrait. The first release gave nobody one."""
    family = list(settings.family)
    for number, person in enumerate(family):
        if person.portrait not in portraits_for(person):
            portrait = free_portrait(person, (other.portrait for other in family))
            family[number] = replace(person, portrait=portrait)
    return family


def seated(game_type: GameType, people: Sequence[Player]) -> tuple[Player, ...]:
    """People as one game's players. Where two share a colour or a face, one borrows another."""
    colours: dict[int, str] = {}
    for seat in little_first(people):
        wanted = people[seat].colour
        if wanted and wanted in game_type.colours and wanted not in colours.values():
            colours[seat] = wanted
    portraits = portraits_of(people)
    players = [
        replace(person, colour=colours.get(seat), portrait=portraits[seat])
        for seat, person in enumerate(people)
    ]
    return with_colours(players, game_type.colours)


def recognised(players: Sequence[Player], settings: Settings) -> list[Player]:
    """Players who were named in a command, with the faces and aids that they have at home.

    Their ages and colours stay as they were given, since those decide how the game goes.
    """
    family = {folded_name(one.name): one for one in family_of(settings) if not one.computer}

    def known(player: Player) -> Player:
        person = family.get(folded_name(player.name))
        if person is None or player.computer:
            return player
        if player.age is None:
            return replace(player, portrait=person.portrait).made_little(person.is_little)
        return replace(player, portrait=person.portrait, little=person.little)

    return [told_apart(known(player), settings.renamed) for player in players]


def usual_rules(game_type: GameType, settings: Settings) -> Rules:
    wanted = settings.rules.get(game_type.name, {})
    if game_type.options and game_type.name in settings.presets:
        wanted = {game_type.options[0].name: settings.presets[game_type.name], **wanted}
    return game_type.form_rules(wanted)


def name_now(player: Player, renamed: Renamed) -> str:
    """What a player of a saved game is called today."""
    name = renamed.get(_as_key(player), "")
    return player.name if player.computer or flaw_in(name, NAME_LIMIT) else name


def told_apart(player: Player, renamed: Renamed) -> Player:
    """A player of a new game, who is not to be taken for anybody who has given up their name."""
    namesakes = (replace(player, namesake=number) for number in count())
    name = folded_name(player.name)
    return next(one for one in namesakes if folded_name(name_now(one, renamed)) == name)


def with_new_name(settings: Settings, person: Player, name: str) -> Settings:
    """The games that somebody has played, under any of their names, follow them to a new one."""
    if person.computer or person.name == name:
        return settings
    old = folded_name(person.name)
    renamed = {k: name if folded_name(now) == old else now for k, now in settings.renamed.items()}
    renamed[_as_key(told_apart(person, settings.renamed))] = name
    return replace(settings, renamed=renamed)


def _as_key(player: Player) -> str:
    return f"{folded_name(player.name)}#{player.namesake}"


def with_lessons_moved(settings: Settings, old_name: str, new_name: str | None) -> Settings:
    """What somebody has been taught follows them to a new name, or leaves with them."""
    old, new = folded_name(old_name), new_name and folded_name(new_name)
    taught = {
        game: tuple(dict.fromkeys(filter(None, (new if name == old else name for name in names))))
        for game, names in settings.taught.items()
    }
    return replace(settings, taught=taught)
