"""The numbers of a history, through filters, wipes and imports that are taken out."""

import shutil
from contextlib import closing
from decimal import Decimal
from pathlib import Path
from statistics import stdev

import pytest
from msgspec.structs import replace

from feltwork.coach.poker.kept_grades import count_some, keep
from feltwork.errors import InputError
from feltwork.history import History
from feltwork.history.played_round import PlayedRound, new_round
from feltwork.history.statistics import summing
from feltwork.history.statistics.summing import opponents_in, statistics_of
from feltwork.odds import equity
from feltwork.protocol.statistics import Frequency, HandFilter
from feltwork.store import Store, poker_sums
from feltwork.store.rounds import append_rounds
from tests.support.poker_decisions import seen
from tests.support.site_hands import GG, STUD, changed, import_data, stars, watched

DAY, NOON = 86_400, 1_767_268_800  # on 1 January 2026
PLAYED = [
    seen(["As Ah", "Kh Qd"], "", "1 fold"),  # +5 in the big blind
    seen(["7s 2h", "Kh Qd"], "", "1 raise 30", "0 fold"),  # -10 in the big blind
    seen(["7s 2h", "Ks Qs"], "", "1 raise 60", "0 fold", viewer=1, small_blind=10, big_blind=20),  # +20
]


def play(history, views=PLAYED):
    new = [new_round(history.player_id, PlayedRound(view), at_own_table=False) for view in views]
    with history.store.database.writing() as connection:
        append_rounds(
            connection, [replace(one, finished_at=NOON + 3 * DAY * at) for at, one in enumerate(new)]
        )


def numbers(history, **given):
    while rows := history.counts.waiting():
        keep(history, rows, count_some(rows))
    return statistics_of(history, HandFilter(**given))


def test_the_win_rate_counts_each_hand_in_its_own_big_blinds(history):
    play(history)
    found = numbers(history)
    assert (found.total.hands, found.total.net, found.total.big_blinds) == (3, 15, 0.5)
    assert found.total.per_100 == pytest.approx(50 / 3)
    assert found.total.standard_error == pytest.approx(100 * stdev([0.5, -1, 1]) / 3**0.5)
    assert found.total.frequencies["vpip"] == Frequency(1, 2, 0.5)
    assert [(one.name, one.net) for one in found.by_seat] == [("Button", 20), ("Big blind", -5)]
    assert [one.net for one in found.by_stakes] == [-5, 20]
    assert [(at.hands, at.net) for at in found.curve] == [(0, 0), (1, 5), (2, -5), (3, 15)]


def test_each_filter_leaves_its_own_hands(history):
    play(history)
    import_data(history, STUD.encode())
    for given, net in [
        ({"stakes": "10 / 20"}, 20),
        ({"stakes": "5/10 No-Limit"}, -5),
        ({"stakes": "pot limit", "unit": "Chips"}, 0),
        ({"game": "Texas Hold'em", "seat": "BB"}, -5),
        ({"since": "2026-01-03"}, 10),
        ({"until": "2026/01/05"}, -5),
        ({"since": "3.1.2026", "until": "2026-01-05"}, -10),
        ({"hand": "qq+, KQs"}, 25),
        ({"hand": "KQo"}, 0),
        ({"opponent": "Bob", "hand": "72o"}, 10),
        ({"opponent": "Bob", "seat": "big blind"}, 0),
    ]:
        assert numbers(history, **given).total.net == net, given
    assert [numbers(history, game="razz", hand=ranks).total.hands for ranks in ("a3", "AA")] == [1, 0]


def test_a_day_is_that_of_the_askers_zone(history):
    play(history, PLAYED[:1])
    for zone, day in (("Pacific/Auckland", "2026-01-02"), ("America/New_York", "2026-01-01")):
        assert numbers(history, since=day, until=day, zone=zone).total.hands == 1
    assert numbers(history, until="2026-01-01", zone="Pacific/Auckland").total.hands == 0


def test_stakes_that_are_counted_while_a_page_is_made_are_left_for_the_next(history):
    play(history, PLAYED[:2])
    before = numbers(history).total
    sample = summing.Sample(history, HandFilter())
    import_data(history, stars(1).encode())
    assert sample.statistics().total == before


def test_a_filter_that_cannot_be_read_is_refused_beside_its_field(history):
    wrong = {"game": "blackjack", "stakes": "high", "seat": "x", "since": "01/02/2026", "hand": "AsKs"}
    for field, text in wrong.items():
        with pytest.raises(InputError) as refusal:
            numbers(history, **{field: text})
        assert refusal.value.field == field
    assert numbers(history, opponent="\0%'", unit="\0").total.hands == 0


def test_units_are_never_added_together(history):
    play(history)
    for text in (
        stars(1, 2) + watched(3).replace("Ada", "Al"),
        changed(stars(4), "USD", "EUR").replace("$", "€"),
        STUD,
    ):
        import_data(history, text.encode())
    assert numbers(history).scope.units == {"chips": 3, "USD": 2, "EUR": 1, "tournament chips": 1}
    nets = [numbers(history, unit=unit).total.net for unit in ("", "usd", "EUR", "tournament chips")]
    assert nets == [15, Decimal("1.98"), Decimal("0.99"), None]
    assert numbers(history, unit="tournament chips").total.big_blinds == pytest.approx(60 / 50)


def test_an_import_is_counted_as_it_comes_and_its_all_ins_are_valued_later_less_rake(history):
    import_data(history, (stars(1)).encode())
    import_data(history, GG.encode())
    at_once = statistics_of(history, HandFilter(game="omaha"))
    assert (at_once.scope.uncounted, at_once.total.net, at_once.total.adjusted) == (1, 351, 351)
    share = equity(["KhKs8s6h", "AcAd3c3d"], "Js5sJd", game="omaha").equity[0]
    later = numbers(history, game="omaha")
    assert (later.scope.uncounted, later.total.hands) == (0, 1)
    assert float(later.total.adjusted) == pytest.approx(2026.5 * share - 1000, abs=0.01)
    assert later.curve[-1].adjusted == float(later.total.adjusted)


@pytest.mark.parametrize("often", [1, 2, 4])
def test_opponents_are_listed_by_their_hands_and_found_by_name(history, monkeypatch, often):
    monkeypatch.setattr(poker_sums, "_SAMPLED_EVERY", 1)
    monkeypatch.setattr(poker_sums, "_OFTEN", often)
    monkeypatch.setattr(summing, "OPPONENTS_A_PAGE", 2)
    import_data(history, (stars(1, 2) + stars(3).replace("Bo", "B%").replace("B%ard", "Board")).encode())
    first, second = (opponents_in(history, HandFilter(), page) for page in (1, 2))
    assert [(one.name, one.hands, one.net) for one in (*first.opponents, *second.opponents)] == [
        ("Cy (PokerStars)", 3, -3),
        ("Bo (PokerStars)", 2, Decimal("-0.10")),
        ("B% (PokerStars)", 1, Decimal("-0.05")),
    ]
    assert (first.has_more, second.has_more) == (True, False)
    assert first.opponents[0].frequencies["fold_to_continuation_bet"] == Frequency(0, 3, 0)
    assert first.opponents[0] == numbers(history, opponent="Cy (PokerStars)").total
    assert [one.hands for one in opponents_in(history, HandFilter(opponent="b%")).opponents] == [1]


def test_an_opponent_is_found_in_any_letter_case_of_any_alphabet(history):
    import_data(history, stars(1).replace("Cy", "Иван.").encode())
    typed = ("иван", "ИВАН. (p", "ив.н")
    assert [len(opponents_in(history, HandFilter(opponent=one)).opponents) for one in typed] == [1, 1, 0]


def test_a_wipe_its_undoing_and_an_import_taken_out_keep_the_numbers_right(history):
    other = History(history.store, history.store.players.create("Eve")[0].id)
    for one in (history, other):
        import_data(one, stars(1, 2).encode())
    play(history)
    before = numbers(history)
    history.wipe()
    assert numbers(history).scope.units == {}
    history.undo_wipe()
    assert numbers(history) == before
    history.take_out(1)
    assert (numbers(history).total, numbers(history).scope.units) == (before.total, {"chips": 3})
    assert numbers(other).scope.units == {"USD": 2}


def test_a_count_that_a_wipe_overtook_is_not_kept_for_another_round(history):
    play(history, PLAYED[:1])
    counts = count_some(rows := history.counts.waiting())
    history.wipe()
    play(history, PLAYED[1:2])
    keep(history, rows, counts)
    assert numbers(history).total.net == -10


@pytest.mark.parametrize("release", ["0.1.0", "0.2.0"])
def test_the_hands_of_a_released_store_count(release, tmp_path):
    shutil.copy(Path(__file__).parents[2] / "data/stores" / release / "feltwork.db", tmp_path)
    with closing(Store(str(tmp_path / "feltwork.db"))) as store:
        history = History(store, store.players.local().id)
        hands = [row for row in store.rounds.oldest_first(history.player_id) if row.game != "blackjack"]
        assert sum(numbers(history).scope.units.values()) == len(hands) > 0
        won = sum(row.net for row in hands if row.tournament is None)
        assert numbers(history, unit="chips").total.net * 100 == won


def test_a_damaged_hand_is_left_out_and_told_of(history):
    play(history)
    with history.store.database.writing() as connection:
        connection.exec_driver_sql("UPDATE rounds SET document = '{}' WHERE number = 1")
    found = numbers(history)
    assert (found.total.hands, found.scope.left_out, found.scope.uncounted) == (2, 1, 0)


@pytest.mark.parametrize(("casher", "won"), [("Ada", 1), ("Cy", 0)])
def test_a_showdown_is_won_by_the_best_hand_even_if_that_was_cashed_out(history, casher, won):
    paid = "Ada collected $1.99 from pot\n"
    cashed = f"{casher} cashed out the hand for $0.60 | Cash Out Fee $0.01\n"
    import_data(history, changed(stars(1), paid, cashed + paid * (casher != "Ada")).encode())
    whose = "" if casher == "Ada" else "Cy (PokerStars)"
    assert numbers(history, opponent=whose).total.frequencies["showdown_won"] == Frequency(won, 1, won)
