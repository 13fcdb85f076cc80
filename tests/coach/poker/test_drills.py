"""Poker's drills."""

import re
from functools import cache

import pytest

from feltwork.coach.poker.decisions import decision_now
from feltwork.coach.poker.drills import asking
from feltwork.coach.poker.drills.asking import kinds
from feltwork.coach.poker.drills.dealing import Setting, dealt
from feltwork.coach.poker.drills.question import Variation
from feltwork.coach.poker.grading import answer_to, grade
from feltwork.errors import InputError
from feltwork.odds import equity
from feltwork.odds.poker.notation import parse_range
from feltwork.protocol.coach import DrillAnswer, DrillRequest
from feltwork.strategy.poker.starting import class_of

VARIED = Variation("cdsh", 1)
PLAYED_OUT = ["holdem-turn", "holdem-river"]


@cache
def questions(kind):
    """All of a small drill's, and a spread of a large one's."""
    topics = list(kinds()[kind].topics.values())
    return [topic(VARIED) for topic in topics[:: 7 if len(topics) > 40 else 1]]


@pytest.mark.parametrize("kind", [kind for kind in kinds() if kind not in PLAYED_OUT])
def test_every_question_can_be_answered_and_no_one_answer_serves_for_most(kind):
    asked = questions(kind)
    for question in asked:
        assert question.lines[0].do in question.right <= {option.verb for option in question.options}
        assert len({option.key for option in question.options}) == len(question.options)
    answers = [question.lines[0].do for question in asked]
    assert max(map(answers.count, answers)) < 0.8 * len(answers)


@pytest.mark.parametrize("kind", ["holdem-opening", "holdem-blinds", "holdem-push-fold"])
def test_the_range_that_is_shown_agrees_with_the_answer(kind):
    for question in questions(kind):
        ranges = re.findall(r"of hands: (.+?)\.", question.note)
        shown = {class_of(hand) for text in ranges for hand in parse_range(text)}
        folds = next(line.share for line in question.lines if line.do == "fold")
        if min(folds, 1 - folds) < 0.05 and question.lines[0].share > 0.5:
            assert (class_of(question.places[0].hand.cards) in shown) == (folds < 0.5), question


@pytest.mark.parametrize(
    ("kind", "spots"),
    [
        ("holdem-opening", {"opening"}),
        ("holdem-blinds", {"defending the big blind", "defending the small blind"}),
        ("holdem-three-bets", {"facing a three-bet"}),
        ("holdem-bubble", {"opening", "facing an all-in before the flop"}),
    ],
)
def test_a_drill_asks_what_its_title_says_and_marks_as_the_review_would(kind, spots):
    found = set()
    for question in questions(kind):
        for verb, move in question.moves.items():
            made = decision_now(question.hand)._replace(move=move)
            graded = grade(made, answer_to(made))
            assert (graded.loss == 0) == (verb in question.right)
            assert ("prizes counted" in question.note) == (kind == "holdem-bubble")
            found.add(graded.kind)
    assert found == spots


def test_the_player_is_never_dealt_the_river_that_is_still_to_come(hurried):
    turn = Setting("fold fold fold wager fold call check check")
    hands = {dealt(turn, board=("Ks", "8h", "3d", "6c", "Ts"), seed=seed).cards[1] for seed in range(60)}
    assert len(hands) > 40
    assert not any("Ts" in cards for cards in hands)


@pytest.mark.parametrize("kind", PLAYED_OUT)
def test_a_late_street_is_played_to_its_end_and_counts_once(kind, hurried):
    kept, boards = [], []
    asked = asking.Asked(kind, next(iter(kinds()[kind].topics)), 0, 0)
    while asked:
        drill = asking.drill(asked)
        assert [place.name for place in drill.places] == ["You", "Board"]
        assert asked.hand is None or len("".join(asked.hand.cards)) == 4  # the rival holds none
        boards.append(len(drill.places[1].hand.cards))
        passive = next(option.verb for option in drill.options if option.verb in ("check", "call"))
        verdict = asking.mark(asked, passive)
        if not kept:
            asking.PokerDrills({}).learn(asked, verdict, lambda *memory: kept.append(memory))
            assert bool(kept) == (not verdict.right or not verdict.next)
        asked = verdict.next and asking.read_asked(verdict.next)
    assert verdict.text.endswith("That ends the hand.")
    assert (boards[0], boards[-1], len(kept)) == (4 if kind == "holdem-turn" else 5, 5, 1)


@pytest.mark.parametrize("game", ["holdem", "omaha"])
def test_pot_odds_agree_with_the_equity_calculator(game):
    for question in questions(f"{game}-pot-odds"):
        own, board, rival = ["".join(place.hand.cards) for place in question.places]
        call = next(line for line in question.lines if line.do == "call")
        bet = int(call.text.split()[1])
        share = equity([own, rival], board, game=game).equity[0]
        assert call.value == pytest.approx(share * (120 + 2 * bet) - bet)


async def test_a_missed_question_comes_back_and_an_answer_counts_once(client, chance, monkeypatch):
    # The first topic comes first, always alike.
    monkeypatch.setattr("feltwork.room.poker_lessons.RandomChance", lambda: chance)
    request = DrillRequest("holdem-pot-odds")
    missed = await client.coach.drill(request)
    verdicts = [await client.coach.answer_drill(DrillAnswer(missed.id, move)) for move in ("Fold", "c")]
    assert [verdict.right for verdict in verdicts] == [False, True]
    assert verdicts[1].progress == "0 of 40 mastered, 1 in progress"
    later = []
    for _ in range(4):
        later.append(drill := await client.coach.drill(request))
        await client.coach.answer_drill(DrillAnswer(drill.id, "call"))
    assert [drill.prompt == missed.prompt for drill in later] == [False, False, False, True]
    with pytest.raises(InputError, match="Say fold or call"):
        await client.coach.answer_drill(DrillAnswer(missed.id, "hit"))
    with pytest.raises(InputError, match="not on offer"):
        await client.coach.answer_drill(DrillAnswer("poker.x", "call"))
