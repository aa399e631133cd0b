"""The questions that the menu and a server's lobby both ask."""

from collections.abc import Awaitable, Callable
from functools import partial

from msgspec.structs import replace

from bugparty_tui.core.errors import BugPartyError, SaveLost
from bugparty_tui.core.game import Box
from bugparty_tui.core.seating import LEVEL_NAMES, Player, parse_age
from bugparty_tui.core.words import Series, Words, one_of, say
from bugparty_tui.games import BOXES, CREDITS
from bugparty_tui.plain.lines import Lines
from bugparty_tui.storage.settings import SWITCHES, SettingsFile
from bugparty_tui.table.threads import in_thread

Option = tuple[Words, Callable[[], Awaitable[object]]]
"""A line of a menu, and what choosing it does."""

SWITCHES_WITHOUT_PICTURES = ("memory_helper", "meter")


async def attempt(lines: Lines, step: Callable[[], Awaitable[object]]) -> None:
    """Do something, and say why if it is refused."""
    try:
        await step()
    except SaveLost:
        raise
    except BugPartyError as error:
        lines.say(error.words)


def help_and_settings(lines: Lines, settings: SettingsFile) -> list[Option]:
    return [
        (say("How to play"), partial(_explain, lines)),
        (say("Settings"), partial(_change_settings, lines, settings)),
    ]


async def ask_for_person(lines: Lines, box: Box, question: Words) -> Player | None:
    """None if no name is given."""
    name = await lines.ask(question)
    if not name:
        return None
    age = parse_age(await lines.ask(say("Type an age, or press Enter. The youngest starts.")))
    if not box.colours:
        return Player(name, age)
    question = say("Type a colour, or press Enter for any: {colours}.", colours=_colours(box))
    typed = (await lines.ask(question)).lower()
    named = {lines.language.render(words): colour for colour, words in box.colour_names.items()}
    return Player(name, age, named.get(typed, typed) or None)


def _colours(box: Box) -> Series:
    return one_of(box.colour_names.values())


async def ask_for_computer(lines: Lines) -> str | None:
    return await lines.choose([(name, level) for level, name in LEVEL_NAMES.items()])


async def ask_for_preset(lines: Lines, box: Box) -> str | None:
    return await lines.choose([(label, preset) for preset, label in box.presets.items()])


def preset_label(box: Box, preset: str) -> Words:
    return say("{title}: change from {now}", title=box.presets_title, now=box.presets[preset])


async def _explain(lines: Lines) -> None:
    for box in BOXES.values():
        lines.say(box.title, *box.how_to_play)
    lines.say(CREDITS)


async def _change_settings(lines: Lines, file: SettingsFile) -> None:
    def label(name: str) -> Words:
        switch = SWITCHES[name]
        if getattr(file.current, name):
            return say("{setting} is on. {about}", setting=switch.label, about=switch.about)
        return say("{setting} is off. {about}", setting=switch.label, about=switch.about)

    while name := await lines.choose([(label(n), n) for n in SWITCHES_WITHOUT_PICTURES]):
        changed = replace(file.current, **{name: not getattr(file.current, name)})
        await attempt(lines, partial(in_thread, partial(file.store, changed)))
