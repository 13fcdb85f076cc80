"""Grades a player's blackjack rounds, and caches the grades so that each round is graded once."""

from collections import OrderedDict
from contextlib import suppress
from functools import lru_cache

from msgspec import Struct

from feltwork import odds
from feltwork.chips import CHIP, Chips, to_chips
from feltwork.coach.blackjack.grading import Grade, grade
from feltwork.coach.blackjack.spots import Spot, choices_in, rules_of_play
from feltwork.errors import FeltworkError
from feltwork.games.blackjack import BLACKJACK, Rules
from feltwork.history.played_round import read_played
from feltwork.history.player_history import History
from feltwork.store.rounds import RoundRow

_PLAYERS_REMEMBERED = 16
_WINS = {"win": CHIP, "push": 0, "lose": -CHIP}


class GradedRound(Struct, frozen=True, gc=False):
    """Amounts are in hundredths of a chip or, without betting, of a win."""

    number: int
    rules: Rules
    net: Chips
    house_edge: float
    decisions: int
    departures: tuple[tuple[Spot, Grade], ...]  # from the chart, for better or worse

    @property
    def mistakes(self) -> list[tuple[Spot, Grade]]:
        return [(spot, verdict) for spot, verdict in self.departures if verdict.mistake]


class GradedRounds(Struct):
    rounds: list[GradedRound] = []
    left_out: int = 0  # imported or unreadable
    last: RoundRow | None = None


_remembered: OrderedDict[tuple[str, str], GradedRounds] = OrderedDict()


def graded_rounds(history: History) -> GradedRounds:
    """Up to date with the store. Call it from one thread only."""
    rounds, player_id = history.store.rounds, history.player_id
    key = (history.store.database.id, player_id)
    marks = _remembered.pop(key, GradedRounds())
    if marks.last and marks.last not in rounds.between(player_id, marks.last.number, marks.last.number):
        marks = GradedRounds()  # the history was wiped
    for row in rounds.between(player_id, marks.last.number + 1 if marks.last else 1, history.count()):
        if row.game == BLACKJACK.info.name:
            marked = None if row.imported else _graded(row)
            marks.rounds += [marked] if marked else []
            marks.left_out += marked is None
        marks.last = row
    _remembered[key] = marks
    if len(_remembered) > _PLAYERS_REMEMBERED:
        _remembered.popitem(last=False)
    return marks


def _graded(row: RoundRow) -> GradedRound | None:
    with suppress(FeltworkError):  # one round that cannot be read must not hide the others
        facts = read_played(row)
        view = facts.view
        rules = rules_of_play(view.rules)
        graded = [(spot, grade(spot, played)) for spot, played in choices_in(view, facts.seen)]
        bets = [event.amount or 0 for event in view.events if event.kind == "bet" and event.seat == view.you]
        stake, net = (to_chips(sum(bets)), row.net) if rules.betting else (CHIP, _WINS[row.outcome])
        departures = tuple([(spot, one) for spot, one in graded if one.played != one.by_chart])
        return GradedRound(row.number, rules, net, stake * _edge(rules), len(graded), departures)
    return None


@lru_cache(maxsize=256)
def _edge(rules: Rules) -> float:
    return odds.edge(rules)
