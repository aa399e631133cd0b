"""The settings file's JSON. An entry that cannot be used is left out, and stays in the file.

Two windows may share the file, so each writes only what it has changed.
"""

import json
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import msgspec
from msgspec.structs import fields, replace

from bugparty_tui.engine.errors import BadInput
from bugparty_tui.engine.seating import NAME_LIMIT, Player, check_family, folded_name
from bugparty_tui.engine.text import in_quotes
from bugparty_tui.engine.words import Words, say
from bugparty_tui.storage.settings_model import Settings

Entries = dict[str, Any]

_OLD_ASCII = "ascii"
"""A switch of releases 1.0 and 2.0. When it is on, it comes before `pictures`."""
_SETTING_NAMES = frozenset(field.name for field in fields(Settings)) | {_OLD_ASCII}
_CHOICES = ("pictures", "glyphs")
"""The settings that may be typed in any case."""
_PERSON_FIELDS = frozenset(field.name for field in fields(Player))
_WORDS = ("colour", "computer", "portrait")
"""The fields of a person that may be typed in any case. None tells whether they are little."""

_ABSENT: Any = object()


class Document:
    def __init__(self, text: str) -> None:
        """Raises `ValueError` or `RecursionError` unless the text is a JSON object."""
        self.mistakes: list[Words] = []
        """One for each entry that is left out."""
        self.may_lack_people = False
        loaded = json.loads(text.rstrip() or "{}", object_pairs_hook=self._noting_repeats)
        self._entries = msgspec.convert(loaded, Entries)
        self.settings = self._sound_settings()

    def with_changes(self, before: Settings, after: Settings) -> str:
        """The text, with what differs between two settings changed, and all else as it is."""
        old, new = msgspec.to_builtins(before), msgspec.to_builtins(after)
        entries = _merged(old, new, self._entries)
        if old["last_table"] != new["last_table"]:  # A table is one choice, and is not merged.
            entries = {**entries, "last_table": new["last_table"]}
        if before.pictures != after.pictures:
            entries = {key: value for key, value in entries.items() if key != _OLD_ASCII}
        return as_text(entries)

    def _noting_repeats(self, pairs: list[tuple[str, Any]]) -> Entries:
        for key, times in Counter(key for key, _ in pairs).items():
            if times > 1:
                self.mistakes.append(_repeated(key))
                self.may_lack_people |= key in ("family", "name")
        return dict(pairs)

    def _sound_settings(self) -> Settings:
        sound: Entries = {}
        family: list[Player] = []
        for key, value in self._entries.items():
            if key not in _SETTING_NAMES:
                self.mistakes.append(_unknown(key))
                self.may_lack_people |= isinstance(value, list | dict)
            elif key == "family" and isinstance(value, list):
                family = self._sound_family(value)
            else:
                sound |= self._sound_entry(key, key, value, _as_settings)
                self.may_lack_people |= key == "family"
        return replace(_as_settings(sound), family=tuple(family))

    def _sound_entry(
        self, label: str, key: str, value: object, read: Callable[[Entries], object]
    ) -> Entries:
        """As much of an entry as `read` takes: all of it, some of its own entries, or nothing."""
        if _takes(read, {key: value}):
            return {key: value}
        if not (isinstance(value, dict) and _takes(read, {key: {}})):
            self.mistakes.append(_unusable(label, value))
            return {}
        sound: Entries = {}
        for inner, part in value.items():
            sound |= self._sound_entry(f"{label}: {inner}", inner, part, lambda e: read({key: e}))
        return {key: sound}

    def _sound_family(self, entries: list[Any]) -> list[Player]:
        family: dict[str, Player] = {}
        for entry in entries:
            name = _name_in(entry)
            if name is None:
                self.mistakes.append(_unusable("family", entry))
            elif not _takes(partial(_as_person, name), {}):
                self.mistakes.append(_no_name(name))
            elif folded_name(name) in family:
                self.mistakes.append(_repeated(name))
            else:
                family[folded_name(name)] = self._sound_person(name.strip(), entry)
        self.may_lack_people |= len(family) < len(entries)
        return list(family.values())

    def _sound_person(self, name: str, entry: Entries) -> Player:
        """Somebody is taken for little if what is left out might have said so."""
        sound: Entries = {}
        for key, value in entry.items():
            if key in _PERSON_FIELDS:
                sound |= self._sound_entry(f"{name}: {key}", key, value, partial(_as_person, name))
            else:
                self.mistakes.append(_unknown(f"{name}: {key}"))
        person, left_out = _as_person(name, sound), entry.keys() - {*sound, *_WORDS}
        is_in_doubt = "little" in left_out or (left_out and person.age is None)
        if is_in_doubt and person.little is None and not person.computer:
            return replace(person, little=True)
        return person


def as_text(entries: Entries) -> str:
    return json.dumps(entries, indent=2, ensure_ascii=False) + "\n"


def _takes(read: Callable[[Entries], object], entries: Entries) -> bool:
    try:
        read(entries)
    except (ValueError, BadInput):
        return False
    return True


def _as_settings(entries: Entries) -> Settings:
    typed = {key: entries[key] for key in _CHOICES if isinstance(entries.get(key), str)}
    entries = entries | {key: word.strip().lower() for key, word in typed.items()}
    if msgspec.convert(entries.pop(_OLD_ASCII, False), bool, strict=False):
        entries["pictures"] = "ascii"
    return msgspec.convert(entries, Settings, strict=False)


def _as_person(name: str, entries: Entries) -> Player:
    typed = msgspec.convert({**entries, "name": name.strip()}, Player, strict=False)  # "4" is 4.
    words = {key: (getattr(typed, key) or "").strip().lower() or None for key in _WORDS}
    person = replace(typed, **words)
    check_family([person])
    return person


def _unknown(label: str) -> Words:
    # Translators: one of the {mistakes} in the settings file. {entry} is a key in it.
    return say("{entry} is unknown", entry=in_quotes(label))


def _repeated(label: str) -> Words:
    # Translators: one of the {mistakes} in the settings file. {entry} is a key in it, or a name.
    return say("{entry} is given twice", entry=in_quotes(label))


def _no_name(name: str) -> Words:
    typed = in_quotes(name)
    # Translators: one of the {mistakes} in the settings file.
    return say(
        "{name} is not a name of 1 to {most} visible characters", name=typed, most=NAME_LIMIT
    )


def _unusable(label: str, value: object) -> Words:
    typed = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    # Translators: one of the {mistakes} in the settings file. {entry} is a key in it.
    return say("{entry} cannot hold {value}", entry=in_quotes(label), value=in_quotes(typed))


def _merged(before: Any, ours: Any, theirs: Any) -> Any:
    """The JSON value `theirs`, with the changes that led from `before` to `ours`, in our order."""
    if ours == before:
        return theirs
    if isinstance(ours, list | tuple) and isinstance(theirs, list):
        earlier = before if isinstance(before, list | tuple) else ()
        return list(_merged(*map(_by_name, (earlier, ours, theirs))).values())
    if not (isinstance(ours, dict) and isinstance(theirs, dict)):
        return ours
    versions = before if isinstance(before, dict) else {}, ours, theirs
    values = {
        key: _merged(*(version.get(key, _ABSENT) for version in versions))
        for key in {**ours, **theirs}
    }
    return {key: value for key, value in values.items() if value is not _ABSENT}


def _name_in(person: object) -> str | None:
    name = person.get("name") if isinstance(person, dict) else None
    return name if isinstance(name, str) else None


def _by_name(items: Sequence[object]) -> dict[str | int, object]:
    """People, or their names. An item without a name of its own goes by its place."""
    keyed: dict[str | int, object] = {}
    for place, item in enumerate(items):
        name = folded_name(item if isinstance(item, str) else _name_in(item) or "")
        keyed[name if name and name not in keyed else place] = item
    return keyed
