"""Compiled kernels are kept, never go stale, and are not made in the process that serves tables."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from llvmlite import binding

import feltwork
from feltwork.odds.warming import _receipt

TOY_KERNEL = """
from feltwork.odds.compiling import kernel
from feltwork.odds.toy_part import part

@kernel
def toy(number):
    return part(number)
"""
TOY_PART = """
from feltwork.odds.compiling import inlined
from feltwork.odds.toy_constant import STEP

@inlined
def part(number):
    return number + STEP
"""
RUN_TOY = "from feltwork.odds.toy import toy; print(toy(1), len(toy.stats.cache_hits), toy.stats.cache_path)"
WARM = """
import threading
from feltwork import odds
from feltwork.workers import Workers

children, started = [], threading.Event()
submit = Workers.submit
Workers.submit = lambda *work: children.append(started.set()) or submit(*work)
warming = threading.Thread(target=odds.warm_up)
warming.start()
while warming.is_alive() and not started.wait(0.01):
    pass
odds.move_values("casino", "8,8", "6")
warming.join()

from feltwork.odds.blackjack.exact import kernels
stats = [kernel.stats for kernel in vars(kernels).values() if hasattr(kernel, "stats")]
print(len(children), sum(len(s.cache_misses) for s in stats), sum(len(s.cache_hits) for s in stats))
"""


def python(code, **settings):
    environment = {name: str(value) for name, value in (os.environ | settings).items() if value}
    done = subprocess.run([sys.executable, "-B", "-c", code], env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip().split(maxsplit=2)


@pytest.fixture
def installed(tmp_path):
    """A copy of the package, with one more kernel."""
    copy = tmp_path / "site" / "feltwork"
    shutil.copytree(Path(feltwork.__file__).parent, copy, ignore=shutil.ignore_patterns("__pycache__", "web"))
    for name, text in {"toy": TOY_KERNEL, "toy_part": TOY_PART, "toy_constant": "STEP = 1"}.items():
        (copy / "odds" / f"{name}.py").write_text(text)
    return copy


@pytest.mark.parametrize(
    ("fact", "other"), [("name", "another"), ("features", binding.targets.FeatureMap(another=True))]
)
def test_kernels_that_were_compiled_for_another_processor_are_not_taken_for_ready(monkeypatch, fact, other):
    receipt = _receipt()
    assert _receipt() == receipt
    monkeypatch.setattr(binding, f"get_host_cpu_{fact}", lambda: other)
    assert _receipt() != receipt


def test_importing_the_package_loads_neither_numpy_nor_numba():
    assert python("import sys, feltwork.odds; print({'numpy', 'numba'} & set(sys.modules))") == ["set()"]


@pytest.mark.skipif(sys.platform != "linux", reason="only here can the user's cache folder be moved")
def test_a_kernel_is_kept_in_the_users_folder_until_something_compiled_into_it_changes(installed, tmp_path):
    settings = {"PYTHONPATH": installed.parent, "XDG_CACHE_HOME": tmp_path / "cache", "NUMBA_CACHE_DIR": ""}
    answer, loaded, folder = python(RUN_TOY, **settings)
    assert (answer, loaded) == ("2", "0")
    assert Path(folder).is_relative_to(tmp_path / "cache" / "feltwork")
    assert not list(installed.rglob("*.nb?"))

    assert python(RUN_TOY, **settings)[:2] == ["2", "1"]

    (installed / "odds" / "toy_constant.py").write_text("STEP = 5")
    assert python(RUN_TOY, **settings)[:2] == ["6", "0"]


def test_with_no_folder_to_write_to_a_temporary_one_is_used_and_removed(installed, tmp_path):
    (tmp_path / "file").touch()
    answer, _, folder = python(
        RUN_TOY, PYTHONPATH=installed.parent, NUMBA_CACHE_DIR=tmp_path / "file" / "cache"
    )
    assert answer == "2"
    assert "feltwork-kernels-" in folder
    assert not Path(folder).exists()


def test_only_a_child_compiles_even_if_a_question_comes_meanwhile_and_only_once(tmp_path):
    assert python(WARM, NUMBA_CACHE_DIR=tmp_path) == ["1", "0", "3"]
    assert python(WARM, NUMBA_CACHE_DIR=tmp_path) == ["0", "0", "3"]
