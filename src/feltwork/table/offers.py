"""What a table offers one viewer: moves, ways to come and go, and the host's controls."""

from decimal import Decimal

from feltwork.protocol import BOT_LEVELS, Option
from feltwork.table.opening import MAX_CLOCK, most_seats
from feltwork.table.rounds import can_count_down, can_rebuy, enough_ready, opener
from feltwork.table.state import Member, Table

_DEAL = Option("deal", "Deal", "n")
_REBUY = Option("rebuy", "Rebuy", "y")
_SIT = Option("sit", "Sit down")
_WAIT = Option("wait", "Wait for a seat")
_UNWAIT = Option("unwait", "Stop waiting")
_COUNTDOWN = Option("countdown", "Start countdown")
_CLAIM = Option("claim", "Take over as host", confirm="Is the host gone? They get a minute to answer.")
_SIT_OUT = Option("sitout", "Sit out")
_BACK = Option("back", "I'm back")
_LEAVE = Option("leave", "Leave the table")
_LEAVE_MID_ROUND = Option(
    "leave", "Leave the table", confirm="Leave now? Your bets stay in, and your hand is played out."
)
_PAUSE = Option("pause", "Pause")
_RESUME = Option("resume", "Resume")
_AUTO = {
    False: Option("auto on", "Deal automatically"),
    True: Option("auto off", "Stop dealing automatically"),
}
_COACH = {False: Option("coach on", "Allow the coach"), True: Option("coach off", "Forbid the coach")}
_CLOCK = Option("clock", "Seconds a turn", min=Decimal(1), max=Decimal(MAX_CLOCK))
_NO_CLOCK = Option("clock none", "Turn the clock off")
_BOT = Option("bot", "Add a computer player")
_BOT_OF = {level: Option(f"bot {level}", f"{_BOT.text}: {level}") for level in BOT_LEVELS}
_CLOSE = Option(
    "close", "Close the table", confirm="Close the table for everyone? It cannot be opened again."
)


def options(table: Table, seat: int, member: Member, in_round: tuple[Option, ...]) -> tuple[Option, ...]:
    """`in_round` is what the game itself offers the seat."""
    if table.paused or table.closed:
        return ()
    rebuy = (_REBUY,) if can_rebuy(table, seat, member) else ()
    if table.running or member.sitting_out or not enough_ready(table):
        return rebuy + in_round
    move = opener(table, member)
    opening = (_DEAL,) if move is None else (move,) if table.is_ready(member) else ()
    return rebuy + opening + in_round


def controls(table: Table, viewer: str | None, seat: int | None) -> tuple[Option, ...]:
    if table.private or table.closed:
        return ()
    member = table.member(viewer)
    if seat is not None and member:
        hurry = (_COUNTDOWN,) if can_count_down(table, seat) else ()
        leave = _LEAVE_MID_ROUND if table.running and table.holds_cards(seat) else _LEAVE
        return (*hurry, _BACK if member.sitting_out else _SIT_OUT, *_claim(table, member), leave)
    if member and member.removed:
        return ()
    if None in table.seats or (member and member.leaving):
        return (_SIT,)
    return (_UNWAIT,) if any(actor.id == viewer for actor in table.waiting) else (_WAIT,)


def _claim(table: Table, member: Member) -> tuple[Option, ...]:
    """Only where a host who has gone would not lose the role to the clock."""
    could_stick = table.paused or table.clock is None or table.seat_of(table.host) is None
    return (_CLAIM,) if could_stick and member.id != table.host and not table.claimant else ()


def host_controls(table: Table) -> tuple[Option, ...]:
    if table.private or table.closed:
        return ()
    offered = [_RESUME if table.paused else _PAUSE, _AUTO[table.auto_deal], _COACH[table.coach]]
    if not table.running:
        fewest, most = max(table.game.info.min_seats, len(table.seated)), most_seats(table.game, table.rules)
        offered += [Option("seats", "Seats", min=Decimal(fewest), max=Decimal(most)), _CLOCK]
        offered += [_NO_CLOCK] if table.clock else []
    if None in table.seats:
        offered += [_BOT_OF[level] for level in table.game.info.levels] or [_BOT]
    for seat, member in table.seated:
        if member.id != table.host:
            question = "" if member.bot else f"Remove {member.name} from the table?"
            offered.append(Option(f"remove {seat}", f"Remove {member.name}", confirm=question))
    offered += [
        Option(f"admit {one.name}", f"Let {one.name} back in") for one in table.departed if one.removed
    ]
    offered += [
        Option(f"remove {one.name}", f"Take {one.name} off the waiting list") for one in table.waiting
    ]
    return (*offered, _CLOSE)
