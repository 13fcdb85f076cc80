"""Push or fold for a whole table: what each stack is worth, how often it pushes and calls, and with what."""

from functools import lru_cache
from typing import TYPE_CHECKING

import msgspec

from feltwork.coach.poker.preflop_words import hand_play, in_blinds, range_blocks, seat_names
from feltwork.games.hand_history import HandHistory
from feltwork.protocol.documents import Block, Grid, Link, Links, Paragraph, Section
from feltwork.strategy.poker.hand_order import ALL_HANDS, combinations_of
from feltwork.strategy.poker.starting import ORDER

if TYPE_CHECKING:
    from feltwork.strategy.preflop.push_fold import Chart

_NO_CHOICE = "The blinds and antes put so many all-in that nobody has a choice."
_DEEP = 15  # big blinds
_TOO_DEEP = Paragraph(
    f"With over {_DEEP} big blinds, a smaller raise usually does better than a push.", "note"
)


def pushes(
    hand: HandHistory, pusher: int | None, player: int | None, cell: str
) -> tuple[Section, Section, str]:
    """The table, the chart of the pusher or of a player behind, and its chosen cell in words."""
    round, charts = hand.replay(), _solved(msgspec.json.encode(hand))
    if not charts:
        return Section("The table", [Paragraph(_NO_CHOICE)]), Section("", []), _NO_CHOICE
    names = seat_names(round)
    pushers = [seat for seat in names if (seat, seat) in charts]
    pusher = pusher if pusher in pushers else pushers[0]
    behind = [seat for seat in names if (pusher, seat) in charts]
    player = player if player in behind else pusher
    table: list[Block] = [
        _table(hand, charts, pusher),
        Paragraph("Who pushes, when all before have folded:", "quiet"),
        Links([_link(names[seat], "push", seat, seat, pusher == player == seat) for seat in pushers]),
    ]
    if callers := [_link(names[seat], "call", pusher, seat, seat == player) for seat in behind[1:]]:
        table += [Paragraph(f"{names[pusher]} pushes. Who is first to call:", "quiet"), Links(callers)]
    shares, gains = charts[pusher, player]
    plays = [
        hand_play(name, 1, (1 - share, share), (0, gain))
        for name, share, gain in zip(ORDER, shares.tolist(), gains.tolist(), strict=True)
    ]
    chart, spoken = range_blocks(("fold", "all-in" if player == pusher else "call"), plays, cell)
    title = (
        f"{names[player]} pushes" if player == pusher else f"{names[player]} against {names[pusher].lower()}"
    )
    own, *rivals = [round.players[seat].opening for seat in behind]
    is_deep = min(own, max(rivals, default=0)) > _DEEP * round.rules.big_blind
    shown = Section(title, [_TOO_DEEP] * is_deep + chart, name="strategy")
    return Section("The table", table, name="table"), shown, spoken if cell else title


@lru_cache(maxsize=32)
def _solved(hand: bytes) -> "dict[tuple[int, int], Chart]":
    from feltwork.strategy.preflop.push_fold import solve

    return solve(msgspec.json.decode(hand, type=HandHistory))


def _table(hand: HandHistory, charts: "dict[tuple[int, int], Chart]", pusher: int) -> Grid:
    from feltwork.strategy.poker.icm import shares

    def often(pusher: int, player: int) -> str:
        if not (chart := charts.get((pusher, player))):
            return "–"
        return f"{chart.shares @ [combinations_of(name) for name in ORDER] / ALL_HANDS:.0%}"

    round = hand.replay()
    worth = shares([stack or 0 for stack in hand.stacks], hand.prizes or (1,))
    rows = [
        [
            name,
            in_blinds(round.players[seat].opening, round),
            f"{worth[seat]:.1%}",
            often(seat, seat),
            "–" if seat == pusher else often(pusher, seat),
        ]
        for seat, name in seat_names(round).items()
    ]
    columns = ["Seat", "Big blinds", "Of the prizes" if hand.prizes else "Of the chips", "Pushes", "Calls"]
    return Grid("Each player’s stack and range", columns, rows)


def _link(text: str, verb: str, pusher: int, player: int, is_shown: bool) -> Link:
    return Link(text, f"&pusher={pusher}&player={player}&cell=", name=f"{verb}{player + 1}", primary=is_shown)
