"""The window's colours and its style sheet."""

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

FELT = "#228B22"
NIGHT = "#101a15"
PANEL = "#18271f"
RAISED = "#273b30"
EDGE = "#41594b"
PAPER = "#f7f3e8"
FADED = "#a9bcae"
GOLD = "#f2cd6b"
INK = "#20190a"
GAIN = "#8ee6a1"
LOSS = "#ff9d94"
BLIND = "#93c5fd"
ALARM = "#a8231d"

CLOTH = "#14603a"
COLOURS = {"": PAPER, "grey": FADED, "gold": GOLD, "green": GAIN, "blue": BLIND, "red": LOSS}
COLOURS |= {"cream": "#f7f0d0", "orange": "#f59a3c", "pink": "#f7b6dd", "violet": "#ab8cf0"}

_SHEET = f"""
QMenuBar {{ background: {NIGHT}; padding: 2px 4px; }}
QMenuBar::item {{ padding: 5px 10px; border-radius: 4px; }}
QMenuBar::item:selected {{ background: {RAISED}; }}
QMenu {{ background: {RAISED}; border: 1px solid {FADED}; padding: 4px; }}
QMenu::item {{ padding: 5px 18px 5px 10px; }}
QMenu::item:selected:enabled {{ background: {GOLD}; color: {INK}; border-radius: 4px; }}
QMenu::separator {{ height: 1px; background: {EDGE}; margin: 4px 6px; }}
QCheckBox::indicator:unchecked, QMenu::indicator:unchecked {{
    background: {NIGHT}; border: 1px solid {FADED}; border-radius: 2px; width: 12px; height: 12px;
}}
#felt QLabel {{ color: white; font-size: 14px; font-weight: bold; }}
#felt QLabel#purse {{ color: {GOLD}; }}
#felt QLabel#status {{ color: {PAPER}; font-family: serif; font-size: 18px; font-weight: normal; }}
#plate {{ background: {NIGHT}; border: 1px solid #b98d2a; border-radius: 12px; }}
QLabel#heading {{ color: {GOLD}; font-size: 15px; font-weight: bold; }}
QLabel#aside {{ color: {FADED}; }}
QLabel#problem {{ color: {LOSS}; }}
QLabel#gain {{ color: {GAIN}; }}
QLabel#figure {{ font-size: 22px; font-family: serif; }}
QLabel#question {{ font-size: 17px; font-family: serif; qproperty-alignment: AlignCenter; }}
QPushButton#disclosure {{ background: none; border-color: transparent; color: {GOLD}; padding: 3px 0; }}
QPushButton#disclosure:focus {{ border-color: white; }}
QTableWidget {{ background: transparent; border: 1px solid transparent; gridline-color: {PANEL}; }}
QTableWidget:focus {{ border-color: {EDGE}; }}
QTableWidget QHeaderView, QTableWidget QHeaderView::section {{ background: transparent; padding: 2px 3px; }}
#rows::item {{ border-bottom: 1px solid {RAISED}; padding: 3px; }}
#rows::item:selected {{ background: {EDGE}; color: white; }}
#squares::item:selected {{ background: white; color: {INK}; }}
QLabel#prompt {{ font-size: 14px; font-weight: bold; }}
#sidebar {{ background: {PANEL}; }}
#coach, #box {{ background: {NIGHT}; border: 1px solid {EDGE}; border-radius: 8px; }}
#banner {{ background: {NIGHT}; border: 2px solid {GOLD}; padding-left: 8px; }}
#banner[error="true"] {{ background: {ALARM}; border-color: {PAPER}; }}
#banner QLabel {{ color: white; font-size: 14px; font-weight: bold; }}
QPushButton {{
    background: {RAISED}; color: {PAPER}; border: 2px solid {RAISED}; border-radius: 7px; padding: 5px 12px;
}}
QPushButton:hover {{ background: {EDGE}; }}
QPushButton#primary, QPushButton#move {{
    background: qlineargradient(x1: 0, y1: 0, x2: 0, y2: 1, stop: 0 #fae39a, stop: 1 #e2b449);
    color: {INK}; border-color: #b98d2a; font-weight: bold;
}}
QPushButton#move, QPushButton#quiet {{
    font-size: 14px; font-weight: bold; padding: 8px 14px; border-radius: 9px;
}}
QPushButton#quiet, QPushButton#choice {{ border-color: {EDGE}; }}
QPushButton#choice {{ padding: 5px 18px; }}
QPushButton#choice:checked {{ background: {GOLD}; color: {INK}; }}
QPushButton#primary:hover, QPushButton#move:hover {{ background: #fdeeb8; }}
QPushButton:pressed, QPushButton#primary:pressed, QPushButton#move:pressed {{ background: #c99b33; }}
QPushButton:focus, QPushButton#primary:focus, QPushButton#move:focus,
QPushButton#quiet:focus, QPushButton#choice:focus {{ border-color: white; }}
QPushButton:disabled, QPushButton#primary:disabled, QPushButton#move:disabled {{
    background: rgba(0, 0, 0, 60); color: rgba(255, 255, 255, 120); border-color: rgba(255, 255, 255, 28);
}}
QLineEdit, QTextEdit, QPlainTextEdit, QTreeWidget, QListWidget {{
    background: {NIGHT}; border: 1px solid {EDGE}; border-radius: 6px; padding: 4px;
}}
QLineEdit:focus, QTextEdit:focus, QPlainTextEdit:focus, QTreeWidget:focus, QListWidget:focus {{
    border-color: {GOLD};
}}
*[invalid="true"], *[invalid="true"]:focus {{ border: 2px solid {LOSS}; border-radius: 6px; }}
QLineEdit#amount {{ font-size: 16px; font-weight: bold; padding: 6px; color: {GOLD}; }}
QLineEdit#amount:disabled {{
    background: rgba(0, 0, 0, 60); color: rgba(255, 255, 255, 120); border-color: rgba(255, 255, 255, 28);
}}
QTabWidget::pane {{ border: none; }}
QTabBar::tab {{ color: {FADED}; padding: 6px 14px; margin-bottom: 8px; border-bottom: 2px solid {EDGE}; }}
QTabBar::tab:selected {{ color: {GOLD}; border-color: {GOLD}; }}
QTabBar::tab:focus {{ background: {RAISED}; }}
QHeaderView::section {{ background: {NIGHT}; color: {FADED}; border: none; padding: 4px 6px; }}
QComboBox {{ min-height: 24px; }}
QTreeWidget::item {{ padding: 3px; }}
QTreeWidget::item:selected, QListWidget::item:selected {{ background: {EDGE}; color: white; }}
"""


def apply_theme(application: QApplication) -> None:
    role = QPalette.ColorRole
    palette = QPalette(QColor(RAISED), QColor(PANEL))
    colours = {
        PAPER: (role.WindowText, role.Text, role.ButtonText),
        NIGHT: (role.Base,),
        PANEL: (role.AlternateBase,),
        GOLD: (role.Highlight, role.Accent),
        INK: (role.HighlightedText,),
        FADED: (role.PlaceholderText,),
    }
    for colour, roles in colours.items():
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in colours[PAPER]:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor("#71857a"))
    application.setStyle("Fusion")
    application.setPalette(palette)
    application.setStyleSheet(_SHEET)
