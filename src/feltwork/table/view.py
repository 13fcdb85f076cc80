"""The table as one viewer may know it: the game's view of the round, with the table around it."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from feltwork.chips import to_amount
from feltwork.protocol import Option, Seat, TableView, View
from feltwork.table.ledger import ledger, payments
from feltwork.table.levels import next_tick
from feltwork.table.options import controls, host_controls, seat_options
from feltwork.table.policies import policy_of
from feltwork.table.removing import watchers
from feltwork.table.rounds import is_at_ceiling, why_not_ready
from feltwork.table.series import can_play_again, series_lines
from feltwork.table.state import REMOVED, Actor, Member, Table
from feltwork.table.tournament_view import tournament_view
from feltwork.table.waiting import has_seat_for, place_of, why_no_seat


class Views:
    """The views of a table as it changes. Most moves leave `View.table` alone, so that is cached."""

    def __init__(self, table: Table) -> None:
        self._table, self._setting = table, _setting(table)
        self._connected: Sequence[Actor] = ()
        self._kept: dict[bool, TableView] = {}  # for the host, and for the others

    def follow(self, table: Table) -> None:
        self._table, setting = table, _setting(table)
        if setting != self._setting:
            self._setting, self._kept = setting, {}

    def follow_connected(self, connected: Sequence[Actor]) -> bool:
        """Says whether that changes the host's view."""
        changed = watchers(self._table, connected) != watchers(self._table, self._connected)
        self._connected = connected
        if changed:
            self._kept.pop(True, None)
        return changed

    def of(self, viewer: str | None, seconds_left: Mapping[int | None, float]) -> View:
        hosts = _hosts(self._table, viewer)
        if hosts not in self._kept:
            self._kept[hosts] = _surroundings(self._table, hosts, self._connected)
        return _view(self._table, viewer, seconds_left, self._kept[hosts])


def view_for(table: Table, viewer: str | None) -> View:
    """One viewer's view, without the time left on any clock."""
    return _view(table, viewer, {}, _surroundings(table, _hosts(table, viewer), ()))


def _setting(table: Table) -> Table:
    """The table without what every move changes."""
    seats = tuple([member and replace(member, turn=0) for member in table.seats])
    return replace(table, version=0, round=table.running, seats=seats)


def _hosts(table: Table, viewer: str | None) -> bool:
    return viewer is not None and viewer == table.host and not table.private


def _view(
    table: Table, viewer: str | None, seconds_left: Mapping[int | None, float], around: TableView
) -> View:
    seat = table.seat_of(viewer)
    member = None if seat is None else table.seats[seat]
    names = table.dealt_names
    if names:
        view = table.game.view(
            table.round, seat if seat is not None and table.holds_cards(seat) else None, names
        )
    else:
        info = table.game.info
        view = View(
            game=info.name,
            you=None,
            seats=(),
            layout=info.layout,
            hand_size=info.hand_size,
            board_size=info.board_size,
        )
    options = seat_options(table, seat, member, view.options) if seat is not None and member else ()
    seats = [
        occupant
        and _seat(table, occupant, view.seats[at] if table.holds_cards(at) else None, seconds_left.get(at))
        for at, occupant in enumerate(table.seats)
    ]
    return replace(
        view,
        version=table.version,
        you=seat,
        turn=member.turn if member else 0,
        options=options,
        controls=controls(table, viewer, seat),
        seats=tuple(seats),
        number=table.number,
        prompt=_prompt(table, viewer, member, options, view.prompt),
        rules=view.rules if table.running else table.game.spell_rules(table.rules),
        table=around,
        place=None if member else place_of(table, viewer),
        left=not member and (table.member(viewer) is not None or table.is_removed(viewer)),
        dealt=names,
        ahead=view.ahead if member and not (member.sitting_out or table.paused) else (),
        level_seconds=_level_seconds(table, seconds_left.get(None)),
        can_play_again=table.next_table is None and can_play_again(table, viewer),
        can_hint=table.coach and view.running and any(map(_is_coached, options)),
    )


def _level_seconds(table: Table, until_the_tick: float | None) -> float | None:
    tournament = table.tournament
    if tournament is None or tournament.time_left is None or tournament.state == "finished":
        return None
    if until_the_tick is None:
        return tournament.time_left / 1000
    return round((tournament.time_left - next_tick(tournament)) / 1000 + until_the_tick, 1)


def _is_coached(option: Option) -> bool:
    return option.role not in ("stake", "aside") and option.verb != "rebuy"


def _seat(table: Table, member: Member, dealt_in: Seat | None, seconds_left: float | None) -> Seat:
    seat = dealt_in or Seat(member.name, to_amount(member.stack), status=_why_not_in(table, member))
    has_bank = table.time_bank and table.clock and not member.bot
    bank = max(0, table.time_bank - member.bank_used) if has_bank else None
    on_bank = seconds_left is not None and member.banked_turn == member.turn
    return replace(
        seat,
        name=member.name,
        stack=seat.stack if table.running else to_amount(member.stack),
        status=_absence(table, member) or seat.status,
        seconds_left=(seconds_left or 0) + (bank or 0) if on_bank else seconds_left,
        bank=bank,
        on_bank=on_bank,
        bot=member.bot and (member.bot if table.game.info.levels else "computer"),
        host=member.id == table.host and not table.private,
    )


def _absence(table: Table, member: Member) -> str:
    if member.leaving:
        return "Left"
    if table.tournament:
        return "Away" if member.sitting_out and member.stack else ""
    return "Sitting out" if member.sitting_out else ""


def _why_not_in(table: Table, member: Member) -> str:
    if table.tournament and not member.stack:
        return "Out"
    return "" if not table.running else "Waits for blind" if member.owes_blind else "Next round"


def _prompt(
    table: Table, viewer: str | None, member: Member | None, options: tuple[Option, ...], in_round: str
) -> str:
    """`member` is the viewer's, if they are seated."""
    if table.closed:
        return "The table is closed."
    going_on = "The host has paused the game." if table.paused else in_round if table.running else ""
    going_on = going_on or policy_of(table).prompt(table, member)
    if member is None:
        return _watchers_prompt(table, viewer, going_on)
    if table.private and table.next_rules is not None:
        return f"{going_on} The new rules begin with the next round."
    if going_on:
        return going_on
    if member.sitting_out:
        return "You are sitting out."
    if not table.is_ready(member) or is_at_ceiling(table, member):
        return why_not_ready(table, member)
    if not table.enough_ready:
        return "Waiting for another player."
    if options[0].takes_amount:
        return "Place your bet."
    return "The next round is coming." if table.auto_deal else "Deal when you are ready."


def _watchers_prompt(table: Table, viewer: str | None, going_on: str) -> str:
    if table.is_removed(viewer):
        return REMOVED
    place, may_sit = place_of(table, viewer), has_seat_for(table, viewer)
    if place and may_sit:
        return "A seat is kept for you for a minute. Sit down to take it."
    if place:
        return f"You are {'next' if place == 1 else f'number {place}'} in line for a seat. {going_on}".strip()
    return going_on or ("Sit down to play." if may_sit else f"{why_no_seat(table)} You are watching.")


def _surroundings(table: Table, you_host: bool, connected: Sequence[Actor]) -> TableView:
    game = table.game
    return TableView(
        id=table.id,
        title=game.info.title,
        private=table.private,
        betting=game.least_stack(table.rules) > 0,
        house_rules=game.house_rules(table.rules),
        felt=game.felt(table.rules),
        you_host=you_host,
        host_controls=host_controls(table, connected) if you_host else (),
        clock=table.clock,
        countdown=table.countdown,
        auto_deal=table.auto_deal or table.tournament is not None,
        coach=table.coach,
        paused=table.paused,
        closed=table.closed,
        waiting=tuple([actor.name for actor in table.waiting]),
        chat=table.chat,
        ledger=ledger(table),
        watchers=tuple([one.name for one in watchers(table, connected)]) if you_host else (),
        next_rules=None if table.next_rules is None else game.spell_rules(table.next_rules),
        next_seats=table.next_seats,
        time_bank=table.time_bank,
        tournament=tournament_view(table, table.tournament) if table.tournament else None,
        settle=payments(table),
        series=series_lines(table),
        next_table=table.next_table,
    )
