"""Words as values: a message and its arguments, put into a language only when it is shown.

One table can then be read by several viewers, each in their own language. A message is always a
whole sentence or label, because other languages order and inflect the parts differently. It is
always written out where `say` or `say_counted` is called, so that gettext's tools can find it.
"""

from collections.abc import Iterable, Mapping
from gettext import NullTranslations

from msgspec import Struct


class Words(Struct, frozen=True):
    """Something to say. `str(words)` says it in English."""

    message: str
    """English, with a {placeholder} for each of `values`."""
    values: Mapping[str, "Value"] = {}
    plural: str | None = None
    """The message for when the value called `count` is not one."""

    def __str__(self) -> str:
        return ENGLISH.render(self)


class Series(Struct, frozen=True):
    """Several things in a row, such as "1, 2 or 3"."""

    items: tuple["Value", ...]
    last_pair: Words
    """How the last item, {last}, is joined to those before it, {others}."""


Value = str | int | Words | Series
"""A `str` is a user's own text, such as a name. It is never translated or formatted."""


def say(message: str, /, **values: Value) -> Words:
    return Words(message, values)


def say_counted(singular: str, plural: str, count: int, /, **values: Value) -> Words:
    """A message whose form depends on a number, which it can show as {count}."""
    return Words(singular, {"count": count, **values}, plural)


def verbatim(text: str) -> Words:
    """Text that is shown as it is."""
    return say("{text}", text=text)


def sentences(first: Words, *others: Words) -> Words:
    """One sentence after another."""
    for other in others:
        first = say("{first} {second}", first=first, second=other)
    return first


def all_of(items: Iterable[Value]) -> Series:
    return Series(tuple(items), say("{others} and {last}"))


def one_of(items: Iterable[Value]) -> Series:
    return Series(tuple(items), say("{others} or {last}"))


class Language:
    """Turns words into text, through a gettext catalogue."""

    def __init__(self, catalogue: NullTranslations) -> None:
        self._catalogue = catalogue

    def render(self, value: Value) -> str:
        match value:
            case Words():
                values = {name: self._argument(part) for name, part in value.values.items()}
                return self._template(value).format_map(values)
            case Series():
                items = [self.render(item) for item in value.items]
                if len(items) < 2:
                    return "".join(items)
                joined = self._template(value.last_pair)
                return joined.format(others=", ".join(items[:-1]), last=items[-1])
            case _:
                return str(value)

    def _argument(self, value: Value) -> str | int:
        """Numbers stay numbers, so that a message can format them, as in {count:,}."""
        return value if isinstance(value, int) else self.render(value)

    def _template(self, words: Words) -> str:
        count = words.values.get("count")
        if words.plural is not None and isinstance(count, int):
            return self._catalogue.ngettext(words.message, words.plural, count)
        return self._catalogue.gettext(words.message)


ENGLISH = Language(NullTranslations())
