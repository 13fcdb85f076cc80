"""Why an answer makes its move. Each sentence is read off its numbers, so none can contradict them."""

from feltwork.chips import Amount
from feltwork.games.narration import listed
from feltwork.odds.poker.phrases import about, amount_text, is_all_in, move_text, move_within, price_sentence
from feltwork.protocol import View
from feltwork.strategy.answer import Answer, wagered
from feltwork.strategy.poker.table import exact_price, own_seat, rivals, smallest_bet, variant_of

_AHEAD = 0.65  # equity
_BEHIND = 0.7  # of an even share of the pot
_CLOSE = 0.05  # between the equity and the price
_MOST_NAMED = 2
_OPPOSITES = {"fold": {"call"}, "call": {"fold"}}


def advice_text(view: View, answer: Answer, has_outs: bool = False) -> str:
    first, *others = answer.sound_moves
    also = listed([move_within(view, rated.move) for rated in others], "or")
    advice = move_text(view, first.move) + (f", or sometimes {also}." if others else ".")
    return f"{advice} {_purpose(view, answer, has_outs)}".strip()


def figures_text(view: View, answer: Answer) -> str:
    """The equity and the price. Neither says much before anyone has raised the blinds."""
    if view.big_blind and not any(event.kind in ("bet", "raise", "board") for event in view.events):
        return ""
    told = [price_sentence(view)] if view.option("call") else []
    if answer.equity is not None:
        names = [rivals(view)[at].name for at in sorted(answer.against)]
        few = len(names) <= _MOST_NAMED
        whom = f"the likely hands of {listed(names)}" if few else "the others' likely hands"
        told += [f"Your equity is {about(answer.equity)} against {whom}.", _gap(view, answer, answer.equity)]
    return " ".join(filter(None, told))


def _purpose(view: View, answer: Answer, has_outs: bool) -> str:
    if not wagered(answer.likeliest.move) or answer.equity is None or _is_first_round(view):
        return ""
    if answer.equity >= _AHEAD:
        return "You are usually ahead, so this is for value."
    if answer.equity >= _BEHIND / (1 + len(rivals(view))):
        return ""
    if has_outs:
        return "This is a semi-bluff: you are behind, but can win by a fold or by your draw."
    return "This is a bluff: you are usually behind, and want a fold."


def comparison_text(view: View, answer: Answer) -> str:
    """With the best move of another kind. A fold and a call are compared with each other."""
    best = answer.likeliest
    kinds = {_verb(one.move) for one in answer.moves} - {_verb(best.move)}
    kinds = kinds & _OPPOSITES.get(best.move, kinds) or kinds
    if not (others := [(one.value, one.move) for one in answer.moves if _verb(one.move) in kinds]):
        return ""
    value, move = max(others)
    gap, other = best.value - value, "an all-in" if is_all_in(view, move) else f"a {_verb(move)}"
    is_made = any(_verb(rated.move) == _verb(move) for rated in answer.sound_moves)
    # A wager that is never made has only a rough value, which must not pass for advice.
    if abs(gap) <= answer.margin / (1 if is_made else 2) and (is_made or not wagered(move)):
        in_a_big_pot = ", for a pot of this size" * (abs(gap) > smallest_bet(view))
        return f"{other.capitalize()} is worth about the same{in_a_big_pot}."
    if gap <= answer.margin or is_made:
        return ""
    if best.move == "fold":
        return f"{other.capitalize()} would lose about {amount_text(view, gap)}."
    return f"That wins about {amount_text(view, gap)} more than {other}."


def _gap(view: View, answer: Answer, equity: float) -> str:
    """Why the move is not the one that the equity and the price would suggest by themselves."""
    call, pot = exact_price(view)
    spare, move = equity - float(call / (pot + call or 1)), answer.likeliest.move
    if not call or not ((move == "fold" and spare > 0) or (move == "call" and spare < 0)):
        return ""
    if move == "fold" and answer.prizes_count:
        return "But with the prizes at stake, the chips that you risk are worth more than those you can win."
    owing = [at for at, seat in rivals(view).items() if seat.stack and seat.bet < _to_match(view)]
    if move == "call" and set(owing) & set(answer.against):
        return "But those who have yet to call will fold, or add to the pot."
    if _has_betting_to_come(view, call):
        if move == "fold":
            return "But there is betting to come, in which this hand would often be pushed out or pay more."
        return "What this hand can win in the betting to come makes up the difference."
    if owing:
        return "But others have yet to act." if move == "fold" else "Others may call too, and add to the pot."
    if abs(spare) <= _CLOSE:
        return "That is too close for the figures to decide."
    return "These figures and the move disagree, so treat both with care."


def _has_betting_to_come(view: View, call: Amount) -> bool:
    chips_behind = call < own_seat(view).stack and any(seat.stack for seat in rivals(view).values())
    return chips_behind and view.phase != variant_of(view).streets[-1].name


def _to_match(view: View) -> Amount:
    return max(seat.bet for seat in rivals(view).values())


def _is_first_round(view: View) -> bool:
    return view.phase == variant_of(view).streets[0].name


def _verb(move: str) -> str:
    return move.partition(" ")[0]
