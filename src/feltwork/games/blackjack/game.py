"""Blackjack behind the `Game` protocol."""

from feltwork.cards import parse_cards
from feltwork.chips import Chips, to_amount
from feltwork.games.blackjack import dealing, guide, house_rules, settings, view
from feltwork.games.blackjack.fields import FIELDS
from feltwork.games.blackjack.hands import outcome
from feltwork.games.blackjack.options import KEYS, bet_option, keys, options
from feltwork.games.blackjack.rules import MAX_SEATS, PRESETS, Rules
from feltwork.games.blackjack.shoe import cards_in
from feltwork.games.blackjack.state import Round
from feltwork.games.chance import Chance, RecordedChance
from feltwork.games.game import Game
from feltwork.games.records import Record
from feltwork.protocol import GameInfo, Option, Preset

_HARMLESS = {"bet": "skip", "insurance": "decline", "surrender": "decline", "play": "stand"}
_PRESETS = {
    "casino": ("Casino: every move", "The full game: six decks, double, split, surrender and insurance."),
    "friendly": (
        "Friendly: hit or stand",
        "Just hit or stand, and the dealer's hidden card is turned early.",
    ),
    "bank": ("Bank: ties lose", "Hit or stand against a tough bank that wins every tie."),
    "quick": ("Quick: no betting", "No betting: hit or stand, and count your wins."),
    "duel": (
        "Duel: the dealer chases",
        "No betting: draw every card yourself, then the dealer chases your total.",
    ),
    "strip": (
        "Las Vegas Strip",
        "Six decks, 3 to 2, the dealer stands on soft 17. Surrender, and split aces again.",
    ),
    "downtown": ("Downtown double deck", "Two decks, 3 to 2, the dealer hits soft 17. No surrender."),
    "single-deck": ("6:5 single deck", "One deck, but blackjack pays only 6 to 5. The dealer hits soft 17."),
    "atlantic-city": ("Atlantic City", "Eight decks, 3 to 2, the dealer stands on soft 17. Surrender."),
    "european": ("European", "Six decks and no hole card. Double on 9 to 11, split once, no surrender."),
}

_INFO = GameInfo(
    name="blackjack",
    title="Blackjack",
    min_seats=1,
    max_seats=MAX_SEATS,
    default_seats=5,
    presets=tuple(
        Preset(name, text, settings.spell_rules(PRESETS[name]), title, PRESETS[name].max_seats)
        for name, (title, text) in _PRESETS.items()
    ),
    rules=tuple(FIELDS.values()),
    guide=guide.guide(Rules()),
    about="Get closer to 21 than the dealer.",
    layout="dealer",
    keys=KEYS,
    wallet=True,
    featured="blackjack",
)


class _Blackjack:
    info = _INFO
    round_type = Round

    read_rules = staticmethod(settings.read_rules)
    spell_rules = staticmethod(settings.spell_rules)
    felt = staticmethod(house_rules.felt)
    house_rules = staticmethod(house_rules.house_rules)
    guide = staticmethod(guide.guide)
    keys = staticmethod(keys)
    start = staticmethod(dealing.start)
    apply = staticmethod(dealing.apply)
    options = staticmethod(options)
    tell = staticmethod(view.tell)
    view = staticmethod(view.view)

    def max_seats(self, rules: Rules) -> int:
        return rules.max_seats

    def least_stack(self, rules: Rules) -> Chips:
        return rules.min_bet if rules.betting else 0

    def opener(self, rules: Rules, stack: Chips) -> Option | None:
        return bet_option(rules, stack) if rules.betting else None

    def to_act(self, round: Round) -> tuple[int, ...]:
        return round.to_act

    def harmless(self, round: Round, seat: int) -> str:
        return _HARMLESS[round.phase]

    def recall(self, round: Round, seen: str) -> str:
        # Every card of a finished round is face up.
        return (seen if round.shoe.discards else "") + round.shoe.on_table

    def record(self, round: Round) -> Record:
        # A record has no empty seats, so the others close up.
        present = [(seat, stack) for seat, stack in enumerate(round.opening_stacks) if stack is not None]
        numbers = {str(seat): number for number, (seat, _) in enumerate(present)}
        actions = (action.partition(" ") for action in round.actions)
        return Record(
            game=_INFO.name,
            rules=settings.spell_rules(round.rules),
            stacks=tuple(to_amount(stack) for _, stack in present),
            deck=" ".join(cards_in(round.shoe.on_table)),
            coins=round.coins,
            actions=tuple(f"{numbers[seat]} {move}" for seat, _, move in actions),
            spots=tuple(round.spots[seat] for seat, _ in present if round.spots),
        )

    def public_record(self, round: Round) -> Record | None:
        return self.record(round)

    def restart(self, record: Record) -> tuple[Round, Chance]:
        rules = settings.read_rules(record.rules, len(record.stacks))
        chance = RecordedChance(parse_cards(record.deck), record.coins)
        round = dealing.start(rules, record.stacks_in_chips(), chance)
        return dealing.with_spots(round, record.spots), chance

    def findings(self, round: Round) -> dict[str, object]:
        outcomes = [[outcome(round.rules, hand, round.dealer) for hand in own] for own in round.hands]
        return {"outcomes": outcomes, "dealer": list(round.dealer)}


BLACKJACK: Game[Rules, Round] = _Blackjack()
