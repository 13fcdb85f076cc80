"""Which moves a seat may make, and how typed text names them."""

from feltwork.chips import CEILING, Chips, format_chips, parse_chips
from feltwork.errors import IllegalMoveError, UnreadableError, quoted
from feltwork.games.blackjack.hands import POINTS, PlayerHand, count
from feltwork.games.blackjack.rules import Rules
from feltwork.games.blackjack.state import Round
from feltwork.games.narration import listed

_VERBS = ("bet", "skip", "insure", "decline", "hit", "stand", "double", "split", "surrender")
_ALIASES = {verb: verb for verb in _VERBS} | {
    "bid": "bet",
    "h": "hit",
    "s": "stand",
    "p": "stand",
    "stay": "stand",
    "pass": "stand",
    "d": "double",
    "sp": "split",
}
_DOUBLE_TOTALS = {"9-11": (9, 10, 11), "10-11": (10, 11), "none": ()}

# The two questions that may come before the dealer looks for a natural.
INSURANCE = ("insure", "decline")
EARLY_SURRENDER = ("surrender", "decline")


def legal_verbs(round: Round, seat: int) -> tuple[str, ...]:
    if seat not in round.to_act:
        return ()
    if round.phase == "play":
        up = POINTS[round.dealer[0]]
        return hand_verbs(round.rules, round.hands[seat], round.active, round.stacks[seat], up)
    if round.phase == "insurance":
        return INSURANCE
    if round.phase == "surrender":
        return EARLY_SURRENDER
    can_bet = largest_bet(round.rules, round.stacks[seat], round.spots_of(seat)) >= round.rules.min_bet
    return ("bet", "skip") if can_bet else ("skip",)


def surrenders_early(rules: Rules, up: int) -> bool:
    """Whether a surrender against an up card of so many points holds against a natural too."""
    return rules.early_surrender == "any" or (rules.early_surrender == "ten" and up == 10)


def asks_before_the_peek(rules: Rules, up: int) -> bool:
    """Whether early surrender is a question of its own. With no peek to come, it is just a first move."""
    return surrenders_early(rules, up) and rules.hole_card == "peek" and up in (1, 10)


def hand_verbs(
    rules: Rules, hands: tuple[PlayerHand, ...], index: int, stack: Chips, up: int
) -> tuple[str, ...]:
    """The moves open to one of a seat's hands against an up card; none if it stands by itself."""
    hand = hands[index]
    total, soft = count(hand.cards)
    if total >= 21 or hand.surrendered or 0 < rules.charlie <= len(hand.cards):
        return ()
    verbs: tuple[str, ...] = ("hit", "stand")
    if len(hand.cards) != 2:
        return verbs
    first, second = POINTS[hand.cards[0]], POINTS[hand.cards[1]]
    can_pay = stack >= hand.stake
    can_split = (
        first == second and can_pay and sum([one.spot == hand.spot for one in hands]) < rules.max_split_hands
    )
    if hand.split and first == 1:
        again = ("split",) if can_split and rules.resplit_aces else ()
        return verbs + again if rules.hit_split_aces else again and ("stand", *again)
    may_double = rules.double_on == "any" or (not soft and total in _DOUBLE_TOTALS[rules.double_on])
    if may_double and can_pay and (rules.double_after_split or not hand.split):
        verbs += ("double",)
    if can_split:
        verbs += ("split",)
    if not hand.split and (
        rules.late_surrender or (surrenders_early(rules, up) and not asks_before_the_peek(rules, up))
    ):
        verbs += ("surrender",)
    return verbs


def largest_bet(rules: Rules, stack: Chips, spots: int = 1) -> Chips:
    # Every hand of a split may be doubled and won, and the stack must still be below the ceiling.
    safe = (CEILING - 1 - stack) // (2 * rules.max_split_hands * spots)
    return min(stack // spots, safe, rules.max_bet or stack)


def read_move(round: Round, seat: int, action: str) -> tuple[str, Chips]:
    """A legal move's verb and, for a bet, its amount."""
    word, *rest = action.lower().split(maxsplit=1) or [""]
    verb, legal = _ALIASES.get(word), legal_verbs(round, seat)
    if verb is None:
        cure = _instead(legal) if legal else "Wait until you are asked for one."
        raise UnreadableError(f"{quoted(word)} is not a move in blackjack. {cure}")
    if verb not in legal:
        raise IllegalMoveError(_why_not(round, verb, legal))
    if verb == "bet":
        return verb, _checked_bet(
            round.rules, round.stacks[seat], round.spots_of(seat), parse_chips("".join(rest))
        )
    if rest:
        raise UnreadableError(f"Nothing may follow '{verb}'. Say just: {verb}")
    if word == "p" and "split" in legal:
        raise UnreadableError("'p' could mean pass or split here. Say stand or split.")
    return verb, 0


def _why_not(round: Round, verb: str, legal: tuple[str, ...]) -> str:
    if round.over:
        return "This round is over. Start the next one."
    if not legal:
        return "It is not your turn. Wait for the others."
    return f"You cannot {verb} now. {_instead(legal)}"


def _instead(legal: tuple[str, ...]) -> str:
    # Do not suggest `skip`: a round that nobody has bet on cannot be skipped.
    return "Place a bet first." if "bet" in legal else f"You can {listed(legal, 'or')}."


def _checked_bet(rules: Rules, stack: Chips, spots: int, bet: Chips) -> Chips:
    most = largest_bet(rules, stack, spots)
    if rules.min_bet <= bet <= most:
        return bet
    if bet < rules.min_bet:
        cause = "That is less than the smallest bet"
    elif bet * spots > stack:
        cause = f"You have only {format_chips(stack)} chips" + f" for {spots} spots" * (spots > 1)
    else:
        cause = "That is more than the largest bet"
    raise IllegalMoveError(f"{cause}. Bet from {format_chips(rules.min_bet)} to {format_chips(most)}.")
