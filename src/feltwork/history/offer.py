"""Reads an import's files into rounds that wait on disk, so that memory does not grow with them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import IO

from msgspec import Struct, msgpack

from feltwork.errors import InputError, LimitError, printable, quoted
from feltwork.files import as_text
from feltwork.history.formats.csv_import import MOST_BYTES, WHAT_IS_READ, read_entries
from feltwork.history.heroes import Heroes, who_text
from feltwork.history.imported_rounds import Offered, from_entry, from_site, minute_of
from feltwork.history.sites.recognising import reader_for
from feltwork.history.sites.transcript import Hands, Transcript
from feltwork.history.sources import Source, sources
from feltwork.protocol.history import File, LeftOut
from feltwork.protocol.zones import zone_named
from feltwork.store.rounds import ROUNDS_A_COMMIT, WATCHED

_START_LETTERS = 32_768  # enough to tell what a file is
_MOST_NAMED = 1000  # of the hands that are left out for one reason
_MOST_REASONS = 100
_MOST_WAITING = 500

_unpack = msgpack.Decoder(list[Offered]).decode


class Order(Struct, frozen=True):
    """What is to be read, for whom."""

    files: Sequence[File]
    player_id: str
    spool: str  # the path at which the rounds are to wait
    me: str = ""
    asks: bool = False  # if a file does not say who the player is, nothing is offered but candidates
    earlier_names: frozenset[str] = frozenset()  # which serve if `me` is not given
    most: int | None = None  # rounds
    zone: str = ""  # of times that name none


class Offer(Struct):
    spool: str
    count: int = 0
    own_minutes: set[int | None] = set()  # when the rounds of our own exports and of CSV files ended
    has_hands: bool = False  # of poker, with their moves
    watched: set[str | None] = set()  # the identities of the hands that the player had no part in
    left_out: dict[str, LeftOut] = {}  # by reason
    candidates: tuple[str, ...] = ()  # for the hero, the most often seated first

    def batches(self) -> Iterator[list[Offered]]:
        with Path(self.spool).open("rb") as file:
            while self.count and (size := int.from_bytes(file.read(4))):
                yield _unpack(file.read(size))


def read_offer(order: Order, report: Callable[[float], object]) -> Offer:
    """`report` hears what share is read. Raises `InputError` if no file is of a kind that can be."""
    with Path(order.spool).open("wb") as spool:
        reader = _Reader(order, report)
        rounds = reader.rounds()
        while batch := list(islice(rounds, ROUNDS_A_COMMIT)):
            packed = msgpack.encode(batch)
            spool.write(len(packed).to_bytes(4) + packed)
            check_count(reader.offer.count, order.most)
    offer = reader.offer
    return Offer(order.spool, candidates=offer.candidates) if order.asks and offer.candidates else offer


def check_count(count: int, most: int | None) -> None:
    if most is not None and count > most:
        raise LimitError(
            f"This server keeps at most {most:,} imported rounds for each player, so nothing was imported. "
            "Import fewer, or ask the host to raise the limit."
        )


class _Reader:
    def __init__(self, order: Order, report: Callable[[float], object]) -> None:
        self.offer, self._order, self._report = Offer(order.spool), order, report
        self._scratch = Path(order.spool).parent
        self._size, self._done = sum(source.size for source in sources(order.files, self._scratch)) or 1, 0
        self._heroes = Heroes(order.me, order.earlier_names)

    def rounds(self) -> Iterator[Offered]:
        refusals, read = [], 0
        for place, source in enumerate(sources(self._order.files, self._scratch)):
            try:
                for offered in self._read(source, place):
                    self.offer.count += 1
                    if offered.is_own:
                        self.offer.own_minutes.add(minute_of(offered.new))
                    if offered.new.outcome == WATCHED:
                        self.offer.watched.add(offered.new.identity)
                    self.offer.has_hands |= offered.new.identity is not None
                    yield offered
                read += 1
            except InputError as error:
                refusals.append(error)
                self._leave_out(error.message, source.name, files=1)
            self._done += source.size
            if self._order.asks and self._heroes.candidates():
                break
        if not (read or self.offer.count):
            raise _refusal(refusals, self.offer)
        seated = self._heroes.candidates()
        if not self._order.me:
            self.offer.candidates = seated
        elif seated and not self.offer.count:
            raise InputError(f"{quoted(self._order.me)} is in none of the hands. {who_text(seated)}")

    def _read(self, source: Source, place: int) -> Iterator[Offered]:
        with source.open() as file:
            text = as_text(file)
            reader = reader_for(text.read(_START_LETTERS), self._order.me, zone_named(self._order.zone))
            text.seek(0)
            if reader:
                yield from self._read_hands(reader(text), source, file, place)
            else:  # all of it is read first, since one bad row refuses it
                file.seek(0)
                entries = read_entries(file.read(MOST_BYTES + 1))
                yield from [from_entry(entry, self._order.player_id, place) for entry in entries]

    def _read_hands(self, hands: Hands, source: Source, file: IO[bytes], place: int) -> Iterator[Offered]:
        """A hand with no hero waits for one that has."""
        waiting = list[tuple[str, Transcript]]()
        self._heroes.begin_file()
        for label, read in hands:
            self._report((self._done + file.tell()) / self._size)
            name = f"{source.name} {label}".strip()
            with self._leaving_out(name):
                hand = read()
                if self._heroes.learn(hand) or hand.whole or len(waiting) >= _MOST_WAITING:
                    yield self._offered(hand, place)
                else:
                    waiting.append((name, hand))
        for name, hand in waiting:
            with self._leaving_out(name):
                yield self._offered(hand, place)

    def _offered(self, hand: Transcript, place: int) -> Offered:
        if not hand.whole:
            self._heroes.settle(hand)
        return from_site(hand, self._order.player_id, place)

    @contextmanager
    def _leaving_out(self, name: str) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self._leave_out(error.message, name, hands=1)

    def _leave_out(self, reason: str, name: str, hands: int = 0, files: int = 0) -> None:
        reasons = self.offer.left_out
        if reason not in reasons and len(reasons) >= _MOST_REASONS:
            reason = "They cannot be read, for other reasons."
        left_out = reasons.setdefault(reason, LeftOut(reason))
        left_out.hands, left_out.files = left_out.hands + hands, left_out.files + files
        if len(left_out.names) < _MOST_NAMED:
            left_out.names.append(printable(name))


def _refusal(refusals: Sequence[InputError], offer: Offer) -> InputError:
    if not refusals:
        return InputError("That zip file is empty.")
    if len(refusals) == 1:
        return refusals[0]
    reasons = [f"{one.names[0]}: {one.reason.removesuffix(WHAT_IS_READ)}" for one in offer.left_out.values()]
    return InputError("\n".join(["No file could be read.", *map(str.strip, reasons), WHAT_IS_READ]))
