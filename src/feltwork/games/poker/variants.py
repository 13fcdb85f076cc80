"""The poker games that the room deals."""

from msgspec.structs import replace

from feltwork.cards import DECK
from feltwork.chips import CHIP
from feltwork.games.poker.evaluate import HIGH, SHORT_DECK_HIGH
from feltwork.games.poker.lows import ACE_TO_FIVE, BADUGI, DEUCE_TO_SEVEN, EIGHT_OR_BETTER
from feltwork.games.poker.rules import WITH_BLINDS, Rules
from feltwork.games.poker.variant import Street, Variant
from feltwork.protocol import BOT_LEVELS

_FLOP_TURN_RIVER = (Street("preflop"), Street("flop", 3), Street("turn", 1), Street("river", 1))
_SEVEN_CARDS = (
    Street("third", up=1),
    Street("fourth", up=1),
    Street("fifth", up=1, doubles=True),
    Street("sixth", up=1),
    Street("seventh", down=1),
)
_ONE_DRAW = (Street("bet1"), Street("bet2", draw=True))
_THREE_DRAWS = (*_ONE_DRAW, Street("bet3", draw=True), Street("bet4", draw=True))

_POT_LIMIT = replace(WITH_BLINDS, limit="pot")
_STUD_STAKES = Rules(small_blind=0, big_blind=0, ante=1 * CHIP, bring_in=3 * CHIP, limit="fixed")

_TWO_AND_THREE = "Your hand is exactly two of your own cards, with three from the board."
_STUD_DEAL = "You get seven cards, one by one from the third: two down, four up, and the last down."
_HALVES = "The best high hand takes half the pot, and the best low the other half. One player can win both."
_LOW = "A low is five different ranks of eight or less, aces low. If nobody has one, the high takes it all."
_WORST_HAND = (
    "The worst poker hand wins. Aces are high, and pairs, straights and flushes count against you.",
    "The best hand is 7-5-4-3-2, not all of one suit.",
)
_THRICE = "There are three draws, each followed by betting. You may change any of your cards."

FIVE_CARD_DRAW = Variant(
    name="draw",
    title="Five-card draw",
    about="Five cards of your own, and one chance to change some.",
    primer=(
        "You get five cards. After the betting you may change some, and then bet again. The best hand wins.",
    ),
    cards=5,
    streets=_ONE_DRAW,
    rules=Rules(small_blind=0, big_blind=0, ante=5 * CHIP, max_discards=3),
    max_seats=6,
    default_seats=2,
    levels=BOT_LEVELS,
)

TEXAS_HOLDEM = Variant(
    name="holdem",
    title="Texas hold'em",
    about="Two cards of your own, and five on the table for all.",
    cards=2,
    featured="hold'em",
    streets=_FLOP_TURN_RIVER,
    levels=BOT_LEVELS,
)

OMAHA_HOLDEM = Variant(
    name="omaha",
    title="Omaha",
    about="Four cards of your own: use exactly two, with three from the table.",
    cards=4,
    streets=_FLOP_TURN_RIVER,
    must_use=2,
    rules=_POT_LIMIT,
    levels=BOT_LEVELS,
)

MORE_GAMES = (
    Variant(
        name="omaha5",
        title="Five-card Omaha",
        about="Omaha with five cards of your own: still use exactly two.",
        more=True,
        primer=("You get five cards, and the board comes as in hold'em.", _TWO_AND_THREE),
        cards=5,
        streets=_FLOP_TURN_RIVER,
        must_use=2,
        rules=_POT_LIMIT,
        max_seats=9,
    ),
    Variant(
        name="omaha8",
        title="Omaha hi-lo",
        about="Omaha in which the best high and the best low share the pot.",
        more=True,
        primer=(_HALVES, _LOW, "Each is exactly two of your four cards, with three from the board."),
        cards=4,
        streets=_FLOP_TURN_RIVER,
        must_use=2,
        hand_types=(HIGH, EIGHT_OR_BETTER),
        rules=_POT_LIMIT,
    ),
    Variant(
        name="shortdeck",
        title="Short-deck hold'em",
        about="Hold'em from sixes up, in which a flush beats a full house.",
        more=True,
        primer=(
            "This is hold'em with 36 cards: the twos to fives are taken out.",
            "A flush beats a full house, and a straight still beats three of a kind.",
            "An ace can go below the six, so A-6-7-8-9 is the lowest straight.",
        ),
        cards=2,
        streets=_FLOP_TURN_RIVER,
        deck=tuple(card for card in DECK if card[0] not in "2345"),
        hand_types=(SHORT_DECK_HIGH,),
    ),
    Variant(
        name="stud",
        title="Seven-card stud",
        about="Seven cards of your own, four of them face up, and no board.",
        more=True,
        primer=(
            _STUD_DEAL,
            "The best five of them make your hand.",
            "The lowest card showing must open. After that, the best cards showing bet first.",
        ),
        cards=2,
        streets=_SEVEN_CARDS,
        rules=_STUD_STAKES,
        max_seats=8,
    ),
    Variant(
        name="stud8",
        title="Stud hi-lo",
        about="Seven-card stud in which the best high and the best low share the pot.",
        more=True,
        primer=(_STUD_DEAL, _HALVES, _LOW),
        cards=2,
        streets=_SEVEN_CARDS,
        hand_types=(HIGH, EIGHT_OR_BETTER),
        rules=_STUD_STAKES,
        max_seats=8,
    ),
    Variant(
        name="razz",
        title="Razz",
        about="Seven-card stud in which the lowest hand wins.",
        more=True,
        primer=(
            _STUD_DEAL,
            "The lowest five win. Aces are low, pairs are bad, and straights and flushes do not count.",
            "The best hand is 5-4-3-2-A, the wheel. The highest card showing must open.",
        ),
        cards=2,
        streets=_SEVEN_CARDS,
        hand_types=(ACE_TO_FIVE,),
        rules=_STUD_STAKES,
        max_seats=8,
    ),
    Variant(
        name="deuce",
        title="2-7 single draw",
        about="Five cards and one draw, and the worst hand wins.",
        more=True,
        primer=(*_WORST_HAND, "There is one draw, in which you may change any of your five cards."),
        cards=5,
        streets=_ONE_DRAW,
        hand_types=(DEUCE_TO_SEVEN,),
        rules=replace(WITH_BLINDS, max_discards=5),
        reshuffles=True,
        max_seats=7,
    ),
    Variant(
        name="tripledraw",
        title="2-7 triple draw",
        about="Five cards and three draws, and the worst hand wins.",
        more=True,
        primer=(*_WORST_HAND, _THRICE),
        cards=5,
        streets=_THREE_DRAWS,
        hand_types=(DEUCE_TO_SEVEN,),
        rules=replace(WITH_BLINDS, max_discards=5, limit="fixed"),
        reshuffles=True,
        max_seats=6,
    ),
    Variant(
        name="badugi",
        title="Badugi",
        about="Four cards and three draws: go low, with no rank or suit twice.",
        more=True,
        primer=(
            "Only cards of different ranks and suits count. Four such cards are a badugi.",
            "More cards beat fewer, and then the lowest win. Aces are low, so 4-3-2-A is best.",
            _THRICE,
        ),
        cards=4,
        streets=_THREE_DRAWS,
        hand_types=(BADUGI,),
        rules=replace(WITH_BLINDS, max_discards=4, limit="fixed"),
        reshuffles=True,
        max_seats=8,
    ),
)
