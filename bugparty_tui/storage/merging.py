"""Two windows share one settings file, so each writes only what it has changed."""

from collections.abc import Sequence
from typing import Any

from bugparty_tui.engine.seating import folded_name

_ABSENT: Any = object()


def merged(before: Any, ours: Any, theirs: Any) -> Any:
    """The JSON value `theirs`, with the changes that led from `before` to `ours`, in our order."""
    if ours == before:
        return theirs
    if isinstance(ours, list | tuple) and isinstance(theirs, list):
        earlier = before if isinstance(before, list | tuple) else ()
        return list(merged(*map(_by_name, (earlier, ours, theirs))).values())
    if not (isinstance(ours, dict) and isinstance(theirs, dict)):
        return ours
    versions = before if isinstance(before, dict) else {}, ours, theirs
    values = {
        key: merged(*(version.get(key, _ABSENT) for version in versions))
        for key in {**ours, **theirs}
    }
    return {key: value for key, value in values.items() if value is not _ABSENT}


def name_in(person: object) -> str | None:
    name = person.get("name") if isinstance(person, dict) else None
    return name if isinstance(name, str) else None


def _by_name(items: Sequence[object]) -> dict[str | int, object]:
    """People, or their names. An item without a name of its own goes by its place."""
    keyed: dict[str | int, object] = {}
    for place, item in enumerate(items):
        name = folded_name(item if isinstance(item, str) else name_in(item) or "")
        keyed[name if name and name not in keyed else place] = item
    return keyed
