"""The order of play: what follows from a move, up to the next moment at which someone must choose."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from feltwork.cards import Card
from feltwork.chips import Chips, to_amount
from feltwork.errors import IllegalMoveError
from feltwork.games.poker import showdown
from feltwork.games.poker.betting import opened, raised, straddled
from feltwork.games.poker.dealer import Dealer, Supply
from feltwork.games.poker.moves import Move
from feltwork.games.poker.positions import Positions, in_turn
from feltwork.games.poker.rules import Rules
from feltwork.games.poker.site import ANTES, DEAD, Site
from feltwork.games.poker.state import NOT_ACTED, Player, Round
from feltwork.games.poker.stud import best_showing, worst_showing
from feltwork.games.poker.variant import MIN_SEATS, Variant

_in_turn = lru_cache(maxsize=4096)(in_turn)  # every bet asks


def seats_dealt_in(rules: Rules, stacks: Sequence[Chips | None]) -> list[int]:
    unit = rules.unit
    seats = [seat for seat, stack in enumerate(stacks) if (stack or 0) >= unit]
    if len(seats) < MIN_SEATS:
        raise IllegalMoveError("A hand needs two seats with chips. Wait for another player, or rebuy.")
    return seats


def deal(
    variant: Variant,
    rules: Rules,
    stacks: Sequence[Chips | None],
    positions: Positions,
    supply: Supply,
    stacked: Sequence[Card] = (),
    site: Site | None = None,
) -> Round:
    """Antes, blinds and each seat's cards, starting after the button."""
    seats, unit = in_turn(seats_dealt_in(rules, stacks), positions.button + 1), rules.unit
    # What is less than the smallest chip stays in the stack.
    players = {seat: Player(seat, stack := stacks[seat] or 0, stack // unit * unit) for seat in seats}
    betting, phase = opened(variant, rules, 0), variant.streets[0].name
    round = Round(
        variant, rules, tuple(stacks), positions, tuple(stacked), players, betting, phase, site=site
    )
    dealer = Dealer(round, supply)
    dealer.boards *= rules.boards
    if rules.bomb_pot:
        dealer.note("bomb_pot", seats[0], rules.bomb_pot)
    opener = _post_as_recorded(dealer, site) if site else _post_by_the_rules(dealer, seats)
    dealer.deal_hands()
    for seat in site.forfeited if site else ():
        dealer.players[seat] = replace(dealer.players[seat], folded=True)
        dealer.note("fold", seat)
    if rules.bomb_pot:
        _end_betting(dealer)
    elif site and site.opener is not None:
        _ask_for_bet(dealer, site.opener)
    else:
        _ask_for_bet(dealer, worst_showing(variant, dealer.players.values()) if variant.is_stud else opener)
    return dealer.finished(())


def apply(round: Round, seat: int, move: Move, supply: Supply) -> Round:
    """`move` is one that `read_move` has accepted."""
    dealer = Dealer(round, supply)
    if round.phase == "draw":
        _draw(dealer, seat, move.cards)
    elif round.phase == "runs":
        showdown.choose_runs(dealer, seat, move.verb)
    elif round.phase == "over":
        _afterwards(dealer, seat, move)
    else:
        _wager(dealer, seat, move)
    line = f"{seat} {move.verb}"
    if move.cards:
        line = f"{line} {' '.join(move.cards)}"
    elif move.verb in ("bet", "raise"):
        line = f"{line} {to_amount(move.total)!s}"
    return dealer.finished((*round.actions, line))


def _afterwards(dealer: Dealer, seat: int, move: Move) -> None:
    if move.verb == "show":
        showdown.show(dealer, seat, move.cards)
    else:
        to_come = dealer.round.variant.board_size - len(dealer.round.board)
        dealer.note("rabbit", seat, cards=dealer.take([None] * to_come))


def _post_as_recorded(dealer: Dealer, site: Site) -> int:
    """Returns the seat from which the betting starts."""
    round = dealer.round
    if site.added:
        dealer.note("added", round.first, site.added)
    for post in site.posts:
        _post(dealer, post.kind, post.seat, post.amount)
    if (high := max([player.bet for player in dealer.players.values()])) > dealer.betting.high:
        dealer.betting = straddled(round.rules, high)
    return round.positions.big + 1 if round.rules.has_blinds else round.first


def _post_by_the_rules(dealer: Dealer, seats: list[int]) -> int:
    """Returns the seat from which the betting starts."""
    rules = dealer.round.rules
    for seat in seats if rules.bomb_pot or rules.ante else ():
        _post(dealer, "ante", seat, rules.bomb_pot or rules.ante)
    return _post_blinds(dealer, seats) if rules.has_blinds else seats[0]


def _post_blinds(dealer: Dealer, seats: list[int]) -> int:
    rules, (small, big) = dealer.round.rules, dealer.round.positions.blinds(seats)
    if small is None:
        dealer.note("no_small_blind", big)
    else:
        _post(dealer, "small_blind", small, rules.small_blind)
    _post(dealer, "big_blind", big, rules.big_blind)
    _post(dealer, "big_blind_ante", big, rules.big_blind_ante)
    after = seats[(seats.index(big) + 1) % len(seats)]
    if not (rules.straddle and len(seats) > 2 and dealer.players[after].behind > 2 * rules.big_blind):
        return after
    dealer.betting = straddled(rules, 2 * rules.big_blind)
    _post(dealer, "straddle", after, dealer.betting.high)
    return after + 1


def _post(dealer: Dealer, kind: str, seat: int, amount: Chips) -> None:
    own = dealer.players[seat]
    if paid := min(amount, own.behind):
        bet, dead = own.bet + paid * (kind not in ANTES), own.dead + paid * (kind in DEAD)
        dealer.players[seat] = replace(
            own, behind=own.behind - paid, staked=own.staked + paid, bet=bet, dead=dead
        )
        dealer.note(kind, seat, paid)


def _wager(dealer: Dealer, seat: int, move: Move) -> None:
    own = dealer.players[seat]
    paid = move.total - own.bet if move.total else 0
    if move.verb == "bringin":  # like a blind, it is to be matched in full even if it is short
        dealer.betting = replace(dealer.betting, high=dealer.round.rules.bring_in)
    elif move.total > dealer.betting.high:
        dealer.betting = raised(dealer.round.rules, dealer.betting, seat, move.total)
    if paid:
        behind, staked, count = own.behind - paid, own.staked + paid, dealer.betting.count
        dealer.players[seat] = replace(own, behind=behind, staked=staked, bet=move.total, acted_at=count)
    else:
        dealer.players[seat] = replace(own, acted_at=dealer.betting.count, folded=move.verb == "fold")
    dealer.note(move.verb, seat, paid if move.verb == "call" else move.total)
    _ask_for_bet(dealer, seat + 1)


def _draw(dealer: Dealer, seat: int, thrown: tuple[Card, ...]) -> None:
    if thrown:
        dealer.exchange(seat, thrown)
    own = dealer.players[seat]
    dealer.players[seat] = replace(own, draws=(*own.draws, len(thrown)))
    dealer.note("discard" if thrown else "pat", seat, len(thrown))
    for player in dealer.players.values():
        if not player.folded and len(player.draws) == len(own.draws):
            dealer.actor = player.seat
            return
    _open_betting(dealer)


def _open_betting(dealer: Dealer) -> None:
    dealer.phase = dealer.round.variant.streets[dealer.street].name
    _ask_for_bet(dealer, _first_to_bet(dealer))


def _first_to_bet(dealer: Dealer) -> int:
    """In any betting round but the first."""
    variant = dealer.round.variant
    return best_showing(variant, dealer.players.values()) if variant.is_stud else dealer.round.first


def _ask_for_bet(dealer: Dealer, from_seat: int) -> None:
    """Stop at the next seat that has a choice. If there is none, the betting round is over."""
    players, high = dealer.players, dealer.betting.high
    for seat in _in_turn(tuple(players), from_seat):
        own = players[seat]
        if own.behind and not own.folded and (own.bet < high or own.acted_at == NOT_ACTED):
            for rival in players.values():
                if (rival.behind or rival.bet > own.bet) and not rival.folded and rival is not own:
                    dealer.actor = seat
                    return
    _end_betting(dealer)


def _end_betting(dealer: Dealer) -> None:
    high = dealer.betting.high
    if not dealer.street or (high and [own.bet for own in dealer.players.values()].count(high) < 2):
        _return_unmatched(dealer)
    players, streets = dealer.players, dealer.round.variant.streets
    standing, with_chips = [], 0
    for seat, own in players.items():
        if own.bet or own.acted_at != NOT_ACTED:
            players[seat] = replace(own, bet=0, acted_at=NOT_ACTED)
        if not own.folded:
            standing.append(seat)
            with_chips += own.behind > 0
    aggressor, to_come = dealer.betting.aggressor, streets[dealer.street + 1 :]
    dealer.betting = opened(dealer.round.variant, dealer.round.rules, dealer.street + 1)
    if len(standing) == 1:
        showdown.concede(dealer, standing[0])
    elif to_come and (with_chips > 1 or any(street.draw or street.up or street.down for street in to_come)):
        dealer.next_street(range(len(dealer.boards)))
        if to_come[0].draw:
            dealer.phase, dealer.actor = "draw", standing[0]
        else:
            _open_betting(dealer)
    else:
        showdown.begin(dealer, in_turn(standing, _first_to_bet(dealer) if aggressor is None else aggressor))


def _return_unmatched(dealer: Dealer) -> None:
    *_, (matched, _), (most, seat) = sorted(
        [(own.staked - own.dead, own.seat) for own in dealer.players.values()]
    )
    if extra := most - matched:
        own = dealer.players[seat]
        behind, staked, bet = own.behind + extra, own.staked - extra, max(0, own.bet - extra)
        dealer.players[seat] = replace(own, behind=behind, staked=staked, bet=bet, acted_at=NOT_ACTED)
        dealer.note("return", seat, extra)
