"""Work for the job runner, in a module that its child processes can import."""

import os
import time

from feltwork.errors import InputError


def process_id(report):
    print("Noise on the standard output does no harm.")
    return os.getpid()


def forever(report):
    while True:
        report(0.5, os.getpid())
        time.sleep(0.01)


def refused(report):
    raise InputError("No such hand.", "no_hand")


def broken(report):
    raise KeyError("As")


def killed(report):
    os._exit(1)
