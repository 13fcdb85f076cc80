"""Questions about a live table that the terminal and the window must answer alike."""

from feltwork.cards import HIDDEN
from feltwork.chips import Amount
from feltwork.display.offers import with_role
from feltwork.protocol import Event, View

NO_VIEW = View(game="", you=None, seats=())  # until the first has come
FIRST_BET = Amount(10)  # offered until the player has made one
HURRY_SECONDS = 10  # from here down, a clock warns
THINKING = "The coach is thinking…"
STILL_THINKING = (
    "The coach is still thinking. The first time on a computer, its solver takes a while to compile."
)
THINKING_SECONDS = 4  # only the compiler takes longer


def is_news(event: Event) -> bool:
    """Whether a log tells it. That another seat gets cards face down goes without saying."""
    return not (event.kind == "deal" and event.seat is not None and set(event.cards) == {HIDDEN})


def round_of(view: View) -> tuple[str, int]:
    """Each table numbers its own."""
    return view.table.id if view.table else "", view.number


def for_chips(view: View) -> bool:
    return view.table.betting if view.table else view.rules.get("betting") is not False


def is_shared(view: View) -> bool:
    return bool(view.table and not view.table.private)


def can_start_round(view: View) -> bool:
    """After a result, a face then leaves out the prompt, which would only say so."""
    return with_role(view, "deal", "stake") is not None


def while_offline(view: View) -> str:
    """What becomes of the player's seat while their connection is lost."""
    if view.table is None or view.mine is None or view.table.closed:
        return ""
    if view.table.private:
        return "The table waits for you."
    if view.table.clock:
        return "The clock runs on, and moves for you if your time runs out."
    return "The others can play on without you."
