"""The ladybug game in words."""

from bugparty_tui.core.game import Choice, Event, Events, Wording
from bugparty_tui.core.text import counted, listed
from bugparty_tui.games.ladybug.model import (
    ANT_STEPS,
    BUGS,
    COLOURS,
    LEAVES,
    AntStepped,
    Flower,
    JoinedParty,
    Refused,
    Spun,
    TookOff,
    Traded,
    bug_name,
    north_of,
)

HOW_TO_PLAY = (
    "You are all one team. Help every ladybug get five different dots for the party.",
    "Spin. The ladybug that the pointer finds takes off. On an empty petal, you pick who flies.",
    "Send the flyer to a friend whose colour it lacks. If they swap dots, it flies on.",
    "A friend who turns away ends your turn. Those two will never swap, so remember them!",
    "Between two petals, an ant takes a step. Fill all 8 dandelions before 7 ants arrive.",
)


class LadybugWording(Wording[Flower]):
    begin = "spin"

    def tell(self, before: Flower, event: Event) -> str:
        match event:
            case Spun(petal=None):
                return f"{self.who(before)} spun between the petals."
            case Spun(petal=int(petal)):
                empty = ", an empty petal" if petal in before.party else ""
                return f"{self.who(before)} spun {COLOURS[petal]}{empty}."
            case AntStepped() if event.steps % 2:
                return "An ant climbs onto the stump."
            case AntStepped():
                return f"The ant reaches leaf {event.steps // 2} of {LEAVES}."
            case TookOff():
                return f"{bug_name(event.bug)} takes off."
            case Traded():
                return f"{bug_name(event.flyer)} and {bug_name(event.host)} swap dots!"
            case Refused():
                return f"{bug_name(event.host)} turns away. {bug_name(event.flyer)} flies home."
            case JoinedParty():
                return f"{bug_name(event.bug)} is ready for the party!"
        return self.result(before)

    def ask(self, position: Flower) -> str:
        if position.flyer is None:
            return "Who should fly?"
        return f"Who will {bug_name(position.flyer)} visit?"

    def label(self, position: Flower, choice: Choice) -> str:
        assert isinstance(choice, int)
        return bug_name(choice)

    def describe(self, position: Flower) -> list[str]:
        lines = []
        for bug in BUGS:
            where = "flying" if bug == position.flyer else "at home"
            gifts = [COLOURS[dot] for dot in position.wears(bug) if dot != bug]
            wearing = f"has {listed(gifts)}" if gifts else "no swaps yet"
            state = "at the party" if bug in position.party else f"{where}, {wearing}"
            lines.append(f"{bug} {bug_name(bug)}: {state}.")
        leaves, stump = divmod(position.ant_steps, 2)
        lines.append(f"Ants: {leaves} of {LEAVES} leaves{', and one on the stump' * stump}.")
        players = zip(self.game.players, position.trades, strict=True)
        return lines + [f"{player.name}: {counted(made, 'swap')}." for player, made in players]

    def result(self, position: Flower) -> str:
        if position.ant_steps == ANT_STEPS:
            return "The ants got to the feast first!"
        return "The ladybugs win. Party time!"

    def reveal(self, secret: Events) -> list[str]:
        north = north_of(secret)
        south = [bug for bug in BUGS if bug not in north]
        sides = (("North", north), ("South", south))
        return [f"{pole} magnets: {listed(map(bug_name, bugs))}." for pole, bugs in sides]
