"""Single keys and typed words share the keyboard."""

import pytest

from feltwork.terminal.page import Choice, Page, numbered
from feltwork.terminal.screen.line import FIRST_PAUSE, LETTER_PAUSE, WRITING_SECONDS, CommandLine

MOVES = (
    Choice("hit", "Hit", "h"),
    Choice("stand", "Stand", "s"),
    Choice("double", "Double", "d"),
    Choice("split", "Split", "p"),
    Choice("bet", "Bet", "b", "1 to 100"),
    Choice("hint", "Hint", "?"),
)
TABLE = Page("Blackjack", choices=MOVES, words=("status", "history", "bet 5", "bet 25"))
DRAW = Page("Draw", choices=(Choice("pat", "Pat", "p"), Choice("discard", "Discard", "d", "cards")), picks=5)


class Typist:
    """Types at a steady pace, on a clock of its own."""

    def __init__(self, page=TABLE):
        self.sent, self.now = [], 100.0
        self.line = CommandLine(page, lambda line: self.sent.append(line.text))

    def types(self, keys, gap=0.15):
        for key in keys:
            self.line.enter(self.now) if key == "\r" else self.line.type(key, self.now)
            self.waits(gap)
        return self

    def waits(self, seconds=5):
        if self.line.pause is not None and self.line.pause <= seconds:
            self.line.pause_ends(self.now + self.line.pause)
        self.now += seconds
        return self


@pytest.mark.parametrize("gap", [0, 0.1, FIRST_PAUSE - 0.05])
@pytest.mark.parametrize(
    "word", ["hit", "help", "hint", "stand", "split", "status", "deal", "bet 75", "Help"]
)
def test_a_typed_word_arrives_whole_and_fires_nothing_else(word, gap):
    assert Typist().types(f"{word}\r", gap).waits().sent == [word]


@pytest.mark.parametrize(("key", "command"), [("h", "hit"), ("S", "stand"), ("p", "split"), ("?", "hint")])
def test_a_key_acts_after_a_pause(key, command):
    typist = Typist().types(key).waits()
    assert (typist.sent, typist.line.text) == ([command], "")


@pytest.mark.parametrize("gap", [0.1, FIRST_PAUSE + 0.3])
def test_a_key_and_enter_act_once(gap):
    assert Typist().types("h\r", gap).waits().sent == ["hit"]


def test_enter_counts_by_itself_once_the_key_is_long_past():
    assert Typist().types("s").waits().types("\r").sent == ["stand", ""]


def test_a_key_pressed_twice_in_haste_acts_once_and_at_a_calm_pace_twice():
    assert Typist().types("hh").waits().sent == ["hit"]
    assert Typist().types("hh", gap=1.3).sent == ["hit", "hit"]


def test_a_key_that_needs_an_amount_starts_the_line():
    assert Typist().types("b").waits().types("25\r").sent == ["bet 25"]


def test_the_pause_grows_for_someone_who_types_slowly():
    assert Typist().types("hit\r", 0.9).types("help\r", 1.7).sent == ["hit", "help"]


def test_keys_act_sooner_once_one_has_been_used_and_words_still_arrive_whole():
    typist = Typist().types("h").waits().types("s", LETTER_PAUSE)
    assert typist.sent == ["hit", "stand"]
    assert typist.types("help\r", LETTER_PAUSE - 0.05).sent == ["hit", "stand", "help"]


def test_after_a_space_no_letter_is_a_key():
    assert Typist().types(" help\r", 10).sent == [" help"]


@pytest.mark.parametrize("word", ["hit", "bet 75"])
def test_a_word_slower_than_the_pause_leaves_no_junk_and_keys_then_wait_for_enter(word):
    typist = Typist().types(f"{word}\r", 1.5)
    assert typist.sent == [word]
    assert typist.types("help\rs\r", 4).sent == [word, "help", "stand"]


def test_a_number_of_two_digits_is_not_taken_for_its_first():
    page = Page("More", entries=numbered([Choice(f"choice {n}", "") for n in range(12)]))
    assert Typist(page).types("12", 0.5).waits().types("3", 0.5).sent == ["12", "3"]


@pytest.mark.parametrize(
    ("keys", "line"), [("53\r", "3 5"), ("1, 2 1 4d", "2 4"), ("discard 4h 2s\r", "discard 4h 2s")]
)
def test_numbers_pick_cards_and_put_them_back(keys, line):
    assert Typist(DRAW).types(keys).sent == [line]


def test_tab_goes_through_what_the_line_could_become():
    line, seen = Typist().types("bet ").line, []
    for _ in range(3):
        line.complete()
        seen.append(line.text)
    assert seen == ["bet 5", "bet 25", "bet 5"]


@pytest.mark.parametrize("more", ["h", "hh", "s"])
def test_letters_after_a_chat_line_are_no_keys(more):
    typist = Typist().types(f"say hello\r{more}").waits()
    assert (typist.sent, typist.line.text) == (["say hello"], more)


def test_numbers_after_a_chat_line_discard_nothing():
    assert Typist(DRAW).types("say ok\r2 down").waits().sent == ["say ok"]


def test_a_letter_after_an_erasure_waits_for_enter():
    typist = Typist().types("say oops")
    typist.line.erase_all(typist.now)
    assert typist.types("s").waits().sent == []
    assert typist.types("\r").sent == ["stand"]


def test_keys_act_again_once_the_writing_is_past():
    assert Typist().types("say hello\r").waits(WRITING_SECONDS).types("h").waits().sent == [
        "say hello",
        "hit",
    ]


def test_a_key_counts_from_when_it_went_down_and_not_from_the_end_of_its_pause():
    lines = []
    line = CommandLine(TABLE, lines.append)
    line.type("h", 100)
    line.pause_ends(101.2)
    assert [(line.text, line.at) for line in lines] == [("hit", 100)]


def test_a_click_keeps_a_half_written_chat_line_and_uses_a_typed_amount():
    typist = Typist().types("say wel")
    typist.line.click(MOVES[0], typist.now)
    assert (typist.sent, typist.line.text) == (["hit"], "say wel")
    typist = Typist(TABLE._replace(enter=Choice("bet 10", "Bet 10"))).types("$25")
    typist.line.click(typist.line.page.enter, typist.now)
    typist.types("$30").line.click(MOVES[4], typist.now)
    assert (typist.sent, typist.line.text) == (["$25"], "bet $30")


@pytest.mark.parametrize(("typed", "sent"), [("\r", "bet 48"), ("60\r", "bet 60"), ("et 7\r", "bet 7")])
def test_a_key_writes_the_hinted_size_and_typing_replaces_it(typed, sent):
    typist = Typist(Page("Hold'em", choices=(Choice("bet", "Bet", "b", "10 to 990", suggested="48"),)))
    assert typist.types("b").waits(FIRST_PAUSE + 1.5).line.text == "bet 48"
    assert typist.types(typed).sent == [sent]
