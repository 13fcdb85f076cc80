"""The table as it is shown at this moment, and the page that shows it."""

from dataclasses import dataclass, field

from rich.console import Group
from rich.text import Text

from feltwork.chips import format_amount
from feltwork.client.presenter import Presenter
from feltwork.display.night import mix_lines, primer, tournament_lines
from feltwork.display.offers import controls_of, with_role
from feltwork.display.table import can_start_round, for_chips, is_shared
from feltwork.games.narration import counted
from feltwork.protocol import View
from feltwork.terminal.blocks import discard_tray, log, paragraph, side_pots
from feltwork.terminal.drawing import palette
from feltwork.terminal.drawing.layout import fitted
from feltwork.terminal.drawing.plates import Look
from feltwork.terminal.drawing.tables import draw_table
from feltwork.terminal.page import SAY, Area, Block, Page
from feltwork.terminal.table import choices, sharing, typed

# What the terminal answers itself, with nothing at stake.
_LOCAL_WORDS = (
    *("status", "help", "hint", "hint seen", "hint full", "remarks on", "remarks off", "chart", "review"),
    *("history", "log", "rules", "sound on", "sound off", "name", "invite", "device", "chat", "instructions"),
    *("ledger", "ledger text", "ledger csv", "standings", "levels", "bb on", "bb off"),
    *("colours on", "colours off", "quick on", "quick off", "practice", "games", "study", "club"),
    *sharing.ONLINE_WORDS,
)
# `p` is among them so that the table, not the key bar, reads it: it may mean pat, pass or split.
_OTHER_SPELLINGS = ("min", "half", "pot", "bid", "stay", "pass", "draw", "level", "p", "blinds", "again")
_HARMLESS = frozenset({*(word.split()[0] for word in _LOCAL_WORDS), choices.MORE.command, SAY.command})


@dataclass
class Scene:
    presenter: Presenter
    log: list[tuple[str, str]] = field(default_factory=list)  # each line with its tone
    thinking: str = ""  # said while a hint is on its way
    has_moved: bool = False  # in this round
    chances: dict[str, int] = field(default_factory=dict)


def table_page(scene: Scene, *, big_blinds: bool = False) -> Page:
    view, outage = scene.presenter.view, scene.presenter.outage
    prompt, tone = _prompt(scene)
    sized = [f"{option.verb} {size.amount}" for option in view.options for size in option.sizes]
    enter = None if outage else choices.on_enter(view, scene.presenter.last_stake)
    is_picking = with_role(view, "cards") is not None
    ahead = (view.ahead, view.chosen_ahead)  # so that a double press does not take a choice back

    def draw_felt(area: Area) -> Group:
        picked = typed.picked(view, area.typed) if is_picking else None
        return draw_table(view, area.width, Look(scene.presenter.age, big_blinds, picked, scene.chances))

    return Page(
        view.table.title if view.table else view.game,
        [*_top_line(view), Block(draw_felt), *_tray(view), side_pots(view), *_primer(scene), log(scene.log)],
        prompt,
        [choices.MENU]
        if outage
        else choices.with_hinted_size(choices.in_the_bar(view), view, scene.presenter.hint),
        enter=enter,
        escape=choices.MENU.command,
        words=(
            *sized,
            *_LOCAL_WORDS,
            *_OTHER_SPELLINGS,
            *(option.verb.lower() for option in controls_of(view)),
        ),
        picks=len(typed.held(view)) if is_picking else 0,
        slider=None if outage else choices.slider(view),
        status=_status(view, scene.presenter.age),
        result="" if outage else view.summary,
        tone=tone,
        decision=(view.table and view.table.id, view.turn, bool(view.options), ahead, enter is None),
        harmless=_HARMLESS,
    )


def _top_line(view: View) -> list[Block]:
    """The level itself is in the title bar. Where the game changes, that comes first."""
    words = " | ".join([*mix_lines(view), *tournament_lines(view)[1:]]).replace("Average stack", "Average")
    return [Block(lambda area: fitted(Text(words, palette.QUIET), area.width, centre=True))] * bool(words)


def _primer(scene: Scene) -> list[Block]:
    """It takes the log's room, and so goes with the player's first move. It is spoken when it first comes."""
    text = "" if scene.has_moved else primer(scene.presenter.view)
    return [paragraph(text, "note")._replace(spoken=())] * bool(text)


def _tray(view: View) -> list[Block]:
    """It is spoken when a bet or a count is asked for."""
    if not (view.table and view.table.tray):
        return []
    drawn = discard_tray(view.table.tray)
    return [drawn if with_role(view, "stake", "answer") else drawn._replace(spoken=())]


def _prompt(scene: Scene) -> tuple[str, str]:
    view = scene.presenter.view
    if scene.presenter.outage:
        return scene.presenter.outage.message, "error"
    if scene.thinking:
        return scene.thinking, "quiet"
    if with_role(view, "cards"):
        return f"{view.prompt} Give the cards' numbers, then Enter.", "turn"
    if not view.over or with_role(view, "answer"):
        ahead = " You can choose ahead." * bool(view.ahead and view.prompt and not view.chosen_ahead)
        return view.prompt + ahead, "turn" if view.options else ""
    return "" if can_start_round(view) else view.prompt, (view.mine and view.mine.outcome) or ""


def _status(view: View, age: float) -> str:
    table, open_seats = view.table, choices.open_seats(view)
    role = "Watching" if view.mine is None else "Host" if view.mine.host else ""
    if level := tournament_lines(view, age):
        return " · ".join(filter(None, (role, level[0])))
    parts = [
        "Closed" if table and table.closed else "",
        f"{len(table.waiting)} waiting" if table and table.waiting else "",
        counted(open_seats, "open seat") if open_seats else "",
        role,
        f"{counted(view.number, 'round')} dealt" if view.number and is_shared(view) else "",
        f"{format_amount(view.mine.stack)} chips" if view.mine and for_chips(view) else "",
    ]
    return " · ".join(filter(None, parts))
