"""Speech programs that write down what they are given."""

import json
import os
import sys

SCRIPT = """\
#!{python} -SE
import json, os, sys, time
def note(**facts):
    with open({log!r}, "a") as log:
        log.write(json.dumps(dict(facts, pid=os.getpid(), program={name!r})) + "\\n")
if sys.argv[-1].endswith(("voices", "?", "$_.Culture.Name }}")):
    sys.stdout.buffer.write({voices!r}.encode())
    sys.exit({status})
note(arguments=sys.argv[1:])
note(text=sys.stdin.buffer.read().decode().strip())
while os.path.exists({hold!r}):
    time.sleep(0.01)
sys.exit({status})
"""
VOICES = {
    "espeak-ng": (
        "Pty Language  Age/Gender VoiceName        File    Other Languages\n"
        " 5  de             --/M  German           gmw/de\n"
        " 2  en-gb          --/M  English_(Britain) gmw/en  (en 2)\n"
        " 5  fr-be          --/M  French_(Belgium) roa/fr-BE (fr 8)\n"
    ),
    "spd-say": (
        "             NAME  LANGUAGE  VARIANT\n"
        "           German        de     none\n"
        " French (Belgium)     fr-BE     none\n"
        "  French (France)     fr-FR     none\n"
    ),
    "say": (
        "Albert              en_US    # Hello! My name is Albert.\n"
        "Amélie              fr_CA    # Bonjour!\n"
        "Daniel              en_GB    # Hello! My name is Daniel.\n"
        "Eddy (German (Germany)) de_DE    # Hallo!\n"
        "Petra (Premium)     de_DE    # Hallo!\n"
        "Thomas              fr_FR    # Bonjour!\n"
    ),
    "powershell.exe": "en-US\r\nde-DE\r\nfr-CA\r\n",
}
"""What each prints when asked for its voices. None has a Spanish one."""


class FakeSpeech:
    """Only the programs that are installed here can be found. None is under sshd."""

    def __init__(self, folder, monkeypatch):
        self.folder = folder / "speech"
        self.folder.mkdir()
        self._log, self._hold = self.folder / "log", self.folder / "hold"
        self._log.touch()
        monkeypatch.setenv("PATH", str(self.folder))
        monkeypatch.setenv("SYSTEMROOT", str(self.folder))
        for name in ("SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY"):
            monkeypatch.delenv(name, raising=False)

    def install(self, name="espeak-ng", status=0, script=None):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        places = {"log": str(self._log), "hold": str(self._hold), "python": sys.executable}
        facts = {"name": path.name, "status": status, "voices": VOICES[path.name]}
        path.write_text(script or SCRIPT.format(**facts, **places), encoding="utf-8")
        path.chmod(0o755)

    def hold(self):
        """From now on, a line is never finished."""
        self._hold.touch()

    def release(self):
        self._hold.unlink()

    def noted(self, fact):
        return [note[fact] for note in self._notes() if fact in note]

    def pid_saying(self, text):
        return next(note["pid"] for note in self._notes() if note.get("text") == text)

    def options_saying(self, text):
        pid = self.pid_saying(text)
        return next(" ".join(note["arguments"]) for note in self._notes() if note["pid"] == pid)

    def _notes(self):
        whole_lines = self._log.read_text().split("\n")[:-1]
        return map(json.loads, whole_lines)

    @property
    def said(self):
        return self.noted("text")

    @property
    def running(self):
        return {pid for pid in self.noted("pid") if _is_running(pid)}


def _is_running(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True
