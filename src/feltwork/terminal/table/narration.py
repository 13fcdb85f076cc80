"""A table in words, for those who do not see it."""

from feltwork.cards import HIDDEN, card_names
from feltwork.chips import format_amount
from feltwork.display.table import for_chips
from feltwork.protocol import ChatLine, Hand, Seat, View
from feltwork.terminal.drawing.plates import others


def chat_line(line: ChatLine) -> str:
    return line.text if line.name is None else f"{line.name} says: {line.text}"


def result(view: View) -> str:
    chips = f" You have {format_amount(view.mine.stack)} chips." if view.mine and for_chips(view) else ""
    return view.summary + chips


def status(view: View) -> list[str]:
    """The player's own position first: hand, stack, pot and the amount to call. Then everyone else."""
    own = [_own_position(view, view.mine)] if view.mine else ["You are watching."]
    dealer = [f"The dealer has {_hand(view.dealer)}."] if view.dealer else []
    last = [f"The last round: {view.summary}"] if view.summary else []
    return [*own, *dealer, *(_other(view, seat) for seat in others(view)), *last]


def _own_position(view: View, seat: Seat) -> str:
    held = [hand for hand in seat.hands if hand.cards]
    names = ["Your hand"] if len(held) == 1 else [f"Hand {at + 1}" for at in range(len(held))]
    sentences = [f"{name}: {_hand(hand)}." for name, hand in zip(names, held, strict=True)]
    if for_chips(view):
        sentences.append(f"Stack: {format_amount(seat.stack)}.")
    if view.running and view.pots:
        sentences.append(f"Pot: {format_amount(view.pot)}. To call: {format_amount(view.to_call)}.")
    elif view.running and seat.bet:
        sentences.append(f"Bet: {format_amount(seat.bet)}.")
    return " ".join(sentences) or "You have no cards yet."


def _other(view: View, seat: Seat) -> str:
    facts = [_hand(hand) for hand in seat.hands if set(hand.cards) - {HIDDEN}]
    facts += [f"stack {format_amount(seat.stack)}"] * for_chips(view)
    facts += [f"bet {format_amount(seat.bet)}"] * bool(seat.bet and view.running)
    facts += filter(None, (seat.status.lower(), "to act" * seat.to_act, "host" * seat.host))
    return f"{seat.name}{', a computer player' * bool(seat.bot)}: {'; '.join(facts) or 'seated'}."


def _hand(hand: Hand) -> str:
    cards = card_names(hand.cards).replace("face-down", "a face-down")
    return f"{cards} ({hand.text.lower()})" if hand.text else cards
