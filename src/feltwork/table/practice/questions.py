"""Questions on the count between rounds, and the discard tray."""

from fractions import Fraction

from msgspec.structs import replace

from feltwork.errors import InputError
from feltwork.games import Chance
from feltwork.games.blackjack.shoe import cards_in, swept
from feltwork.protocol import Option
from feltwork.protocol.views import Tray
from feltwork.strategy.blackjack.practice import (
    Answer,
    Count,
    decks_text,
    read_number,
    signed,
    tray_of,
)
from feltwork.table.state import Actor, Table, with_news

ANSWERS = (
    Option("count", "Answer", "a", role="answer", primary=True),
    Option("count skip", "Skip it", "k", role="aside"),
)


def after_round(table: Table, chance: Chance) -> Table:
    practice = table.practice
    if practice and practice.plan and practice.questions and _counted(table):
        # A shoe that is done has no decks left to divide by.
        asked = ("running", "true" if _discards(table) else "running", *[""] * (2 * practice.questions - 2))
        return replace(table, practice=replace(practice, asked=asked[chance.below(len(asked))]))
    return table


def question(table: Table) -> str:
    """New rules bring a new shoe, which ends a question."""
    asked = table.practice and table.practice.asked
    if not (asked and _counted(table)):
        return ""
    return f"What is the {asked} count?" if _discards(table) else "What was the running count?"


def answer(table: Table, actor: Actor, argument: str) -> Table:
    practice = table.practice
    if not (practice and practice.plan and question(table)):
        raise InputError("No question about the count is being asked. Play on.")
    count = Count.after(cards_in(_counted(table)), practice.plan.tags, table.rules.decks)
    # Short enough for a phone's notice.
    facts = (
        f"Running count {signed(count.running)}, true count {signed(count.true)}, "
        f"decks left {decks_text(count.decks)}."
    )
    if not _discards(table):
        facts = f"The running count was {signed(count.running)}. The next round starts a new shoe."
    if argument.lower() == "skip":
        return with_news(replace(table, practice=replace(practice, asked="")), facts)
    said = read_number(argument, f"{practice.asked} count")
    if practice.asked == "running":
        right, meant = said == count.running, said
    else:
        # A whole number stands for the middle of its step.
        right, meant = count.allows(said), (said + Fraction(said % 1 == 0, 2)) * count.decks
    text = f"Right. {facts}" if right else f"Not {signed(said)}. {facts}"
    given = Answer(text, right, 0.0 if right else float(meant - count.running))
    return with_news(replace(table, practice=replace(practice, asked="", answer=given)), text)


def tray(table: Table) -> Tray | None:
    if not (table.practice and table.practice.plan):
        return None
    return tray_of(len(_discards(table)) // 2, table.rules.decks)


def _counted(table: Table) -> str:
    """Every card since the shuffle, unless one came in mid-round."""
    if table.round is None or table.round.rules != table.rules or table.round.shoe.refilled:
        return ""
    dealt: str = table.round.shoe.discards + table.round.shoe.on_table
    return dealt


def _discards(table: Table) -> str:
    """Between rounds, as they will be when the next is dealt."""
    if table.round is None or table.round.rules != table.rules:
        return ""
    discards: str = (table.round.shoe if table.running else swept(table.round.shoe, table.rules)).discards
    return discards
