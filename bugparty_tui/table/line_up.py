"""Picking who of the family plays a new game, and changing the family on the way."""

from msgspec.structs import replace

from bugparty_tui.engine.errors import BadInput, IllegalAction
from bugparty_tui.engine.game import GameType, Rules
from bugparty_tui.engine.made_up_names import PLAYER, ROBOT, called
from bugparty_tui.engine.portraits import free_portrait, with_portrait
from bugparty_tui.engine.seating import Player, check_family, folded_name, unused_name
from bugparty_tui.engine.words import Words, say, say_counted
from bugparty_tui.session import Plan, plan_game
from bugparty_tui.storage.settings import Settings
from bugparty_tui.table.family import (
    family_of,
    seated,
    told_apart,
    with_lessons_moved,
    with_new_name,
)

WHAT_TO_DO = say("Who is playing? Pick their faces, and then the green button.")
FAMILY_LIMIT = 60
"""So many always fit in the settings file."""


class LineUp:
    """It starts with the last table. Each change to the family returns the settings to keep.

    While the family is too small for the game, extras such as "Player 2" make up the number.
    They give way to real people, and join the family only by being edited.
    """

    def __init__(self, game_type: GameType, settings: Settings) -> None:
        self.game_type = game_type
        self.everyone = family_of(settings)
        """The family, and any extras."""
        self.picked: list[Player] = []
        """Who plays, in the order of their seats."""
        self._renamed = settings.renamed
        self._extras: list[Player] = []
        self._add_extras()
        by_name = {folded_name(person.name): person for person in self.everyone}
        last_table = dict.fromkeys(map(folded_name, settings.last_table))
        again = [by_name[name] for name in last_table if name in by_name] or self.everyone
        others = [person for person in self.everyone if person not in again]
        self.picked = [*again, *others][
            : min(max(len(again), game_type.seats[0]), game_type.seats[-1])
        ]

    @property
    def family(self) -> list[Player]:
        return [person for person in self.everyone if person not in self._extras]

    @property
    def players(self) -> tuple[Player, ...]:
        return seated(self.game_type, [told_apart(person, self._renamed) for person in self.picked])

    def toggle(self, person: Player) -> None:
        """Take somebody out of the game, or give them the next seat."""
        if person in self.picked:
            self.picked.remove(person)
        elif self._has_free_seat:
            self.picked.append(person)
        else:
            most = self.game_type.seats[-1]
            raise IllegalAction(
                say("All {most} seats are taken. Take somebody out first.", most=most)
            )

    def whether_playing(self, person: Player) -> Words:
        if person in self.picked:
            return say("{name} plays.", name=called(person))
        return say("{name} does not play.", name=called(person))

    def newcomer(self, level: str | None = None) -> Player:
        """A person who has no name yet or, with a level, a robot. Their portrait is a free one."""
        if len(self.family) >= FAMILY_LIMIT:
            raise IllegalAction(
                say("A family has room for {most}. Remove somebody first.", most=FAMILY_LIMIT)
            )
        player = Player(unused_name(str(ROBOT), self.everyone) if level else "", computer=level)
        return replace(player, portrait=free_portrait(player, (p.portrait for p in self.family)))

    def add(self, settings: Settings, person: Player) -> Settings:
        """Welcome somebody to the family. They play, if there is a seat for them."""
        if self._extras and self._shortfall([*self.family, person]) < len(self._extras):
            extra = self._extras[0]
            settings = self._put(settings, extra, person)
        else:
            check_family([*self.everyone, person])
            self.everyone.append(person)
        if person not in self.picked and self._has_free_seat:
            self.picked.append(person)
        return self._kept_in(settings)

    def change(self, settings: Settings, old: Player, new: Player) -> Settings:
        settings = with_new_name(self._put(settings, old, new), old, new.name)
        self._renamed = settings.renamed
        return self._kept_in(settings)

    def remove(self, settings: Settings, person: Player) -> Settings:
        self._swap(person, None)
        self._add_extras()
        last_table = _renamed(settings.last_table, person.name, None)
        settings = replace(settings, last_table=last_table)
        return self._kept_in(with_lessons_moved(settings, person.name, None))

    def plan(self, rules: Rules) -> Plan:
        if len(self.picked) < self.game_type.seats[0]:
            raise BadInput(
                say_counted(
                    "Pick at least {count} player.",
                    "Pick at least {count} players.",
                    self.game_type.seats[0],
                )
            )
        return plan_game(self.game_type.name, self.players, **rules)

    def started(self, settings: Settings, rules: Rules) -> Settings:
        """The settings once the game has begun, with which the next one begins."""
        return replace(
            self._kept_in(settings),
            last_table=tuple(person.name for person in self.picked),
            rules={**settings.rules, self.game_type.name: dict(rules)},
        )

    @property
    def _has_free_seat(self) -> bool:
        return len(self.picked) < self.game_type.seats[-1]

    def _kept_in(self, settings: Settings) -> Settings:
        return replace(settings, family=tuple(self.family))

    def _put(self, settings: Settings, old: Player, new: Player) -> Settings:
        check_family([*(person for person in self.everyone if person != old), new])
        if old in self._extras:
            self._extras.remove(old)
        else:
            settings = with_lessons_moved(settings, old.name, new.name)
        self._swap(old, new)
        for extra in self._extras[:]:  # Nobody has to share a face with an extra.
            self._swap(extra, with_portrait(extra, [p for p in self.everyone if p != extra]))
        return replace(settings, last_table=_renamed(settings.last_table, old.name, new.name))

    def _swap(self, old: Player, new: Player | None) -> None:
        for people in (self.everyone, self.picked, self._extras):
            if old in people:
                place = people.index(old)
                people[place : place + 1] = [new] if new else []

    def _shortfall(self, family: list[Player]) -> int:
        has_a_person = any(not person.computer for person in family)
        return max(self.game_type.seats[0] - len(family), 0 if has_a_person else 1)

    def _add_extras(self) -> None:
        while len(self._extras) < self._shortfall(self.family):
            number = 1 + sum(not person.computer for person in self.everyone)
            named = Player(unused_name(f"{PLAYER} {number}", self.everyone))
            extra = with_portrait(named, self.everyone)
            self.everyone.append(extra)
            self._extras.append(extra)
            if self._has_free_seat:
                self.picked.append(extra)


def _renamed(names: tuple[str, ...], old: str, new: str | None) -> tuple[str, ...]:
    return tuple(filter(None, (new if folded_name(n) == folded_name(old) else n for n in names)))
