"""Programs written against the first release print what they printed then. Never change them: add others."""

import subprocess
import sys
from pathlib import Path

import pytest

PROGRAMS = sorted((Path(__file__).parent / "programs").glob("*.py"))


@pytest.mark.parametrize("program", PROGRAMS, ids=lambda program: program.stem)
def test_a_program_prints_what_it_did_on_the_release(program):
    run = subprocess.run([sys.executable, "-X", "utf8", program], capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stderr
    assert run.stdout == program.with_suffix(".txt").read_text("utf-8")
