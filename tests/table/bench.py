"""A table to try commands on, with no room around it."""

import pytest

from feltwork.errors import InputError
from feltwork.protocol import TableRequest
from feltwork.table import Actor, open_shared_table, run, view_for
from tests.support.luck import StackedChance


class Bench:
    """Players are known by their names. Ada is the host."""

    def __init__(self, game, seated=("Ada", "Bo"), deck="", **settings):
        self.table = open_shared_table("t", Actor("Ada", "Ada"), TableRequest(game, **settings))
        self.chance, self.finishes = StackedChance(deck), []
        for name in seated:
            self.do(name, "sit")

    def view(self, name):
        return view_for(self.table, name)

    def verbs(self, name):
        return [option.verb for option in self.view(name).options]

    def do(self, name, *texts, turn=None, timer=None, called=None):
        for text in texts:
            actor = Actor(name, called or name, timer)
            change = run(self.table, actor, text, self.view(name).turn if turn is None else turn, self.chance)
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
