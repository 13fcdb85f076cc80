"""A bench whose table belongs to a club, with no room around either."""

from msgspec.structs import replace

from feltwork.clubs import nights, tables
from feltwork.room.formats import from_row, to_row
from feltwork.table import Actor
from feltwork.table.next_night import next_night, require_can_play_again, with_next_table
from feltwork.table.people.regulars import with_membership
from tests.support.bench import Bench


class ClubBench(Bench):
    """It has a club once it has been played again."""

    club = None

    def do(self, name, *texts, **how):
        for text in texts:
            before = self.table
            super().do(name, text, **how)
            if self.club and tables.has_news(before, self.table):
                self.change(lambda club: club)

    def change(self, edit):
        self.club = edit(tables.followed(self.club, self.table))
        self.table = with_membership(self.table, tables.membership(self.club, self.table))

    def play_again(self, name):
        require_can_play_again(self.table, name)
        club = self.club or tables.founded_at("c", self.table, name, name)
        table = next_night(with_next_table(self.table, Actor(name, name), f"t{self.table.night}"))
        self.club = nights.added(club, "A night", table=table.id)
        table = with_membership(replace(table, host=club.runners[0]), tables.membership(self.club, table))
        self.table = from_row(to_row(table))
