"""What a history adds up to."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, groupby

from feltwork.chips import format_amount, to_amount
from feltwork.display.past_rounds import in_unit
from feltwork.games.narration import counted, listed
from feltwork.history.counts.counting import TOURNAMENTS
from feltwork.history.lines import title_of
from feltwork.protocol.history import HistoryTotals, Score, Tally, WalletPoint
from feltwork.store import Store
from feltwork.store.rounds import Subtotal, Wallet
from feltwork.store.schema import now

_WALLET_POINTS = 300


def totals_of(store: Store, player_id: str, wiped: int) -> HistoryTotals:
    """Each currency, each site's play chips and the chips of tournaments are never added to others."""
    parts = store.rounds.tallies(player_id)
    wallets = _wallet_points(store.rounds.wallets(player_id, _WALLET_POINTS))
    games = []
    for (game, in_tournament, unit), own in groupby(sorted(parts), lambda part: part[:3]):
        title = title_of(game) + (" tournaments" if in_tournament else f" in {unit}" * bool(unit))
        games.append(_tally(title, list(own), TOURNAMENTS if in_tournament else unit))
    ours = [part._replace(net=0) if part.in_tournament or part.unit else part for part in parts]
    others = list(dict.fromkeys(tally.unit for tally in games if tally.unit))
    overall = _tally("All games", ours, aside=f", not counting {listed(others, 'or')}" if others else "")
    kept = f"{counted(wiped, 'wiped round')} can be brought back, or erased for good." if wiped else ""
    return HistoryTotals(overall, tuple(games), wallets, _wallet_text(wallets), kept)


def score_of(store: Store, player_id: str, game: str, since: str) -> Score:
    """`since` is a moment and not a count, so no wipe or import shifts it. A damaged one means all time.

    Releases up to 0.2.0 kept a reset as "played|won". For those, the mark is that reset's moment.
    """
    mark = f"{now()}-{store.rounds.count(player_id)}"
    if counts := re.fullmatch(r"([0-9]{1,12})\|[0-9]{1,12}", since):
        end = store.rounds.end_of_first(player_id, game, int(counts[1]))
        since = mark = f"{end[0]}-{end[1]}" if end else ""
    moment = re.fullmatch(r"([0-9]{1,12})-([0-9]{1,12})", since)
    parts = store.rounds.tallies(player_id, (int(moment[1]), int(moment[2])) if moment else None)
    tally = _tally(game, [part for part in parts if part.game == game])
    return Score(tally.rounds, tally.wins, mark)


def _tally(title: str, parts: Sequence[Subtotal], unit: str = "", aside: str = "") -> Tally:
    outcomes: Counter[str] = Counter()
    for part in parts:
        outcomes[part.outcome] += part.rounds
    rounds, net = outcomes.total(), to_amount(sum(part.net for part in parts))
    wins, pushes, losses = outcomes["win"], outcomes["push"], outcomes["lose"]
    if not rounds:
        return Tally(title, 0, 0, 0, 0, None, net, "No rounds yet.")
    text = (
        f"{counted(rounds, 'round')}: {wins:,} won, {pushes:,} pushed, {losses:,} lost. "
        f"Win rate {wins / rounds:.1%}."
    )
    if net or not aside:  # among hands in other units, a net of 0 would mislead
        text += f" Net {in_unit(net, unit, signed=True)}{aside}."
    return Tally(title, rounds, wins, pushes, losses, wins / rounds, net, text, unit)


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
