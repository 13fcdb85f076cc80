"""The drills that are decisions of a hand: openings, the blinds, push or fold, bubbles, turns and rivers."""

from collections.abc import Mapping
from functools import partial
from itertools import product

from feltwork.coach.poker.drills.dealing import Setting, dealt
from feltwork.coach.poker.drills.hand_questions import question_on
from feltwork.coach.poker.drills.question import Kind, Question, Variation
from feltwork.odds.poker.notation import hands_by_class

_OPENERS = (
    "88 55 22 AJo ATo A8o A4o A9s A5s A2s KQo KTo K9o K9s K5s QJo Q9s Q6s JTo J8s T9s T8o 87s 75s 54s J4o"
)
_PUSHERS = "66 22 AJo A7o A2o A4s KJo K8o K3o K7s QTo Q5s J9s J6o T8s 97o 76s T3o 84o 72o"
_OMAHA_OPENERS = (
    "As Ah Ks Qh, As Ah 7d 2c, Ks Kh 8d 3c, Ks Qh Js Th, As Kh Qd Jc, Qs Qh Js Th, As Qs 9h 4d, "
    "Qs Jh 7d 3c, 8s 5h 3d 2c, Ks 9h 5d 2c, Js Jh Jd 4c, As 8s 6h 2d"
)
_DRAW_OPENERS = (
    "9s 9h 9d Kc 4s, Js Jh 4d 4c 8s, As Ah 9d 6c 3s, Ks Kh 8d 5c 2s, Qs Qh 9d 7c 3s, Ts Th Ad 6c 2s, "
    "6s 6h Kd 9c 3s, As Js 8s 4s 2h, As Kh 9d 5c 3s"
)
_DEFENDERS = "QQ 99 44 AKo AQs AJo A8o A5s KQo KTs K6o K4s QJs Q9o J8s J5o T9s 96o 76s 72o"
_RAISERS = "KK QQ TT 77 AKo AQs AQo AJo ATo A9s A5s KQs KQo KJo K9s QJs Q9s JTs"
_ON_THE_BUBBLE = "KK TT 55 AKo AQo A9s A4o KJs K7o QTo J8s 97s 84o"

_PRIZES = (500, 300, 200)
_DEFENCES = {
    "big/gun": Setting("wager fold fold fold fold"),
    "big/button": Setting("fold fold fold wager fold"),
    "big/small": Setting("fold fold fold fold wager"),
    "small/button": Setting("fold fold fold wager"),
}
_THREE_BETS = {
    "hijack/button": Setting("fold wager fold wager fold fold"),
    "cutoff/small": Setting("fold fold wager fold wager fold"),
    "button/big": Setting("fold fold fold wager fold wager"),
}
# By who the player is. The stacks are those of the small blind, the big blind, the cutoff and the button.
_BUBBLES = {
    "leader": Setting("fold", (12, 12, 4, 32), prizes=_PRIZES),
    "middle": Setting("", (22, 23, 12, 3), prizes=_PRIZES),
    "middle/calling": Setting("fold fold allin", (30, 12, 3, 15), prizes=_PRIZES),
    "short/calling": Setting("fold allin fold", (15, 5, 15, 25), prizes=_PRIZES),
}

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
    pushes = _first_in((1, 2, 5), 10) | _first_in((1,), 5)
    pushes["0/10"] = Setting("fold fold fold fold allin", (10,) * 6)
    return {
        "holdem-opening": _kind("Opening hands", _first_in((1, 2, 3, 4, 5)), _examples(_OPENERS)),
        "holdem-blinds": _kind("Blind defence", _DEFENCES, _examples(_DEFENDERS)),
        "holdem-three-bets": _kind("Three-bets", _THREE_BETS, _examples(_RAISERS)),
        "holdem-push-fold": _kind("Push or fold", pushes, _examples(_PUSHERS)),
        "holdem-bubble": _kind("Bubbles", _BUBBLES, _examples(_ON_THE_BUBBLE)),
        "holdem-turn": _played_out("Turns", _TO_THE_TURN),
        "holdem-river": _played_out("Rivers", _TO_THE_RIVER),
        "omaha-opening": _kind("Omaha openings", _first_in((2, 5), game="omaha"), _OMAHA_OPENERS.split(", ")),
        "draw-opening": _kind("Draw openings", _first_in((0, 2, 5), game="draw"), _DRAW_OPENERS.split(", ")),
    }


def _first_in(still_to_act: tuple[int, ...], stack: int = 100, game: str = "holdem") -> dict[str, Setting]:
    """At six seats, where all before the player have folded, or checked if there are no blinds."""
    passed = "check " if game == "draw" else "fold "
    return {
        f"{behind}/{stack}": Setting(passed * (5 - behind), (stack,) * 6, game) for behind in still_to_act
    }


def _examples(classes: str) -> list[str]:
    return [" ".join(hands_by_class()[name][0]) for name in classes.split()]


def _kind(title: str, settings: Mapping[str, Setting], hands: list[str]) -> Kind:
    pairs = product(settings, hands)
    return Kind(title, {f"{name}/{own}": partial(_question, settings[name], own, "") for name, own in pairs})


def _played_out(title: str, lines: dict[str, str]) -> Kind:
    """The player gets a hand of the solution's range."""
    topics = {
        f"{line}/{seat}/{board}": partial(_question, Setting(lines[line] + _SEATS[seat]), "", board)
        for line, seat, board in product(lines, _SEATS, _BOARDS)
    }
    return Kind(title, topics, plays_on=True)


def _question(setting: Setting, own: str, board: str, variation: Variation) -> Question:
    return question_on(dealt(setting, variation.cards(own), variation.cards(board), variation.number))
