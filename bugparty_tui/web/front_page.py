"""index.html with its words filled in, for before the page runs and while it has no host."""

import json
from functools import cache
from html import escape
from string import Template

from bugparty_tui.engine.languages import all_languages
from bugparty_tui.engine.words import Language, say
from bugparty_tui.web.files import FRONT_PAGE, HTML, File, file_of, page_files
from bugparty_tui.web.showing.common import labels_in, tag_of

TOO_OLD = say("This browser is too old for the game. Please update it, or use another device.")


@cache
def front_page(language: Language) -> File:
    """It carries every language's labels, so the globe works with no connection."""
    offered = [
        {"tag": tag_of(each), "name": each.name, "labels": labels_in(each)}
        for each in all_languages()
    ]
    texts = {name: escape(text) for name, text in labels_in(language).items()}
    texts["tooOld"] = escape(language.render(TOO_OLD))
    # A script element knows no entities, and would end at a closing tag.
    data = json.dumps(offered, ensure_ascii=False).replace("<", "\\u003c")
    template = Template(page_files()[FRONT_PAGE].plain.decode())
    return file_of(HTML, template.substitute(texts, tag=tag_of(language), offered=data).encode())
