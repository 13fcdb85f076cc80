"""Runs pip without installing it, for a Python that comes with none, as Debian's and Ubuntu's do."""

import hashlib
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.request import urlopen

WHEEL = (
    "https://files.pythonhosted.org/packages/81/58/267b69da183283de67d6f1567dca30b7725f556a5a96451a096e426097e4"
    "/pip-26.3.1-py3-none-any.whl"
)
SHA256 = "5a08f47025d7d2502ca1434017098ba9ad26ab253cbfde8065aa4accc0d22afb"


def main() -> "int | str":  # quoted, since this Python may be too old for Feltwork itself
    try:
        with urlopen(WHEEL, timeout=60) as response:
            wheel = response.read()
    except OSError as error:
        return f"Cannot download pip: {error}"
    if hashlib.sha256(wheel).hexdigest() != SHA256:
        return "The download of pip is not the file that was expected."
    with tempfile.TemporaryDirectory() as folder:
        (saved := Path(folder, "pip.whl")).write_bytes(wheel)
        return subprocess.call([sys.executable, saved / "pip", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
