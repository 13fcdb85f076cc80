"""A blackjack round in words: its hands, its steps and its result."""

from msgspec.structs import replace

from feltwork.cards import HIDDEN, Card, card_name, card_names
from feltwork.chips import Chips, format_chips, to_amount
from feltwork.games.blackjack.hands import Outcome, PlayerHand, count, is_charlie, is_natural, outcome, spared
from feltwork.games.blackjack.rules import Rules
from feltwork.games.blackjack.state import Round, Step, first_bets
from feltwork.games.narration import listed, says
from feltwork.protocol import Changes, Event, Hand, SeatChange

_ORDINALS = ("first", "second", "third", "fourth")
_PAUSES = {
    "bet": 0,
    "skip": 0,
    "stand": 0,
    "shuffle": 0,
    "deal": 260,
    "up_card": 380,
    "reveal": 700,
    "draw": 700,
}
_USUAL_PAUSE = 500
_ANSWERS = {"skip": ("skip", "this round"), "decline": ("decline", "insurance"), "play_on": ("play", "on")}
_PHASES = {"bet": "bet", "skip": "bet", "insure": "insurance", "decline": "insurance", "play_on": "surrender"}


def show_cards(
    rules: Rules, cards: tuple[Card, ...], *, split: bool = False, face_down: bool = False
) -> Hand:
    total, soft = count(cards)
    if total > 21:
        text = "Bust!"
    elif is_natural(rules, cards, split):
        text = "Blackjack"
    else:
        text = f"Soft {total}" if soft and total < 21 and len(cards) > 1 else str(total)
    return Hand((*cards, HIDDEN) if face_down else cards, text, total, total > 21)


def show_hand(rules: Rules, hand: PlayerHand, active: bool = False, result: Outcome | None = None) -> Hand:
    shown = show_cards(rules, hand.cards, split=hand.split)
    return Hand(hand.cards, shown.text, shown.total, shown.bust, to_amount(hand.stake), active, result)


def tell_step(rules: Rules, step: Step, name: str | None, change: SeatChange | None) -> Event:
    """`name` is that of the step's seat, if it has one. `change` is what it did to their chips."""
    changes = Changes((change,) if change else (), _PHASES.get(step.kind, "play"))
    # Before any split, a hand's place is its spot.
    spot = step.hands[step.hand].spot if step.hands else step.hand
    pause = _PAUSES.get(step.kind, _USUAL_PAUSE)
    return replace(_tell(rules, step, name), changes=changes, pause=pause, spot=spot)


def tell_own_step(step: Step, public: Event) -> Event:
    """The same event for the player who made it. Only its words differ."""
    text = _tell_move(step, None, public.hands[step.hand]) if public.hands else _tell_answer(step, None)
    return replace(public, text=text)


def _tell(rules: Rules, step: Step, name: str | None) -> Event:
    if step.seat is None:
        return _tell_dealer(rules, step)
    amount = to_amount(step.amount) if step.amount else None
    if step.kind in ("skip", "insure", "decline", "play_on"):
        return Event(step.kind, _tell_answer(step, name), step.seat, amount)
    hands = tuple([show_hand(rules, hand) for hand in step.hands])
    hand = hands[step.hand]
    dealt = {"deal": hand.cards, "hit": hand.cards[-1:], "double": hand.cards[-1:], "card": hand.cards[-1:]}
    text = _tell_move(step, name, hand)
    return Event(step.kind, text, step.seat, amount, dealt.get(step.kind, ()), hands)


def _score(hand: Hand) -> str:
    return f"{hand.total}. Bust!" if hand.bust else f"{hand.text.lower()}."


def _tell_answer(step: Step, name: str | None) -> str:
    if step.kind == "insure":
        return f"{says(name, 'insure')} for {format_chips(step.amount)}."
    verb, rest = _ANSWERS[step.kind]
    return f"{says(name, verb)} {rest}."


def _tell_move(step: Step, name: str | None, hand: Hand) -> str:
    spots = step.hands[-1].spot + 1
    where = f" on hand {step.hand + 1}" if spots > 1 else ""
    match step.kind:
        case "bet":
            each = f" on each of {spots} spots" if spots > 1 else ""
            return f"{says(name, 'bet')} {format_chips(step.amount)}{each}."
        case "deal":
            return f"{says(name, 'get')} {card_names(hand.cards)}{where}: {_score(hand)}"
        case "card":
            where = where or f" on the {_ORDINALS[step.hand]} hand"
            return f"{says(name, 'get')} {card_name(hand.cards[-1])}{where}: {_score(hand)}"
        case "hit" | "double":
            return f"{says(name, step.kind)}{where}: {card_name(hand.cards[-1])}, making {_score(hand)}"
        case "stand":
            return f"{says(name, 'stand')} on {_score(hand)}"
        case _:
            return f"{says(name, step.kind)}{where}."


def _tell_dealer(rules: Rules, step: Step) -> Event:
    if step.kind == "shuffle":
        return Event("shuffle", "The dealer shuffles.")
    if step.kind == "peek":
        return Event("peek", "The dealer checks the hole card: no blackjack.")
    hand = show_cards(rules, step.dealer, face_down=step.kind == "up_card" and rules.hole_card != "none")
    card = card_name(step.dealer[-1])
    if step.kind == "up_card":
        text = f"The dealer shows {card}."
    else:
        text = (
            f"The dealer {'turns over' if step.kind == 'reveal' else 'draws'} {card}, making {_score(hand)}"
        )
    return Event(step.kind, text, cards=step.dealer[-1:], hands=(hand,))


def tell_result(round: Round, seat: int, name: str | None, net: Chips) -> str:
    """Why, then how much: `20 beats the dealer's 18. You win 10.`"""
    rules, hands = round.rules, round.hands[seat]
    results = [outcome(rules, hand, round.dealer) for hand in hands]
    if len(hands) == 1:
        reason = _reason(round, hands[0], results[0])
    else:
        kinds = {
            "won": ("win", "blackjack"),
            "pushed": ("push",),
            "lost": ("lose", "bust"),
            "surrendered": ("surrender",),
        }
        tally = {word: sum(result in kind for result in results) for word, kind in kinds.items()}
        parts = [f"{times} {word}" for word, times in tally.items() if times]
        reason = f"Of {len(hands)} hands, {listed(parts)}."
    if is_natural(rules, round.dealer) and spared(rules, hands, first_bets(round.steps).get(seat, 0)):
        reason = "The dealer has blackjack, which takes only the first bet."
    if seat in dict(round.insurance):
        reason += " Insurance pays." if is_natural(rules, round.dealer) else " Insurance is lost."
    if not rules.betting:
        verb = {"win": "win", "blackjack": "win", "push": "push"}.get(results[0], "lose")
        return f"{reason} Push." if verb == "push" else f"{reason} {says(name, verb)}."
    if net:
        return f"{reason} {says(name, 'win' if net > 0 else 'lose')} {format_chips(abs(net))}."
    if results == ["push"] and not round.insurance:
        return f"{reason} Push: the bet comes back."
    return f"{reason} {says(name, 'break')} even."


def _reason(round: Round, hand: PlayerHand, result: Outcome) -> str:
    total, dealer = count(hand.cards)[0], count(round.dealer)[0]
    if result in ("surrender", "bust", "blackjack"):
        return {"surrender": "Surrendered.", "bust": f"Bust with {total}!", "blackjack": "Blackjack!"}[result]
    if is_natural(round.rules, round.dealer) and not is_natural(round.rules, hand.cards, hand.split):
        return "The dealer has blackjack."
    if is_charlie(round.rules, hand.cards):
        return f"{len(hand.cards)} cards without busting: a Charlie!"
    if dealer > 21:
        return f"The dealer busts with {dealer}."
    if total == dealer:
        return f"Both have {total}{'' if result == 'push' else ', and the dealer takes the tie'}."
    if result == "win":
        return f"{total} beats the dealer's {dealer}."
    return f"The dealer's {dealer} beats {total}."
