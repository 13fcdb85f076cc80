"""Whose word gives a member's place to a new device, and how much of it."""

from datetime import date

import pytest

from feltwork.clubs import members, nights, places, requests
from feltwork.clubs.club import Club, Request, Result
from feltwork.errors import InputError, NotFoundError


@pytest.fixture
def club():
    """Ada runs it. All but Di have played a night."""
    club = members.added(Club("c", "Ours"), "Ada", "runner", ("Ada",))
    for name in ("Bo", "Cy", "Di"):
        club = members.added(club, name, "member", (name,))
    results = tuple(Result(number, 0, 1, 3) for number in (1, 2, 3))
    return nights.added(club, "A night", day=date(2026, 1, 1), table="t", results=results)


def code(club, player, name):
    return Request(player, name, members.named(club, name).number).code


def confirmed(club, player, name, *witnesses):
    club = requests.asked(club, player, name)
    for witness in witnesses:
        club = requests.granted(club, witness, code(club, player, name))
    return club


def test_it_takes_two_who_have_played_with_her_to_give_a_device_the_running_of_the_club(club):
    half_way = confirmed(club, "phone", "Ada", "Bo")
    assert (half_way.trusts("phone"), half_way.runs("phone")) == (True, False)
    assert confirmed(club, "phone", "Ada", "Bo", "Cy").runs("phone")


@pytest.mark.parametrize("second", ["Bo", "Di", "phone", "as Cy"])
def test_one_member_cannot_supply_the_second_word(club, second):
    club = confirmed(club, "as Cy", "Cy", "Bo")
    with pytest.raises(InputError):
        confirmed(club, "phone", "Ada", "Bo", second)


def test_the_word_of_an_impostor_does_not_become_good_when_the_real_one_is_back(club):
    club = confirmed(confirmed(club, "as Cy", "Cy", "Bo"), "phone", "Ada", "as Cy")
    club = requests.granted(places.taken_back(club, "Cy"), "Bo", code(club, "phone", "Ada"))
    assert not club.runs("phone")


def test_no_run_of_one_member_s_confirmations_pushes_out_the_real_device(club):
    club = confirmed(club, "phone", "Ada", "Ada")
    for at in range(30):
        club = confirmed(club, f"false {at}", "Ada", "Bo")
    assert places.taken_back(club, "phone").runs("phone")


def test_an_impostor_has_no_claim_once_the_real_one_is_proven(club):
    club = confirmed(confirmed(club, "false", "Cy", "Bo"), "phone", "Cy", "Ada")
    assert places.taken_back(club, "false").member(3).players == ("Cy", "phone")


def test_one_who_runs_the_club_can_undo_a_member_s_word_and_another_member_cannot(club):
    club = confirmed(club, "false", "Di", "Bo")
    assert requests.refused(club, "Ada", code(club, "false", "Di")).member(4).players == ("Di",)
    with pytest.raises(InputError):
        requests.refused(club, "Cy", code(club, "false", "Di"))


def test_an_impostor_who_moves_on_from_a_guest_s_place_leaves_it_to_the_guest(club):
    club = confirmed(members.with_role(club, 4, "guest"), "false", "Di", "Bo")
    guest = confirmed(club, "false", "Cy", "Bo").member(4)
    assert (guest.players, guest.merged_into) == (("Di",), None)


def test_letting_someone_in_never_answers_what_they_have_asked_since(club):
    club = requests.asked(club, "Eve", "Eve")
    with pytest.raises(NotFoundError):
        requests.granted(requests.asked(club, "Eve", "Bo"), "Ada", club.requests[0].code)
