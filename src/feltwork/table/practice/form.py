"""The settings of one's own table as a form, and the form's values read back."""

from collections.abc import Mapping

from msgspec.structs import replace

from feltwork.chips import format_chips, parse_chips
from feltwork.errors import Field, InputError, blaming, quoted
from feltwork.games.narration import listed
from feltwork.protocol.practice import Setting
from feltwork.strategy.blackjack.counting_csv import read_ramp
from feltwork.strategy.blackjack.index_csv import read_indices
from feltwork.strategy.blackjack.practice import Plan
from feltwork.strategy.blackjack.systems import SYSTEMS, system_called
from feltwork.table.practice_state import SPEEDS, Practice

_MOST_INDICES, _LONGEST_TEXT = 200, 20_000
_NO_SYSTEM = "none"


def settings(practice: Practice) -> tuple[Setting, ...]:
    plan = practice.plan or practice.set_aside or Plan(_NO_SYSTEM)
    company = (("0", "None"), *((str(number), str(number)) for number in range(1, 7)))
    systems = ((_NO_SYSTEM, "I do not count"), *((name, one.title) for name, one in SYSTEMS.items()))
    questions = (
        ("0", "Never"),
        ("10", "Seldom"),
        ("5", "Now and then"),
        ("2", "Often"),
        ("1", "Every round"),
    )
    remarks = (("yes", "At once"), ("no", "Only in the review"))
    for_counters = (
        Setting("unit", "Betting unit, in chips", format_chips(plan.unit)),
        Setting("questions", "Ask me the count", str(practice.questions), questions),
        Setting("remarks", "Tell me of errors", "yes" if practice.remarks else "no", remarks),
        Setting(
            "ramp",
            "Ramp",
            plan.ramp,
            about="True counts and units, such as 1:1, 2:4, 3:8. Empty for the usual.",
        ),
        Setting(
            "indices",
            "Indices",
            plan.indices,
            about="How many of the best you play, or your own, in rows such as: hard 16, T, stand, 0.",
            lines=True,
        ),
    )
    return (
        Setting("spots", "Spots", str(practice.spots), (("1", "One"), ("2", "Two"), ("3", "Three"))),
        Setting("company", "Computer players", str(practice.company), company),
        Setting(
            "speed", "Dealing speed", practice.speed, tuple((name, name.capitalize()) for name in SPEEDS)
        ),
        Setting("system", "Counting system", plan.system, systems),
        *(replace(one, needs="system") for one in for_counters),
    )


def with_values(practice: Practice, given: Mapping[str, str]) -> Practice:
    """What is left out stays as it was. An error names its field."""
    fields = {one.name: one for one in settings(practice)}
    values = {name: one.value for name, one in fields.items()}
    for name, text in given.items():
        if name not in fields:
            raise InputError(
                f"There is no setting called {quoted(name)}. Choose {listed(list(fields), 'or')}."
            )
        with blaming(Field(name, fields[name].label)):
            values[name] = _tidy(fields[name], text.strip())
    plan = Plan(values["system"], parse_chips(values["unit"]), values["ramp"], values["indices"])
    return replace(
        practice,
        spots=int(values["spots"]),
        company=int(values["company"]),
        speed=values["speed"],
        plan=None if plan.system == _NO_SYSTEM else plan,
        set_aside=plan if plan.system == _NO_SYSTEM else None,
        questions=int(values["questions"]),
        remarks=values["remarks"] == "yes",
    )


def _tidy(field: Setting, text: str) -> str:
    if len(text) > _LONGEST_TEXT:
        raise InputError(f"That is over {_LONGEST_TEXT:,} characters. Give less.")
    if field.name == "system" and (system := system_called(text)):
        text = system.title
    if field.choices:
        for value, label in field.choices:
            if text.lower() in (value, label.lower()):
                return value
        raise InputError(
            f"It cannot be {quoted(text)}. Choose {listed([one for one, _ in field.choices], 'or')}."
        )
    return {"unit": _unit, "ramp": _ramp, "indices": _indices}[field.name](text)


def _unit(text: str) -> str:
    if not (chips := parse_chips(text)):
        raise InputError("It cannot be 0. Give your smallest bet.")
    return format_chips(chips)


def _ramp(text: str) -> str:
    steps = sorted(read_ramp(text).items()) if text else []
    if any(units == 0 for _, units in steps):
        raise InputError("At your own table no round is dealt without your bet. Bet 1 unit in place of 0.")
    return ", ".join(f"{count}:{units:.10g}" for count, units in steps)


def _indices(text: str) -> str:
    if text.lower() in ("", "none"):
        return "0"
    indices = None if text.isdecimal() and len(text) < 10 else read_indices(text)
    if (int(text) if indices is None else len(indices)) > _MOST_INDICES:
        raise InputError(f"That is more than {_MOST_INDICES}. Give fewer.")
    if indices is None:
        return str(int(text))
    rows = [f"{one.hand}, {one.up}, {one.move}, {'<' * one.below}{one.index}" for one in indices]
    return "\n".join(rows) or "0"
