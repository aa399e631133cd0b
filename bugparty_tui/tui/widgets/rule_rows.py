"""A control for each rule option that a game's box offers."""

from collections.abc import Iterator

from textual.widgets import Checkbox, Select

from bugparty_tui.engine.game import GameType, Rules
from bugparty_tui.tui.widgets.controls import Picker, Row, Text, Tick


class RuleRows:
    def __init__(self, game_type: GameType, rules: Rules) -> None:
        self._options = game_type.form_options
        self._controls: dict[str, Tick | Picker[str]] = {}
        for option in self._options:
            value = rules[option.name]
            self._controls[option.name] = (
                Tick(option.title, value=bool(value), id=f"rule-{option.name}")
                if option.is_switch
                else Picker(option.choices, str(value))
            )

    def __iter__(self) -> Iterator[Row]:
        for option in self._options:
            if not option.is_switch:
                yield Row(Text(option.title), classes="apart faint rule-title")
            yield Row(self._controls[option.name])

    @property
    def chosen(self) -> Rules:
        return {
            name: control.value if isinstance(control, Tick) else control.chosen
            for name, control in self._controls.items()
        }

    def name_of(self, control: object) -> str | None:
        """The option that a control sets, if it is one of these."""
        return next((name for name, own in self._controls.items() if own is control), None)

    def show(self, rules: Rules) -> None:
        """Follow a change that was made elsewhere."""
        for name, control in self._controls.items():
            with control.prevent(Select.Changed, Checkbox.Changed):
                if isinstance(control, Tick):
                    control.value = bool(rules[name])
                else:
                    control.value = str(rules[name])
