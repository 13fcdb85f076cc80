"""Drills of the turn and the river. The player gets a hand of the solution's range, and plays it out."""

from functools import partial
from itertools import product

from feltwork.coach.poker.drills.dealing import Setting, dealt
from feltwork.coach.poker.drills.hand_questions import question_on
from feltwork.coach.poker.drills.question import Kind, Question, Variation

_RAISED, _THREE_BET = "fold fold fold wager fold call", "fold fold fold wager wager fold call"
_TO_THE_TURN = {
    "bet": f"{_RAISED} check wager call",
    "checked": f"{_RAISED} check check",
    "three-bet": f"{_THREE_BET} wager call",
}
_TO_THE_RIVER = {
    "bet-bet": f"{_TO_THE_TURN['bet']} check wager call",
    "bet-checked": f"{_TO_THE_TURN['bet']} check check",
    "three-bet": f"{_TO_THE_TURN['three-bet']} check check",
}
_BOARDS = (
    "Ks 8h 3d 6c 2s",
    "As Th 5s Jd 4s",
    "Qh 9h 4c 2d Ah",
    "Jd Js 6h 9c Kh",
    "Ts 8s 5d Qc 7h",
    "Ad 7c 2h 7d Tc",
)
_SEATS = {"first": "", "last": " any"}


def kinds() -> dict[str, Kind]:
    return {
        "holdem-turn": _kind("Turns", _TO_THE_TURN),
        "holdem-river": _kind("Rivers", _TO_THE_RIVER),
    }


def _kind(title: str, lines: dict[str, str]) -> Kind:
    topics = {
        f"{line}/{seat}/{board}": partial(_question, Setting(lines[line] + _SEATS[seat]), board)
        for line, seat, board in product(lines, _SEATS, _BOARDS)
    }
    return Kind(title, topics, plays_on=True)


def _question(setting: Setting, board: str, variation: Variation) -> Question:
    return question_on(dealt(setting, board=variation.cards(board), seed=variation.number))
