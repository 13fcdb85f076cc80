"""Open Hand History (hh-specs.handhistory.org): JSON objects, one after another."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from functools import partial
from zlib import crc32

import msgspec
from msgspec import Struct

from feltwork.errors import RecordError
from feltwork.history.sites.game_names import game_named
from feltwork.history.sites.transcript import (
    Action,
    Hands,
    Transcript,
    read_cards,
    read_number,
    read_time,
)

OPENING = re.compile(r'"ohh"\s*:(?=\s*\{)')
_MOST_LETTERS = 1_000_000  # in one hand
_NOTHING = Decimal(0)
_LIMITS = {"NL": "no", "PL": "pot", "FL": "fixed"}
_POSTS = {
    "post ante": "ante",
    "post sb": "small_blind",
    "post bb": "big_blind",
    "post extra blind": "big_blind",
}
_MOVES = {"fold": "fold", "check": "check", "call": "call", "bet": "raise", "raise": "raise"}
_NO_CURRENCY = ("", "PPC", "XSC", "T$", "CHIPS", "PLAY")


class _Action(Struct):
    action: str
    player_id: int | None = None
    amount: Decimal | None = None
    cards: list[str] | str | None = None


class _Round(Struct):
    street: str = ""
    cards: list[str] | str | None = None
    actions: list[_Action] = []


class _Player(Struct):
    id: int
    seat: int
    name: str
    starting_stack: Decimal


class _Win(Struct):
    player_id: int
    win_amount: Decimal = _NOTHING
    cashout_amount: Decimal | None = None


class _Pot(Struct):
    rake: Decimal | None = None
    jackpot: Decimal | None = None
    player_wins: list[_Win] = []


class _Limit(Struct):
    bet_type: str
    bet_cap: Decimal | None = None


class _Tournament(Struct):
    tournament_number: int | str = 0


class _Hand(Struct, kw_only=True):
    site_name: str = "Open Hand History"
    game_number: int | str
    start_date_utc: str | None = None
    table_name: str = ""
    table_size: int = 0
    game_type: str
    bet_limit: _Limit
    currency: str | None = None
    tournament: bool = False
    tournament_info: _Tournament | None = None
    dealer_seat: int | None = None
    small_blind_amount: Decimal = _NOTHING
    big_blind_amount: Decimal = _NOTHING
    hero_player_id: int | None = None
    players: list[_Player]
    rounds: list[_Round]
    pots: list[_Pot]


class _File(Struct):
    ohh: _Hand


_decode = msgspec.json.Decoder(_File, strict=False).decode


def read(pieces: Iterable[str]) -> Hands:
    for place, text in enumerate(_objects(pieces), 1):
        number = re.search(r'"game_number"\s*:\s*"?([\w-]{1,40})', text)
        yield f"#{number[1]}" if number else f"hand {place}", partial(_read_hand, text)


def _objects(pieces: Iterable[str]) -> Iterator[str]:
    """Each hand is cut out by its opening, so that a broken one spoils no other."""
    rest = ""
    for piece in pieces:
        before, *hands = OPENING.split(rest + piece)
        texts = ['"ohh":' + hand for hand in hands] or [before]
        yield from texts[:-1]
        rest = texts[-1][:_MOST_LETTERS] + texts[-1][_MOST_LETTERS:][-100:]
    if OPENING.match(rest):
        yield rest


def _read_hand(text: str) -> Transcript:
    try:
        given = _decode("{" + text[: text.rfind("}") + 1]).ohh
    except msgspec.ValidationError as error:
        raise RecordError(f"A field is wrong: {re.sub(r'[0-9]+(?=])', '', str(error))}.") from None
    except (msgspec.DecodeError, RecursionError):
        raise RecordError("It is cut short, or is not JSON.") from None
    hand = _described(given)
    first = min([1, *(player.seat for player in given.players)])  # most count seats from 1
    seats = {player.id: player.seat - first for player in given.players}
    for player in given.players:
        hand.sit(seats[player.id], player.name, read_number(player.starting_stack))
    hand.hero = None if given.hero_player_id is None else seats.get(given.hero_player_id)
    hand.button = None if given.dealer_seat is None else given.dealer_seat - first
    try:
        _read_rounds(hand, given.rounds, seats)
        _read_pots(hand, given.pots, seats)
    except KeyError:
        raise RecordError("Someone who has no seat takes part.") from None
    return hand


def _described(given: _Hand) -> Transcript:
    number = str(given.game_number).strip() or str(crc32(msgspec.json.encode(given)))
    hand = Transcript(site=given.site_name, number=number, table=given.table_name)
    dealt = [_cards(one.cards) for round in given.rounds[:1] for one in round.actions if one.cards]
    size = f"{len(dealt[0])} Card " if dealt and given.game_type.startswith("Omaha") else ""
    hand.game, hand.limit = game_named(size + given.game_type), _LIMITS.get(given.bet_limit.bet_type, "no")
    hand.small_blind, hand.big_blind = map(read_number, (given.small_blind_amount, given.big_blind_amount))
    hand.cap, hand.seat_count = read_number(max(given.bet_limit.bet_cap or 0, 0)), given.table_size
    hand.time = read_time(given.start_date_utc) if given.start_date_utc else None
    if given.tournament or given.tournament_info:
        number = str(given.tournament_info.tournament_number if given.tournament_info else 0)
        hand.tournament = int(number) if re.fullmatch("[0-9]{1,18}", number) else crc32(number.encode())
    elif (currency := (given.currency or "").upper()) not in _NO_CURRENCY:
        hand.currency = currency
    return hand


def _read_rounds(hand: Transcript, rounds: list[_Round], seats: dict[int, int]) -> None:
    runs: dict[str, int] = {}  # a street that comes again is of the next run
    for round in rounds:
        street = round.street.lower()
        if street in ("flop", "turn", "river") and round.cards:
            run = runs[street] = runs.get(street, -1) + 1
            board = hand.board(min(run, 2))
            board += [card for card in _cards(round.cards) if card not in board]
        for action in round.actions:
            if action.action.lower() == "added to pot":
                hand.added += read_number(action.amount or 0)
            elif action.player_id is not None:
                _read_action(hand, seats[action.player_id], action)


def _read_action(hand: Transcript, seat: int, action: _Action) -> None:
    """An amount is what the action adds, even for a raise."""
    kind, amount, cards = action.action.lower(), read_number(action.amount or 0), _cards(action.cards)
    if kind in _MOVES:
        hand.act(seat, Action(_MOVES[kind], amount))
    elif kind in _POSTS:
        hand.post(_POSTS[kind], seat, amount)
    elif kind == "post dead" and amount > hand.big_blind:
        hand.post_both_blinds(seat, amount)
    elif kind in ("post dead", "straddle"):
        hand.post("straddle" if kind == "straddle" else "dead_blind", seat, amount)
    elif kind == "dealt cards":
        hand.dealt[seat] = hand.dealt.get(seat, ()) + cards
    elif kind in ("shows cards", "mucks cards"):
        hand.show(seat, cards)
        hand.mucked |= {seat} if kind == "mucks cards" else set()


def _read_pots(hand: Transcript, pots: list[_Pot], seats: dict[int, int]) -> None:
    hand.rake = sum(read_number(pot.rake or 0) + read_number(pot.jackpot or 0) for pot in pots)
    for win in (win for pot in pots for win in pot.player_wins):
        seat = seats[win.player_id]
        if win.cashout_amount:
            hand.cashed_out[seat] = hand.cashed_out.get(seat, 0) + read_number(win.cashout_amount)
        elif win.win_amount:
            hand.pay(seat, read_number(win.win_amount))


def _cards(cards: list[str] | str | None) -> tuple[str, ...]:
    return read_cards(" ".join(cards) if isinstance(cards, list) else cards or "")
