"""The order of play: what follows from a move, up to the next moment at which someone must choose."""

from collections.abc import Sequence

from msgspec.structs import replace

from feltwork.cards import DECK, Card
from feltwork.chips import CHIP, Chips
from feltwork.errors import IllegalMoveError, RecordError
from feltwork.games.chance import Chance
from feltwork.games.draw.moves import Move, read_move
from feltwork.games.draw.pots import awarded, build_pots
from feltwork.games.draw.ranking import strength
from feltwork.games.draw.rules import HAND_SIZE, MIN_SEATS, Rules
from feltwork.games.draw.state import Holding, Phase, Player, Round, Step, in_turn


def start(
    rules: Rules, stacks: Sequence[Chips | None], chance: Chance, previous: Round | None = None
) -> Round:
    seats = seats_dealt_in(stacks)
    first = previous.first + 1 if previous else seats[chance.below(len(seats))]
    return deal(rules, stacks, first, chance.shuffled(DECK))


def seats_dealt_in(stacks: Sequence[Chips | None]) -> list[int]:
    seats = [seat for seat, stack in enumerate(stacks) if (stack or 0) >= CHIP]
    if len(seats) < MIN_SEATS:
        raise IllegalMoveError("A hand needs two seats with chips. Wait for another player, or rebuy.")
    return seats


def deal(rules: Rules, stacks: Sequence[Chips | None], first: int, deck: Sequence[Card]) -> Round:
    """Antes and five cards each, starting with `first` or else the next seat that has chips."""
    seats = in_turn(seats_dealt_in(stacks), first)
    dealt = HAND_SIZE * len(seats)
    _check_supply(dealt, len(deck))
    holdings = {seat: Holding(tuple(deck[place : dealt : len(seats)])) for place, seat in enumerate(seats)}
    players, steps = {}, []
    for seat in seats:
        chips = (stacks[seat] or 0) // CHIP * CHIP  # a fraction of a chip stays in the stack
        ante = min(rules.ante, chips)
        players[seat] = Player(chips - ante, ante)
        if ante:
            steps.append(Step("ante", seat, ante, ante == chips))
    steps += [Step("deal", seat) for seat in seats]
    dealing = _Dealing(
        Round(
            rules=rules,
            opening_stacks=tuple(stacks),
            first=seats[0],
            deck="".join(deck),
            dealt=dealt,
            holdings=holdings,
            players=players,
            phase="bet1",
            actor=None,
            full_raise=rules.min_bet,
            aggressor=None,
            steps=tuple(steps),
            actions=(),
        )
    )
    dealing.ask_for_bet(seats[0])
    return dealing.finished(())


def apply(round: Round, seat: int, action: str, chance: Chance) -> Round:
    """All of a hand's luck is in its deck, so `chance` goes unused."""
    move = read_move(round, seat, action)
    dealing = _Dealing(round)
    if round.over:
        dealing.show(seat)
    elif round.phase == "draw":
        dealing.draw(seat, move.cards)
    else:
        dealing.wager(seat, move)
    details = (str(move.total // CHIP),) if move.verb in ("bet", "raise") else move.cards
    return dealing.finished((*round.actions, " ".join((str(seat), move.verb, *details))))


def _check_supply(needed: int, cards: int) -> None:
    # The limit on seats keeps a whole deck from running out; a record's may be cut short.
    if needed > cards:
        raise RecordError("The record's deck runs out. List every card that the round deals.")


class _Dealing:
    """A scratch copy of a round. It changes in place, and nobody sees it until it is `finished`."""

    def __init__(self, round: Round) -> None:
        self.round, self.players, self.steps = round, round.players.copy(), list(round.steps)
        self.holdings, self.dealt, self.pots = round.holdings, round.dealt, round.pots
        self.phase: Phase = round.phase
        self.actor, self.aggressor = round.actor, round.aggressor
        self.high_bet, self.full_raise = round.high_bet, round.full_raise

    def finished(self, actions: tuple[str, ...]) -> Round:
        return replace(
            self.round,
            dealt=self.dealt,
            holdings=self.holdings,
            players=self.players,
            phase=self.phase,
            actor=self.actor,
            full_raise=self.full_raise,
            aggressor=self.aggressor,
            steps=tuple(self.steps),
            actions=actions,
            pots=self.pots,
        )

    def wager(self, seat: int, move: Move) -> None:
        player = self.players[seat]
        paid = move.total - player.bet if move.total else 0
        self.players[seat] = Player(
            player.behind - paid,
            player.staked + paid,
            player.bet + paid,
            True,
            move.verb == "fold",
            player.drew,
        )
        self.steps.append(
            Step(move.verb, seat, paid if move.verb == "call" else move.total, paid == player.behind)
        )
        if move.total > self.high_bet:
            self.full_raise = max(self.full_raise, move.total - self.high_bet)
            self.high_bet, self.aggressor = move.total, seat
        self.ask_for_bet(seat + 1)

    def ask_for_bet(self, from_seat: int) -> None:
        """Stop at the next seat that has a choice. If there is none, the betting round is over."""
        able = [seat for seat in self._live(from_seat) if self.players[seat].behind]
        for seat in able:
            player = self.players[seat]
            if player.bet < self.high_bet or (len(able) > 1 and not player.acted):
                self.actor = seat
                return
        self._end_betting()

    def draw(self, seat: int, thrown: tuple[Card, ...]) -> None:
        if thrown:
            deck, taken = self.round.deck, range(self.dealt, self.dealt + len(thrown))
            _check_supply(taken.stop, len(deck) // 2)
            kept = [card for card in self.holdings[seat].cards if card not in thrown]
            cards = (*kept, *[deck[2 * place : 2 * place + 2] for place in taken])
            self.holdings, self.dealt = self.holdings | {seat: Holding(cards, thrown)}, taken.stop
        self.players[seat] = replace(self.players[seat], drew=len(thrown))
        self.steps.append(Step("discard" if thrown else "pat", seat, len(thrown)))
        self.actor = self._live(seat + 1)[0]
        if self.players[self.actor].drew is not None:
            self.phase = "bet2"
            self.ask_for_bet(self.round.first)

    def show(self, seat: int) -> None:
        self.steps.append(Step("show", seat, cards=self.holdings[seat].cards))

    def _live(self, from_seat: int) -> list[int]:
        return in_turn([seat for seat, player in self.players.items() if not player.folded], from_seat)

    def _end_betting(self) -> None:
        *_, (matched, _), (staked, leader) = sorted(
            [(own.staked, seat) for seat, own in self.players.items()]
        )
        if staked > matched:
            player = self.players[leader]
            self.players[leader] = replace(player, behind=player.behind + staked - matched, staked=matched)
            self.steps.append(Step("return", leader, staked - matched))
        for seat, player in self.players.items():
            self.players[seat] = Player(player.behind, player.staked, 0, False, player.folded, player.drew)
        live = self._live(self.round.first)
        if len(live) == 1:
            self._settle({live[0]: 0})
        elif self.phase == "bet1":
            self.phase, self.actor = "draw", live[0]
        else:
            self._show_down(live if self.aggressor is None else self._live(self.aggressor))
        self.aggressor, self.high_bet, self.full_raise = None, 0, self.round.rules.min_bet

    def _show_down(self, order: list[int]) -> None:
        strengths = {seat: strength(self.holdings[seat].cards) for seat in order}
        # Only an all-in makes a side pot, so without one there is a single hand to beat.
        all_in, to_beat = any(not self.players[seat].behind for seat in order), 0
        for seat in order:
            if all_in or strengths[seat] >= to_beat:
                to_beat = strengths[seat]
                self.show(seat)
            else:
                self.steps.append(Step("muck", seat))
        self._settle(strengths)

    def _settle(self, strengths: dict[int, int]) -> None:
        self.pots = tuple([awarded(pot, strengths, self.round.first) for pot in build_pots(self.players)])
        for pot in self.pots:
            for seat, share in pot.shares:
                self.players[seat] = replace(self.players[seat], won=self.players[seat].won + share)
        self.steps.append(Step("settle", self.round.first))
        self.phase, self.actor = "over", None
