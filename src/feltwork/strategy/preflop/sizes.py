"""The moves that are worth weighing at a decision, with the sizes that strong players use."""

from feltwork.chips import Chips
from feltwork.games.poker import Round
from feltwork.games.poker.moves import Move
from feltwork.games.poker.state import NOT_ACTED
from feltwork.strategy.preflop.betting import FOLD, actor_of, depth_of

PUSH_OR_FOLD = 10  # big blinds; with no more, a smaller raise leaves too little to fold
_COMMITTED = 0.36  # of the stack; a larger raise goes all-in
_LARGEST_PUSH = 7  # pots
_SHORT = 35  # big blinds; raises are smaller with no more


def usual_moves(round: Round) -> tuple[Move, ...]:
    depth, call = depth_of(round), round.legal.call
    if not round.legal.most or (round.rules.limit == "no" and depth <= PUSH_OR_FOLD * blind_of(round)):
        return plain_moves(round)
    total = _usual_total(round)
    if total > _COMMITTED * depth:
        totals = {round.legal.most}
    elif "allin" in round.legal.verbs and depth - round.betting.high <= _LARGEST_PUSH * (round.pot + call):
        totals = {total, round.legal.most}
    else:
        totals = {total}
    return _moves(round, not is_unopened(round) or _may_limp_first(round), sorted(totals))


def plain_moves(round: Round) -> tuple[Move, ...]:
    """Push or fold, and a call of whoever has come in."""
    most = round.legal.most
    return _moves(round, not (most and is_unopened(round)), [most] if most else [])


def stay(round: Round) -> Move:
    call = round.legal.call
    return Move("call", actor_of(round).bet + call) if call else Move("check")


def blind_of(round: Round) -> Chips:
    """Or the largest straddle."""
    if round.straddler is None:
        return round.rules.smallest_bet
    return max([step.player.bet for step in round.steps if step.kind == "straddle"])


def is_unopened(round: Round) -> bool:
    return all(player.acted_at == NOT_ACTED for player in round.still_in)


def is_limp(round: Round, move: Move) -> bool:
    """A call of the big blind that leaves chips to play, but for a blind's when all have folded."""
    own = actor_of(round)
    is_unraised = round.betting.aggressor is None and not (own.bet and is_unopened(round))
    return move.verb == "call" and is_unraised and own.behind > round.legal.call


def _may_limp_first(round: Round) -> bool:
    """Only the small blind gains by it, and heads-up only with a short stack."""
    first, *rivals = round.still_in
    return len(rivals) == 1 and (first.seat == round.actor or depth_of(round) <= _SHORT * blind_of(round))


def _moves(round: Round, stays: bool, totals: list[Chips]) -> tuple[Move, ...]:
    verb = "raise" if round.betting.high else "bet"
    wagers = [Move(verb, total) for total in totals]
    if not round.legal.call:
        return stay(round), *wagers
    return (FOLD, stay(round), *wagers) if stays else (FOLD, *wagers)


def _usual_total(round: Round) -> Chips:
    own, betting, blind = actor_of(round), round.betting, blind_of(round)
    rivals = [player for player in round.still_in if player is not own]
    entered = [rival for rival in rivals if rival.acted_at != NOT_ACTED and rival.bet == betting.high]
    is_last = own.seat > max(rival.seat for rival in entered or rivals)
    is_short = depth_of(round) <= _SHORT * blind
    if not betting.high:
        total = 0.75 * round.pot
    elif not entered:
        total = blind * ((2 if is_short else 2.5) + 0.5 * (len(rivals) == 1 and not is_last))
    elif betting.aggressor is None:
        total = blind * ((2.5 if is_last else 3.5) - 0.5 * is_short + len(entered))
    elif betting.count <= 2 + (round.straddler is not None):
        total = betting.high * ((2.2 if is_last else 3.2) - 0.6 * is_short + len(entered))
    else:
        total = betting.high * ((1.7 if is_last else 1.9) + 0.5 * len(entered))
    unit = round.rules.unit
    return min(max(int(total / unit + 0.5) * unit, round.legal.least), round.legal.most)
