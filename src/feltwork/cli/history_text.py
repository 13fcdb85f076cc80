"""What `feltwork history show` prints."""

import sys
from collections.abc import Iterable, Iterator

from feltwork.cards import card_label
from feltwork.chips import format_amount
from feltwork.display.documents import holding_text
from feltwork.display.past_rounds import round_heading
from feltwork.games.catalog import is_poker
from feltwork.history.formats.csv_values import time_cell
from feltwork.protocol import Hand, View, encode
from feltwork.protocol.documents import Block, Document, Holding, Paragraph
from feltwork.protocol.history import HistoryPage, HistoryTotals, PastRound, SteppedRound
from feltwork.reports.history import entries, totals_block
from feltwork.terminal.documents.printing import print_document


def print_page(page: HistoryPage, totals: HistoryTotals) -> None:
    """The newest round comes last, nearest to the prompt."""
    blocks: list[Block] = [
        Paragraph("No rounds yet. Play some, or bring them in with: feltwork history import FILE")
    ]
    if page.count:
        older = f" For older rounds, add --page {page.page + 1}." if page.page < page.pages else ""
        place = Paragraph(f"Page {page.page:,} of {page.pages:,}.{older}")
        stepping = Paragraph(f"To step through a round: feltwork history show {page.rounds[0].number}")
        blocks = [entries(page.rounds[::-1]), place, stepping, totals_block(totals)]
    print_document(
        Document("History", blocks, totals.wiped_text and f"{totals.wiped_text} See: feltwork history --help")
    )


def print_steps(stepped: SteppedRound) -> None:
    """At a terminal, one step for each Enter."""
    past, waits = stepped.round, sys.stdin.isatty() and sys.stdout.isatty() and len(stepped.steps) > 1
    print(round_heading(past) + (". Press Enter for each step." if waits else "."))
    for place, step in enumerate(stepped.steps, 1):
        if not waits or not sys.stdin.readline():
            waits = False
            print()
        print(f"{place:>2}. {step.text}", *_table_lines(step.view), sep="\n      ")


def _table_lines(view: View) -> list[str]:
    """Who holds what, at one step of a round."""
    holders = [("Dealer", (view.dealer,))] if view.dealer else []
    lines = [
        f"{name}: {' | '.join(map(_written, hands))}"
        for name, hands in (
            *holders,
            *(("You" if at == view.you else s.name, s.hands) for at, s in enumerate(view.seats) if s),
        )
        if any(hand.cards for hand in hands)
    ]
    boards = {"Board": view.board, "Second board": view.second_board, "Third board": view.third_board}
    lines += [f"{title}: {' '.join(map(card_label, board))}" for title, board in boards.items() if board]
    return [*lines, f"Pot: {format_amount(view.pot)}"] if view.pot else lines


def _written(hand: Hand) -> str:
    return holding_text(Holding("", hand.cards, str(hand.total or hand.text)))


def json_list(rounds: Iterable[PastRound]) -> Iterator[bytes]:
    yield b"["
    for place, past in enumerate(rounds):
        yield (b",\n" if place else b"") + encode(_as_json(past))
    yield b"]\n"


def _as_json(past: PastRound) -> dict[str, object]:
    hand = next(iter(past.hands), Hand(()))  # a damaged round has none
    dealer = None if is_poker(past.game) else next(iter(past.opponent_hands), None)
    return {
        "number": past.number,
        "game": past.game,
        "time": time_cell(past.finished_at) or None,
        "player_cards": hand.cards,
        "player_score": hand.total,
        "dealer_cards": dealer.cards if dealer else (),
        "dealer_score": dealer.total if dealer else None,
        "outcome": past.outcome,
        "result": past.result,
        "bet": past.bet,
        "net": past.net,
        "imported": past.imported,
        "hands": past.hands,
        "opponent": past.opponent,
        "opponent_hands": past.opponent_hands,
        "opponents": past.opponents,
        "board": past.board,
        "second_board": past.second_board,
        "third_board": past.third_board,
        "straddle": past.straddle or None,
        "tournament": past.tournament,
        "unit": past.unit or None,
        "origin": past.origin or None,
        "rake": past.rake,
    }
