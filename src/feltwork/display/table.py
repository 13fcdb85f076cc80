"""What each face needs to know of a live table, and must answer as the others do."""

from feltwork.chips import Amount
from feltwork.protocol import View

FIRST_BET = Amount(10)  # offered until the player has made one
HURRY_SECONDS = 10  # from here down, a clock warns
THINKING = "The coach is thinking…"


def for_chips(view: View) -> bool:
    return view.table.betting if view.table else view.rules.get("betting") is not False


def is_own_blackjack(view: View) -> bool:
    return view.game == "blackjack" and bool(view.table and view.table.private)


def can_start_round(view: View) -> bool:
    """After a result, a face then leaves out the prompt, which would only say so."""
    return bool(view.option("deal") or view.option("bet"))


def can_hint(view: View) -> bool:
    asked = view.mine and view.mine.to_act and view.options and view.phase != "bet"
    return bool(asked and view.table and view.table.coach)
