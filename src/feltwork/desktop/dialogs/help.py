"""Read-only dialogs: how to play, the house rules and the keys."""

from collections.abc import Iterable, Sequence

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QTabWidget, QWidget

from feltwork.desktop.dialogs.base import Dialog
from feltwork.desktop.widgets.basic import Listing, escape_mnemonics
from feltwork.desktop.widgets.transcript import Transcript
from feltwork.protocol import GameInfo

_KEYS = (
    ("The letter on a button", "Make that move, or choose it before your turn"),
    ("Enter", "Start the next round, or bet the amount typed"),
    ("Digits", "Type an amount to bet"),
    ("A card's number", "In a draw, mark that card to discard"),
    ("Tab", "Go to the next control; Space presses it"),
    ("Esc", "Go back to the table, and dismiss a message"),
)


def _article(name: str, sections: Iterable[tuple[str, Sequence[str]]]) -> Transcript:
    text = Transcript(name, gap=9, follow=False)
    text.document().setDocumentMargin(12)
    for heading, paragraphs in sections:
        text.add("", lead=heading)
        for paragraph in paragraphs:
            text.add(paragraph)
    text.moveCursor(QTextCursor.MoveOperation.Start)
    return text


class HowToPlay(Dialog):
    def __init__(self, parent: QWidget, games: list[GameInfo], playing: str) -> None:
        super().__init__(parent, "How to play")
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName("Games")
        for game in games:
            index = self.tabs.addTab(_article(game.title, game.guide), escape_mnemonics(game.title))
            if game.name == playing:
                self.tabs.setCurrentIndex(index)
        self.arrange(self.tabs)
        self.resize(640, 600)


class HouseRules(Dialog):
    def __init__(self, parent: QWidget, rules: Sequence[str]) -> None:
        super().__init__(parent, "House rules")
        self.arrange(_article("House rules", [("At this table", rules)]))
        self.resize(540, 480)


class Keys(Dialog):
    def __init__(self, parent: QWidget, in_menus: Iterable[tuple[str, str]]) -> None:
        super().__init__(parent, "Keyboard")
        self.listing = Listing("Keys", ("Key", "What it does"), wide=1)
        for key, effect in (*_KEYS, *in_menus):
            self.listing.add(key, effect)
        self.arrange(self.listing)
        self.resize(600, 560)
