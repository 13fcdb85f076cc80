"""Any poker variant behind the `Game` protocol."""

from collections.abc import Mapping, Sequence

from feltwork.cards import Card, parse_cards
from feltwork.chips import CEILING, Chips, format_chips, to_amount
from feltwork.errors import RecordError
from feltwork.games.chance import NO_LUCK, Chance
from feltwork.games.poker import guide, settings, streets
from feltwork.games.poker.dealer import by_chance
from feltwork.games.poker.moves import KEYS, read_move
from feltwork.games.poker.options import NAMES, options
from feltwork.games.poker.positions import Positions, starting_at
from feltwork.games.poker.rules import Rules
from feltwork.games.poker.state import Round
from feltwork.games.poker.variant import MIN_SEATS, Variant
from feltwork.games.poker.view import tell, view_of
from feltwork.games.records import Record
from feltwork.protocol import GameInfo, Option, Preset, RuleValue
from feltwork.protocol.calls import Guide

# The verbs that only a game with a certain rule has.
_RULE_OF = {
    "pat": "max_discards",
    "discard": "max_discards",
    "once": "run_twice",
    "twice": "run_twice",
    "bringin": "bring_in",
    "rabbit": "rabbit",
}


class Poker:
    """A round knows its own variant, so any poker game can play on or show the round of another."""

    round_type = Round
    options = staticmethod(options)
    tell = staticmethod(tell)
    view = staticmethod(view_of)

    def __init__(self, variant: Variant) -> None:
        self.variant, self.info = variant, _info(variant)

    def read_rules(self, given: Mapping[str, RuleValue], seats: int = MIN_SEATS) -> Rules:
        return settings.read_rules(self.variant, given, seats)

    def spell_rules(self, rules: Rules) -> dict[str, RuleValue]:
        return settings.spell_rules(self.variant, rules)

    def house_rules(self, rules: Rules) -> tuple[str, ...]:
        return guide.house_rules(self.variant, rules)

    def guide(self, rules: Rules) -> Guide:
        return guide.guide(self.variant, rules)

    def keys(self, rules: Rules) -> tuple[tuple[str, str], ...]:
        unused = [KEYS["once"], KEYS["twice"]] * (not rules.run_twice) + [KEYS["rabbit"]] * (not rules.rabbit)
        return tuple((key, name) for key, name in self.info.keys if key not in unused)

    def felt(self, rules: Rules) -> tuple[str, ...]:
        return guide.felt(self.variant, rules)

    def max_seats(self, rules: Rules) -> int:
        return self.variant.most_seats(rules)

    def least_stack(self, rules: Rules) -> Chips:
        return rules.unit

    def opener(self, rules: Rules, stack: Chips) -> Option | None:
        return None

    def start(
        self, rules: Rules, stacks: Sequence[Chips | None], chance: Chance, previous: Round | None = None
    ) -> Round:
        return self.start_at(rules, stacks, self.positions(rules, stacks, chance, previous), chance)

    def positions(
        self, rules: Rules, stacks: Sequence[Chips | None], chance: Chance, previous: Round | None
    ) -> Positions:
        """They move on from the hand before. Those of the first are drawn by lot."""
        seats = streets.seats_dealt_in(rules, stacks)
        if previous is None:
            return starting_at(seats[chance.below(len(seats))], seats)
        if rules.big_blind and previous.rules.has_blinds:
            return previous.positions.following(seats)
        return starting_at(previous.first + 1, seats)

    def start_at(
        self, rules: Rules, stacks: Sequence[Chips | None], positions: Positions, chance: Chance
    ) -> Round:
        return streets.deal(self.variant, rules, stacks, positions, by_chance(self.variant, chance))

    def deal(
        self, rules: Rules, stacks: Sequence[Chips | None], at: Positions | int, deck: Sequence[Card]
    ) -> Round:
        """A round with a stacked deck, and given positions or first seat. Chance deals on where it ends."""
        positions = starting_at(at, streets.seats_dealt_in(rules, stacks)) if isinstance(at, int) else at
        return streets.deal(self.variant, rules, stacks, positions, by_chance(self.variant, NO_LUCK), deck)

    def to_act(self, round: Round) -> tuple[int, ...]:
        return () if round.actor is None else (round.actor,)

    def apply(self, round: Round, seat: int, action: str, chance: Chance) -> Round:
        return streets.apply(round, seat, read_move(round, seat, action), by_chance(round.variant, chance))

    def harmless(self, round: Round, seat: int) -> str:
        if round.bringing_in:
            return "bringin"
        return {"draw": "pat", "runs": "once"}.get(round.phase) or ("fold" if round.owed(seat) else "check")

    def recall(self, round: Round, seen: str) -> str:
        return ""  # every hand has a fresh deck

    def record(self, round: Round) -> Record:
        # A record has no empty seats, so the others close up.
        present = {seat: stack for seat, stack in enumerate(round.opening_stacks) if stack is not None}
        numbers = {seat: number for number, seat in enumerate(present)}
        actions = (action.partition(" ") for action in round.actions)
        return Record(
            game=round.variant.name,
            rules=settings.spell_rules(round.variant, round.rules),
            stacks=tuple(to_amount(stack - stack % round.rules.unit) for stack in present.values()),
            first=numbers[round.first],
            dead_small=round.rules.has_blinds and round.blinds[0] is None,
            deck=" ".join(round.deck[: round.dealt]),
            actions=tuple(f"{numbers[int(seat)]} {move}" for seat, _, move in actions),
        )

    def public_record(self, round: Round) -> Record | None:
        return None  # discards and folded hands stay secret

    def restart(self, record: Record) -> tuple[Round, Chance]:
        stacks, deck = record.stacks_in_chips(), parse_cards(record.deck)
        rules = self.read_rules(record.rules, len(stacks))
        _check_stacks(stacks, rules.unit)
        if record.first is None or not 0 <= record.first < len(stacks):
            raise RecordError(f"The record names no first seat. Set first to 0 to {len(stacks) - 1}.")
        _check_deck(self.variant, deck)
        seats = streets.seats_dealt_in(rules, stacks)
        if record.dead_small and not (rules.big_blind and len(seats) > 2):
            raise RecordError(
                "Only a hand of three or more, with blinds, can lack the small one. Drop dead_small."
            )
        positions = starting_at(record.first, seats, dead_small=record.dead_small)
        return self.deal(rules, stacks, positions, deck), NO_LUCK

    def findings(self, round: Round) -> dict[str, object]:
        second = {"second_board": list(round.second_board)} if round.second_board else {}
        return {"shown": list(round.shown), **second}


def _info(variant: Variant) -> GameInfo:
    rules = variant.rules
    unused = [verb for verb, rule in _RULE_OF.items() if not settings.has_rule(variant, rule)]
    every_rule, most = settings.spell_rules(variant, rules), variant.most_seats(rules)
    return GameInfo(
        name=variant.name,
        title=variant.title,
        min_seats=MIN_SEATS,
        max_seats=variant.max_seats,
        default_seats=variant.default_seats,
        presets=(Preset(settings.PRESET, variant.about, every_rule, guide.felt(variant, rules)[1], most),),
        rules=settings.fields(variant),
        guide=guide.guide(variant, rules),
        levels=variant.levels,
        about=variant.about,
        hand_size=variant.hand_size,
        board_size=variant.board_size,
        keys=tuple((key, NAMES[verb]) for verb, key in KEYS.items() if verb not in unused),
        private_seats=variant.default_seats,
        nights=True,
        featured=variant.featured,
        coach=False,  # a hint would be help against the other players
        more=variant.more,
        primer=variant.primer or (variant.about,),
    )


def _check_deck(variant: Variant, deck: Sequence[Card]) -> None:
    first_time = deck[: len(variant.deck)] if variant.reshuffles else deck
    for card in deck:
        if card not in variant.deck:
            raise RecordError(f"The record's deck has {card}, which {variant.title} is played without.")
        if first_time.count(card) > 1:
            raise RecordError(f"The record's deck has {card} twice. Poker is dealt from one deck.")


def _check_stacks(stacks: tuple[Chips, ...], unit: Chips) -> None:
    if any(stack % unit for stack in stacks):
        cure = "Use whole chips."
    elif sum(stack > 0 for stack in stacks) < MIN_SEATS:
        cure = "Give chips to two seats at least."
    elif sum(stacks) >= CEILING:
        cure = f"Keep their sum below {format_chips(CEILING)}."
    else:
        return
    raise RecordError(f"The record's stacks are wrong for poker. {cure}")
