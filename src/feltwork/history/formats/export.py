"""A history as a file, written as it is read."""

from collections.abc import Callable, Iterable, Iterator

from feltwork.errors import InputError, quoted
from feltwork.games.catalog import is_poker
from feltwork.games.narration import listed
from feltwork.history.formats import own_csv, phh, pokerstars
from feltwork.history.lines import undamaged
from feltwork.history.played_round import OUR_SITE, read_hand, read_played
from feltwork.protocol import encode
from feltwork.protocol.history import EXPORT_FORMATS
from feltwork.store.rounds import WATCHED, RoundRow

_PIECE_BYTES = 64 * 1024
_MOST_NAMED = 10


def export(format: str, rows: Iterable[RoundRow], warn: Callable[[str], object]) -> Iterator[bytes]:
    """`warn` is told of poker hands that the format cannot hold, and of damaged rounds."""
    rows = _readable(rows, warn)
    played = (row for row in rows if not row.imported or _was_played_in_feltwork(row))
    match format:
        case "csv":
            texts = own_csv.write(row for row in rows if row.outcome != WATCHED)
        case "jsonl":
            records = (read_played(row).record for row in played if not is_poker(row.game))
            texts = (encode(record).decode() + "\n" for record in records if record)
        case "pokerstars":
            texts = (pokerstars.write(row) for row in played if is_poker(row.game))
        case "phh":
            texts = phh.write((row for row in played if is_poker(row.game)), warn)
        case _:
            formats = listed(list(EXPORT_FORMATS), "or")
            raise InputError(f"{quoted(format)} is not a format for history. Choose {formats}.")
    return _in_pieces(texts)


def _was_played_in_feltwork(row: RoundRow) -> bool:
    origin = None if row.ending_only else read_hand(row)[0].origin
    return origin is not None and origin.site == OUR_SITE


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
