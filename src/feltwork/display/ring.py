"""Words for a table whose seats ring a pot: who can win what, what is face up, and stacks."""

import re
from collections.abc import Sequence

from feltwork.cards import HIDDEN, Card, card_names
from feltwork.chips import Amount, format_amount
from feltwork.protocol import Hand, Pot, View


def names_of(view: View, seats: Sequence[int]) -> str:
    """Those who were dealt in there, though others may have taken their seats since."""
    you = view.you if view.mine and view.mine.opening is not None else None
    return ", ".join("you" if at == you else _name(view, at) for at in seats)


def claimants(view: View, pot: Pot) -> str:
    """Who can win a pot, in the fewest names: "everyone", "all but Ada" or "Bruno, you"."""
    left_out = [at for at in view.pots[0].seats if at not in pot.seats]
    if not left_out:
        return "everyone"
    fewer = len(left_out) + 1 < len(pot.seats)
    return f"all but {names_of(view, left_out)}" if fewer else names_of(view, pot.seats)


def pots_in_words(view: View) -> list[tuple[str, str]]:
    """When there are several: each pot with its amount, and who can win it, or who has and with what."""
    return [
        (f"{pot.text}: {format_amount(pot.amount)}", _whose(view, pot))
        for pot in (view.pots if len(view.pots) > 1 else ())
    ]


def _whose(view: View, pot: Pot) -> str:
    if not pot.winners:
        return f"for {claimants(view, pot)}"
    why = f" ({gist(pot.why).lower()})" if pot.why else ""
    return f"to {names_of(view, pot.winners)}{why}"


def gist(names: str) -> str:
    """`Two pair / Eight-six low`, without the ranks and the kickers that may follow each name."""
    return " / ".join(re.split("[,:]", name)[0] for name in names.split(" / "))


def has_up_cards(view: View) -> bool:
    return any(hand.up for seat in view.seats if seat for hand in seat.hands)


def down_cards(hand: Hand) -> tuple[Card, ...]:
    return tuple(card for card in hand.cards if card not in hand.up)


def cards_in_words(hand: Hand) -> str:
    """Where some were dealt face up, it tells which."""
    down = down_cards(hand)
    if not hand.up:
        return card_names(down)
    hidden = str(len(down)) if set(down) == {HIDDEN} else card_names(down)
    return f"{card_names(hand.up)} showing, and {hidden} face down"


def stack_text(stack: Amount, big_blind: Amount | None) -> str:
    """In big blinds if one is given, rounded down so that nobody seems to have more than they do."""
    if not big_blind:
        return format_amount(stack)
    whole, tenth = divmod(int(stack * 10 // big_blind), 10)
    return f"{whole}.{tenth} BB" if tenth and whole < 100 else f"{whole:,} BB"


def _name(view: View, at: int) -> str:
    if at < len(view.dealt):
        return view.dealt[at]
    seat = view.seats[at]
    return seat.name if seat else ""
