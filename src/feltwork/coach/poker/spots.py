"""The kinds of spot by which decisions are sorted, in a player's own words."""

from feltwork.protocol import Event, View
from feltwork.strategy.poker.table import draws_left, own_seat, variant_of

_WAGERS = ("bet", "raise")
_BOARD_STREETS = ("flop", "turn", "river")
_WHEN = {
    "preflop": "before the flop",
    "bet1": "before the draw",
    "bet2": "after the draw",
    "draw": "at the draw",
}


def when(view: View) -> str:
    if variant_of(view).is_stud:
        return f"on {view.phase} street"
    if (draws := variant_of(view).draws) > 1 and view.phase != "draw":
        done = draws - draws_left(view)
        return f"after draw {done}" if done else "before the first draw"
    return _WHEN.get(view.phase) or f"on the {view.phase}"


def kind_of_spot(view: View) -> str:
    """For a viewer who is to act: `defending the big blind`, `facing a river bet`."""
    if view.option("pat"):
        return "drawing"
    *earlier, moves = _rounds(view)
    if view.big_blind and not earlier:
        return _first_round(view, moves)
    if wagers := sum(event.kind in _WAGERS for event in moves):
        faced = "bet" if wagers == 1 else "raise"
        on_board = view.phase in _BOARD_STREETS
        return f"facing a {view.phase} {faced}" if on_board else f"facing a {faced} {when(view)}"
    if variant_of(view).is_stud and not earlier:  # nobody can check against the bring-in
        return "opening"
    raisers = [event.seat for event in earlier[0] if event.kind in _WAGERS] if earlier else []
    if view.phase == "flop" and raisers[-1:] == [view.you]:
        return "continuation betting"
    return f"betting or checking {when(view)}"


def _first_round(view: View, moves: list[Event]) -> str:
    raisers = [view.seats[event.seat or 0] for event in moves if event.kind in _WAGERS]
    if not raisers:
        return "facing limpers" if any(event.kind == "call" for event in moves) else "opening"
    if not (raisers[-1] and raisers[-1].stack):
        return f"facing an all-in {when(view)}"
    if len(raisers) > 1:
        return "facing a three-bet" if len(raisers) == 2 else "facing a four-bet"
    blind = own_seat(view).blind
    return f"defending the {blind} blind" if blind in ("small", "big") else "facing a raise"


def _rounds(view: View) -> list[list[Event]]:
    """The events of each betting round so far."""
    rounds: list[list[Event]] = [[]]
    for event in view.events:
        if event.kind not in ("board", "second_board", "deal_more", "discard", "pat"):
            rounds[-1].append(event)
        elif rounds[-1]:
            rounds.append([])
    return rounds
