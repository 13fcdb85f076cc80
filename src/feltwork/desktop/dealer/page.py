"""The page for play against a dealer: dealer, player, buttons and scores."""

from collections import Counter

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QSpacerItem

from feltwork.client.preferences import Choices
from feltwork.desktop.dealer.areas import AREA_WIDTH
from feltwork.desktop.dealer.chip_tray import ChipTray
from feltwork.desktop.dealer.table import DealerTable, is_alone, is_plain
from feltwork.desktop.widgets.basic import column, container, fill, label, row
from feltwork.desktop.widgets.page import Page, seat_controls, status_text
from feltwork.desktop.widgets.theme import FELT, NIGHT
from feltwork.display.offers import wager, with_role
from feltwork.display.playback import cleared
from feltwork.display.table import for_chips, round_of
from feltwork.protocol import Option, View

_SCORE_WIDTH, _RESULT_GAP = 150, 280
_RESULTS = {"win": "Player wins!", "lose": "Dealer wins!", "push": "Push! No one wins."}
_ORDINARY_MOVES = ("Hit", "Stand")  # they keep their places while they are not on offer
_ORDINARY_WIDTH, _EVERY_MOVE_WIDTH = 302, 640  # of the row of moves
_MARGIN = 16


class DealerPage(Page):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("felt")
        self.table, self.tray = DealerTable(), ChipTray(self.amount)
        self.prompt, self.result = label("", "status", wrap=True), label()
        self.prompt.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.prompt.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.prompt.setFixedHeight(52)
        self.player_score, self.dealer_score = label(), label()
        for score in (self.player_score, self.dealer_score):
            score.setFixedWidth(_SCORE_WIDTH)
        self._betting_row = container(column(self.prompt, row(None, self.tray, None), spacing=0))
        self._indent = QSpacerItem(0, 0)
        moves = row(self.moves, spacing=0)
        moves.insertSpacerItem(0, self._indent)
        self.buttons = container(column(self._betting_row, moves, spacing=6), "Buttons")
        scores = column(self.player_score, self.dealer_score, spacing=4)
        self.scores = container(row(scores, _RESULT_GAP, self.result, None, spacing=0), "Scores")
        sections = column(self.table, self.buttons, self.scores)
        sections.setStretch(0, 1)
        self._sections = container(sections)
        self._frame = column(self._sections, margin=_MARGIN)
        self.setLayout(self._frame)
        self._outcomes: Counter[str] = Counter()
        self._counted: tuple[str, int] | None = None  # the table and round whose end was seen last
        self._old_round: tuple[str, int] | None = None

    def arrive(self, view: View) -> None:
        """A round that ended before the player came is left out of the scores and, alone, is not shown."""
        self._counted = round_of(view) if view.over else None
        self._old_round = self._counted if view.table and view.table.private else None

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._centre_moves()

    def _centre_moves(self) -> None:
        """The ordinary ones, as far as that leaves room for the others beside them."""
        room = self.width() - 2 * _MARGIN
        indent = 0 if is_plain(self.view) else min((room - _ORDINARY_WIDTH) // 2, room - _EVERY_MOVE_WIDTH)
        self._indent.changeSize(max(indent, 0), 0, QSizePolicy.Policy.Maximum)
        self.moves.updateGeometry()

    def _draw(self, view: View, choices: Choices) -> None:
        plain, mine = is_plain(view), view.mine
        if view.over and round_of(view) == self._old_round:
            view = cleared(view)
        outcome = view.mine.outcome if view.mine else None
        if plain and outcome and round_of(view) != self._counted:
            self._counted = round_of(view)
            self._outcomes[outcome] += 1
        self.table.show_view(view, choices)
        self.moves.offer([*_moves(view), *seat_controls(view)])
        self.tray.offer(wager(view), placed=bool(mine and mine.staked))
        self.tray.setVisible(for_chips(view) and mine is not None)
        self._betting_row.setVisible(not plain)
        self.prompt.setText(status_text(view))
        self.result.setText(_RESULTS.get(outcome or "", ""))
        self.player_score.setText(f"Player Score: {self._outcomes['win']}")
        self.dealer_score.setText(f"Dealer Score: {self._outcomes['lose']}")
        self.scores.setVisible(plain)
        fill(self, FELT if plain else NIGHT)
        self._frame.setContentsMargins(_MARGIN, _MARGIN if plain else 0, _MARGIN, _MARGIN)
        self._centre_moves()
        self._sections.setMaximumWidth(AREA_WIDTH if plain else self.maximumWidth())
        self._frame.setAlignment(
            self._sections, Qt.AlignmentFlag.AlignCenter if plain else Qt.AlignmentFlag(0)
        )


def _moves(view: View) -> list[Option | str]:
    if view.seats and view.mine is None:
        return []
    opening = with_role(view, "stake", "deal")
    words = "Start" if is_alone(view) else "Bet" if for_chips(view) else "Deal"
    others = {option.text: option for option in view.options if option is not opening}
    ordinary = [others.pop(text, text) for text in _ORDINARY_MOVES]
    return [replace(opening, text=words) if opening else words, *ordinary, *others.values()]
