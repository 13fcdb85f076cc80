"""The public facts at each choice of a hand, in whole chips. Players count from the first to be dealt."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from feltwork.cards import Card
from feltwork.chips import CHIP, Chips
from feltwork.games.hand_history import HandHistory
from feltwork.games.poker.positions import in_turn
from feltwork.games.poker.state import NOT_ACTED, Round

MOVES = {"fold": "fold", "check": "stay", "call": "stay", "bet": "wager", "raise": "wager"}


class Stakes(NamedTuple):
    limit: str
    smallest_bet: int
    prizes: tuple[int, ...]  # still to be won, in a tournament


class Situation(NamedTuple):
    stakes: Stakes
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
    dead: int = 0  # a big-blind ante, which whoever wins takes whole
    street: int = 0
    drew: tuple[int, ...] = ()  # how many cards
    least: int = 0  # the totals that the actor may wager to, if any
    most: int = 0

    @property
    def call(self) -> int:
        return min(self.to_match - self.bets[self.actor], self.stacks[self.actor])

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


def choices(hand: HandHistory) -> Iterator[Choice]:
    """Those made so far. The last is the one that is faced now, or else by the hero, and has no move."""
    wagers: dict[int, tuple[int, ...]] = {}  # by street
    for round, move in hand.turns():
        seat = hand.hero if round.actor is None else round.actor
        if seat is None or (move and move.verb not in MOVES):
            continue
        situation = _situation(round, seat, hand.prizes, wagers)
        kind = MOVES[move.verb] if move else ""
        yield Choice(situation, kind, move.total // CHIP if move and kind == "wager" else 0)
        if kind == "wager":
            wagers[round.street] = (*situation.wagers, situation.actor)


def _situation(
    round: Round, seat: int, prizes: tuple[Chips, ...], wagers: dict[int, tuple[int, ...]]
) -> Situation:
    players, actor = list(round.players.values()), list(round.players).index(seat)
    standing = [at for at, player in enumerate(players) if not player.folded and at != actor]
    return Situation(
        Stakes(round.rules.limit, round.rules.smallest_bet // CHIP, prizes_at_stake(prizes, len(players))),
        actor,
        stacks=tuple([player.behind // CHIP for player in players]),
        bets=tuple([player.bet // CHIP for player in players]),
        staked=tuple([player.live // CHIP for player in players]),
        rivals=tuple(in_turn(standing, actor)),
        board=round.board,
        to_match=round.betting.high // CHIP,
        acted=frozenset([at for at, player in enumerate(players) if player.acted_at != NOT_ACTED]),
        wagers=wagers.get(round.street, ()),
        leader=wagers.get(round.street - 1, (None,))[-1],
        dead=sum([player.dead for player in players]) // CHIP,
        street=round.street,
        drew=tuple([player.drew or 0 for player in players]),
        least=round.legal.least // CHIP,
        most=round.legal.most // CHIP,
    )


def prizes_at_stake(prizes: Sequence[int], players: int) -> tuple[int, ...]:
    """What each place wins above the last. None if that is one prize, of which a chip is a fixed share."""
    sure = prizes[players - 1] if len(prizes) >= players else 0
    above = tuple([prize - sure for prize in prizes[:players] if prize > sure])
    return above if len(above) > 1 else ()
