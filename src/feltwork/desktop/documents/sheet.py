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
        self._document = Document("")
        self.blocks = Blocks(reader, column(spacing=10))
        self.blocks.show_blocks([Paragraph("One moment…", "quiet")])
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setWidget(container(row(column(self.blocks, None), _BESIDE_THE_BAR, spacing=0)))
        self.verticalScrollBar().rangeChanged.connect(self._grow_dialog, Qt.ConnectionType.QueuedConnection)

    @property
    def concluding(self) -> Link | None:
        """The button that finishes the report, which stands at the dialog's foot."""
        forms = (one for one in documents.walk(self._document.blocks) if isinstance(one, Form))
        return next((form.buttons[0] for form in forms if form.concludes), None)

    @property
    def is_broad(self) -> bool:
        return any(map(_is_broad, documents.walk(self._document.blocks)))

    @property
    def takes_imports(self) -> bool:
        parts = [one for one in documents.walk(self._document.blocks) if isinstance(one, Links | Section)]
        return any(link.imports for part in (self._document, *parts) for link in part.links)

    @property
    def first_form(self) -> Form | None:
        """Of those that have a button."""
        return next((one for one, _ in self.blocks.walk() if isinstance(one, Form) and one.buttons), None)

    @property
    def focused_field(self) -> Field | None:
        focused = self.window().focusWidget() or self
        blocks = (one for one, view in self.blocks.walk() if view.isAncestorOf(focused))
        return next((one for one in blocks if isinstance(one, Field)), None)

    def show_document(self, document: Document) -> None:
        self._document = document
        self.blocks.show_blocks([Paragraph(document.lead, "quiet"), Links(document.links), *document.blocks])
        self.setAccessibleName(document.title)

    def stop_waiting(self) -> None:
        if not self._document.title:
            self.blocks.show_blocks([])

    def show_values(self, values: Mapping[str, str]) -> None:
        """They also decide which blocks are shown."""
        for block, widget in self.blocks.walk():
            widget.setVisible(documents.is_shown(block, values) and block not in _EMPTY)
            if isinstance(widget, FieldView) and isinstance(block, Field):
                widget.show_value(values[block.name])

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

    def has_field(self, name: str) -> bool:
        return name in self._field_views()

    def blame(self, error: FeltworkError | None) -> None:
        """Shows an error beside its field, and takes any other away."""
        views = self._field_views()
        for name, view in views.items():
            view.blame(error.labelled if error and error.field == name else "")
        if error and error.field in views:
            unfold(views[error.field])
            self.ensureWidgetVisible(views[error.field])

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
        if self.concluding and (hidden := self.verticalScrollBar().maximum()):
            dialog = self.window()
            dialog.resize(QSize(dialog.width(), dialog.height() + hidden).boundedTo(largest_size(dialog)))

    def _field_views(self) -> dict[str, FieldView]:
        views = self.blocks.walk()
        return {
            one.name: view for one, view in views if isinstance(view, FieldView) and isinstance(one, Field)
        }


def _controls(widget: QWidget) -> list[QWidget]:
    """Those of a block itself, and not of the blocks within it."""
    if isinstance(widget, FieldView):
        return [widget.control, *widget.findChildren(QPushButton)]
    return [*widget.findChildren(QPushButton, options=Qt.FindChildOption.FindDirectChildrenOnly)]


def _is_broad(block: documents.Block) -> bool:
    if isinstance(block, documents.Columns):
        return not isinstance(block.blocks[0], Field)
    return isinstance(block, documents.Entries | documents.Plot | documents.Squares | documents.Cards)
