"""A hand as one viewer may know it: what is public, and a seat's own part on top of that."""

from collections.abc import Collection, Iterable, Sequence
from itertools import compress
from operator import is_not

from msgspec.structs import replace

from feltwork.chips import to_amount
from feltwork.games.game import Told
from feltwork.games.narration import HEADLINES, outcome_of
from feltwork.games.poker import events, narration
from feltwork.games.poker.options import ahead, options
from feltwork.games.poker.pots import build_pots
from feltwork.games.poker.settings import spell_rules
from feltwork.games.poker.state import Player, Round
from feltwork.protocol import Hand, OwnPart, Seat, View


def view_of(round: Round, viewer: int | None, names: Sequence[str]) -> View:
    return tell(round, names, () if viewer is None else (viewer,)).view(viewer)


def tell(
    round: Round, names: Sequence[str], seats: Iterable[int], before: Told[Round] | None = None
) -> Told[Round]:
    if before and not (before.names == names and _follows(round, before.round)):
        before = None
    public = _public_view(round, names, before)
    known, since = (before.own, len(before.round.steps)) if before else ({}, 0)
    same = _untouched(round, before) if before and len(known) > 2 else ()
    own = {
        seat: known[seat] if seat in same else _own_part(round, seat, names, public, known.get(seat), since)
        for seat in seats
    }
    return Told(round, names, public, own)


def _follows(round: Round, earlier: Round) -> bool:
    told = len(earlier.steps)
    return len(round.steps) >= told and round.steps[told - 1] is earlier.steps[-1]


def _untouched(round: Round, before: Told[Round]) -> Collection[int]:
    """The seats for which nothing has changed: others have acted, and the price of staying in is the same."""
    earlier = before.round
    if round.phase != earlier.phase or round.betting is not earlier.betting or round.actor is None:
        return ()
    acted = [step.seat for step in round.steps[len(earlier.steps) :]]
    return () if None in acted else before.own.keys() - {*acted, earlier.actor, round.actor}


def _public_view(round: Round, names: Sequence[str], before: Told[Round] | None) -> View:
    view = before.public if before else _empty_view(round)
    told, pots = list(view.events), view.pots
    hands: dict[int | None, tuple[Hand, ...]] = {}  # by seat, as the new events leave them
    for at in range(len(told), len(round.steps)):
        told.append(event := events.public_event(round, at, names))
        if event.hands is not None:
            hands[event.seat] = event.hands
        if changes := event.changes:
            pots = pots if changes.pots is None else changes.pots
            if event.seat is None:
                hands |= {one.seat: one.hands for one in changes.seats if one.hands}
    view = replace(
        view,
        seats=_seats(round, names, hands, before),
        phase=round.phase,
        prompt="" if round.actor is None else narration.waiting_for(round, names[round.actor]),
        pot=view.pot if pots is view.pots else to_amount(round.pot),
        pots=pots or events.named_pots(round, build_pots(list(round.players.values()))),
        events=tuple(told),
    )
    if before is None or round.boards is not before.round.boards:
        size = max(view.board_size, len(round.board))  # in stud, all may share the last card
        later = {"second_board": round.second_board, "third_board": round.third_board}
        view = replace(view, board=round.board, board_size=size, **later)
    if round.actor is not None:
        return view
    summary = narration.tell_result(round, dict(enumerate(names)))
    winning = events.winning_cards(round, [pot for pot in round.pots if not pot.side])
    return replace(view, summary=summary, winning_cards=winning, rabbit_cards=round.rabbit_cards)


def _empty_view(round: Round) -> View:
    """What holds for the whole hand."""
    variant, big_blind = round.variant, round.rules.big_blind
    return View(
        game=variant.name,
        you=None,
        seats=(),
        rules=spell_rules(variant, round.rules),
        hand_size=variant.hand_size,
        board_size=variant.board_size,
        button=None if variant.is_stud else round.positions.button,
        big_blind=to_amount(big_blind) if big_blind else None,
    )


def _seats(
    round: Round, names: Sequence[str], hands: dict[int | None, tuple[Hand, ...]], before: Told[Round] | None
) -> tuple[Seat | None, ...]:
    if before is None:
        blinds = _blinds(round)
        seats = [
            _seat(round, at, name, blinds.get(at, ""), hands.get(at, ())) for at, name in enumerate(names)
        ]
        return tuple(seats)
    seats, players, earlier = list(before.public.seats), round.players, before.round
    changed = {*compress(players, map(is_not, players.values(), earlier.players.values())), *hands}
    for at in players if round.actor is None else {*changed, round.actor, earlier.actor}:
        if at is None or (seat := seats[at]) is None:
            continue
        if at in changed or round.actor is None:
            seats[at] = _seat(round, at, seat.name, seat.blind, hands.get(at, seat.hands))
        else:
            seats[at] = replace(seat, to_act=at == round.actor)
    return tuple(seats)


def _own_part(
    round: Round, seat: int, names: Sequence[str], public: View, before: OwnPart | None, since: int
) -> OwnPart:
    """`before` tells of the steps up to `since`. Of the round's secrets, only the seat's holding is read."""
    fields: dict[str, object] = {"you": seat}
    if (player := round.players.get(seat)) is None:
        return OwnPart(fields)
    hand, told, since = (before.seat, before.events, since) if before else ({}, {}, 0)
    for at, step in enumerate(round.steps[since:], since):
        if step.seat in (seat, None):
            if step.seat is None or step.kind in events.DEALING:
                hand = {"hands": (events.own_hand(round, at, seat),)}
            told = told | {at: events.own_event(round, at, seat, public.events[at], hand.get("hands", ()))}
    if round.actor is None:
        summary = narration.tell_own_result(round, seat, names, public.summary)
        headline = "You folded" if player.folded and not player.net else HEADLINES[_outcome(player)]
        fields |= {"options": options(round, seat), "summary": summary, "headline": headline}
    elif seat == round.actor:
        fields["options"], fields["prompt"] = options(round, seat), narration.prompt(round, seat)
    elif not player.folded:
        fields["ahead"] = ahead(round, seat)
    if round.betting.high and round.actor is not None:
        fields["to_call"] = to_amount(round.owed(seat))
    return OwnPart(fields, hand, told)


def _outcome(player: Player) -> str:
    """A push is a pot shared for no gain. Whoever folds has lost the hand, even with nothing staked."""
    return "lose" if player.folded else outcome_of(player.net)


def _blinds(round: Round) -> dict[int | None, str]:
    return dict(zip(round.blinds, ("small", "big"), strict=True)) | {round.straddler: "straddle"}


def _seat(round: Round, seat: int, name: str, blind: str, hands: tuple[Hand, ...]) -> Seat | None:
    opening, player, over = round.opening_stacks[seat], round.players.get(seat), round.actor is None
    if opening is None:
        return None
    if player is None:
        return Seat(name, to_amount(opening), status="No chips")
    net = player.net
    return Seat(
        name,
        to_amount(opening + net),
        hands,
        status=narration.status(player, over),
        playing=not player.folded,
        to_act=seat == round.actor,
        bet=to_amount(player.bet),
        staked=to_amount(player.staked),
        first=seat == round.first,
        drew=player.draws[-1] if player.draws else None,
        outcome=_outcome(player) if over else None,
        net=to_amount(net) if over else None,
        opening=to_amount(opening),
        blind=blind,
    )
