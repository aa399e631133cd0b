"""From a View to the Scene that the art is drawn from."""

from bugparty_tui.draw.scene import Scene
from bugparty_tui.draw.stage import PicturePrompt
from bugparty_tui.engine.game import Choice, Position
from bugparty_tui.engine.portraits import portraits_of
from bugparty_tui.engine.seating import little_first
from bugparty_tui.table.commands import FINISH
from bugparty_tui.table.frames import Frame
from bugparty_tui.table.view import View


def scene_of(
    view: View, frame: Frame | None = None, highlight: Choice = None, *, is_live: bool = True
) -> Scene[Position]:
    """With a frame, the scene is of its beat, on the way to the View."""
    shown = frame.shown_event.view if frame else view
    step = view.story.steps[view.story.current]
    return Scene(
        shown.game,
        shown.position,
        numbered=shown.choices,
        highlight=None if frame else highlight,
        hint=shown.hint,
        event=frame.shown_event.event if frame else None,
        share=frame.share if frame else 1.0,
        happened=frame.earlier_events if frame else step.events,
        earlier=view.story.steps[step.parent].position,
        secret=shown.secret,
        refused=shown.refused,
        meter=shown.meter,
        notes=shown.notes,
        is_live=is_live,
        is_my_turn=shown.is_my_turn,
        has_numerals=not shown.is_little_turn,
    )


def picture_prompt_of(view: View) -> PicturePrompt | None:
    """A table with a little player has one during play, and any where the others can finish."""
    if FINISH in view.answers:
        others = (seat for seat in little_first(view.game.players) if seat != view.position.seat)
        seat = min(others, key=lambda seat: view.game.players[seat].computer is not None)
        return PicturePrompt(portraits_of(view.game.players)[seat], "butterfly")
    if view.position.over or not view.has_little_player:
        return None
    ask = None if view.question else view.guidance.ask
    return PicturePrompt(
        portraits_of(view.game.players)[view.position.seat], ask.thing if ask else None
    )
