"""Brings the catalogues up to date with the source: python -m tools.catalogues [CODE ...]

With codes, only those languages. A code that has no catalogue yet gets a new one.
"""

import ast
import re
import sys
from functools import cache
from pathlib import Path
from string import Formatter
from textwrap import fill

import polib

import bugparty_tui
from bugparty_tui.engine.catalogue import key_of, parse_catalogue
from bugparty_tui.engine.grammar import Grammar, forms_of
from bugparty_tui.engine.languages import FOLDER, SUFFIX, language_codes

SOURCE = Path(bugparty_tui.__file__).parent
WRITTEN_OUT = {
    "say": ["msgid"],
    "say_as": ["msgctxt", "msgid"],
    "say_counted": ["msgid", "msgid_plural"],
}
FOR_TRANSLATORS = "# Translators: "
HEADER = """\
# Bug Party in {code}. docs/contributing.md explains this file.
msgid ""
msgstr ""
"Project-Id-Version: Bug Party\\n"
"PO-Revision-Date: \\n"
"Last-Translator: \\n"
"Language-Team: \\n"
"Language: {code}\\n"
"MIME-Version: 1.0\\n"
"Content-Type: text/plain; charset=UTF-8\\n"
"Content-Transfer-Encoding: 8bit\\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\\n"
"""
COMMENT_WIDTH = 76


@cache
def template():
    """Every message in the source, in its order, by its key.

    None is flagged python-brace-format: gettext would then refuse a form, as in {place:to}.
    """
    entries = {}
    for path in sorted(SOURCE.rglob("*.py")):
        source, place = path.read_text("utf-8"), path.relative_to(SOURCE).as_posix()
        for parts, comment in messages_in(source, place):
            found = polib.POEntry(**parts)
            entry = entries.setdefault(key_of(found), found)
            entry.occurrences = sorted({*entry.occurrences, (place, "")})
            if comment not in entry.comment:
                entry.comment = f"{entry.comment}\n{comment}".strip()
    return entries


def english_of(entry):
    return (entry.msgid, entry.msgid_plural) if entry.msgid_plural else (entry.msgid,)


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
            return fill(" ".join(block), COMMENT_WIDTH, break_long_words=False)
    return ""


def path_of(code):
    return FOLDER / f"{code}{SUFFIX}"


def read(path):
    return polib.pofile(path.read_text("utf-8"), encoding="utf-8", wrapwidth=0)


def update(path):
    """Messages go in the source's order, and those that it no longer has are dropped."""
    if not path.exists():
        path.write_text(HEADER.format(code=path.stem), "utf-8")
    catalogue = read(path)
    plural_forms = int(re.search(r"nplurals=\s*(\d+)", catalogue.metadata["Plural-Forms"])[1])
    known = {key_of(entry): entry for entry in catalogue if not entry.obsolete}
    catalogue.clear()
    for key, wanted in template().items():
        entry = known.get(key, polib.POEntry())
        entry.merge(wanted)
        forms = range(plural_forms if wanted.msgid_plural else 0)
        entry.msgstr_plural = {form: entry.msgstr_plural.get(form, "") for form in forms}
        catalogue.append(entry)
    catalogue.save(str(path), newline="\n")


def problems(path):
    """All that keeps a catalogue from being whole and right."""
    header, translations = parse_catalogue(path.read_text("utf-8"))
    grammar = Grammar(header)
    offered = {form for texts in translations.values() for text in texts for form in forms_of(text)}
    for entry in read(path):
        wanted = template().get(key_of(entry))
        if wanted is None or english_of(wanted) != english_of(entry):
            yield f"stale: {entry.msgid!r}"
    for key, wanted in template().items():
        if key not in translations:
            yield f"missing: {wanted.msgid!r}"
        for text in translations.get(key, ()):
            for fault in _faults(wanted, text, offered, grammar):
                yield f"{fault}: {wanted.msgid!r} -> {text!r}"


def _faults(wanted, translation, offered, grammar):
    english = " ".join(english_of(wanted))
    needed = {name for name, _form in placeholders(english)}
    may_be_spelt_out = {"count"} if wanted.msgid_plural else set()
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


if __name__ == "__main__":
    for code in sys.argv[1:] or language_codes()[1:]:
        update(path_of(code))
        found = list(problems(path_of(code)))
        print(*found, f"{code}: {len(found)} to mend, of {len(template())} messages", sep="\n")
