#!/usr/bin/env python3
"""Plants slips in the checks of a tree, and tells how many paddle-tidy finds.

A slip puts the variable that the nearest other check of the function tests in the place of a tested
one, either in a printed value or in the words of the message. Each goes into a copy of its file.
Checks that have a finding at `error` already are left out. It shares no code with the rules.
"""

import argparse
import ast
import json
import random
import re
import subprocess
import tempfile
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

CHECKS = "--checks=-*,paddle-py-wrong-*,paddle-py-contradictory-message"


class Check(NamedTuple):
    statement: ast.stmt
    message: ast.expr
    variables: list[str]


class Slip(NamedTuple):
    kind: str
    path: Path
    check: Check
    old: str
    new: str


def variables_in(node: ast.AST, known: set[str]) -> list[str]:
    if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "self":
        return [f"self.{node.attr}"]
    if isinstance(node, ast.Name):
        return [node.id] if node.id in known else []
    return [name for each in ast.iter_child_nodes(node) for name in variables_in(each, known)]


def checks_in(function: ast.FunctionDef) -> Iterator[Check]:
    nodes = list(ast.walk(function))
    known = {each.arg for each in nodes if isinstance(each, ast.arg)} - {"self"}
    known |= {e.id for e in nodes if isinstance(e, ast.Name) and isinstance(e.ctx, ast.Store)}
    for node in nodes:
        if isinstance(node, ast.Assert) and node.msg:
            yield Check(node, node.msg, variables_in(node.test, known))
        elif isinstance(node, ast.If) and isinstance(node.body[0], ast.Raise):
            for message in getattr(node.body[0].exc, "args", [])[:1]:
                yield Check(node.body[0], message, variables_in(node.test, known))


def word_of(variable: str) -> str:
    return variable.removeprefix("self.").lstrip("_")


def planted(slip: Slip) -> str:
    """The message with the slip in it."""

    class Planter(ast.NodeTransformer):
        is_done = False

        def visit(self, node: ast.AST) -> ast.AST:
            if slip.kind == "name" and isinstance(node, ast.Constant):
                if isinstance(node.value, str):
                    word = rf"(?<![\w{{%]){re.escape(word_of(slip.old))}(?![\w}}])"
                    return ast.Constant(re.sub(word, word_of(slip.new), node.value))
            elif slip.kind == "value" and not self.is_done and ast.unparse(node) == slip.old:
                self.is_done = True
                return ast.parse(slip.new, mode="eval").body
            return self.generic_visit(node)

    return ast.unparse(Planter().visit(ast.parse(ast.unparse(slip.check.message), mode="eval")))


def slips_in(path: Path) -> Iterator[Slip]:
    try:
        tree = ast.parse(path.read_text())
    except (SyntaxError, ValueError):
        return
    seen = set()
    for function in (each for each in ast.walk(tree) if isinstance(each, ast.FunctionDef)):
        checks = [each for each in checks_in(function) if each.statement not in seen]
        seen.update(each.statement for each in checks)
        for check in (each for each in checks if each.variables):
            near = sorted(checks, key=lambda e: abs(e.statement.lineno - check.statement.lineno))
            own = set(map(word_of, check.variables))
            others = [v for each in near for v in each.variables[:1] if word_of(v) not in own]
            for kind in ("value", "name") if others else ():
                slip = Slip(kind, path, check, check.variables[0], others[0])
                if planted(slip) != ast.unparse(check.message):
                    yield slip


def text_with(slip: Slip) -> bytes:
    lines, message = slip.path.read_bytes().splitlines(keepends=True), slip.check.message
    head = b"".join(lines[: message.lineno - 1]) + lines[message.lineno - 1][: message.col_offset]
    last = message.end_lineno or message.lineno
    tail = lines[last - 1][message.end_col_offset :] + b"".join(lines[last:])
    return head + planted(slip).encode() + tail


def flagged(folder: str) -> set[tuple[str, int]]:
    command = ["paddle-tidy", "check", CHECKS, "-j1", "--no-cache", "--output-format=json", "."]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    return {(Path(e["path"]).stem, e["line"]) for e in json.loads(done.stdout)["findings"]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tree", type=Path)
    parser.add_argument("--count", type=int, default=100, help="of each kind")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--misses", action="store_true", help="print the slips that were missed")
    options = parser.parse_args()
    warnings.simplefilter("ignore")
    slips = [each for path in sorted(options.tree.rglob("*.py")) for each in slips_in(path)]
    random.Random(options.seed).shuffle(slips)
    for kind in ("value", "name"):
        chosen = [each for each in slips if each.kind == kind][: options.count]
        with tempfile.TemporaryDirectory() as folder:
            for number, slip in enumerate(chosen):
                Path(folder, f"old{number}.py").write_bytes(slip.path.read_bytes())
                Path(folder, f"new{number}.py").write_bytes(text_with(slip))
            found = flagged(folder)
        lines = [(n, each, each.check.statement.lineno) for n, each in enumerate(chosen)]
        fair = [(n, each, line) for n, each, line in lines if (f"old{n}", line) not in found]
        missed = [(each, line) for n, each, line in fair if (f"new{n}", line) not in found]
        for slip, line in missed if options.misses else ():
            print(f"{slip.path}:{line}: {slip.new} for {slip.old}: {planted(slip)}")
        print(f"{kind}: found {len(fair) - len(missed)} of {len(fair)}")


if __name__ == "__main__":
    main()
