"""Five-card draw behind the `Game` protocol."""

from feltwork.cards import parse_cards
from feltwork.chips import CEILING, CHIP, Chips, format_chips, to_amount
from feltwork.errors import RecordError
from feltwork.games.chance import Chance, RecordedChance
from feltwork.games.draw import dealing, offers, view
from feltwork.games.draw.info import INFO
from feltwork.games.draw.rules import MIN_SEATS, Rules, felt, house_rules, read_rules, spell_rules
from feltwork.games.draw.state import Round
from feltwork.games.game import Game
from feltwork.games.records import Record
from feltwork.protocol import Option
from feltwork.protocol.calls import Guide


class _Draw:
    info = INFO
    rules_type = Rules
    round_type = Round

    read_rules = staticmethod(read_rules)
    spell_rules = staticmethod(spell_rules)
    felt = staticmethod(felt)
    house_rules = staticmethod(house_rules)
    start = staticmethod(dealing.start)
    apply = staticmethod(dealing.apply)
    options = staticmethod(offers.options)
    view = staticmethod(view.view)

    def guide(self, rules: Rules) -> Guide:
        return INFO.guide

    def least_stack(self, rules: Rules) -> Chips:
        return CHIP

    def opener(self, rules: Rules, stack: Chips) -> Option | None:
        return None

    def to_act(self, round: Round) -> tuple[int, ...]:
        return () if round.actor is None else (round.actor,)

    def harmless(self, round: Round, seat: int) -> str:
        if round.phase == "draw":
            return "pat"
        return "fold" if round.players[seat].bet < round.high_bet else "check"

    def recall(self, round: Round, seen: str) -> str:
        return ""  # every hand has a fresh deck

    def record(self, round: Round) -> Record:
        # A record has no empty seats, so the others close up.
        present = [seat for seat, stack in enumerate(round.opening_stacks) if stack is not None]
        actions = (action.partition(" ") for action in round.actions)
        return Record(
            game=INFO.name,
            rules=spell_rules(round.rules),
            stacks=tuple(
                to_amount(stack // CHIP * CHIP) for stack in round.opening_stacks if stack is not None
            ),
            first=present.index(round.first),
            deck=" ".join(round.deck[2 * place : 2 * place + 2] for place in range(round.dealt)),
            actions=tuple(f"{present.index(int(seat))} {move}" for seat, _, move in actions),
        )

    def public_record(self, round: Round) -> Record | None:
        return None  # discards and folded hands stay secret

    def restart(self, record: Record) -> tuple[Round, Chance]:
        stacks, deck = record.stacks_in_chips(), parse_cards(record.deck)
        rules = read_rules(record.rules, len(stacks))
        _check_stacks(stacks)
        if record.first is None or not 0 <= record.first < len(stacks):
            raise RecordError(f"The record names no first seat. Set first to 0 to {len(stacks) - 1}.")
        if len(set(deck)) < len(deck):
            twice = next(card for card in deck if deck.count(card) > 1)
            raise RecordError(f"The record's deck has {twice} twice. Poker is dealt from one deck.")
        return dealing.deal(rules, stacks, record.first, deck), RecordedChance(deck)

    def findings(self, round: Round) -> dict[str, object]:
        return {"shown": list(round.shown)}


def _check_stacks(stacks: tuple[Chips, ...]) -> None:
    if any(stack % CHIP for stack in stacks):
        cure = "Use whole chips."
    elif sum(stack > 0 for stack in stacks) < MIN_SEATS:
        cure = "Give chips to two seats at least."
    elif sum(stacks) >= CEILING:
        cure = f"Keep their sum below {format_chips(CEILING)}."
    else:
        return
    raise RecordError(f"The record's stacks are wrong for poker. {cure}")


DRAW: Game[Rules, Round] = _Draw()
