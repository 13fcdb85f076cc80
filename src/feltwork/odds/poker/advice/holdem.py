"""Hold'em's answer: how a whole range plays, and of that, the cards that are held."""

from feltwork.games.hand_history import HandHistory
from feltwork.games.poker.state import NOT_ACTED, Round
from feltwork.odds.poker.advice.duel import is_duel
from feltwork.strategy import preflop, thumb
from feltwork.strategy.answer import Answer, RangePlay, RatedMove
from feltwork.strategy.poker.hands import holdem_hands
from feltwork.strategy.poker.showdowns import equity_against


def range_play(hand: HandHistory, also: str | None = None) -> RangePlay:
    """It reads nobody's cards."""
    round = hand.replay()
    if not round.board:
        return preflop.play(hand, also)
    if not is_duel(round):
        return thumb.play(hand, also)
    from feltwork.odds.poker.advice import heads_up

    return heads_up.play(hand, also)


def answer(hand: HandHistory, also: str | None, with_equity: bool) -> Answer:
    round = hand.replay()
    if round.board and not is_duel(round):
        return thumb.answer(hand, also)
    assert round.actor is not None
    play, cards = range_play(hand, also), round.holdings[round.actor].cards
    row = holdem_hands().row_of(cards)
    values = [None] * len(play.moves) if play.values is None else play.values[:, row].tolist()
    moves = tuple(map(RatedMove, play.moves, play.shares[:, row].tolist(), values))
    # Moves that are mixed are worth the same, so the gap between them shows how far a value may be off.
    mixed = [rated.value for rated in moves if rated.share and rated.value is not None]
    margin = max(play.margin, max(mixed, default=0) - min(mixed, default=0))
    rivals = [play.ranges[seat] for seat in _contenders(round)]
    equity = equity_against(cards, round.board, rivals) if with_equity else None
    return Answer(moves, play.solved, equity, margin, play.prizes_count, play)


def _contenders(round: Round) -> list[int]:
    """Before the flop, most of those who have yet to act will fold."""
    rivals = [player for player in round.still_in if player.seat != round.actor]
    entered = [player for player in rivals if round.board or player.acted_at != NOT_ACTED]
    return [player.seat for player in entered or [max(rivals, key=lambda player: player.bet)]]
