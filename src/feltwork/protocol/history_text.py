"""The history as plain text, for the command line and the terminal."""

import time
from collections.abc import Sequence

from feltwork.cards import card_label, card_names
from feltwork.chips import format_amount
from feltwork.protocol.history import PastRound, WalletPoint
from feltwork.protocol.views import Hand, View

OUTCOME_WORDS = {"win": "Won", "push": "Push", "lose": "Lost"}
_BLOCKS = " ▁▂▃▄▅▆▇█"


def time_text(finished_at: int | None) -> str:
    """In this computer's time zone."""
    return "" if finished_at is None else time.strftime("%Y-%m-%d %H:%M", time.localtime(finished_at))


def round_sentence(past: PastRound) -> str:
    """One round with its cards spelled out, for the ear."""
    about = [f"Round {past.number}", past.title, time_text(past.finished_at), "imported" * past.imported]
    sentences = [", ".join(filter(None, about)) + ".", f"You had {_spoken(past.hands)}."]
    if past.opponent_hands:
        sentences.append(f"{past.opponent} had {_spoken(past.opponent_hands)}.")
    if past.bet is not None and past.net is not None:
        sentences.append(f"Bet {format_amount(past.bet)}, net {format_amount(past.net, signed=True)}.")
    return " ".join([*sentences, past.result])


def table_lines(view: View) -> list[str]:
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
    return [*lines, f"Pot: {format_amount(view.pot)}"] if view.pot else lines


def wallet_chart(points: Sequence[WalletPoint], width: int = 60, height: int = 5) -> list[str]:
    """Lines of blocks at most `width` wide, with the highest and lowest wallet at the left."""
    if not points:
        return []
    low, high = min(point.wallet for point in points), max(point.wallet for point in points)
    labels = {height - 1: format_amount(high), 0: format_amount(low)}
    margin = max(map(len, labels.values()))
    columns, top = max(width - margin - 2, 2), 8 * height - 1
    # Each column takes the nearest point, so that the first and the last are always drawn.
    wallets = [points[round(at * (len(points) - 1) / (columns - 1))].wallet for at in range(columns)]
    eighths = [1 + (int((wallet - low) * top / (high - low)) if high > low else 0) for wallet in wallets]
    return [
        f"{labels.get(row, ''):>{margin}} │"
        + "".join(_BLOCKS[min(max(level - 8 * row, 0), 8)] for level in eighths).rstrip()
        for row in reversed(range(height if high > low else 1))
    ]


def _spoken(hands: Sequence[Hand]) -> str:
    return "; and ".join(f"{card_names(hand.cards)} ({hand.total or hand.text.lower()})" for hand in hands)


def _written(hand: Hand) -> str:
    cards, score = " ".join(map(card_label, hand.cards)), hand.total or hand.text
    return f"{cards} ({score})" if score else cards
