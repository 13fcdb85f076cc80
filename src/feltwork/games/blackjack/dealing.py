"""The order of play: what follows from a move, up to the next moment at which someone must choose."""

from collections.abc import Sequence
from itertools import chain

from msgspec.structs import replace

from feltwork.cards import Card
from feltwork.chips import Chips, to_amount
from feltwork.errors import RulesError
from feltwork.games.blackjack.hands import (
    POINTS,
    PlayerHand,
    count,
    insurance_price,
    is_charlie,
    is_natural,
    outcome,
    payout,
    spared,
)
from feltwork.games.blackjack.moves import (
    EARLY_SURRENDER,
    INSURANCE,
    asks_before_the_peek,
    hand_verbs,
    read_move,
)
from feltwork.games.blackjack.rules import MAX_SPOTS, Rules
from feltwork.games.blackjack.shoe import Shoe, shuffled_pile, swept
from feltwork.games.blackjack.state import Round, Step, first_bets, next_to_surrender
from feltwork.games.chance import Chance


def start(
    rules: Rules, stacks: Sequence[Chips | None], chance: Chance, previous: Round | None = None
) -> Round:
    shoe = swept(previous.shoe, rules) if previous and previous.rules == rules else Shoe()
    seats = tuple([seat for seat, stack in enumerate(stacks) if stack is not None])
    chips = tuple([stack or 0 for stack in stacks])
    round = Round(rules, tuple(stacks), chips, shoe, "bet", seats, ((),) * len(stacks))
    if rules.betting:
        return round
    dealing = Dealing(round, chance)
    for seat in seats:
        dealing.hands[seat] = (PlayerHand((), 0),)
    dealing.deal()
    return dealing.finished(())


def with_spots(round: Round, spots: Sequence[int]) -> Round:
    """A round that nobody has bet on yet, in which each seat plays so many spots for the same bet."""
    if all(number == 1 for number in spots):
        return round
    fits = len(spots) == len(round.stacks) and sum(spots) <= round.rules.max_seats
    if not (fits and round.rules.betting and all(1 <= number <= MAX_SPOTS for number in spots)):
        raise RulesError(
            f"Those spots cannot be dealt. Give 1 to {MAX_SPOTS} for each seat and at most "
            f"{round.rules.max_seats} in all, under rules with betting."
        )
    return replace(round, spots=tuple(spots))


def apply(round: Round, seat: int, action: str, chance: Chance) -> Round:
    verb, bet = read_move(round, seat, action)
    dealing = Dealing(round, chance)
    dealing.answer(seat, verb, bet)
    written = f"{seat} bet {to_amount(bet)}" if bet else f"{seat} {verb}"
    return dealing.finished((*round.actions, written))


class Dealing:
    """A scratch copy of a round. It changes in place, and nobody sees it until it is `finished`."""

    def __init__(self, round: Round, chance: Chance) -> None:
        self.round, self.rules, self.chance = round, round.rules, chance
        self.stacks, self.hands, self.steps = list(round.stacks), list(round.hands), list(round.steps)
        self.phase, self.to_act, self.active = round.phase, round.to_act, round.active
        self.dealer, self.hole = round.dealer, round.hole
        self.insurance, self.coins = round.insurance, round.coins
        shoe = round.shoe
        self.undealt, self.discards = shoe.undealt, shoe.discards
        self.on_table, self.refilled = shoe.on_table, shoe.refilled
        self.asked: tuple[str, ...] = ()  # the moves that the last answer has led to

    def finished(self, actions: tuple[str, ...]) -> Round:
        return Round(
            self.rules,
            self.round.opening_stacks,
            tuple(self.stacks),
            Shoe(self.undealt, self.discards, self.on_table, self.refilled),
            self.phase,
            self.to_act,
            tuple(self.hands),
            self.active,
            self.insurance,
            self.dealer,
            self.hole,
            tuple(self.steps),
            actions,
            self.coins,
            self.round.spots,
        )

    def answer(self, seat: int, verb: str, bet: Chips = 0) -> None:
        """A move that is known to be legal."""
        if self.phase == "play":
            self._play(seat, verb)
        elif self.phase == "bet":
            self._answer_bet(seat, bet)
        elif self.phase == "insurance":
            self._answer_insurance(seat, verb == "insure")
        else:
            self._answer_surrender(seat, verb == "surrender")

    def _answer_bet(self, seat: int, bet: Chips) -> None:
        if bet:
            spots = self.round.spots_of(seat)
            self.stacks[seat] -= bet * spots
            self.hands[seat] = tuple([PlayerHand((), bet, False, False, spot) for spot in range(spots)])
        self.steps.append(Step("bet" if bet else "skip", seat, self.hands[seat], 0, bet))
        if self._last_to_answer(seat):
            self.deal()

    def deal(self) -> None:
        rules, hands = self.rules, self.hands
        places = [(seat, hand) for seat, own in enumerate(hands) for hand in own]
        if not places:
            self.phase = "over"
            return
        firsts = [(seat, hand, self._draw()) for seat, hand in places if rules.player_cards]
        self.dealer = (self._draw(),)
        for seat, hand, first in firsts:
            self._put("deal", seat, hand.spot, replace(hand, cards=(first, self._draw())))
        if rules.hole_card != "none":
            self.hole = self._draw()
        self.steps.append(Step("up_card", dealer=self.dealer))
        if rules.insurance and POINTS[self.dealer[0]] == 1:
            bettors = [seat for seat, own in enumerate(hands) if own]
            self.to_act = tuple([s for s in bettors if self.stacks[s] >= insurance_price(hands[s])])
            if self.to_act:
                self.phase, self.asked = "insurance", INSURANCE
                return
        self._offer_surrender()

    def _answer_insurance(self, seat: int, insure: bool) -> None:
        price = insurance_price(self.hands[seat]) if insure else 0
        if insure:
            self.stacks[seat] -= price
            self.insurance += ((seat, price),)
        self.steps.append(Step("insure" if insure else "decline", seat, amount=price))
        if self._last_to_answer(seat):
            self._offer_surrender()

    def _answer_surrender(self, seat: int, surrender: bool) -> None:
        index = self._next_to_surrender(seat) or 0
        if surrender:
            self._surrender(seat, index)
        else:
            self.steps.append(Step("play_on", seat, hand=index))
        if self._next_to_surrender(seat) is None and self._last_to_answer(seat):
            self._peek()

    def _play(self, seat: int, verb: str) -> None:
        index = self.active
        hand = self.hands[seat][index]
        if verb == "stand":
            self.steps.append(Step(verb, seat, self.hands[seat], index))
        elif verb == "hit":
            self._put(verb, seat, index, self._with_a_card(hand))
        elif verb == "double":
            self.stacks[seat] -= hand.stake
            self._put(verb, seat, index, replace(self._with_a_card(hand), stake=2 * hand.stake))
        elif verb == "split":
            self.stacks[seat] -= hand.stake
            self._put(verb, seat, index, *(replace(hand, cards=(card,), split=True) for card in hand.cards))
        else:
            self._surrender(seat, index)
        if self.rules.hole_card == "early":
            self._turn_hole()
        self._ask_from(seat, index if verb in ("hit", "split") else index + 1)

    def _last_to_answer(self, seat: int) -> bool:
        self.to_act = tuple([other for other in self.to_act if other != seat])
        return not self.to_act

    def _draw(self) -> Card:
        if not self.undealt:
            self.refilled = bool(self.on_table)
            self.undealt, self.discards = shuffled_pile(self.rules, self.discards, self.chance), ""
            self.steps.append(Step("shuffle"))
            return self._draw()
        card, self.undealt = self.undealt[:2], self.undealt[2:]
        self.on_table += card
        return card

    def _put(self, kind: str, seat: int, index: int, *replacements: PlayerHand) -> None:
        own = self.hands[seat]
        self.hands[seat] = own = own[:index] + replacements + own[index + 1 :]
        self.steps.append(Step(kind, seat, own, index))

    def _with_a_card(self, hand: PlayerHand) -> PlayerHand:
        return replace(hand, cards=(*hand.cards, self._draw()))

    def _surrender(self, seat: int, index: int) -> None:
        hand = self.hands[seat][index]
        self.stacks[seat] += payout(self.rules, hand.stake, "surrender")
        self._put("surrender", seat, index, replace(hand, surrendered=True))

    def _next_to_surrender(self, seat: int) -> int | None:
        return next_to_surrender(self.hands[seat], self.steps, seat)

    def _offer_surrender(self) -> None:
        if asks_before_the_peek(self.rules, POINTS[self.dealer[0]]):
            self.to_act = tuple(s for s in range(len(self.hands)) if self._next_to_surrender(s) is not None)
            if self.to_act:
                self.phase, self.asked = "surrender", EARLY_SURRENDER
                return
        self._peek()

    def _peek(self) -> None:
        if self.hole and self.rules.naturals and POINTS[self.dealer[0]] in (1, 10):
            if is_natural(self.rules, (*self.dealer, self.hole)):
                self._turn_hole()
                self._settle()
                return
            self.steps.append(Step("peek"))
        self.phase = "play"
        self._ask_from(0, 0)

    def _ask_from(self, seat: int, index: int) -> None:
        """Stop at the next hand that has a choice. If there is none, the dealer plays."""
        up = POINTS[self.dealer[0]]
        while seat < len(self.hands):
            if index >= len(own := self.hands[seat]):
                seat, index = seat + 1, 0
            elif own[index].split and len(own[index].cards) == 1:
                self._put("card", seat, index, self._with_a_card(own[index]))
            elif verbs := hand_verbs(self.rules, own, index, self.stacks[seat], up):
                self.to_act, self.active, self.asked = (seat,), index, verbs
                return
            else:
                index += 1
        self._play_dealer()
        self._settle()

    def _turn_hole(self) -> None:
        if self.hole:
            self.dealer, self.hole = (*self.dealer, self.hole), None
            self.steps.append(Step("reveal", dealer=self.dealer))

    def _play_dealer(self) -> None:
        self._turn_hole()
        rules, standing = self.rules, False
        for hand in chain(*self.hands):
            if not hand.surrendered and count(hand.cards)[0] <= 21:
                standing = True
                if not (is_natural(rules, hand.cards, hand.split) or is_charlie(rules, hand.cards)):
                    while self._dealer_hits(hand):
                        self._draw_for_dealer()
                    return
        may_have_a_natural = len(self.dealer) == 1 and POINTS[self.dealer[0]] in (1, 10)
        if may_have_a_natural and (standing or self.insurance or any(self._spared().values())):
            self._draw_for_dealer()

    def _dealer_hits(self, rival: PlayerHand) -> bool:
        total, soft = count(self.dealer)
        if self.rules.dealer == "house":
            return total < 17 or (total == 17 and soft and self.rules.hit_soft_17)
        if total > count(rival.cards)[0] or total >= 19:
            return False
        if total < 16:
            return True
        stands = self.chance.below(2) == 1
        self.coins += (stands,)
        return not stands

    def _draw_for_dealer(self) -> None:
        self.dealer += (self._draw(),)
        self.steps.append(Step("draw", dealer=self.dealer))

    def _spared(self) -> dict[int, Chips]:
        bets = first_bets(self.steps)
        return {seat: spared(self.rules, self.hands[seat], bet) for seat, bet in bets.items()}

    def _settle(self) -> None:
        for seat, own in enumerate(self.hands):
            for hand in own:
                if not hand.surrendered:  # that half came back at once
                    self.stacks[seat] += payout(
                        self.rules, hand.stake, outcome(self.rules, hand, self.dealer)
                    )
        if (self.insurance or self.rules.original_bets_only) and is_natural(self.rules, self.dealer):
            for seat, price in self.insurance:
                self.stacks[seat] += 3 * price
            for seat, chips in self._spared().items():
                self.stacks[seat] += chips
        self.phase, self.to_act = "over", ()
