"""A table's link, and for this computer's own player the way to a public address."""

from collections.abc import Awaitable
from functools import partial

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from feltwork.client import Client
from feltwork.desktop.dialogs.base import RoomDialog
from feltwork.desktop.dialogs.links import shared_link
from feltwork.desktop.dialogs.questions import agrees
from feltwork.desktop.session import Session
from feltwork.desktop.widgets.basic import announce, button, column, container, label, row
from feltwork.display.sharing import CUTS_OFF, GO_OFFLINE, ONLY_HERE, works_only_here
from feltwork.protocol.online import Online

_ABOUT = "Send this link to your friends, or let them scan it. They need only a browser."


class InviteDialog(RoomDialog):
    def __init__(self, parent: QWidget, session: Session, client: Client, table_id: str) -> None:
        super().__init__(parent, "Invite friends", session)
        self._client, self._table_id = client, table_id
        self._content = QWidget()
        self._frame = column(self._content)
        self.setMinimumWidth(540)
        self.arrange(self._frame)

    async def load(self) -> None:
        self._online = await self.session.background(self._client.online.status())
        self._draw(self._online, await self.session.background(self._client.invite(self._table_id)))
        if self._online.state in ("opening", "open"):
            self.run(self._follow(self._online))

    async def _follow(self, shown: Online) -> None:
        await self.while_open(self._client.online_after(shown))
        if self._online is shown:  # or a press has drawn the news already
            await self.load()

    async def _change(self, asking: Awaitable[Online]) -> None:
        self._online = await self.session.background(asking)
        await self.load()

    def _start(self, carrier: str) -> None:
        self.run(self._change(self._client.online.start(carrier)))

    async def _stop(self) -> None:
        if not self._online.url or await agrees(self, CUTS_OFF, GO_OFFLINE):
            await self._change(self._client.online.stop())

    def _draw(self, online: Online, url: str) -> None:
        parts = [] if online.state == "opening" else [shared_link(self, _ABOUT, url)]
        if works_only_here(url) and online.state in ("off", "unavailable"):
            parts.append(label(ONLY_HERE, "problem", wrap=True))
        if online.message:
            parts.append(label(online.message, "problem" if online.state == "failed" else "", wrap=True))
        content = container(column(*parts, *self._controls(online), spacing=12))
        self._frame.replaceWidget(self._content, content)
        self._content.hide()
        self._content.deleteLater()
        self._content = content
        content.show()
        self.adjustSize()
        self.changed.emit(content)
        announce(self, online.message)

    def _controls(self, online: Online) -> list[QWidget]:
        controls = []
        for offer in online.offers:
            notice = label(f"For friends anywhere: {offer.notice}", wrap=True)
            line = row(notice, button(offer.text, partial(self._start, offer.name)))
            line.setStretch(0, 1)
            controls.append(container(line))
        if online.state in ("opening", "open"):
            consent = partial(QDesktopServices.openUrl, QUrl(online.consent_url))
            buttons = [button("Give consent…", consent, "primary")] if online.consent_url else []
            controls.append(
                container(row(*buttons, button(GO_OFFLINE, lambda: self.run(self._stop())), None))
            )
        return controls
