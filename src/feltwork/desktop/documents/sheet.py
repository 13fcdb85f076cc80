"""A document in its dialog: the blocks that show, the focus among them, and the room that they need."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QPushButton, QScrollArea, QWidget

from feltwork.desktop.documents.blocks import Blocks, Reader, unfold
from feltwork.desktop.documents.fields import FieldView
from feltwork.desktop.widgets.basic import column, container, row
from feltwork.desktop.widgets.placing import largest_size
from feltwork.errors import FeltworkError
from feltwork.protocol import documents
from feltwork.protocol.documents import Document, Form, Link, Links, Paragraph, Section
from feltwork.protocol.forms import Field

_NARROW, _BROAD = 560, QSize(1140, 780)
_FORM, _BROAD_FORM = QSize(480, 240), QSize(860, 240)  # at first: they grow with what they hold
_BESIDE_THE_BAR = 6
_EMPTY = (Paragraph("", "quiet"), Links(()), Links([]))


class Sheet(QScrollArea):
    def __init__(self, reader: Reader) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.concluding: Link | None = None  # the button that finishes the report, at the dialog's foot
        self.is_broad = self.takes_imports = False
        self.blocks = Blocks(reader, column(spacing=10))
        self.blocks.show_blocks([Paragraph("One moment…", "quiet")])
        self.setWidget(container(row(column(self.blocks, None), _BESIDE_THE_BAR, spacing=0)))
        self.verticalScrollBar().rangeChanged.connect(self._grow_dialog, Qt.ConnectionType.QueuedConnection)

    @property
    def first_form(self) -> Form | None:
        """Of those that have a button."""
        return next((one for one, _ in self.blocks.walk() if isinstance(one, Form) and one.buttons), None)

    @property
    def focused_field(self) -> Field | None:
        focused = self.window().focusWidget() or self
        return next((view.block for view in self._field_views().values() if view.isAncestorOf(focused)), None)

    def show_document(self, document: Document) -> None:
        blocks = list(documents.walk(document.blocks))
        self.concluding = next(
            (one.buttons[0] for one in blocks if isinstance(one, Form) and one.concludes), None
        )
        self.is_broad = any(map(_is_broad, blocks))
        linking = (document, *(one for one in blocks if isinstance(one, Links | Section)))
        self.takes_imports = any(link.imports for part in linking for link in part.links)
        self.blocks.show_blocks([Paragraph(document.lead, "quiet"), Links(document.links), *document.blocks])
        self.setAccessibleName(document.title)

    def show_values(self, values: Mapping[str, str]) -> None:
        """They also decide which blocks are shown."""
        for block, widget in self.blocks.walk():
            widget.setVisible(documents.is_shown(block, values) and block not in _EMPTY)
            if isinstance(widget, FieldView):
                widget.show_value(values[widget.block.name])

    def keep_place(self, focused: Field | None, foot: Sequence[QWidget]) -> None:
        """A field that was made anew takes the old one's turn for Tab, and its focus."""
        if not self.concluding:
            return
        parts = (one for _, widget in self.blocks.walk() for one in _controls(widget))
        for earlier, later in pairwise([*parts, *foot]):
            self.setTabOrder(earlier, later)
        if focused and focused.name in (views := self._field_views()) and not self.focused_field:
            views[focused.name].control.setFocus()

    def focus(self, name: str) -> None:
        """The field or the button of this name, if there is one."""
        view = self._field_views().get(name)
        named = (one for one in self.blocks.findChildren(QPushButton) if one.property("name") == name)
        target = view.control if view else next((one for one in named if one.isVisibleTo(self)), None)
        if name and target:
            target.setFocus()
            self.ensureWidgetVisible(target)

    def blame(self, error: FeltworkError | None) -> bool:
        """Shows an error beside its field, and takes any other away. False if it has no field here."""
        views = self._field_views()
        for name, view in views.items():
            view.blame(error.labelled if error and error.field == name else "")
        if at_fault := error and views.get(error.field):
            unfold(at_fault)
            self.ensureWidgetVisible(at_fault)
        return bool(at_fault)

    def fit_dialog(self) -> None:
        """A plain form is as tall as it needs, and anything more takes most of the screen."""
        dialog = self.window()
        dialog.resize(self._wanted_size().boundedTo(largest_size(dialog)))
        dialog.move(dialog.screen().availableGeometry().center() - dialog.rect().center())
        self.verticalScrollBar().setValue(0)

    def _wanted_size(self) -> QSize:
        if self.concluding:
            return _BROAD_FORM if self.is_broad else _FORM
        if self.is_broad:
            return _BROAD
        height = max(self.blocks.heightForWidth(_NARROW - 60), self.blocks.sizeHint().height())
        return QSize(_NARROW, height + 110)

    def _grow_dialog(self) -> None:
        """A form grows with its fields, and a ledger with its players."""
        hidden = self.verticalScrollBar().maximum()
        if hidden and (self.concluding or not self.is_broad):
            dialog = self.window()
            dialog.resize(QSize(dialog.width(), dialog.height() + hidden).boundedTo(largest_size(dialog)))

    def _field_views(self) -> dict[str, FieldView]:
        return {view.block.name: view for _, view in self.blocks.walk() if isinstance(view, FieldView)}


def _controls(widget: QWidget) -> list[QWidget]:
    """Those of a block itself, and not of the blocks within it."""
    if isinstance(widget, FieldView):
        return [widget.control, *widget.findChildren(QPushButton)]
    return [*widget.findChildren(QPushButton, options=Qt.FindChildOption.FindDirectChildrenOnly)]


def _is_broad(block: documents.Block) -> bool:
    if isinstance(block, documents.Columns):
        return not isinstance(block.blocks[0], Field)
    return isinstance(block, documents.Entries | documents.Plot | documents.Squares | documents.Cards)
