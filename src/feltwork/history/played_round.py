"""A finished round as it is stored: what the player saw at blackjack, and a hand history at poker."""

import time
from datetime import UTC, datetime
from decimal import Decimal
from functools import cache, lru_cache
from typing import Any, TypeVar, cast

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from feltwork.chips import Chips, to_chips
from feltwork.errors import DamagedError, InputError, StoreError
from feltwork.games import Record
from feltwork.games.catalog import is_poker
from feltwork.games.hand_history import HandHistory, hand_of, moves_among
from feltwork.games.poker import Round
from feltwork.history import format1
from feltwork.protocol import View, encode
from feltwork.protocol.night import TournamentHand
from feltwork.store import NewRound
from feltwork.store.rounds import WATCHED, RoundRow
from feltwork.strategy.blackjack.practice import Practised

FORMAT = 3
OUR_SITE = "Feltwork"  # the origin of a hand from one of our own exports

_Document = TypeVar("_Document")


class PlayedRound(Struct, frozen=True, omit_defaults=True, gc=False):
    view: View  # the player's last, with its events
    record: Record | None = None  # only where every card ended face up
    seen: str = ""  # cards that the player had seen leave the shoe before the round
    unattended: tuple[int, ...] = ()  # which of the view's events are moves that the table made for someone
    tournament: TournamentHand | None = None
    practised: Practised | None = None
    dealt_at: int | None = None  # seconds since 1970; formats 1 and 2 lack it
    prizes: tuple[Chips, ...] = ()  # of the tournament


class Origin(Struct, frozen=True, array_like=True, gc=False):
    site: str
    number: str
    table: str


class PlayedHand(Struct, frozen=True, omit_defaults=True, gc=False):
    """A round of poker. Formats 1 and 2 kept it as a `PlayedRound`."""

    hand: HandHistory
    unattended: tuple[int, ...] = ()  # which of its moves the table made for someone
    tournament: TournamentHand | None = None
    dealt_at: int | None = None
    origin: Origin | None = None  # of one that was imported


def as_hand(played: PlayedRound, public: HandHistory | None = None) -> PlayedHand:
    moves = enumerate(moves_among(played.view.events) if played.unattended else ())
    unattended = tuple([number for number, (event, _) in moves if event in played.unattended])
    elsewhere = played.tournament.elsewhere if played.tournament else None
    hand = replace(hand_of(played.view, public), prizes=played.prizes, elsewhere=elsewhere)
    return PlayedHand(hand, unattended, played.tournament, played.dealt_at)


def new_round(
    player_id: str, played: PlayedRound, *, at_own_table: bool, public: HandHistory | None = None
) -> NewRound:
    seat = played.view.mine
    if seat is None or seat.outcome is None or seat.net is None:
        raise ValueError("Only a finished round in which the player took part is kept.")
    kept = (
        as_hand(played, public)
        if is_poker(played.view.game)
        else replace(played, view=replace(played.view, options=()))
    )
    return NewRound(
        player_id=player_id,
        game=played.view.game,
        finished_at=int(time.time()),
        outcome=seat.outcome,
        staked=to_chips(seat.staked),
        net=to_chips(seat.net),
        wallet=to_chips(seat.stack) if at_own_table else None,
        tournament=played.tournament.number if played.tournament else None,
        format=FORMAT,
        document=encode(kept).decode(),
    )


def read_played(row: RoundRow) -> PlayedRound:
    """For poker, this draws the hand's last view; `read_hand` has the rest."""
    if not is_poker(row.game):
        return _read_view(row)
    played, round = read_hand(row)
    view = replace(played.hand.view(round), options=())
    return PlayedRound(view, tournament=played.tournament, dealt_at=played.dealt_at)


@lru_cache(maxsize=1)  # an export checks a hand, and then writes it
def read_hand(row: RoundRow) -> tuple[PlayedHand, Round]:
    """With the round that its moves lead to. It is damaged unless that ends as the row says."""
    try:
        played = read_document(row, PlayedHand) if row.format > 2 else as_hand(_read_view(row))
        round = played.hand.replay()
        if round.over and (row.outcome == WATCHED or round.players[played.hand.hero or 0].net == row.net):
            return played, round
    except (InputError, LookupError, ValueError):
        pass
    raise _damaged(row)


def is_from_site(row: RoundRow) -> bool:
    """Another than ours."""
    origin = read_document(row, PlayedHand).origin if row.identity else None
    return origin is not None and origin.site != OUR_SITE


def _read_view(row: RoundRow) -> PlayedRound:
    played = read_document(row, PlayedRound)
    return replace(played, view=format1.upgraded(played.view)) if row.format == 1 else played


def lasting_number(row: RoundRow) -> str:
    """An importer drops a hand whose number it has seen, and a history's numbers start again after a wipe."""
    return f"{row.finished_at or 0}{row.number % 100_000:05}"


def start_of(row: RoundRow, played: PlayedRound | PlayedHand) -> datetime:
    """Its end stands in where its start was not kept."""
    return datetime.fromtimestamp(played.dealt_at or row.finished_at or 0, UTC)


def first_of_two_runs(round: Round) -> int | None:
    """The step with which the first begins. An imported hand lacks those in which its players agree."""
    if round.rules.boards > 1 or not round.second_board:
        return None
    kinds = [step.kind for step in round.steps]
    return kinds.index("second_board") - kinds.count("second_board")


def read_document(row: RoundRow, kind: type[_Document]) -> _Document:
    if row.format > FORMAT:
        raise StoreError(f"A newer Feltwork wrote round {row.number}. Upgrade Feltwork to read it.")
    try:
        return cast(_Document, _decoder(cast(type, kind)).decode(row.document))
    except msgspec.DecodeError:
        raise _damaged(row) from None


def _damaged(row: RoundRow) -> DamagedError:
    return DamagedError(
        f"Round {row.number} is damaged. It was left as it is: restore a backup, or wipe the history."
    )


@cache
def _decoder(kind: type) -> "msgspec.json.Decoder[Any]":
    return msgspec.json.Decoder(kind, float_hook=Decimal)
