"""Starts the program, and has it check Python files with this Python."""

import os
import sys


def main() -> None:
    program = os.path.join(os.path.dirname(__file__), "bin", "paddle-tidy")
    os.environ.setdefault("PADDLE_TIDY_PYTHON", sys.executable)
    os.execv(program, [program, *sys.argv[1:]])


if __name__ == "__main__":
    main()
