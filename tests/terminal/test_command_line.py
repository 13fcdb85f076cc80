"""Single keys and typed words share the keyboard."""

import pytest

from feltwork.terminal.page import Choice, Page, numbered
from feltwork.terminal.screen.line import CommandLine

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
    """Takes a minute over each key."""

    def __init__(self, page=TABLE, quick_keys=False):
        self.lines, self.now = [], 100.0
        self.line = CommandLine(page, self.lines.append)
        self.line.quick_keys = quick_keys

    @property
    def sent(self):
        return [line.text for line in self.lines]

    def types(self, keys):
        for key in keys:
            self.line.enter(self.now) if key == "\r" else self.line.type(key, self.now)
            self.now += 60
        return self


@pytest.mark.parametrize("word", ["hit", "help", "stand", "status", "bet 75", "Help", "hh", "so sorry"])
def test_a_word_arrives_whole_and_fires_nothing_else_however_slowly_it_is_typed(word):
    typist = Typist().types(word)
    assert typist.sent == []
    assert typist.types("\r").sent == [word]


@pytest.mark.parametrize(("keys", "command"), [("h\r", "hit"), ("S\r", "stand"), ("?", "hint")])
def test_a_letter_acts_with_enter_and_a_sign_at_once(keys, command):
    typist = Typist().types(keys)
    assert (typist.sent, typist.line.text) == ([command], "")


@pytest.mark.parametrize("keys", ["b\r25\r", "b25\r", "bet\r25\r"])
def test_a_key_that_needs_an_amount_starts_the_line(keys):
    assert Typist().types(keys).sent == ["bet 25"]


def test_quick_keys_act_as_they_go_down_but_not_after_a_space():
    assert Typist(quick_keys=True).types("hsb25\r help\r").sent == ["hit", "stand", "bet 25", " help"]


@pytest.mark.parametrize(("quick_keys", "keys"), [(False, "12\r3\r1\r"), (True, "1231\r")])
def test_a_number_of_two_digits_is_not_taken_for_its_first(quick_keys, keys):
    page = Page("More", entries=numbered([Choice(f"choice {n}", "") for n in range(12)]))
    assert Typist(page, quick_keys).types(keys).sent == ["12", "3", "1"]


def test_a_long_paste_arrives_whole_with_its_lines_and_spaces():
    typist, pasted = Typist(), "my  hands\n" + "AKs:0.5," * 500
    typist.line.paste(pasted.replace("\n", "\r") + "\r")
    assert typist.types("\r").sent == [pasted]


@pytest.mark.parametrize(
    ("keys", "line"), [("53\r", "3 5"), ("1, 2 1 4\r", "2 4"), ("discard 4h 2s\r", "discard 4h 2s")]
)
def test_numbers_pick_cards_and_put_them_back(keys, line):
    assert Typist(DRAW).types(keys).sent == [line]


def test_tab_goes_through_what_the_line_could_become():
    line, seen = Typist().types("bet ").line, []
    for _ in range(3):
        line.complete()
        seen.append(line.text)
    assert seen == ["bet 5", "bet 25", "bet 5"]


def test_a_word_that_begins_with_a_cards_number_discards_nothing():
    assert Typist(DRAW).types("2 down").sent == []


def test_a_key_counts_from_when_it_went_down_and_not_from_its_enter():
    assert [(line.text, line.at) for line in Typist().types("h\r").lines] == [("hit", 100)]


def test_a_click_keeps_a_half_written_chat_line_and_uses_a_typed_amount():
    typist = Typist().types("say wel")
    typist.line.click(MOVES[0], typist.now)
    assert (typist.sent, typist.line.text) == (["hit"], "say wel")
    typist = Typist(TABLE._replace(enter=Choice("bet 10", "Bet 10"))).types("$25")
    typist.line.click(typist.line.page.enter, typist.now)
    typist.types("$30").line.click(MOVES[4], typist.now)
    assert (typist.sent, typist.line.text) == (["$25"], "bet $30")


@pytest.mark.parametrize(("typed", "sent"), [("\r", "bet 48"), ("60\r", "bet 60")])
def test_a_key_writes_the_hinted_size_and_typing_replaces_it(typed, sent):
    typist = Typist(Page("Hold'em", choices=(Choice("bet", "Bet", "b", "10 to 990", suggested="48"),)))
    assert typist.types("b\r").line.text == "bet 48"
    assert typist.types(typed).sent == [sent]
