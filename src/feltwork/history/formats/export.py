"""A history as a file, written as it is read."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import TypeVar

from feltwork.errors import InputError, quoted
from feltwork.games.catalog import is_poker
from feltwork.games.narration import counted, listed
from feltwork.history.formats import own_csv, own_hands, phh, pokerstars
from feltwork.history.lines import undamaged
from feltwork.history.played_round import is_from_site, read_played
from feltwork.protocol import encode
from feltwork.protocol.history import EXPORT_FORMATS
from feltwork.store.rounds import WATCHED, RoundRow

_PIECE_BYTES = 64 * 1024
_MOST_NAMED = 10
_IN_HANDS = f"The export “{EXPORT_FORMATS['hands'].text}” (hands) has those."
_FROM_SITES = f"played on other sites. {_IN_HANDS}"
_WATCHED = f"that you only watched. {_IN_HANDS}"
_FROM_CSV = "from a CSV file, which gives no moves. The export for a spreadsheet has those."
_FACE_DOWN = "in which a card stayed face down. The export for a spreadsheet has those."

_Round = TypeVar("_Round")


def export(format: str, rows: Iterable[RoundRow], warn: Callable[[str], object]) -> Iterator[bytes]:
    """`warn` is told of damaged rounds, and of those of the format's games that it cannot hold."""
    rows = _readable(rows, warn)
    poker = (row for row in rows if is_poker(row.game))
    blackjack = (row for row in rows if not is_poker(row.game))
    with_moves = _kept(poker, lambda row: not row.ending_only, warn, _FROM_CSV)
    ours = _kept(with_moves, lambda row: not is_from_site(row), warn, _FROM_SITES)
    match format:
        case "csv":
            texts = own_csv.write(_kept(rows, lambda row: row.outcome != WATCHED, warn, _WATCHED))
        case "jsonl":
            played = _kept(blackjack, lambda row: not row.ending_only, warn, _FROM_CSV)
            records = (read_played(row).record for row in played)
            texts = (encode(record).decode() + "\n" for record in _kept(records, bool, warn, _FACE_DOWN))
        case "pokerstars":
            texts = map(pokerstars.write, ours)
        case "phh":
            texts = phh.write(ours, warn)
        case "hands":
            texts = map(own_hands.write, with_moves)
        case _:
            formats = listed(list(EXPORT_FORMATS), "or")
            raise InputError(f"{quoted(format)} is not a format for history. Choose {formats}.")
    return _in_pieces(texts)


def export_some(format: str, rows: Iterable[RoundRow], warn: Callable[[str], object]) -> Iterator[bytes]:
    """The same, but a file with no round is refused, with what it would have left out."""
    notes: list[str] = []
    pieces = export(format, rows, notes.append)
    if (first := next(pieces)) == next(export(format, (), warn)):
        why = " ".join(notes) or "Play some first."
        cause = f"your history has no {EXPORT_FORMATS[format].holds}"
        raise InputError(f"There is nothing to export: {cause}. {why}", "nothing_to_export")

    def whole() -> Iterator[bytes]:
        yield from chain([first], pieces)
        for note in notes:
            warn(note)

    return whole()


def _kept(
    rounds: Iterable[_Round], fits: Callable[[_Round], bool], warn: Callable[[str], object], which: str
) -> Iterator[_Round]:
    left_out = 0
    for round in rounds:
        if fits(round):
            yield round
        else:
            left_out += 1
    if left_out:
        warn(f"Left out {counted(left_out, 'round')} {which}")


def _readable(rows: Iterable[RoundRow], warn: Callable[[str], object]) -> Iterator[RoundRow]:
    damaged: list[int] = []
    yield from undamaged(rows, damaged.append)
    if len(damaged) == 1:
        warn(f"Round {damaged[0]} is damaged, and was left out.")
    elif damaged:
        more = [f"{len(damaged) - _MOST_NAMED:,} more"] * (len(damaged) > _MOST_NAMED)
        warn(f"Rounds {listed([*map(str, damaged[:_MOST_NAMED]), *more])} are damaged, and were left out.")


def _in_pieces(texts: Iterable[str]) -> Iterator[bytes]:
    piece = bytearray()
    for text in texts:
        piece += text.encode()
        if len(piece) >= _PIECE_BYTES:
            yield bytes(piece)
            piece.clear()
    yield bytes(piece)
