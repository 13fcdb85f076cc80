"""A round as one viewer may know it. Only whether there is a hole card is read, never which it is."""

from collections.abc import Sequence

from feltwork.chips import to_amount
from feltwork.games.blackjack.hands import outcome, payout
from feltwork.games.blackjack.narration import show_cards, show_hand, tell_result, tell_step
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
    rules = round.rules
    speakers: dict[int | None, str] = {seat: name for seat, name in enumerate(names) if seat != viewer}
    events = [
        tell_step(
            rules,
            step,
            speakers.get(step.seat),
            _chips_after(round, step) if step.kind in _MOVE_CHIPS else None,
        )
        for step in round.steps
    ]
    seats = tuple([_seat(round, seat, name) for seat, name in enumerate(names)])
    summary = ""
    if round.over:
        results = [
            _result(round, at, seat, speakers.get(at)) for at, seat in enumerate(seats) if seat and seat.hands
        ]
        events += results
        nothing_of_mine = "The round is over." if results else "Nobody bet."
        summary = next((event.text for event in results if event.seat == viewer), nothing_of_mine)
    return View(
        game="blackjack",
        you=viewer,
        options=() if viewer is None else options(round, viewer),
        seats=seats,
        phase=round.phase,
        prompt=_prompt(round, viewer, names),
        summary=summary,
        dealer=show_cards(rules, round.dealer, face_down=round.hole is not None) if round.dealer else None,
        events=tuple(events),
        rules=spell_rules(rules),
        layout="dealer",
        headline=_headline(seats[viewer]) if round.over and viewer is not None else "",
    )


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


def _headline(seat: Seat | None) -> str:
    if seat is None or seat.outcome is None:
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


def _prompt(round: Round, viewer: int | None, names: Sequence[str]) -> str:
    if viewer not in round.to_act:
        return f"Waiting for {listed([names[seat] for seat in round.to_act])}." if round.to_act else ""
    prompt, hands, active = _PROMPTS[round.phase], len(round.hands[viewer]), _active(round, viewer)
    if hands == 1 or active is None:
        return prompt
    return f"{prompt[:-1]}, on hand {active + 1} of {hands}{prompt[-1]}"
