"""Adds the guards to a file, and runs it before and after: run_guards.py FILE.

    # finds: FIX [TEXT]   on the next line; TEXT is part of the message or a note
    # CALL -> RESULT      what CALL gives after the fix

Any other finding fails the test. Each public function is also called with every combination of
the file's VALUES: what returned must return the same, and what raised must still raise, with
the same class if that was the error of an axis, a divisor or a rank.
"""

from __future__ import annotations

import inspect
import itertools
import json
import re
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

CHECKS = "--checks=-*,paddle-unchecked-axis,paddle-unchecked-divisor,paddle-unchecked-rank"
GUARDED_ERRORS = ("ZeroDivisionError", "IndexError")


def tidy(*words: str) -> str:
    done = subprocess.run(["paddle-tidy", *words, CHECKS], capture_output=True, text=True)
    assert done.returncode < 2, done.stderr
    return done.stdout


def compare_findings(path: Path) -> Iterator[str]:
    found = json.loads(tidy("check", str(path), "--output-format=json"))["findings"]
    for number, line in enumerate(path.read_text().splitlines(), 2):
        if marker := re.match(r"\s*# finds: (\S+) ?(.*)", line):
            for each in found:
                words = " ".join(part["message"] for part in [each, *each["notes"]])
                if (each["line"], each["fix"]) == (number, marker[1]) and marker[2] in words:
                    found.remove(each)
                    break
            else:
                yield f"line {number}: missed {marker[0].strip()}"
    yield from (f"unexpected {each}" for each in found)


def load(code: str) -> dict[str, Any]:
    names: dict[str, Any] = {"__name__": "checked"}
    exec(code, names)
    return names


def outcome(function: Callable[..., object], *arguments: object) -> tuple[bool, str]:
    try:
        return True, repr(function(*arguments))
    except Exception as error:
        return False, f"{type(error).__name__}: {error}"


def compare_runs(old: str, new: str) -> Iterator[str]:
    before, after = load(old), load(new)
    for name, function in before.items():
        if inspect.isfunction(function) and not name.startswith("_"):
            count = len(inspect.signature(function).parameters)
            for given in itertools.product(before["VALUES"], repeat=count):
                was, now = outcome(function, *given), outcome(after[name], *given)
                error = was[1].partition(":")[0]
                is_replaced = error in GUARDED_ERRORS and not now[1].startswith(error)
                if was != now and (was[0] or now[0] or is_replaced):
                    yield f"{name}{given} was {was[1]}, and is {now[1]}"
    for call, expected in re.findall(r"^# (.+?) -> (.*)", old, re.MULTILINE):
        if (result := outcome(eval, call, after)[1]) != expected:
            yield f"{call} -> {result}"


def main(path: Path) -> str:
    old = path.read_text()
    problems = list(compare_findings(path))
    tidy("fix", "--unsafe", str(path))
    problems += compare_runs(old, path.read_text())
    if again := tidy("fix", "--unsafe", "--diff", str(path)):
        problems.append(f"a second fix changes:\n{again}")
    return "\n".join(problems)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])) or 0)
