"""The files that an import is given, with those in folders and in zip files."""

import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import partial
from io import BufferedReader, FileIO
from pathlib import Path, PurePosixPath
from shutil import copyfileobj
from tempfile import TemporaryDirectory
from typing import IO, NamedTuple, NoReturn
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from feltwork.errors import InputError, StoreError
from feltwork.files import reading, reading_at
from feltwork.protocol.history import MAX_IMPORT_BYTES, MAX_IMPORT_FILES, File

_BYTES_A_MEMBER = 400  # in that list, if its names are long
_ENTRIES_A_FILE = 4  # with its folder, and what macOS hides beside both. Each takes time to list
_DEEPEST = 3  # zip files within the first, since one can be made to hold itself
_ZIP_MARK = b"PK\3\4"
_DAMAGE = (BadZipFile, zlib.error, EOFError, OSError, NotImplementedError, ValueError)
_DAMAGED = "The zip file is damaged. Get it again."


class Source(NamedTuple):
    name: str
    size: int
    open: Callable[[], AbstractContextManager[IO[bytes]]]  # raises `InputError`


def check_size(size: int, count: int = 1, what: str = "That") -> None:
    if size > MAX_IMPORT_BYTES or count > MAX_IMPORT_FILES:
        limits = f"{MAX_IMPORT_BYTES >> 20} MB, in {MAX_IMPORT_FILES:,} files"
        raise InputError(f"{what} is too large: the limit is {limits}. Import it in parts.", "too_large")


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """Removed afterwards, with all that is in it."""
    try:
        with TemporaryDirectory(prefix="feltwork-import-", ignore_cleanup_errors=True) as folder:
            yield Path(folder)
    except OSError as error:
        raise StoreError(f"Cannot keep the files: {error.strerror}. Is the host's disk full?") from None


def files_at(paths: Iterable[str | Path]) -> list[File]:
    """A folder gives every file in it and below it, but for hidden ones."""
    files, size = [], 0
    for path in paths:
        for file in _files_at(path):
            files.append(file)
            check_size(size := size + file.size, len(files))
    if not files:
        raise InputError("There is no file there. Give a hand history, or a folder or zip file of them.")
    return files


def _files_at(given: str | Path) -> Iterator[File]:
    with reading_at(given) as path:
        if not path.is_dir():
            yield File(path.name, path.stat().st_size, str(path.absolute()))
            return
        for found in sorted(path.rglob("*")):
            if found.is_file() and not _is_hidden(inner := found.relative_to(path).as_posix()):
                yield File(f"{path.resolve().name}/{inner}", found.stat().st_size, str(found.absolute()))


def _is_hidden(name: str) -> bool:
    return any(part.startswith(".") or part == "__MACOSX" for part in PurePosixPath(name).parts)


def sources(files: Iterable[File], scratch: Path) -> Iterator[Source]:
    """Each can be opened until the next is asked for. The caller empties `scratch`, as a worker may die."""
    unpacker = _Unpacker(scratch)
    for file in files:
        yield from unpacker.sources_in(file, _DEEPEST)


class _Unpacker:
    """Refuses more than the limit, going by what each zip file says of itself. No more than that is read."""

    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch
        self._size = self._count = self._listed = 0

    def sources_in(self, file: File, depth: int) -> Iterator[Source]:
        with _as_archive(file.path) as archive:
            self._listed += len(archive.infolist()) if archive else 0
            check_size(0, self._listed // _ENTRIES_A_FILE)
            if archive is None:
                self._admit([file.size])
                yield Source(file.name, file.size, partial(_reading, file))
            elif any(name.startswith("xl/") or name == "mimetype" for name in archive.namelist()):
                self._admit([file.size])
                yield Source(file.name, file.size, partial(reading, file.path))  # a workbook
            else:
                yield from self._members(file.name, archive, depth)

    def _members(self, name: str, archive: ZipFile, depth: int) -> Iterator[Source]:
        members = [
            one for one in archive.infolist() if not (one.filename.endswith("/") or _is_hidden(one.filename))
        ]
        self._admit([member.file_size for member in members])
        for member in sorted(members, key=lambda member: member.filename):
            source = Source(
                f"{name}/{member.filename}", member.file_size, partial(_unpacking, archive, member)
            )
            # A zip file is read in jumps, which a packed one cannot make.
            path = self._scratch / f"inner{depth}"
            if not member.filename.lower().endswith(".zip"):
                yield source
            elif not depth:
                yield source._replace(open=_too_deep)
            elif _saved(source, path):
                yield from self.sources_in(File(source.name, source.size, str(path)), depth - 1)
            else:
                yield source

    def _admit(self, sizes: Sequence[int]) -> None:
        self._size, self._count = self._size + sum(sizes), self._count + len(sizes)
        check_size(self._size, self._count, "Unpacked, that")


@contextmanager
def _as_archive(path: str) -> Iterator[ZipFile | None]:
    with ExitStack() as stack:
        try:
            archive = stack.enter_context(ZipFile(stack.enter_context(_Archive(FileIO(path)))))
        except _DAMAGE:
            archive = None
        yield archive


def _too_deep() -> NoReturn:
    raise InputError("That zip file is within too many others. Unpack the outer one, and import that.")


def _saved(source: Source, path: Path) -> bool:
    """If it cannot be read, whoever opens it next is told why."""
    try:
        with source.open() as packed, path.open("wb") as file:
            copyfileobj(packed, file)
    except InputError:
        return False
    return True


class _Archive(BufferedReader):
    """`ZipFile` reads the list of members at one go, and a list of millions would fill the memory."""

    def read(self, size: int | None = -1) -> bytes:
        check_size(0, (size or 0) // _BYTES_A_MEMBER)
        return super().read(size)


@contextmanager
def _reading(file: File) -> Iterator[IO[bytes]]:
    with reading(file.path) as stream:
        if stream.read(len(_ZIP_MARK)) == _ZIP_MARK:
            raise InputError(_DAMAGED)
        stream.seek(0)
        yield stream


@contextmanager
def _unpacking(archive: ZipFile, member: ZipInfo) -> Iterator[IO[bytes]]:
    # The other methods unpack without a bound on memory.
    if member.flag_bits & 1 or member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise InputError("That file is locked, or packed in an unusual way. Unpack it, and import that.")
    try:
        with archive.open(member) as file:
            yield file
    except _DAMAGE:
        raise InputError(_DAMAGED) from None
