"""The moments at which a blackjack player has a choice, read from that player's view alone."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from feltwork.cards import HIDDEN, Card
from feltwork.chips import CHIP, Chips, to_chips
from feltwork.errors import IllegalMoveError
from feltwork.games.blackjack import PRESETS, Rules, read_rules
from feltwork.games.blackjack.hands import POINTS, PlayerHand, payout
from feltwork.games.blackjack.moves import EARLY_SURRENDER, INSURANCE, asks_before_the_peek, hand_verbs
from feltwork.games.blackjack.shoe import cards_in
from feltwork.protocol import Event, Hand, RuleValue, View

# Rules as people write them, or a preset's name.
Given: TypeAlias = Mapping[str, RuleValue] | str

NO_RULES_OF_PLAY = ("penetration", "min_bet", "max_bet")  # they change no move's worth
MOVES = ("hit", "stand", "double", "split", "surrender", *INSURANCE)
# The move that each kind of event tells of.
MOVE_OF = {verb: verb for verb in MOVES} | {"play_on": "decline"}


class Spot(Struct, frozen=True, gc=False):
    rules: Rules
    hand: tuple[Card, ...]
    dealer: tuple[Card, ...]  # face up
    legal: tuple[str, ...]
    stake: Chips  # without betting, one "chip" stands for a win
    hands: int = 1  # that its bet has been split into
    earlier: str = ""  # the pile seen in earlier rounds from this shoe
    on_table: tuple[Card, ...] = ()  # every card face up in this round

    def seen(self) -> tuple[Card, ...]:
        """The cards known to be out of the shoe, besides this hand's and the dealer's."""
        others = Counter(self.on_table) - Counter(self.hand + self.dealer)
        return (*cards_in(self.earlier), *others.elements())


def rules_of_play(given: Given) -> Rules:
    """So that tables which differ in nothing else share their answers."""
    return _rules_of_play(
        given if isinstance(given, str) else tuple((name, str(v)) for name, v in given.items())
    )


@lru_cache(maxsize=256)
def _rules_of_play(given: tuple[tuple[str, str], ...] | str) -> Rules:
    rules, usual = read_rules(given if isinstance(given, str) else dict(given)), PRESETS["casino"]
    return replace(rules, **{name: getattr(usual, name) for name in NO_RULES_OF_PLAY})


def spot_in(view: View, seen: str = "") -> Spot:
    """The choice that the viewer faces. `seen` is what they saw before this round."""
    legal = tuple([option.verb for option in view.options if option.verb in MOVES])
    if not (legal and view.mine and view.dealer):
        raise IllegalMoveError("There is no move to give a hint on. Ask when you have cards to play.")
    on_table = tuple([card for event in view.events for card in event.cards])
    earlier = "" if any(event.kind == "shuffle" for event in view.events) else seen
    by_bet = _by_bet(view.mine.hands, [event for event in view.events if event.seat == view.you])
    hands = next((own for own in by_bet if any(hand.active for hand in own)), view.mine.hands)
    return _spot(rules_of_play(view.rules), hands, view.dealer, legal, earlier, on_table)


def choices_in(view: View, seen: str = "") -> Iterator[tuple[int, Spot, str]]:
    """Each choice that the viewer has made in the round: the move's event, the spot and the move."""
    if view.mine is None:
        return
    rules, own_events = rules_of_play(view.rules), list[Event]()
    chips = to_chips(view.mine.opening or view.mine.stack - (view.mine.net or 0))
    hands: tuple[Hand, ...] = (Hand(()),)  # some rules deal the player nothing
    on_table: tuple[Card, ...] = ()
    dealer, peeked = None, False
    for at, event in enumerate(view.events):
        if event.seat == view.you:
            if event.kind in MOVE_OF and dealer:
                legal: tuple[str, ...] = INSURANCE
                asked = hands
                if event.kind not in INSURANCE:
                    asked = _by_bet(hands, own_events)[event.spot]
                    spare = chips - sum([to_chips(hand.bet) for hand in hands])
                    legal = _offered(rules, asked, spare, POINTS[dealer.cards[0]], peeked)
                yield at, _spot(rules, asked, dealer, legal, seen, on_table), MOVE_OF[event.kind]
            if event.kind == "insure":
                chips -= to_chips(event.amount or 0)
            elif event.kind == "surrender":
                chips += payout(rules, to_chips(_by_bet(hands, own_events)[event.spot][0].bet), "surrender")
            own_events.append(event)
            hands = event.hands or hands
        elif event.seat is None and event.hands:
            dealer = event.hands[0]
        elif event.kind == "shuffle":
            seen = ""
        peeked |= event.kind == "peek"
        on_table += event.cards


def _by_bet(hands: tuple[Hand, ...], own_events: Iterable[Event]) -> list[tuple[Hand, ...]]:
    """A seat's hands, in a group for each spot that it bet on."""
    splits = Counter(event.spot for event in own_events if event.kind == "split")
    groups: list[tuple[Hand, ...]] = []
    while hands:
        size = 1 + splits[len(groups)]
        groups.append(hands[:size])
        hands = hands[size:]
    return groups


def _spot(
    rules: Rules,
    hands: tuple[Hand, ...],
    dealer: Hand,
    legal: tuple[str, ...],
    earlier: str,
    on_table: tuple[Card, ...],
) -> Spot:
    if legal == INSURANCE:  # it covers every spot at once
        hands = (replace(hands[0], bet=sum([hand.bet for hand in hands[1:]], hands[0].bet)),)
    hand = hands[_active(hands)]
    face_up = tuple([card for card in dealer.cards if card != HIDDEN])
    stake = to_chips(hand.bet) if rules.betting else CHIP
    return Spot(rules, hand.cards, face_up, legal, stake, len(hands), earlier, on_table)


def _active(hands: tuple[Hand, ...]) -> int:
    """A split hand gets its second card only when its turn comes."""
    return max([at for at, hand in enumerate(hands) if len(hand.cards) > 1], default=0)


def _offered(rules: Rules, hands: tuple[Hand, ...], spare: Chips, up: int, peeked: bool) -> tuple[str, ...]:
    if asks_before_the_peek(rules, up) and not peeked:
        return EARLY_SURRENDER
    own = tuple([PlayerHand(hand.cards, to_chips(hand.bet), len(hands) > 1) for hand in hands])
    return hand_verbs(rules, own, _active(hands), spare, up)
