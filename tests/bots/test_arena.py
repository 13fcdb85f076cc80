import json
import re
import statistics
import subprocess
import sys
from itertools import pairwise

import pytest

from benchmarks.opponent import named
from feltwork.bots.arena import Entrant, scores
from feltwork.games.catalog import find_poker
from tests.support.consoles import spawn_feltwork
from tests.support.paths import ROOT
from tests.support.servers import run_feltwork

GUIDE = ROOT / "docs" / "bots.md"


def arena(folder, *args):
    # -P keeps the folder off the path, as it is for the installed command.
    command = [sys.executable, "-P", "-m", "feltwork", "arena", *args]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def test_swapping_seats_cancels_all_luck_between_equal_players():
    *_, score = scores(named("caller", "caller"), 101, seed=1)
    assert score == (102, 0, 0)


def test_a_player_who_has_folded_still_pays_the_seven_deuce():
    def play(view, chance):
        seven_deuce = sorted(card[0] for card in view.mine.hands[0].cards) == ["2", "7"]
        return "allin" if seven_deuce else "fold"

    holdem = find_poker("holdem")
    rules = holdem.read_rules({"seven_deuce": 100}, 4)
    *_, score = scores([Entrant("same", play)] * 4, 240, 1, rules, game=holdem)
    assert score == (240, 0, 0)


def test_a_player_who_always_folds_loses_one_ante_a_hand():
    *_, score = scores([Entrant("folder", lambda view, chance: "fold"), *named("caller")], 20, seed=1)
    assert score.won == -1


def test_the_standard_error_is_that_of_the_deals():
    running = list(scores(named("raiser", "solid"), 100, seed=1))
    totals = [0, *(score.won * score.hands for score in running)]
    deals = [(after - before) / 2 for before, after in pairwise(totals)]
    assert running[-1].standard_error == pytest.approx(statistics.stdev(deals) / 50**0.5)


def test_one_seed_gives_one_answer(tmp_path):
    first, again, other = (
        json.loads(arena(tmp_path, "expert", "random", "--hands", "60", "--seed", seed, "--json").stdout)
        for seed in "112"
    )
    assert first == again != other
    assert list(first) == ["hands", "antes_per_hand", "standard_error"]


def test_the_twenty_line_bot_in_the_guide_beats_the_caller(tmp_path):
    _, code = re.findall(r"```python\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL)
    assert len(code.splitlines()) <= 20
    (tmp_path / "mybot.py").write_text(code + "print('Loaded.')\n")
    answer = arena(tmp_path, "mybot:play", "caller", "--hands", "1000", "--seed", "1").stdout
    assert answer.startswith("Over 1,000 hands, mybot:play won")


@pytest.mark.parametrize(
    ("name", "code", "message"),
    [
        ("wizard", "", "Choose easy, solid, expert, random, caller, raiser, shover or module:function"),
        ("absent:play", "", "Run this from the folder that holds it"),
        ("bot:play", "", "no function called 'play'"),
        ("bot:play", "def play(", "SyntaxError"),
        ("bot.py:play", "def play(view, chance):\n    return 1 / 0", "at line 2 of bot.py"),
        ("bot:play", "def play(view): ...", "a function of (view, chance)"),
        ("bot:play", "def play(view, chance): return 'bet 1'", "answered 'bet 1', which is refused"),
    ],
)
def test_a_bad_bot_is_refused_in_one_line(tmp_path, name, code, message):
    (tmp_path / "bot.py").write_text(code)
    run = arena(tmp_path, name, "caller", "--hands", "2")
    assert (run.returncode, run.stdout, len(run.stderr.splitlines())) == (2, "", 1)
    assert message in run.stderr


def test_bots_in_files_of_one_name_are_two_bots_even_if_python_has_such_a_module(tmp_path):
    for folder, moves in (("old", '("fold", "pat")'), ("new", '("check", "call", "pat")')):
        (tmp_path / folder).mkdir()
        code = f"def play(view, chance): return next(filter(view.option, {moves}))"
        (tmp_path / folder / "random.py").write_text(code)
    run = arena(tmp_path, "old/random.py:play", "new/random.py:play", "--hands", "20", "--json")
    assert json.loads(run.stdout)["antes_per_hand"] == -1


def test_a_terminal_shows_progress_and_ctrl_c_prints_the_score_so_far():
    with spawn_feltwork("arena", "caller", "random", "--hands", "10000000") as child:
        child.expect(r"Playing.*\d:\d\d:\d\d")  # the time left, known once hands have been played
        child.sendintr()
        child.expect(r"Stopped early\..*Over [\d,]+ hands, caller")
        child.read()
        assert child.wait() == 0


def test_a_file_that_a_bot_leaves_open_is_written_out(tmp_path):
    (bot := tmp_path / "noting.py").write_text(
        "notes = open(__file__ + '.txt', 'w')\n"
        "def play(view, chance):\n"
        "    notes.write('seen')\n"
        "    return 'check' if view.option('check') else 'fold'\n"
    )
    match = run_feltwork("arena", f"{bot}:play", "caller", "--game", "holdem", "--hands", 4, "--workers", 1)
    assert (match.returncode, (tmp_path / "noting.py.txt").read_text()[:4]) == (0, "seen")
