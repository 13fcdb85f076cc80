"""What a view offers, as the choices in the bar under the table."""

from collections.abc import Iterable

from feltwork.cards import card_label
from feltwork.chips import Amount, format_amount
from feltwork.display.night import is_night_over
from feltwork.display.offers import controls_of, folded, with_role, within
from feltwork.display.table import is_shared
from feltwork.protocol import Hint, Option, View
from feltwork.terminal.drawing.plates import others
from feltwork.terminal.page import SAY, Choice, Slider
from feltwork.terminal.table.typed import ONE_CARD, held

MORE = Choice("more", "More", "t")
MENU = Choice("menu", "Menu", "m")
_HINT = Choice("hint", "Hint", "?")
_LEDGER = Choice("ledger", "Ledger", "l")
_STANDINGS = Choice("standings", "Standings", "g")
_INVITE = Choice("invite", "Invite a friend", "i")
_PLAY_AGAIN = "Play again"
_CONTROL_KEYS = {"topup": "u", "buyin": "b"}  # these only start a line, so a stray press does no harm
AGAIN = Choice("again", "Play again", "a")


def again(view: View) -> list[Choice]:
    """The way to the next night's table, if the viewer has one."""
    if view.table and view.table.next_table:
        return [AGAIN._replace(text="Go to the next table")]
    return [AGAIN] * view.can_play_again


def choice_for(option: Option) -> Choice:
    needs = ""
    if option.min is not None and option.max is not None:
        needs = " to ".join(dict.fromkeys(map(format_amount, (option.min, option.max))))
    elif option.role == "answer":
        needs = "a number"
    elif option.role == "words":
        needs = option.before_amount.lower()
    elif option.takes_cards:
        needs = f"up to {option.max}, by name or by number"
    if option.role == "wager" and option.min is not None and option.min == option.max:
        words = f"{option.before_amount} {format_amount(option.min)}"
        return Choice(f"{option.verb} {option.min}", words, option.key)
    return Choice(option.verb, option.text, option.key, needs)


def with_hinted_size(offered: Iterable[Choice], view: View, hint: Hint | None) -> list[Choice]:
    wager, size = with_role(view, "wager"), str(hint.amount) if hint and hint.amount else ""
    return [one._replace(suggested=size) if wager and one.command == wager.verb else one for one in offered]


def slider(view: View) -> Slider | None:
    wager = with_role(view, "wager")
    if wager is None or wager.min is None or wager.max is None or wager.min == wager.max:
        return None
    return Slider(wager.verb, wager.min, wager.max, view.big_blind or wager.min, wager.sizes)


def on_enter(view: View, last_stake: Amount) -> Choice | None:
    """What Enter alone does. In a round it never makes a move, except to repeat the stake that opens it."""
    if stake := with_role(view, "stake"):
        amount = format_amount(within(stake, last_stake))
        words = f"{_PLAY_AGAIN} for" if view.over else stake.text
        return Choice(f"{stake.verb} {amount}", f"{words} {amount}")
    between_rounds = () if view.running and view.mine and view.mine.to_act else view.options
    for option in (*between_rounds, *view.controls):
        # A stray Enter must not start friends' tournament, nor buy into it again.
        binding = option.verb in ("start", "rebuy") and is_shared(view) and _tournament_state(view)
        if option.primary and not (
            option.takes_amount or option.role == "answer" or option.confirm or binding
        ):
            return _worded(view, option)._replace(key="")
    return None


def in_the_bar(view: View) -> list[Choice]:
    table = view.table
    ending = [_LEDGER, *again(view)] if table and is_night_over(table) else []
    if table and table.closed:
        return [*ending, MORE, MENU]
    choices = [
        choice for option in view.options for choice in (_worded(view, option), *_one_card(view, option))
    ]
    choices += [_ahead(view, option) for option in view.ahead]
    choices += [_control(option) for option in folded(controls_of(view)) if _belongs_in_the_bar(view, option)]
    if view.can_hint:
        return _with_own_keys([*choices, _HINT, MORE])
    gathering = not others(view) or _tournament_state(view) == "open"
    choices += [_INVITE] * bool(open_seats(view) and view.mine and gathering)
    choices += [_STANDINGS] * bool(table and table.tournament and not (view.options or view.ahead))
    return _with_own_keys([*choices, *ending, *[SAY] * is_shared(view), MORE, MENU])


def open_seats(view: View) -> int:
    """Those that are kept for people in the queue are not open."""
    if view.table is None or view.table.private or view.table.closed:
        return 0
    return max(0, view.seats.count(None) - len(view.table.waiting))


def _tournament_state(view: View) -> str:
    return view.table.tournament.state if view.table and view.table.tournament else ""


def _worded(view: View, option: Option) -> Choice:
    choice = choice_for(option)
    if view.over and option.role == "deal":
        return choice._replace(text="Next hand" if _tournament_state(view) else _PLAY_AGAIN)
    return choice


def _one_card(view: View, option: Option) -> list[Choice]:
    numbers = [f"{at} {card_label(card)}" for at, card in enumerate(held(view), 1) if card in option.cards]
    needs = f"its number: {', '.join(numbers)}"
    return [Choice(f"{option.verb} {ONE_CARD}", "One card", "o", needs)] * (len(numbers) > 1)


def _ahead(view: View, option: Option) -> Choice:
    return Choice(option.verb, f"{'✓ ' * (option.verb == view.chosen_ahead)}{option.text}", option.key)


def _belongs_in_the_bar(view: View, control: Option) -> bool:
    """The other controls are listed under More."""
    if control.verb == "claim":  # when the player has no move, and no clock is running that would bring one
        paused = view.table and view.table.paused
        clock_runs = view.running and view.table and view.table.clock and not paused
        between_hands = _tournament_state(view) and not (view.running or paused)  # waiting is normal there
        return not (view.options or clock_runs or between_hands)
    if control.verb == "topup":  # when half of a full stack is gone
        return bool(view.mine and not view.running and view.mine.stack <= (control.max or 0))
    return control.role == "seat"


def _control(option: Option) -> Choice:
    return choice_for(option)._replace(
        key=option.key or _CONTROL_KEYS.get(option.verb, "g" * bool(option.group))
    )


def _with_own_keys(choices: list[Choice]) -> list[Choice]:
    """Of two choices with one key, the later is left to be typed."""
    keys = [choice.key for choice in choices]
    return [one if keys.index(one.key) == at else one._replace(key="") for at, one in enumerate(choices)]
