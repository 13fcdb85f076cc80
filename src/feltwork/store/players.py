"""Players, and the secrets that stand for them. Only a secret's hash is kept."""

import hashlib
import secrets

from msgspec import Struct
from sqlalchemy import Connection, delete, insert, select, update

from feltwork.store.database import Database
from feltwork.store.schema import codes, now, players, settings, tokens

_LOCAL_PLAYER = select(settings.c.value).where(settings.c.name == "local_player")


class Player(Struct, frozen=True):
    id: str
    name: str | None  # None until they choose one


class PlayerStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def create(self, name: str | None) -> tuple[Player, str]:
        """A new player, and the token of their first device."""
        with self._database.writing() as connection:
            player = _insert_player(connection, name)
            return player, _insert_token(connection, player.id)

    def local(self) -> Player:
        """This computer's own player, made at first need."""
        with self._database.reading() as connection:
            player_id = connection.scalar(_LOCAL_PLAYER)
        if player_id is None:
            with self._database.setting_up() as connection:
                if (player_id := connection.scalar(_LOCAL_PLAYER)) is None:
                    player_id = _insert_player(connection, None).id
                    connection.execute(insert(settings).values(name="local_player", value=player_id))
        return self.get(player_id) or Player(player_id, None)

    def is_local(self, player_id: str) -> bool:
        with self._database.reading() as connection:
            return bool(connection.scalar(_LOCAL_PLAYER) == player_id)

    def get(self, player_id: str) -> Player | None:
        with self._database.reading() as connection:
            row = connection.execute(select(players.c.name).where(players.c.id == player_id)).first()
        return None if row is None else Player(player_id, row.name)

    def with_token(self, token: str) -> Player | None:
        query = select(players.c.id, players.c.name).join(tokens).where(tokens.c.hash == hashed(token))
        with self._database.reading() as connection:
            row = connection.execute(query).first()
        return None if row is None else Player(row.id, row.name)

    def rename(self, player_id: str, name: str) -> None:
        with self._database.writing() as connection:
            connection.execute(update(players).where(players.c.id == player_id).values(name=name))

    def issue_code(self, player_id: str, seconds: int) -> str:
        code = secrets.token_urlsafe(16)
        with self._database.writing() as connection:
            connection.execute(delete(codes).where(codes.c.expires_at <= now()))
            connection.execute(
                insert(codes).values(hash=hashed(code), player_id=player_id, expires_at=now() + seconds)
            )
        return code

    def redeem_code(self, code: str) -> str | None:
        """A token for one more device, or None if the code is unknown, used or expired."""
        good = (codes.c.hash == hashed(code), codes.c.expires_at > now())
        with self._database.writing() as connection:
            found = connection.execute(select(codes).where(*good)).first()
            # Of two who present it at once, one alone deletes it. A personal link stays.
            if found is None or not (
                found.club_id or connection.execute(delete(codes).where(*good)).rowcount
            ):
                return None
            return _insert_token(connection, found.player_id, by_code=True)


def _insert_player(connection: Connection, name: str | None) -> Player:
    player = Player(secrets.token_hex(8), name)
    connection.execute(insert(players).values(id=player.id, name=name, created_at=now(), has_played=False))
    return player


def _insert_token(connection: Connection, player_id: str, *, by_code: bool = False) -> str:
    token = secrets.token_urlsafe(32)
    connection.execute(insert(tokens).values(hash=hashed(token), player_id=player_id, by_code=by_code))
    return token


def hashed(secret: str) -> str:
    # The secrets are long and random, so a plain fast hash is enough.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
