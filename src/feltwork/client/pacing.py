"""Shows a round as it went: a view holds the end of many steps, and people want to see each one."""

from collections import defaultdict
from decimal import Decimal

from msgspec import Struct
from msgspec.structs import replace

from feltwork.chips import Amount
from feltwork.protocol import Event, Hand, Seat, View

# Seconds to wait before a step that follows another in the same view.
_PAUSES = {"ante": 0.05, "deal": 0.25, "up_card": 0.25, "return": 0.3, "result": 0.1, "win": 0.7}
_USUAL_PAUSE = 0.65
_STAKING = ("ante", "bet", "raise", "call", "return")
_BETWEEN_BETS = ("deal", "pat", "discard", "show", "muck", "win")
_NOTHING = Decimal(0)


class Frame(Struct, frozen=True):
    view: View
    event: Event | None = None  # the step that it adds
    pause: float = 0.0  # seconds to wait before showing it


def frames(shown: View | None, view: View) -> list[Frame]:
    """The way from the last view to the next, a frame for each new event. The last one holds `view`."""
    if shown is None:
        return [Frame(view)]
    known = len(shown.events) if shown.number == view.number else 0
    steps: list[Frame] = []
    for index in range(known, len(view.events)):
        event = view.events[index]
        first_result = event.kind == "result" and view.events[index - 1].kind != "result"
        pause = _USUAL_PAUSE if first_result else _PAUSES.get(event.kind, _USUAL_PAUSE)
        steps.append(Frame(view_at(view, index + 1), event, pause if steps else 0.0))
    return steps or [Frame(view)]


def view_at(view: View, count: int) -> View:
    """The round after its first `count` events. Short of the last, it offers nothing and tells no result."""
    if count >= len(view.events):
        return view
    story = _Story(view.events[:count])
    pooled = view.dealer is None and bool(view.pots)
    return replace(
        view,
        options=(),
        seats=tuple(seat and story.seat(at, seat, pooled) for at, seat in enumerate(view.seats)),
        phase="play" if view.over else view.phase,
        prompt="",
        summary="",
        dealer=next(iter(story.hands.get(None, ())), None),
        pot=sum(story.staked.values(), _NOTHING) - sum(story.won.values()) if pooled else _NOTHING,
        pots=(),
        events=view.events[:count],
    )


class _Story:
    """Where some events leave the cards and the chips."""

    def __init__(self, events: tuple[Event, ...]) -> None:
        self.hands: dict[int | None, tuple[Hand, ...]] = {}
        self.staked: dict[int | None, Amount] = defaultdict(Decimal)
        self.won: dict[int | None, Amount] = defaultdict(Decimal)
        self.in_front: dict[int | None, Amount] = defaultdict(Decimal)
        self.insured: dict[int | None, Amount] = defaultdict(Decimal)
        self.folded = {event.seat for event in events if event.kind == "fold"}
        for event in events:
            if event.hands is not None:
                self.hands[event.seat] = event.hands
            if event.kind in _BETWEEN_BETS:
                self.in_front.clear()
            if event.amount is not None:
                self._move_chips(event.kind, event.seat, event.amount)

    def _move_chips(self, kind: str, seat: int | None, amount: Amount) -> None:
        if kind == "win":
            self.won[seat] += amount
        elif kind == "insure":
            self.insured[seat] = amount
        elif kind in _STAKING:
            # A raise names the total in front of the seat.
            added = {"raise": amount - self.in_front[seat], "return": -amount}.get(kind, amount)
            self.staked[seat] += added
            self.in_front[seat] = max(self.in_front[seat] + added, _NOTHING)

    def seat(self, at: int, final: Seat, pooled: bool) -> Seat:
        hands = self.hands.get(at, ())
        opening = final.stack + final.staked if final.net is None else final.stack - final.net
        bet = self.in_front[at] if pooled else sum((hand.bet for hand in hands), _NOTHING)
        staked = self.staked[at] if pooled else bet + self.insured[at]
        dealt_in = final.playing or bool(final.staked) or bool(hands)
        return replace(
            final,
            stack=opening - staked + self.won[at],
            hands=hands,
            status=final.status if at in self.folded or not dealt_in else "",
            playing=dealt_in and at not in self.folded,
            to_act=False,
            bet=bet,
            staked=staked,
            outcome=None,
            net=None,
            seconds_left=None,
        )
