"""How to play a poker game, and its house rules, told from its description and its stakes."""

from feltwork.chips import format_chips
from feltwork.games.narration import counted
from feltwork.games.poker.betting import FIXED_LIMIT_CAP
from feltwork.games.poker.evaluate import HIGH, SHORT_DECK_HIGH
from feltwork.games.poker.hand_type import HandType
from feltwork.games.poker.lows import ACE_TO_FIVE, BADUGI, DEUCE_TO_SEVEN, EIGHT_OR_BETTER
from feltwork.games.poker.narration import cards_in_words
from feltwork.games.poker.rules import Rules
from feltwork.games.poker.settings import LIMITS
from feltwork.games.poker.variant import Street, Variant
from feltwork.protocol.calls import Guide

_AIM = (
    "Win the pot, which is all the chips bet in a hand: either hold the best hand at the end, "
    "or bet so that everyone else gives up."
)
_SHOWDOWN = (
    "The showdown: the last to bet or raise shows first, and a beaten hand need not be shown. The "
    "best hand takes the pot, and equal hands split it."
)
_TABLE_STAKES = "From each opponent you can win at most what you put in yourself."
_MOVES = (
    "Check: stay in without betting, when you owe nothing.",
    "Bet: put chips in. The others must match them or fold.",
    "Call: match the bet, and stay in.",
    "Raise: make the bet bigger. Name the new total; it adds at least the last bet or raise.",
    "All-in: put in all that you have. You stay in to the end, and can win that much from each "
    "opponent. What the others bet beyond it goes into a side pot between them.",
    "Fold: give up your cards, and the chips that you have put in.",
    "Show: after the hand, turn your cards face up, if you want the others to see them.",
)
_DRAW_MOVES = (
    "Discard: in the draw, throw away the cards that you choose, and get as many new ones.",
    "Stand pat: in the draw, keep all your cards.",
)
_STUD_MOVES = (
    "Bring in: open the first round with the forced bet. Whoever must do so cannot fold instead.",
    "Complete: make the bring-in up to a full bet.",
)
_RANKINGS = (
    "Straight flush: five in a row, all of one suit. 9♥ 8♥ 7♥ 6♥ 5♥",
    "Four of a kind: four of one rank. Q♠ Q♥ Q♦ Q♣ 4♠",
    "Full house: three of one rank and two of another. 7♠ 7♥ 7♣ K♦ K♣",
    "Flush: any five of one suit. A♦ J♦ 8♦ 5♦ 2♦",
    "Straight: five in a row. An ace may be high or low, but not both. 10♣ 9♦ 8♠ 7♠ 6♥",
    "Three of a kind: three of one rank. 5♠ 5♦ 5♣ K♥ 9♠",
    "Two pair: two of one rank and two of another. J♥ J♣ 2♠ 2♦ A♣",
    "Pair: two of one rank. 8♠ 8♥ A♦ 10♣ 3♥",
    "High card: none of these. K♠ J♦ 9♣ 6♥ 3♠",
    "Between hands of one kind, the higher ranks win, and then the highest card left over. Aces are "
    "high, and suits never count.",
)
_LOWER_WINS = "Compare the highest cards, and then the next: the lower wins."
_RANKINGS_BY_TYPE: dict[HandType, tuple[str, ...]] = {
    HIGH: _RANKINGS,
    SHORT_DECK_HIGH: (
        "Straight flush, four of a kind, flush, full house, straight, three of a kind, two pair, pair, "
        "high card.",
        "The lowest straight: 9♣ 8♦ 7♠ 6♠ A♥",
        _RANKINGS[-1],
    ),
    EIGHT_OR_BETTER: (
        "The best low, a wheel: 5♠ 4♥ 3♥ 2♦ A♣",
        "The worst that counts, an eight-seven low: 8♠ 7♥ 6♦ 5♦ 4♣",
        f"For a low, straights and flushes do not count. {_LOWER_WINS}",
    ),
    ACE_TO_FIVE: (
        "A wheel: 5♠ 4♥ 3♥ 2♦ A♣",
        "An eight-six low: 8♠ 6♥ 4♦ 3♦ A♣",
        "A pair, which loses to any five different ranks: 2♠ 2♥ 4♦ 3♦ A♣",
        _LOWER_WINS,
    ),
    DEUCE_TO_SEVEN: (
        "A seven-five low: 7♠ 5♥ 4♥ 3♦ 2♣",
        "An eight-six low: 8♠ 6♥ 4♦ 3♦ 2♣",
        "An ace-five low, which is no straight: A♣ 5♠ 4♥ 3♥ 2♦",
        "Then a pair, two pair, three of a kind, a straight, a flush, and so on.",
        _LOWER_WINS,
    ),
    BADUGI: (
        "A badugi: four ranks in four suits. 9♠ 6♥ 3♦ A♣",
        "A three-card hand: here the king does not count. 7♠ 4♥ 2♦ K♦",
        "A two-card hand: here the queen and one five do not count. 5♠ 3♥ 5♥ Q♥",
        _LOWER_WINS,
    ),
}


def guide(variant: Variant, rules: Rules) -> Guide:
    later = dict.fromkeys(_street(street) for street in variant.streets[1:])
    moves = _MOVES + _DRAW_MOVES * variant.has_draw + _STUD_MOVES * variant.is_stud
    rankings = [line for kind in variant.hand_types for line in _RANKINGS_BY_TYPE.get(kind, ())]
    return (
        ("The aim", (_AIM, *(variant.primer or _making_a_hand(variant)))),
        ("Order of play", (*_opening(variant, rules), *later, _SHOWDOWN)),
        ("Your moves", moves),
        ("Hand rankings, best first", tuple(rankings)),
    )


def house_rules(variant: Variant, rules: Rules) -> tuple[str, ...]:
    winner = "lowest hand wins" if variant.lowball else "highest hand wins"
    winner = "best hands share the pot" if len(variant.hand_types) > 1 else winner
    sentences = [f"One deck, shuffled every hand. The {winner}, and suits never break a tie between hands."]
    sentences += variant.primer or _making_a_hand(variant)
    if rules.big_blind:
        sentences.append(
            f"The blinds are {format_chips(rules.small_blind)} and {format_chips(rules.big_blind)}."
        )
    if rules.big_blind_ante:
        sentences.append(f"The big blind antes {format_chips(rules.big_blind_ante)} for the whole table.")
    if rules.ante or not rules.big_blind_ante:
        sentences.append(f"Everyone antes {format_chips(rules.ante)}." if rules.ante else "There is no ante.")
    if rules.bring_in:
        sentences.append(f"The bring-in is {format_chips(rules.bring_in)}.")
    return (*sentences, *_limit(rules), *_options(variant, rules), _TABLE_STAKES)


def _options(variant: Variant, rules: Rules) -> list[str]:
    sentences = []
    if rules.straddle or rules.may_straddle:
        posts = "posts" if rules.straddle else "may choose to post"
        sentences.append(
            f"With three or more, the seat after the big blind {posts} twice as much, and acts last."
        )
    if rules.seven_deuce:
        bounty = format_chips(rules.seven_deuce)
        sentences.append(f"Win the pot alone with a seven and a two, and everyone pays you {bounty}.")
    if rules.rabbit:
        sentences.append("After a hand that ends early, you may ask to see the rest of the board.")
    if rules.run_twice:
        sentences.append(
            "When all are in, they may agree to run the board twice, for half the pot each time."
        )
    if variant.has_draw:
        cards = counted(rules.max_discards, "card")
        sentences.append(
            f"You may change up to {cards} in the draw." if rules.max_discards else "No cards may be changed."
        )
    return sentences


def felt(variant: Variant, rules: Rules) -> tuple[str, ...]:
    stakes = (
        [f"Blinds {format_chips(rules.small_blind)}/{format_chips(rules.big_blind)}"]
        if rules.big_blind
        else []
    )
    stakes += [f"Ante {format_chips(rules.ante)}"] if rules.ante else []
    stakes += [f"BB ante {format_chips(rules.big_blind_ante)}"] if rules.big_blind_ante else []
    stakes += [f"Bring-in {format_chips(rules.bring_in)}"] if rules.bring_in else []
    if variant.is_stud and rules.limit == "fixed":
        stakes.append(f"Bets {format_chips(rules.min_bet)}/{format_chips(2 * rules.min_bet)}")
    return (variant.title, " · ".join([*(stakes or ["No ante"]), LIMITS[rules.limit]]))


def _making_a_hand(variant: Variant) -> list[str]:
    if variant.must_use is not None:
        own, shared = cards_in_words(variant.must_use), cards_in_words(5 - variant.must_use)
        return [f"Your hand is exactly {own} of your own, with {shared} from the board."]
    return ["Your hand is the best five of your own cards and the board's."] if variant.board_size else []


def _opening(variant: Variant, rules: Rules) -> list[str]:
    sentences = ["The ante: everyone puts a few chips in the pot."] if rules.ante else []
    if rules.big_blind:
        sentences.append(
            "The blinds: the two players after the dealer's button must bet a small and a big blind. With "
            "only two players, the button bets the small one. Nobody skips the big blind, so after a player "
            "has gone, a hand may have no small blind, or its button at an empty seat."
        )
    if rules.big_blind_ante:
        sentences.append(
            "The big-blind ante: the big blind also puts in the ante for everyone. It is no bet."
        )
    if variant.is_stud:
        worst = "highest" if variant.lowball else "lowest"
        return [
            *sentences,
            f"The deal: everyone gets {cards_in_words(variant.cards)} face down, and "
            f"{cards_in_words(variant.streets[0].up)} face up. The {worst} card showing opens the betting. "
            "Suits break a tie, from clubs up through diamonds and hearts to spades. In later rounds the "
            "best cards showing bet first.",
        ]
    moves = "starts after the big blind, and goes" if rules.big_blind else "goes"
    return [
        *sentences,
        f"The deal: everyone gets {cards_in_words(variant.cards)} that nobody else sees. Betting {moves} "
        "around the table until everyone still in has put in the same. "
        "The deal moves on by one seat each hand.",
    ]


def _street(street: Street) -> str:
    if street.draw:
        return (
            "The draw: each player in turn may throw cards away and get new ones. The others see how many, "
            "but not which. Then comes another round of betting."
        )
    if street.up or street.down:
        cards = f"{cards_in_words(street.up + street.down)} face {'up' if street.up else 'down'}"
        return f"{street.name.capitalize()} street: {cards} for each player, and a round of betting."
    return f"The {street.name}: {cards_in_words(street.board)} face up on the board, and a round of betting."


def _limit(rules: Rules) -> list[str]:
    least = format_chips(rules.smallest_bet)
    if rules.limit == "fixed":
        return [
            f"Each bet or raise is {least} in the early betting rounds, and twice that in the late ones.",
            f"A betting round has {FIXED_LIMIT_CAP} bets and raises at most.",
        ]
    most = "the size of the pot" if rules.limit == "pot" else "all that you have"
    return [f"Bet from {least} to {most}.", "A raise adds at least as much as the last bet or raise."]
