"""Finds a player's poker sessions in their history."""

from feltwork.chips import to_amount
from feltwork.display.past_rounds import in_unit
from feltwork.errors import NotFoundError
from feltwork.games import GAMES
from feltwork.games.catalog import is_poker
from feltwork.games.narration import counted
from feltwork.history import History
from feltwork.protocol.coach import Session
from feltwork.store.rounds import Outline, RoundRow

_BREAK_SECONDS = 3600
_MOST_HANDS = 300
_ROUNDS_SEARCHED = 10_000
_SESSIONS_LISTED = 20


def read_session(history: History, wanted: int | None) -> tuple[tuple[Session, ...], list[RoundRow]]:
    """The recent sessions, and the rounds of the one that holds round `wanted`, or else of the last."""
    found: list[list[Outline]] = []
    running: dict[tuple[object, ...], list[Outline]] = {}  # each tournament and unit has its own
    last = history.count()
    if wanted is not None and wanted <= last - _ROUNDS_SEARCHED:
        last = wanted + _ROUNDS_SEARCHED // 2
    for hand in history.store.rounds.outlines(history.player_id, last - _ROUNDS_SEARCHED + 1, last):
        if is_poker(hand.game):
            hands = running.get(kind := (hand.game, hand.tournament, hand.unit))
            if (
                not hands
                or hand.finished_at - hands[-1].finished_at > _BREAK_SECONDS
                or len(hands) == _MOST_HANDS
            ):
                found.append(hands := [])
                running[kind] = hands
            hands.append(hand)
    found.sort(key=lambda hands: (hands[-1].finished_at, hands[-1].number), reverse=True)
    chosen = next((hands for hands in found if wanted in (None, *(hand.number for hand in hands))), None)
    if chosen is None and wanted is not None:
        raise NotFoundError(f"Round {wanted:,} is in no poker session of yours. Choose another.")
    if chosen is None:
        return (), []
    listed = [hands for at, hands in enumerate(found) if at < _SESSIONS_LISTED or hands is chosen]
    return tuple(map(_session, listed)), history.rows(hand.number for hand in chosen)


def _session(hands: list[Outline]) -> Session:
    title = GAMES[hands[0].game].info.title
    net = in_unit(to_amount(sum(hand.net for hand in hands)), hands[0].unit or "", signed=True)
    if hands[0].tournament is not None:
        title, net = f"{title} tournament", f"{net} tournament chips"
    return Session(hands[0].number, f"{title}, {counted(len(hands), 'hand')}, {net}", hands[-1].finished_at)
