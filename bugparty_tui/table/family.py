"""The remembered family, and how its people take their seats in one game."""

from collections.abc import Sequence

from msgspec.structs import replace

from bugparty_tui.core.game import Box, Rules
from bugparty_tui.core.portraits import free_portrait, portraits_for, portraits_of
from bugparty_tui.core.seating import Player, folded_name, little_first, with_colours
from bugparty_tui.core.words import Words
from bugparty_tui.games import BOXES
from bugparty_tui.storage.settings import Settings

COLOUR_NAMES: dict[str, Words] = {
    colour: name for box in BOXES.values() for colour, name in box.colour_names.items()
}
"""The colours that somebody can like best: those of every game."""


def family_of(settings: Settings) -> list[Player]:
    """Everybody, with a portrait. The first release gave nobody one."""
    family = list(settings.family)
    for number, person in enumerate(family):
        if person.portrait not in portraits_for(person):
            portrait = free_portrait(person, (other.portrait for other in family))
            family[number] = replace(person, portrait=portrait)
    return family


def seated(box: Box, people: Sequence[Player]) -> tuple[Player, ...]:
    """People as one game's players. Where two share a colour or a face, one borrows another."""
    colours: dict[int, str] = {}
    for seat in little_first(people):
        wanted = people[seat].colour
        if wanted and wanted in box.colours and wanted not in colours.values():
            colours[seat] = wanted
    portraits = portraits_of(people)
    players = [
        replace(person, colour=colours.get(seat), portrait=portraits[seat])
        for seat, person in enumerate(people)
    ]
    return with_colours(players, box.colours)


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

    return [known(player) for player in players]


def usual_rules(box: Box, settings: Settings) -> Rules:
    wanted = settings.rules.get(box.name, {})
    if box.options and box.name in settings.presets:
        wanted = {box.options[0].name: settings.presets[box.name], **wanted}
    return box.form_rules(wanted)


def with_lessons_moved(settings: Settings, old_name: str, new_name: str | None) -> Settings:
    """What somebody has been taught follows them to a new name, or leaves with them."""
    old, new = folded_name(old_name), new_name and folded_name(new_name)
    taught = {
        game: tuple(dict.fromkeys(filter(None, (new if name == old else name for name in names))))
        for game, names in settings.taught.items()
    }
    return replace(settings, taught=taught)
