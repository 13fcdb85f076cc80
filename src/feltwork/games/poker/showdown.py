"""The end of a hand: who shows, the rest of the board, and the payment of the pots."""

from collections.abc import Sequence

from msgspec.structs import replace

from feltwork.cards import HIDDEN, Card
from feltwork.games.poker.dealer import Dealer
from feltwork.games.poker.hand_type import HandType
from feltwork.games.poker.pots import Hands, awarded, build_pots
from feltwork.games.poker.site_pots import paid_out


def begin(dealer: Dealer, order: list[int]) -> None:
    """A hand that is not known is mucked, and wins nothing."""
    site = dealer.round.site
    if not site and all(dealer.players[seat].behind for seat in order):
        _show_those_not_beaten(dealer, order)
        return
    for seat in order:
        if _is_mucked(dealer, seat):
            dealer.note("muck", seat)
        else:
            show(dealer, seat)
    variant = dealer.round.variant
    to_come = variant.board_size - len(dealer.boards[0])
    if site:
        _run_out(dealer, site.runs)
    elif (
        dealer.round.rules.run_twice
        and len(dealer.boards) == 1
        and 0 < 2 * to_come <= len(variant.deck) - dealer.dealt
    ):
        dealer.phase, dealer.actor = "runs", dealer.standing()[0]
    else:
        _run_out(dealer, 1)


def _is_mucked(dealer: Dealer, seat: int) -> bool:
    site = dealer.round.site
    return HIDDEN in dealer.holdings[seat].cards or bool(site and seat in site.mucked)


def show(dealer: Dealer, seat: int, some: tuple[Card, ...] = ()) -> None:
    held, variant = dealer.holdings[seat].cards, dealer.round.variant
    if some and len(some + dealer.round.shown_singly(seat) + variant.up_cards(held)) < len(held):
        dealer.note("show_card", seat, cards=some)
    else:
        dealer.note("show", seat, cards=variant.arranged(held))
    dealer.shows += dealer.steps[-1:]


def choose_runs(dealer: Dealer, seat: int, verb: str) -> None:
    dealer.note(verb, seat)
    standing = dealer.standing()
    if verb == "twice" and seat != standing[-1]:
        dealer.actor = standing[standing.index(seat) + 1]
    else:
        _run_out(dealer, 2 if verb == "twice" else 1)


def concede(dealer: Dealer, winner: int) -> None:
    """All the others have folded. The winner shows only to claim a bounty."""
    if _holds_bounty(dealer, winner):
        show(dealer, winner)
    _settle(dealer, [{}])


def _settle(dealer: Dealer, boards: Sequence[Hands]) -> None:
    round, pots = dealer.round, build_pots(list(dealer.players.values()))
    if round.site:
        dealer.pots = paid_out(round, round.site, pots, boards)
    else:
        dealer.pots = tuple(awarded(pots, round.variant.hand_types, boards, round.rules.unit))
    for at, pot in enumerate(dealer.pots):
        for seat, share in pot.shares:
            dealer.players[seat] = replace(dealer.players[seat], won=dealer.players[seat].won + share)
            dealer.note("win", seat, share, pot=at)
    if round.rules.seven_deuce:
        winners = {seat for pot in dealer.pots if not pot.side for seat, _ in pot.shares}
        if len(winners) == 1 and _holds_bounty(dealer, *winners):
            _pay_bounty(dealer, *winners)
    for seat, amount in round.site.cashed_out.items() if round.site else ():
        dealer.players[seat] = replace(dealer.players[seat], bounty=amount)
        dealer.note("cash_out" if amount > 0 else "cash_out_risk", seat, abs(amount))
    dealer.phase, dealer.actor = "over", None


def _holds_bounty(dealer: Dealer, seat: int) -> bool:
    cards = dealer.holdings[seat].cards
    return bool(dealer.round.rules.seven_deuce) and sorted([card[0] for card in cards]) == ["2", "7"]


def _pay_bounty(dealer: Dealer, winner: int) -> None:
    """Everyone who was dealt in pays, as far as their chips go."""
    players = dealer.players
    for seat, own in players.items():
        if seat != winner and (paid := min(dealer.round.rules.seven_deuce, own.behind + own.won)):
            players[seat] = replace(own, bounty=-paid)
            players[winner] = replace(players[winner], bounty=players[winner].bounty + paid)
            dealer.note("bounty", seat, paid)


def _show_those_not_beaten(dealer: Dealer, order: list[int]) -> None:
    """Only an all-in makes a side pot, so without one there is one hand to beat for each board and type."""
    boards = [_hands(dealer, board) for board in dealer.boards]
    to_beat: dict[tuple[int, HandType], int] = {}
    for seat in order:
        leads = False
        for board, hands in enumerate(boards):
            for kind, (strength, _) in hands[seat].items():
                if strength >= to_beat.get((board, kind), strength):
                    to_beat[board, kind], leads = strength, True
        if leads:
            show(dealer, seat)
        else:
            dealer.note("muck", seat)
    _settle(dealer, boards)


def _run_out(dealer: Dealer, runs: int) -> None:
    """Deal the rest of the board, so many times, to hands that are all face up."""
    shared, street = dealer.boards, dealer.street
    for run in range(runs):
        dealer.boards, dealer.street = dealer.boards[:run] + shared, street
        for _ in dealer.round.variant.streets[street + 1 :]:
            dealer.next_street(range(run, len(dealer.boards)))
    _settle(dealer, [_hands(dealer, board) for board in dealer.boards])


def _hands(dealer: Dealer, board: tuple[Card, ...]) -> Hands:
    made = dealer.round.variant.made
    return {
        seat: {} if HIDDEN in board or _is_mucked(dealer, seat) else made(dealer.holdings[seat].cards, board)
        for seat in dealer.standing()
    }
