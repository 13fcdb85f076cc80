"""Reads the ledger that Poker Now offers for download: a row for each time that someone sat down."""

import re
from hashlib import sha256

from msgspec import Struct

from feltwork.chips import CHIP, Chips
from feltwork.clubs.nights import Entry
from feltwork.csv_reader import CsvError, Row, read_rows
from feltwork.errors import InputError
from feltwork.history.formats.csv_values import read_signed_chips, read_text, read_time
from feltwork.table.user_text import MAX_NAME, clean_name, name_key

_NEEDED = ("player_nickname", "player_id", "net")
_TIMES = ("session_start_at", "session_end_at")
_MOST_ROWS = 2000


class Ledger(Struct, frozen=True):
    entries: list[Entry]
    began: int | None  # the first sitting, in seconds since 1970
    sittings: tuple[str, ...]


class _Sitting(Struct, frozen=True):
    player: str
    name: str
    net: Chips
    began: int | None  # None for someone who left before the first hand

    @property
    def mark(self) -> str:
        """To the minute, since a spreadsheet that saves the file drops the seconds."""
        return sha256(f"{self.player} {(self.began or 0) // 60}".encode()).hexdigest()[:12]


def read_ledger(text: str, *, in_cents: bool = False) -> Ledger:
    """Each player has their latest nickname. `in_cents`: the file's 250 is 2.50."""
    sittings = sorted(_sittings(text, in_cents), key=lambda one: one.began or 0)
    played = [one for one in sittings if one.began or one.net]
    if not played:
        raise InputError("Nobody has played in that ledger. Download it again once the game is over.")
    entries: dict[str, Entry] = {}
    for one in played:
        so_far = entries[one.player].net if one.player in entries else 0
        entries[one.player] = Entry(one.name, so_far + one.net, known_as=f"pokernow {one.player}")
    began = next((one.began for one in played if one.began), None)
    marks = tuple(one.mark for one in played if one.began)
    return Ledger(list(entries.values()), began, marks)


def _sittings(text: str, in_cents: bool) -> list[_Sitting]:
    header: list[str] = []
    found: dict[tuple[str, ...], _Sitting] = {}  # a row that was pasted twice counts once
    try:
        for row in read_rows(text):
            headings = ["_".join(cell.lower().split()) for cell in row.cells]
            if all(name in headings for name in (*_NEEDED, *_TIMES)):
                header = headings
            elif header and (sitting := _sitting(header, row, in_cents)):
                _keep(found, header, row, sitting)
            if len(found) > _MOST_ROWS:
                raise InputError(f"That ledger has over {_MOST_ROWS:,} rows. Give one night's.", "too_large")
    except CsvError as error:
        raise InputError(f"Row {error.row}: {error.message}") from None
    if not header:
        raise InputError(
            f"That is not a ledger of Poker Now's: no row has the headings {', '.join(_NEEDED + _TIMES)}. "
            "In the game, open Log / Ledger, and download the ledger."
        )
    return list(found.values())


def _keep(found: dict[tuple[str, ...], _Sitting], header: list[str], row: Row, sitting: _Sitting) -> None:
    """A start to the millisecond tells a player's sittings apart. A spreadsheet may have rounded it."""
    start = dict(zip(header, row.cells, strict=False)).get("session_start_at", "")
    key = (sitting.player, start) if re.search(r":\d\d:\d\d\.\d", start) else tuple(row.cells)
    if found.setdefault(key, sitting) != sitting:
        raise InputError(
            f"Row {row.number}: {sitting.name}'s sitting is there twice, with two results. "
            "Give only the ledger that was downloaded last."
        )


def _sitting(header: list[str], row: Row, in_cents: bool) -> _Sitting | None:
    """None for a note or a total under the table."""
    cells = dict.fromkeys(header, "") | dict(zip(header, row.cells, strict=False))
    if not cells["player_id"] and not any(cells[name] for name in _TIMES):
        return None
    try:
        if missing := [name for name in _NEEDED if not cells[name]]:
            raise InputError(f"Its {missing[0]} is missing. Download the ledger again.")
        if cells["player_id"].startswith("#"):  # #NAME? would make one player of all whose id began with -
            raise InputError("A spreadsheet has spoilt its player_id. Give the ledger as it was downloaded.")
        net = read_signed_chips(cells["net"])
        _require_balance(cells, net)
        if in_cents and net % CHIP:
            raise InputError("Its net has decimals, so it is not in cents. Turn that switch off.")
        player, nickname = read_text(cells["player_id"]), read_text(cells["player_nickname"])[:MAX_NAME]
        name = clean_name(nickname if name_key(nickname) else player[:MAX_NAME])
        began = read_time(cells["session_start_at"])
        return _Sitting(player, name, net // CHIP if in_cents else net, began)
    except InputError as error:
        raise InputError(f"Row {row.number}: {error.message}") from None


def _require_balance(cells: dict[str, str], net: Chips) -> None:
    """This is what shows a row that was cut short, or whose cells have slipped."""
    parts = ("buy_in", "buy_out", "stack")
    if all(name in cells for name in parts):
        bought, out, stack, held = (read_signed_chips(cells.get(name, "")) for name in (*parts, "nit_escrow"))
        if net not in (out + stack - bought, out + stack + held - bought):
            raise InputError(
                "Its net is not buy_out + stack - buy_in. Mend it, or download the ledger again."
            )
