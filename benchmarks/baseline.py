"""Builds and runs the plain C simulator that speeds are measured against."""

import json
import subprocess
import tempfile
from pathlib import Path


def baseline_rounds_per_cpu_second(rounds: int = 40_000_000) -> float:
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "baseline")
        source = Path(__file__).with_suffix(".c")
        subprocess.run(["cc", "-O3", "-march=native", source, "-o", program, "-lm"], check=True)
        answer = subprocess.run([program, str(rounds)], check=True, capture_output=True).stdout
    return float(json.loads(answer)["rounds_per_cpu_second"])
