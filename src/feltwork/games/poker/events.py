"""A hand's steps as events: each in words, and with what it changed on the table.

An event tells only of what was known when it happened, so it stays the same as the hand goes on.
"""

from collections.abc import Sequence
from itertools import compress
from operator import is_not

from msgspec.structs import replace

from feltwork.cards import HIDDEN, Card
from feltwork.chips import to_amount
from feltwork.games.poker import narration, state
from feltwork.games.poker.evaluate import by_itself
from feltwork.games.poker.pots import build_pots
from feltwork.games.poker.state import Cards, Player, Round, Step, cards_shown, hands_shown
from feltwork.games.poker.variant import Variant
from feltwork.protocol import Changes, Event, Hand, Pot, SeatChange

DEALING = ("deal", "deal_more", "discard")  # the steps that give a seat cards
_POSTS = ("ante", "small_blind", "big_blind", "big_blind_ante", "straddle", "dead_blind")
_WITH_CHIPS = (*_POSTS, "bringin", "bet", "call", "raise", "return", "win", "bounty")
_PAUSES = dict.fromkeys((*_POSTS, "no_small_blind"), 0)
_PAUSES |= {"deal": 140, "deal_more": 260, "return": 300, "board": 600, "show": 900, "win": 900}
_USUAL_PAUSE, _ALL_IN_PAUSE = 450, 1700


def public_event(round: Round, at: int, names: Sequence[str]) -> Event:
    """A step as a watcher gets it. None of the round's secrets is read."""
    variant, step, changes = round.variant, round.steps[at], _changes(round, at)
    if step.seat is None:
        return _board(variant, step, changes, hands_shown(round.steps[:at]) if round.shows else {})
    cards = (HIDDEN,) * step.amount if step.kind == "discard" else step.cards
    hands: tuple[Hand, ...] | None = None
    if step.kind in DEALING:
        hands = (_hidden_hand(variant, step),)
    elif step.kind == "show":
        hands = (shown_hand(variant, cards, step.boards),)
    elif step.kind == "show_card":
        hands = (_hidden_hand(variant, step, cards_shown(round.steps[: at + 1], step.seat)),)
    elif step.kind == "fold":
        hands = ()
    elif step.kind == "rabbit":
        changes = replace(changes, rabbit_cards=cards)
    text = narration.tell_step(round, at, names[step.seat])
    amount = to_amount(step.amount) if step.kind in _WITH_CHIPS else None
    return Event(
        step.kind, text, step.seat, amount, cards, hands, changes, _PAUSES.get(step.kind, _USUAL_PAUSE)
    )


def own_hand(round: Round, at: int, seat: int) -> Hand:
    """A seat's hand as a step left it."""
    return shown_hand(round.variant, round.holding_at(at, seat).cards, round.steps[at].boards)


def own_event(round: Round, at: int, seat: int, public: Event, hands: tuple[Hand, ...]) -> Event:
    """A seat's own step, or the board's, for that seat. `hands` are its own afterwards."""
    variant, step = round.variant, round.steps[at]
    if step.seat is None and (changes := public.changes):
        for one in changes.seats:
            if one.seat == seat and one.hands:
                return public  # the hand is face up
        return replace(
            public, changes=replace(changes, seats=(*changes.seats, SeatChange(seat, hands=hands)))
        )
    if step.kind in DEALING:
        own = round.holding_at(at, seat)
        cards = own.discards if step.kind == "discard" else narration.cards_dealt(variant, step, own)
        text = narration.tell_own_cards(variant, step, own, cards)
        return replace(public, text=text, cards=cards, hands=hands)
    keeps_hand = step.kind in ("fold", "show_card")
    return replace(
        public, text=narration.tell_step(round, at, None), hands=None if keeps_hand else public.hands
    )


def shown_hand(variant: Variant, cards: Cards, boards: Sequence[Cards]) -> Hand:
    if HIDDEN in cards:  # a file of hands that were watched does not give the player's own
        return Hand(cards, up=variant.up_cards(cards))
    names = [
        by_itself(kind.phrase(made.strength))
        for board in (boards if boards[-1] else boards[:1])
        for kind, made in variant.made(cards, board).items()
    ]
    return Hand(variant.arranged(cards), " / ".join(names), up=variant.up_cards(cards))


def _hidden_hand(variant: Variant, step: Step, but: Cards = ()) -> Hand:
    """The hand of a step's seat as the others see it. Cards shown singly take the first hidden places."""
    if not variant.is_stud:
        return Hand(but + (HIDDEN,) * (variant.cards - len(but)))
    showing, shown = step.player.showing, iter(but)
    cards = [next(shown, card) if card == HIDDEN else card for card in showing]
    return Hand(tuple(cards), up=variant.up_cards(showing))


def named_pots(round: Round, pots: Sequence[state.Pot]) -> tuple[Pot, ...]:
    return tuple([_named_pot(round, pots, pot) for pot in pots])


def _named_pot(round: Round, pots: Sequence[state.Pot], pot: state.Pot) -> Pot:
    name, seats = narration.pot_name(pots, pot, round.rules), tuple(sorted(pot.seats))
    if not pot.shares:
        return Pot(name, to_amount(pot.amount), seats)
    shares = tuple([to_amount(share) for _, share in pot.shares])
    why = by_itself(narration.winning_hand(round, pot)) if pot.hand_type else ""
    return Pot(name, to_amount(pot.amount), seats, pot.winners, shares, why, winning_cards(round, [pot]))


def winning_cards(round: Round, pots: Sequence[state.Pot]) -> Cards:
    """The cards that won these pots. Empty if there was no showdown."""
    cards: list[Card] = []
    for pot in pots:
        for seat in pot.winners:
            if pot.hand_type:
                cards += round.variant.made(round.shown[seat], round.boards[pot.board])[pot.hand_type].cards
    return tuple(dict.fromkeys(cards))


def _board(variant: Variant, step: Step, changes: Changes, in_sight: dict[int, Cards]) -> Event:
    """New board cards give each hand in sight a new name."""
    renamed = [
        SeatChange(seat, hands=(shown_hand(variant, cards, step.boards),)) for seat, cards in in_sight.items()
    ]
    boards = dict(zip(("board", "second_board", "third_board"), step.boards, strict=False))
    changes = replace(changes, seats=(*changes.seats, *renamed), **boards)
    running_out = sum([bool(player.behind) for player in step.players if not player.folded]) < 2
    pause = _ALL_IN_PAUSE if running_out else _PAUSES["board"]
    return Event(
        step.kind, narration.tell_board(variant, step), cards=step.cards, changes=changes, pause=pause
    )


def _changes(round: Round, at: int) -> Changes:
    step = round.steps[at]
    if at:
        before = round.steps[at - 1].players
    else:
        before = tuple([Player(one.seat, one.opening, one.opening) for one in step.players])
    changed, moves_chips = [], step.kind == "win"
    for old, new in compress(zip(before, step.players, strict=True), map(is_not, before, step.players)):
        if (change := _seat_change(old, new)) != SeatChange(new.seat):
            changed.append(change)
            moves_chips |= old.staked != new.staked or old.folded != new.folded
    seats = tuple(changed)
    if not moves_chips:
        return Changes(seats, step.phase)
    in_the_middle = to_amount(max(0, sum([player.staked - player.won for player in step.players])))
    if step.kind != "win":
        return Changes(seats, step.phase, in_the_middle, named_pots(round, build_pots(step.players)))
    pots = [replace(pot, shares=()) if place > step.pot else pot for place, pot in enumerate(round.pots)]
    return Changes(
        seats, None, in_the_middle, named_pots(round, pots), None, winning_cards(round, [pots[step.pot]])
    )


def _seat_change(old: Player, new: Player) -> SeatChange:
    status, paid = narration.status(new), old.staked != new.staked
    return SeatChange(
        new.seat,
        to_amount(new.opening + new.net) if paid or old.won != new.won or old.bounty != new.bounty else None,
        to_amount(new.bet) if old.bet != new.bet else None,
        to_amount(new.staked) if paid else None,
        status if status != narration.status(old) else None,
        False if new.folded != old.folded else None,
        new.drew if new.draws != old.draws and new.drew != old.drew else None,
    )
