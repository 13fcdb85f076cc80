"""`feltwork history review`."""

from feltwork.cli.options import DbFlag, JsonFlag


def review(as_json: JsonFlag = False, db: DbFlag = None) -> None:
    """Grade your blackjack, and split your result into house edge, mistakes and luck."""
    import shutil
    import textwrap

    from feltwork.cli.history import open_history
    from feltwork.history import review as reviewing
    from feltwork.protocol import encode
    from feltwork.protocol.coach_text import review_lines

    with open_history(db) as history:
        result = reviewing.review(history)
    if as_json:
        print(encode(result).decode())
        return
    width = max(min(shutil.get_terminal_size().columns - 1, 100), 40)
    for line in review_lines(result, width):
        print(textwrap.fill(line, width) if len(line) > width else line)
