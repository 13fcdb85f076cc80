"""What a player knows at one moment, checked to be possible. Loads neither NumPy nor Numba."""

from collections import Counter
from functools import lru_cache
from typing import TYPE_CHECKING, TypeVar

from msgspec import Struct

from feltwork.cards import DECK, RANK_NAMES, RANKS, SUIT_NAMES, SUITS, parse_card
from feltwork.errors import InputError
from feltwork.games.blackjack import Rules, read_rules
from feltwork.games.blackjack.hands import POINTS, PlayerHand
from feltwork.games.blackjack.moves import asks_before_the_peek, hand_verbs
from feltwork.strategy.blackjack.ranks import ACE, TEN, Cards, rank_letter, read_points, split_cards, total_of

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_Chance = TypeVar("_Chance", float, "NDArray[np.float64]")
_IN_A_DECK = Counter(POINTS[card] for card in DECK)


class ImpossibleError(InputError):
    """No round under these rules can come to these cards, or finish from them."""

    code = "impossible"


class Situation(Struct, frozen=True):
    rules: Rules
    hand: tuple[int, ...]
    dealer: tuple[int, ...]  # face up
    unseen: tuple[int, ...]  # how many of each rank from the ace up, the hole card among them

    def is_natural(self, hands: int) -> bool:
        return self.rules.naturals and hands == 1 and sorted(self.hand) == [ACE, TEN]

    def chance_ruled_out(self) -> float:
        """The chance that the dealer had of a natural, which the peek has since ruled out."""
        card = peeked_for(self.rules, self.dealer)
        if card and self.unseen[card - 1] == sum(self.unseen):
            raise ImpossibleError(
                "Every card left gives the dealer blackjack, so the hand is never played. Remove fewer cards."
            )
        return self.unseen[card - 1] / sum(self.unseen) if card else 0.0

    def check_enough_cards(self, hands: int = 1) -> None:
        """Refuse a shoe that might run out, if the hand is played on as this many, or as 0 to stand."""
        # In points, with aces as 1: one hand stands on 21, the others may bust, the dealer wants a card.
        dealer = 18 if self.rules.dealer == "chase" else 16
        if self.rules.hole_card != "none" and len(self.dealer) < 2:
            dealer = max(dealer, (sum(self.dealer) or TEN) + TEN - 1)
        player = 21 + 30 * (hands - 1) - sum(self.hand) if hands else 0
        # A dealer who needs no card leaves only the player to want one, on 20 at most.
        needed = player + max(dealer - sum(self.dealer), -1)
        if sum(points * copies for points, copies in enumerate(self.unseen, 1)) <= needed:
            raise too_few_cards(sum(self.unseen), " if a pair is split" if hands > 1 else "")


def too_few_cards(left: int, when: str = "") -> ImpossibleError:
    cards = {0: "no cards", 1: "only 1 card"}.get(left, f"only {left} cards")
    return ImpossibleError(
        f"With {cards} left, the shoe is too small to be sure to finish the round{when}. Remove fewer cards."
    )


def read_situation(
    rules: Rules | str, hand: Cards = (), dealer: Cards = (), removed: Cards = ()
) -> Situation:
    """Checks that the cards exist and that the hand is not bust."""
    rules = read_rules(rules) if isinstance(rules, str) else rules
    own, face_up = read_points(hand), read_points(dealer)
    unseen = [_IN_A_DECK[points] * rules.decks for points in range(ACE, TEN + 1)]
    for points in own + face_up + read_points(removed):
        unseen[points - 1] -= 1
    if min(unseen) < 0:
        points = unseen.index(min(unseen)) + 1
        name = "tens and pictures" if points == TEN else _plural(RANK_NAMES[rank_letter(points)])
        held = _IN_A_DECK[points] * rules.decks
        raise _too_many(name, held - min(unseen), held, rules.decks)
    if sum(own) > 21:
        raise ImpossibleError(
            f"The hand is bust with {sum(own)}, and has no move. Give a hand of 21 or less."
        )
    return Situation(rules, own, face_up, tuple(unseen))


def check_faces(rules: Rules, cards: str) -> None:
    """Refuse more copies of one picture, or of one card with its suit, than the shoe has."""
    words = [word.upper() for word in split_cards(cards)]
    suited = [parse_card(word) for word in words if word not in (*RANKS, "1", "10")]
    for card, named in Counter(suited).items():
        if named > rules.decks:
            name = f"{_plural(RANK_NAMES[card[0]])} of {SUIT_NAMES[card[1]]}"
            raise _too_many(name, named, rules.decks, rules.decks)
    for rank in "JQK":
        named = sum(word[0] == rank for word in suited) + words.count(rank)
        if named > len(SUITS) * rules.decks:
            raise _too_many(_plural(RANK_NAMES[rank]), named, len(SUITS) * rules.decks, rules.decks)


def _plural(rank: str) -> str:
    return "sixes" if rank == "six" else f"{rank}s"


def _too_many(name: str, named: int, held: int, decks: int) -> ImpossibleError:
    shoe = "one deck has" if decks == 1 else f"{decks} decks have"
    return ImpossibleError(
        f"That makes {named} {name}, but {shoe} only {held}. Name fewer of them, or use more decks."
    )


def check_dealer(situation: Situation) -> None:
    rules, dealer = situation.rules, situation.dealer
    if not 1 <= len(dealer) <= (2 if rules.hole_card == "early" else 1):
        shown = "one card, or two after your first hit" if rules.hole_card == "early" else "one card"
        raise ImpossibleError(
            f"The dealer shows {shown} under these rules, not {len(dealer)}. Give the up card."
        )
    if len(dealer) == 2 and dealer[1] == natural_card(rules, dealer[:1]):
        raise ImpossibleError("The dealer has blackjack, which ends the round. Give other cards.")


def check_hand(situation: Situation, hands: int) -> None:
    rules, hand = situation.rules, situation.hand
    if len(hand) < rules.player_cards:
        raise ImpossibleError("A hand has at least two cards under these rules. Give them all, such as T,6.")
    if not 1 <= hands <= rules.max_split_hands:
        most = "only one hand" if rules.max_split_hands == 1 else f"1 to {rules.max_split_hands} hands"
        raise ImpossibleError(f"A seat has {most} under these rules, not {hands}. Check max_split_hands.")
    if 0 < rules.charlie < len(hand):
        raise ImpossibleError(f"A hand stands once it has {rules.charlie} cards. Give no more than that.")
    if hands > 1 and hand[0] == ACE and len(hand) > 2 and not rules.hit_split_aces:
        raise ImpossibleError("A split ace gets one card only. Name the card that was split first.")


@lru_cache(maxsize=16384)
def offered(rules: Rules, hand: tuple[int, ...], up: int, hands: int) -> tuple[str, ...]:
    """What the engine offers a seat with this many hands and chips to spare, or else `stand`."""
    own = PlayerHand(tuple([rank_letter(points) + "s" for points in hand]), 0, split=hands > 1)
    return hand_verbs(rules, (own,) * hands, 0, 0, up) or ("stand",)


def may_surrender_first(rules: Rules, hand: tuple[int, ...], up: int) -> bool:
    """Whether a hand that was not split is asked about early surrender, before the peek."""
    return asks_before_the_peek(rules, up) and len(hand) == 2 and total_of(hand)[0] < 21


def first_offered(rules: Rules, hand: tuple[int, ...], up: int) -> tuple[str, ...]:
    """All that a hand that was not split may do, before the peek or after it."""
    verbs, early = offered(rules, hand, up, 1), may_surrender_first(rules, hand, up)
    return (*verbs, "surrender") if early and "surrender" not in verbs else verbs


def natural_card(rules: Rules, dealer: tuple[int, ...]) -> int | None:
    """The card that would give the dealer a natural, if there is one."""
    return ACE + TEN - dealer[0] if rules.naturals and dealer in ((ACE,), (TEN,)) else None


def peeked_for(rules: Rules, dealer: tuple[int, ...]) -> int | None:
    """The card that the hole card is known not to be, by the time that the player acts."""
    return None if rules.hole_card == "none" else natural_card(rules, dealer)


def insurance_gain(chance_of_ten: _Chance) -> _Chance:
    """Half a bet at 2 to 1."""
    return (3 * chance_of_ten - 1) / 2
