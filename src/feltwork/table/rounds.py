"""Rounds at a table: dealing one, moving in it, and settling it."""

from collections.abc import Sequence
from itertools import compress, count
from typing import Any

from msgspec.structs import replace

from feltwork.chips import format_chips
from feltwork.errors import IllegalMoveError, InputError, UnreadableError, quoted
from feltwork.games import Chance
from feltwork.games.game import Told
from feltwork.games.narration import listed, says
from feltwork.protocol import Option
from feltwork.protocol.night import Finisher
from feltwork.table import blinds, practice
from feltwork.table.change import Change, Finish
from feltwork.table.choice import changing, dealing
from feltwork.table.people.host_role import pass_host_role
from feltwork.table.people.seating import vacate_those_leaving
from feltwork.table.policies import policy_of
from feltwork.table.settings import with_rules, with_seat_count
from feltwork.table.state import (
    Actor,
    Member,
    Table,
    own_seat,
    require_between_rounds,
    with_line,
    with_news,
    with_seat,
)

MOST_MOVES = 1000  # in a round, before raising ends: each move costs the server more than the last
TIMEOUTS_TO_SIT_OUT = 2


def opener(table: Table, member: Member) -> Option | None:
    return practice.opener(table, member) if table.practice else table.game.opener(table.rules, member.stack)


def is_at_ceiling(table: Table, member: Member) -> bool:
    """Whether a win with even the smallest bet could take the stack past what a table can count."""
    move = opener(table, member)
    return move is not None and (move.max or 0) < (move.min or 0) and table.is_ready(member)


def within_limit(table: Table, options: tuple[Option, ...]) -> tuple[Option, ...]:
    """Those of the game's options that a round as long as this one still allows."""
    if table.round is None or len(table.round.actions) < MOST_MOVES:
        return options
    return tuple([option for option in options if option.role != "wager"])


def _require_no_wager(table: Table, seat: int, action: str) -> None:
    verbs = [option.verb for option in within_limit(table, table.game.options(table.round, seat))]
    if verbs and action.lower().split()[0] not in verbs:
        raise IllegalMoveError(
            f"This round has had {MOST_MOVES:,} moves, so the raising is over. Say {listed(verbs, 'or')}."
        )


def can_rebuy(table: Table, seat: int, member: Member) -> bool:
    return policy_of(table).can_rebuy(table, member) and not table.is_playing(seat)


def is_priced_out(table: Table, member: Member) -> bool:
    """Whether the member cannot cover the smallest bet, even after a rebuy."""
    return max(member.stack, table.buy_in) < table.game.least_stack(table.rules)


def why_not_ready(table: Table, member: Member) -> str:
    """For someone who cannot cover a bet: the cause and the cure."""
    if is_at_ceiling(table, member):
        return "You have about as many chips as a table can count. Well played! Go on at another table."
    if not is_priced_out(table, member):
        return "You are out of chips. Rebuy to play on."
    least, has = format_chips(table.game.least_stack(table.rules)), format_chips(member.stack)
    cure = "Lower it" if member.id == table.host else "Ask the host to lower it"
    return f"The smallest bet is {least}, and you have {has}. {cure} to play on."


def can_count_down(table: Table, seat: int) -> bool:
    """Whether this seat has placed its bet, and so may start a countdown for the others."""
    if not table.is_playing(seat) or table.countdown:
        return False
    return seat not in table.game.to_act(table.round) and still_opening(table)


def still_opening(table: Table) -> bool:
    move = table.game.opener(table.rules, table.buy_in)
    if move is None:
        return False
    asked = table.game.to_act(table.round)
    return any(option.verb == move.verb for seat in asked for option in table.game.options(table.round, seat))


def count_down(table: Table, actor: Actor, argument: str) -> Table:
    seat, member = own_seat(table, actor)
    if not can_count_down(table, seat):
        raise InputError("A countdown hurries those who have not bet. Start one after your own bet.")
    return with_line(replace(table, countdown=True), f"{member.name} starts a ten-second countdown.")


def rebuy(table: Table, actor: Actor) -> Table:
    seat, member = own_seat(table, actor)
    if is_priced_out(table, member):
        raise IllegalMoveError(why_not_ready(table, member))
    if not can_rebuy(table, seat, member):
        raise IllegalMoveError(policy_of(table).why_no_rebuy)
    added = table.buy_in - member.stack
    member = replace(member, stack=table.buy_in, bought=member.bought + added)
    who = says(None if table.private and not member.bot else member.name, "rebuy")
    table = policy_of(table).after_buying(with_seat(table, seat, member), member)
    return with_news(table, f"{who} for {format_chips(added)}.")


def deal(table: Table, actor: Actor, chance: Chance) -> Table:
    require_between_rounds(table)
    if policy_of(table).deals_by_itself and not (actor.timer or table.private):
        raise IllegalMoveError("In a tournament the hands are dealt by themselves, once the host says: start")
    move = opener(table, own_seat(table, actor)[1])
    if move and not actor.timer:
        raise IllegalMoveError(f"The cards come once the bets are in. Say: {move.verb} {move.min}")
    return start_round(table, chance)


def start_round(table: Table, chance: Chance) -> Table:
    if not table.enough_ready:
        needed = table.game.info.min_seats
        raise IllegalMoveError(
            f"It takes {needed} players with chips to deal. Invite a friend, or add a computer player.",
            "too_few_players",
        )
    table = practice.with_company(changing.before_deal(with_seat_count(table, table.coming_seats)))
    players = policy_of(table).players(table)
    dealt = tuple([member and Actor(member.id, member.name) for member in players])
    started = dealing.with_round(table, players, chance)
    started = replace(started, dealt=dealt, unattended=(), played_for=(), number=table.number + 1)
    return practice.after_deal(policy_of(table).after_deal(table, blinds.noted(started)))


def move(table: Table, seat: int, member: Member, actor: Actor, action: str, chance: Chance) -> Table:
    """A game's own action. Between rounds it may be the one that opens the next."""
    if not table.running and not _offered_after_round(table, seat, action):
        _require_can_open(table, member, action)
        table = start_round(table, chance)
        seat = own_seat(table, actor)[0]  # the seats may have closed up
        if action.lower() == table.game.harmless(table.round, seat):
            raise IllegalMoveError("No round is being played, so there is none to miss. Bet to open one.")
    if not table.holds_cards(seat):
        raise IllegalMoveError("You are not in this round. You will be dealt into the next.")
    if table.round and len(table.round.actions) >= MOST_MOVES:
        _require_no_wager(table, seat, action)
    if actor.timer in ("clock", "countdown"):
        table = _noting_absence(table)
    table = replace(table, round=table.game.apply(table.round, seat, action, chance))
    if actor.timer == "clock":
        return _timed_out(table, seat, member)
    return (
        with_seat(table, seat, replace(member, timeouts=0)) if member.timeouts and not actor.timer else table
    )


def _offered_after_round(table: Table, seat: int, action: str) -> bool:
    offered = table.game.options(table.round, seat) if table.holds_cards(seat) else ()
    return any(option.verb == action.lower().split()[0] for option in offered)


def _require_can_open(table: Table, member: Member, action: str) -> None:
    if policy_of(table).deals_by_itself:
        raise IllegalMoveError("No hand is being played. Wait for the next.")
    if member.sitting_out:
        raise IllegalMoveError("You are sitting out. To play again, say: back")
    if not table.is_ready(member) or is_at_ceiling(table, member):
        raise IllegalMoveError(why_not_ready(table, member))
    if opener(table, member) is None:
        raise UnreadableError(f"No round is being played, so {quoted(action)} does nothing. Say: deal")


def _timed_out(table: Table, seat: int, member: Member) -> Table:
    timeouts = member.timeouts + 1
    if timeouts < TIMEOUTS_TO_SIT_OUT or member.sitting_out:
        table = with_seat(table, seat, replace(member, timeouts=timeouts))
        return with_line(table, f"{member.name} runs out of time.")
    table = with_seat(table, seat, replace(member, timeouts=timeouts, sitting_out=True))
    table = with_line(table, f"{member.name} runs out of time again, and sits out.")
    # A host who has walked off must not leave the others without one.
    others_playing = any(
        table.is_ready(other) and not (other.bot or other.sitting_out) for _, other in table.seated
    )
    return pass_host_role(table) if table.host == member.id and others_playing and not table.part else table


def play_for_the_absent(table: Table, chance: Chance) -> Table:
    """Move for those who have left or sit out. Their bets stand, and nobody waits for them."""
    while (seat := _absent_to_act(table)) is not None:
        round = table.game.apply(table.round, seat, policy_of(table).absent_move(table, seat), chance)
        table = replace(_noting_absence(table), round=round)
    return replace(table, countdown=False) if table.countdown and not still_opening(table) else table


def _absent_to_act(table: Table) -> int | None:
    for seat in table.game.to_act(table.round) if table.round and not table.paused else ():
        if (member := table.seats[seat]) is None or member.leaving or member.sitting_out:
            return seat
    return None


def _noting_absence(table: Table) -> Table:
    """Record that the round's next move is made by the table, so that the coach does not grade it."""
    events = table.game.view(table.round, None, table.dealt_names).events
    return replace(table, unattended=(*table.unattended, len(events)))


def tell(table: Table, before: Told[Any] | None, names: Sequence[str]) -> Told[Any] | None:
    """The round for all who were dealt in, if there is one. `names` are theirs, by seat."""
    if not names:
        return None
    if before and before.round is table.round and before.names == names:
        return before
    return table.game.tell(table.round, names, compress(count(), table.dealt), before)


def settle(table: Table, before: Told[Any] | None) -> Change:
    """Bring a round that has just ended into the accounts and the histories."""
    table = replace(table, played_for=policy_of(table).prizes(table))
    round: Any = table.round
    stacks, game = round.stacks, table.game
    seats = [
        member
        and replace(
            member,
            stack=stacks[seat] if table.holds_cards(seat) else member.stack,
            turn=table.version,
            seen=game.recall(round, member.seen),
            bank_used=max(0, member.bank_used - 1),  # the time bank regains a second each round
        )
        for seat, member in enumerate(table.seats)
    ]
    after = vacate_those_leaving(policy_of(table).after_round(table, replace(table, seats=tuple(seats))))
    told = tell(table, before, table.dealt_names)
    finishes = _finishes(table, told, policy_of(after).finishers(after))
    return Change(with_rules(after, after.coming_rules), finishes, told=told)


def amendments(before: Table, after: Table, told: Told[Any] | None) -> tuple[tuple[Finish, Finish], ...]:
    """What follows a finished round, such as a shown hand or a split of the prizes, changes in histories."""
    old, new = policy_of(before).finishers(before), policy_of(after).finishers(after)
    if after.round is before.round and old == new:
        return ()
    now = {finish.player: finish for finish in _finishes(after, told, new)}
    return tuple([(kept, now[kept.player]) for kept in _finishes(before, told, old) if kept.player in now])


def _finishes(table: Table, told: Told[Any] | None, finishers: tuple[Finisher, ...]) -> tuple[Finish, ...]:
    told, record = tell(table, told, table.dealt_names), table.game.public_record(table.round)
    prizes = table.played_for
    finishes = []
    for seat, holder in enumerate(table.dealt):
        member = table.member(holder.id) if holder else None
        if told and member and not member.bot:
            view = replace(told.view(seat), number=table.number)
            if (own := view.seats[seat]) and own.outcome:
                place = policy_of(table).tournament_hand(table, view, finishers)
                plan = table.practice.dealt if table.practice else None
                finishes.append(
                    Finish(member.id, view, record, member.seen, table.unattended, place, plan, prizes)
                )
    return tuple(finishes)
