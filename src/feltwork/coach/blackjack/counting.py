"""Counting practice away from the table: keep the count through a shoe, judge a tray, count down a deck."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from feltwork.cards import DECK, Card, card_label, rank_label
from feltwork.coach.blackjack.plans import system_named, tags_text
from feltwork.coach.blackjack.spots import Given, rules_of_play
from feltwork.coach.question_ids import UnknownQuestionError, read_id, write_id
from feltwork.errors import InputError, quoted
from feltwork.games import Chance, RandomChance
from feltwork.games.narration import counted, listed
from feltwork.protocol.coach import CountAnswer, CountQuestion, CountStep, CountVerdict
from feltwork.strategy.blackjack.practice import Count, decks_text, read_number, signed, sum_of, tray_of
from feltwork.strategy.blackjack.systems import SYSTEMS

_KINDS = {"shoe": "Keep the count", "decks": "Judge the decks", "countdown": "Against the clock"}
_AT_A_TIME, _SHARE_DEALT = 6, Fraction(3, 4)
_TRAYS = 10
_COUNTED_DOWN, _PAIR = 48, 2  # the rest are held back, or the answer would be known
_RUNNING, _TRUE = CountQuestion("running", "Running count"), CountQuestion("true", "True count")
_TRUE_GUIDE = (
    "The running count is the sum since the shuffle. "
    "The true count is that divided by the decks left; round it either way."
)
# Takes a system's name and a time in tenths of a second, and gives the best time before it, if there is one.
Record = Callable[[str, int], int | None]


class _Question(Struct, frozen=True, array_like=True):
    seed: int
    decks: Annotated[int, Meta(ge=1, le=8)]
    deal: Annotated[int, Meta(ge=1)] = 1
    right: Annotated[int, Meta(ge=0)] = 0
    kind: str = "shoe"
    system: str = "hi-lo"

    @property
    def deals(self) -> int:
        in_a_shoe = self.decks * len(DECK) * _SHARE_DEALT // _AT_A_TIME
        return {"shoe": in_a_shoe, "decks": _TRAYS, "countdown": 1}[self.kind]

    def shuffled(self) -> Sequence[Card]:
        return RandomChance(self.seed).shuffled(DECK * self.decks)

    def dealt(self) -> Sequence[Card]:
        if self.kind == "decks":
            return self.shuffled()[: 6 + RandomChance(self.seed + self.deal).below(self.decks * 40)]
        return self.shuffled()[: self.deal * _AT_A_TIME if self.kind == "shoe" else _COUNTED_DOWN]

    def count(self) -> Count:
        return Count.after(self.dealt(), SYSTEMS[self.system].tags, self.decks)

    def decks_left(self) -> Fraction:
        """As judged by eye: to half a deck, and more finely near the end, as a table would allow."""
        left = self.count().decks
        parts = 2 if left > 2 else 4 if left > 1 else 10
        return Fraction(round(left * parts), parts)


def first_step(given: Given, chance: Chance, kind: str = "shoe", system: str = "hi-lo") -> CountStep:
    if kind not in _KINDS:
        raise InputError(f"There is no practice called {quoted(kind)}. Choose {listed(list(_KINDS), 'or')}.")
    decks = 1 if kind == "countdown" else rules_of_play(given).decks
    return _step(_Question(chance.below(2**53), decks, kind=kind, system=system_named(system)))


def step_of(id: str) -> CountStep:
    return _step(_question(id))


def _question(id: str) -> _Question:
    asked = read_id(id, _Question)
    if asked.kind not in _KINDS or asked.system not in SYSTEMS or asked.deal > asked.deals:
        raise UnknownQuestionError
    return asked


def mark(answer: CountAnswer, record: Record = lambda system, tenths: None) -> CountVerdict:
    asked = _question(answer.id)
    if asked.kind == "countdown":
        return _mark_countdown(asked, answer, record)
    right, text = (_mark_shoe if asked.kind == "shoe" else _mark_decks)(asked, answer)
    text = f"{'Right' if right else 'Not quite'}. {text}"
    after = replace(asked, deal=asked.deal + 1, right=asked.right + right)
    score = f"{after.right} of {asked.deal} right"
    if asked.deal == asked.deals:
        return CountVerdict(right, text + " That ends the shoe." * (asked.kind == "shoe"), score, None)
    return CountVerdict(right, text, score, _step(after))


def _mark_shoe(asked: _Question, answer: CountAnswer) -> tuple[bool, str]:
    running, left, tags = asked.count().running, asked.decks_left(), SYSTEMS[asked.system].tags
    said, said_true = read_number(answer.running, "running count"), read_number(answer.true, "true count")
    text = (
        f"The running count is {signed(running)}, and the true count is "
        f"{signed(running)} ÷ {decks_text(left)} = {signed(running / left)}."
    )
    if said == running:
        return abs(said_true - running / left) < 1, text
    new = asked.dealt()[-_AT_A_TIME:]
    each = ", ".join(f"{rank_label(card)} is {signed(sum_of([card], tags))}" for card in new)
    return False, f"It stood at {signed(running - sum_of(new, tags))}; then {each}. {text}"


def _mark_decks(asked: _Question, answer: CountAnswer) -> tuple[bool, str]:
    left = asked.count().decks
    off = read_number(answer.decks, "number of decks left", "3, 2.5 or 0.75") - left
    text = f"The tray held {counted(len(asked.dealt()), 'card')}, which leaves {float(left):.2f} decks."
    if abs(off) <= (Fraction(1, 2) if left > 2 else Fraction(1, 4)):
        return True, text
    return False, f"{text} You were {abs(float(off)):.2f} too {'high' if off > 0 else 'low'}."


def _mark_countdown(asked: _Question, answer: CountAnswer, record: Record) -> CountVerdict:
    running = asked.count().running
    right = read_number(answer.running, "running count") == running
    held = " ".join(map(card_label, asked.shuffled()[_COUNTED_DOWN:]))
    text = f"{'Right' if right else 'Not quite'}. The count is {signed(running)}. Held back were {held}."
    tenths = round(answer.seconds * 10)
    score = f"{_COUNTED_DOWN} cards in {tenths / 10:.1f} seconds"
    if right and tenths and (best := record(asked.system, tenths)):
        score += ", your best yet" if tenths < best else f"; your best is {best / 10:.1f}"
    return CountVerdict(right, text, score, None)


def _step(asked: _Question) -> CountStep:
    title, tags = f"{SYSTEMS[asked.system].title} practice", tags_text(asked.system, asked.decks)
    systems = tuple((name, one.title) for name, one in SYSTEMS.items())
    step = CountStep(
        write_id(asked), (), "", (), "", title, asked.kind, asked.system, (*_KINDS.items(),), systems
    )
    if asked.kind == "decks":
        return replace(
            step,
            prompt=f"Tray {asked.deal} of {asked.deals}, from a shoe of {counted(asked.decks, 'deck')}.",
            questions=(CountQuestion("decks", "Decks left"),),
            guide="A full tray is the whole shoe. Say how many decks are still to be dealt: to within half a "
            "deck, or a quarter once two or fewer are left.",
            tray=tray_of(len(asked.dealt()), asked.decks),
        )
    if asked.kind == "countdown":
        prompt = "Go through the deck as fast as you can keep the count. Four cards are held back."
        return replace(
            step,
            cards=tuple(asked.dealt()),
            prompt=prompt,
            questions=(_RUNNING,),
            guide=tags,
            at_a_time=_PAIR,
        )
    left = asked.decks_left()
    decks = f"{decks_text(left)} {'decks are' if left > 1 else 'deck is' if left == 1 else 'of a deck is'}"
    return replace(
        step,
        cards=tuple(asked.dealt()[-_AT_A_TIME:]),
        prompt=f"Deal {asked.deal} of {asked.deals}. About {decks} left.",
        questions=(_RUNNING, _TRUE),
        guide=f"{tags} {_TRUE_GUIDE}",
    )
