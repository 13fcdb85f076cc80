"""Chooses a player's next poker question, and marks their answer. `drill` and `mark` belong in a worker."""

import re
from collections.abc import Mapping
from functools import cache
from itertools import permutations
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from feltwork.cards import SUITS
from feltwork.coach.poker.addresses import decision_address
from feltwork.coach.poker.decisions import decision_now
from feltwork.coach.poker.drills import hand_kinds, pot_odds
from feltwork.coach.poker.drills.dealing import played_on
from feltwork.coach.poker.drills.hand_questions import question_on
from feltwork.coach.poker.drills.question import Kind, Question, Variation
from feltwork.coach.question_ids import UnknownQuestionError, read_id, write_id
from feltwork.coach.repetition import Keep, Learner, Memory
from feltwork.errors import InputError, UnreadableError, quoted
from feltwork.games import Chance
from feltwork.games.hand_history import HandHistory
from feltwork.games.narration import listed
from feltwork.odds.poker.advice import ADVISED_GAMES
from feltwork.odds.poker.advice.translation import is_heads_up
from feltwork.protocol.coach import Drill, DrillKind, DrillVerdict

ID_PREFIX = "poker."
OWN = "poker-mistakes"
_OWN_TITLE, _NO_MISTAKES = "My own mistakes", "The coach finds no mistake to drill in these hands"
_OWN_TOPIC = re.compile("[0-9]{1,9}/[0-9]{1,3}")  # a round's number, and a move's place in it
_SUIT_ORDERS = ["".join(order) for order in permutations(SUITS)]
_VARIATIONS = 10_000
_OTHER_WORDS = {"push": "allin", "shove": "allin", "open": "raise"}


class Asked(Struct, frozen=True, array_like=True, omit_defaults=True):
    kind: str
    topic: str
    variation: Annotated[int, Meta(ge=0)]
    answered: int  # see `Learner.answered`
    hand: HandHistory | None = None  # one's own, or one that is being played out


@cache
def kinds() -> dict[str, Kind]:
    every = hand_kinds.kinds() | pot_odds.kinds()
    return {name: kind for game in ADVISED_GAMES for name, kind in every.items() if name.startswith(game)}


class PokerDrills:
    """One player's drills at one moment. `own` has their mistakes by topic, if those have been looked for."""

    def __init__(self, memories: Mapping[str, Memory], own: Mapping[str, HandHistory] | None = None) -> None:
        self._learner, self._own = Learner(memories), own

    def progress(self) -> tuple[DrillKind, ...]:
        return tuple(map(self._kind, (*kinds(), OWN)))

    def choose(self, kind: str, chance: Chance) -> Asked:
        if not (keys := self._keys(kind)):
            raise InputError(f"{_NO_MISTAKES}. Choose another drill.")
        key = self._learner.next_key(keys, chance)
        topic = key.removeprefix(f"{kind}/")
        hand = (self._own or {}).get(topic) if kind == OWN else None
        return Asked(kind, topic, chance.below(_VARIATIONS), self._learner.answered(key), hand)

    def learn(self, asked: Asked, verdict: DrillVerdict, keep: Keep) -> DrillVerdict:
        """A hand that is played out counts once: at its first wrong move, or else at its end."""
        if not (verdict.right and verdict.next):
            self._learner.learn(f"{asked.kind}/{asked.topic}", asked.answered, verdict.right, keep)
        return replace(verdict, progress=self._kind(asked.kind).text)

    def _keys(self, kind: str) -> list[str]:
        return [f"{kind}/{topic}" for topic in ((self._own or ()) if kind == OWN else kinds()[kind].topics)]

    def _kind(self, kind: str) -> DrillKind:
        if kind == OWN and not self._own:
            return DrillKind(OWN, _OWN_TITLE, 0, 0, "" if self._own is None else _NO_MISTAKES)
        return self._learner.progress(
            kind, _OWN_TITLE if kind == OWN else kinds()[kind].title, self._keys(kind)
        )


def read_asked(written: str) -> Asked:
    asked = read_id(written.removeprefix(ID_PREFIX), Asked)
    own = asked.kind == OWN and asked.hand and _OWN_TOPIC.fullmatch(asked.topic)
    if not (own or (asked.kind in kinds() and asked.topic in kinds()[asked.kind].topics)):
        raise UnknownQuestionError
    return asked


def drill(asked: Asked) -> Drill:
    prompt, facts, places, options, *_ = _question(asked)
    return Drill(ID_PREFIX + write_id(asked), prompt, places, options, facts=facts)


def mark(asked: Asked, typed: str) -> DrillVerdict:
    """Without the player's progress."""
    question = _question(asked)
    right = (verb := _verb(question, typed)) in question.right
    opening = "Right." if verb == question.lines[0].do else "That is fine too." if right else "No."
    then, onward = _play_on(asked, question, verb)
    text = " ".join(filter(None, (opening, question.costs.get(verb), question.answer, then)))
    study = decision_address(question.hand) if question.hand and question.hand.game == "holdem" else ""
    return DrillVerdict(right, text, question.lines, question.note, "", onward, study)


def _question(asked: Asked) -> Question:
    if asked.hand:
        return question_on(asked.hand)
    number, order = divmod(asked.variation, len(_SUIT_ORDERS))
    return kinds()[asked.kind].topics[asked.topic](Variation(_SUIT_ORDERS[order], number))


def _play_on(asked: Asked, question: Question, verb: str) -> tuple[str, str]:
    """How the rival ends the hand, or else the id of the player's next decision in it."""
    if not (question.hand and _is_played_out(asked, question.hand)):
        return "", ""
    hand = played_on(question.hand, question.moves[verb], asked.variation)
    if (round := hand.replay()).actor is not None and "fold" in round.legal.verbs:
        return "", ID_PREFIX + write_id(replace(asked, hand=decision_now(hand).hand))
    moves = [event for event in hand.view(round).events if event.kind in ("fold", "check", "call")]
    last = "" if moves[-1].seat == hand.hero else f"{moves[-1].text} "
    return f"{last}That ends the hand.", ""


def _is_played_out(asked: Asked, hand: HandHistory) -> bool:
    round = hand.replay()
    plays_on = asked.kind == OWN or kinds()[asked.kind].plays_on
    return plays_on and is_heads_up(round) and len(round.board) > 3 and not round.rules.run_twice


def _verb(question: Question, typed: str) -> str:
    """An amount after the verb counts only where there are several sizes to choose from."""
    for keep in (str.isalnum, str.isalpha):
        word = "".join(filter(keep, typed.lower()))
        meant = [
            option.verb
            for option in question.options
            for spelling in {option.verb, option.key, option.text.lower()}
            if word and _OTHER_WORDS.get(word, word) == "".join(filter(keep, spelling))
        ]
        if len(set(meant)) == 1:
            return meant[0]
    verbs = [option.verb for option in question.options]
    raise UnreadableError(f"{quoted(typed)} is not a move here. Say {listed(verbs, 'or')}.")
