"""Hold'em's solved answer: how a whole range plays, and of that, the cards that are held."""

from feltwork.strategy import preflop
from feltwork.strategy.answer import Answer, RangePlay
from feltwork.strategy.poker.hands import holdem_hands
from feltwork.strategy.poker.replay import Replay
from feltwork.strategy.poker.showdowns import equity_against


def range_play(replay: Replay, also: str | None = None) -> RangePlay:
    """Before the flop, or heads-up after it. It reads nobody's cards."""
    if not replay.round.board:
        return preflop.play(replay, also)
    from feltwork.odds.poker.advice import heads_up

    return heads_up.play(replay, also)


def answer(replay: Replay, also: str | None, with_equity: bool) -> Answer:
    play = range_play(replay, also)
    held = play.answer(holdem_hands().row_of(replay.cards))
    # Moves that are mixed are worth the same, so the gap between them shows how far a value may be off.
    mixed = [rated.value for rated in held.moves if rated.share]
    rivals = [play.ranges[seat] for seat in replay.contenders]
    equity = equity_against(replay.cards, replay.round.board, rivals) if with_equity else None
    margin = max(play.margin, max(mixed) - min(mixed))
    return held._replace(equity=equity, against=replay.contenders, margin=margin, play=play)
