"""A finished round as a list of steps, each a sentence and a view."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import islice

from msgspec.structs import replace

from feltwork.display.playback import views_of
from feltwork.display.streets import street_starts
from feltwork.games.narration import HEADLINES
from feltwork.protocol import Seat, View
from feltwork.protocol.history import PastRound, RoundStep, RoundStreet

_NOTHING = Decimal(0)
# In a round with more events than this, a step's view holds its own event, and not all before it too.
_MOST_REPEATED = 100
_FOR_ALL = ("ante", "deal")  # events that are told of the player alone


def first_step(final: View) -> int:
    """The event at which a replay opens: at poker, the one that ends the deal. Each later one is a step."""
    if final.layout != "ring":
        return 0
    return max((at for at, event in enumerate(final.events) if event.kind == "deal"), default=0)


def steps_of(final: View) -> tuple[RoundStep, ...]:
    first = first_step(final)
    views: Iterator[View] = islice(views_of(final), first, None)
    if len(final.events) > _MOST_REPEATED:
        views = (replace(view, events=view.events[-1:]) for view in views)
    steps = [RoundStep(view.events[-1].text, view) for view in views]
    if first:
        opening = [
            one for one in final.events[: first + 1] if one.seat == final.you or one.kind not in _FOR_ALL
        ]
        steps[0] = replace(steps[0], text=" ".join(event.text for event in opening))
    if steps and steps[-1].text == final.summary:
        steps.pop()
    return (*steps, RoundStep(final.summary, final))


def streets_of(steps: Sequence[RoundStep]) -> tuple[RoundStreet, ...]:
    """The places to jump to. A second run of the board, or a numbered round of betting, is not one."""
    if len(steps) == 1 or steps[-1].view.layout != "ring":
        return ()
    first, *later, last = street_starts(steps)
    views = {at: steps[at].view for at in later}
    named = [
        RoundStreet(view.phase.capitalize(), at)
        for at, view in views.items()
        if view.phase.isalpha() and not view.over and view.events[-1].kind != "second_board"
    ]
    if len({street.text for street in named}) == 1 < len(named):
        named = [RoundStreet(f"{one.text} {number}", one.step) for number, one in enumerate(named, 1)]
    return (RoundStreet("Deal", first), *named, RoundStreet("Result", last))


def only_step(past: PastRound) -> RoundStep:
    """A round from a CSV file says only how it ended."""
    staked = past.bet or _NOTHING
    against_dealer = past.opponent_hands and past.opponent_hands[0].total is not None
    mine = Seat("You", _NOTHING, past.hands, playing=True, staked=staked, outcome=past.outcome, net=past.net)
    dealer = past.opponent_hands[0] if against_dealer else None
    shown = [] if against_dealer else [one for one in past.opponents if one.hands]
    others = [Seat(one.name, _NOTHING, one.hands, playing=True) for one in shown]
    view = View(
        game=past.game,
        you=0,
        seats=(mine, *others),
        phase="over",
        summary=past.result,
        dealer=dealer,
        layout="dealer" if dealer else "ring",
        hand_size=0 if dealer else len(past.hands[0].cards),
        board_size=len(past.board),
        board=past.board,
        second_board=past.second_board,
        third_board=past.third_board,
        headline=HEADLINES[past.outcome],
    )
    return RoundStep(past.result, view)
