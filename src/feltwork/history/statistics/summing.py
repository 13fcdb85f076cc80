"""The numbers of the hands that a filter lets through."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import accumulate
from typing import Any

from feltwork.chips import CHIP
from feltwork.errors import InputError, printable
from feltwork.history.counts.conduct import SEATS
from feltwork.history.counts.counting import OUR_CHIPS, TOURNAMENTS
from feltwork.history.lines import title_of
from feltwork.history.player_history import History
from feltwork.history.statistics.filters import read_filter, stakes_text
from feltwork.history.statistics.numbers import BITS, numbers_of
from feltwork.protocol.statistics import HandFilter, Numbers, Opponents, Point, Scope, Statistics
from feltwork.store.poker_counts import OWN
from feltwork.store.poker_sums import PokerSums

OPPONENTS_A_PAGE = 20
_POINTS = 300
_LAST_PAGE = 10**6


def statistics_of(history: History, given: HandFilter) -> Statistics:
    """The player's own, or those of the filter's opponent."""
    return Sample(history, given, given.opponent).statistics()


def opponents_in(history: History, given: HandFilter, page: int = 1) -> Opponents:
    return Sample(history, given).opponents(given.opponent, page)


class Sample:
    """Hands of one unit, since no two are ever added up. Making it, and every call, reads the store."""

    def __init__(self, history: History, given: HandFilter, whose: str = OWN) -> None:
        self._history, self._whose = history, printable(whose)
        self._selection, game, has_stakes = read_filter(given)
        self._stakes = history.counts.stakes()
        wanted = [id for id, one in self._stakes.items() if game in ("", one.game) and has_stakes(one)]
        units = Counter(dict.fromkeys(sorted(one.unit for one in self._stakes.values()), 0))
        for id, hands in self._sums(wanted).hands_by_stakes(self._whose).items():
            units[self._stakes[id].unit] += hands
        unit = _unit(given.unit.strip(), units)
        self._ids = [id for id in wanted if self._stakes[id].unit == unit]
        self.sums = self._sums(self._ids)
        played = sorted(one for one in self._stakes.values() if one.unit == unit)
        games = dict.fromkeys(one.game for one in played)
        stakes = dict.fromkeys(stakes_text(one) for one in played if game in ("", one.game))
        self.scope = Scope(unit, dict(units), tuple(games), tuple(stakes), *history.counts.lacking())

    def sums_of(self, games: Collection[str]) -> PokerSums:
        return self._sums([id for id in self._ids if self._stakes[id].game in games])

    def statistics(self) -> Statistics:
        by_seat, by_stakes = defaultdict[int, list[Any]](list), defaultdict[int, list[Any]](list)
        for seat, stakes, sums in self._parts([self._whose], "seat"):
            by_seat[seat].append(sums)
            by_stakes[stakes].append(sums)
        total = self._numbers(self._whose or "You", [part for parts in by_seat.values() for part in parts])
        seats = [self._numbers(SEATS[seat], parts) for seat, parts in sorted(by_seat.items())]
        tables = [
            self._numbers(f"{title_of(one.game)}, {stakes_text(one)}", parts)
            for one, parts in sorted((self._stakes[id], parts) for id, parts in by_stakes.items())
        ]
        return Statistics(self.scope, total, tuple(seats), tuple(tables), tuple(self._curve(total.hands)))

    def opponents(self, named: str, page: int) -> Opponents:
        if not 1 <= page <= _LAST_PAGE:
            raise InputError("There is no such page. Pages count from 1.")
        end, named = page * OPPONENTS_A_PAGE, printable(named.strip())
        # The regulars are summed at once, which spares a second pass over most of the hands.
        regulars = self.sums.regulars(self._history.count())
        summed = self._by_name([name for name in regulars if named.lower() in name.lower()])
        hands = self.sums.opponents(named, regulars, end + 1) | {
            one.name: one.hands for one in summed.values()
        }
        shown = sorted(hands, key=lambda name: -hands[name])[end - OPPONENTS_A_PAGE : end]
        summed |= self._by_name([name for name in shown if name not in summed])
        found = tuple([summed[name] for name in shown if name in summed])  # a wipe may have come between
        return Opponents(self.scope, found, page, len(hands) > end)

    def _by_name(self, names: Sequence[str]) -> dict[str, Numbers]:
        parts = defaultdict[str, list[Any]](list)
        for name, _, sums in self._parts(names, "opponent"):
            parts[name].append(sums)
        return {name: self._numbers(name, own) for name, own in parts.items()}

    def _parts(self, whose: Sequence[str], by: str) -> Iterator[tuple[Any, int, list[Any]]]:
        """At one stakes, big blinds follow from chips. Tournaments have no stakes, and count no chips."""
        in_chips = self.scope.unit != TOURNAMENTS
        for key, stakes, hands, net, luck, *rest in self.sums.sums(whose, by, BITS, in_chips=in_chips):
            big = self._stakes[stakes].big
            amounts = (net, luck, net / big, luck / big) if in_chips else (0, 0, net, luck)
            yield key, stakes, [hands, *amounts, *rest]

    def _sums(self, ids: Sequence[int]) -> PokerSums:
        selection = self._selection._replace(stakes=ids)
        return PokerSums(self._history.store.database, self._history.player_id, selection)

    def _numbers(self, name: str, parts: Sequence[Sequence[Any]]) -> Numbers:
        return numbers_of(name, parts, in_chips=self.scope.unit != TOURNAMENTS)

    def _curve(self, hands: int) -> Iterator[Point]:
        """Of many hands, the store sums those of an hour that came in together."""
        many = hands > 10 * _POINTS
        rows = self.sums.stretches(self._whose, self._history.count() // _POINTS + 1 if many else 1, many)
        counts, *amounts = ([*accumulate(map(float, column))] for column in zip([0] * 5, *rows, strict=True))
        (nets, lucks), scale = (amounts[2:], 1) if self.scope.unit == TOURNAMENTS else (amounts[:2], CHIP)
        due = 0.0
        for count, net, luck in zip(counts, nets, lucks, strict=True):
            if count >= due or count == counts[-1]:
                yield Point(int(count), round(net / scale, 2), round((net - luck) / scale, 2))
                due = count + hands / _POINTS


def _unit(given: str, hands: Counter[str]) -> str:
    if not given:
        return max(hands, key=hands.__getitem__, default=OUR_CHIPS)
    return next((unit for unit in hands if unit.casefold() == given.casefold()), printable(given))
