"""Whatever the table holds, it fits 80 by 24 with every card and score in view."""

import io
import random
import re

import pytest
from rich.console import Console

from feltwork.cards import HIDDEN, SUIT_SIGNS, parse_cards, rank_label
from feltwork.client import connect
from feltwork.client.presenter import Presenter
from feltwork.coach.blackjack.squares import chart_squares
from feltwork.display.pacing import frames
from feltwork.games import GAMES, RandomChance
from feltwork.protocol import Hand
from feltwork.protocol.documents import Line, Plot
from feltwork.protocol.history import Opponent, PastRound
from feltwork.protocol.night import TournamentRequest
from feltwork.reports.history import entries
from feltwork.terminal.blocks import listing, log
from feltwork.terminal.documents.drawing import drawn
from feltwork.terminal.documents.grids import draw_entries
from feltwork.terminal.documents.plots import draw_plot
from feltwork.terminal.page import Area, Block, Choice, numbered
from feltwork.terminal.screen import frame
from feltwork.terminal.table.scene import Scene, table_page
from tests.support import stud_scenes
from tests.support.luck import StackedChance
from tests.support.mixes import table_of
from tests.support.players import random_action
from tests.support.visits import Game, in_order

BARS = 2  # the title and the command line


def lines_of(block, width):
    lines = Console(file=io.StringIO(), width=width).render_lines(block.draw(Area(width, 24)))
    return ["".join(part.text for part in line) for line in lines]


def cloth(view, width=80):
    """The drawn table, once it is known to leave room for the prompt and the choices."""
    page = table_page(Scene(Presenter(view), has_moved=True))
    above_the_log = page.body[:-2]
    lines = [line for block in above_the_log for line in lines_of(block, width)]
    assert width < 80 or len(lines) + len(frame.question(page, (), width)) + BARS <= 24, "\n".join(lines)
    return "\n".join(lines)


def whole_page(view):
    """All but the log, once it is known to fit."""
    page = table_page(Scene(Presenter(view)))
    lines = [line for block in page.body[:-1] for line in lines_of(block, 80)]
    assert len(lines) + len(frame.question(page, (), 80)) + BARS <= 24, "\n".join(lines)
    return "\n".join(lines)


def shows(picture, cards):
    """Drawn cards have their rank in the corner, and small ones have it before their suit."""
    corners = re.findall(r"[│║](10|[2-9JQKA])(?=[ │║])|(10|[2-9JQKA])(?=[♠♥♦♣])", picture)
    ranks = [corner or label for corner, label in corners]
    face_up = [card for card in cards if card != HIDDEN]
    return all(
        ranks.count(rank_label(card)) >= sum(other[0] == card[0] for other in face_up)
        and picture.count(SUIT_SIGNS[card[1]]) >= sum(other[1] == card[1] for other in face_up)
        for card in face_up
    )


def test_twelve_cards_are_all_drawn():
    game = Game("blackjack", 1, StackedChance("2s Kd 2h 9c 2d 2c 2s 2h As Ah Ad Ac As 2d"))
    game.do(0, "bet 10", *["hit"] * 10)
    hand = game.view(0).mine.hands[0]
    assert len(hand.cards) == 12
    assert cloth(game.view(0)).count("╭") == 12 + 2
    assert shows(cloth(game.view(0)), hand.cards)


def test_four_long_split_hands_show_every_card_and_score():
    deck = "8s 6d 8h Tc 8d 8c  2s 2h As Ah Ad Ac 2d  Ts  2c 3s 4s  3h 3d 3c"
    game = Game("blackjack", 1, StackedChance(deck))
    game.do(0, "bet 10", *["split"] * 3, *["hit"] * 6, "stand", "stand", "hit", "hit", "stand", "hit", "hit")
    hands = game.view(0).mine.hands
    assert [len(hand.cards) for hand in hands] == [8, 2, 4, 4]
    assert shows(cloth(game.view(0)), [card for hand in hands for card in hand.cards])
    assert re.search(r"18 · bet 10 .* 18 · bet 10 .* 17 · bet 10 .* ▶ 17 · bet 10", cloth(game.view(0)))


@pytest.mark.parametrize(
    ("name", "seats", "rules"),
    [("blackjack", 7, "casino"), ("blackjack", 1, "duel"), ("draw", 6, None), ("draw", 3, None)],
)
def test_random_play_fits_for_a_player_and_a_watcher(name, seats, rules):
    game, whim = Game(name, seats, RandomChance(3), rules=rules), random.Random(3)
    shown = game.view(0)
    for _ in range(45):
        seat = whim.choice([seat for seat in range(seats) if game.view(seat).options])
        game.do(seat, random_action(game.view(seat), whim))
        view = game.view(0)
        picture = cloth(view)
        hands = [*view.mine.hands, *filter(None, [view.dealer])]
        if name == "draw":
            hands = [hand for other in view.seats for hand in other.hands]
        assert shows(picture, [card for hand in hands for card in hand.cards]), picture
        assert all(hand.text in picture for hand in view.mine.hands if hand.cards), picture
        assert all(f"{at} B" in picture for at in range(seats)), picture
        cloth(game.view(None))
        cloth(frames(shown, view)[0].view, width=whim.randint(1, 79))
        shown = view


@pytest.mark.parametrize(
    ("name", "seats", "settings"),
    [
        ("omaha", 10, {}),
        ("omaha", 10, {"tournament": TournamentRequest(), "time_bank": 60}),
        *(("holdem", seats, {}) for seats in (2, 4, 7, 8)),
    ],
)
def test_every_seat_and_card_around_a_board_is_in_view(name, seats, settings):
    game, whim = Game(name, seats, RandomChance(5), **settings), random.Random(5)
    game.do(0, "start" if settings else "deal")
    while game.table.running:
        seat = next(seat for seat in range(seats) if game.view(seat).options)
        verbs = [option.verb for option in game.view(seat).options]
        game.do(seat, whim.choice([verb for verb in verbs if verb in ("call", "check")]))
        for viewer in (0, seats - 1, None):
            view = game.view(viewer)
            picture = cloth(view)
            held = [card for other in view.seats for hand in other.hands for card in hand.cards]
            assert shows(picture, [*view.board, *held]), picture
            assert all(f"{at} Bar" in picture for at in range(seats)), picture
            assert picture.count(" D ") == picture.count("SB ") == picture.count("BB ") == 1, picture
    assert len(view.board) == 5
    assert cloth(view).count("╔") >= len(set(view.board) & set(view.winning_cards)) >= 3


def test_side_pots_and_two_boards_fit_with_ten_omaha_hands():
    rules = {"preset": "standard", "limit": "no", "run_twice": True}
    game = Game("omaha", 10, RandomChance(2), rules=rules)
    game.do(0, "stack 1 300", "stack 2 600", "deal")
    while game.table.running:
        view = next(view for view in map(game.view, range(10)) if view.options)
        game.do(view.you, "allin" if view.option("allin") else "twice")
    view = game.view(0)
    held = [card for seat in view.seats for card in seat.hands[0].cards]
    assert len({*held, *view.board, *view.second_board}) == 50
    assert shows(cloth(view), [*held, *view.board, *view.second_board]), cloth(view)
    pots = " ".join(line for block in table_page(Scene(Presenter(view))).body for line in lines_of(block, 80))
    for first, second in zip(view.pots[:3], view.pots[3:], strict=True):
        in_order(pots, f"{first.text}: {first.amount:,} to ", f"(second run): {second.amount:,} to ")


@pytest.mark.parametrize(
    "script", [stud_scenes.TO_THE_LAST_BET, stud_scenes.TO_THE_SHARED_CARD, stud_scenes.TO_THE_SHOWDOWN]
)
def test_seven_cards_at_eight_seats_are_all_in_view(script):
    bench = stud_scenes.stud_bench(script)
    for viewer in ("Ada", "Bruno", "Hamid", None):
        view = bench.view(viewer)
        held = [card for seat in view.seats for hand in seat.hands for card in hand.cards]
        assert shows(cloth(view), [*held, *view.board]), cloth(view)
    assert re.search("face down +showing", cloth(bench.view("Ada")))


def test_both_halves_of_three_pots_fit_with_who_won_each_and_why():
    page = whole_page(stud_scenes.stud_bench(stud_scenes.TO_THE_SHOWDOWN).view("Ada"))
    assert "Main pot (high): 74 to Bruno (full house) (low): 74 to Cleo (seven-four low)" in page
    assert "Side pot 2 (high): 100 to you (flush) (low): 100 to Grace (seven-six low)" in page


@pytest.mark.parametrize("name", [name for name, game in GAMES.items() if game.info.more])
def test_a_game_s_help_fits_under_its_first_hand_at_a_table_that_changes_games(name):
    for count in (3, 6, GAMES[name].info.max_seats):
        bench = table_of(count, name, games=[name, "holdem"], seats=count)
        bench.do("Ada", "deal")
        page = whole_page(bench.view(bench.to_act()))
        assert " ".join(GAMES[name].info.primer) in " ".join(page.split())


@pytest.mark.parametrize("preset", ["casino", "friendly", "duel"])
async def test_no_row_of_a_chart_is_broken(preset):
    async with connect(db=":memory:") as client:
        chart = await client.coach.chart(preset)
    lines = [" ".join(line.split()) for line in lines_of(drawn(chart_squares(chart))[0], 80)]
    for row in (row for section in chart.sections for row in section.rows):
        whole = " ".join([row.label, *(cell.code for cell in row.cells)])
        assert any(whole in line for line in lines), whole


def test_the_title_bar_keeps_a_stud_level_s_stakes_and_its_time():
    game = Game("stud", 8, RandomChance(1), tournament=TournamentRequest(), stack=100_000)
    game.do(0, "start")
    bar = frame.title_bar(table_page(Scene(Presenter(game.view(0)))), 80).plain
    assert re.fullmatch(r" Seven.* Level 1: ante 200, bring-in 300, bets 1,000/2,000, \d+:\d\d left ", bar)


def test_a_lone_host_sees_the_open_seats_and_a_way_to_fill_them():
    game = Game("blackjack", 4, RandomChance())
    for seat in (1, 2, 3):
        game.do(seat, "leave")
    page = table_page(Scene(Presenter(game.view(0))))
    assert "3 open seats" in page.status
    assert "invite" in [choice.command for choice in page.choices]
    cloth(game.view(0))
    game.do(0, "bot")
    assert "1,000 · computer" in cloth(game.view(0))
    assert "invite" not in [choice.command for choice in table_page(Scene(Presenter(game.view(0)))).choices]


def test_a_history_row_says_whose_cards_are_whose():
    def opponent(name, cards):
        return Opponent(name, (Hand(parse_cards(cards)),) * bool(cards), cards, "")

    hand = {
        "hands": (),
        "cards": "A♠ A♥",
        "score": "",
        "bet": None,
        "net": None,
        "outcome": "win",
        "result": "",
    }
    as_one = {"opponent": "", "opponent_hands": ()}
    opponents = (opponent("Ada", "K♠ K♥"), opponent("Bo", ""), opponent("Cy", "Q♠ Q♥"))
    past = PastRound(
        number=1,
        game="draw",
        title="",
        finished_at=None,
        imported=False,
        opponents=opponents,
        **hand,
        **as_one,
    )
    cards, *_ = lines_of(Block(lambda _: draw_entries(entries([past]).entries, ())), 80)
    assert "Ada K♠ K♥ Cy Q♠ Q♥ Bo (not shown)" in " ".join(cards.split())


def test_the_log_shows_no_sentence_by_its_last_half():
    said = [("first " * 20, ""), ("second", ""), ("third", "")]
    lines = Console(file=io.StringIO(), width=80).render_lines(log(said).draw(Area(80, 3)))
    assert ["".join(part.text for part in line).strip() for line in lines] == ["second", "third"]


def test_a_plot_points_at_its_marked_values():
    plot = Plot("", "Round", [Line("", [(0, 5), (1, 0), (2, 9)])], Line("Rebuy", [(1, 0)]))
    *_, lowest, marks, _ = [line.plain for line in draw_plot(plot, 24)]
    assert marks.index("▲") == 3 + 21 // 2
    assert lowest[marks.index("▲")] != " "


def test_taking_over_is_in_the_bar_when_the_host_sits_out_and_nothing_can_be_dealt():
    game = Game("draw", 2, RandomChance())
    assert "claim" not in [choice.command for choice in table_page(Scene(Presenter(game.view(1)))).choices]
    game.do(0, "sitout")
    assert "claim" in [choice.command for choice in table_page(Scene(Presenter(game.view(1)))).choices]
    cloth(game.view(1))


def test_long_words_in_two_columns_leave_every_number_whole():
    entries = numbered([Choice(f"do {at}", "Require approval for seats and top-ups") for at in range(40)])
    shown = re.findall(r"\d+", " ".join(lines_of(listing(entries, columns=2), 80)))
    assert sorted(map(int, shown)) == list(range(1, 41))
