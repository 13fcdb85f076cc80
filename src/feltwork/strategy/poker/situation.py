"""The public facts at each choice of a hand, in its smallest chips. Players count from the first dealt."""

from typing import NamedTuple

from feltwork.cards import Card
from feltwork.games.poker.positions import in_turn
from feltwork.games.poker.state import NOT_ACTED, Round
from feltwork.strategy.poker.replay import Prizes, Replay

_KINDS = {"fold": "fold", "check": "stay", "call": "stay", "bet": "wager", "raise": "wager"}


class Situation(NamedTuple):
    limit: str
    smallest_bet: int
    prizes: Prizes
    actor: int
    stacks: tuple[int, ...]  # behind
    bets: tuple[int, ...]  # in this betting round
    staked: tuple[int, ...]  # in the whole hand, but for `dead`
    rivals: tuple[int, ...]  # who have not folded, in the order in which they act after the actor
    board: tuple[Card, ...]
    to_match: int
    acted: frozenset[int]  # in this betting round
    wagers: tuple[int, ...]  # who has bet or raised in this betting round, in turn
    leader: int | None  # who wagered last in the round before
    dead: int  # a big-blind ante, which whoever wins takes whole
    street: int
    drew: tuple[int, ...]  # how many cards
    least: int  # the totals that the actor may wager to, if any
    most: int

    @property
    def call(self) -> int:
        """Less what comes back, since a short blind cannot match it."""
        return max(0, min(self.to_match, self.depth) - self.bets[self.actor])

    @property
    def pot(self) -> int:
        """As much of it as a call can win."""
        reach = self.staked[self.actor] + self.call
        return self.dead + sum([min(staked, reach) for staked in self.staked])

    @property
    def depth(self) -> int:
        """The largest total that the actor can wager in this round and have matched."""
        deepest = max([self.stacks[rival] + self.bets[rival] for rival in self.rivals])
        return min(self.stacks[self.actor] + self.bets[self.actor], deepest)

    @property
    def pots_behind(self) -> float:
        """What is left to bet after a call, over the pot."""
        return max(0, self.depth - self.to_match) / max(1, self.pot + self.call)

    @property
    def waiting(self) -> list[int]:
        """The rivals who have yet to act in this round."""
        return [rival for rival in self.rivals if rival not in self.acted and self.stacks[rival]]

    @property
    def yet_to_move(self) -> list[int]:
        """The rivals who will have a turn in this round, even if the actor only checks or calls."""
        owing = [rival for rival in self.rivals if self.stacks[rival] and self.bets[rival] < self.to_match]
        return [rival for rival in self.rivals if rival in owing or rival in self.waiting]

    @property
    def callers(self) -> list[int]:
        """The rivals who have chosen to match the bet, not counting whoever made it."""
        matched = [rival for rival in self.rivals if self.bets[rival] == self.to_match > 0]
        return [rival for rival in matched if rival in self.acted and (rival,) != self.wagers[-1:]]

    @property
    def in_position(self) -> bool:
        """Whether the actor is the last to act once there is a board."""
        return not any(self.stacks[rival] for rival in self.rivals if rival > self.actor)

    def reach(self, player: int, stake: int) -> int:
        """How much of a stake in the whole hand this player can match."""
        return min(stake, self.staked[player] + self.stacks[player])

    def size_of(self, total: int) -> float:
        """What a wager to this total adds, in pots."""
        return max(0, min(total, self.depth) - self.to_match) / max(1, self.pot + self.call)

    def within_limit(self, total: float, committed: float) -> int:
        """The nearest total that the limit allows. One of over `committed` of the depth becomes all-in."""
        wanted = self.depth if total >= committed * self.depth else round(total)
        return min(max(wanted, self.least), self.most)


class Choice(NamedTuple):
    situation: Situation
    move: str  # fold, stay or wager
    total: int  # of a wager


def choices(replay: Replay) -> list[Choice]:
    """Those made so far. The last is the one that is faced now, and has no move."""
    found, wagers = [], dict[int, tuple[int, ...]]()  # by street
    for round, move in replay.turns:
        if kind := _KINDS.get(move.verb):
            situation = _situation(round, replay.prizes, wagers)
            found.append(Choice(situation, kind, move.total // round.rules.unit * move.is_wager))
            if move.is_wager:
                wagers[round.street] = (*situation.wagers, situation.actor)
    return [*found, Choice(_situation(replay.round, replay.prizes, wagers), "", 0)]


def _situation(round: Round, prizes: Prizes, wagers: dict[int, tuple[int, ...]]) -> Situation:
    players, unit = list(round.players.values()), round.rules.unit
    actor = list(round.players).index(round.actor or 0)
    standing = [at for at, player in enumerate(players) if not player.folded and at != actor]
    return Situation(
        round.rules.limit,
        round.rules.smallest_bet // unit,
        prizes,
        actor,
        stacks=tuple([player.behind // unit for player in players]),
        bets=tuple([player.bet // unit for player in players]),
        staked=tuple([player.live // unit for player in players]),
        rivals=tuple(in_turn(standing, actor)),
        board=round.board,
        to_match=round.betting.high // unit,
        acted=frozenset([at for at, player in enumerate(players) if player.acted_at != NOT_ACTED]),
        wagers=wagers.get(round.street, ()),
        leader=wagers.get(round.street - 1, (None,))[-1],
        dead=sum([player.dead for player in players]) // unit,
        street=round.street,
        drew=tuple([player.drew or 0 for player in players]),
        least=round.legal.least // unit,
        most=round.legal.most // unit,
    )
