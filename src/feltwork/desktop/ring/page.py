"""The ring's page: a tournament's bar, the table, and the player's moves below it."""

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy

from feltwork.cards import card_label
from feltwork.chips import format_amount
from feltwork.client.preferences import Choices
from feltwork.desktop.ring.bet_sizes import BetSizes
from feltwork.desktop.ring.games_bar import GamesBar
from feltwork.desktop.ring.table import RingTable
from feltwork.desktop.ring.tournament_bar import TournamentBar
from feltwork.desktop.widgets.basic import column, container, escape_mnemonics, fill, label, row
from feltwork.desktop.widgets.moves import MoveBar
from feltwork.desktop.widgets.page import Page, seat_controls, status_text
from feltwork.desktop.widgets.theme import NIGHT
from feltwork.display.offers import wager, with_role
from feltwork.protocol import Option, View
from feltwork.protocol.views import Role

# The roles of a betting turn's moves, each with the words that keep its place while it is not on offer.
_BETTING: dict[Role, str] = {"give_up": "Fold", "": "Check", "wager": "Bet", "all_in": "All-in"}


class RingPage(Page):
    def __init__(self) -> None:
        super().__init__()
        fill(self, NIGHT)
        self.bar, self.table, self.sizes = TournamentBar(), RingTable(), BetSizes(self.amount)
        self.games = GamesBar()
        self.prompt = label("", "prompt", wrap=True)
        self.prompt.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.prompt.setMinimumHeight(40)
        self.moves.setMinimumHeight(40)
        self.choices, self._about_choices = MoveBar("Other choices", small=True), label("", "aside")
        self.choices.chosen.connect(self._choose)
        below = container(row(None, self.sizes, self._about_choices, self.choices, None))
        # Its parts take turns, and would widen the window in the moment when both are shown.
        below.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        below.setFixedHeight(38)
        moves = row(None, self.moves, None)
        self.setLayout(
            column(self.bar, self.games, self.table, self.prompt, moves, below, spacing=4, margin=8)
        )
        self.amount.textChanged.connect(self._spell_out_moves)
        self.table.own_cards.changed.connect(self._spell_out_moves)

    def _draw(self, view: View, choices: Choices) -> None:
        self.bar.show_view(view)
        self.games.show_view(view)
        self.table.show_view(view, choices)
        self.prompt.setText(status_text(view))
        self.moves.offer([*_moves(view), *seat_controls(view)])
        self.sizes.unit = view.table.unit if view.table else self.sizes.unit
        self.sizes.offer(wager(view))
        self._about_choices.setText("Before your turn:")
        self._about_choices.setVisible(bool(view.ahead))
        self.choices.offer(view.ahead or _single_cards(view), view.chosen_ahead if view.ahead else None)
        self._spell_out_moves()

    def _spell_out_moves(self) -> None:
        """A button says what it would do: `Raise to 60`, `Discard 2`."""
        if (bet := self._button("wager")) and bet.option:
            bet.setText(escape_mnemonics(f"{bet.option.before_amount} {format_amount(self.amount.amount)}"))
        if (throw := self._button("cards")) and throw.option:
            count = len(self.table.own_cards.marked)
            throw.setText(escape_mnemonics(f"{throw.option.text} {count or ''}".strip()))
            throw.setEnabled(count > 0)

    def _argument(self, option: Option) -> str:
        return " ".join(self.table.own_cards.marked) if option.takes_cards else super()._argument(option)


def _moves(view: View) -> list[Option | str]:
    waits_in_hand = view.running and view.mine and view.mine.playing and view.mine.stack and not view.options
    if not (waits_in_hand or with_role(view, "give_up")):
        return list(view.options)
    placed = [with_role(view, role) or words for role, words in _BETTING.items()]
    return [*placed, *(option for option in view.options if option not in placed)]


def _single_cards(view: View) -> list[Option]:
    """For a move that can be made with one card alone, such as showing it."""
    return [
        replace(
            option,
            verb=f"{option.verb} {card}",
            text=f"{option.verb.capitalize()} only {card_label(card)}",
            key="",
        )
        for option in view.options
        if len(option.cards) > 1
        for card in option.cards
    ]
