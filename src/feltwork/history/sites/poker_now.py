"""Poker Now's log: a CSV file of `entry,at,order`, newest first."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import IO, NamedTuple
from zlib import crc32

from feltwork.cards import with_suit_letters
from feltwork.csv_reader import read_rows
from feltwork.errors import InputError, RecordError
from feltwork.history.sites.game_names import game_named, limit_named
from feltwork.history.sites.transcript import (
    CUT_SHORT,
    Action,
    Hands,
    Transcript,
    read_amount,
    read_cards,
    read_time,
)

SITE = "Poker Now"
_MOST_LETTERS = 50 << 20
_WHO = r'"(.+?) [@#] ([\w-]+)"'
_START = re.compile(r"-- starting hand #(\d+)\s+(?:\(id: (\w+)\)\s+)?(.*?)(?:\(dealer:|\(dead button|--|$)")
_END = re.compile(r"-- ending hand #(\d+)")
_DEALER = re.compile(rf"\(dealer: {_WHO}\)")
_SEAT = re.compile(rf"#(\d\d?) {_WHO} \(([\d.]+)\)(?: \| |$)")
_DEED = re.compile(rf"{_WHO} ((?:posts|folds|checks|calls|bets|raises|shows|collected|gained|wins)\b[^\"]*)$")
_BOUNTY = re.compile(rf"{_WHO} paid (\S+) for the 7-2 bounty")
# A blind that is posted in full, or changed for the next hand.
_BLIND = re.compile(
    r"(?:posts a|^The game's) (small|big) blind (of|was changed from \S+ to) (\d+(?:\.\d+)?)\.?$"
)
_NUMBER = re.compile(r"\d+(?:\.\d+)?")
_STREET = re.compile(r"(?:flop|turn|river)(?: \(second (run|board)\))?:(.*)", re.IGNORECASE)
_CHANGE = re.compile(r"big blind was changed from (\d+(?:\.\d+)?) to (\d+(?:\.\d+)?)")
_OF_A_TOURNAMENT = (
    "is in the tournament with",
    "will start to play in this table",
    "Game entering in a break",
)
_OF_A_CASH_GAME = ("The admin approved", "requested a seat", "created the game")
_TOURNAMENT = "Counted {hands} as a tournament's, going by the log's rising blinds."
_NO_SIGN = (
    "Counted {hands} as a cash game's, as the log's blinds do not keep rising. "
    "If that is wrong, take this import out, and import the finished game's log."
)
_OWN_CARDS = "Your hand is "
_STACKS = "Player stacks"
_MARK = re.compile(rf"-- starting|{_STACKS}|-- ending")
_POSTS = {
    "missing small blind": "dead_blind",
    "small blind": "small_blind",
    "ante": "ante",
}


class _Entry(NamedTuple):
    text: str
    at: str


class _Log(NamedTuple):
    """What takes the whole log to tell. A player goes by an id, and may change nickname."""

    names: dict[str, str]
    heroes: set[str]
    is_theirs: bool  # "Your hand" is the hero's
    tournament: int | None = None  # a number for it, if the game is one
    remark: str = ""  # on which it was taken for


def read(file: IO[str], me: str) -> Hands:
    """The whole log is held, since it runs backwards."""
    if len(text := file.read(_MOST_LETTERS + 1)) > _MOST_LETTERS:
        raise InputError(f"That log is too long: the limit is {_MOST_LETTERS >> 20} MB.", "too_large")
    hands = list(_split(_entries(text)))
    log = _survey(hands, me)
    if hands and _is_tournament(text):
        log = log._replace(tournament=crc32(hands[0][0].text.encode()), remark=_TOURNAMENT)
    elif _rises(text) or not _is_hosted(text):
        log = log._replace(remark=_NO_SIGN)
    blinds: dict[str, str] = {}
    for entries in hands:
        mark = _START.match(entries[0].text) or _END.match(entries[-1].text)
        told = [found for text, _ in entries if " blind " in text and (found := _BLIND.search(text))]
        blinds = blinds | {found[1]: found[3] for found in told if found[2] == "of"}
        yield f"#{mark[1] if mark else '?'}", partial(_read_hand, entries, log, blinds)
        blinds = blinds | {found[1]: found[3] for found in told if found[2] != "of"}


def _is_tournament(log: str) -> bool:
    """Only one of several tables says so. The host of a cash game may raise the blinds now and then."""
    return _rises(log) > 3 * _is_hosted(log) or any(words in log for words in _OF_A_TOURNAMENT)


def _rises(log: str) -> int:
    return sum(float(new) > float(old) for old, new in _CHANGE.findall(log))


def _is_hosted(log: str) -> bool:
    return any(words in log for words in _OF_A_CASH_GAME)


def _entries(text: str) -> list[_Entry]:
    """Oldest first, even if a spreadsheet has sorted them. That may also round `order`, so it is not used."""
    entries, columns = [], (0, 1)
    for row in read_rows(text.replace("\N{NO-BREAK SPACE}", " ")):
        names, cells = [cell.lower() for cell in row.cells], dict(enumerate(row.cells))
        if "entry" in names and "at" in names:
            columns = names.index("entry"), names.index("at")
        else:
            entries.append(_Entry(*[cells.get(column, "") for column in columns]))
    # Entries of one instant may run backwards, even in a log that was sorted by time.
    pairs = list(pairwise(mark[0] for entry in entries if (mark := _MARK.match(entry.text))))
    if pairs.count((_STACKS, "-- starting")) >= pairs.count(("-- starting", _STACKS)):
        entries.reverse()
    return sorted(entries, key=lambda entry: entry.at)


def _split(entries: list[_Entry]) -> Iterator[list[_Entry]]:
    """Cards that are shown after a hand's end still belong to it. A log may begin in mid-hand."""
    hand: list[_Entry] = []
    for entry in entries:
        if _START.match(entry.text):
            if hand and _START.match(hand[0].text):
                yield hand
            hand = []
        hand.append(entry)
        if _END.match(entry.text) and not _START.match(hand[0].text):
            yield hand
            hand = []
    if hand and _START.match(hand[0].text):
        yield hand


def _survey(hands: list[list[_Entry]], me: str) -> _Log:
    """The log's owner is whoever shows "Your hand". They get a new id by signing in, or on another device."""
    names, mine, owners = dict[str, str](), set[str](), set[str]()
    tables: list[set[str]] = []  # who sat in each of the owner's hands
    for entries in hands:
        own, seated = set[str](), dict[str, str]()
        for text, _ in entries:
            if text.startswith(_STACKS):
                seated = {player: name for _, name, player, _ in _SEAT.findall(text)}
            elif text.startswith(_OWN_CARDS):
                own = set(_cards_in(text.removeprefix(_OWN_CARDS)).split())
            elif own and (deed := _DEED.match(text)) and deed[3].startswith("shows"):
                owners |= (
                    {deed[2]} if own & set(_cards_in(deed[3].removeprefix("shows a")).split()) else set()
                )
        names |= seated
        mine |= {one for one, name in seated.items() if me.casefold() in (name.casefold(), one.casefold())}
        tables += [set(seated)] if own else []
    rivals = {player for table in tables if table & owners for player in table} - owners
    owners = owners.union(*[table - rivals for table in tables if len(table - rivals) == 1])
    is_theirs = mine.isdisjoint(rivals) or not mine.isdisjoint(owners)
    return _Log(names, mine | owners if mine & owners or not me else mine, is_theirs)


def _cards_in(text: str) -> str:
    return re.sub(r"[\[\],.]", " ", with_suit_letters(text))


def _read_hand(entries: list[_Entry], log: _Log, blinds: dict[str, str]) -> Transcript:
    """The `blinds` are the table's, since whoever is all-in posts less."""
    start = _START.match(entries[0].text)
    if not (start and any(_END.match(entry.text) for entry in entries)):
        raise RecordError(CUT_SHORT)
    title, time = start[3].strip("() ") or "No Limit Texas Hold'em", read_time(entries[0].at)
    hand = Transcript(site=SITE, number=start[2] or f"{start[1]} at {time}", time=time, rake=0)
    hand.game, hand.limit = game_named(title), limit_named(title)
    hand.small_blind, hand.big_blind = [read_amount(blinds.get(size, "0")) for size in ("small", "big")]
    hand.tournament, hand.remark = log.tournament, log.remark
    seats = _read_seats(hand, entries, log)
    if dealer := _DEALER.search(entries[0].text):
        hand.button = seats.get(dealer[2])
    for text, _ in entries:
        if (deed := _DEED.match(text)) and deed[2] in seats:
            _read_deed(hand, seats[deed[2]], deed[3])
        elif (bounty := _BOUNTY.match(text)) and bounty[2] in seats:
            hand.bounties[seats[bounty[2]]] = read_amount(bounty[3])
        elif street := _STREET.match(text):
            hand.board(bool(street[1]))[:] = read_cards(_cards_in(street[2]))
            hand.double_board |= street[1] == "board"
        elif text.startswith(_OWN_CARDS) and log.is_theirs:
            hand.own_cards = read_cards(_cards_in(text.removeprefix(_OWN_CARDS)))
    return hand


def _read_seats(hand: Transcript, entries: list[_Entry], log: _Log) -> dict[str, int]:
    """Returns each id's seat."""
    stacks = next((entry.text for entry in entries if entry.text.startswith(_STACKS)), None)
    if stacks is None:
        raise RecordError("The log does not give its stacks.")
    seats = {}
    for number, _, player, stack in _SEAT.findall(stacks):
        name, seats[player] = log.names[player], int(number) - 1
        hand.sit(
            seats[player], f"{name} @ {player}" if name in hand.names.values() else name, read_amount(stack)
        )
    hand.hero = next((seat for player, seat in seats.items() if player in log.heroes), None)
    return seats


def _read_deed(hand: Transcript, seat: int, deed: str) -> None:
    """Every big blind, bet, call and raise gives the street's total."""
    verb, number = deed.split()[0], _NUMBER.search(deed)
    if verb in ("folds", "checks"):
        return hand.act(seat, Action(verb.removesuffix("s")))
    if verb == "shows":
        return hand.show(seat, read_cards(_cards_in(deed.removeprefix("shows a"))))
    amount = read_amount(number[0] if number else "")
    if "bomb pot" in deed:
        hand.bomb_pot = True
        hand.post("ante", seat, amount)
    elif verb == "posts" and (kind := next((kind for words, kind in _POSTS.items() if words in deed), "")):
        hand.post(kind, seat, amount)
    elif verb == "posts":
        hand.post_to("straddle" if "straddle" in deed else "big_blind", seat, amount)
    elif verb in ("calls", "bets", "raises"):
        hand.act(seat, Action("call" if verb == "calls" else "raise", amount, is_total=True))
    elif "bounty" not in deed:
        hand.pay(seat, amount)
    return None
