"""A hand of five-card draw in words: its cards, its steps and its result."""

from collections.abc import Mapping
from functools import lru_cache

from feltwork.cards import HIDDEN, RANK_NAMES, Card, card_names
from feltwork.chips import Chips, format_chips, to_amount
from feltwork.games.draw.ranking import arranged, describe, phrase, ranks_of, strength
from feltwork.games.draw.rules import HAND_SIZE
from feltwork.games.draw.state import Holding, Round, Step
from feltwork.games.narration import counted, says
from feltwork.protocol import Event, Hand

FACE_DOWN = Hand((HIDDEN,) * HAND_SIZE)


@lru_cache(maxsize=16384)
def show_hand(cards: tuple[Card, ...]) -> Hand:
    return Hand(arranged(cards), describe(strength(cards)))


def pot_name(index: int, count: int) -> str:
    return "Pot" if count == 1 else f"Side pot {index}" if index else "Main pot"


# Every view of a round tells all of its steps again.
@lru_cache(maxsize=16384)
def tell_step(step: Step, name: str | None) -> Event:
    """A step as everyone saw it. `name` is that of its seat, or None to say "You"."""
    kind, seat = step.kind, step.seat
    match kind:
        case "deal":
            return Event(kind, f"{says(name, 'get')} five cards.", seat, None, FACE_DOWN.cards, (FACE_DOWN,))
        case "discard":
            text = f"{says(name, 'draw')} {counted(step.amount, 'card')}."
            return Event(kind, text, seat, None, (HIDDEN,) * step.amount, (FACE_DOWN,))
        case "pat":
            return Event(kind, f"{says(name, 'stand')} pat, keeping all five cards.", seat)
        case "check" | "fold":
            return Event(kind, f"{says(name, kind)}.", seat, hands=() if name and kind == "fold" else None)
        case "muck":
            return Event(kind, f"{says(name, 'are', 'is')} beaten, and need not show.", seat)
        case "show":
            hand = show_hand(step.cards)
            text = f"{says(name, 'show')} {card_names(hand.cards)}: {phrase(strength(step.cards))}."
            return Event(kind, text, seat, None, hand.cards, (hand,))
        case _:
            return Event(kind, _tell_chips(step, name), seat, to_amount(step.amount))


def _tell_chips(step: Step, name: str | None) -> str:
    chips = format_chips(step.amount)
    if step.kind == "return":
        return f"{says(name, 'take')} back {chips} that nobody matched."
    all_in = f" and {'is' if name else 'are'} all-in" if step.all_in else ""
    return f"{says(name, step.kind)} {'to ' if step.kind == 'raise' else ''}{chips}{all_in}."


@lru_cache(maxsize=16384)
def tell_own_cards(step: Step, holding: Holding) -> Event:
    """The viewer's own deal or discard, with the cards that only they saw."""
    kept = HAND_SIZE - len(holding.thrown)
    if step.kind == "deal":
        hand = show_hand(holding.cards[:kept] + holding.thrown)
        cards, text = hand.cards, f"You get {card_names(hand.cards)}"
    else:
        hand, cards = show_hand(holding.cards), holding.thrown
        text = f"You discard {card_names(cards)}, and draw {card_names(holding.cards[kept:])}"
    return Event(step.kind, f"{text}: {phrase(strength(hand.cards))}.", step.seat, None, cards, (hand,))


def tell_wins(round: Round, speakers: Mapping[int, str]) -> list[Event]:
    """Who won each pot, and why. `speakers` lacks the viewer."""
    events = []
    for index, pot in enumerate(round.pots):
        title = pot_name(index, len(round.pots)).lower()
        title = title if index else f"the {title}"
        for seat, share in pot.shares:
            name, chips = speakers.get(seat), format_chips(share)
            if len(pot.shares) > 1:
                what = f"{says(name, 'split')} {title} and {'takes' if name else 'take'} {chips}"
            else:
                what = f"{says(name, 'win')} {chips} from {title}"
            events.append(Event("win", what + _why(round, seat, pot.seats), seat, to_amount(share)))
    return events


def _why(round: Round, winner: int, rivals: tuple[int, ...]) -> str:
    if len(rivals) == 1:
        return ": nobody else stayed in for it." if len(round.pots) > 1 else ": nobody else stayed in."
    shown = {seat: strength(cards) for seat, cards in round.shown.items() if seat in rivals}
    best = shown[winner]
    beaten = max([other for other in shown.values() if other < best], default=None)
    if beaten is None or phrase(beaten) != phrase(best):
        return f" with {phrase(best)}."
    high, low = next(
        pair for pair in zip(ranks_of(best), ranks_of(beaten), strict=True) if pair[0] != pair[1]
    )
    return f" with {phrase(best)}: the {RANK_NAMES[high]} beats the {RANK_NAMES[low]}."


def tell_result(round: Round, speakers: Mapping[int, str], net: Chips | None) -> str:
    """Who won how much in all, then where that leaves a viewer who played."""
    sentences = []
    for seat in dict.fromkeys(seat for pot in round.pots for seat, _ in pot.shares):
        rivals = next(pot.seats for pot in round.pots if seat in dict(pot.shares))
        chips = format_chips(round.players[seat].won)
        sentences.append(f"{says(speakers.get(seat), 'win')} {chips}{_why(round, seat, rivals)}")
    if net:
        sentences.append(f"You are {'up' if net > 0 else 'down'} {format_chips(abs(net))}.")
    elif net == 0:
        sentences.append("You break even.")
    return " ".join(sentences)
