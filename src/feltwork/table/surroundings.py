"""What a view has around the round: the chat, the ledger, and each person's ways to come and go."""

from collections.abc import Sequence
from itertools import compress, count
from operator import is_not

from msgspec.structs import replace

from feltwork.chips import to_amount
from feltwork.protocol import OwnPart, TableView
from feltwork.table import practice
from feltwork.table.choice.view import mix_view
from feltwork.table.ledger import ledger, payments
from feltwork.table.next_night import can_play_again
from feltwork.table.options import controls, host_controls, unavailable
from feltwork.table.people import approval, returning
from feltwork.table.people.regulars import standings_lines
from feltwork.table.people.removing import watchers
from feltwork.table.people.waiting import place_of
from feltwork.table.policies import policy_of
from feltwork.table.state import COACH_NEWS, Actor, Table
from feltwork.table.user_text import name_key


class Surroundings:
    """They hold for every version of a table that differs only by moves within its round."""

    def __init__(self, table: Table, connected: Sequence[Actor]) -> None:
        self._connected, self.dealt_names = connected, table.dealt_names
        self.view = _table_view(table)
        self.dealt_in = set(filter(table.holds_cards, range(len(table.seats))))
        self.parts: dict[str | None, OwnPart] = {}  # of the viewers who have asked
        self._standing: dict[str | None, str] = {}

    def fit(self, table: Table, connected: Sequence[Actor], earlier: Table) -> bool:
        """`earlier` is a version that they fit."""
        rest = replace(table, version=earlier.version, seats=earlier.seats, round=earlier.round)
        if rest != earlier or connected != self._connected or len(table.seats) != len(earlier.seats):
            return False
        for at in compress(count(), map(is_not, table.seats, earlier.seats)):
            member, was = table.seats[at], earlier.seats[at]
            if not (member and was and replace(member, turn=was.turn) == was):
                return False
        return table.running == earlier.running

    def add(self, table: Table, viewer: str | None) -> OwnPart:
        """`table` is any that they fit."""
        return self.parts.setdefault(viewer, _own_part(table, viewer, self._connected))

    def away_from_seat(self, table: Table, viewer: str | None) -> str:
        """It takes a search of the whole field, and a final table may have all of that watching."""
        if viewer not in self._standing:
            is_welcome = not table.is_removed(viewer)
            self._standing[viewer] = policy_of(table).away_from_seat(table, viewer) if is_welcome else ""
        return self._standing[viewer]


def concerned(table: Table, before: Sequence[Actor], after: Sequence[Actor]) -> set[str | None]:
    """Whose views change with who is connected: the host sees the watchers, and namesakes each other."""
    table = table.home
    changed = {table.host} if watchers(table, after) != watchers(table, before) else set()
    for person in set(after) ^ set(before):
        namesakes = [one.id for one in after if name_key(one.name) == name_key(person.name)]
        for viewer in {table.host, person.id, *namesakes}:
            if returning.controls(table, viewer, after) != returning.controls(table, viewer, before):
                changed.add(viewer)
    return changed


def _own_part(table: Table, viewer: str | None, connected: Sequence[Actor]) -> OwnPart:
    seat, home = table.seat_of(viewer), table.home
    offered = returning.controls(home, viewer, connected) + controls(table, viewer)
    fields: dict[str, object] = {"you": seat, "controls": offered}
    if refused := unavailable(table, seat):
        fields["unavailable"] = refused
    if home.night_is_over and home.next_table is None:
        fields["can_play_again"] = can_play_again(home, viewer)
    if seat is None:
        has_gone = home.member(viewer) is not None and home.seat_of(viewer) is None
        fields |= {"place": place_of(home, viewer), "left": has_gone or home.is_removed(viewer)}
    if viewer is None or viewer != table.host or table.private:
        return OwnPart(fields)
    names = tuple([one.name for one in watchers(home, connected)])
    offered = host_controls(table, connected)
    return OwnPart(fields, table={"you_host": True, "host_controls": offered, "watchers": names})


def _table_view(table: Table) -> TableView:
    game, home, policy = table.game, table.home, policy_of(table)
    coach_rule = (COACH_NEWS[True],) if table.coach and not (table.private or game.info.coach) else ()
    club_rules = (approval.NEWS[True],) * home.approval + ((home.worth.sentence,) if home.worth else ())
    return TableView(
        id=table.id,
        title=game.info.title,
        private=table.private,
        betting=game.least_stack(table.rules) > 0,
        house_rules=game.house_rules(table.rules) + coach_rule + club_rules,
        felt=game.felt(table.rules),
        clock=table.clock,
        countdown=table.countdown,
        auto_deal=table.auto_deal or policy.deals_by_itself,
        coach=table.coach,
        paused=table.paused,
        closed=table.closed,
        waiting=tuple([actor.name for actor in home.waiting]),
        chat=table.chat,
        ledger=ledger(table),
        next_rules=None if table.next_rules is None else game.spell_rules(table.next_rules),
        next_seats=table.next_seats,
        time_bank=table.time_bank,
        tournament=policy.view(table),
        settle=payments(home),
        series=standings_lines(home),
        club=home.club,
        next_table=home.next_table,
        can_practise=practice.can_practise(table),
        tray=practice.tray(table),
        mix=mix_view(table),
        unit=to_amount(table.unit),
    )
