"""From a view's options to choices, and from the short forms that people type to whole commands."""

import re

from feltwork.cards import Card, parse_card
from feltwork.chips import Amount, format_amount
from feltwork.errors import UnreadableError
from feltwork.protocol import Option, View
from feltwork.terminal.page import Choice, verb_and_rest

PLAY_AGAIN = "Play again"


def choice_for(option: Option) -> Choice:
    needs = ""
    if option.min is not None and option.max is not None:
        needs = " to ".join(dict.fromkeys(map(format_amount, (option.min, option.max))))
    elif option.takes_cards:
        needs = f"up to {option.max}, by name or by number"
    named = [size for size in option.sizes if not size.text[0].isdigit()]
    sizes = ", ".join(f"{size.text.lower()} {format_amount(size.amount)}" for size in named)
    return Choice(option.verb, option.text, option.key, needs, sizes)


def wager(view: View) -> Option | None:
    return next((option for option in view.options if option.takes_amount), None)


def discarding(view: View) -> Option | None:
    return next((option for option in view.options if option.takes_cards), None)


def next_step(view: View, last_bet: Amount) -> Choice | None:
    """What Enter alone does. In a round it never makes a move, except to repeat a bet that opens it."""
    bet, again = wager(view), PLAY_AGAIN if view.over else ""
    if bet and bet.min is not None and bet.max is not None and view.game == "blackjack":
        amount = format_amount(max(bet.min, min(last_bet, bet.max)))
        return Choice(f"{bet.verb} {amount}", f"{again} for {amount}" if again else f"{bet.text} {amount}")
    option = next(filter(None, map(view.option, ("lower", "rebuy", "deal", "sit", "back"))), None)
    return Choice(option.verb, again if again and option.verb == "deal" else option.text) if option else None


def in_full(view: View, line: str) -> str:
    """`75` as `bet 75`, `raise pot` with its amount, and `1 3` as a discard of those cards."""
    verb, rest = verb_and_rest(line)
    bet, discard = wager(view), discarding(view)
    if discard and (cards := _by_number(view, rest if verb in (discard.verb, discard.key) else line)):
        return f"{discard.verb} {' '.join(cards)}"
    if bet:
        amount = rest if verb in (bet.verb, bet.key) else line
        for size in bet.sizes:
            if size.text.lower() in (amount.lower(), f"{amount.lower()} pot"):
                return f"{bet.verb} {size.amount}"
        if re.fullmatch(r"[$€£]?[\d.][\d.,' ]*", amount):
            return f"{bet.verb} {amount}"
    return line


def picked(view: View, typed: str) -> list[Card]:
    """The cards that a line, as far as it goes, would discard."""
    cards = []
    for word in re.findall(r"[^\s,]+", in_full(view, typed))[1:]:
        try:
            cards.append(parse_card(word))
        except UnreadableError:
            continue
    return cards


def _by_number(view: View, text: str) -> list[Card]:
    held = view.mine.hands[0].cards if view.mine and view.mine.hands else ()
    if not re.fullmatch(f"[1-{len(held) or 1} ,]+", text):
        return []
    return [held[int(number) - 1] for number in re.findall(r"\d", text)]
