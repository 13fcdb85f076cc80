"""Adds a file's rounds to a history: all that are not in it yet, or none."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import BinaryIO

from feltwork.errors import InputError
from feltwork.files import reading
from feltwork.games.narration import counted
from feltwork.history.formats.csv_import import read_entries
from feltwork.history.formats.imported_round import Entry
from feltwork.history.lines import cards_text, showing_of
from feltwork.history.played_round import FORMAT
from feltwork.protocol import encode
from feltwork.protocol.history import MAX_IMPORT_BYTES, Imported
from feltwork.store import NewRound, Store
from feltwork.store.rounds import RoundRow


def check_size(size: int) -> None:
    if size > MAX_IMPORT_BYTES:
        raise InputError(
            f"That file is too large: the limit is {MAX_IMPORT_BYTES >> 20} MB. Import it in parts.",
            "too_large",
        )


def read_file(path: str | Path) -> bytes:
    with reading(path) as file:
        return read_stream(file)


def read_stream(stream: BinaryIO) -> bytes:
    data = stream.read(MAX_IMPORT_BYTES + 1)
    check_size(len(data))
    return data


def import_rounds(store: Store, player_id: str, data: bytes) -> Imported:
    """Reading and comparing come first, so that the store is locked only to add rows."""
    check_size(len(data))
    offered = [(_identity(entry), _to_store(entry, player_id)) for entry in read_entries(data)]
    while True:
        count = store.rounds.count(player_id)
        present = Counter(_identity(_from_store(row)) for row in store.rounds.between(player_id, 1, count))
        new_rounds = _unmatched(offered, present)
        if not new_rounds or store.rounds.add_imported(player_id, new_rounds, compared=count):
            return _report(len(new_rounds), len(offered) - len(new_rounds))


def _identity(entry: Entry) -> str:
    """What makes two rounds the same. It leaves out what a spreadsheet may change: wording and seconds."""
    showing = entry.showing
    minute = entry.finished_at and entry.finished_at // 60
    cards = cards_text(showing.hands, str), cards_text(showing.opponent_hands, str), showing.board
    return (
        f"{entry.game} {minute} {showing.original_number} {cards} {entry.staked} {entry.net} {entry.outcome}"
    )


def _unmatched(offered: Sequence[tuple[str, NewRound]], present: Counter[str]) -> list[NewRound]:
    """Each round in the history accounts for one row, so two rows that are alike stay two rounds."""
    new_rounds = []
    for identity, new in offered:
        if present[identity]:
            present[identity] -= 1
        else:
            new_rounds.append(new)
    return new_rounds


def _from_store(row: RoundRow) -> Entry:
    return Entry(row.game, row.outcome, showing_of(row), row.finished_at, row.staked, row.net)


def _to_store(entry: Entry, player_id: str) -> NewRound:
    return NewRound(
        player_id=player_id,
        game=entry.game,
        finished_at=entry.finished_at,
        outcome=entry.outcome,
        staked=entry.staked,
        net=entry.net,
        wallet=None,
        imported=True,
        format=FORMAT,
        document=encode(entry.showing).decode(),
    )


def _report(added: int, known: int) -> Imported:
    if added:
        skipped = f", and skipped {known:,} that your history already held" if known else ""
        return Imported(added, known, f"Imported {counted(added, 'round')}{skipped}.")
    cause = (
        f"your history already holds the file's {counted(known, 'round')}"
        if known
        else "the file has no rounds"
    )
    return Imported(0, known, f"Nothing was added: {cause}.")
