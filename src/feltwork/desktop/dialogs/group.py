"""Lists the controls that wait behind one button, such as the games that may be named."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from feltwork.desktop.dialogs.base import Dialog
from feltwork.desktop.widgets.basic import button, escape_mnemonics
from feltwork.protocol import Option

_ACROSS = 2


class GroupDialog(Dialog):
    chosen: Option  # once it is accepted

    def __init__(self, parent: QWidget, title: str, options: Sequence[Option]) -> None:
        super().__init__(parent, title)
        grid = QGridLayout()
        for at, option in enumerate(options):
            grid.addWidget(
                button(escape_mnemonics(option.text), partial(self._choose, option)), *divmod(at, _ACROSS)
            )
        self.arrange(grid)

    def _choose(self, option: Option) -> None:
        self.chosen = option
        self.accept()
