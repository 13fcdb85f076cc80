"""One viewer's options: moves, ways to sit and leave, and the host's controls."""

from collections.abc import Sequence
from decimal import Decimal

from feltwork.chips import to_amount
from feltwork.protocol import BOT_LEVELS, Option
from feltwork.table import closing
from feltwork.table.choice import view as choice
from feltwork.table.new_table import MAX_CLOCK, MAX_TIME_BANK, roomiest
from feltwork.table.night_state import MAX_ENTRANTS
from feltwork.table.people import approval, passing, removing
from feltwork.table.people.host_role import may_need_to_claim
from feltwork.table.people.strangers import is_in_hosts_power, is_known
from feltwork.table.people.waiting import has_seat_for, place_of
from feltwork.table.policies import policy_of
from feltwork.table.practice import ANSWERS, question
from feltwork.table.rounds import (
    can_rebuy,
    is_at_ceiling,
    is_priced_out,
    opener,
    within_limit,
)
from feltwork.table.state import Actor, Member, Table

_DEAL = Option("deal", "Deal", "n", role="deal", primary=True)
_REBUY = Option("rebuy", "Rebuy", "y", primary=True)
_LOWER = Option("lower", "Lower the smallest bet to 1", "l", primary=True)
_SIT = Option("sit", "Sit down", role="seat", primary=True)
_ENTER = Option("sit", "Enter the tournament", role="seat", primary=True)
_WAIT = Option("wait", "Wait for a seat", role="seat", primary=True)
_UNWAIT = Option("unwait", "Stop waiting", role="seat")
COUNTDOWN = Option("countdown", "Start countdown", role="seat")
_CLAIM = Option("claim", "Take over as host", confirm="Is the host gone? They get a minute to answer.")
_SIT_OUT = Option("sitout", "Sit out")
_SIT_OUT_MID_ROUND = Option(
    "sitout", "Sit out", confirm="Sit out now? Your bets stay in, and your hand is played out."
)
_BACK = Option("back", "I'm back", role="seat", primary=True)
_LEAVE = Option("leave", "Leave the table")
_LEAVE_MID_ROUND = Option(
    "leave", "Leave the table", confirm="Leave now? Your bets stay in, and your hand is played out."
)
_STAYS_IN = "Your chips stay in: you post the blinds and fold until you are back."
_STEP_AWAY = Option("sitout", "Sit out", confirm=f"Sit out? {_STAYS_IN}")
_LEAVE_TOURNAMENT = Option("leave", "Leave the table", confirm=f"Leave? {_STAYS_IN}")
_TIME_BANK = Option("timebank", "Seconds of time bank", min=Decimal(0), max=Decimal(MAX_TIME_BANK))
_PAUSE = Option("pause", "Pause")
_RESUME = Option("resume", "Resume", role="seat", primary=True)
_AUTO = {
    False: Option("auto on", "Deal automatically"),
    True: Option("auto off", "Stop dealing automatically"),
}
_COACH = {False: Option("coach on", "Allow the coach"), True: Option("coach off", "Forbid the coach")}
_APPROVAL = {
    False: Option("approval on", "Require approval for seats and top-ups"),
    True: Option("approval off", "Stop requiring approval"),
}
_WORTH = Option("worth", "Say what a chip stands for", role="words", before_amount="Such as €0.05, or none")
_CLOCK = Option("clock", "Seconds a turn", min=Decimal(1), max=Decimal(MAX_CLOCK))
_NO_CLOCK = Option("clock none", "Turn the clock off")
_BOT = Option("bot", "Add a computer player")
_BOT_OF = {level: Option(f"bot {level}", f"{_BOT.text}: {level}") for level in BOT_LEVELS}


def seat_options(
    table: Table, seat: int, member: Member, in_round: tuple[Option, ...], *, can_deal: bool
) -> tuple[Option, ...]:
    """`in_round` is what the game itself offers the seat."""
    if table.paused or table.closed:
        return ()
    if member.id == table.host and not table.running and is_priced_out(table, member):
        return (_LOWER, *in_round)
    if question(table):
        return ANSWERS
    rebuy = (_REBUY,) if can_rebuy(table, seat, member) else ()
    if not can_deal or member.sitting_out or (policy_of(table).deals_by_itself and not table.private):
        return rebuy + within_limit(table, in_round)
    if (move := opener(table, member)) is None:
        return (*rebuy, _DEAL, *in_round)
    can_open = table.is_ready(member) and not is_at_ceiling(table, member)
    return (*rebuy, move, *in_round) if can_open else rebuy + in_round


def controls(table: Table, viewer: str | None) -> tuple[Option, ...]:
    home = table.home
    if table.closed or table.is_removed(viewer) or (home.passed and passing.holder_for(home, viewer)):
        return ()
    offered = choice.controls(table, viewer) + policy_of(table).controls(table, viewer)
    if home.applications:
        offered += approval.controls(home, viewer)
    return tuple(offered) if table.private else (*offered, *_coming_and_going(home, viewer))


def unavailable(table: Table, seat: int | None) -> tuple[Option, ...]:
    """Controls that the seat would look for in vain. Sending one is refused, with the reason."""
    if seat is None or table.closed or table.private:
        return ()
    return tuple(policy_of(table).unavailable(table, seat))


def _coming_and_going(table: Table, viewer: str | None) -> tuple[Option, ...]:
    seat = table.seat_of(viewer)
    member = table.member(viewer) if seat is None else table.seats[seat]
    claim = (_CLAIM,) if may_need_to_claim(table, viewer) else ()
    if seat is not None and member:
        in_round = table.is_playing(seat)
        sit_out, leave = (_SIT_OUT_MID_ROUND, _LEAVE_MID_ROUND) if in_round else (_SIT_OUT, _LEAVE)
        if policy_of(table).keeps_seat(table, member):
            sit_out, leave = _STEP_AWAY, _LEAVE_TOURNAMENT
        return (_BACK if member.sitting_out else sit_out, *claim, leave)
    unwait = (_UNWAIT,) if place_of(table, viewer) else ()
    if approval.application_of(table, viewer):
        return (*unwait, *claim)
    if has_seat_for(table, viewer) or (member and member.leaving):
        return (*(() if member else _buy_in(table)), _ENTER if table.is_roster else _SIT, *unwait, *claim)
    may_wait = () if policy_of(table).why_no_entry(table, viewer) else (_WAIT,)
    return (*(unwait or may_wait), *claim)


def _buy_in(table: Table) -> tuple[Option, ...]:
    if table.buy_in_limits is None:
        return ()
    usual, least, most = map(to_amount, (table.buy_in, *table.buy_in_limits))
    return (
        Option(
            "buyin", "Buy in", "", usual, least, most, role="seat", primary=True, before_amount="Buy in for"
        ),
    )


def _more_entrants(table: Table) -> list[Option]:
    if not (table.tournament and table.tournament.state == "open") or len(table.seats) == MAX_ENTRANTS:
        return []
    least = Decimal(len(table.seats) + 1)
    return [Option("entrants", "Players, up to", "", least, least, Decimal(MAX_ENTRANTS))]


def host_controls(table: Table, connected: Sequence[Actor]) -> tuple[Option, ...]:
    if table.private or table.closed:
        return ()
    home, info, policy = table.home, table.game.info, policy_of(table)
    fewest = max(info.min_seats, len(table.seats) - table.seats.count(None))
    game, rules = roomiest(table)
    seats = Option("seats", "Seats", min=Decimal(fewest), max=Decimal(game.max_seats(rules)))
    offered = [
        *([_RESUME] if table.paused else [] if table.night_is_over else [_PAUSE]),
        *([] if policy.deals_by_itself else [_AUTO[table.auto_deal]]),
        _COACH[table.coach],
        _APPROVAL[home.approval],
        *([] if home.is_roster else [seats]),
        *_more_entrants(home),
        _CLOCK,
    ]
    offered += [_WORTH] if info.nights else []
    if table.clock:
        offered += [_NO_CLOCK, _TIME_BANK] if info.nights else [_NO_CLOCK]
    offered += [*policy.host_controls(table), *choice.host_controls(table)]
    if has_seat_for(home, None):
        offered += [_BOT_OF[level] for level in info.levels] or [_BOT]
    offered += [*removing.controls(table, connected), closing.control(home)]
    if is_known(home, home.host):
        return tuple(offered)
    return tuple([one for one in offered if is_in_hosts_power(home, one.verb.split()[0])])
