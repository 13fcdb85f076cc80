"""What a history adds up to."""

from collections import Counter
from collections.abc import Sequence

from feltwork.chips import Chips, format_amount, format_chips, to_amount
from feltwork.games.narration import counted
from feltwork.history.lines import title_of
from feltwork.protocol.history import HistoryTotals, Tally, WalletPoint
from feltwork.store import Store

_WALLET_POINTS = 300


def totals_of(store: Store, player_id: str) -> HistoryTotals:
    tallies = store.rounds.tallies(player_id)
    wallets = store.rounds.wallets(player_id, _WALLET_POINTS)
    games = sorted({game for game, *_ in tallies})
    return HistoryTotals(
        _tally("All games", tallies),
        tuple(_tally(title_of(game), [own for own in tallies if own[0] == game]) for game in games),
        tuple(WalletPoint(number, to_amount(wallet)) for number, wallet in wallets),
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


def _wallet_text(wallets: Sequence[tuple[int, Chips]]) -> str:
    if not wallets:
        return "Play blackjack at your own table to start the chart of your wallet."
    (first, opening), (last, closing) = wallets[0], wallets[-1]
    span = f"in round {last:,}" if first + 1 == last else f"over rounds {first + 1:,} to {last:,}"
    return f"Your wallet went from {format_chips(opening)} to {format_chips(closing)} {span}."
