"""What the table's prompt says: what is awaited, and which key gives it."""

from collections.abc import Callable

from bugparty_tui.core.words import Words, one_of, say, sentences
from bugparty_tui.table.view import Offer, Prompt, View
from bugparty_tui.ui.keys import HOW_TO_ANSWER
from bugparty_tui.ui.screens.table_keys import NUMBER_KEYS

KeyFor = Callable[[str], Words]
"""Names the key for an action."""


def prompts_for(view: View, key: KeyFor) -> list[Words]:
    """Ways to say it, longest first."""
    prompt = view.question or view.prompt
    if prompt.answer is Offer.BEGIN:
        return [view.wording.press_to_begin(view.position, key("go"))]
    with_keys = [sentences(prompt.words, how) for how in _how_to(prompt, view, key)]
    if prompt.answer in (Offer.CHOOSE, Offer.PLAY_AGAIN):  # The board or the footer shows how.
        return [*with_keys, prompt.words]
    return with_keys or [prompt.words]


def _how_to(prompt: Prompt, view: View, key: KeyFor) -> list[Words]:
    """Which key answers a prompt, then shorter ways to say it."""
    match prompt.answer:
        case Offer.CHOOSE if view.is_little_turn:
            longer = say("Click one that glows, or use the arrows and {key}.", key=key("go"))
            return [longer, say("Click one that glows."), say("Pick one.")]
        case Offer.CHOOSE if len(view.choices) > len(NUMBER_KEYS):
            longer = say("Press 1 to 9, or the arrows and {key}.", key=key("go"))
            return [longer, say("Use the arrows.")]
        case Offer.CHOOSE:
            longer = say("Press {numbers}.", numbers=one_of(view.choices))
            return [longer, say("Press a number.")]
        case Offer.PLAY_AGAIN:
            return [say("Press {key} to play again.", key=key("again"))]
        case Offer.PAUSE:
            return [say("Press {key} to pause.", key=key("pause"))]
        case Offer.PLAY_ON:
            return [say("Press {key} to let it play.", key=key("go"))]
        case Offer.ANSWER:
            return [HOW_TO_ANSWER]
        case Offer.WITHDRAW:
            return [say("Press {key} to stop asking.", key=key("decline"))]
        case Offer.STAND_IN:
            return [say("Press {key} to let the computer play.", key=key("stand_in"))]
        case _:
            return []
