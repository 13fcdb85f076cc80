"""Hi-Lo practice: a shoe is dealt a few cards at a time, and the player keeps the count."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from feltwork.cards import DECK, Card, rank_label
from feltwork.coach.blackjack.spots import Given, rules_of_play
from feltwork.coach.question_ids import UnknownQuestionError, read_id, write_id
from feltwork.errors import UnreadableError, quoted
from feltwork.games import Chance, RandomChance
from feltwork.protocol.coach import CountAnswer, CountQuestion, CountStep, CountVerdict

_TAGS = dict.fromkeys("23456", 1) | dict.fromkeys("789", 0) | dict.fromkeys("TJQKA", -1)
_AT_A_TIME = 6
_SHARE_DEALT = Fraction(3, 4)
_QUARTERS = ("", "¼", "½", "¾")
_QUESTIONS = (CountQuestion("running", "Running count"), CountQuestion("true", "True count"))
_GUIDE = (
    "Count +1 for 2 to 6, 0 for 7 to 9, and -1 for tens, pictures and aces. The running count is the sum "
    "since the shuffle. The true count is that divided by the decks left; round it either way."
)


class _Question(Struct, frozen=True, array_like=True):
    seed: int
    decks: Annotated[int, Meta(ge=1, le=8)]
    deal: Annotated[int, Meta(ge=1)] = 1
    right: Annotated[int, Meta(ge=0)] = 0

    @property
    def deals(self) -> int:
        return self.decks * len(DECK) * _SHARE_DEALT // _AT_A_TIME

    def dealt(self) -> Sequence[Card]:
        return RandomChance(self.seed).shuffled(DECK * self.decks)[: self.deal * _AT_A_TIME]

    def decks_left(self) -> Fraction:
        """As judged by eye: to half a deck, or to a quarter near the end."""
        left = self.decks - Fraction(self.deal * _AT_A_TIME, len(DECK))
        parts = 2 if left > 2 else 4
        return Fraction(round(left * parts), parts)


def first_step(given: Given, chance: Chance) -> CountStep:
    return _step(_Question(chance.below(2**53), rules_of_play(given).decks))


def mark(answer: CountAnswer) -> CountVerdict:
    asked = read_id(answer.id, _Question)
    if asked.deal > asked.deals:
        raise UnknownQuestionError
    dealt, left = asked.dealt(), asked.decks_left()
    running = _count(dealt)
    true = running / left
    said_running, said_true = _read_count(answer.running, "running"), _read_count(answer.true, "true")
    right = said_running == running and abs(said_true - true) < 1
    new = dealt[-_AT_A_TIME:]
    tags = ", ".join(f"{rank_label(card)} is {_signed(_TAGS[card[0]])}" for card in new)
    counts = (
        f"The running count is {_signed(running)}, and the true count is "
        f"{_signed(running)} ÷ {_decks(left)} = {_signed(true)}."
    )
    if right:
        text = f"Right. {counts}"
    elif said_running == running:
        text = f"Not quite. {counts}"
    else:
        text = f"Not quite. It stood at {_signed(running - _count(new))}; then {tags}. {counts}"
    after = replace(asked, deal=asked.deal + 1, right=asked.right + right)
    score = f"{after.right} of {asked.deal} right"
    if asked.deal == asked.deals:
        return CountVerdict(right, f"{text} That ends the shoe.", score, None)
    return CountVerdict(right, text, score, _step(after))


def _step(asked: _Question) -> CountStep:
    left = asked.decks_left()
    decks = f"{_decks(left)} {'decks are' if left > 1 else 'deck is' if left == 1 else 'of a deck is'}"
    prompt = f"Deal {asked.deal} of {asked.deals}. About {decks} left."
    return CountStep(write_id(asked), tuple(asked.dealt()[-_AT_A_TIME:]), prompt, _QUESTIONS, _GUIDE)


def _count(cards: Sequence[Card]) -> int:
    return sum(_TAGS[card[0]] for card in cards)


def _read_count(typed: str | int, which: str) -> Fraction:
    written = "".join(str(typed).split()).translate(str.maketrans("−–,", "--."))
    if not re.fullmatch(r"[+-]?([0-9]{1,4}(\.[0-9]{1,6})?|\.[0-9]{1,6})", written):
        cause = f"{quoted(typed)} is not a number" if written else f"The {which} count is missing"
        raise UnreadableError(f"{cause}. Give the {which} count, such as +3, 0 or -2.")
    return Fraction(written)


def _signed(number: Fraction | int) -> str:
    return f"{round(float(number), 1):+g}" if number else "0"


def _decks(decks: Fraction) -> str:
    return f"{int(decks) or ''}{_QUARTERS[int(decks % 1 * 4)]}"
