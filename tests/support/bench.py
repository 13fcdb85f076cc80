"""A table to try commands on, with no room around it."""

import pytest
from msgspec.structs import replace

from feltwork.errors import InputError
from feltwork.protocol import TableRequest
from feltwork.room.automatic_moves import command_for
from feltwork.table import Actor, Views, deadlines, open_shared_table, run
from feltwork.table.state import with_seat
from tests.support.luck import StackedChance


class Bench:
    """Players are known by their names. Ada is the host."""

    def __init__(self, game, seated=("Ada", "Bo"), deck="", **settings):
        self.table = open_shared_table("t", Actor("Ada", "Ada"), TableRequest(game, **settings))
        self.chance, self.finishes = StackedChance(deck), []
        self.connected, self._last = [], (None, None, None)
        for name in seated:
            self.do(name, "sit")

    def view(self, name):
        """Each moment is told from nothing, but only once however many look."""
        table, connected, views = self._last
        if table is not self.table or connected != self.connected:
            views = Views(self.table, self.connected)
            self._last = self.table, self.connected.copy(), views
        return views.of(name)

    def controls(self, name):
        view = self.view(name)
        return {control.text: control.verb for control in (*view.controls, *view.table.host_controls)}

    def notices(self):
        return [line.text for line in self.table.chat if line.name is None]

    def let_fall_due(self, kind):
        """Do what the room does when the first deadline of this kind has waited its time."""
        deadline = next(deadline for deadline in deadlines(self.table) if deadline.kind == kind)
        actor, text = command_for(self.table, deadline)
        self.do(actor.id, text, turn=deadline.turn, timer=actor.timer, called=actor.name)

    def verbs(self, name):
        return [option.verb for option in self.view(name).options]

    def do(self, name, *texts, turn=None, timer=None, called=None):
        for text in texts:
            actor = Actor(name, called or name, timer)
            at = self.view(name).turn if turn is None else turn
            change = run(self.table, actor, text, at, self.chance, self.connected)
            self.table = change.table
            self.finishes += change.finishes

    def refusal(self, name, text, **how):
        with pytest.raises(InputError) as refused:
            self.do(name, text, **how)
        return refused.value.code

    def time_out(self, name):
        self.do(name, self.table.game.harmless(self.table.round, self.view(name).you), timer="clock")

    def ledger(self):
        return {line.name: (line.bought, line.stack, line.net) for line in self.view(None).table.ledger}

    def set_stacks(self, stacks):
        """Of the first seats, as if they had been won and lost."""
        for seat, stack in enumerate(stacks):
            self.table = with_seat(self.table, seat, replace(self.table.seats[seat], stack=100 * stack))

    def to_act(self):
        return next(seat.name for seat in self.view(None).seats if seat and seat.to_act)

    def fold_round(self):
        while self.table.running:
            self.do(self.to_act(), "fold")

    def all_in(self):
        """Until the hand is over, or its players are asked how to run the board."""
        while self.table.running and "fold" in (verbs := self.verbs(name := self.to_act())):
            self.do(name, "allin" if "allin" in verbs else "call")
