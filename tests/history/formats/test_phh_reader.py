"""Hands in PHH as other programs and people write them."""

import json

import pytest

from feltwork.chips import to_amount
from feltwork.errors import InputError
from feltwork.history.formats.phh_reader import read_hands

TABLE = {
    "variant": "NT",
    "antes": [0, 0, 0],
    "blinds_or_straddles": [1, 2, 0],
    "min_bet": 2,
    "starting_stacks": [100, 100, 100],
}
DEAL = ["d dh p1 AsAd", "d dh p2 ????", "d dh p3 ????"]
BOARD = ["d db 2c7d9h", "d db Js", "d db 3c"]


def phh(*actions, **fields):
    return "".join(
        f"{name} = {json.dumps(value)}\n" for name, value in (TABLE | fields | {"actions": actions}).items()
    )


def ends(text):
    (hand,) = read_hands(text)
    return [str(to_amount(stack)) for stack in hand.replay().stacks]


def test_the_variant_is_read_in_any_letter_case():
    assert ends(phh("p3 f", "p1 f", variant=" nt")) == ["99", "101", "100"]


def test_cards_that_are_shown_fill_in_for_unknown_ones():
    actions = [*DEAL, "p3 cbr 100  # all of it", "p1 cc", "p2 f", "p3 sm 9s9d", "p1 sm -", "", *BOARD]
    assert ends(phh(*actions)) == ["0", "98", "202"]


def test_a_hand_that_is_mucked_wins_nothing_even_if_it_was_best():
    checks = [action for street in BOARD for action in (street, "p1 cc", "p3 cc")]
    actions = [*DEAL, "p3 cc", "p1 cc", "p2 f", *checks, "p3 sm KsQs", "p1 sm"]
    assert ends(phh(*actions)) == ["98", "98", "104"]


def test_heads_up_the_forced_bets_are_listed_in_reverse():
    table = {"antes": [0, 3], "blinds_or_straddles": [1, 2], "starting_stacks": [50, 50]}
    assert ends(phh("p2 cbr 6", "p1 f", **table)) == ["45", "55"]


def test_a_lone_blind_may_be_the_button_s():
    table = {"variant": "NS", "antes": [2, 2, 2], "blinds_or_straddles": [0, 0, 2]}
    assert ends(phh("p1 f", "p2 f", **table)) == ["98", "98", "104"]


def test_a_bet_in_hundredths_makes_them_the_unit():
    assert ends(phh("p3 cbr 4.75", "p1 cbr 20", "p2 f", "p3 f")) == ["106.75", "98", "95.25"]


def test_a_hand_may_stop_before_its_end():
    assert read_hands(phh(*DEAL, "p3 cbr 6"))[0].replay().actor == 0


def test_discards_and_a_shown_hand_tell_what_an_unknown_hand_was():
    deal = ["d dh p1 ??????????", "d dh p2 9s8s4d3c2c", "p3 f", "p1 cc", "p2 cc"]
    draw = ["p1 sd Kh??", "p2 sd", "d dh p1 ????", "p1 cc", "p2 cc", "p1 sm 7h5d4s3s2s", "p2 sm"]
    assert ends(phh(*deal, *draw, variant="N2L1D")) == ["102", "98", "100"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no hand"),
        ("variant = NT", "TOML"),
        (phh(variant="XX"), "no variant"),
        (phh().replace("blinds_or_straddles", "Blinds"), "no blinds_or_straddles"),
        (phh(variant="FR", small_bet=2, big_bet=4), "no bring_in"),
        (phh(antes=[0, 0]), "differ in number"),
        (phh(antes=[5, 0, 0]), "such antes"),
        (phh(blinds_or_straddles=[1, 2, 5]), "such blinds"),
        (phh(variant="FT", small_bet=2, big_bet=6), "twice its small_bet"),
        (phh().replace("100]", "inf]"), "unknown"),
        (phh(starting_stacks="many"), "starting_stacks"),
        (phh("p4 f"), "no action"),
        (phh("p3 dance"), "no action"),
        (phh("p1 f"), "not your turn"),
        (phh("p3 cbr 3"), "smallest raise"),
        (phh("d dh p1 AsAd", "d dh p2 AsKd"), "As twice"),
        (phh("d dh p1 AsAdAh"), "too many cards"),
        (phh("d dh p1 As2d", variant="NS"), "played without"),
        (phh(*DEAL, "p3 f", "p1 f", "p1 sm KsKd"), "does not hold"),
        (phh(*DEAL, "p3 cbr 100", "p1 cc", "p2 f"), "showdown"),
    ],
    ids=lambda value: value if len(value) < 25 else "",
)
def test_a_faulty_hand_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_hands(text)


def test_replay_answers_each_hand_of_a_file_in_a_line(tmp_path, run_here):
    hands = [phh("p3 f", "p1 f", seats=[5, 6, 1]), phh("p1 f"), phh("p3 cc")]
    file = tmp_path / "HANDS.PHHS"
    file.write_text(
        "".join(f"[{at}]\n{hand}" for at, hand in enumerate(hands, 1)), "utf-8-sig", newline="\r\n"
    )
    run = run_here("replay", str(file), "--json")
    over, faulty, running = map(json.loads, run.stdout.splitlines())
    assert (run.returncode, over["stacks"], list(faulty), running["over"]) == (
        2,
        [99, 101, 100],
        ["error"],
        False,
    )
    assert len(run_here("replay", str(file)).stdout.splitlines()) == 3
