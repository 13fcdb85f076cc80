"""A table's WebSocket. It carries messages, and knows no rules."""

import asyncio
import contextlib
import json

from starlette.websockets import WebSocket

from feltwork.errors import FeltworkError, InputError, NotFoundError, UnknownPlayerError
from feltwork.protocol import Command, Message, OwnPart, Refused, View, encode
from feltwork.protocol.view_changes import SharedView
from feltwork.room import Attachment
from feltwork.room.admission import FINAL_CODES
from feltwork.room.limits import Allowances
from feltwork.server.new_address import told_of_addresses
from feltwork.server.requests import address_of, counters_of, player_of, read_json, room_of, token_of
from feltwork.server.socket_protocol import Socket

_TRY_AGAIN = 1013
_TURNED_AWAY = 4400  # connecting again will not help


async def table_socket(call: WebSocket) -> None:
    await call.accept()
    viewer = SocketViewer(call.state.socket, only_changes=call.query_params.get("views") == "changes")
    counters = counters_of(call)
    try:
        player = await player_of(call) if token_of(call) else None
        who = player.id if player else address_of(call)
        with (
            counters.sockets.held_by(who),
            room_of(call).open_tables.sign_ins.watching(viewer, token_of(call)),
        ):
            table_id, only_watching = call.path_params["table"], call.query_params.get("watch") == "1"
            attachment = await room_of(call).attach(table_id, player, viewer, only_watching=only_watching)
            try:
                # In a task of its own, or every command would wake each layer of the app on its way here.
                with told_of_addresses(call, player, viewer.send):
                    await asyncio.create_task(viewer.listen(attachment, counters.commands, who))
            finally:
                await attachment.detach()
    except FeltworkError as error:
        viewer.send(Refused(None, error.code, error.message))
        viewer.turned_away |= isinstance(error, NotFoundError | UnknownPlayerError)
    finally:
        viewer.drop()


class SocketViewer:
    def __init__(self, socket: Socket, *, only_changes: bool) -> None:
        self._socket, self._only_changes, self._serial = socket, only_changes, 0
        self._shown: tuple[View, OwnPart] | None = None
        self.turned_away = False

    def show(self, shared: SharedView, own: OwnPart) -> None:
        if self._shown:
            self._serial += 1
            self._socket.send(shared.changes(*self._shown, own, self._serial))
        else:
            self._socket.send(shared.whole(own))
        if self._only_changes:
            self._shown = shared.public, own

    def send(self, message: Message) -> None:
        if type(message) is Refused and message.code in FINAL_CODES:
            self.turned_away = True
        self._socket.send(encode(message))

    def drop(self) -> None:
        self._socket.close(_TURNED_AWAY if self.turned_away else _TRY_AGAIN)

    async def listen(self, attachment: Attachment, commands: Allowances, who: str) -> None:
        """Until the client goes, or the table drops it."""
        while (data := await self._socket.receive()) is not None:
            try:
                commands.spend(who)
                command = read_json(data, Command)
            except InputError as error:
                self.send(Refused(_id_in(data), error.code, error.message))
                await asyncio.sleep(0)  # a flood of these must not keep the other tables waiting
            else:
                await attachment.handle(command)


def _id_in(data: bytes) -> int | str | None:
    """The id of a command that cannot be read, so that its sender is not left waiting."""
    # Python's own parser lets through what the strict one refuses, such as half of an emoji.
    with contextlib.suppress(ValueError, RecursionError, AttributeError):
        found = json.loads(data).get("id")
        if type(found) is int or (isinstance(found, str) and found.isprintable()):
            return found
    return None
