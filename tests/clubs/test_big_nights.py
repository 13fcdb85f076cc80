"""A tournament of many tables as a night of a club."""

from feltwork.clubs import members, nights, places, tables
from feltwork.clubs.club import Club
from feltwork.clubs.seasons import ALL_TIME
from feltwork.clubs.standings import Standings
from feltwork.table.people.regulars import with_membership
from tests.support.fields import Field, assert_each_is_at_one_table


def a_club_s_field():
    field, club = Field(4, 2), nights.added(Club("c", "Ours"), "Tonight", table="t")
    for name, role in (("P0", "runner"), ("P1", "member")):
        club = members.added(club, name, role, (name,))
    field.roster = with_membership(field.roster, tables.membership(club, field.roster))
    field.do("P0", "start")
    return field, club


def test_it_is_one_night_with_the_whole_field():
    field, club = a_club_s_field()
    losers = [field.names(number)[0] for number in (1, 2)]
    for number, loser in enumerate(losers, 1):
        field.end_hand(number, {loser: 0})
    field.do("P0", "close")
    lines = Standings(tables.followed(club, field.roster), ALL_TIME).lines
    assert sorted((one.name, one.nights) for one in lines) == [(f"P{at}", 1) for at in range(4)]
    assert {one.name: one.net for one in lines if one.points < 3} == dict.fromkeys(losers, -1000)


def test_a_place_that_passes_at_the_club_takes_its_seat_at_whichever_table():
    field, club = a_club_s_field()
    field.end_hand(1)
    field.end_hand(2)
    club = places.passed(club, 2, "phone", "P0")
    field.roster = with_membership(field.roster, tables.membership(club, field.roster))
    field.do("P0", "pause")
    assert (field.view("phone").mine.name, field.roster.member("P1")) == ("P1", None)
    assert_each_is_at_one_table(field.roster, field.tables.values())
