"""Poker drills: one question after another, with the coach's word on the last."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QComboBox, QPushButton, QWidget

from feltwork.client import Client
from feltwork.client.preferences import Choices
from feltwork.desktop.dialogs.base import RoomDialog
from feltwork.desktop.session import Session
from feltwork.desktop.tasks import Flow
from feltwork.desktop.widgets import theme
from feltwork.desktop.widgets.basic import add_shortcut, announce, button, label, restyle, row
from feltwork.desktop.widgets.hands import HandsWidget, lay_out
from feltwork.desktop.widgets.look import Look
from feltwork.desktop.widgets.painting import paint_box, paint_text, painting
from feltwork.display.table import place_text
from feltwork.protocol.coach import Drill, DrillAnswer, DrillKind, DrillRequest, Place

_NEXT_KEY = "n"


class DrillDialog(RoomDialog):
    """A right answer goes straight on. A wrong one stays, to be looked at."""

    changed = Signal(QWidget)  # a new button, which the second half of a double click must not press

    def __init__(self, parent: QWidget, session: Session, client: Client, choices: Choices) -> None:
        super().__init__(parent, "Poker drills", session)
        self._coach, self._look = client.coach, Look(choices.four_colours)
        self._kinds: tuple[DrillKind, ...] = ()
        self._buttons: list[QPushButton] = []
        self.kind, self._mat, self._answers = QComboBox(), _Mat(), row()
        self.kind.setAccessibleName("What to drill")
        self.kind.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.kind.activated.connect(lambda: self.run(self._begin()))
        self._facts, self._prompt = label("", "aside", wrap=True), label("", "prompt", wrap=True)
        self._score, self.verdict, self._note = (
            label("", "aside"),
            label(wrap=True),
            label("", "aside", wrap=True),
        )
        parts = (self._mat, self._facts, self._prompt, self._answers, self.verdict, self._note)
        self.arrange(row(self.kind, None, self._score), *parts, stretch=self._mat)
        self.dismiss.setAutoDefault(False)
        self.resize(760, 560)
        self.run(self._begin())

    async def _begin(self) -> None:
        self._kinds = await self.session.background(self._coach.poker_drills())
        if not self.kind.count():
            self.kind.addItems([kind.title for kind in self._kinds])
        self._score.setText(self._kinds[self.kind.currentIndex()].text)
        self.verdict.clear()
        self._note.clear()
        await self._ask()

    async def _ask(self, after: str = "") -> None:
        self._hold()
        request = DrillRequest(self._kinds[self.kind.currentIndex()].name)
        drill = await self.session.background(self._coach.drill(request))
        self._mat.show_places(drill.places, self._look)
        self._facts.setText(" ".join(drill.facts))
        self._prompt.setText(drill.prompt)
        announce(self, " ".join((after, self._mat.accessibleName(), *drill.facts, drill.prompt)))
        self._offer(*[(one.text, one.key, partial(self._answer, drill, one.verb)) for one in drill.options])

    async def _answer(self, drill: Drill, verb: str) -> None:
        self._hold()
        verdict = await self.session.background(self._coach.answer_drill(DrillAnswer(drill.id, verb)))
        self.verdict.setText(verdict.text)
        restyle(self.verdict, "" if verdict.right else "problem")
        self._note.setText(verdict.note)
        self._score.setText(verdict.progress)
        if verdict.right:
            await self._ask(verdict.text)
        else:
            announce(self, verdict.text)
            self._offer(("Next hand", _NEXT_KEY, self._ask))

    def explain(self, error: str) -> None:
        super().explain(error)
        if error:
            self._offer(("Try again", _NEXT_KEY, self._begin))

    def _hold(self) -> None:
        for one in self._buttons:
            one.setEnabled(False)

    def _offer(self, *choices: tuple[str, str, Callable[[], Flow]]) -> None:
        for old in self._buttons:
            old.hide()
            old.deleteLater()
        self._buttons = []
        for text, key, flow in choices:
            made = button(f"{text} ({key.upper()})", partial(lambda flow: self.run(flow()), flow), "move")
            made.setAutoDefault(False)
            add_shortcut(made, key)
            self._answers.addWidget(made)
            self._buttons.append(made)
            self.changed.emit(made)


class _Mat(HandsWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setMinimumHeight(170)
        self._names: list[str] = []

    def show_places(self, places: tuple[Place, ...], look: Look) -> None:
        self._names = [place.name for place in places]
        self.setAccessibleName(" ".join(map(place_text, places)))
        self.show_hands([place.hand for place in places], look)

    def paintEvent(self, event: QPaintEvent) -> None:
        room = QRectF(self.rect()).adjusted(20, 14, -20, -36)
        boxes = lay_out(self.hands, room, min(room.height(), 130))
        with painting(self) as painter:
            paint_box(painter, QRectF(self.rect()).adjusted(1, 1, -1, -1), 12, theme.RAISED, theme.EDGE)
            self.paint_hands(painter, boxes)
            for name, cards in zip(self._names, boxes, strict=True):
                under = QRectF(
                    cards[0].left(), cards[0].bottom() + 6, cards[-1].right() - cards[0].left(), 20
                )
                paint_text(painter, name, under, 14, theme.PAPER)
