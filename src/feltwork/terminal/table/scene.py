"""The table as it is shown at this moment, and the page that shows it."""

import time
from dataclasses import dataclass, field

from rich.console import Group

from feltwork.chips import Amount, format_amount
from feltwork.client import ConnectionState
from feltwork.display.table import FIRST_BET, THINKING, can_hint, can_start_round, for_chips
from feltwork.games.narration import counted
from feltwork.protocol import Hint, View
from feltwork.terminal.blocks import indented, paragraph
from feltwork.terminal.drawing import palette, plates
from feltwork.terminal.drawing.cards import with_card_faces
from feltwork.terminal.drawing.layout import wrapped
from feltwork.terminal.drawing.tables import draw_table
from feltwork.terminal.page import SAY, Area, Block, Choice, Page
from feltwork.terminal.pages.coaching import values
from feltwork.terminal.table import moves

HINT = Choice("hint", "Hint", "?")
_LEDGER = Choice("ledger", "Ledger", "l")
_INVITE = Choice("invite", "Invite a friend", "i")
_MORE = Choice("more", "More", "t")
_MENU = Choice("menu", "Menu", "m")
_RARE_CONTROLS = ("leave", "sitout")  # listed under More, and not in the bar
# What the terminal answers itself, with nothing at stake.
_LOCAL_WORDS = (
    *("status", "help", "hint", "hint seen", "hint full", "remarks on", "remarks off", "chart", "review"),
    *("history", "log", "rules", "sound on", "sound off", "name", "ledger", "invite", "device", "chat"),
    "instructions",
)
# `p` is among them so that the table, not the key bar, reads it: it may mean pat, pass or split.
_OTHER_SPELLINGS = ("min", "half", "pot", "bid", "stay", "pass", "draw", "level", "p")
_HARMLESS = frozenset({*(word.split()[0] for word in _LOCAL_WORDS), _MORE.command, SAY.command})


@dataclass
class Scene:
    view: View
    seen_at: float = 0.0
    log: list[tuple[str, str]] = field(default_factory=list)  # each line with its tone
    hint: Hint | None = None
    thinking: bool = False  # a hint is on its way
    outage: ConnectionState | None = None
    last_bet: Amount = FIRST_BET

    def turn_to(self, view: View) -> None:
        self.view, self.seen_at = view, time.monotonic()
        if self.hint and self.hint.turn != view.turn:
            self.hint = None
        bets = (event.amount for event in view.events if event.kind == "bet" and event.seat == view.you)
        self.last_bet = next(bets, None) or self.last_bet

    @property
    def age(self) -> float:
        return time.monotonic() - self.seen_at

    @property
    def shared(self) -> bool:
        return not (self.view.table and self.view.table.private)


def table_page(scene: Scene) -> Page:
    view = scene.view
    prompt, tone = _prompt(scene)
    sized = [f"{option.verb} {size.amount}" for option in view.options for size in option.sizes]
    controls = (*view.controls, *(view.table.host_controls if view.table else ()))
    enter = None if scene.outage else moves.next_step(view, scene.last_bet)
    return Page(
        view.table.title if view.table else view.game,
        [Block(lambda area: _felt(scene, area)), *_below_the_felt(scene)],
        prompt,
        _choices(scene),
        enter=enter,
        escape=_MENU.command,
        words=(*sized, *_LOCAL_WORDS, *_OTHER_SPELLINGS, *(option.verb.lower() for option in controls)),
        picks=len(view.mine.hands[0].cards) if view.mine and moves.discarding(view) else 0,
        status=_status(view),
        result="" if scene.outage else view.summary,
        tone=tone,
        decision=(view.table and view.table.id, view.turn, bool(view.options), enter is None),
        harmless=_HARMLESS,
    )


def fits_under_the_table(hint: Hint) -> bool:
    return bool(hint.lines) and not any(line.detail for line in hint.lines)


def _choices(scene: Scene) -> list[Choice]:
    view = scene.view
    if scene.outage:
        return [_MENU]
    if view.table and view.table.closed:
        return [_LEDGER, _MORE, _MENU]
    under_more = _RARE_CONTROLS if _may_be_stuck(view) else (*_RARE_CONTROLS, "claim")
    controls = [control for control in view.controls if control.verb not in under_more]
    choices = [moves.choice_for(option) for option in (*view.options, *controls)]
    if view.over:
        choices = [one._replace(text=moves.PLAY_AGAIN) if one.command == "deal" else one for one in choices]
    if can_hint(view):
        return [*choices, HINT, _MORE]
    lonely = _open_seats(view) and view.mine and not plates.others(view)
    if lonely and all(choice.key != _INVITE.key for choice in choices):
        choices.append(_INVITE)
    return [*choices, *[SAY] * scene.shared, _MORE, _MENU]


def _may_be_stuck(view: View) -> bool:
    """Whether the player has no move, and no clock is running that would bring one."""
    clock_runs = view.running and view.table and view.table.clock and not view.table.paused
    return not (view.options or clock_runs)


def _open_seats(view: View) -> int:
    """Those that are kept for people in the queue are not open."""
    if view.table is None or view.table.private or view.table.closed:
        return 0
    return max(0, view.seats.count(None) - len(view.table.waiting))


def _felt(scene: Scene, area: Area) -> Group:
    picked = moves.picked(scene.view, area.typed) if moves.discarding(scene.view) else None
    return draw_table(scene.view, area.width, scene.age, picked)


def _below_the_felt(scene: Scene) -> list[Block]:
    def draw_log(area: Area) -> Group:
        said = (with_card_faces(text, palette.TONES[tone or "quiet"]) for text, tone in scene.log)
        lines = [line for text in said for line in wrapped(text, area.width)]
        return Group(*lines[max(0, len(lines) - area.height) :])

    if scene.hint and fits_under_the_table(scene.hint):
        hint = [values(scene.hint.lines), paragraph(f"{scene.hint.text} {scene.hint.note}", "note")]
        return [Block(block.draw) for block in hint]
    return [indented(draw_log)]


def _prompt(scene: Scene) -> tuple[str, str]:
    view, mine = scene.view, scene.view.mine
    if scene.outage:
        return scene.outage.message, "error"
    if scene.thinking:
        return THINKING, "quiet"
    if moves.discarding(view):
        return f"{view.prompt} Give the cards' numbers, then Enter.", "turn"
    if not view.over:
        return view.prompt, "turn" if view.options else ""
    return "" if can_start_round(view) else view.prompt, (mine and mine.outcome) or ""


def _status(view: View) -> str:
    table, open_seats = view.table, _open_seats(view)
    parts = [
        "Closed" if table and table.closed else "",
        f"{len(table.waiting)} waiting" if table and table.waiting else "",
        counted(open_seats, "open seat") if open_seats else "",
        "Watching" if view.mine is None else "Host" if view.mine.host else "",
        f"Round {view.number:,}" if view.number and table and not table.private else "",
        f"{format_amount(view.mine.stack)} chips" if view.mine and for_chips(view) else "",
    ]
    return " · ".join(filter(None, parts))
