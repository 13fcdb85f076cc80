"""The Poker Hand History format, as sites' hands come in it: with rake, and with any posts."""

import re
from collections.abc import Iterable, Sequence
from datetime import datetime, time, tzinfo
from decimal import Decimal
from functools import partial
from typing import Annotated, Any
from zlib import crc32
from zoneinfo import ZoneInfo

import msgspec
from msgspec import Meta, Struct, field

from feltwork.cards import HIDDEN
from feltwork.errors import InputError, RecordError, quoted
from feltwork.games.catalog import find_poker
from feltwork.history.formats.phh_fields import CODES, Fields, code_of, fields_of
from feltwork.history.formats.phh_reader import actions_of, cards_of, hand_from, pile_of, read_tables
from feltwork.history.played_round import OUR_SITE
from feltwork.history.sites.pokerstars_heading import ZONES
from feltwork.history.sites.transcript import (
    Action,
    Hands,
    Transcript,
    currency_of,
    read_amount,
    read_number,
)

FIELD = re.compile(r"^[ \t]*(variant|starting_stacks)[ \t]*=", re.MULTILINE)
_HEADING = re.compile(r"\s*\[\s*[\"']?([\w-]{1,40})[\"']?\s*\]\s*(#.*)?$")
_TOURNAMENT = re.compile(r"tournament|championship|main event|event #|freeroll", re.IGNORECASE)
_MOST_LINES = 5000  # of one hand
_SITE_DIGITS = 7
_VERBS = {"f": "fold", "cc": "match", "pb": "bring_in"}


class _About(Struct):
    """The fields that the engine has no use for."""

    venue: str = ""
    event: str = ""
    table: int | str = ""
    currency: str = ""
    currency_symbol: str = ""
    level: Annotated[int, Meta(ge=0, lt=1000)] = 0
    winnings: list[Decimal] = []
    year: int = 0
    month: int = 1
    day: int = 1
    clock: time = field(default=time(), name="time")
    time_zone: str = ""
    time_zone_abbreviation: str = ""
    finished_at: int | None = field(default=None, name="_finished_at")


def read(lines: Iterable[str], zone: tzinfo | None) -> Hands:
    """A `.phhs` file has a table for each hand. They are parsed one at a time."""
    name, hand = "", list[str]()
    for line in lines:
        if heading := _HEADING.match(line):
            yield from _offered(name, hand, zone)
            name, hand = f"[{heading[1]}]", []
        elif len(hand) < _MOST_LINES:
            hand.append(line)
    yield from _offered(name, hand, zone)


def _offered(name: str, lines: Sequence[str], zone: tzinfo | None) -> Hands:
    text = "".join(lines).replace("\N{NO-BREAK SPACE}", " ")
    if name or FIELD.search(text):
        yield name, partial(_read_hand, text, zone)


def _read_hand(text: str, zone: tzinfo | None) -> Transcript:
    try:
        (table, *_) = read_tables(text).values()
        about = msgspec.convert(table, _About)
    except (InputError, msgspec.ValidationError):
        raise RecordError("It is cut short, or is not in PHH.") from None
    if isinstance(code := table.get("variant"), str) and code_of(code) not in CODES:
        raise RecordError(f"Feltwork does not deal {quoted(code)}.")
    blinds = _blinds(table)
    fields = fields_of(table | {"blinds_or_straddles": list(map(abs, blinds))})
    hand = _described(fields, about)
    hand.time, hand.finished_at = _time(about, zone), about.finished_at
    _read_posts(hand, fields, blinds)
    _read_actions(hand, fields)
    if fields.hero:
        hand.whole = hand_from(table)
    seats = fields.seating()
    if len(fields.finishing_stacks) == len(seats):
        hand.ends = dict(zip(seats, map(read_number, fields.finishing_stacks), strict=True))
    elif any(about.winnings) and len(about.winnings) == len(seats):
        hand.paid = {seat: read_number(won) for seat, won in zip(seats, about.winnings, strict=True) if won}
    else:
        hand.says_who_won = False
    return hand


def _blinds(table: dict[str, Any]) -> list[Decimal]:
    """One below 0 is a newcomer's post."""
    try:
        return msgspec.convert(table.get("blinds_or_straddles", []), list[Decimal])
    except msgspec.ValidationError:
        raise RecordError("Its blinds cannot be read.") from None


def _described(fields: Fields, about: _About) -> Transcript:
    site = about.venue or about.event or "PHH"
    hand = Transcript(site=site, number=_number(fields, about), table=str(about.table))
    (hand.game, hand.limit), seats = CODES[fields.variant], fields.seating()
    for place, (seat, stack) in enumerate(zip(seats, fields.starting_stacks, strict=True)):
        hand.sit(seat, fields.players[place] if fields.players else f"p{place + 1}", read_number(stack))
    hand.button, hand.seat_count = fields.positions().button, fields.seat_count
    hand.big_blind = read_number(fields.small_bet or fields.min_bet or 0)
    hand.bring_in = read_number(fields.bring_in or 0)
    hand.currency = about.currency.upper() or currency_of(about.currency_symbol)
    hand.hero = seats[fields.hero - 1] if fields.hero else None
    if not hand.currency and (about.level or _TOURNAMENT.search(about.event)):
        ours = re.fullmatch("Tournament ([0-9]{1,18})", about.event)
        hand.tournament, hand.level = int(ours[1]) if ours else crc32(about.event.encode()), about.level
    hand.rake = None if hand.currency or about.venue else 0
    return hand


def _number(fields: Fields, about: _About) -> str:
    """A site's long numbers tell its hands apart. Short ones start again in each match, so more is needed."""
    if about.venue not in ("", OUR_SITE) and len(str(fields.hand)) >= _SITE_DIGITS:
        return str(fields.hand)
    facts = (fields.actions, fields.players, about.year, about.month, about.day, str(about.clock))
    return f"{fields.hand} {crc32(repr(facts).encode())}"


def _read_posts(hand: Transcript, fields: Fields, blinds: Sequence[Decimal]) -> None:
    """Heads-up, they are listed in reverse. A short stack posts what it has."""
    seats = fields.seating()[:: -1 if len(fields.antes) == 2 else 1]
    for seat, ante in zip(seats, fields.antes, strict=True):
        if ante:
            hand.post("ante", seat, read_number(ante))
    in_turn = [(seat, read_number(blind)) for seat, blind in zip(seats, blinds, strict=False) if blind > 0]
    kinds = ["small_blind"] * (len(in_turn) > 1) + ["big_blind"] + ["straddle"] * len(in_turn)
    for kind, (seat, amount) in zip(kinds, in_turn, strict=False):
        hand.post(kind, seat, amount)
        hand.big_blind = amount if kind == "big_blind" and hand.limit != "fixed" else hand.big_blind
    for seat, blind in zip(seats, blinds, strict=False):
        if blind < 0:
            hand.post("big_blind", seat, read_number(-blind))


def _read_actions(hand: Transcript, fields: Fields) -> None:
    actions, board_size = list(actions_of(fields)), find_poker(hand.game).variant.board_size
    for action in actions:
        if action.verb in _VERBS:
            hand.act(action.seat, Action(_VERBS[action.verb]))
        elif action.verb == "cbr":
            hand.act(action.seat, Action("raise", read_amount(action.rest), is_total=True))
        elif action.verb == "sd":
            hand.act(action.seat, Action("discard", len(cards_of(action)), cards=tuple(cards_of(action))))
        elif action.verb == "db":
            run = len(hand.board(0)) >= max(board_size, 1)
            hand.board(run).extend(cards_of(action))
    standing = hand.names.keys() - {action.seat for action in actions if action.verb == "f"}
    for seat in hand.names:
        own = [action for action in actions if action.seat == seat]
        hand.dealt[seat] = tuple(pile_of(own))
        thrown = [card for action in own if action.verb == "sd" for card in cards_of(action)]
        held = tuple([card for card in hand.dealt[seat] if card not in thrown])
        showings = [action for action in own if action.verb == "sm"]
        for action in showings:
            if action.rest:
                hand.show(seat, tuple(cards_of(action)) or held)
            else:
                hand.mucked.add(seat)
        if not showings and seat in standing and len(standing) > 1:  # a showdown need not be written out
            hand.show(seat, held)
    if hand.site == OUR_SITE and hand.hero is None:  # an earlier release's export gave one player's cards
        dealt = (action for action in actions if action.verb == "dh" and HIDDEN not in action.rest)
        hand.hero = next((action.seat for action in dealt), None)


def _time(about: _About, own_zone: tzinfo | None) -> int | None:
    if not about.year:
        return None
    try:
        zone = about.time_zone or ZONES.get(about.time_zone_abbreviation)
        day = datetime(about.year, about.month, about.day, tzinfo=ZoneInfo(zone) if zone else own_zone)
        return int(datetime.combine(day, about.clock, day.tzinfo).timestamp())
    except (ValueError, OverflowError, KeyError, OSError):
        raise RecordError("Its time cannot be read.") from None
