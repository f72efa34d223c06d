#!/usr/bin/env python3
"""Run a command, signal it at a chosen moment, and require that all its processes end."""

import argparse
import os
import signal
import subprocess
import sys
import time
from pathlib import Path


def wait_until(holds, problem):
    deadline = time.monotonic() + 120
    while not holds():
        if time.monotonic() > deadline:
            sys.exit(f"interrupt: {problem}")
        time.sleep(0.001)


def members(group):
    """The live processes of a group, each with its parent."""
    found = {}
    for stat in Path("/proc").glob("[0-9]*/stat"):
        try:
            state, parent, owner = stat.read_text().rpartition(")")[2].split()[:3]
        except OSError:
            continue
        if int(owner) == group and state != "Z":
            found[int(stat.parent.name)] = int(parent)
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("signal")
    parser.add_argument("--when-exists", type=Path)
    parser.add_argument("--when-replaced", type=Path)
    parser.add_argument("--worker", action="store_true", help="signal its first worker instead")
    parser.add_argument("command", nargs="+")
    options = parser.parse_args()
    inode = options.when_replaced and options.when_replaced.stat().st_ino
    program = subprocess.Popen(
        options.command,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )

    def workers():
        children = [pid for pid, parent in members(program.pid).items() if parent == program.pid]
        return [pid for pid in children if pid in members(program.pid).values()]

    if options.when_exists:
        wait_until(options.when_exists.exists, "the file never appeared")
    elif options.when_replaced:
        wait_until(lambda: options.when_replaced.stat().st_ino != inode, "nothing was written")
    else:
        wait_until(workers, "no worker started")
    os.kill(workers()[0] if options.worker else program.pid, signal.Signals[f"SIG{options.signal}"])
    program.wait()
    wait_until(lambda: not members(program.pid), "a process outlived the program")


if __name__ == "__main__":
    main()
