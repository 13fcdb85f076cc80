"""One table of several in a tournament. It plays its own hands, and the roster answers for all else."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from feltwork.chips import Chips, to_chips
from feltwork.games.narration import counted, ordinal
from feltwork.protocol import Option, View
from feltwork.protocol.night import Finisher, TournamentHand, TournamentView
from feltwork.table.deadline import Deadline, deal_deadline
from feltwork.table.night import bounties, stages
from feltwork.table.night.stages import ROOM, tournament_of
from feltwork.table.night.tournament import TournamentPolicy
from feltwork.table.night.tournament_view import level_lines
from feltwork.table.night_state import Part
from feltwork.table.state import Member, Table

_WHOLE = TournamentPolicy()
_ANNOUNCE = Option("announce", "Announce to all tables", role="words", before_amount="Your message")
_REBUY = Option("rebuy", "Rebuy", role="seat", primary=True)


def published(roster: Table) -> Table:
    """The copy that its tables read, in which no move has to go through the field."""
    entry_of: dict[str | None, int] = {member.id: entry for entry, member in roster.seated}
    return replace(roster, bulletin=_WHOLE.view(roster), entry_of=entry_of)


def with_stacks(roster: Table, tables: Sequence[Table]) -> Table:
    """As these tables' last counted hands left them."""
    now: dict[str, tuple[Chips, bool]] = {}
    for table in tables:
        uncounted = table.round if part_of(table).stage in ("dealt", "held") else None
        for seat, member in table.seated:
            opening = uncounted.opening_stacks[seat] if uncounted else None
            now[member.id] = opening or member.stack, member.looking_in

    def renewed(entry: Member) -> Member:
        stack, looking_in = now.get(entry.id, was := (entry.stack, entry.looking_in))
        return entry if (stack, looking_in) == was else replace(entry, stack=stack, looking_in=looking_in)

    return replace(roster, seats=tuple([renewed(one) if one and one.stack else one for one in roster.seats]))


def as_shown(table: Table) -> Table:
    """A roster has more seats than a face can draw. Until the start, it shows the first who entered."""
    if not table.is_roster:
        return table
    tournament = tournament_of(table)
    entered = [member for _, member in table.seated] if tournament.state == "open" else []
    seats = (*entered, *[None] * tournament.table_size)[: tournament.table_size]
    part, roster = Part(table.id, 0), published(table)
    return replace(table, seats=seats, departed=(), tournament=None, part=part, roster=roster)


def part_of(table: Table) -> Part:
    assert table.part, "It is asked only of one of a roster's tables."
    return table.part


@lru_cache(maxsize=1024)
def _to_watch(in_use: tuple[int, ...], *besides: int) -> tuple[Option, ...]:
    others = (one for one in in_use if one not in besides)
    return tuple(Option(f"watch {one}", f"Table {one}", group="Watch another table") for one in others)


def _bulletin(table: Table) -> TournamentView:
    return table.home.bulletin or _WHOLE.view(table.home)


class PartPolicy(TournamentPolicy):
    def why_no_entry(self, table: Table, player: str | None) -> str:
        return _WHOLE.why_no_entry(table.home, player)

    def can_rebuy(self, table: Table, member: Member) -> bool:
        entry = None if member.stack else table.home.member(member.id)
        return entry is not None and stages.may_rebuy(table.home, entry)

    def after_round(self, before: Table, table: Table) -> Table:
        return bounties.paid(before, table, tournament_of(table.home).bounty)

    def accounts(self, table: Table) -> list[Member]:
        return _WHOLE.accounts(table.home) if table.night_is_over else table.members

    def prizes(self, table: Table) -> tuple[Chips, ...]:
        return tuple(map(to_chips, _bulletin(table).prizes))

    def finishers(self, table: Table) -> tuple[Finisher, ...]:
        is_counted = part_of(table).stage in ("counted", "ready")
        has_any = table.night_is_over or not all(member.stack for member in table.members)
        return stages.finishers(table.home, table.dealt) if is_counted and has_any else ()

    def tournament_hand(self, table: Table, view: View, finishers: tuple[Finisher, ...]) -> TournamentHand:
        whole, part = _WHOLE.tournament_hand(table.home, view, finishers), part_of(table)
        return replace(whole, level=part.level, table=part.number, elsewhere=part.elsewhere)

    def deadlines(self, table: Table) -> list[Deadline]:
        part = part_of(table)
        if table.running or table.night_is_over:
            return []
        if part.stage == "dealt":
            return [Deadline("report", None, table.number, ROOM, seconds=0)]
        if part.stage == "counted":
            share = 0 if part.is_quick else deal_deadline(table, 0).share
            return [Deadline("deal", None, table.number, ROOM, share=share)]
        return []

    def is_next_tick(self, table: Table, number: int | None) -> bool:
        return False

    def level_seconds(self, table: Table, until_the_tick: float | None) -> float | None:
        """The roster's clock is the only one, so the room gives this table the whole time that is left."""
        if part_of(table).number == 0 or until_the_tick is None:
            return _WHOLE.level_seconds(table.home, until_the_tick)
        return until_the_tick

    def controls(self, table: Table, viewer: str | None) -> list[Option]:
        roster, entry = table.home, table.home.member(viewer)
        offered, in_use = _WHOLE.controls(roster, viewer), tournament_of(roster).in_use
        if entry and table.seat_of(viewer) is None and not table.night_is_over:
            if entry.stack and entry.table:
                offered.append(Option(f"watch {entry.table}", "Back to your seat", role="seat", primary=True))
            elif stages.may_rebuy(roster, entry) and roster.seat_of(viewer) is not None:
                offered += [_REBUY] * (not roster.paused)
        own = entry.table if entry and entry.stack else 0
        return offered if table.night_is_over else [*offered, *_to_watch(in_use, part_of(table).number, own)]

    def host_controls(self, table: Table) -> list[Option]:
        return [*_WHOLE.host_controls(table.home), _ANNOUNCE]

    def prompt(self, table: Table, member: Member | None) -> str:
        tournament, stage = tournament_of(table.home), part_of(table).stage
        if stage == "held" or (stage == "ready" and tournament.hand_for_hand and stages.may_deal(table.home)):
            return "Hand for hand: waiting for the other tables."
        if stage == "dealt":
            return "The next hand is coming."
        is_in = member is None or (member.stack and not member.sitting_out)
        if stage == "ready" and is_in and stages.may_deal(table.home):
            return "Waiting for a player from another table." if table.seated else ""
        return _WHOLE.prompt(table.home, member)

    def away_from_seat(self, table: Table, viewer: str | None) -> str:
        tournament, entry = tournament_of(table.home), table.home.member(viewer)
        if entry is None or table.night_is_over or table.home.seat_of(viewer) is None:
            return ""
        if tournament.state == "open":
            others = counted(len(table.home.seated) - 1, "other")
            return f"You have entered, with {others}. Seats are drawn at the start."
        if entry.stack:
            return f"Your seat is at table {entry.table}."
        if stages.may_rebuy(table.home, entry):
            return "You are out of chips. Rebuy to play on."
        place = next(one.place for one in _bulletin(table).standings if one.name == entry.name)
        return f"You are out, in {ordinal(place or 0)} place."

    def last_word(self, table: Table, member: Member | None) -> str:
        return _WHOLE.last_word(table.home, member)

    def view(self, table: Table) -> TournamentView:
        part, whole = part_of(table), _bulletin(table)
        if not part.number or whole.state == "finished":
            return whole
        where = "Final table" if len(whole.tables) == 1 else f"Table {part.number}"
        levels = level_lines(table, tournament_of(table.home))  # each table may be at another game
        lines = (levels[0], where, *levels[1:], *whole.lines[len(levels) :])
        standings = whole.standings if len(whole.tables) == 1 else ()  # else every hand would send them anew
        return replace(
            whole,
            lines=lines,
            standings=standings,
            table=part.number,
            elsewhere=part.elsewhere,
        )
