from bugparty_tui.engine.game import Wording
from bugparty_tui.engine.words import all_of, say
from tests.games.coin_race.rules import Hopped


class CoinWording(Wording):
    begin_label = say("Toss")
    nothing_to_choose = say("Just toss!")

    def press_to_begin(self, position, key):
        return say("{name}: press {key} to toss.", name=self.who(position), key=key)

    def tell(self, before, event):
        if isinstance(event, Hopped):
            return say("{name} hops {length}.", name=self.who(before), length=event.length)
        side = say("heads") if event.heads else say("tails")
        return say("{name} tossed {side}.", name=self.who(before), side=side)

    def ask(self, position):
        return say("Step or leap?")

    def label(self, position, choice):
        return {"step": say("step"), "leap": say("leap")}[choice]

    def describe(self, position):
        return [say("Places: {places}.", places=all_of(position.places))]

    def result(self, position):
        return say("{name} is home!", name=self.who(position))
