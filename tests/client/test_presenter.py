from decimal import Decimal

from msgspec.structs import replace

from feltwork.client import ConnectionState
from feltwork.client.presenter import Attention, Notice, Presenter, Shown
from feltwork.protocol import ChatLine, Event, Hint, Option, Remark, Seat, TableView, View
from tests.support.fields import Field

TABLE = TableView("id", "A game", private=False, betting=True, house_rules=())
SEAT = Seat("Ada", Decimal(100), opening=Decimal(100))
STAKE = Option("bet", min=Decimal(1), max=Decimal(100), role="stake")
START = View(game="any", you=0, seats=(SEAT,), number=1, phase="play", table=TABLE, events=(Event("a", "A"),))


class Face:
    """Drives a presenter by a clock that only the test moves."""

    def __init__(self, view=START):
        self.now = 0.0
        self.presenter = Presenter(view, lambda: self.now)

    def take(self, *updates):
        for update in updates:
            self.presenter.take(update)
        return list(self.presenter.due())

    def play_out(self, *updates):
        """Each cue with the time at which it was due."""
        timed = [(self.now, cue) for cue in self.take(*updates)]
        while (wait := self.presenter.wait) is not None:
            self.now += wait
            timed += [(self.now, cue) for cue in self.presenter.due()]
        return timed


def after(view, *pauses, **changes):
    steps = (Event("step", f"Step {pause}", pause=pause) for pause in pauses)
    return replace(view, events=(*view.events, *steps), **changes)


def test_each_step_is_shown_for_its_own_pause_also_across_views():
    first = after(START, 500, 2000)
    timed = Face().play_out(first, after(first, 250))
    assert [(at, cue.event.pause) for at, cue in timed] == [(0, 500), (0.5, 2000), (2.5, 250)]


def test_a_move_that_comes_after_the_last_step_was_shown_does_not_wait():
    face, first = Face(), after(START, 2000)
    face.take(first)
    assert [cue.event.pause for cue in face.take(after(first, 500))] == [500]


def test_skipping_shows_what_has_come_and_later_steps_are_paced_again():
    face, first = Face(), after(START, 500, 500, 500)
    face.take(first)
    face.presenter.skip()
    assert len(face.take()) == 2
    assert len(face.take(after(first, 500, 500))) == 1


def test_chat_comes_at_once_but_nothing_gives_the_result_away():
    said, placed = ChatLine(1, "Bo", "gl"), ChatLine(2, None, "Bo is out.")
    face, remark = Face(), Remark("That cost you.", mistake=True)
    end = after(START, 1000, 1000, phase="over", table=replace(TABLE, chat=(said, placed)))
    timed = face.play_out(end, remark)
    assert [(at, cue) for at, cue in timed if not isinstance(cue, Shown)] == [
        (0, said),
        (1, placed),
        (1, remark),
    ]
    assert [cue.view.table for _, cue in timed if isinstance(cue, Shown)] == [TABLE, end.table]


def test_a_result_stays_while_another_begins_the_next_round_and_the_player_can_stake_meanwhile():
    face = Face()
    face.take(after(START, 0, phase="over", options=(STAKE,)))
    [held] = face.take(replace(START, number=2, turn=7, options=(STAKE,)))
    assert (held.view.number, held.view.turn, held.view.options) == (1, 7, (STAKE,))
    assert face.presenter.wait == face.presenter.result_seconds
    face.presenter.release_result()
    assert [cue.begins_round for cue in face.take()] == [True]


def test_a_hint_lasts_for_its_turn_and_a_late_one_is_dropped():
    face, hint = Face(), Hint(turn=0, text="Stand.")
    assert face.take(hint) == [hint] == [face.presenter.hint]
    face.take(replace(START, turn=1))
    assert (face.take(hint), face.presenter.hint) == ([], None)


def test_the_player_is_called_at_their_turn_and_warned_once_by_the_true_clock():
    asked = replace(SEAT, to_act=True, seconds_left=30.0)
    timed = Face().play_out(after(START, 4000, 0, seats=(asked,), options=(STAKE,), prompt="Your turn."))
    assert [(at, cue) for at, cue in timed if isinstance(cue, Attention)] == [
        (4, Attention("Your turn.")),
        (20, Attention("You have 10 seconds left.", hurry=True)),
    ]


def test_a_lost_connection_is_told_before_the_steps_that_are_still_to_come():
    face, lost = Face(), ConnectionState(False, "Lost.")
    face.take(after(START, 1000, 1000))
    assert face.take(lost) == [lost] == [face.presenter.outage]


def test_a_move_chosen_ahead_is_called_dropped_only_if_the_player_must_choose_again():
    chosen, raised = replace(START, chosen_ahead="ahead fold"), after(START, 0, to_call=Decimal(40))
    views = (
        raised,
        replace(raised, options=(Option("call"),)),
        replace(raised, ahead=(Option("ahead fold"),)),
    )
    told = [any(isinstance(cue, Notice) for cue in Face(chosen).take(view)) for view in views]
    assert told == [False, True, True]


def test_what_was_announced_on_the_way_to_another_table_is_told_once():
    field = Field(9, 3)
    field.do("P0", "start")
    face = Face(field.view(None, 1))
    field.do("P0", "announce Pizza is here")
    cues = face.take(field.view(None, 2)) + face.take(field.view(None, 3))
    assert [cue.text.endswith("Pizza is here") for cue in cues if isinstance(cue, Notice)] == [True]
