"""How five-card draw presents itself: its preset, the fields of its rules form, and how to play."""

from feltwork.games.draw.rules import HAND_SIZE, MAX_SEATS, MIN_SEATS, PRESET, Rules, spell_rules
from feltwork.protocol import BOT_LEVELS, GameInfo, Preset, RuleInfo

_DISCARDS = ((0, "None"), *((cards, f"Up to {cards}") for cards in range(1, HAND_SIZE + 1)))
_FIELDS = (
    RuleInfo("ante", "Ante"),
    RuleInfo("min_bet", "Smallest bet"),
    RuleInfo("max_discards", "Cards to draw", _DISCARDS),
)

_GUIDE = (
    (
        "The aim",
        (
            "Win the pot, which is all the chips bet in a hand: either hold the best five cards at the end, "
            "or bet so that everyone else gives up.",
        ),
    ),
    (
        "Order of play",
        (
            "The ante: everyone puts a few chips in the pot, and gets five cards that nobody else sees.",
            "The first betting round goes around the table until everyone still in has put in the same. The "
            "seat that acts first moves on by one each hand.",
            "The draw: each player in turn may throw cards away and get new ones. The others see how many, "
            "but not which.",
            "The second betting round goes like the first.",
            "The showdown: the last to bet or raise shows first, and a beaten hand need not be shown. The "
            "best hand takes the pot, and equal hands split it.",
        ),
    ),
    (
        "Your moves",
        (
            "Check: stay in without betting, when nobody has bet.",
            "Bet: put chips in. The others must match them or fold.",
            "Call: match the bet, and stay in.",
            "Raise: make the bet bigger. Name the new total; it adds at least the last bet or raise.",
            "All-in: put in all that you have. You stay in to the end, and can win that much from each "
            "opponent. What the others bet beyond it goes into a side pot between them.",
            "Fold: give up your cards, and the chips that you have put in.",
            "Discard: in the draw, throw away the cards that you choose, and get as many new ones.",
            "Stand pat: in the draw, keep all five cards.",
            "Show: after the hand, turn your cards face up, if you want the others to see them.",
        ),
    ),
    (
        "Hand rankings, best first",
        (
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
        ),
    ),
)

INFO = GameInfo(
    name="draw",
    title="Five-card draw",
    min_seats=MIN_SEATS,
    max_seats=MAX_SEATS,
    default_seats=MIN_SEATS,
    levels=BOT_LEVELS,
    presets=(
        Preset(
            PRESET,
            "Antes only and no limit, with one draw of up to three cards.",
            spell_rules(Rules()),
            "Antes, no limit",
            MAX_SEATS,
        ),
    ),
    rules=_FIELDS,
    guide=_GUIDE,
)
