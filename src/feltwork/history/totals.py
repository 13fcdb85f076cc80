"""What a history adds up to."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

from feltwork.chips import Chips, format_amount, to_amount
from feltwork.games.narration import counted
from feltwork.history.lines import title_of
from feltwork.protocol.history import HistoryTotals, Tally, WalletPoint
from feltwork.store import Store
from feltwork.store.rounds import Wallet

_WALLET_POINTS = 300


def totals_of(store: Store, player_id: str) -> HistoryTotals:
    tallies = store.rounds.tallies(player_id)
    wallets = _wallet_points(store.rounds.wallets(player_id, _WALLET_POINTS))
    games = sorted({game for game, *_ in tallies})
    return HistoryTotals(
        _tally("All games", tallies),
        tuple(_tally(title_of(game), [own for own in tallies if own[0] == game]) for game in games),
        wallets,
        _wallet_text(wallets),
    )


def _tally(title: str, tallies: Sequence[tuple[str, str, int, Chips]]) -> Tally:
    outcomes: Counter[str] = Counter()
    for _, outcome, count, _ in tallies:
        outcomes[outcome] += count
    rounds, net = outcomes.total(), to_amount(sum(net for *_, net in tallies))
    wins, pushes, losses = outcomes["win"], outcomes["push"], outcomes["lose"]
    if not rounds:
        return Tally(title, 0, 0, 0, 0, None, net, "No rounds yet.")
    text = (
        f"{counted(rounds, 'round')}: {wins:,} won, {pushes:,} pushed, {losses:,} lost. "
        f"Win rate {wins / rounds:.1%}. Net {format_amount(net, signed=True)}."
    )
    return Tally(title, rounds, wins, pushes, losses, wins / rounds, net, text)


def _wallet_points(wallets: Sequence[Wallet]) -> tuple[WalletPoint, ...]:
    return tuple(
        WalletPoint(one.number, to_amount(one.chips), to_amount(one.chips - wallets[0].chips - won))
        for one, won in zip(wallets, accumulate(one.won for one in wallets), strict=True)
    )


def _wallet_text(points: Sequence[WalletPoint]) -> str:
    if not points:
        return "Play blackjack at your own table to start the chart of your wallet."
    first, last = points[0], points[-1]
    start = first.number + 1
    span = f"in round {start:,}" if start == last.number else f"over rounds {start:,} to {last.number:,}"
    text = f"Your wallet went from {format_amount(first.wallet)} to {format_amount(last.wallet)} {span}."
    if not last.rebought:
        return text
    won = last.wallet - first.wallet - last.rebought
    result = f"{'won' if won > 0 else 'lost'} {format_amount(abs(won))}" if won else "broke even"
    return f"{text} Rebuys added {format_amount(last.rebought)}: in play you {result}."
