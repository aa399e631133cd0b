"""Words as values: a message and its arguments, put into a language only when it is shown.

One table can then be read by several viewers, each in their own language. A message is always a
whole sentence or label, because other languages order and inflect the parts differently. It is
always written out where `say`, `say_as` or `say_counted` is called, so that it can be found for the
catalogues. A comment just above that starts with "Translators:" goes with it.
"""

from collections.abc import Iterable, Mapping
from functools import cached_property
from string import Formatter

from msgspec import Struct
from msgspec.structs import replace

from bugparty_tui.engine.catalogue import END_OF_CONTEXT, Catalogue
from bugparty_tui.engine.grammar import USUAL_FORM, Grammar, forms_of


class Words(Struct, frozen=True):
    """Something to say. `str(words)` says it in English."""

    message: str
    """English, with a {placeholder} for each of `values`."""
    values: Mapping[str, "Value"] = {}
    plural: str | None = None
    """The message for when the value called `count` is not one."""
    context: str | None = None
    """Tells this message from one that English spells the same."""

    def __str__(self) -> str:
        return ENGLISH.render(self)

    @property
    def key(self) -> str:
        """What a catalogue finds it under."""
        return f"{self.context}{END_OF_CONTEXT}{self.message}" if self.context else self.message

    @classmethod
    def from_key(cls, key: str) -> "Words":
        context, _, message = key.rpartition(END_OF_CONTEXT)
        return cls(message, context=context or None)

    @property
    def count(self) -> int | None:
        """The number that decides between singular and plural, if one does."""
        count = self.values.get("count")
        return count if self.plural is not None and isinstance(count, int) else None


class Series(Struct, frozen=True):
    """Several things in a row, such as "1, 2 or 3"."""

    items: tuple["Value", ...]
    last_pair: Words
    """How the last item, {last}, is joined to those before it, {others}."""


Value = str | int | Words | Series
"""A `str` is a user's own text, such as a name. It is never translated or formatted."""


def say(message: str, /, **values: Value) -> Words:
    return Words(message, values)


def say_as(context: str, message: str, /, **values: Value) -> Words:
    """A message with more than one meaning, such as "orange"."""
    return Words(message, values, context=context)


def say_counted(singular: str, plural: str, count: int, /, **values: Value) -> Words:
    """A message whose form depends on a number, which it can show as {count}."""
    return Words(singular, {"count": count, **values}, plural)


def verbatim(text: Value) -> Words:
    """Something that is shown with no words round it, such as a name."""
    return Words("{text}", {"text": text})


def sentences(first: Words, *others: Words) -> Words:
    """One sentence after another."""
    for other in others:
        # Translators: two whole sentences.
        first = say("{first} {second}", first=first, second=other)
    return first


def all_of(items: Iterable[Value]) -> Series:
    return Series(tuple(items), say("{others} and {last}"))


def one_of(items: Iterable[Value]) -> Series:
    return Series(tuple(items), say("{others} or {last}"))


class Language:
    """Turns words into text. Whatever its catalogue lacks, or has wrong, is said in English."""

    def __init__(self, code: str, catalogue: Catalogue, *, is_ascii: bool = False) -> None:
        self.code = code
        """Such as "de", or "pt_BR"."""
        self._catalogue, self._is_ascii = catalogue, is_ascii
        self._grammar = Grammar(catalogue.header)

    @property
    def name(self) -> str:
        """What the language calls itself, or its code until its catalogue says."""
        # Translators: not a translation, but your own language's name for itself.
        name = say_as("this language", "English")
        is_named = self is ENGLISH or name.key in self._catalogue.translations
        return self.render(name) if is_named else self.code

    @cached_property
    def in_ascii(self) -> "Language":
        """For a terminal that has no other letters: "grün" is "gruen"."""
        if self._is_ascii or not self._catalogue.translations:
            return self
        return Language(self.code, self._catalogue, is_ascii=True)

    def render(self, value: Value, form: str = USUAL_FORM) -> str:
        """`form` is one of those that the catalogue gives a message, such as a noun's case."""
        match value:
            case Words():
                try:
                    return self._fill(self._template(value, form), value.values)
                except (ArithmeticError, LookupError, ValueError):
                    return self._fill(_in_english(value), value.values)
            case Series():
                items = [self.render(item, form) for item in value.items]
                if len(items) < 2:
                    return "".join(items)
                pair = {"others": ", ".join(items[:-1]), "last": items[-1]}
                return self.render(replace(value.last_pair, values=pair), form)
            case _:
                return str(value)

    def _template(self, words: Words, form: str) -> str:
        plural_forms = self._catalogue.translations.get(words.key)
        if plural_forms is None:
            return _in_english(words)
        count = words.count
        forms = forms_of(plural_forms[0 if count is None else self._grammar.plural_form(count)])
        return forms.get(form, forms[USUAL_FORM])

    def _fill(self, template: str, values: Mapping[str, Value]) -> str:
        pieces = []
        for text, name, form, _conversion in _parse(template):
            value = "" if name is None else self.render(values[name], form or USUAL_FORM)
            text = self._grammar.leading_into(text, value)
            pieces += [self._grammar.in_ascii(text) if self._is_ascii else text, value]
        return "".join(pieces)


def _in_english(words: Words) -> str:
    return words.message if words.plural is None or words.count == 1 else words.plural


_parse = Formatter().parse
ENGLISH = Language("en", Catalogue())
