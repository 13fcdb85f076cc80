"""A cash game: players buy chips as they need them, and each keeps what they have."""

from msgspec.structs import replace

from feltwork.chips import Chips, format_chips, parse_chips, to_amount
from feltwork.errors import InputError, quoted
from feltwork.protocol import Option
from feltwork.table import blinds
from feltwork.table.deadline import Deadline, deal_deadline
from feltwork.table.new_table import MAX_BUY_IN
from feltwork.table.policy import Policy
from feltwork.table.state import Actor, Member, Table, own_seat, with_line, with_seat
from feltwork.table.user_text import name_key

_FULL = Option("topup", "Top up: at the limit")


def read_chips(table: Table, text: str) -> Chips:
    """Hundredths are taken only where the stakes have them."""
    chips = parse_chips(text)
    if chips % table.unit:
        raise InputError("That is not a whole number of chips. Leave out the decimals.")
    return chips


def _room(table: Table, member: Member) -> Chips:
    """How many chips the member may add, beside those that are to come."""
    lacking = table.most_buy_in - member.stack - member.topup
    return lacking - lacking % table.unit if lacking > 0 else 0


def _require_chips(table: Table) -> None:
    if not table.game.least_stack(table.rules):
        raise InputError("No chips are played for at this table.")


def _top_up(table: Table, actor: Actor, argument: str) -> Table:
    _require_chips(table)
    seat, member = own_seat(table, actor)
    later = argument.lower().startswith("next")
    amount, room = argument[4:] if later else argument, _room(table, member)
    limit = f"A stack can be topped up to {format_chips(table.most_buy_in)} here."
    full = f"{limit} You have that many already{', with your top-up' if member.topup else ''}."
    if not amount:
        # A face may still show a full stack while it plays back the hand that made room.
        choose = f"You have room for {format_chips(room)} more. Top up again, with an amount."
        raise InputError(choose if room else full)
    chips = read_chips(table, amount)
    if table.is_playing(seat) and not later:
        raise InputError(
            f"A hand is being played. Top up after it, or say: topup next {to_amount(chips)}", "round_running"
        )
    if table.is_playing(seat):
        return _top_up_later(table, seat, member, chips)
    if not table.unit <= chips <= room:
        raise InputError(f"{limit} Add {format_chips(table.unit)} to {format_chips(room)}." if room else full)
    return _topped_up(table, seat, member, chips)


def _top_up_later(table: Table, seat: int, member: Member, chips: Chips) -> Table:
    """Each request adds to the last, and one for no chips takes them all back."""
    total = min(member.topup + chips, table.most_buy_in) if chips else 0
    amount = format_chips(total) + (" in all" if member.topup else "")
    notice = (
        f"tops up by {amount} after this hand, as far as the limit allows" if total else "will not top up"
    )
    return with_line(with_seat(table, seat, replace(member, topup=total)), f"{member.name} {notice}.")


def _topped_up(table: Table, seat: int, member: Member, chips: Chips) -> Table:
    table = with_seat(table, seat, replace(member, stack=member.stack + chips, bought=member.bought + chips))
    notice = f"tops up by {format_chips(chips)}" if chips else "has a full stack, and does not top up"
    return with_line(table, f"{member.name} {notice}.")


def _correct(table: Table, actor: Actor, argument: str) -> Table:
    """The difference counts as bought, so that the ledger still adds up."""
    _require_chips(table)
    who, _, amount = argument.rpartition(" ")
    numbered = [(seat, one) for seat, one in table.seated if str(seat) == who]
    found = numbered or [(seat, one) for seat, one in table.seated if name_key(one.name) == name_key(who)]
    if not found:
        raise InputError(
            f"No player is {quoted(who)}. Give a seat's number or a name, then chips: stack Ada 500"
        )
    (seat, member), stack = found[0], read_chips(table, amount)
    if table.is_playing(seat):
        raise InputError(
            f"{member.name} is in a hand. Pause after it, and then correct the stack.", "round_running"
        )
    if stack > MAX_BUY_IN:
        raise InputError(f"That is too many chips. Give {format_chips(MAX_BUY_IN)} at most.")
    added = stack - member.stack
    corrected = replace(member, stack=stack, bought=member.bought + added, corrected=member.corrected + added)
    notice = (
        f"The host corrects {member.name}'s stack from {format_chips(member.stack)} to {format_chips(stack)}."
    )
    return with_line(with_seat(table, seat, corrected), notice)


class Cash(Policy):
    why_no_command = "This is no tournament"
    why_no_rebuy = "You still have chips to play with. Rebuy when you cannot cover a bet."

    def __init__(self) -> None:
        self.for_anyone, self.for_the_host = {"topup": _top_up}, {"stack": _correct}

    def can_rebuy(self, table: Table, member: Member) -> bool:
        return member.stack < table.game.least_stack(table.rules) <= table.buy_in

    def players(self, table: Table) -> list[Member | None]:
        return blinds.without_dodgers(table, table.ready)

    def after_deal(self, before: Table, table: Table) -> Table:
        return blinds.note_missed(before, table)

    def after_round(self, before: Table, table: Table) -> Table:
        for seat, member in table.seated:
            if member.topup:
                served = replace(member, topup=0)
                table = _topped_up(table, seat, served, min(member.topup, _room(table, served)))
        return table

    def deadlines(self, table: Table) -> list[Deadline]:
        if table.running:
            return []
        due = [
            Deadline("rebuy", seat, bot.turn)
            for seat, bot in table.seated
            if bot.bot and self.can_rebuy(table, bot)
        ]
        deals = table.auto_deal and table.enough_ready
        people = [at for at, one in enumerate(table.ready) if one and not one.bot] if due or deals else []
        if not people:
            return []
        return [*due, deal_deadline(table, people[0])] if deals else due

    def controls(self, table: Table, viewer: str | None) -> list[Option]:
        seat = table.seat_of(viewer)
        member = None if seat is None else table.seats[seat]
        if seat is None or member is None or table.private or not table.game.info.nights:
            return []
        if not (room := _room(table, member)):
            return []
        verb, text = (
            ("topup next", "Top up after this hand") if table.is_playing(seat) else ("topup", "Top up")
        )
        return [Option(verb, text, min=to_amount(table.unit), max=to_amount(room), before_amount="Add")]

    def unavailable(self, table: Table, seat: int) -> list[Option]:
        member = table.seats[seat]
        return [_FULL] if member and table.game.info.nights and not _room(table, member) else []

    def host_controls(self, table: Table) -> list[Option]:
        if not table.game.info.nights:
            return []
        least, most = to_amount(0), to_amount(MAX_BUY_IN)
        return [
            Option(
                f"stack {seat}",
                f"Correct {one.name}'s stack",
                "",
                to_amount(one.stack),
                least,
                most,
                role="correction",
                before_amount="Set to",
            )
            for seat, one in table.seated
            if not table.is_playing(seat)
        ]

    def prompt(self, table: Table, member: Member | None) -> str:
        if member and member.owes_blind and table.is_ready(member) and member not in self.players(table):
            return "You missed the blinds, so you are dealt in when the big blind reaches you."
        return ""
