import sys

import pytest

from bugparty_tui.engine.keyboards import as_digits, usual_key


@pytest.mark.parametrize(
    ("meant", "keys"),
    [("u", "uUгГθוعㅕｕ"), ("q", "QйضㅂＱ"), ("1", "1&+۱١१１"), ("2", "éÉě۲"), ("?", "?؟？")],  # noqa: RUF001
)
def test_a_key_is_known_on_the_common_layouts(meant, keys):
    assert [usual_key(key) for key in keys] == [meant] * len(keys)


@pytest.mark.slow
def test_every_character_is_one_key():
    assert [code for code in range(sys.maxunicode) if len(usual_key(chr(code))) != 1] == []


@pytest.mark.parametrize(("text", "digits"), [("۱۲", "12"), ("&é", "12"), ("é!x", "é!x")])
def test_a_number_can_be_typed_on_any_layout(text, digits):
    assert as_digits(text) == digits
