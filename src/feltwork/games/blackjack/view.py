"""A round as one viewer may know it. Only whether there is a hole card is read, never which it is."""

from collections.abc import Sequence

from msgspec.structs import replace

from feltwork.chips import to_amount
from feltwork.games.blackjack.hands import outcome, payout
from feltwork.games.blackjack.narration import show_cards, show_hand, tell_own_step, tell_result, tell_step
from feltwork.games.blackjack.options import options
from feltwork.games.blackjack.settings import spell_rules
from feltwork.games.blackjack.state import Round, Step, next_to_surrender
from feltwork.games.narration import HEADLINES, listed, outcome_of
from feltwork.protocol import Changes, Event, Seat, SeatChange, View

_SEAT_OUTCOMES = {"blackjack": "win", "win": "win", "push": "push"}
_MOVE_CHIPS = ("bet", "skip", "insure", "double", "split", "surrender")
# Insurance can turn a seat's result around, so a hand names the result only where the two agree.
_HEADLINES = {
    ("win", "blackjack"): "Blackjack!",
    ("lose", "bust"): "Bust!",
    ("lose", "surrender"): "Surrendered",
    ("push", "push"): "Push",
}
_PROMPTS = {
    "bet": "Place your bet.",
    "insurance": "The dealer shows an ace. Insurance?",
    "surrender": "Surrender before the dealer looks for blackjack?",
    "play": "Your move.",
}


def view(round: Round, viewer: int | None, names: Sequence[str]) -> View:
    return RoundViews().view(round, viewer, names)


class RoundViews:
    """Builds what is public once for each moment of a round, and words each viewer's own part for them."""

    _public: View

    def __init__(self) -> None:
        self._round: Round | None = None
        self._names: Sequence[str] = ()
        self._told: dict[int | None, tuple[Event, ...]] = {}  # the steps so far, by viewer
        self._results: tuple[Event, ...] = ()

    def view(self, round: Round, viewer: int | None, names: Sequence[str]) -> View:
        if round is not self._round or names != self._names:
            self._move_to(round, names)
        public = self._public
        if viewer is None:
            return public
        told, for_all = self._told.get(viewer, ()), self._told[None]
        new = zip(round.steps[len(told) :], for_all[len(told) :], strict=True)
        told += tuple([tell_own_step(step, event) if step.seat == viewer else event for step, event in new])
        self._told[viewer] = told
        own = replace(public, you=viewer, options=options(round, viewer), events=told + self._results)
        if viewer in round.to_act:
            return replace(own, prompt=_question(round, viewer))
        if round.over and (seat := public.seats[viewer]) and seat.hands:
            result = _result(round, viewer, seat, None)
            results = tuple([result if other.seat == viewer else other for other in self._results])
            return replace(own, summary=result.text, events=told + results, headline=_headline(seat))
        return own

    def _move_to(self, round: Round, names: Sequence[str]) -> None:
        earlier, self._round = self._round, None  # until all that is kept fits the new one
        if not (earlier and names == self._names and _follows(round, earlier)):
            self._told = {None: ()}
        speakers: dict[int | None, str] = dict(enumerate(names))
        new = round.steps[len(self._told[None]) :]
        self._told[None] += tuple([_event(round, step, speakers.get(step.seat)) for step in new])
        seats = tuple([_seat(round, seat, name) for seat, name in enumerate(names)])
        ended = enumerate(seats if round.over else ())
        self._results = tuple(
            [_result(round, at, seat, seat.name) for at, seat in ended if seat and seat.hands]
        )
        rules, face_down = round.rules, round.hole is not None
        self._public = View(
            game="blackjack",
            you=None,
            seats=seats,
            phase=round.phase,
            prompt=f"Waiting for {listed([names[seat] for seat in round.to_act])}." if round.to_act else "",
            summary="The round is over." if self._results else "Nobody bet." if round.over else "",
            dealer=show_cards(rules, round.dealer, face_down=face_down) if round.dealer else None,
            events=self._told[None] + self._results,
            rules=spell_rules(rules),
            layout="dealer",
        )
        self._round, self._names = round, tuple(names)


def _follows(round: Round, earlier: Round) -> bool:
    """Whether the earlier moment's events are also the first of this one's."""
    same_start = round.rules == earlier.rules and round.opening_stacks == earlier.opening_stacks
    return same_start and not earlier.over and round.steps[: len(earlier.steps)] == earlier.steps


def _event(round: Round, step: Step, name: str | None) -> Event:
    return tell_step(round.rules, step, name, _chips_after(round, step) if step.kind in _MOVE_CHIPS else None)


def _chips_after(round: Round, step: Step) -> SeatChange:
    seat, rules = step.seat or 0, round.rules
    if step.kind == "skip":
        return SeatChange(seat, status="No bet", playing=False)
    # Insurance comes before any other move, so the first bet is all that stands beside it.
    hands = step.hands or next(earlier.hands for earlier in round.steps if earlier.seat == seat)
    bet = sum([hand.stake for hand in hands])
    staked = bet + (0 if step.kind == "bet" else dict(round.insurance).get(seat, 0))
    stack = (round.opening_stacks[seat] or 0) - staked
    stack += sum([payout(rules, hand.stake, "surrender") for hand in hands if hand.surrendered])
    status = "Insured" if step.kind == "insure" else None
    return SeatChange(seat, to_amount(stack), to_amount(bet), to_amount(staked), status)


def _headline(seat: Seat) -> str:
    if seat.outcome is None:
        return ""
    of_the_hand = seat.hands[0].outcome if len(seat.hands) == 1 else None
    return _HEADLINES.get((seat.outcome, of_the_hand or "")) or HEADLINES[seat.outcome]


def _seat(round: Round, seat: int, name: str) -> Seat | None:
    opening = round.opening_stacks[seat]
    if opening is None:
        return None
    rules, own, stack = round.rules, round.hands[seat], round.stacks[seat]
    to_act = seat in round.to_act
    active = _active(round, seat) if to_act else None
    hands = tuple(
        [
            show_hand(
                rules, hand, index == active, outcome(rules, hand, round.dealer) if round.over else None
            )
            for index, hand in enumerate(own)
        ]
    )
    insured = dict(round.insurance)
    stakes = sum([hand.stake for hand in own])
    result, net = None, None
    if round.over and own:
        net = to_amount(stack - opening)
        by_chips = outcome_of(stack - opening)
        result = by_chips if rules.betting else _SEAT_OUTCOMES.get(hands[0].outcome or "", "lose")
    return Seat(
        name,
        to_amount(stack),
        hands,
        status="Insured" if seat in insured else "" if own or to_act else "No bet",
        playing=bool(own) or to_act,
        to_act=to_act,
        bet=to_amount(stakes),
        staked=to_amount(stakes + insured.get(seat, 0)),
        outcome=result,
        net=net,
        opening=to_amount(opening),
    )


def _active(round: Round, seat: int) -> int | None:
    """Which hand a seat that is to act is asked about."""
    if round.phase == "surrender" and round.spots_of(seat) > 1:
        return next_to_surrender(round.hands[seat], round.steps, seat)
    return round.active if round.phase == "play" else None


def _result(round: Round, index: int, seat: Seat, name: str | None) -> Event:
    text = tell_result(round, index, name, round.stacks[index] - (round.opening_stacks[index] or 0))
    changes = Changes((SeatChange(index, seat.stack, outcome=seat.outcome, net=seat.net),))
    return Event(
        "result", text if name is None else f"{name}: {text}", index, seat.net, (), seat.hands, changes
    )


def _question(round: Round, viewer: int) -> str:
    prompt, hands, active = _PROMPTS[round.phase], len(round.hands[viewer]), _active(round, viewer)
    if hands == 1 or active is None:
        return prompt
    return f"{prompt[:-1]}, on hand {active + 1} of {hands}{prompt[-1]}"
