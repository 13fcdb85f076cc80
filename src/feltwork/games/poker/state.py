"""A hand of poker at one moment."""

from collections.abc import Sequence
from typing import TypeAlias

from msgspec import Struct

from feltwork.cards import Card
from feltwork.chips import Chips
from feltwork.games.poker.hand_type import HandType
from feltwork.games.poker.positions import Positions
from feltwork.games.poker.rules import Rules
from feltwork.games.poker.site import Site
from feltwork.games.poker.variant import Variant

NOT_ACTED = -1

Cards: TypeAlias = tuple[Card, ...]


class Holding(Struct, frozen=True, gc=False):
    """A seat's secrets. Nothing else in a round but the deck and the muck holds a face-down card."""

    cards: Cards  # in the order in which they came
    discards: Cards = ()  # at the last change of cards; as many of the last `cards` replaced them
    before: "Holding | None" = None  # that change

    @property
    def drawn(self) -> Cards:
        return self.cards[len(self.cards) - len(self.discards) :]

    @property
    def stages(self) -> tuple["Holding", ...]:
        """As it was dealt, and after each change of cards."""
        return (*self.before.stages, self) if self.before else (self,)

    @property
    def as_dealt(self) -> Cards:
        return self.stages[0].cards

    @property
    def thrown(self) -> Cards:
        """In all the draws."""
        return tuple([card for stage in self.stages for card in stage.discards])


class Player(Struct, frozen=True, gc=False):
    """What everyone knows of a seat that was dealt in."""

    seat: int
    opening: Chips  # its stack before the hand
    behind: Chips  # what it can still bet
    staked: Chips = 0  # in the whole hand
    bet: Chips = 0  # in this betting round
    acted_at: int = NOT_ACTED  # how many full bets this betting round had when the seat last acted
    folded: bool = False
    draws: tuple[int, ...] = ()  # how many cards it took in each
    won: Chips = 0
    dead: Chips = 0  # how much of `staked` nobody has to match: a big-blind ante
    showing: Cards = ()  # in stud: its cards as the others see them, in the order dealt
    bounty: Chips = 0  # collected apart from the pot or, below 0, paid

    @property
    def drew(self) -> int | None:
        return self.draws[-1] if self.draws else None

    @property
    def live(self) -> Chips:
        """The stake that the others must match, and that it can win from each of them."""
        return self.staked - self.dead

    @property
    def net(self) -> Chips:
        return self.won - self.staked + self.bounty


class Betting(Struct, frozen=True, gc=False):
    """How a betting round stands."""

    step: Chips  # the least that a raise adds
    high: Chips = 0  # the bet to match
    full: Chips = 0  # the total of the last full bet or raise; a short all-in may have passed it
    count: int = 0  # of full bets and raises, the big blind included
    aggressor: int | None = None  # the last to bet or raise

    @property
    def brought_in(self) -> bool:
        """Whether the bring-in is the bet to match, so that a raise completes it."""
        return bool(self.high) and not self.count and self.aggressor is None


class Limits(Struct, frozen=True, gc=False):
    """A seat's legal verbs and, in a betting round, their amounts."""

    verbs: tuple[str, ...] = ()
    call: Chips = 0  # what it costs
    least: Chips = 0  # the totals that it may bet or raise to
    most: Chips = 0
    completes: bool = False  # its wager would make up the first full bet of a stud hand


class Step(Struct, frozen=True, gc=False):
    """Something that everyone at the table saw, and the table as it left it."""

    kind: str
    seat: int | None
    amount: int  # chips, or how many cards were discarded
    cards: Cards  # those shown, or dealt face up
    pot: int  # which of the round's a win is from
    phase: str
    boards: tuple[Cards, ...]
    players: tuple[Player, ...]

    @property
    def player(self) -> Player:
        """Whose step it is."""
        for player in self.players:
            if player.seat == self.seat:
                return player
        raise LookupError("The step is the board's.")


class Pot(Struct, frozen=True, gc=False):
    """A pot or, once the hand is over, its share for one board and one hand type."""

    amount: Chips
    seats: tuple[int, ...]  # who can win it
    side: int  # 0 for the main pot
    shares: tuple[tuple[int, Chips], ...] = ()  # each winner, and what it took
    board: int = 0
    hand_type: HandType | None = None  # None if nobody else could win it

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(dict(self.shares))


class Round(Struct, frozen=True, gc=False):
    variant: Variant
    rules: Rules
    opening_stacks: tuple[Chips | None, ...]
    positions: Positions
    deck: Cards  # in the order dealt, and again if dealt again. Only a stacked deck has those to come
    players: dict[int, Player]  # in turn from the first seat; never changed once the round holds it
    betting: Betting
    phase: str  # a street's name, "draw", "runs" while the players decide on running it twice, or "over"
    dealt: int = 0  # how many cards are out
    holdings: dict[int, Holding] = {}  # by seat, and likewise never changed
    street: int = 0
    boards: tuple[Cards, ...] = ((),)  # a second run repeats the cards that both share
    actor: int | None = None
    steps: tuple[Step, ...] = ()
    actions: tuple[str, ...] = ()
    pots: tuple[Pot, ...] = ()  # once over
    muck: Cards = ()  # the discards that have not been shuffled back
    site: Site | None = None  # if another room dealt it
    shows: tuple[Step, ...] = ()  # those of the steps that turned a seat's cards face up
    legal: Limits = Limits()  # for the actor

    @property
    def board(self) -> Cards:
        return self.boards[0]

    @property
    def second_board(self) -> Cards:
        return self.boards[1] if self.boards[1:] else ()

    @property
    def third_board(self) -> Cards:
        return self.boards[2] if self.boards[2:] else ()

    @property
    def over(self) -> bool:
        return self.phase == "over"

    @property
    def stacks(self) -> tuple[Chips, ...]:
        stacks = [stack or 0 for stack in self.opening_stacks]
        for seat, player in self.players.items():
            stacks[seat] += player.net
        return tuple(stacks)

    @property
    def pot(self) -> Chips:
        return sum([player.staked for player in self.players.values()])

    @property
    def still_in(self) -> list[Player]:
        """Those who have not folded, in turn."""
        return [player for player in self.players.values() if not player.folded]

    @property
    def first(self) -> int:
        return next(iter(self.players))

    @property
    def blinds(self) -> tuple[int | None, int | None]:
        """The seats of the small and the big blind. None for one that is not posted."""
        return self.positions.blinds(list(self.players)) if self.rules.has_blinds else (None, None)

    @property
    def shown(self) -> dict[int, Cards]:
        return hands_shown(self.shows)

    @property
    def shown_down(self) -> dict[int, Cards]:
        """Those that were shown before the hand was over."""
        return {one.seat or 0: one.cards for one in self.shows if one.kind == "show" and one.phase != "over"}

    @property
    def straddler(self) -> int | None:
        posts = self.steps if self.rules.straddle else ()
        return next((step.seat for step in posts if step.kind == "straddle"), None)

    @property
    def bringing_in(self) -> bool:
        """Whether the actor must post the bring-in, or complete it."""
        return bool(self.rules.bring_in) and not (self.street or self.betting.high or self.over)

    @property
    def rabbit_cards(self) -> Cards:
        """The rest of the board, if it was asked for after the hand."""
        steps = self.steps if self.rules.rabbit else ()
        return next((step.cards for step in steps if step.kind == "rabbit"), ())

    def holding_at(self, at: int, seat: int) -> Holding:
        """As a step left it."""
        own = self.holdings[seat]
        if not (own.before or self.variant.is_stud):
            return own
        player = next(one for one in self.steps[at].players if one.seat == seat)
        if player.showing:
            return Holding(own.cards[: len(player.showing)])
        return own.stages[sum(map(bool, player.draws))]

    def shown_singly(self, seat: int) -> Cards:
        return cards_shown(self.shows, seat)

    def owed(self, seat: int) -> Chips:
        """What a call would cost the seat."""
        player = self.players.get(seat)
        return min(self.betting.high - player.bet, player.behind) if player and not player.folded else 0


def hands_shown(steps: Sequence[Step]) -> dict[int, Cards]:
    """The hands that are face up, in the order shown."""
    return {step.seat or 0: step.cards for step in steps if step.kind == "show"}


def cards_shown(steps: Sequence[Step], seat: int) -> Cards:
    """Those that a seat has shown without the rest of its hand."""
    own = [step for step in steps if step.kind == "show_card" and step.seat == seat]
    return tuple([card for step in own for card in step.cards])
