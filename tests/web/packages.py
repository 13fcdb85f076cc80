"""The npm packages that tests run."""

from pathlib import Path

from tests.support.tools import missing

_INSTALLED = Path(__file__).parents[2] / "node_modules"


def packaged(name):
    path = _INSTALLED / name
    if not path.exists():
        missing(f"{name} is missing: run npm ci --ignore-scripts")
    return path
