"""Drills: quick spots with no chips at stake, graded by the chart."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from feltwork.cards import DECK, Card
from feltwork.coach.blackjack import phrases
from feltwork.coach.blackjack.chart import strategy_chart
from feltwork.coach.blackjack.grading import grade, worth
from feltwork.coach.blackjack.hints import value_lines
from feltwork.coach.blackjack.spots import Given, Spot, rules_of_play
from feltwork.coach.blackjack.topics import Topics, chart_topics, mistake_topics
from feltwork.coach.question_ids import UnknownQuestionError, read_id, write_id
from feltwork.coach.repetition import Keep, Learner, Memory
from feltwork.errors import InputError, quoted
from feltwork.games import Chance
from feltwork.games.blackjack import BLACKJACK, Rules
from feltwork.games.blackjack.hands import POINTS, PlayerHand
from feltwork.games.blackjack.moves import EARLY_SURRENDER, INSURANCE, read_move
from feltwork.games.blackjack.narration import show_cards
from feltwork.games.blackjack.shoe import Shoe
from feltwork.games.blackjack.state import Phase, Round
from feltwork.games.narration import listed
from feltwork.protocol.coach import Drill, DrillAnswer, DrillKind, DrillVerdict, MasteryKey, Place, Progress

OWN_MISTAKES = "mistakes"
# Each kind's title, and what is said when it has nothing to ask.
_KINDS = {
    "all": ("The whole chart", ""),
    "hard": ("Hard totals", ""),
    "soft": ("Soft totals", ""),
    "pairs": ("Pairs", "These rules have no splitting"),
    "surrender": ("Surrender", "The chart for these rules has no surrender"),
    OWN_MISTAKES: ("My own mistakes", "You have made no recent mistakes"),
}
_QUESTIONS = {"insurance": "Insurance?", "surrender": "Surrender early?", "play": "Your move?"}
_LEGEND = (
    MasteryKey("mastered", "*", "Mastered"),
    MasteryKey("learning", "+", "Right last time"),
    MasteryKey("missed", "!", "Missed last time"),
)


class _Question(Struct, frozen=True, array_like=True):
    rules: dict[str, str]
    kind: str
    key: str
    spot: Annotated[int, Meta(ge=0)]
    answered: int  # see `Learner.answered`


class Drills:
    """One player's drills at one moment. Their `mistakes` come with their rounds' numbers."""

    def __init__(self, memories: Mapping[str, Memory], mistakes: Sequence[tuple[int, Spot]] = ()) -> None:
        self._learner, self._mistakes = Learner(memories), mistakes

    def progress(self, given: Given) -> Progress:
        kinds = tuple(self._kind(kind, self._topics(rules_of_play(given), kind)) for kind in _KINDS)
        return Progress(kinds, strategy_chart(given, self._learner.mastery()), _LEGEND)

    def ask(self, given: Given, kind: str, chance: Chance) -> Drill:
        rules = rules_of_play(given)
        topics = self._topics(rules, kind)
        if not topics:
            raise InputError(f"{_KINDS[kind][1]}. Choose another drill.", "nothing_to_drill")
        key = self._learner.next_key(topics, chance)
        index = chance.below(len(topics[key]))
        spot = topics[key][index]
        spelled = {name: str(value) for name, value in BLACKJACK.spell_rules(rules).items()}
        asked = _Question(spelled, kind, key, index, self._learner.answered(key))
        return replace(as_drill(write_id(asked), spot, chance), other_rules=_other_rules(spot.rules, rules))

    def mark(self, answer: DrillAnswer, keep: Keep) -> DrillVerdict:
        asked = read_id(answer.id, _Question)
        topics = self._topics(rules_of_play(asked.rules), asked.kind)
        spots = topics.get(asked.key, ())
        if asked.spot >= len(spots):
            raise UnknownQuestionError
        spot = spots[asked.spot]
        verdict = grade(spot, move_in(spot, answer.do))
        self._learner.learn(asked.key, asked.answered, not verdict.mistake, keep)
        lines = value_lines(spot, worth(spot))
        note = "Values are for a bet of 100." if spot.rules.betting else phrases.WITHOUT_CHIPS
        if verdict.played != verdict.by_chart:
            text = phrases.grade_text(spot, verdict)
        else:
            text = f"Right: {phrases.move_name(verdict.played, spot).lower()} with {phrases.spot_name(spot)}."
            if lines[0].do != verdict.by_chart:
                note += f" {phrases.exception_text(spot, lines[0].do, verdict.by_chart, counted=False)}"
        return DrillVerdict(not verdict.mistake, text, lines, note, self._kind(asked.kind, topics).text)

    def _topics(self, rules: Rules, kind: str) -> Topics:
        if kind not in _KINDS:
            raise InputError(f"There is no drill called {quoted(kind)}. Choose {listed(list(_KINDS), 'or')}.")
        return mistake_topics(self._mistakes) if kind == OWN_MISTAKES else chart_topics(rules)[kind]

    def _kind(self, kind: str, topics: Topics) -> DrillKind:
        title, nothing = _KINDS[kind]
        progress = self._learner.progress(kind, title, topics)
        return progress if topics else replace(progress, text=nothing)


def as_drill(id: str, spot: Spot, chance: Chance) -> Drill:
    hand, dealer = _dealt(spot, chance)
    face_down = spot.rules.hole_card != "none" and len(dealer) == 1
    own = show_cards(spot.rules, hand, split=spot.hands > 1)
    house = show_cards(spot.rules, dealer, face_down=face_down)
    question = _QUESTIONS[_phase(spot)]
    return Drill(
        id,
        f"You have {phrases.spot_name(spot)}{', after a split' * (spot.hands > 1)}. {question}",
        (Place("You", own), Place("Dealer", house)),
        BLACKJACK.options(_as_round(spot), 0),
    )


def move_in(spot: Spot, typed: str) -> str:
    return read_move(_as_round(spot), 0, typed)[0]


def _other_rules(then: Rules, now: Rules) -> tuple[str, ...]:
    if then == now:
        return ()
    if title := phrases.preset_title(then):
        return (f"You played this hand under other rules, “{title}”.",)
    usual = BLACKJACK.house_rules(now)
    differences = [rule for rule in BLACKJACK.house_rules(then) if rule not in usual]
    return ("You played this hand under other rules.", *differences)


def _as_round(spot: Spot) -> Round:
    """So that a drill offers and reads its moves just as a table does."""
    hands = (PlayerHand(spot.hand, spot.stake, split=spot.hands > 1),) * spot.hands
    stacks = (spot.stake,)
    return Round(spot.rules, stacks, stacks, Shoe(), _phase(spot), (0,), (hands,), dealer=spot.dealer)


def _phase(spot: Spot) -> Phase:
    return (
        "insurance" if spot.legal == INSURANCE else "surrender" if spot.legal == EARLY_SURRENDER else "play"
    )


def _dealt(spot: Spot, chance: Chance) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    """The player's and the dealer's cards, with suits and pictures as one shoe might give them."""
    shoe, cards = list(DECK * spot.rules.decks), []
    for wanted in spot.hand + spot.dealer:
        alike = [card for card in shoe if POINTS[card] == POINTS[wanted]]
        cards.append(alike[chance.below(len(alike))])
        shoe.remove(cards[-1])
    return tuple(cards[: len(spot.hand)]), tuple(cards[len(spot.hand) :])
