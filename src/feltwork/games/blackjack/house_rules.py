"""The rules in sentences, made from the record of rules so that they cannot drift from the deal."""

from fractions import Fraction
from functools import lru_cache

from feltwork.chips import CHIP, format_chips
from feltwork.games.blackjack.rules import Rules

_HOLE_CARD = {
    "peek": "The dealer's second card stays face down until the players are done.",
    "early": "The dealer's second card is turned over at your first hit or stand.",
    "none": "The dealer takes a second card only when the players are done.",
}
_TIES = {
    "push": "A tie is a push: nobody wins.",
    "dealer": "The dealer wins ties.",
    "dealer_at_21": "The dealer wins a tie at 21. Other ties push.",
}
_DOUBLE_ON = {"any": "any two cards", "9-11": "a hard 9, 10 or 11", "10-11": "a hard 10 or 11"}
_CHASE = (
    "The dealer stands when ahead of you or on 19 or more, tosses a coin on 16 to 18, and otherwise draws."
)


@lru_cache(maxsize=256)
def house_rules(rules: Rules) -> tuple[str, ...]:
    decks = "One deck" if rules.decks == 1 else f"{rules.decks} decks"
    shuffle = f"once {rules.penetration:.0%} of the cards are dealt" if rules.penetration else "every round"
    soft_17 = "but hits a soft 17" if rules.hit_soft_17 else "a soft 17 too"
    sentences = (
        f"{decks}, shuffled {shuffle}.",
        _betting(rules),
        "" if rules.player_cards else "You start with no cards, and hit for each one.",
        _HOLE_CARD[rules.hole_card],
        _dealer_natural(rules),
        _CHASE if rules.dealer == "chase" else f"The dealer draws to 16 and stands on 17, {soft_17}.",
        _natural(rules),
        "A hand of 21 stands by itself.",
        _charlie(rules),
        _TIES[rules.ties],
        *_extra_moves(rules),
    )
    return tuple(filter(None, sentences))


def felt(rules: Rules) -> tuple[str, ...]:
    headline = f"Blackjack pays {_odds(rules)}" if rules.betting and rules.naturals else "Closest to 21 wins"
    if rules.dealer == "chase":
        return (headline, "The dealer plays to beat you")
    return (headline, "Dealer hits soft 17" if rules.hit_soft_17 else "Dealer stands on all 17s")


def _odds(rules: Rules) -> str:
    ratio = Fraction(rules.natural_payout, CHIP)
    return f"{ratio.numerator} to {ratio.denominator}"


def _betting(rules: Rules) -> str:
    if not rules.betting:
        return "There is no betting: only wins and losses count."
    most = "all that you have" if rules.max_bet is None else format_chips(rules.max_bet)
    return f"Bet from {format_chips(rules.min_bet)} to {most}. A win pays 1 to 1."


def _natural(rules: Rules) -> str:
    if not rules.naturals:
        return "21 in two cards is an ordinary 21, for you and for the dealer."
    pays = f" and pays {_odds(rules)}" if rules.betting else ""
    return f"A blackjack, 21 in the first two cards, beats any other 21{pays}."


def _charlie(rules: Rules) -> str:
    but = ", except against a blackjack" if rules.naturals else ""
    return f"A hand of {rules.charlie} cards that has not bust stands and wins{but}." if rules.charlie else ""


def _dealer_natural(rules: Rules) -> str:
    if not rules.naturals:
        return ""
    if rules.hole_card != "none":
        return "If the dealer has blackjack, the round ends before you play."
    can_raise_stakes = rules.double_on != "none" or rules.max_split_hands > 1
    takes = "only your first bet" if rules.original_bets_only else "doubled and split bets too"
    return f"A dealer's blackjack takes {takes}." if can_raise_stakes else ""


def _extra_moves(rules: Rules) -> list[str]:
    sentences = []
    can_split = rules.max_split_hands > 1
    if rules.double_on != "none":
        after_split = ", after a split too" if rules.double_after_split else ", but not after a split"
        sentences.append(
            f"You may double on {_DOUBLE_ON[rules.double_on]}{after_split if can_split else ''}."
        )
    if can_split:
        again = "may be" if rules.resplit_aces and rules.max_split_hands > 2 else "are not"
        sentences.append(f"You may split two cards of equal value, up to {rules.max_split_hands} hands.")
        cards = "may hit but not double" if rules.hit_split_aces else "get one card each"
        sentences.append(f"Split aces {cards}, and {again} split again.")
    if rules.late_surrender:
        sentences.append("You may surrender as your first move, and get half your bet back.")
    if rules.early_surrender != "none":
        against = "a 10" if rules.early_surrender == "ten" else "any card"
        sentences.append(
            f"Against {against} you may surrender early, and get half your bet back even from a blackjack."
        )
    if rules.insurance:
        sentences.append("Under a dealer's ace, insurance costs half your bet and pays 2 to 1.")
    return sentences or ["Hit and stand are the only moves."]
