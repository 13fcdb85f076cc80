"""What is kept of a finished round: facts, not a replay, so that it outlives changes to the rules code."""

import time

from msgspec import Struct
from msgspec.structs import replace

from feltwork.chips import to_chips
from feltwork.games import Record
from feltwork.protocol import View, encode
from feltwork.store import NewRound

FORMAT = 1


class Facts(Struct, frozen=True, omit_defaults=True, gc=False):
    view: View  # the player's last, with its events
    record: Record | None = None  # only where every card ended face up
    seen: str = ""  # cards that the player had seen leave the shoe before the round


def new_round(player_id: str, facts: Facts, *, at_own_table: bool) -> NewRound:
    seat = facts.view.mine
    if seat is None or seat.outcome is None or seat.net is None:
        raise ValueError("Only a finished round in which the player took part is kept.")
    return NewRound(
        player_id=player_id,
        game=facts.view.game,
        finished_at=int(time.time()),
        outcome=seat.outcome,
        staked=to_chips(seat.staked),
        net=to_chips(seat.net),
        wallet=to_chips(seat.stack) if at_own_table else None,
        format=FORMAT,
        document=encode(replace(facts, view=replace(facts.view, options=()))).decode(),
    )
