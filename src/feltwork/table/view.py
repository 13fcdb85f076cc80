"""The table as each viewer may know it: one public view, and a small part of their own."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import compress, count
from operator import is_not
from typing import Any

from msgspec.structs import replace

from feltwork.chips import to_amount
from feltwork.games.game import Told
from feltwork.protocol import Event, Option, OwnPart, Seat, View
from feltwork.protocol.views import NO_PART
from feltwork.table.night.part import as_shown
from feltwork.table.options import COUNTDOWN, seat_options
from feltwork.table.policies import policy_of
from feltwork.table.prompts import prompt_for, what_goes_on
from feltwork.table.rounds import (
    can_count_down,
    still_opening,
    tell,
    within_limit,
)
from feltwork.table.state import Actor, Member, Table
from feltwork.table.surroundings import Surroundings


class Views:
    """One moment of a table. `before` and `told` change nothing in it: what still fits is taken from them."""

    def __init__(
        self,
        table: Table,
        connected: Sequence[Actor] = (),
        seconds_left: Mapping[int | None, float] | None = None,
        before: "Views | None" = None,
        told: Told[Any] | None = None,
    ) -> None:
        table = as_shown(table) if table.tournament else table
        self._table, self._seconds_left = table, seconds_left or {}
        self._running = running = table.running
        # Most views are of a round in play, where the table adds nothing to the game's options and prompts.
        self._in_play = running and not (table.paused or table.private)
        self._can_deal = not running and table.enough_ready
        told = told or (before.told if before else None)
        if before and not before._around.fit(table, connected, before._table):
            before = None
        self._around: Surroundings = before._around if before else Surroundings(table, connected)
        self.told: Told[Any] | None = tell(table, told, self._around.dealt_names)
        self._of_the_game: View = self.told.public if self.told else _no_round(table)
        self.public: View = self._public(before)
        # Once nobody has a bet to open with, that holds for the rest of the round.
        self._opening: bool = (before._opening if before else running) and still_opening(table)

    def of(self, viewer: str | None) -> View:
        return self.own(viewer).laid_over(self.public)

    def own(self, viewer: str | None) -> OwnPart:
        table, around = self._table, self._around.parts.get(viewer) or self._around.add(self._table, viewer)
        seat: int | None = around.view["you"]
        member = None if seat is None else table.seats[seat]
        in_round = self.told.own[seat] if self.told and seat in self._around.dealt_in else NO_PART
        fields, events = around.view | in_round.view, in_round.events
        if seat is not None and member:
            fields["turn"] = member.turn
            if member.sitting_out or table.paused:
                fields["ahead"] = ()
            if self._opening and not table.private and can_count_down(table, seat):
                fields["controls"] = (COUNTDOWN, *fields["controls"])
        if in_round is NO_PART or not self._in_play:
            fields |= self._asked(viewer, seat, member, in_round)
        elif "options" in fields:
            fields["options"] = within_limit(table, fields["options"])
        if table.coach and self._running and any(map(_is_coached, fields.get("options", ()))):
            fields["can_hint"] = True
        if table.practice:
            events = {at: _paced(event, table.pace) for at, event in events.items()}
        return OwnPart(fields, in_round.seat, events, around.table)

    def _asked(
        self, viewer: str | None, seat: int | None, member: Member | None, in_round: OwnPart
    ) -> dict[str, object]:
        table, options = self._table, in_round.view.get("options", ())
        if seat is not None and member:
            options = seat_options(table, seat, member, options, can_deal=self._can_deal)
        going_on = in_round.view.get("prompt", self.public.prompt)
        if member is None and (own := self._around.away_from_seat(table, viewer)):
            prompt = f"{own} {what_goes_on(table, viewer, None, going_on)}".strip()
        else:
            prompt = prompt_for(table, viewer, member, options, going_on, can_deal=self._can_deal)
        return {"options": options, "prompt": prompt}

    def _public(self, before: "Views | None") -> View:
        table, view = self._table, self._of_the_game
        return replace(
            view,
            version=table.version,
            seats=self._seats(before),
            number=table.number,
            rules=view.rules if self._running else table.game.spell_rules(table.rules),
            table=self._around.view,
            dealt=self._around.dealt_names,
            events=tuple([_paced(one, table.pace) for one in view.events]) if table.practice else view.events,
            level_seconds=policy_of(table).level_seconds(table, self._seconds_left.get(None)),
        )

    def _seats(self, before: "Views | None") -> tuple[Seat | None, ...]:
        """Each as the game shows it, with what the table knows of its occupant."""
        table, shown, left = self._table, self._of_the_game.seats, self._seconds_left
        seats: list[Seat | None] = list(before.public.seats) if before else [None] * len(table.seats)
        changed: Iterable[int | None] = range(len(seats))
        if before:
            moved = compress(count(), map(is_not, shown, before._of_the_game.seats))
            changed = {*moved, *left, *before._seconds_left}
        for at in changed:
            if at is not None and at < len(seats) and (member := table.seats[at]):
                in_round = shown[at] if at in self._around.dealt_in else None
                seats[at] = _seat(table, member, in_round, left.get(at))
        return tuple(seats)


def view_for(table: Table, viewer: str | None) -> View:
    """One viewer's view, without the time left on any clock."""
    return Views(table).of(viewer)


def _no_round(table: Table) -> View:
    info = table.game.info
    return View(
        game=info.name,
        you=None,
        seats=(),
        layout=info.layout,
        hand_size=info.hand_size,
        board_size=info.board_size,
    )


def _paced(event: Event, pace: float) -> Event:
    return replace(event, pause=round(event.pause * pace))


def _is_coached(option: Option) -> bool:
    return option.role not in ("stake", "aside") and option.verb != "rebuy"


def _seat(table: Table, member: Member, dealt_in: Seat | None, seconds_left: float | None) -> Seat:
    seat = dealt_in or Seat(member.name, to_amount(member.stack), status=_why_not_in(table, member))
    has_bank = table.time_bank and table.clock and not member.bot
    bank = max(0, table.time_bank - member.bank_used) if has_bank else None
    on_bank = seconds_left is not None and member.banked_turn == member.turn
    absence = "Left" if member.leaving else member.sitting_out and policy_of(table).absence(member)
    return replace(
        seat,
        name=member.name,
        stack=seat.stack if table.running else to_amount(member.stack),
        status=absence or seat.status,
        seconds_left=(seconds_left or 0) + (bank or 0) if on_bank else seconds_left,
        bank=bank,
        on_bank=on_bank,
        bot=member.bot and (member.bot if table.game.info.levels else "computer"),
        host=member.id == table.host and not table.private,
    )


def _why_not_in(table: Table, member: Member) -> str:
    if policy_of(table).is_out(member):
        return "Out"
    return "" if not table.running else "Waits for blind" if member.owes_blind else "Next round"
