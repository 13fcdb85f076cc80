"""Makes a table for friends."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox, QFormLayout, QLayout, QSpinBox, QWidget

from feltwork.chips import format_amount, parse_chips, to_amount
from feltwork.desktop.dialogs.base import RoomDialog
from feltwork.desktop.dialogs.rules_form import RulesForm, choices
from feltwork.desktop.session import Session
from feltwork.desktop.tasks import Flow
from feltwork.desktop.widgets.basic import field, label
from feltwork.protocol import GameInfo, TableRequest

_CLOCKS = (15, 30, 60, 120, None)
_FEWEST_FRIENDS = 2


class NewTableDialog(RoomDialog):
    def __init__(
        self, parent: QWidget, session: Session, games: list[GameInfo], make: Callable[[TableRequest], Flow]
    ) -> None:
        super().__init__(parent, "Make a table for friends", session)
        self._games, self._make = games, make
        usual = TableRequest("")
        self.game = choices("Game", [game.title for game in games])
        self.seats = QSpinBox()
        self.seats.setAccessibleName("Seats")
        self.stack = field("Starting stack", format_amount(usual.stack))
        self.clock = choices(
            "Clock", [f"{seconds} seconds a turn" if seconds else "None" for seconds in _CLOCKS]
        )
        self.clock.setCurrentIndex(_CLOCKS.index(usual.clock))
        self.coach = QCheckBox("Allow the coach")
        self.coach.setChecked(usual.coach)
        self._forms = [RulesForm(game, _FEWEST_FRIENDS) for game in games]
        self._every_rule = QCheckBox("Show every rule")
        settings = QFormLayout()
        for widget in (self.game, self.seats, self.stack, self.clock):
            settings.addRow(label(widget.accessibleName()), widget)
        settings.addRow("", self.coach)
        self.arrange(
            settings, label("Rules", "heading"), *self._forms, self._every_rule, agree="Make the table"
        )
        if layout := self.layout():
            layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.game.setMinimumWidth(280)
        self.game.currentIndexChanged.connect(self._show_game)
        self._every_rule.toggled.connect(self._show_rules)
        self._show_game()

    def submit(self) -> None:
        self.finish_with(self._submit(), self._games[self.game.currentIndex()].in_labels)

    async def _submit(self) -> None:
        index = self.game.currentIndex()
        await self._make(
            TableRequest(
                game=self._games[index].name,
                rules=self._forms[index].rules,
                seats=self.seats.value(),
                stack=to_amount(parse_chips(self.stack.text())),
                clock=_CLOCKS[self.clock.currentIndex()],
                coach=self.coach.isChecked(),
            )
        )

    def _show_game(self) -> None:
        game = self._games[self.game.currentIndex()]
        self.seats.setRange(game.min_seats, game.max_seats)
        self.seats.setValue(game.default_seats)
        self._show_rules()

    def _show_rules(self) -> None:
        chosen = self.game.currentIndex()
        has_presets = len(self._games[chosen].presets) > 1
        self._every_rule.setVisible(has_presets)
        self._forms[chosen].details.setVisible(self._every_rule.isChecked() or not has_presets)
        for index, form in enumerate(self._forms):
            form.setVisible(index == chosen)
