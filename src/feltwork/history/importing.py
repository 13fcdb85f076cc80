"""Adds the rounds of an offer to a history: those that are not in it yet."""

from collections import Counter
from collections.abc import Iterator, Sequence
from copy import deepcopy
from itertools import chain

from msgspec.structs import replace

from feltwork.errors import LimitError, StoreError, printable
from feltwork.games.narration import counted
from feltwork.history.import_summary import summary
from feltwork.history.imported_rounds import Likenesses, Offered, likeness_of, may_have_copy
from feltwork.history.lines import undamaged
from feltwork.history.offer import Offer, Order, check_count
from feltwork.history.wiping import drop_watched
from feltwork.protocol.history import File, Imported
from feltwork.store import NewRound, Store
from feltwork.store.imports import Imports
from feltwork.store.poker_counts import HANDS_A_COMMIT, PokerCounts
from feltwork.store.rounds import WATCHED, RoundRow
from feltwork.store.wiped_rounds import WipedRounds

READING, ADDING = "Reading the files…", "Adding the rounds…"


class Adding:
    """Iterating does the work, a commit at a time, and gives the share that is done."""

    def __init__(self, store: Store, order: Order, offer: Offer, *, in_parts: bool) -> None:
        self._store, self._order, self._offer, self._in_parts = store, order, offer, in_parts
        self._imports = Imports(store.database, order.player_id)
        self._added, self._number = Counter[str](), 0  # the rounds by their remarks, and the import's
        self._played: set[str | None] = set()  # of the hands that also have a watched copy
        self._kept_out: set[str] = set()  # the hands that the history has only as rows of a CSV file

    def __iter__(self) -> Iterator[float]:
        store, player_id = self._store, self._order.player_id
        self._drop_watched_copies()
        while True:
            newest: int | None = store.rounds.count(player_id)
            present = self._likenesses(newest or 0)
            self._check_limit(present)
            parts = self._unmatched(present)
            for done, new_rounds in parts if self._in_parts else [_joined(parts)]:
                if new_rounds and (newest := self._add(new_rounds, newest or 0)) is None:
                    break  # another import or a wipe came between, so compare again
                yield done / max(self._offer.count, 1)
            else:
                return

    def result(self) -> Imported:
        return summary(self._offer, self._added, self._number or None, len(self._kept_out))

    def _drop_watched_copies(self) -> None:
        """A log from another device has the player's hands as watched, which would keep their own out."""
        held = self._imports.watched()
        if not (watched := self._offer.watched.union(held)):
            return
        offered = (one.new for batch in self._offer.batches() for one in batch)
        self._played = {new.identity for new in offered if new.identity in watched and new.outcome != WATCHED}
        if not self._played.isdisjoint(held):
            player_id = self._order.player_id
            self._check_limit(self._likenesses(self._store.rounds.count(player_id)))
            drop_watched(WipedRounds(self._store.database, player_id), self._imports, self._played)

    def _is_watched_copy(self, new: NewRound) -> bool:
        return new.outcome == WATCHED and new.identity in self._played

    def _likenesses(self, count: int) -> Likenesses:
        """Only what the offer may hold copies of is read."""
        if minutes := self._offer.own_minutes:
            every = self._store.rounds.between(self._order.player_id, 1, count)
            rows: Iterator[RoundRow] = (row for row in every if may_have_copy(row, minutes))
        else:
            rows = self._imports.endings_of_poker()
        present = Likenesses()
        for row in undamaged(rows, lambda number: None):
            present.add(row, likeness_of(row))
        return present

    def _check_limit(self, present: Likenesses) -> None:
        if (most := self._order.most) is None:
            return
        if WipedRounds(self._store.database, self._order.player_id).count(imported_only=True) > most:
            raise LimitError(
                "Your wiped rounds hold more imported ones than this server keeps. Erase them first."
            )
        if (held := self._imports.count_rounds()) + self._offer.count > most:
            check_count(held + sum(len(new) for _, new in self._unmatched(deepcopy(present))), most)

    def _unmatched(self, present: Likenesses) -> Iterator[tuple[int, list[Offered]]]:
        """In batches. Each round in the history accounts for one of a file, so two alike stay two."""
        done, file, accounted = 0, 0, Counter[bytes]()
        for batch in self._offer.batches():
            held = self._imports.held([one.new.identity for one in batch if one.new.identity])
            new_rounds = []
            for one in batch:
                if self._is_watched_copy(one.new):
                    continue
                if one.file != file:
                    file, accounted = one.file, Counter()
                key = present.key(one.new, one.likeness)
                alike = present.rivals(is_own=one.is_own)[key]
                if one.new.identity not in held and accounted[key] >= alike:
                    new_rounds.append(one)
                    if self._offer.own_minutes:
                        present.add(one.new, one.likeness)
                elif one.new.identity and one.new.identity not in held and present.rivals(is_own=False)[key]:
                    self._kept_out.add(one.new.identity)
                if alike or one.is_own:
                    accounted[key] += 1
                if one.new.identity:
                    held.add(one.new.identity)
            yield (done := done + len(batch)), new_rounds

    def _add(self, new_rounds: Sequence[Offered], compared: int) -> int | None:
        order = self._order
        try:
            self._number = self._number or self._imports.begin(_name_of(order.files), order.me)
            marked = [replace(one.new, import_number=self._number) for one in new_rounds]
            newest = self._store.rounds.add_imported(order.player_id, marked, compared=compared)
            if newest is not None:
                self._added.update([one.remark for one in new_rounds])
                self._keep_counts(new_rounds, newest - len(new_rounds) + 1)
        except StoreError as error:
            added = self._added.total()
            cure = f" {counted(added, 'round')} came in first: importing the file again adds the rest."
            raise StoreError(error.message + (cure if added else "")) from error
        return newest

    def _keep_counts(self, added: Sequence[Offered], first: int) -> None:
        counts = PokerCounts(self._store.database, self._order.player_id)
        hands = [(number, one.new, one.count) for number, one in enumerate(added, first) if one.count]
        for start in range(0, len(hands), HANDS_A_COMMIT):
            counts.keep(hands[start : start + HANDS_A_COMMIT])


def _joined(parts: Iterator[tuple[int, list[Offered]]]) -> tuple[int, list[Offered]]:
    return 0, list(chain.from_iterable(new_rounds for _, new_rounds in parts))


def _name_of(files: Sequence[File]) -> str:
    tops = list(dict.fromkeys(file.name.partition("/")[0] for file in files))
    return printable(tops[0][:100]) + (f" and {len(tops) - 1:,} more" if tops[1:] else "")
