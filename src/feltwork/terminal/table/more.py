"""The page that lists, by number, all else that can be done at a table."""

from typing import NamedTuple

from feltwork.chips import format_amount
from feltwork.display.night import mix_lines
from feltwork.display.offers import folded, has_chart, in_group, may_change_rules, may_choose_games
from feltwork.errors import InputError
from feltwork.protocol import TableView, View
from feltwork.terminal.blocks import menu
from feltwork.terminal.page import BACK, ESCAPE, Choice, Page
from feltwork.terminal.session import Session, leave_if_asked
from feltwork.terminal.table.choices import choice_for


class Switch(NamedTuple):
    preference: str
    text: str
    when_on: str
    when_off: str


SWITCHES = {
    "remarks": Switch(
        "remarks", "Coach's remarks", "The coach will say when a move costs you.", "The coach keeps quiet."
    ),
    "sound": Switch("sound", "Turn alert", "The turn alert is on.", "The turn alert is off."),
    "quick": Switch(
        "quick_keys",
        "Keys without Enter",
        "Keys act as they go down. Begin any word with a space, as for: quick off",
        "Keys wait for Enter.",
    ),
    "bb": Switch("big_blinds", "Stacks in big blinds", "Stacks are in big blinds.", "Stacks are in chips."),
    "colours": Switch(
        "four_colours", "Four-colour deck", "Diamonds are blue, and clubs green.", "Cards are red and black."
    ),
}


def choices(session: Session, view: View, table: TableView) -> list[Choice]:
    chosen, has_blinds = session.preferences.chosen, bool(view.big_blind or view.rules.get("big_blind"))

    def switch(command: str) -> Choice:
        wanted = "off" if getattr(chosen, SWITCHES[command].preference) else "on"
        return Choice(f"{command} {wanted}", f"{SWITCHES[command].text}: turn {wanted}")

    listed = [Choice("help", "Help"), Choice("rules", "House rules"), Choice("log", "This round's log")]
    if has_chart(view):
        listed += [
            Choice("chart", "Strategy chart"),
            Choice("hint full", "Hints: from a full shoe")
            if chosen.hints_count_cards
            else Choice("hint seen", "Hints: count the cards seen"),
            switch("remarks"),
        ]
    listed += [Choice("review", "Review my play")] * table.coach
    listed += [Choice("history", "History"), Choice("device", "Move to another device")]
    if not table.private:
        listed += [] if table.closed else [Choice("invite", "Invite friends")]
        listed += [Choice("ledger", "Ledger"), Choice("chat", "Read the chat")]
        listed += [Choice("club", "The club's page")] * bool(table.club)
        listed += [Choice("name", "Change my name"), switch("sound")]
    controls = (*view.controls, *view.unavailable, *table.host_controls)
    listed += [choice_for(option) for option in folded(controls) if option.role != "correction"]
    if any(option.role == "correction" for option in controls):
        listed.append(Choice("correct", "Correct a stack"))
    if may_choose_games(table):
        listed.append(Choice("games", "Rotation and bomb pots"))
    elif mix_lines(view):
        listed.append(Choice("games", "Games at this table"))
    if table.tournament:
        listed += [Choice("standings", "Standings"), Choice("levels", "Levels")]
    if may_change_rules(table):
        listed += [Choice("blinds", "Change the blinds", needs="both, such as 10/20")] * has_blinds
        listed.append(Choice("change", "Change the rules"))
    listed += [Choice("practice", "Spots, speed and counting")] * table.can_practise
    listed += [switch("bb")] * has_blinds
    return listed + [switch("colours"), switch("quick")] * session.face.fills_screen


async def choose(session: Session, view: View, table: TableView) -> None:
    groups = {"Waiting for a seat": table.waiting, "Watching": table.watchers}
    unseated = " ".join(f"{group}: {', '.join(names)}." for group, names in groups.items() if names)
    page = menu("At this table", choices(session, view, table), unseated, columns=2)
    await _pass_on_a_choice(session, page)


async def correct_a_stack(session: Session, table: TableView) -> None:
    stacks = [
        choice_for(option)._replace(needs="the new stack", detail=f"now {format_amount(option.amount)}")
        for option in table.host_controls
        if option.role == "correction" and option.amount is not None
    ]
    if not stacks:
        raise InputError("The host of a cash game can correct a stack, between hands.")
    prompt = "Whose? Everyone sees the correction, and the ledger keeps it."
    await _pass_on_a_choice(session, menu("Correct a stack", stacks, prompt))


async def choose_in_group(session: Session, view: View, group: str) -> None:
    members = [choice_for(option) for option in in_group(view, group)]
    await _pass_on_a_choice(session, menu(group, members, columns=2))


async def _pass_on_a_choice(session: Session, page: Page) -> None:
    """The table's page then takes it as if it were typed there."""
    while True:
        session.show(page)
        if session.command(page, line := await session.read()) is None:
            continue
        if (entry := page.keyed(line.strip())) or not line.strip().isdecimal():
            break
        session.reject(line, page)  # the table would take the number for a bet
    picked = any(f"{page.meaning(line)} ".startswith(f"{one.command} ") for one in page.entries)
    if entry and entry.needs:
        answer = await session.ask_for(page, entry.text, entry.needs)
        line = "" if answer is None else f"{entry.command} {answer}"
    # `back` closes this page, unless it was picked by its number: then it is the table's "I'm back".
    if line.strip().lower() not in (BACK.command, ESCAPE, ""):
        session.pass_on(leave_if_asked(page.meaning(line)), picked=picked)
