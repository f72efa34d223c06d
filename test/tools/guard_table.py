#!/usr/bin/env python3
"""Holds the checks for missing guards, and their fixes, to a table of small operators.

A row is written as for model_table.py, with these expectations:

    => rank error unsafe: WORDS     A finding of paddle-unchecked-rank, with its level and its fix.
                                    The words are in its message or its notes; `...` is any text.
    => nothing                      No finding. One that a row does not list always fails it.
    => ([2, 3], 1) -> WORDS         What the fixed code prints for a call. A tensor is its shape.

All default checks run. The fixed code is compiled with sanitizers, and given inputs of the search.
One that was accepted must give the same shapes, and one that was refused may not crash. Where all
findings of a row have a fix, no input may crash any more. No finding is new after the fix, and a
second fix changes nothing.
"""

import ast
import json
import re
import subprocess
import sys
from pathlib import Path

from model_table import operators_of
from model_tree import (
    ask_model,
    describe,
    outcome_of,
    real_outcomes,
    run_compiled,
    sample_of,
    write_tree,
)

SOURCES = ["paddle/phi/infermeta", "paddle/phi/kernels"]
FINDING = re.compile(r"(\w+) (error|warning) (unsafe|none): (.*)")
CALL = re.compile(r"\((.*)\) -> (.*)")


def tidy(*words):
    done = subprocess.run(["paddle-tidy", *words, *SOURCES], capture_output=True, text=True)
    assert done.returncode < 2, done.stderr
    return done.stdout


def findings():
    """Each as its operator, if it has one, and a line like those of the table."""
    return [
        (
            each.get("operator"),
            f"{each['check'].removeprefix('paddle-unchecked-')} {each['level']} {each['fix']}: "
            + "; ".join(part["message"] for part in [each, *each["notes"]]),
        )
        for each in json.loads(tidy("check", "--output-format=json"))["findings"]
    ]


def says(text, words):
    pattern = ".*".join(re.escape(each.strip()) for each in words.split("..."))
    return re.search(pattern, text, re.DOTALL)


def judge_findings(cases, found):
    left = list(found)
    for operator, expected in cases:
        for line in filter(FINDING.fullmatch, expected):
            words = line.replace(": ", ": ...", 1)
            fitting = [each for each in left if each[0] == operator.name and says(each[1], words)]
            if fitting:
                left.remove(fitting[0])
            else:
                yield f"{operator.name}: missed {line}"
    yield from (f"{name}: unexpected {line}" for name, line in left)


def argument_of(given, kind):
    if kind == "Tensor[]":
        return [argument_of(each, "Tensor") for each in given]
    is_tensor = kind.startswith("Tensor") and given is not None
    return {"shape": given, "contents": [1]} if is_tensor else given


def written_calls(cases):
    for operator, expected in cases:
        kinds = [kind for kind, _ in operator.parameters]
        for line in expected:
            if call := CALL.fullmatch(line):
                given = ast.literal_eval(f"[{call[1]}]")
                yield operator, list(map(argument_of, given, kinds)), line
            else:
                assert line == "nothing" or FINDING.fullmatch(line), line


def judge_runs(cases, unmended):
    operators = [operator for operator, _ in cases]
    written = list(written_calls(cases))
    tried = [(each, trial) for each in operators for trial in sample_of(each.trials, most=12)]
    calls = [(each, trial["arguments"]) for each, trial in tried] + [each[:2] for each in written]
    answers = run_compiled(operators, calls)
    for (operator, trial), answer in zip(tried, answers[: len(tried)], strict=True):
        now = real_outcomes(*answer)[0]
        if trial["verdict"] == "accepted":
            is_right = now == outcome_of(trial)
        else:
            may_crash = trial["verdict"] != "refused" and operator.name in unmended
            is_right = may_crash or now.startswith(("accepted", "refused"))
        if not is_right:
            yield f"{describe(operator, trial)}, and after the fix {now}"
    for (operator, _, line), (text, status) in zip(written, answers[len(tried) :], strict=True):
        if status != 0 or "Sanitizer" in text or not says(text, CALL.fullmatch(line)[2]):
            yield f"{operator.name}: expected {line}, but got {text!r}"


def main(path):
    table = re.split(r"^-{4,}\n", path.read_text(), flags=re.MULTILINE)[1]
    preamble, *rows = re.split(r"^== ", table, flags=re.MULTILINE)
    cases = [case for row in rows for case in operators_of(row)]
    operators = [operator for operator, _ in cases]
    write_tree(operators, preamble)
    ask_model(operators)
    found = findings()
    yield from judge_findings(cases, found)

    tidy("fix", "--unsafe")
    unmended = [each for each in found if " none: " in each[1]]
    yield from (f"after the fix: {each}" for each in findings() if each not in unmended)
    if again := tidy("fix", "--unsafe", "--diff"):
        yield f"a second fix changes:\n{again}"
    yield from judge_runs(cases, {name for name, _ in unmended})


if __name__ == "__main__":
    sys.exit("\n".join(main(Path(sys.argv[1]))) or None)
