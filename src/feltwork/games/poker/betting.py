"""What a seat may bet under each limit, and what a bet does to its betting round."""

from feltwork.chips import Chips
from feltwork.games.poker.rules import Rules
from feltwork.games.poker.state import Betting, Limits, Player, Round
from feltwork.games.poker.variant import Variant

FIXED_LIMIT_CAP = 4  # full bets in a betting round
_ANY: Chips = 2**63  # more than any stack
_DRAWING = Limits(("pat", "discard"))


def opened(variant: Variant, rules: Rules, street: int) -> Betting:
    """A betting round before anyone acts."""
    if street == 0 and rules.has_blinds:
        return Betting(rules.big_blind, rules.big_blind, rules.big_blind, 1)
    doubled = rules.limit == "fixed" and street >= variant.doubles_from
    return Betting(rules.smallest_bet * (2 if doubled else 1))


def straddled(rules: Rules, total: Chips) -> Betting:
    """A straddle is a bigger big blind. At a fixed limit it is the first raise."""
    return Betting(rules.big_blind if rules.limit == "fixed" else total, total, total, 2)


def raised(rules: Rules, betting: Betting, seat: int, total: Chips) -> Betting:
    if rules.limit == "fixed":
        step, is_full = betting.step, 2 * (total - betting.full) >= betting.step
    else:
        added = total if betting.brought_in else total - betting.high
        step, is_full = max(betting.step, added), added >= betting.step
    return Betting(step, total, total if is_full else betting.full, betting.count + is_full, seat)


def limits(round: Round, seat: int) -> Limits:
    if seat == round.actor:
        return round.legal
    if not (round.over and seat in round.players):
        return Limits()
    return Limits(("show",) * (seat not in round.shown) + ("rabbit",) * _has_rabbit(round))


def without_limit(round: Round, seat: int) -> Limits:
    """For another room's hand. Rooms differ in what they allow, so any bet that the seat has will do."""
    legal, player, high = limits(round, seat), round.players[seat], round.betting.high
    if legal.verbs[:1] not in (("check",), ("call",), ("bringin",)):
        return legal
    verbs = (legal.verbs[0], "raise" if high else "bet", "fold")
    return Limits(verbs, legal.call, high + 1, player.bet + player.behind)


def _has_rabbit(round: Round) -> bool:
    unfinished = len(round.board) < round.variant.board_size and len(round.boards) == 1
    return round.rules.rabbit and unfinished and not round.rabbit_cards


def limits_of_actor(round: Round, seat: int) -> Limits:
    rules = round.rules
    if round.phase == "draw":
        return _DRAWING if rules.max_discards else Limits(("pat",))
    if round.phase == "runs":
        return Limits(("twice", "once"))
    player, betting = round.players[seat], round.betting
    if rules.bring_in and round.bringing_in:
        return _to_bring_in(round, player)
    owed = betting.high - player.bet
    if owed >= player.behind:
        return Limits(("call", "allin", "fold"), player.behind)
    stay = "call" if owed else "check"
    if betting.high and not _may_raise(round, player, owed):
        return Limits((stay, "fold"), owed)
    completes = bool(rules.bring_in) and betting.brought_in
    least, most = _totals(round, owed, completes)
    wager, everything = "raise" if betting.high else "bet", player.bet + player.behind
    if most < everything:
        return Limits((stay, wager, "fold"), owed, least, most, completes)
    return Limits((stay, wager, "allin", "fold"), owed, min(least, everything), everything, completes)


def _to_bring_in(round: Round, player: Player) -> Limits:
    """The seat may not fold."""
    owed, everything = round.rules.bring_in, player.behind
    if owed >= everything:
        return Limits(("bringin",), everything)
    least, most = _totals(round, owed, completes=True)
    verbs = ("bringin", "bet", "allin") if most >= everything else ("bringin", "bet")
    return Limits(verbs, owed, min(least, everything), min(most, everything), completes=True)


def _totals(round: Round, owed: Chips, completes: bool) -> tuple[Chips, Chips]:
    """The least and the most that the limit lets a deep stack bet or raise to."""
    betting, limit = round.betting, round.rules.limit
    if limit == "fixed":
        return betting.full + betting.step, betting.full + betting.step
    least = betting.step if completes else betting.high + betting.step
    return least, max(least, betting.high + round.pot + _unposted(round) + owed) if limit == "pot" else _ANY


def _unposted(round: Round) -> Chips:
    """What short or dead blinds lack. In the first betting round, the pot limit counts it as posted."""
    if round.street:
        return 0
    posted = [step.amount for step in round.steps if step.kind in ("small_blind", "big_blind")]
    return round.rules.small_blind + round.rules.big_blind - sum(posted)


def _may_raise(round: Round, player: Player, owed: Chips) -> bool:
    betting = round.betting
    if round.rules.limit == "fixed":
        reopened = player.acted_at < betting.count < FIXED_LIMIT_CAP
    else:
        reopened = player.acted_at < betting.count or owed >= betting.step
    if reopened:
        for rival in round.players.values():
            if rival is not player and not rival.folded and rival.bet + rival.behind > betting.high:
                return True
    return False
