"""`--plain` in this process, with its lines typed in advance."""

from bugparty_tui.plain.lines import Lines, Quit
from bugparty_tui.plain.local import PlainApp
from bugparty_tui.storage.folder import Folder
from bugparty_tui.storage.settings import Settings, SettingsFile
from bugparty_tui.web.server import serving


class Script(Lines):
    is_person = False

    def __init__(self, typed):
        self._typed, self.said = iter(typed), []

    def write(self, line):
        self.said.append(line)

    async def read(self, unless=None):
        line = next(self._typed, None)
        if line is None:
            raise Quit
        return line(self.said) if callable(line) else line


async def transcript(folder, typed, session=None, file=None, speaks=None, **settings):
    """`speaks` has attributes for the `Lines`, such as its language.

    A typed line may be a function of what has been said.
    """
    if file is None:
        file = SettingsFile(None)
        file.store(Settings(**settings))
    script = Script(typed)
    vars(script).update(speaks or {})
    await PlainApp(Folder(folder), file, script, serving).converse(session)
    return "\n".join(script.said)
