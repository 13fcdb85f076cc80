from feltwork import odds
from feltwork.bots import LEVELS, choose
from feltwork.chips import CHIP
from feltwork.games import RandomChance
from feltwork.games.blackjack import read_rules
from feltwork.games.draw import DRAW, Rules
from feltwork.odds.draw import final_odds, hint
from feltwork.odds.simulation import HI_LO, AtCount, Counting, Report, read_ramp, read_tags, simulate

one_deck = read_rules({"preset": "casino", "decks": 1})
print({move: round(value, 9) for move, value in odds.move_values("casino", "8,8", "T").items()})
print(round(odds.edge(one_deck, removed="5x4"), 9), round(odds.dealer_odds(one_deck, "6")["bust"], 9))
print(round(odds.bust_chance("casino", "T,6", "T"), 9), round(odds.insurance_value("casino", "T,6"), 9))
chart: odds.Chart = odds.chart("casino")
print(chart.move(["As", "7d"], ["4h"], legal=["hit", "stand"]))

counter = Counting(ramp=read_ramp("1:1,2:4,3:8"), insure_at=3)
for counting in (None, counter):
    report: Report = simulate(200_000, "casino", seats=2, counting=counting, seed=1, workers=1)
    print(report.rounds, round(report.ev, 9), round(report.standard_error, 9))
print(HI_LO, read_tags("2-6:1,T:-1,A:-1") == HI_LO, AtCount.__name__)

for level in LEVELS:
    chance, hand, moves = RandomChance(5), None, []
    for _ in range(6):
        hand = DRAW.start(Rules(), [200 * CHIP] * 3, chance, hand)
        while not hand.over:
            (seat,) = DRAW.to_act(hand)
            moves.append(choose(view := DRAW.view(hand, seat, "ABC"), level, chance))
            hand = DRAW.apply(hand, seat, moves[-1], chance)
    print(level, moves)
print(final_odds(["Ah", "Jh", "8h", "3h", "2c"], thrown=["2c"]), hint(view).turn)
