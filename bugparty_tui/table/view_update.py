"""The change from one View to the next."""

from msgspec import Struct
from msgspec.structs import replace

from bugparty_tui.engine.game import Event, Events
from bugparty_tui.engine.words import Words, say
from bugparty_tui.session.computer_players import Advice
from bugparty_tui.table.guidance import NO_GUIDANCE
from bugparty_tui.table.reactions import Reacted
from bugparty_tui.table.view import Prompt, View


class ShownEvent(Struct, frozen=True):
    """One event of an action, with the View to show while it is animated."""

    event: Event
    view: View
    """Its position and its words do not include the event yet, unless that ends the game."""


class ViewUpdate(Struct, frozen=True):
    """It carries both Views, so an animation never needs the table, which may have moved on."""

    before: View
    after: View
    events: Events = ()
    """What was played to get from one to the other. An undo, for one, has none."""
    notice: Words | None = None
    advice: Advice | None = None
    """The hint that this viewer asked for."""
    reaction: Reacted | None = None
    is_hurried: bool = False
    """Whether the server is too busy to animate its events."""

    @property
    def is_new_game(self) -> bool:
        return self.before.story.steps[0] is not self.after.story.steps[0]

    def told(self) -> list[Words]:
        """A sentence for each event."""
        return self.before.wording.tell_all(self.before.position, self.events)

    def shown_events(self) -> list[ShownEvent]:
        before, told = self.before, self.told()
        playing = Prompt(say("{name} is playing.", name=before.wording.who(before.position)))
        under_way = replace(
            before,
            prompt=playing,
            question=None,
            choices={},
            suggested=None,
            hint=None,
            guidance=NO_GUIDANCE,
        )
        shown_events, position = [], before.position
        for number, event in enumerate(self.events):
            story = replace(before.story, unfinished=tuple(told[:number]))
            view = replace(under_way, position=position, story=story)
            position = before.game.apply(position, event)
            shown_events.append(ShownEvent(event, self.after if position.over else view))
        return shown_events
