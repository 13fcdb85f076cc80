"""Load on loopback, at two-seat tables. `python -m benchmarks.load --help` lists the runs."""
