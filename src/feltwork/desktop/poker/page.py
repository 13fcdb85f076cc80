"""The five-card draw page: the table above, and the player's moves below."""

from PySide6.QtCore import Qt

from feltwork.chips import format_amount
from feltwork.desktop.poker.bet_sizes import BetSizes
from feltwork.desktop.poker.board import PokerBoard
from feltwork.desktop.widgets.amount import AmountField
from feltwork.desktop.widgets.basic import column, escape_mnemonics, fill, label, row
from feltwork.desktop.widgets.moves import MoveBar
from feltwork.desktop.widgets.page import Page
from feltwork.desktop.widgets.theme import NIGHT
from feltwork.protocol import Option, View

_PLACES = {
    "Deal": ("deal",),
    "Fold": ("fold",),
    "Check": ("check", "call"),
    "Bet": ("bet", "raise"),
    "All-in": ("allin",),
    "Stand pat": ("pat",),
    "Discard": ("discard",),
}


class PokerPage(Page):
    def __init__(self) -> None:
        super().__init__(MoveBar(dict(_PLACES)), AmountField())
        self.setAccessibleName("Five-card draw table")
        fill(self, NIGHT)
        self.board, self.sizes = PokerBoard(), BetSizes(self.amount)
        self.prompt = label("", "prompt", wrap=True)
        self.prompt.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.prompt.setFixedHeight(28)
        self.sizes.setFixedWidth(600)
        self.moves.setMinimumHeight(40)
        controls = (row(None, self.moves, None), row(None, self.sizes, None))
        self.setLayout(column(self.board, self.prompt, *controls, spacing=6, margin=10))
        self.amount.textChanged.connect(self._spell_out_moves)
        self.board.own_cards.marked.connect(self._spell_out_moves)

    def _draw(self, view: View) -> None:
        self.board.show_view(view)
        self.prompt.setText(view.prompt)
        if view.mine is None or (view.table and view.table.closed):
            kept: tuple[str, ...] = ()
        elif not (view.running and view.mine.playing):
            kept = ("Deal",)
        else:
            kept = ("Stand pat", "Discard") if view.phase == "draw" else ("Fold", "Check", "Bet", "All-in")
        self.moves.offer(view.options, kept)
        self.sizes.offer(self.moves.buttons["Bet"].option)
        self._spell_out_moves()

    def _spell_out_moves(self) -> None:
        """A button says what it would do: `Raise to 60`, `Discard 2`."""
        bet, discard = self.moves.buttons["Bet"], self.moves.buttons["Discard"]
        if bet.option:
            words = escape_mnemonics(bet.option.text) + (" to" if bet.option.verb == "raise" else "")
            bet.setText(f"{words} {format_amount(self.amount.amount)}")
        if discard.option:
            count = len(self.board.own_cards.thrown)
            discard.setText(f"{escape_mnemonics(discard.option.text)} {count or ''}".strip())
            discard.setEnabled(count > 0)

    def _argument(self, option: Option) -> str:
        return " ".join(self.board.own_cards.thrown) if option.takes_cards else super()._argument(option)
