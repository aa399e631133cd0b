"""The album in lines: each person's pages, and the story behind one."""

from functools import partial

from bugparty_tui.album.chapters import EMPTY, Album
from bugparty_tui.album.keepsakes import game_of
from bugparty_tui.engine.threads import in_thread
from bugparty_tui.engine.words import say
from bugparty_tui.home import commands
from bugparty_tui.home.viewer import HomeViewer
from bugparty_tui.plain.forms import MenuItem
from bugparty_tui.plain.lines import Lines
from bugparty_tui.plain.timeline import tell_line
from bugparty_tui.table.table import Table
from bugparty_tui.table.timeline import Timeline


async def tell_album(at_home: HomeViewer, lines: Lines) -> None:
    store, album = at_home.album(), Album()
    album.add(await in_thread(store.read))
    if store.problem and at_home.is_host:
        lines.say(store.problem)
    if not album.chapters:
        lines.say(EMPTY)
        return
    chapter = await lines.choose(say("Album"), [(one.title, one) for one in album.chapters])
    if chapter is None:
        return
    page = await lines.choose(chapter.title, [(one.title, one) for one in chapter.keepsakes])
    if page is None:
        return

    async def replay() -> None:
        tell_line(Timeline(Table(await in_thread(partial(game_of, page)))), lines)

    async def remove() -> None:
        is_allowed = await lines.allows(commands.DELETE, at_home.lock_on(page))
        if is_allowed and await lines.confirm(page.ask_to_remove):
            await in_thread(partial(store.remove, page))

    options: list[MenuItem] = [(commands.REPLAY.label, replay)]
    if at_home.is_host:
        options.append((say("Remove"), remove))
    if step := await lines.choose(page.title, options):
        await step()
