"""A history as a file, written as it is read."""

from collections.abc import Iterable, Iterator

from feltwork.errors import InputError, quoted
from feltwork.games.narration import listed
from feltwork.history.formats import own_csv, pokerstars
from feltwork.history.played_round import read_played
from feltwork.protocol import encode
from feltwork.protocol.history import EXPORT_FORMATS
from feltwork.store.rounds import RoundRow

_PIECE_BYTES = 64 * 1024


def export(format: str, rows: Iterable[RoundRow]) -> Iterator[bytes]:
    played = (row for row in rows if not row.imported)
    match format:
        case "csv":
            texts = own_csv.write(rows)
        case "jsonl":
            records = (read_played(row).record for row in played if row.game == "blackjack")
            texts = (encode(record).decode() + "\n" for record in records if record)
        case "pokerstars":
            texts = (pokerstars.write(row) for row in played if row.game == "draw")
        case _:
            formats = listed(list(EXPORT_FORMATS), "or")
            raise InputError(f"{quoted(format)} is not a format for history. Choose {formats}.")
    return _in_pieces(texts)


def _in_pieces(texts: Iterable[str]) -> Iterator[bytes]:
    piece = bytearray()
    for text in texts:
        piece += text.encode()
        if len(piece) >= _PIECE_BYTES:
            yield bytes(piece)
            piece.clear()
    yield bytes(piece)
