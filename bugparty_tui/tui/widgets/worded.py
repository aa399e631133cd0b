"""Widgets that hold their words as text, as Textual's own do."""


class Worded:
    """Its page calls `reword` when the language, or its spelling, may have changed."""

    def reword(self) -> None:
        raise NotImplementedError
