"""System programs that tests need."""

import os
import shutil

import pytest


def need(name, package=None):
    """The program's path. Without it the test is skipped or, with CI=true, fails."""
    path = shutil.which(name)
    if path is None:
        missing(f"{name} is missing: install the package {package or name}")
    return path


def missing(reason):
    if os.environ.get("CI") == "true":
        pytest.fail(reason)
    pytest.skip(reason)
