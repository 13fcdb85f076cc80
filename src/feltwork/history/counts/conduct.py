"""What each seat did in a hand, as trackers count it: the chances that it had, and those that it took."""

from itertools import pairwise
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from feltwork.games.poker import Round
from feltwork.games.poker.pots import awarded, build_pots
from feltwork.games.poker.state import Step

# Stored hands hold a seat by its place here, and a frequency by its bit. So both only ever grow at the end.
SEATS = ("Early", "Middle", "Cutoff", "Button", "Small blind", "Big blind", "Stud")
FREQUENCIES = {
    "vpip": "VPIP",
    "pfr": "PFR",
    "three_bet": "3-bet",
    "fold_to_three_bet": "Fold to 3-bet",
    "steal": "Steal",
    "continuation_bet": "C-bet",
    "fold_to_continuation_bet": "Fold to c-bet",
    "showdown": "Showdowns reached",
    "showdown_won": "Showdowns won",
}
_BITS = {name: 1 << bit for bit, name in enumerate(FREQUENCIES)}
_WAGERS = ("bet", "raise")
_MOVES = frozenset(("fold", "check", "call", *_WAGERS))
_STEALING = ("Cutoff", "Button", "Small blind")

_Moves: TypeAlias = list[tuple[int, str, Step]]  # each choice's seat, its verb, and the step before it


class Conduct(Struct, gc=False):
    seat: str
    chances: int = 0
    taken: int = 0
    wagers: int = 0  # after the first round, like the calls
    calls: int = 0
    moves: int = 0

    def note(self, frequency: str, taken: bool) -> None:
        self.chances |= _BITS[frequency]
        self.taken |= _BITS[frequency] * taken


def conduct_in(round: Round) -> dict[int, Conduct]:
    """Of a finished hand, by seat."""
    found = {seat: Conduct(name) for seat, name in seat_names(round).items()}
    streets: dict[str, _Moves] = {street.name: [] for street in round.variant.streets}
    forfeited = round.site.forfeited if round.site else ()
    for before, step in pairwise(round.steps):
        if step.kind in _MOVES and step.seat is not None and step.seat not in forfeited:
            streets[step.phase].append((step.seat, step.kind, before))
            found[step.seat].moves += 1
    first, *later = streets.values()
    raiser = _first_round(round, first, found)
    if later and raiser is not None:
        _continuation(later[0], raiser, found)
    for moves in later:
        for seat, verb, _ in moves:
            found[seat].wagers += verb in _WAGERS
            found[seat].calls += verb == "call"
    _showdown(round, {seat for moves in later for seat, _, _ in moves}, found)
    return found


def seat_names(round: Round) -> dict[int, str]:
    """Heads-up the button has the small blind, and counts as the button."""
    if round.variant.is_stud:
        return dict.fromkeys(round.players, "Stud")
    count, (small, big), names = len(round.players), round.blinds, {}
    for place, seat in enumerate(round.players):
        from_button = count - 1 - place
        if seat == big or (from_button and seat == small):
            names[seat] = "Big blind" if seat == big else "Small blind"
        elif not place or from_button > max(2, count // 3):
            names[seat] = "Early"
        else:
            names[seat] = {0: "Button", 1: "Cutoff"}.get(from_button, "Middle")
    return names


def _first_round(round: Round, moves: _Moves, found: dict[int, Conduct]) -> int | None:
    """Returns who raised last. The big blind is the first bet, and a straddle is no raise."""
    blinds = int(round.rules.has_blinds)
    unopened, bettors = blinds and round.straddler is None, [-1] * blinds
    for seat, verb, before in moves:
        own, wagers = found[seat], verb in _WAGERS
        own.note("vpip", wagers or verb == "call")
        own.note("pfr", wagers)
        if unopened and own.seat in _STEALING and (wagers or _can_raise(before, seat)):
            own.note("steal", wagers)
        if len(bettors) == 2 and (wagers or _can_raise(before, seat)):
            own.note("three_bet", wagers)
        if len(bettors) == 3 and seat == bettors[1]:
            own.note("fold_to_three_bet", verb == "fold")
        unopened = unopened and verb == "fold"
        if wagers:
            bettors.append(seat)
    return bettors[-1] if len(bettors) > blinds else None


def _can_raise(table: Step, seat: int) -> bool:
    """It has more than a call, and so has somebody who is still in."""
    high = max([player.bet for player in table.players])
    deep = [one.seat for one in table.players if not one.folded and one.bet + one.behind > high]
    return seat in deep and len(deep) > 1


def _continuation(moves: _Moves, raiser: int, found: dict[int, Conduct]) -> None:
    continued = False
    for seat, verb, _ in moves:
        if continued:
            found[seat].note("fold_to_continuation_bet", verb == "fold")
        elif seat == raiser:
            found[seat].note("continuation_bet", verb == "bet")
        if verb in _WAGERS:
            if continued or seat != raiser:
                return
            continued = True


def _showdown(round: Round, moved_later: set[int], found: dict[int, Conduct]) -> None:
    standing = [seat for seat, player in round.players.items() if not player.folded]
    shown_down = standing if len(standing) > 1 else []
    for seat in {*moved_later, *(standing if moved_later or shown_down else ())}:
        found[seat].note("showdown", seat in shown_down)
    for seat in shown_down:
        found[seat].note("showdown_won", round.players[seat].won > 0 or _sold_a_winner(round, seat))


def _sold_a_winner(round: Round, seat: int) -> bool:
    """The house keeps the share of whoever cashed out, but their cards still won it."""
    if not (round.site and seat in round.site.cashed_out):
        return False
    variant, shown = round.variant, round.shown_down
    boards = [{at: variant.made(cards, board) for at, cards in shown.items()} for board in round.boards]
    pots = [
        replace(pot, seats=tuple(shown.keys() & pot.seats))
        for pot in build_pots(list(round.players.values()))
        if seat in pot.seats and seat in shown
    ]
    return any(seat in pot.winners for pot in awarded(pots, variant.hand_types, boards, 1))
