"""One game of the lab: its fields, its part of the address, and what the lab is asked of it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import msgspec
from msgspec.structs import replace

from feltwork.coach.blackjack.lab_setting import LABELS, read_setting
from feltwork.errors import InputError
from feltwork.games.blackjack import BLACKJACK
from feltwork.protocol import Preset, RuleValue
from feltwork.protocol.documents import Block, Columns, Section
from feltwork.protocol.forms import Choice, Field
from feltwork.protocol.lab import LONGEST_TEXT, LabRequest
from feltwork.reports.chart import blackjack_presets
from feltwork.reports.registry import Asked
from feltwork.reports.rules import in_short, preset_field, rule_fields, rules_asked
from feltwork.strategy.blackjack.systems import SYSTEMS

_SECOND, _OWN = "b.", "own"
_LIMITS = ("min_bet", "max_bet")  # they are rules, but a preset leaves them as they are


def _field(name: str, usual: str, choices: Sequence[tuple[str, str]] = (), placeholder: str = "") -> Field:
    return Field(name, LABELS[name], usual, [Choice(*one) for one in choices], placeholder=placeholder)


_PLAY = (
    replace(_field("tags", "hi-lo"), about="Such as 2-6:1,T:-1,A:-1"),
    _field(
        "indices", "22", [("0", "None"), *((f"{n}", f"The best {n}") for n in (6, 22, 50)), ("all", "All")]
    ),
    _field(
        "sit_out_below",
        "",
        [("", "Never"), *((f"{n}", f"Below {n:+}".replace("+0", "0")) for n in (-6, *range(-4, 5)))],
    ),
    replace(_field("bankroll", "10,000"), kind="number"),
    Field("min_bet", "Smallest bet", "10", kind="number"),
    Field("max_bet", "Largest bet", "1,000", kind="number", placeholder="No limit"),
    _field("spread", "1-12"),
    _field("risk", "5%"),
    replace(_field("ramp", "", placeholder="The best"), about="Or your own, in units: 1:1, 2:4, 3:8"),
    _field("seats", "1", [(f"{n}", f"{n}") for n in range(1, 8)]),
    replace(_field("rounds_per_hour", "100"), kind="number"),
    _field(
        "rounds",
        "50000000",
        [("5000000", "5 million: rough"), ("50000000", "50 million"), ("500000000", "500 million: slow")],
    ),
)


class Game(msgspec.Struct, frozen=True):
    letter: str  # empty if it is the only one
    rules: dict[str, RuleValue]
    play: dict[str, str]

    @property
    def prefix(self) -> str:
        return _SECOND * (self.letter == "B")

    def query(self) -> dict[str, str]:
        changed = {one.name: self.play[one.name] for one in _PLAY if self.play[one.name] != one.value}
        given = in_short(BLACKJACK.info, self.rules, _LIMITS) | changed
        return {self.prefix + name: value for name, value in given.items()}

    def request(self) -> LabRequest:
        """Checked."""
        rules = self.rules | {name: self.play[name] for name in _LIMITS}
        request = LabRequest(rules, **{name: text for name, text in self.play.items() if name not in _LIMITS})
        with self.blamed():
            if name := next((name for name, text in self.play.items() if len(text) > LONGEST_TEXT), None):
                raise InputError(f"That is too long. Give at most {LONGEST_TEXT} letters.", field=name)
            read_setting(request)
        return request

    @contextmanager
    def blamed(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            error.field = error.field and self.prefix + error.field
            error.labelled = f"Game {self.letter}: {error.labelled}" if self.letter else error.labelled
            raise

    def section(self, presets: Sequence[Preset]) -> Section:
        prefix, game = self.prefix, BLACKJACK.info
        tags, *fields = [replace(one, name=prefix + one.name, value=self.play[one.name]) for one in _PLAY]
        named = tags.value in SYSTEMS
        systems = [*(Choice(name, one.title) for name, one in SYSTEMS.items()), Choice(_OWN, "My own tags")]
        count = [Field(f"{prefix}system", "Count", tags.value if named else _OWN, systems), *fields[:2]]
        preset = preset_field(game, presets, self.rules, prefix, _LIMITS)
        blocks: list[Block] = [
            *([preset, Columns(count)] if self.letter else [Columns([preset, *count])]),
            replace(
                tags, value="2-6:1,T:-1,A:-1" if named else tags.value, needs={f"{prefix}system": [_OWN]}
            ),
            *map(Columns, (fields[2:5], fields[5:7]) if self.letter else (fields[2:7],)),
            fields[7],
            Section(
                "Every rule",
                rule_fields(game, self.rules, prefix, _LIMITS, 2 if self.letter else 4),
                "folded",
                f"{prefix}rules",
            ),
            Section("Players, pace and precision", [Columns(fields[8:])], "folded", f"{prefix}more"),
        ]
        return Section(self.letter and f"Game {self.letter}", blocks)


async def games_asked(asked: Asked) -> list[Game]:
    presets, values = await blackjack_presets(asked), asked.values

    def game(letter: str, prefix: str) -> Game:
        play = {one.name: values.get(prefix + one.name, one.value) for one in _PLAY}
        if (system := values.get(f"{prefix}system", _OWN)) != _OWN:
            play["tags"] = system
        rules = rules_asked(asked, presets, prefix, besides=[*play, "system"])
        return Game(letter, {name: value for name, value in rules.items() if name not in _LIMITS}, play)

    if asked.action == "add":
        return [game("A", ""), game("B", "")]
    if asked.action != "remove" and any(name.startswith(_SECOND) for name in values):
        return [game("A", ""), game("B", _SECOND)]
    return [game("", "")]
