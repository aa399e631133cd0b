"""The questions that the home and a server's lobby both ask."""

from collections.abc import Awaitable, Callable
from functools import partial

from msgspec.structs import replace

from bugparty_tui.engine.errors import BugPartyError, SaveLost
from bugparty_tui.engine.game import GameType, Option, Rules
from bugparty_tui.engine.threads import in_thread
from bugparty_tui.engine.words import Words, say
from bugparty_tui.games import CREDITS, GAME_TYPES
from bugparty_tui.plain.lines import Lines
from bugparty_tui.storage.settings import SWITCHES, SettingsFile
from bugparty_tui.table.child_lock import ChildLock
from bugparty_tui.table.commands import SETTINGS, UNLOCK

MenuItem = tuple[Words, Callable[[], Awaitable[object]]]
"""A line of a menu, and what choosing it does."""

SWITCHES_WITHOUT_PICTURES = ("memory_helper", "meter", "child_lock")


async def attempt(lines: Lines, step: Callable[[], Awaitable[object]]) -> None:
    """Do something, and say why if it is refused. If it needs an adult, it is tried again."""
    try:
        await lines.past_the_gate(step)
    except SaveLost:
        raise
    except BugPartyError as error:
        lines.say(error.words)


def help_and_settings(lines: Lines, settings: SettingsFile) -> list[MenuItem]:
    return [
        (say("How to play"), partial(_explain, lines)),
        (say("Settings"), partial(_change_settings, lines, settings)),
    ]


def rule_options(
    lines: Lines,
    game_type: GameType,
    rules: Rules,
    choose: Callable[[str, str | bool], Awaitable[None]],
) -> list[MenuItem]:
    """A line of a menu for each of a game's rule options. Choosing a switch turns it over."""

    async def change(option: Option) -> None:
        labelled = [(label, value) for value, label in option.choices.items()]
        if option.is_switch:
            await choose(option.name, not rules[option.name])
        elif value := await lines.choose(option.title, labelled):
            await choose(option.name, value)

    def label(option: Option) -> Words:
        value = rules[option.name]
        on_or_off = say("on") if value else say("off")
        now = on_or_off if option.is_switch else option.choices[str(value)]
        return say("{title} (now {now})", title=option.title, now=now)

    return [(label(option), partial(change, option)) for option in game_type.form_options]


def rules_in_force(game_type: GameType, rules: Rules) -> list[Words]:
    """Each choice, and each switch that is on."""
    return [
        option.title if option.is_switch else option.choices[str(rules[option.name])]
        for option in game_type.form_options
        if rules[option.name] is not False
    ]


async def _explain(lines: Lines) -> None:
    for game_type in GAME_TYPES.values():
        lines.say(game_type.title, *game_type.how_to_play)
    lines.say(CREDITS)


async def _change_settings(lines: Lines, file: SettingsFile) -> None:
    if not await lines.allows(SETTINGS):
        return

    has_passed_a_gate = lines.lock is not None and lines.lock.is_on
    own_gate = ChildLock(lambda: lines.is_person and not has_passed_a_gate)

    def label(name: str) -> Words:
        switch = SWITCHES[name]
        if getattr(file.current, name):
            return say("{setting} is on. {about}", setting=switch.label, about=switch.about)
        return say("{setting} is off. {about}", setting=switch.label, about=switch.about)

    heading = say("Settings. Choose one to switch it.")
    while name := await lines.choose(heading, [(label(n), n) for n in SWITCHES_WITHOUT_PICTURES]):
        changed = replace(file.current, **{name: not getattr(file.current, name)})
        is_unlocking = file.current.child_lock and not changed.child_lock
        if not is_unlocking or await lines.allows(UNLOCK, own_gate):
            await attempt(lines, partial(in_thread, partial(file.store, changed)))
