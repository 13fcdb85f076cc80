"""How the poker coach words chances, prices, values and moves."""

from fractions import Fraction

from feltwork.cards import card_label
from feltwork.chips import format_amount
from feltwork.protocol import HintLine, View
from feltwork.strategy.answer import Answer, RatedMove, wagered
from feltwork.strategy.poker.table import exact_price, own_seat


def price_sentence(view: View) -> str:
    cost, pot = exact_price(view)
    if not cost:
        return "A check is free, so do not fold."
    needed = percent(Fraction(cost) / Fraction(pot + cost))
    return f"A call costs {format_amount(cost)} to win {format_amount(pot)}, so it needs {needed} of the pot."


def is_all_in(view: View, move: str) -> bool:
    """Of a bet or a raise. A player who is all-in already may still have a draw to make."""
    own = own_seat(view)
    return wagered(move) >= own.stack + own.bet > 0


def move_text(view: View, move: str) -> str:
    """As on a button: `Call 20`, `Raise to 60`."""
    verb, *cards = move.split()
    if is_all_in(view, move):
        return "Go all-in"
    if total := wagered(move):
        return f"{'Bet' if verb == 'bet' else 'Raise to'} {format_amount(total)}"
    if verb == "call" and (call := view.option("call")):
        return call.text
    return "Stand pat" if verb == "pat" else " ".join((verb.capitalize(), *map(card_label, cards)))


def move_within(view: View, move: str) -> str:
    """For the middle of a sentence."""
    text = move_text(view, move)
    return text[0].lower() + text[1:]


def move_lines(view: View, answer: Answer) -> tuple[HintLine, ...]:
    """Each move with its share and its value, the likeliest first."""

    def line(rated: RatedMove) -> HintLine:
        figures = f"{rated.share:.0%}, {_signed(view, rated.value)}"
        text, best = move_text(view, rated.move), rated == answer.likeliest
        return HintLine(rated.move, text, figures, rated.value, "", best, rated.share)

    return tuple(map(line, sorted(answer.moves, key=lambda rated: rated != answer.likeliest)))


def lines_note(view: View, answer: Answer) -> str:
    """Where an answer comes from, and how to read its lines."""
    source = "Solved" if answer.solved else "A rule of thumb, not solved"
    prizes = ", with the prizes counted" * answer.prizes_count
    unit = "big blinds" if view.big_blind else "chips"
    return (
        f"{source}{prizes}. Beside each move: how often to make it, and the {unit} that it wins over a fold."
    )


def amount_text(view: View, chips: float) -> str:
    """In big blinds, where the game has them."""
    figure = _figure(view, chips)
    return f"{figure} {'big blind' if view.big_blind else 'chip'}{'s' * (figure != '1')}"


def _signed(view: View, chips: float) -> str:
    figure = _figure(view, abs(chips))
    sign = "" if figure == "0" else "+" if chips > 0 else "−"
    return f"{sign}{figure} {'BB' if view.big_blind else 'chips'}"


def _figure(view: View, chips: float) -> str:
    units = chips / float(view.big_blind or 1)
    digits = 2 if units < 1 else 1 if units < 100 else 0
    return f"{round(units, digits):,.12g}"


def about(share: float) -> str:
    return "over 99%" if share > 0.99 else "under 1%" if share < 0.01 else f"about {share:.0%}"


def percent(chance: Fraction) -> str:
    """A rare hand keeps two digits, so that it never reads as impossible."""
    share = float(100 * chance)
    digits = 1 if share >= 1 else 2 if share >= 0.1 else 3 if share >= 0.01 else 5
    return f"{share:.{digits}f}".rstrip("0").removesuffix(".") + "%"
