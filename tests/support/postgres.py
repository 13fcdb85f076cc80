"""A PostgreSQL of the tests' own, on loopback, in a temporary folder."""

import os
import secrets
import shutil
import subprocess
import tempfile
from pathlib import Path

from tests.support.servers import free_port
from tests.support.tools import missing


class Postgres:
    def __enter__(self):
        found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
        if found is None:
            missing("PostgreSQL is missing: install the package postgresql")
        self._programs, self._folder, self.port = (
            Path(found).resolve().parent,
            tempfile.mkdtemp(),
            free_port(),
        )
        # It refuses to run as root.
        self._user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run(
            "initdb", "--username=feltwork", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"
        )
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        settings = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories={self._folder}"
        # Autovacuum would start a process every minute for each test's database.
        self._run("pg_ctl", "start", "--log=log", "-o", f"{settings} -c fsync=off -c autovacuum=off")

    def stop(self):
        self._run("pg_ctl", "stop", "--mode=fast")

    def new_database(self, encoding="UTF8"):
        name = f"test_{secrets.token_hex(4)}"
        self.execute(f"CREATE DATABASE {name} TEMPLATE template0 ENCODING '{encoding}'")
        return f"postgresql://feltwork@127.0.0.1:{self.port}/{name}"

    def execute(self, statement):
        import psycopg

        with psycopg.connect(
            f"postgresql://feltwork@127.0.0.1:{self.port}/postgres", autocommit=True
        ) as admin:
            return admin.execute(statement).rowcount

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", f"{self._folder}/data", *arguments]
        subprocess.run(command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL)
