"""The ladybug game in words."""

from collections.abc import Mapping

from bugparty_tui.engine.errors import Impossible
from bugparty_tui.engine.game import Choice, Event, Events, Wording
from bugparty_tui.engine.words import Words, all_of, say
from bugparty_tui.games.ladybug.model import (
    ANT_STEPS,
    BUGS,
    LEAVES,
    AntStepped,
    GameEnded,
    JoinedParty,
    LadybugPosition,
    Refused,
    Spun,
    TookOff,
    Traded,
    north_of,
)
from bugparty_tui.games.ladybug.names import BUG_NAMES, COLOUR_NAMES

HOW_TO_PLAY = (
    say("You are all one team. Help every ladybug get five different dots for the party."),
    say("Spin. The ladybug that the pointer finds takes off. If it has a hat, you pick who flies."),
    say("Send the flyer to a friend whose colour it lacks. If they swap dots, it flies on."),
    say("A friend who turns away ends your turn. Those two will never swap, so remember them!"),
    say("Between two petals, an ant takes a step. Fill all 8 dandelions before 7 ants arrive."),
)


class LadybugWording(Wording[LadybugPosition]):
    begin_label = say("Spin")
    nothing_to_choose = say("Nothing to choose yet. Just spin!")

    def press_to_begin(self, position: LadybugPosition, key: Words) -> Words:
        return say("{name}: press {key} to spin.", name=self.who(position), key=key)

    def tell(self, before: LadybugPosition, event: Event) -> Words:
        match event:
            case Spun():
                return self._spin(before, event.petal)
            case AntStepped():
                leaf, on_stump = divmod(event.steps, 2)
                if on_stump:
                    return say("An ant climbs onto the stump.")
                return say("The ant reaches leaf {leaf} of {leaves}.", leaf=leaf, leaves=LEAVES)
            case TookOff():
                return say("{bug} takes off.", bug=BUG_NAMES[event.bug])
            case Traded():
                flyer, host = BUG_NAMES[event.flyer], BUG_NAMES[event.host]
                return say("{flyer} and {host} swap dots!", flyer=flyer, host=host)
            case Refused():
                flyer, host = BUG_NAMES[event.flyer], BUG_NAMES[event.host]
                return say("{host} turns away. {flyer} flies home.", flyer=flyer, host=host)
            case JoinedParty():
                return say("{bug} is ready for the party!", bug=BUG_NAMES[event.bug])
            case GameEnded():
                return self.result(before)
            case _:
                raise Impossible(f"{type(event).__name__} cannot happen in a ladybug turn.")

    def _spin(self, before: LadybugPosition, petal: int | None) -> Words:
        name = self.who(before)
        if petal is None:
            return say("{name} spun between the petals.", name=name)
        if petal in before.party:
            return say(
                "{name} spun {colour}, who is at the party.", name=name, colour=COLOUR_NAMES[petal]
            )
        return say("{name} spun {colour}.", name=name, colour=COLOUR_NAMES[petal])

    def ask(self, position: LadybugPosition) -> Words:
        if position.flyer is None:
            return say("Who should fly?")
        return say("Who will {bug} visit?", bug=BUG_NAMES[position.flyer])

    def label(self, position: LadybugPosition, choice: Choice) -> Words:
        assert isinstance(choice, int)
        return BUG_NAMES[choice]

    def names(self) -> Mapping[Choice, Words]:
        return {bug: COLOUR_NAMES[bug] for bug in BUGS}

    def describe(self, position: LadybugPosition) -> list[Words]:
        return [*(_describe_bug(position, bug) for bug in BUGS), _describe_ants(position)]

    def result(self, position: LadybugPosition) -> Words:
        if position.ant_steps == ANT_STEPS:
            return say("The ants got to the feast first!")
        return say("The ladybugs win. Party time!")

    def reveal(self, secret: Events) -> list[Words]:
        north = north_of(secret)
        south = [bug for bug in BUGS if bug not in north]
        return [
            say("North magnets: {bugs}.", bugs=all_of(BUG_NAMES[bug] for bug in north)),
            say("South magnets: {bugs}.", bugs=all_of(BUG_NAMES[bug] for bug in south)),
        ]


def _describe_bug(position: LadybugPosition, bug: int) -> Words:
    name = BUG_NAMES[bug]
    gifts = all_of(COLOUR_NAMES[dot] for dot in position.wears(bug) if dot != bug)
    if bug in position.party:
        return say("{number} {bug}: at the party.", number=bug, bug=name)
    if bug == position.flyer and gifts.items:
        return say("{number} {bug}: flying, has {dots}.", number=bug, bug=name, dots=gifts)
    if bug == position.flyer:
        return say("{number} {bug}: flying, no swaps yet.", number=bug, bug=name)
    if gifts.items:
        return say("{number} {bug}: at home, has {dots}.", number=bug, bug=name, dots=gifts)
    return say("{number} {bug}: at home, no swaps yet.", number=bug, bug=name)


def _describe_ants(position: LadybugPosition) -> Words:
    taken, on_stump = divmod(position.ant_steps, 2)
    if on_stump:
        return say("Ants: {taken} of {all} leaves, and one on the stump.", taken=taken, all=LEAVES)
    return say("Ants: {taken} of {all} leaves.", taken=taken, all=LEAVES)
