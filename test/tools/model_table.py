#!/usr/bin/env python3
"""Holds the model to a table of small operators, and both to the compiled code.

The table follows a line of dashes. What stands before its first row is a preamble in C++.

    == name(Tensor x, int n) -> COUNT   A row. The signature and the count of `out` are optional.
    ^ int Helper();                     A line outside the function.
    GIVE(8 / n);                        A line of its body.
    => accepted [4] if n == 2           All such trials end so, and there is at least one.
    => some dead zero-divisor           At least one ends so.
    => best accepted                    The input that the search settles on ends so.

An outcome may be cut short after any word, and "or" joins several. In a condition, a tensor is
its shape.

A body is tried twice: as an InferMeta, and as a kernel, which is a template. One that names
`dev_ctx`, `T` or `DenseTensor` is only a kernel, and one that names `MetaTensor`, `set_dims` or
`share_meta` only an InferMeta. A line `--` parts an operator's InferMeta from its kernel.
"""

import argparse
import math
import re
import sys
from pathlib import Path

from model_tree import Operator, ask_model, compare, describe, outcome_of, write_tree


def operators_of(row):
    """Each with what is expected of it."""
    head, *lines = row.splitlines()
    name, signature, count = re.fullmatch(r"(\w+)(?:\((.*?)\))?(?: -> (.*))?", head).groups("")
    helpers = "\n".join(each[1:] for each in lines if each.startswith("^"))
    body = "\n".join(each for each in lines if not each.startswith(("^", "=> ")))
    expected = [each[3:] for each in lines if each.startswith("=> ")]
    if "--" in lines:
        yield Operator(name, signature, count, helpers, *body.split("\n--\n")), expected
        return
    stages = []
    if not re.search(r"\b(dev_ctx|T|DenseTensor)\b", body):
        stages.append("infer_meta")
    if not re.search(r"\b(MetaTensor|set_dims|share_meta)\b", body):
        stages.append("kernel")
    assert expected and stages, f"{name} tests nothing"
    for stage in stages:
        yield Operator(f"{name}_in_{stage}", signature, count, helpers, **{stage: body}), expected


def plain(argument):
    if isinstance(argument, list):
        return [plain(each) for each in argument]
    return argument["shape"] if isinstance(argument, dict) else argument


def failure_of(operator, expected):
    which, outcome, condition = re.fullmatch(r"(some |best |)(.*?)(?: if (.*))?", expected).groups()
    names = [name for _, name in operator.parameters]

    def applies(trial):
        given = dict(zip(names, plain(trial["arguments"]), strict=True))
        return eval(condition or "True", {"prod": math.prod, **given})

    def fits(trial):
        return any(f"{outcome_of(trial)} ".startswith(f"{each} ") for each in outcome.split(" or "))

    trials = list(filter(applies, [operator.best] if which == "best " else operator.trials))
    others = [each for each in trials if not fits(each)]
    if not trials:
        return f"{operator.name}: no trial for '{expected}'"
    if len(others) == len(trials) or (others and which != "some "):
        return f"{describe(operator, others[0])}, but expected {expected}"
    return None


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("table", type=Path)
    parser.add_argument("--no-compile", action="store_true", help="the rows are not valid programs")
    options = parser.parse_args()
    table = re.split(r"^-{4,}\n", options.table.read_text(), flags=re.MULTILINE)[1]
    preamble, *rows = re.split(r"^== ", table, flags=re.MULTILINE)
    cases = [case for row in rows for case in operators_of(row)]
    operators = [operator for operator, _ in cases]
    write_tree(operators, preamble)
    ask_model(operators)
    failures = [failure_of(operator, each) for operator, expected in cases for each in expected]
    compared, wrong = ([], []) if options.no_compile else compare(operators, most=40)
    print(f"{len(rows)} rows, and {len(compared)} trials compared with the compiled code")
    sys.exit("\n".join(filter(None, failures + wrong)) or None)


if __name__ == "__main__":
    main()
