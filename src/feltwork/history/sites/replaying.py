"""Plays a transcript through the engine, which gives its `HandHistory` and shows that its chips add up."""

from collections import deque
from collections.abc import Iterator

from msgspec.structs import replace

from feltwork.cards import HIDDEN
from feltwork.chips import Chips, to_amount
from feltwork.errors import IllegalMoveError, RecordError, RulesError, UnreadableError
from feltwork.games.hand_history import HandHistory
from feltwork.games.poker import Round, streets
from feltwork.games.poker.dealer import Supply
from feltwork.games.poker.moves import read_move, unshown_cards
from feltwork.games.poker.site import UNBALANCED
from feltwork.history.sites.setting_up import set_up
from feltwork.history.sites.transcript import CUT_SHORT, Action, Transcript

_LEAST_POT_TO_RAKE = 6  # where a file does not give the rake, no more than this share passes for it


def replay(told: Transcript) -> tuple[HandHistory, Round]:
    """Raises `RecordError`, with a reason that is the same for every hand that fails in that way."""
    if told.whole:
        round = told.whole.replay()
        if not round.over:
            raise RecordError(CUT_SHORT)
        if any(round.stacks[seat] != end for seat, end in told.ends.items()):
            raise RecordError(UNBALANCED)
        return told.whole, round
    try:
        if told.ends:
            told.paid = _paid_to_end_so(told)
        try:
            return _checked(told)
        except RecordError as error:
            if error.message == UNBALANCED and _mend(told):
                return _checked(told)
            raise
    except RulesError:
        raise RecordError("Its stakes make no sense.") from None
    except (IllegalMoveError, UnreadableError):
        raise RecordError("A move in it is not possible.") from None


def _checked(told: Transcript) -> tuple[HandHistory, Round]:
    hand = set_up(told)
    round, supply = hand.deal()
    round = _play(round, supply, told)
    for seat, text in _shown_afterwards(round, told):
        round = streets.apply(round, seat, read_move(round, seat, text), supply)
    _check_board(round, hand)
    if {step.seat: step.amount for step in round.steps if step.kind == "bounty"} != told.bounties:
        raise RecordError("Its seven-deuce bounty is not paid as Feltwork pays it.")
    assert hand.site
    site = replace(hand.site, rake=_rake(round, told), paid=_paid(round))
    return replace(hand, moves=round.actions, site=site), round


def _unpaid(told: Transcript) -> Round:
    """The hand played to its end, with the pot still on the table."""
    return _play(*set_up(replace(told, paid={})).deal(), told)


def _paid_to_end_so(told: Transcript) -> dict[int, Chips]:
    stacks = _unpaid(told).stacks
    paid = {seat: end - stacks[seat] for seat, end in told.ends.items() if end != stacks[seat]}
    if min(paid.values(), default=0) <= 0:
        raise RecordError(UNBALANCED)
    return paid


def _mend(told: Transcript) -> bool:
    """Two ways in which the programs that collect hands miscount a pot. Each must fit to the cent."""
    round, stated = _unpaid(told), sum(told.paid.values()) + (told.rake or 0)
    returned = {step.seat or 0: step.amount for step in round.steps if step.kind == "return"}
    if told.pot not in (None, stated) or len(returned) != 1:
        return False
    ((seat, uncalled),) = returned.items()
    forced = sum([post.amount for post in told.posts if post.kind in ("ante", "small_blind")])
    has_antes = any(post.kind == "ante" for post in told.posts)
    if stated == round.pot + uncalled and told.paid.get(seat, 0) >= uncalled:
        told.remark = "Mended {hands}: The pot counted a bet that nobody called, which was taken out of it."
    elif stated == round.pot - forced and has_antes and not round.street and list(told.paid) == [seat]:
        told.remark = "Mended {hands}: The pot lacked the antes and the small blind, which its winner got."
    else:
        return False
    told.pay(seat, round.pot - stated)
    told.paid, told.pot = {seat: paid for seat, paid in told.paid.items() if paid}, round.pot
    return True


def _play(round: Round, supply: Supply, told: Transcript) -> Round:
    """Each seat makes its own next move when asked, since a site may print a fold out of turn."""
    waiting = {seat: deque(actions) for seat, actions in told.actions.items()}
    while (seat := round.actor) is not None:
        if not waiting.get(seat):
            raise RecordError("A player's move is missing." if told.paid else CUT_SHORT)
        move = read_move(round, seat, _as_typed(round, seat, waiting[seat].popleft()))
        round = streets.apply(round, seat, move, supply)
    # Sites let a player check or fold where nothing is left to bet on.
    if any(
        action.verb not in ("check", "fold", "match") for actions in waiting.values() for action in actions
    ):
        raise RecordError(UNBALANCED)
    return round


def _as_typed(round: Round, seat: int, action: Action) -> str:
    if action.verb in ("fold", "check", "pat"):
        return action.verb
    if action.verb == "discard":
        held = round.holdings[seat].cards
        known = [card for card in action.cards if card in held and card != HIDDEN]
        cards = known + [HIDDEN] * (action.amount - len(known))
        return f"discard {' '.join(cards)}" if cards else "pat"
    own, high = round.players[seat], round.betting.high
    total = action.amount if action.is_total else own.bet + action.amount
    if action.verb == "match":
        return "call" if high > own.bet else "check"
    if action.verb == "bring_in" and (not total or total <= round.rules.bring_in):
        return "bringin"
    if total > own.bet + own.behind:
        raise RecordError(UNBALANCED)
    if action.verb != "call" and total > high:
        return f"{'raise' if high else 'bet'} {to_amount(total)}"
    # Some sites ask no more of a caller than a short blind has posted.
    if total not in (own.bet + round.owed(seat), max(player.bet for player in round.players.values())):
        raise RecordError(UNBALANCED)
    return "call" if high > own.bet else "check"


def _shown_afterwards(round: Round, told: Transcript) -> Iterator[tuple[int, str]]:
    face_up = round.shown if told.shown else {}
    for seat, cards in told.shown.items():
        may_show = seat in round.players and seat not in face_up and seat not in told.mucked
        if may_show and (some := [card for card in unshown_cards(round, seat) if card in cards]):
            yield seat, f"show {' '.join(some)}"


def _check_board(round: Round, hand: HandHistory) -> None:
    """A board that the engine did not get to, or did not have, means that moves are wrong or missing."""
    dealt = "".join([card for step in round.steps if step.seat is None for card in step.cards])
    if dealt != hand.board or "?" in dealt:
        raise RecordError("Its board does not fit its moves.")


def _paid(round: Round) -> dict[int, Chips]:
    return {seat: player.won for seat, player in round.players.items() if player.won}


def _rake(round: Round, told: Transcript) -> Chips:
    """All that went into the pot must come out, to the cent. The house keeps a cashed-out winner's share."""
    pot = round.pot + told.added
    kept = pot - sum(_paid(round).values())
    rake = min(kept, pot // _LEAST_POT_TO_RAKE) if told.rake is None else told.rake
    may_keep = any(amount > 0 for amount in told.cashed_out.values())
    # A tracker's export may give the pot after rake.
    if told.pot not in (None, pot, pot - rake) or not 0 <= rake <= kept or (rake < kept and not may_keep):
        raise RecordError(UNBALANCED)
    return rake
