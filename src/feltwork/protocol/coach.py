"""What the coach sends away from the table: the chart, reviews, drills and counting practice.

Every word comes ready to show, so that all faces say the same. An `id` is handed back as it came.
"""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from feltwork.cards import Card
from feltwork.chips import Amount
from feltwork.protocol.messages import HintLine
from feltwork.protocol.views import Hand, Option, RuleValue, Tray

# A view's `rules`, or a preset's name. None means those of the private table last played.
GivenRules: TypeAlias = dict[str, RuleValue] | str | None
MOST_ROUNDS = 300  # that a drill takes mistakes from


class ChartCell(Struct, frozen=True, omit_defaults=True, gc=False):
    code: str  # "Dh"
    move: str  # the verb that the code puts first, to colour it by
    text: str  # for the ear: "Hard 11 against a 6: double, or else hit"
    mastery: str = ""  # in a `Progress`: missed, learning or mastered, once the cell has been drilled
    marks: tuple[str, ...] = ()  # in the lab, its indices: "S+2"


class ChartRow(Struct, frozen=True):
    label: str  # "16", "A,7", "8,8"
    cells: tuple[ChartCell, ...]


class ChartSection(Struct, frozen=True):
    title: str  # "Hard totals"
    columns: tuple[str, ...]  # what the dealer shows: ten columns, or 27 once both cards are face up
    rows: tuple[ChartRow, ...]


class ChartKey(Struct, frozen=True):
    code: str
    move: str
    text: str


class StrategyChart(Struct, frozen=True):
    title: str
    sections: tuple[ChartSection, ...]
    legend: tuple[ChartKey, ...]  # the codes that this chart uses
    notes: tuple[str, ...]  # how to read it
    house_rules: tuple[str, ...]
    rules: dict[str, RuleValue]  # that it is for, as a view spells them
    rules_text: str = ""  # to follow "under": "the rules “Bank: ties lose”", or "custom rules"


class Mistake(Struct, frozen=True):
    number: int  # of the round, in the player's history
    hand: tuple[Card, ...]
    dealer: tuple[Card, ...]
    played: str
    best: str
    cost: Amount
    text: str  # all of the above in a sentence
    step: int = 0  # which of the round's `steps` shows the table just before the move
    remark: str = ""  # `text`, without the round's number
    board: tuple[Card, ...] = ()  # poker's, which has no `dealer`
    big_blinds: float = 0  # at poker, the cost in those; in smallest bets where there are no blinds


class Figure(Struct, frozen=True):
    name: str  # house_edge, mistakes, luck or net: the same as the field of a `Point`
    label: str
    amount: Amount
    text: str  # "+12.50"


class Point(Struct, frozen=True, gc=False):
    """The running totals after so many rounds."""

    rounds: int
    house_edge: Amount
    mistakes: Amount
    luck: Amount
    net: Amount
    number: int = 0  # the last of those rounds as the history numbers it, for the plot's axis


class Account(Struct, frozen=True):
    """A net result, and the three parts that add up to it exactly."""

    title: str
    unit: str  # "chips", or "wins" for rules without betting
    rounds: int
    figures: tuple[Figure, ...]  # house edge, mistakes, luck, net
    series: tuple[Point, ...]  # from 0 rounds to all of them, thinned to some two hundred points
    text: str  # what the plot shows, in words
    costliest: tuple[Mistake, ...]


class ErrorKind(Struct, frozen=True):
    name: str  # counting, betting or playing
    title: str
    checked: int
    wrong: int
    cost: Amount
    text: str  # "2 wrong of 40 bets. That cost 1.20 chips."
    costliest: tuple[Mistake, ...]  # with no cards


class CountReview(Struct, frozen=True):
    """Of the rounds that were played by a counting system, at the player's own table."""

    text: str
    kinds: tuple[ErrorKind, ...]


class Review(Struct, frozen=True):
    rounds: int
    decisions: int
    correct: int
    accuracy: float | None  # from 0 to 1; None before the first decision. A counter's bets and answers count
    text: str  # the accuracy in words, or that there is nothing to review
    accounts: tuple[Account, ...]  # none, or one for each unit that was played for
    notes: tuple[str, ...]
    counting: CountReview | None = None


class Session(Struct, frozen=True):
    """Hands of one poker game, played without a long break."""

    id: int  # the number of its first round
    text: str  # "Texas hold'em, 42 hands, +120"
    ended_at: int  # seconds since 1970


class Curve(Struct, frozen=True):
    name: str  # net or adjusted
    label: str
    text: str  # its last amount: "+12.50"
    amounts: tuple[Amount, ...]  # before the first hand, and after each


class Grid(Struct, frozen=True):
    """The first cell of a row is its heading."""

    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    legend: tuple[str, ...]


class SessionReview(Struct, frozen=True):
    text: str  # the result in words, or that there is nothing to review
    id: int = 0
    sessions: tuple[Session, ...] = ()  # the recent ones, newest first
    curves: tuple[Curve, ...] = ()
    verdict: str = ""  # on the decisions, in a sentence
    costliest: tuple[Mistake, ...] = ()
    grids: tuple[Grid, ...] = ()
    notes: tuple[str, ...] = ()


class DrillKind(Struct, frozen=True):
    name: str  # for a `DrillRequest`
    title: str
    mastered: int
    total: int  # at 0 there is nothing to drill, and `text` says why
    text: str  # "12 of 100 mastered"


class MasteryKey(Struct, frozen=True):
    mastery: str
    mark: str  # one character to put beside a cell's code, so that colour is never the only sign
    text: str


class Progress(Struct, frozen=True):
    kinds: tuple[DrillKind, ...]
    chart: StrategyChart  # with each cell's `mastery`
    legend: tuple[MasteryKey, ...]


class DrillRequest(Struct, frozen=True, forbid_unknown_fields=True):
    kind: str = "all"
    rules: GivenRules = None
    indices: str = ""  # for an index drill: how many of the best, or `all`, in place of the player's own
    rounds: Annotated[
        tuple[int, ...], Meta(max_length=MOST_ROUNDS)
    ] = ()  # to take one's own poker mistakes from
    resume: str = ""  # a verdict's `next`
    spot: str = ""  # a leak's: only the mistakes of that kind are taken from the `rounds`


class Place(Struct, frozen=True):
    name: str  # "You", "Board"
    hand: Hand


class Drill(Struct, frozen=True):
    id: str
    prompt: str  # "You have hard 16 against a 10. Your move?"
    places: tuple[Place, ...]  # all the cards on show, the player's first
    options: tuple[Option, ...]
    other_rules: tuple[str, ...] = ()  # for a mistake made under other rules: how those differ
    facts: tuple[str, ...] = ()  # what else the player needs to know, in sentences


class DrillAnswer(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    do: str  # an option's verb, or whatever a player may type for it


class DrillVerdict(Struct, frozen=True):
    right: bool
    text: str
    lines: tuple[HintLine, ...]  # what each move is worth
    note: str
    progress: str  # "12 of 100 mastered"
    next: str = ""  # if the hand goes on: for a `DrillRequest` to resume
    study: str = ""  # the address of a report on this decision


class CountRequest(Struct, frozen=True, forbid_unknown_fields=True):
    rules: GivenRules = None
    kind: str = "shoe"  # or decks, or countdown
    system: str = ""  # empty for that of the player's own table, or else Hi-Lo


class CountQuestion(Struct, frozen=True):
    name: str  # the field of `CountAnswer` that takes the reply
    text: str  # "Running count"


class CountStep(Struct, frozen=True):
    """A few more cards from the shoe, a tray to judge, or a deck to count down."""

    id: str
    cards: tuple[Card, ...]
    prompt: str  # "Deal 3 of 26. About 5½ decks are left."
    questions: tuple[CountQuestion, ...]
    guide: str  # how the system works
    title: str = ""  # "Zen practice"
    kind: str = "shoe"
    system: str = "hi-lo"
    kinds: tuple[tuple[str, str], ...] = ()  # every name that may be asked for, with its title
    systems: tuple[tuple[str, str], ...] = ()  # likewise
    tray: Tray | None = None
    at_a_time: int = 0  # if not 0, show the cards so many at a time, at the player's pace, and time that


class CountAnswer(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    running: str | int = ""  # as typed
    true: str | int = ""
    decks: str | int = ""
    seconds: Annotated[float, Meta(ge=0, le=10**6)] = 0  # that a countdown took


class CountVerdict(Struct, frozen=True):
    right: bool
    text: str
    score: str  # "5 of 6 right"
    next: CountStep | None  # None once the shoe is finished
