"""Releases stored a poker hand as its player's last view. It is read as a history, and tells the same."""

import gzip
from decimal import Decimal

import msgspec
import pytest
from msgspec.structs import replace

from feltwork.chips import to_chips
from feltwork.errors import DamagedError
from feltwork.history.played_round import read_hand, read_played
from feltwork.protocol import View
from feltwork.store.rounds import RoundRow
from tests.support.paths import DATA


def stored(format):
    """Each view, with its row."""
    for line in gzip.decompress((DATA / "hands" / f"format{format}.jsonl.gz").read_bytes()).splitlines():
        view = msgspec.json.Decoder(View, float_hook=Decimal).decode(line)
        document = msgspec.json.encode({"view": msgspec.Raw(line), "unattended": []}).decode()
        row = RoundRow(**dict.fromkeys(RoundRow.__struct_fields__))
        yield (
            view,
            replace(
                row, number=1, game=view.game, net=to_chips(view.mine.net), format=format, document=document
            ),
        )


def facts(view):
    seats = [
        seat and (seat.name, seat.stack, seat.staked, seat.net, seat.hands, seat.drew) for seat in view.seats
    ]
    events = [(event.kind, event.seat, event.amount, event.cards) for event in view.events]
    pots = [(pot.text, pot.amount, pot.seats, pot.winners) for pot in view.pots]
    return view.you, seats, events, view.board, view.second_board, pots


@pytest.mark.parametrize(("format", "count"), [(1, 40), (2, 160)])
def test_a_released_hand_keeps_every_chip_card_and_move(format, count):
    hands = list(stored(format))
    assert len(hands) == count
    for view, row in hands:
        read = read_played(row).view
        assert facts(read) == facts(view)
        # Releases stored no shares, so the replay works them out.
        assert [sum(pot.shares) for pot in read.pots] == [pot.amount for pot in view.pots]


def test_a_move_that_the_table_made_stays_marked():
    view, row = next(
        (view, row)
        for view, row in stored(2)
        if [e.kind for e in view.events[-3:]] == ["fold", "return", "win"]
    )
    document = row.document.replace('"unattended":[]', f'"unattended":[{len(view.events) - 3}]')
    played, _ = read_hand(replace(row, document=document))
    assert played.unattended == (len(played.hand.moves) - 1,)


def test_a_hand_that_does_not_end_as_its_row_says_is_damaged():
    _, row = next(stored(2))
    with pytest.raises(DamagedError):
        read_hand(replace(row, net=row.net + 100))
