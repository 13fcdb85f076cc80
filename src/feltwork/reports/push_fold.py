"""Push or fold, solved for any stacks and prizes."""

import re
from contextlib import suppress

from feltwork.chips import CHIP, Chips, parse_chips, to_amount
from feltwork.coach.poker.solved_pushes import pushes
from feltwork.errors import InputError, quoted
from feltwork.games.example_hands import example_hand
from feltwork.games.hand_history import HandHistory
from feltwork.games.poker import HOLDEM
from feltwork.protocol import RuleValue
from feltwork.protocol.documents import Block, Columns, Document, Form, Link, Section, address
from feltwork.protocol.forms import Field
from feltwork.reports.registry import Asked, Steps, report
from feltwork.room.poker_lessons import in_worker

_TITLE = "Push or fold"
_LEAD = "When to go all-in with a short stack at hold’em, and when to call, with the prizes counted by ICM."
_STAKES = {
    "small_blind": "Small blind",
    "big_blind": "Big blind",
    "ante": "Ante",
    "big_blind_ante": "Big-blind ante",
}
_USUAL = {
    "stacks": "2400 1200 3900 1500",
    "prizes": "50 30 20",
    "small_blind": "100",
    "big_blind": "200",
    "ante": "0",
    "big_blind_ante": "0",
}
_DEEPEST = 10_000  # big blinds; beyond this, 32-bit numbers lose sight of the blinds


@report("poker-push-fold", "Push or fold", "Short stacks and bubbles, with ICM", costly=True)
async def push_fold(asked: Asked) -> Steps:
    values = {name: asked.values.get(name, usual) for name, usual in _USUAL.items()}
    here = address("poker-push-fold", values)
    try:
        hand = _hand(asked)
    except InputError:
        yield Document(_TITLE, [_form(values)], _LEAD, address=here)
        raise
    shown = {
        name: "" if asked.action else asked.values.get(name, "") for name in ("pusher", "player", "cell")
    }
    table, chart, spoken = await in_worker(
        pushes, hand, _seat(shown["pusher"]), _seat(shown["player"]), shown["cell"]
    )
    blocks: list[Block] = [_form(values), Columns([table, chart])]
    yield Document(_TITLE, blocks, _LEAD, address=address("poker-push-fold", values | shown), spoken=spoken)


def _form(values: dict[str, str]) -> Section:
    stacks = Field(
        "stacks", "Stacks", values["stacks"], about="From the first to act, round to the big blind."
    )
    prizes = Field(
        "prizes", "Prizes", values["prizes"], about="From first place down.", placeholder="Chips only"
    )
    small, big, ante, big_ante = [
        Field(name, text, values[name], kind="number") for name, text in _STAKES.items()
    ]
    fields: list[Block] = [stacks, prizes, Columns([Columns([small, big]), Columns([ante, big_ante])])]
    return Section("", [Form(fields, [Link("Solve", action="solve", primary=True)])], name="stakes")


def _hand(asked: Asked) -> HandHistory:
    stakes = {name: asked.read(name, label, _stake, _USUAL[name]) for name, label in _STAKES.items()}
    rules: dict[str, RuleValue] = {name: to_amount(chips) for name, chips in stakes.items()}
    if not stakes["big_blind"]:
        raise InputError("Push or fold needs a big blind. Give one such as 200.", field="big_blind")
    HOLDEM.read_rules(rules)
    stacks = asked.read("stacks", "Stacks", lambda text: _stacks(text, stakes["big_blind"]), _USUAL["stacks"])
    prizes = asked.read("prizes", "Prizes", lambda text: _prizes(text, len(stacks)), _USUAL["prizes"])
    return example_hand(stacks, rules, prizes)


def _stake(text: str) -> Chips:
    return parse_chips(text.strip() or "0")


def _stacks(text: str, blind: Chips) -> tuple[Chips, ...]:
    stacks, most = _amounts(text), HOLDEM.variant.max_seats
    if not 2 <= len(stacks) <= most:
        raise InputError(f"Give 2 to {most} stacks with spaces between, such as 2400 1200 3900.")
    if not CHIP <= min(stacks) <= max(stacks) <= _DEEPEST * blind:
        raise InputError(f"Each stack must be from one chip to {_DEEPEST:,} big blinds. Change it.")
    return stacks


def _prizes(text: str, players: int) -> tuple[Chips, ...]:
    prizes = _amounts(text)
    if len(prizes) > players:
        raise InputError(f"There are only {players} players. Give no more prizes than that.")
    if list(prizes) != sorted(prizes, reverse=True):
        raise InputError("A later place would win more than an earlier one. Give the largest first.")
    if prizes and (not prizes[0] or prizes.count(prizes[0]) == players):
        raise InputError("Every place wins the same, so there is nothing to play for. Make them differ.")
    return prizes


def _amounts(text: str) -> tuple[Chips, ...]:
    """Commas part the amounts only if nothing else does, so `1,500 2,500` is two."""
    words = [word.strip(",%$€£") for word in re.findall(r"[^\s;/]+", text)]
    parts = words[0].split(",") if len(words) == 1 else words
    if not any(re.match("0[0-9]", part) for part in parts):
        with suppress(InputError):
            return tuple([parse_chips(part.strip("%$€£")) for part in parts if part])
    raise InputError(
        f"{quoted(text)} is not a list of amounts. Write them with spaces between: 5000 3000 2000."
    )


def _seat(text: str) -> int | None:
    return int(text) if re.fullmatch("[0-9]", text) else None
