"""Fixes a Python file, and runs it before and after: fix_python.py FILE [--unsafe].

Comments in the file say what must happen. Any other finding fails the test.

    # finds: CHECK FIX [TEXT]   on the next line of code; TEXT is part of the message or a note
    # CALL -> RESULT            what CALL gives after the fix; `?` is any, and `...` any end

Without --unsafe, each call must also raise the same type and add the same to LOG as before, and
its message must gain no SECRET and lose no long number.
"""

import json
import re
import runpy
import subprocess
import sys
import warnings
from pathlib import Path

LONGEST_MESSAGE = 1500

path = Path(sys.argv[1])
unsafe = sys.argv[2:]
problems = []
warnings.simplefilter("ignore", SyntaxWarning)


def tidy(*words):
    done = subprocess.run(["paddle-tidy", *words, path], capture_output=True, text=True)
    assert done.returncode < 2, done.stderr
    return done.stdout


def findings(*words):
    return json.loads(tidy(*words, "--output-format=json"))["findings"]


def expected_findings(lines):
    waiting = []
    for number, line in enumerate(lines, 1):
        if marker := re.match(r"\s*# finds: (\S+) (\S+) ?(.*)", line):
            waiting.append(marker.groups())
        else:
            yield from ((number, f"paddle-py-{name}", fix, text) for name, fix, text in waiting)
            waiting = []


def check_findings(lines):
    found = findings("check", "--checks=-*,paddle-py-*")
    for line, check, fix, text in expected_findings(lines):
        for each in found:
            words = " ".join(part["message"] for part in [each, *each["notes"]])
            if (each["line"], each["check"], each["fix"]) == (line, check, fix) and text in words:
                found.remove(each)
                break
        else:
            problems.append(f"line {line}: missed {check} {fix} {text}")
    problems.extend(f"line {each['line']}: unexpected {each}" for each in found)


def load(code):
    names = {"LOG": [], "__name__": "checked"}
    exec(compile(code, path, "exec"), names)
    return names


def outcome(call, names):
    names["LOG"].clear()
    try:
        eval(call, names)
    except Exception as error:
        return type(error).__name__, str(error), list(names["LOG"])
    return "passes", "", list(names["LOG"])


def is_start(expected, result):
    return expected.endswith("...") and result.startswith(expected[:-3])


def check_calls(lines, old, new):
    calls = [match.groups() for line in lines if (match := re.match(r"\s*# (.+?) -> (.*)", line))]
    assert calls, "the file makes no call"
    before, after = load(old), load(new)
    for call, expected in calls:
        old_kind, old_text, old_log = outcome(call, before)
        kind, text, log = outcome(call, after)
        result = f"{kind}: {text}".replace("\n", "\\n").removesuffix(": ")
        if len(text) > LONGEST_MESSAGE:
            problems.append(f"{call} gives a message of {len(text)} characters")
        elif not (result == expected or expected == "?" or is_start(expected, result)):
            problems.append(f"{call} -> {result}\n{' ' * len(call)} not {expected}")
        leaks = "SECRET" in text and "SECRET" not in old_text
        loses = any(number not in text for number in re.findall(r"\b\d{4}\b", old_text))
        if not unsafe and ((old_kind, old_log) != (kind, log) or leaks or loses):
            problems.append(f"{call} was {old_kind} {old_log}, and is {result} {log}")


old = path.read_bytes()
lines = old.decode().splitlines()
if "# finds: anything" not in lines:
    check_findings(lines)
left = findings("fix", *unsafe)
new = path.read_bytes()
check_calls(lines, old, new)
if again := tidy("fix", "--diff", *unsafe):
    problems.append(f"a second fix changes:\n{again}")
remaining = findings("check")
problems.extend(f"fix did not report {each}" for each in remaining if each not in left)
problems.extend(f"only fix reported {each}" for each in left if each not in remaining)
if "would not parse" in str(remaining):
    problems.append("a fix did not parse")
if not unsafe:
    compare = runpy.run_path(Path(__file__).parents[2] / "scripts/compare-python")["difference"]
    problems.extend(filter(None, [compare(old, new)]))
sys.exit("\n".join(problems) or 0)
