"""Decides what a face shows of a live table, and when. It has no toolkit, thread or timer of its own.

A face gives it every update with `take`. It then acts on each cue of `due()`, and comes back for more
after `wait` seconds.
"""

import math
import time
from collections import deque
from collections.abc import Callable, Iterator
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from feltwork.chips import Amount
from feltwork.client.table_connection import ConnectionState, Update
from feltwork.display.offers import with_role
from feltwork.display.pacing import RESULT_SECONDS, Frame, frames
from feltwork.display.table import FIRST_BET, HURRY_SECONDS, is_shared, round_of
from feltwork.protocol import ChatLine, Event, Hint, Remark, View

_FAR_BEHIND = 30  # steps
_CATCHING_UP = 3  # times as fast
RULES_WAIT = "This round is played out under the old rules. The new ones begin with the next round."


class Shown(Struct, frozen=True):
    """Draw `view`, and tell `event` in the log."""

    view: View
    before: View
    event: Event | None = None

    @property
    def changes_table(self) -> bool:
        return round_of(self.view)[0] != round_of(self.before)[0]

    @property
    def begins_round(self) -> bool:
        return round_of(self.view) != round_of(self.before)

    @property
    def ends_round(self) -> bool:
        return self.view.over and (self.begins_round or not self.before.over)


class Notice(Struct, frozen=True):
    """Something to say that is in no view."""

    text: str


class Attention(Struct, frozen=True):
    """Others wait for the player: it is their turn, a seat is kept for them, or their time is short."""

    text: str
    hurry: bool = False


Cue: TypeAlias = Shown | ChatLine | Hint | Remark | Notice | Attention | ConnectionState


class Presenter:
    def __init__(self, view: View, clock: Callable[[], float] = time.monotonic) -> None:
        """The first view is the face's to draw, with the events and chat that it holds already."""
        self.view = view  # on the screen; its clocks stood so `age` seconds ago
        self.newest = view
        self.hint: Hint | None = None  # for the turn on the screen
        self.outage: ConnectionState | None = None
        self.last_stake = _own_stake(view) or FIRST_BET
        self.tempo = 1.0  # scales every pause; 0 shows everything at once
        self.result_seconds = RESULT_SECONDS
        self._clock = clock
        self._at_once: deque[Cue] = deque()
        self._in_order: deque[tuple[Frame | ChatLine | Hint | Remark, float]] = deque()  # and when it came
        self._shown_at = clock()
        self._pause_ends = self._result_ends = -math.inf
        self._skipping = False
        self._warned: object = None

    @property
    def age(self) -> float:
        return self._clock() - self._shown_at

    @property
    def view_now(self) -> View:
        """The view on the screen, with its clocks as they stand at this moment."""
        return _aged(self.view, self.age)

    @property
    def caught_up(self) -> bool:
        return not (self._in_order or self._at_once)

    @property
    def wait(self) -> float | None:
        """Seconds until the next cue is due. None: not before another update."""
        next_at = -math.inf if self._at_once else min(self._next_step_at(), self._warning_at())
        return None if next_at == math.inf else max(0.0, next_at - self._clock())

    def take(self, update: Update) -> None:
        if isinstance(update, ConnectionState):
            self.outage = None if update.connected else update
            self._at_once.append(update)
        elif not isinstance(update, View):
            self._in_order.append((update, self._clock()))
        elif update is not self.newest:
            before, self.newest = self.newest, update
            if round_of(before)[0] != round_of(update)[0]:  # a tournament has moved the player
                self._in_order.append((Frame(update), self._clock()))
                if _announcement(update) not in ("", _announcement(before)):
                    self._at_once.append(Notice(_announcement(update)))
                return
            heard = max((line.number for line in _chat(before)), default=-1)
            said = [line for line in _chat(update) if line.number > heard]
            # People's words do not wait for the cards. The table's own may tell how the round ended.
            self._at_once.extend(line for line in said if line.name is not None)
            self._in_order.extend((frame, self._clock()) for frame in frames(before, update))
            self._in_order.extend((line, self._clock()) for line in said if line.name is None)

    def skip(self) -> None:
        """Drop the pauses of all that has come so far."""
        self._skipping = bool(self._in_order)

    def release_result(self) -> None:
        """The player has moved on, so the last result need not stay."""
        self._result_ends = -math.inf

    def due(self) -> Iterator[Cue]:
        """Each cue whose time has come. The attributes above follow as they are taken."""
        while self._at_once:
            yield self._at_once.popleft()
        while self._next_step_at() <= self._clock():
            step, arrived = self._in_order.popleft()
            if isinstance(step, Frame):
                yield from self._show(step, arrived)
            elif not isinstance(step, Hint):
                yield step
            elif step.turn == self.view.turn:
                self.hint = step
                yield step
        self._skipping = False
        if self._holds_result():
            yield from self._offer_over_result()
        elif self._warning_at() <= self._clock() and (mine := self.view.mine):
            self._warned = (self.view.turn, _on_bank(self.view))
            left = max(1, round((mine.seconds_left or 0) - self.age))
            yield Attention(f"You have {left} seconds left.", hurry=True)

    def _show(self, frame: Frame, arrived: float) -> Iterator[Cue]:
        now, before = self._clock(), self.view
        self.view, self._shown_at = _aged(frame.view, now - arrived), now
        view, shown = self.view, Shown(self.view, before, frame.event)
        self.hint = self.hint if self.hint and self.hint.turn == view.turn else None
        self.last_stake = _own_stake(view) or self.last_stake
        if any(isinstance(step, Frame) and step.event for step, _ in self._in_order):
            speed = _CATCHING_UP if len(self._in_order) > _FAR_BEHIND else 1
            self._pause_ends = now + frame.pause * self.tempo / speed
        else:
            self._pause_ends = now
        if shown.ends_round and self.tempo:
            self._result_ends = now + self.result_seconds
        yield shown
        if view.table and view.table.next_rules and not (before.table and before.table.next_rules):
            yield Notice(RULES_WAIT)
        if _drops_choice(before, view):
            yield Notice("The bet has changed, so the move that you chose ahead is dropped.")
        if is_waited_for(view) and not (is_waited_for(before) and before.turn == view.turn):
            yield Attention(view.prompt)
        elif before.place is not None and view.option("sit") and not before.option("sit"):
            yield Attention("A seat is kept for you. Sit down to play.")

    def _next_step_at(self) -> float:
        if not self._in_order:
            return math.inf
        if self._skipping:
            return -math.inf
        return max(self._pause_ends, self._result_ends) if self._holds_result() else self._pause_ends

    def _holds_result(self) -> bool:
        step = self._in_order[0][0] if self._in_order else None
        return self.view.over and isinstance(step, Frame) and round_of(step.view) != round_of(self.view)

    def _offer_over_result(self) -> Iterator[Shown]:
        """The player can stake meanwhile. Any other move waits until its cards are shown."""
        before, newest = self.view, self.newest
        options = newest.options if with_role(before, "stake") and with_role(newest, "stake") else ()
        if (before.turn, before.options) != (newest.turn, options):
            self.view = replace(before, turn=newest.turn, options=options)
            yield Shown(self.view, before)

    def _warning_at(self) -> float:
        left = self.view.mine.seconds_left if self.view.mine and self.caught_up else None
        if left is None or self.outage or self._warned == (self.view.turn, _on_bank(self.view)):
            return math.inf
        return self._shown_at + left - HURRY_SECONDS


def is_waited_for(view: View) -> bool:
    """Whether other people are waiting for this player's move."""
    return bool(view.mine and view.mine.to_act and view.options and is_shared(view))


def _drops_choice(before: View, view: View) -> bool:
    """A choice also goes when it is played, but then nothing is on offer."""
    is_asked_anew = bool(view.options or view.ahead) and view.to_call > before.to_call
    return bool(before.chosen_ahead) and not view.chosen_ahead and is_asked_anew


def _on_bank(view: View) -> bool:
    return bool(view.mine and view.mine.on_bank)


def _announcement(view: View) -> str:
    return view.table.tournament.announcement if view.table and view.table.tournament else ""


def _chat(view: View) -> tuple[ChatLine, ...]:
    return view.table.chat if view.table else ()


def _own_stake(view: View) -> Amount | None:
    if view.layout != "dealer":
        return None
    return next((event.amount for event in view.events if event.seat == view.you and event.amount), None)


def _aged(view: View, seconds: float) -> View:
    """Take off the clocks the seconds that have passed."""
    seats = [
        replace(seat, seconds_left=max(0, seat.seconds_left - seconds))
        if seat and seat.seconds_left
        else seat
        for seat in view.seats
    ]
    level_seconds = view.level_seconds
    if level_seconds and view.table and view.table.tournament and view.table.tournament.ticking:
        level_seconds = max(0, level_seconds - seconds)
    return replace(view, seats=tuple(seats), level_seconds=level_seconds)
