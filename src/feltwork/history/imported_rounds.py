"""A round of a file as the store keeps it, and what shows that a history has it already."""

import re
from collections import Counter
from collections.abc import Iterable, Set
from hashlib import blake2b
from typing import NamedTuple

from msgspec import Struct

from feltwork.cards import HIDDEN, Card
from feltwork.chips import Amount
from feltwork.errors import RecordError, printable
from feltwork.games.catalog import is_poker
from feltwork.games.narration import outcome_of
from feltwork.games.poker import Round
from feltwork.history.counts.counting import count_hand
from feltwork.history.formats.imported_round import Entry
from feltwork.history.lines import Ending, cards_text, ending_of
from feltwork.history.played_round import FORMAT, OUR_SITE, Origin, PlayedHand, read_hand
from feltwork.history.sites.pokerstars_heading import GGPOKER
from feltwork.history.sites.replaying import replay
from feltwork.history.sites.transcript import Transcript
from feltwork.protocol import encode
from feltwork.protocol.night import TournamentHand
from feltwork.store import NewRound
from feltwork.store.poker_counts import HandCount
from feltwork.store.rounds import WATCHED, RoundRow

_LAST_TIME = 2**33  # in the year 2242
_LONGEST_NAME = 60
_ZONE_STEP, _ZONES_APART = 15, 26 * 60  # minutes: the least and the most by which time zones differ


class Likeness(NamedTuple):
    """GGPoker's times are read in the importer's zone, so a CSV file may have its hands at other hours."""

    usual: bytes  # what a CSV file tells of a round, less what a spreadsheet may change: wording and seconds
    zoneless: bytes | None = None  # with the seconds and the opponents, in place of the hour


class Offered(Struct, frozen=True, array_like=True, gc=False):
    new: NewRound
    likeness: Likeness
    is_own: bool  # it may be a copy of a round that has no identity, such as one played here
    file: int  # its place among the import's
    count: HandCount | None = None
    remark: str = ""  # see `Transcript`


class Likenesses:
    """Of the rounds that a history has."""

    def __init__(self) -> None:
        self._all, self._endings = Counter[bytes](), Counter[bytes]()
        self._by_zoneless: dict[tuple[bool, bytes | None], bytes] = {}

    def add(self, new: NewRound, likeness: Likeness) -> None:
        self._all[likeness.usual] += 1
        if new.ending_only:
            self._endings[likeness.usual] += 1
        if likeness.zoneless:
            self._by_zoneless[new.ending_only, likeness.zoneless] = likeness.usual

    def key(self, new: NewRound, likeness: Likeness) -> bytes:
        """Under which the round's copies are counted. Only a hand and a CSV row can be hours apart."""
        if self._all[likeness.usual]:
            return likeness.usual
        return self._by_zoneless.get((not new.ending_only, likeness.zoneless), likeness.usual)

    def rivals(self, *, is_own: bool) -> Counter[bytes]:
        """Two hands from a site may be alike, so those are told apart by their identities alone."""
        return self._all if is_own else self._endings


def from_site(transcript: Transcript, player_id: str, file: int) -> Offered:
    """A hand is replayed once, here. Whatever else is to be stored of it comes from this `round`."""
    _check_facts(transcript)
    hand, round = replay(transcript)
    hero, number = None if hand.hero is None else round.players[hand.hero], transcript.tournament
    played = transcript.kept or PlayedHand(
        hand,
        tournament=None if number is None else TournamentHand(number, transcript.level, Amount(0)),
        dealt_at=transcript.time,
        origin=Origin(*map(_shortened, (transcript.site, transcript.number, transcript.table))),
    )
    new = NewRound(
        player_id=player_id,
        game=hand.game,
        finished_at=transcript.finished_at or transcript.time,
        outcome=WATCHED if hero is None else "lose" if hero.folded else outcome_of(hero.net),
        staked=hero.staked if hero else 0,
        net=hero.net if hero else 0,
        wallet=None,
        imported=True,
        format=FORMAT,
        document=encode(played).decode(),
        tournament=number,
        unit=_unit(transcript),
        identity=_identity(transcript),
    )
    likeness, count = _likeness_of_hand(new, played, round), count_hand(new, played, round, quickly=True)
    return Offered(new, likeness, transcript.site == OUR_SITE, file, count, transcript.remark)


def from_entry(entry: Entry, player_id: str, file: int) -> Offered:
    new = NewRound(
        player_id=player_id,
        game=entry.game,
        finished_at=entry.finished_at,
        outcome=entry.outcome,
        staked=entry.staked,
        net=entry.net,
        wallet=None,
        imported=True,
        tournament=entry.ending.tournament,
        format=FORMAT,
        document=encode(entry.ending).decode(),
        unit=entry.unit,
    )
    return Offered(new, _likeness_of_ending(new, entry.ending), True, file)


def _check_facts(hand: Transcript) -> None:
    if not all(0 <= time < _LAST_TIME for time in (hand.time or 0, hand.finished_at or 0)):
        raise RecordError("Its time cannot be read.")
    if not re.fullmatch("([A-Z]{3,5})?", hand.currency):
        raise RecordError("Its currency is not known.")


def _shortened(text: str) -> str:
    return printable(text.strip()[:_LONGEST_NAME].strip()) or "?"


def _unit(hand: Transcript) -> str | None:
    """One site's play chips are not another's."""
    if hand.tournament is not None or hand.site == OUR_SITE:
        return None
    return hand.currency or f"{_shortened(hand.site)} chips"


def _identity(hand: Transcript) -> str:
    """The same in every format, so it holds no more than an `Origin` keeps.

    The stacks tell apart the hands of a site that repeats its numbers.
    """
    site = "".join(filter(str.isalnum, _shortened(hand.site).casefold()))
    return _digest(site, _shortened(hand.number), sorted([hand.stacks[seat] for seat in hand.dealt_in])).hex()


def likeness_of(row: RoundRow) -> Likeness:
    if is_poker(row.game) and not row.ending_only:
        return _likeness_of_hand(row, *read_hand(row))
    return _likeness_of_ending(row, ending_of(row))


def _likeness_of_hand(new: NewRound, played: PlayedHand, round: Round) -> Likeness:
    hero, names, opponents = played.hand.hero, played.hand.names, ""
    if played.origin and played.origin.site == GGPOKER:
        opponents = " ".join([names[seat] for seat in round.players if seat != hero])
    cards = _sorted(() if hero is None else round.holdings[hero].cards)
    return _likeness(new, opponents, cards, round.board, None)


def _likeness_of_ending(new: NewRound, ending: Ending) -> Likeness:
    number = ending.original_number
    if is_poker(new.game):
        return _likeness(new, ending.opponent, _sorted(ending.hands[0].cards), ending.board, number)
    return _likeness(new, "", cards_text(ending.hands, str), cards_text(ending.opponent_hands, str), number)


def _sorted(cards: Iterable[Card]) -> list[Card]:
    return sorted([card for card in cards if card != HIDDEN])


def minute_of(new: NewRound) -> int | None:
    return new.finished_at and new.finished_at // 60


def may_have_copy(row: RoundRow, minutes: Set[int | None]) -> bool:
    """Among a file's rounds, which ended in these minutes. It spares replaying the whole history."""
    if row.identity and (minute := minute_of(row)):
        return not minutes.isdisjoint(range(minute - _ZONES_APART, minute + _ZONES_APART + 1, _ZONE_STEP))
    return row.ending_only or minute_of(row) in minutes


def _likeness(new: NewRound, opponents: str, *cards: object) -> Likeness:
    """With `opponents` if its hour may be another zone's."""
    # Releases differ on whether a poker hand with nothing staked is lost or pushed.
    outcome = new.outcome == WATCHED if is_poker(new.game) else new.outcome
    facts = (new.game, new.staked, new.net, outcome, *cards)
    usual, names = _digest(minute_of(new), facts), sorted(re.findall(r"\w+", opponents))
    if not (names and new.finished_at):
        return Likeness(usual)
    return Likeness(usual, _digest(new.finished_at % (60 * _ZONE_STEP), names, facts))


def _digest(*facts: object) -> bytes:
    return blake2b(repr(facts).encode(), digest_size=12).digest()
