"""Brings the catalogues up to date with the source: python -m tests.catalogues [CODE ...]

With codes, only those languages. A code that has no catalogue yet gets a new one.
"""

import ast
import re
import sys
from functools import cache
from pathlib import Path
from string import Formatter

from babel import Locale
from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

import bugparty_tui
from bugparty_tui.core.catalogue import parse_catalogue
from bugparty_tui.core.grammar import Grammar, forms_of
from bugparty_tui.core.languages import FOLDER, SUFFIX, language_codes

SOURCE = Path(bugparty_tui.__file__).parent
WRITTEN_OUT = {"say": ["message"], "say_as": ["context", "message"]}
WRITTEN_OUT["say_counted"] = ["message", "plural"]
FOR_TRANSLATORS = "# Translators: "
HEADER = """\
# Bug Party in {name}. docs/translating.md explains this file.
msgid ""
msgstr ""
"Project-Id-Version: Bug Party\\n"
"Language: {code}\\n"
"Plural-Forms: {plural_forms}\\n"
"MIME-Version: 1.0\\n"
"Content-Type: text/plain; charset=UTF-8\\n"
"Content-Transfer-Encoding: 8bit\\n"
"""


@cache
def template():
    """Every message in the source, in its order."""
    messages = Catalog()
    for path in sorted(SOURCE.rglob("*.py")):
        source, place = path.read_text("utf-8"), path.relative_to(SOURCE).as_posix()
        for parts, comments in messages_in(source, place):
            key = (parts["message"], parts["plural"]) if "plural" in parts else parts["message"]
            where = [(place, None)]
            messages.add(key, "", where, auto_comments=comments, context=parts.get("context"))
    return messages


def messages_in(source, place):
    lines = source.splitlines()
    calls = [
        node
        for node in ast.walk(ast.parse(source if "say" in source else ""))
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) in WRITTEN_OUT
    ]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        parts = dict(zip(WRITTEN_OUT[call.func.id], call.args, strict=False))
        if not all(isinstance(part, ast.Constant) for part in parts.values()):
            raise ValueError(f"{place}:{call.lineno}: write the message out in the call.")
        yield {name: part.value for name, part in parts.items()}, _comment(lines[: call.lineno - 1])


def _comment(lines_above):
    block = []
    while lines_above and (line := lines_above.pop().strip()).startswith("#"):
        block.insert(0, line.removeprefix(FOR_TRANSLATORS).removeprefix("# "))
        if line.startswith(FOR_TRANSLATORS):
            return [" ".join(block)]
    return []


def path_of(code):
    return FOLDER / f"{code}{SUFFIX}"


def read(path):
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def update(path):
    """The header is kept as it is: Babel would fill it with dates and people to be named."""
    code = path.stem
    if not path.exists():
        name, plural_forms = Locale.parse(code).english_name, Catalog(locale=code).plural_forms
        path.write_text(HEADER.format(name=name, code=code, plural_forms=plural_forms), "utf-8")
    header, catalogue = path.read_text("utf-8").split("\n\n")[0].rstrip(), read(path)
    catalogue.update(template())
    with path.open("wb") as file:
        file.write(f"{header}\n\n".encode())
        write_po(file, catalogue, width=0, omit_header=True, ignore_obsolete=True)
    path.write_bytes(path.read_bytes().rstrip() + b"\n")


def problems(path):
    """All that keeps a catalogue from being whole and right."""
    catalogue = read(path)
    grammar = Grammar(parse_catalogue(path.read_text("utf-8")).header)
    translated = [message for message in catalogue if message.id]
    offered = {form for m in translated for text in _each(m.string) for form in forms_of(text)}
    for message in translated:
        wanted = template().get(message.id, message.context)
        if wanted is None or wanted.id != message.id:
            yield f"stale: {message.id!r}"
    for wanted in filter(lambda message: message.id, template()):
        message = catalogue.get(wanted.id, wanted.context)
        if message is None or message.fuzzy or not all(_each(message.string)):
            yield f"missing: {wanted.id!r}"
            continue
        for text in _each(message.string):
            for fault in _faults(wanted, text, offered, grammar):
                yield f"{fault}: {wanted.id!r} -> {text!r}"


def _faults(wanted, translation, offered, grammar):
    english = " ".join(_each(wanted.id))
    needed = {name for name, _form in placeholders(english)}
    may_be_spelt_out = {"count"} if wanted.pluralizable else set()
    for position, (form, text) in enumerate(forms_of(translation).items()):
        if position and not (text and re.fullmatch("[a-z_]+", form)):
            yield "a form with no name"
        try:
            used = placeholders(text)
        except ValueError:
            yield "unmatched braces"
            continue
        names = {name for name, _form in used}
        # A named form may be only a pronoun or an ending, with no placeholder.
        if names - needed or (not position and needed - names - may_be_spelt_out):
            yield "wrong placeholder"
        if {asked for _name, asked in used} - offered:
            yield "a form that no message has"
    if any(
        not letter.isascii() and letter not in english for letter in grammar.in_ascii(translation)
    ):
        yield "no ASCII spelling"


def placeholders(text):
    return {(name, form) for _, name, form, _ in Formatter().parse(text) if name is not None}


def _each(one_or_more):
    return [one_or_more] if isinstance(one_or_more, str) else list(one_or_more)


if __name__ == "__main__":
    for code in sys.argv[1:] or language_codes()[1:]:
        update(path_of(code))
        found = list(problems(path_of(code)))
        print(*found, f"{code}: {len(found)} to mend, of {len(template())} messages", sep="\n")
