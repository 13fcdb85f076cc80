from decimal import Decimal

from feltwork.cards import DECK, HIDDEN, card_label, card_name, parse_card, parse_cards
from feltwork.chips import CHIP, format_chips, parse_chips, to_amount, to_chips
from feltwork.errors import (
    FeltworkError,
    IllegalMoveError,
    InputError,
    RecordError,
    RulesError,
    UnreadableError,
)
from feltwork.games import GAMES, RandomChance, Record, find_game, read_record, replay
from feltwork.protocol import Event, Hand, Hint, Option, Pot, Seat, View, decode_message, encode

print(len(DECK), HIDDEN, parse_card("♦10"), card_label("Td"), card_name("As"), parse_cards("as, 7H"))
print(CHIP, parse_chips("$1,250.5"), format_chips(125050), to_amount(1250), to_chips(Decimal("12.5")))

draw, chance = GAMES["draw"], RandomChance(1)
round = draw.start(draw.read_rules({}, 2), [100 * CHIP] * 2, chance)
for attempt, kind in (
    (lambda: draw.apply(round, draw.to_act(round)[0], "dance", chance), UnreadableError),
    (lambda: draw.apply(round, draw.to_act(round)[0], "call", chance), IllegalMoveError),
    (lambda: find_game("snap"), RulesError),
    (lambda: read_record("{}"), RecordError),
):
    try:
        attempt()
    except kind as error:
        print(
            error.code, isinstance(error, InputError), isinstance(error, FeltworkError), bool(error.message)
        )

played = replay(
    Record(game="blackjack", stacks=(Decimal(100),), deck="Ts 9h 6d 8c 4s", actions=("0 bet 10", "0 split"))
)
print(played.game is GAMES["blackjack"], played.round.over, played.round.stacks, played.refused.index)

one = Decimal(1)
view = View(
    game="draw",
    you=0,
    seats=(Seat("North", one, (Hand(("As",), "Ace"),), "Here", True, True, one, one, True, 2),),
    options=(Option("bet", "Bet", "b", None, one, one),),
    events=(Event("bet", "You bet 1.", 0, one),),
    pots=(Pot("Pot", one, (0,), (0,)),),
)
print(decode_message(encode(view)) == view, view.mine.drew, view.option("bet").takes_amount, view.running)
print(decode_message(encode(Hint(3, "Stand."))).turn, decode_message('{"type": "later"}'))
