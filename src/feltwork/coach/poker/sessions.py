"""Finds a player's poker sessions in their history."""

from feltwork.chips import Chips, format_amount, to_amount
from feltwork.errors import NotFoundError
from feltwork.games import GAMES
from feltwork.games.narration import counted
from feltwork.games.poker import Poker
from feltwork.history import History
from feltwork.protocol.coach import Session
from feltwork.store.rounds import RoundRow

_BREAK_SECONDS = 3600
_MOST_HANDS = 300
_ROUNDS_SEARCHED = 10_000
_SESSIONS_LISTED = 20


def is_poker(game: str) -> bool:
    return isinstance(GAMES.get(game), Poker)


def read_session(history: History, wanted: int | None) -> tuple[tuple[Session, ...], list[RoundRow]]:
    """The recent sessions, and the rounds of the one that holds round `wanted`, or else of the last."""
    found: list[list[tuple[int, str, int, Chips]]] = []
    running: dict[str, list[tuple[int, str, int, Chips]]] = {}
    for hand in history.store.rounds.latest_played(history.player_id, _ROUNDS_SEARCHED):
        _, game, time, _ = hand
        if is_poker(game):
            hands = running.get(game)
            if not hands or time - hands[-1][2] > _BREAK_SECONDS or len(hands) == _MOST_HANDS:
                found.append(hands := [])
                running[game] = hands
            hands.append(hand)
    found.sort(key=lambda hands: -hands[-1][0])
    chosen = next((hands for hands in found if wanted in (None, *(hand[0] for hand in hands))), None)
    if chosen is None and wanted is not None:
        raise NotFoundError(f"Round {wanted:,} is in no recent poker session. Choose another.")
    if chosen is None:
        return (), []
    listed = [hands for at, hands in enumerate(found) if at < _SESSIONS_LISTED or hands is chosen]
    rows = history.store.rounds.between(history.player_id, chosen[0][0], chosen[-1][0], chosen[0][1])
    return tuple(map(_session, listed)), [row for row in rows if not row.imported]


def _session(hands: list[tuple[int, str, int, Chips]]) -> Session:
    numbers, games, times, nets = zip(*hands, strict=True)
    net = format_amount(to_amount(sum(nets)), signed=True)
    return Session(
        numbers[0], f"{GAMES[games[0]].info.title}, {counted(len(hands), 'hand')}, {net}", times[-1]
    )
