"""A player's finished rounds, as faces show them."""

from typing import Annotated

from msgspec import Meta, Struct

from feltwork.cards import Card
from feltwork.chips import Amount
from feltwork.protocol.documents import Link
from feltwork.protocol.views import Hand, View

PAGE_SIZE = 20
MAX_IMPORT_BYTES = 512 * 1024 * 1024  # of all its files, as given and again as unpacked
MAX_IMPORT_FILES = 50_000
FILES_TYPE = "application/x-feltwork-files"  # a `Manifest` on one line, and then each file's bytes
IMPORT_STOPPED = "Stopped. Import the files again for whatever has not come in."
WHO_QUESTION = "Which player are you in these hands?"
WIPE_QUESTION = "Wipe your whole history? Your chips stay, and you can undo the wipe."
ERASE_QUESTION = "Erase your wiped rounds for good? This cannot be undone."
NOTES_HEADER = "Feltwork-Notes"  # of an export: what it left out, as a JSON list of sentences
FOLDER = "import-folder"  # the name of the link that asks for one
NOT_WIPED = "Nothing was wiped."


class ExportFormat(Struct, frozen=True):
    text: str
    file_name: str
    media_type: str
    holds: str  # to end "Your history has no …"


EXPORT_FORMATS = {
    "csv": ExportFormat("All rounds, for a spreadsheet", "feltwork-history.csv", "text/csv", "rounds"),
    "jsonl": ExportFormat(
        "Blackjack rounds, as records",
        "feltwork-blackjack.jsonl",
        "application/jsonl",
        "blackjack rounds that were played here",
    ),
    "pokerstars": ExportFormat(
        "Poker hands, as PokerStars text",
        "feltwork-poker.txt",
        "text/plain",
        "poker hands that were played here",
    ),
    "phh": ExportFormat(
        "Poker hands, as PHH",
        "feltwork-poker.phhs",
        "text/plain",
        "hands of the games that PHH has codes for",
    ),
    "hands": ExportFormat(
        "All poker, to import again",
        "feltwork-hands.jsonl",
        "application/jsonl",
        "poker hands with their moves",
    ),
}
EXPORT_LINKS = tuple(
    Link(one.text, name=name, file=one.file_name, export=name) for name, one in EXPORT_FORMATS.items()
)
IMPORT_LINKS = (
    Link("Import files…", name="import", key="i", imports=True),
    Link("Import a folder…", name=FOLDER, imports=True),
)
WIPE_LINK = Link("Wipe my history…", "/history", "wipe", key="w", confirm=WIPE_QUESTION)


class Opponent(Struct, frozen=True, gc=False):
    name: str
    hands: tuple[Hand, ...]  # none, if the player never saw them
    cards: str
    score: str


class PastRound(Struct, frozen=True, kw_only=True, gc=False):
    """One line of the history."""

    number: int
    game: str
    title: str  # "Blackjack"
    finished_at: int | None  # seconds since 1970; an imported round may not say
    hands: tuple[Hand, ...]  # the player's: several after a split
    cards: str  # the same, ready to show: "8♠ 10♦ | 8♥ K♣"
    score: str  # "18 | 18", "Pair of jacks"
    opponent: str  # "Dealer", or the other players' names
    opponent_hands: tuple[Hand, ...]  # those that the player saw
    bet: Amount | None  # all that was staked; None if no chips were played for
    net: Amount | None
    outcome: str  # win, push or lose
    result: str  # in a sentence
    imported: bool
    opponents: tuple[Opponent, ...] = ()  # the `opponent` fields, player by player
    board: tuple[Card, ...] = ()  # as much of it as was dealt
    board_cards: str = ""  # the same, ready to show, with a bar before each later board
    second_board: tuple[Card, ...] = ()  # if it was run twice
    third_board: tuple[Card, ...] = ()
    straddle: str = ""  # who posted one
    tournament: int | None = None  # a number that all hands of one tournament share
    verdict: str = ""  # the outcome in a word: "Won", "Push", "Lost" or, with nothing staked, "Folded"
    unit: str = ""  # of its amounts, such as "USD"; empty for our chips and for a tournament's
    origin: str = ""  # of an imported hand that has its moves: "PokerStars #1234"
    rake: Amount | None = None  # what that site took from the pot


class HistoryPage(Struct, frozen=True):
    rounds: tuple[PastRound, ...]  # newest first by time; imported rounds with no time come last
    page: int  # 1 holds the newest rounds
    pages: int  # at least 1
    count: int  # of rounds in the whole history, which are numbered 1 to `count`


class Tally(Struct, frozen=True):
    title: str  # "All games", "Blackjack"
    rounds: int
    wins: int
    pushes: int
    losses: int
    win_rate: float | None  # wins over rounds; None with no rounds
    net: Amount
    text: str  # all of it in a sentence
    unit: str = ""  # of the net; empty for our chips


class WalletPoint(Struct, frozen=True, gc=False):
    number: int  # after this round; the first point is the wallet before any
    wallet: Amount
    rebought: Amount = Amount(0)  # all that rebuys have added since the first point


class HistoryTotals(Struct, frozen=True):
    overall: Tally
    games: tuple[Tally, ...]  # one for each game and unit, and one for the game's tournaments
    wallet: tuple[WalletPoint, ...]  # oldest first, a few hundred at most; none, or at least two
    wallet_text: str  # the chart in a sentence, for those who cannot see it
    wiped_text: str = ""  # a sentence, if there is a wipe to undo


class Score(Struct, frozen=True):
    played: int
    won: int
    mark: str  # this moment, to count from next time


class RoundStep(Struct, frozen=True, gc=False):
    text: str
    view: View  # the table after this step; it has no options and no `table`


class RoundStreet(Struct, frozen=True, gc=False):
    text: str  # "Deal", "Flop", "Result"
    step: int  # the first of its steps, from 0


class SteppedRound(Struct, frozen=True):
    round: PastRound
    steps: tuple[RoundStep, ...]  # at least one; the last shows the result
    newer: int = 0  # how many rounds the history lists before this one
    streets: tuple[RoundStreet, ...] = ()  # none in a round against a dealer


class File(Struct, frozen=True, omit_defaults=True, gc=False):
    name: str  # as its owner knows it, with any folder that they gave
    size: Annotated[int, Meta(ge=0)]
    path: str = ""  # on this computer; it is never sent, or taken from a sender


class Manifest(Struct, frozen=True):
    files: tuple[File, ...]
    me: Annotated[str, Meta(max_length=100)] | None = ""  # None: if that matters, add nothing, and ask
    zone: str = ""  # the sender's, for times that name none; else the server's


class LeftOut(Struct):
    reason: str
    hands: int = 0
    files: int = 0
    names: list[str] = []  # of the first thousand


class Imported(Struct, frozen=True):
    added: int
    known: int  # rounds of the file that were in the history already
    text: str  # a line for what was added, and one for each reason to leave something out
    left_out: tuple[LeftOut, ...] = ()
    candidates: tuple[str, ...] = ()  # if some hands need to be told who the player is: those seated most
    number: int | None = None  # by which the import can be taken out


class ImportStep(Struct, frozen=True):
    text: str  # what is being done
    share: float
    result: Imported | None = None  # in the last step alone


class PastImport(Struct, frozen=True):
    number: int
    name: str  # of its files
    imported_at: int
    rounds: int


class Wiped(Struct, frozen=True):
    rounds: int
    text: str
