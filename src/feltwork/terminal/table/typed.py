"""From the short forms that people type to whole commands, and the question that each calls for."""

import re
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction

from feltwork.cards import Card, parse_card
from feltwork.chips import Amount, parse_chips, to_amount
from feltwork.display import offers
from feltwork.errors import InputError
from feltwork.games.settings import blinds_as_rules
from feltwork.protocol import Option, View
from feltwork.table.user_text import name_key
from feltwork.terminal.page import verb_and_rest

ONE_CARD = "card"  # as in `show card 2`
_SPLITS = ("chips", "icm")
_SIGNS = {"½": "1/2", "⅓": "1/3", "⅔": "2/3", "¼": "1/4", "¾": "3/4", "half": "1/2", "×": "x"}
_NUMBER = r"\d{1,9}(?:\.\d{1,2})?"


def held(view: View) -> tuple[Card, ...]:
    return view.mine.hands[0].cards if view.mine and view.mine.hands else ()


def in_full(view: View, line: str) -> str:
    """`75` as `bet 75`, `raise pot` and `3bb` with their amounts, and `1 3` with those cards' names."""
    verb, rest = verb_and_rest(line)
    for option in view.options:
        named = verb in (option.verb, option.key)
        argument = rest if named else line
        if option.takes_cards and (cards := _by_number(view, argument)):
            return f"{option.verb} {' '.join(cards)}"
        if option.cards and named and rest.lower() != ONE_CARD:
            which = rest.removeprefix(f"{ONE_CARD} ")
            return f"{option.verb} {' '.join(_by_number(view, which)) or which}".strip()
        if option.role == "answer" and re.fullmatch(r"[+−-]? ?[\d.,½]+", argument):
            return f"{option.verb} {argument}"
        if option.takes_amount and (amount := _amount(view, option, argument)):
            return f"{option.verb} {amount}"
    for option in view.ahead:
        if option.verb.split()[1] == line.lower():
            return option.verb
    if verb == "split" and rest.lower() in _SPLITS:  # to agree, once the amounts are on show
        agreeing = (one.verb for one in view.controls if one.verb.startswith(f"split {rest.lower()} "))
        return next(agreeing, f"split propose {rest}")
    if verb == "topup" and rest[:1].isdigit() and (later := view.option("topup next")):
        return f"{later.verb} {rest}"
    return f"rules {blinds_as_rules(rest)}" if verb == "blinds" else line


def picked(view: View, typed: str) -> list[Card]:
    """The cards that a line names, as far as it goes."""
    cards = []
    for word in re.findall(r"[^\s,]+", in_full(view, typed))[1:]:
        with suppress(InputError):
            cards.append(parse_card(word))
    return cards


def question_before(view: View, command: str, *, scripted: bool = False) -> str:
    """Empty if the command can be sent at once."""
    offered = (*view.options, *view.ahead, *offers.controls_of(view))
    words = " ".join(command.lower().split())
    if words == view.chosen_ahead:  # this takes the choice back
        return ""
    meant = (option for option in offered if _means(words, option))
    if scripted:  # it cannot know which of its bets and calls will be all-in, so it has no answer ready
        meant = (option for option in meant if option.role not in ("wager", "all_in") and not option.amount)
    return next(filter(None, (offers.question_before(view, one, _given(words)) for one in meant)), "")


def is_move(view: View, command: str) -> bool:
    """Unlike a control, a move holds for one turn only."""
    return any(_means(command, one) for one in (*view.options, *view.ahead))


def asks_anew(before: View, now: View, command: str) -> bool:
    """Whether the facts in a control's question changed while the question stood."""
    return any(offers.asked_anew(now, one) for one in offers.controls_of(before) if _means(command, one))


def _amount(view: View, option: Option, text: str) -> str:
    wanted = _size_key(text.lower().removeprefix("to "))
    for size in option.sizes:
        if _size_key(size.text) in (wanted, f"{wanted}pot"):
            return str(size.amount)
    if view.big_blind and (times := re.fullmatch(f"({_NUMBER})bb", wanted)):
        return str(_rounded_down(view, Fraction(times[1]) * Fraction(view.big_blind)))
    if option.role == "wager" and view.mine and (share := _share_of_pot(wanted)):
        called, pot = view.mine.bet + view.to_call, Fraction(view.pot + view.to_call)
        return str(called + _rounded_down(view, pot * share))
    return text if re.fullmatch(r"[$€£]?[\d.][\d.,' ]*", text) else ""


def _rounded_down(view: View, amount: Fraction) -> Amount:
    unit = view.table.unit if view.table else Decimal(1)
    return amount // Fraction(unit) * unit


def _share_of_pot(size: str) -> Fraction | None:
    """`2/3`, `60%`, `1.5pot` or `pot`."""
    if percent := re.fullmatch(f"({_NUMBER})%(?:pot)?", size):
        return Fraction(percent[1]) / 100
    if re.fullmatch(rf"\d{{1,3}}/[1-9]\d{{0,2}}(pot)?|({_NUMBER})?pot", size):
        return Fraction(size.removesuffix("pot") or 1)
    return None


def _size_key(text: str) -> str:
    text = text.lower().replace(" ", "")
    for sign, typed in _SIGNS.items():
        text = text.replace(sign, typed)
    return text


def _by_number(view: View, text: str) -> list[Card]:
    cards = held(view)
    if not re.fullmatch(f"[1-{min(9, len(cards))} ,]+" if cards else "", text):
        return []
    return [cards[int(number) - 1] for number in re.findall(r"\d", text)]


def _given(command: str) -> Amount | None:
    with suppress(InputError):
        return to_amount(parse_chips(verb_and_rest(command)[1].removeprefix("to ")))
    return None


def _means(command: str, option: Option) -> bool:
    """The table passes over what follows some verbs, so `close now` is `close`."""
    spellings = map(_squeezed, (option.verb, option.text.partition(" (")[0], option.key))
    verb = verb_and_rest(command)[0]
    has_amount = (option.amount is not None or option.takes_amount) and verb == option.key
    return (
        _squeezed(command) in spellings or verb == option.verb or (has_amount and _given(command) is not None)
    )


def _squeezed(text: str) -> str:
    return name_key(text).replace(" ", "").replace("-", "")
