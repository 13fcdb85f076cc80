"""A hand as one viewer may know it: what is public, and a seat's own part on top of that."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from feltwork.chips import to_amount
from feltwork.games.game import Told
from feltwork.games.narration import HEADLINES, outcome_of
from feltwork.games.poker import events, narration
from feltwork.games.poker.options import ahead, options
from feltwork.games.poker.pots import build_pots
from feltwork.games.poker.settings import spell_rules
from feltwork.games.poker.state import Player, Round
from feltwork.protocol import Event, Hand, OwnPart, Seat, View


def view_of(round: Round, viewer: int | None, names: Sequence[str]) -> View:
    return tell(round, names, () if viewer is None else (viewer,)).view(viewer)


def tell(
    round: Round, names: Sequence[str], seats: Iterable[int], before: Told[Round] | None = None
) -> Told[Round]:
    if before and not (before.names == names and _follows(round, before.round)):
        before = None
    public = _public_view(round, names, before)
    known, since = (before.own, len(before.round.steps)) if before else ({}, 0)
    own = {seat: _own_part(round, seat, names, public, known.get(seat), since) for seat in seats}
    return Told(round, names, public, own)


def _follows(round: Round, earlier: Round) -> bool:
    told = len(earlier.steps)
    return len(round.steps) >= told and round.steps[told - 1] is earlier.steps[-1]


def _public_view(round: Round, names: Sequence[str], before: Told[Round] | None) -> View:
    over, speakers = round.over, dict(enumerate(names))
    view = before.public if before else _empty_view(round)
    news = [events.public_event(round, at, names) for at in range(len(view.events), len(round.steps))]
    pots = [event.changes.pots for event in news if event.changes and event.changes.pots is not None]
    return replace(
        view,
        seats=_seats(round, names, news, before),
        phase=round.phase,
        prompt=narration.prompt(round, speakers),
        summary=narration.tell_result(round, speakers) if over else "",
        pot=to_amount(round.pot) if pots else view.pot,
        pots=pots[-1]
        if pots
        else view.pots or events.named_pots(round, build_pots(list(round.players.values()))),
        events=(*view.events, *news),
        board=round.board,
        winning_cards=events.winning_cards(round, [pot for pot in round.pots if not pot.side])
        if over
        else (),
        second_board=round.second_board,
        third_board=round.third_board,
        board_size=max(view.board_size, len(round.board)),  # in stud, all may share the last card
        rabbit_cards=round.rabbit_cards,
    )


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
    round: Round, names: Sequence[str], news: Sequence[Event], before: Told[Round] | None
) -> tuple[Seat | None, ...]:
    hands = _new_hands(news)
    if before is None:
        blinds = _blinds(round)
        seats = [
            _seat(round, at, name, blinds.get(at, ""), hands.get(at, ())) for at, name in enumerate(names)
        ]
        return tuple(seats)
    seats, earlier = list(before.public.seats), before.round
    changed = range(len(seats)) if round.over else (round.actor, earlier.actor, *hands)
    for at, player in round.players.items():
        if (player is not earlier.players[at] or at in changed) and (seat := seats[at]):
            seats[at] = _seat(round, at, seat.name, seat.blind, hands.get(at, seat.hands))
    return tuple(seats)


def _new_hands(news: Sequence[Event]) -> dict[int | None, tuple[Hand, ...]]:
    """By seat, as the events leave them."""
    hands = {}
    for event in news:
        if event.hands is not None:
            hands[event.seat] = event.hands
        elif event.seat is None and event.changes:
            hands |= {one.seat: one.hands for one in event.changes.seats if one.hands}
    return hands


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
    if round.over:
        summary = narration.tell_own_result(round, seat, names, public.summary)
        headline = "You folded" if player.folded and not player.net else HEADLINES[_outcome(player)]
        fields |= {"options": options(round, seat), "summary": summary, "headline": headline}
    elif seat == round.actor:
        prompt, to_call = narration.prompt(round, {}), to_amount(round.owed(seat))
        fields |= {"options": options(round, seat), "prompt": prompt, "to_call": to_call}
    elif not player.folded:
        fields |= {"to_call": to_amount(round.owed(seat)), "ahead": ahead(round, seat)}
    return OwnPart(fields, hand, told)


def _outcome(player: Player) -> str:
    """A push is a pot shared for no gain. Whoever folds has lost the hand, even with nothing staked."""
    return "lose" if player.folded else outcome_of(player.net)


def _blinds(round: Round) -> dict[int | None, str]:
    return dict(zip(round.blinds, ("small", "big"), strict=True)) | {round.straddler: "straddle"}


def _seat(round: Round, seat: int, name: str, blind: str, hands: tuple[Hand, ...]) -> Seat | None:
    opening, player, over = round.opening_stacks[seat], round.players.get(seat), round.over
    if opening is None:
        return None
    if player is None:
        return Seat(name, to_amount(opening), status="No chips")
    return Seat(
        name,
        to_amount(opening + player.net),
        hands,
        status=narration.status(player, over),
        playing=not player.folded,
        to_act=seat == round.actor,
        bet=to_amount(player.bet),
        staked=to_amount(player.staked),
        first=seat == round.first,
        drew=player.drew,
        outcome=_outcome(player) if over else None,
        net=to_amount(player.net) if over else None,
        opening=to_amount(opening),
        blind=blind,
    )
