import re

import pytest
from msgspec.structs import replace

from feltwork.chips import CHIP, to_amount
from feltwork.cli.history_text import print_page
from feltwork.display.documents import entry_spoken
from feltwork.errors import InputError, NotFoundError
from feltwork.games import GAMES
from feltwork.history.played_round import PlayedRound, new_round
from feltwork.history.steps import first_step, steps_of
from feltwork.reports.history import entries
from feltwork.store.rounds import append_rounds
from tests.support.hands import played, seen_by
from tests.support.rounds import THEIR_FILE, THEIR_HEADER, THEIR_ROWS, exported, facts_of, keep, random_rounds
from tests.support.site_hands import import_data


def test_pages_run_from_the_newest_and_stop_at_the_last(history):
    keep(history, "blackjack", 7)
    pages = [[past.number for past in history.page(page, 3).rounds] for page in (1, 2, 3, 9)]
    assert pages == [[7, 6, 5], [4, 3, 2], [1], [1]]
    with pytest.raises(NotFoundError, match="from 1 to 7"):
        history.round(8)


def test_totals_add_up_the_rounds_and_the_wallet_is_thinned(history):
    rounds = keep(history, "blackjack", 700, stacks=(20_000,))
    keep(history, "draw", 20)
    lines, totals = list(history.rounds()), history.totals()
    assert totals.overall.net == sum(past.net for past in lines)
    assert totals.overall.win_rate == sum(past.outcome == "win" for past in lines) / 720
    assert [tally.rounds for tally in totals.games] == [700, 20]
    opening, *points = totals.wallet
    assert (opening.number, opening.wallet, points[-1].number) == (0, 200, 700)
    assert 200 < len(points) <= 300
    assert all(point.wallet == to_amount(rounds[point.number - 1].stacks[0]) for point in points)


def test_a_wipe_starts_the_numbering_again_and_spares_other_players(history, other):
    keep(history, "blackjack", 4)
    keep(other, "blackjack", 2)
    assert history.wipe().rounds == 4
    import_data(history, THEIR_FILE.encode())
    assert ([past.number for past in history.rounds()], other.count()) == ([1, 2, 3], 2)


@pytest.mark.parametrize("game", GAMES)
def test_each_step_shows_the_cards_and_chips_that_the_player_saw_then(game):
    def table(view):
        seats = [(seat.stack, seat.staked, [hand.cards for hand in seat.hands]) for seat in view.seats]
        return seats, view.dealer, view.pot

    compared = 0
    for states in random_rounds(game, 100, rules={"late_surrender": False} if game == "blackjack" else {}):
        *live, final = [facts_of(game, state).view for state in states]
        steps = steps_of(final)
        assert (steps[-1].text, steps[-1].view) == (final.summary, final)
        for view in filter(lambda view: view.events, live):
            assert table(steps[len(view.events) - 1 - first_step(final)].view) == table(view)
            compared += 1
    assert compared > 300


def test_old_imported_rounds_keep_their_numbers_and_are_listed_by_their_time(history, other):
    keep(other, "blackjack", 2)
    with other.store.database.writing() as connection:
        connection.exec_driver_sql("UPDATE rounds SET finished_at = 1600000000 - 100 * number")
    keep(history, "blackjack", 2)
    import_data(history, exported(other, "csv"))
    import_data(history, THEIR_FILE.encode())  # with no times
    keep(history, "blackjack", 1)
    newest_first = [8, 2, 1, 3, 4, 7, 6, 5]
    assert [past.number for page in (1, 2, 3) for past in history.page(page, 3).rounds] == newest_first
    assert [past.number for past in history.rounds()] == newest_first[::-1]
    assert [history.round(number).newer for number in newest_first] == list(range(8))


def test_a_long_history_is_listed_whole_from_the_oldest(history):
    keep(history, "blackjack", 210)
    import_data(history, (THEIR_HEADER + THEIR_ROWS * 70).encode())
    assert [past.number for past in history.rounds()] == [*range(211, 421), *range(1, 211)]


def test_each_opponent_is_named_beside_their_own_cards_also_after_an_import(history, other, capsys):
    hands = ["2s 3h 5c 7d 9c", "4s 4h 8c Td Qc", "Js Jh 9d 5d 2c", "As Ah Kd 6s 3d"]
    moves = "0 bet 10, 1 fold, 2 call, 3 call, 0 pat, 2 pat, 3 pat, 0 check, 2 check, 3 check"
    view = seen_by(played(hands, *moves.split(", ")), 0)
    with history.store.database.writing() as connection:
        append_rounds(connection, [new_round(history.player_id, PlayedRound(view), at_own_table=False)])
    import_data(other, exported(history, "csv"))
    for whose in (history, other):
        (past,) = whose.rounds()
        assert [(one.name, one.cards[:2]) for one in past.opponents] == [
            ("Cy", "J♠"),
            ("Di", "A♠"),
            ("Bob", ""),
        ]
        assert "Di: ace of spades" in entry_spoken(entries([past]).entries[0])
        print_page(whose.page(), whose.totals())
        assert re.search(r"Cy J♠.*\n *Di A♠", capsys.readouterr().out)
    assert [seat.name for seat in other.round(1).steps[0].view.seats] == ["You", "Cy", "Di"]


@pytest.mark.parametrize("count", [5, 700])
def test_the_wallet_tells_rebuys_from_winnings_however_it_is_thinned(history, count, capsys):
    """Each round loses 1, and 1,000 are bought before the third and the last."""
    (round,) = [states[-1] for states in random_rounds("blackjack", 1)]
    row = replace(new_round(history.player_id, facts_of("blackjack", round), at_own_table=True), net=-CHIP)

    def bought(number):
        return 1000 * (number >= 3) + 1000 * (number == count)

    rows = [replace(row, wallet=(2 + bought(number) - number) * CHIP) for number in range(1, count + 1)]
    with history.store.database.writing() as connection:
        append_rounds(connection, rows)
    totals = history.totals()
    assert all(point.rebought == bought(point.number) for point in totals.wallet)
    assert totals.wallet_text.endswith(f"Rebuys added 2,000: in play you lost {count}.")
    print_page(history.page(), totals)
    assert ["▲", "▲"] in [line.split() for line in capsys.readouterr().out.splitlines()]


@pytest.mark.parametrize("format", ["csv", "jsonl", "pokerstars"])
def test_an_export_with_no_round_is_refused_only_to_those_who_ask_for_that(history, format):
    with pytest.raises(InputError, match="nothing to export"):
        history.export(format, refuse_empty=True)
    assert exported(history, format).count(b"\n") == (format == "csv")
