#!/usr/bin/env python3
"""Fix one test source, and prove that the fix is safe.

Fails unless the source compiles before and after, fires on the same inputs with
the same side effects, is left alone by a second fix, and gets the same bytes
from the module. Prints the findings, the fixed source and what it then prints.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

TEST = Path(__file__).resolve().parent.parent
LIT_LINE = re.compile(r"^\s*// (RUN|[A-Z0-9-]+):.*\n", re.MULTILINE)


def run(command, allowed=(0,)):
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode not in allowed:
        sys.exit(f"{command} exited with {done.returncode}\n{done.stdout}{done.stderr}")
    return done.stdout


def make_tree(root, era):
    shutil.rmtree(root, ignore_errors=True)
    shutil.copytree(TEST / "sample/paddle", root / "paddle")
    if era == "2024":
        shutil.copytree(TEST / "Inputs/era2024", root, dirs_exist_ok=True)
    shutil.copytree(TEST / "Inputs/glog", root / "glog")
    for header in (TEST / "Inputs").glob("*.h"):
        shutil.copy(header, root)
    # Keeps the project's own style from applying to the test's tree.
    (root / ".clang-format").write_text("DisableFormat: true\n")
    (root / "src").mkdir()


def behaviour(source, flags):
    run(["g++", "-Wall", "-Werror", "-Wno-sign-compare", *flags, source, "-o", "trial"])
    return run(["./trial"])


def without_messages(output):
    return [line.split(" => ")[0] for line in output.splitlines()]


def warnings(report):
    return set(
        re.findall(r"^src/.*?:(\d+):\d+: (?:warning|error): .*\[(.*)]$", report, re.MULTILINE)
    )


def require(holds, problem):
    if not holds:
        sys.exit(f"fix_and_run: {problem}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path)
    parser.add_argument("scratch", type=Path)
    parser.add_argument("--era", choices=["2020", "2024"], default="2020")
    parser.add_argument("--checks", default="paddle-*")
    parser.add_argument("--define", action="append", default=[])
    parser.add_argument("--unsafe", action="store_true", help="apply the unsafe fixes too")
    parser.add_argument("--fires-more", action="store_true", help="the firing may change")
    parser.add_argument("--rounds", type=int, default=1, help="runs that the module needs")
    options = parser.parse_args()
    original = LIT_LINE.sub("", options.source.read_text())
    make_tree(options.scratch, options.era)
    os.chdir(options.scratch)
    source = Path("src", options.source.name)
    source.write_text(original)
    defines = [f"-D{name}" for name in options.define]
    flags = ["-std=c++11" if options.era == "2020" else "-std=c++17", "-I.", *defines]
    checks = f"--checks=-*,{options.checks}"

    fix = ["fix", "--unsafe"] if options.unsafe else ["fix"]

    def program(*action):
        return run([os.environ["PROGRAM"], *action, checks, source, "--", *defines], (0, 1))

    before = behaviour(source, flags)
    findings = program("check")
    left = program(*fix)
    fixed = source.read_text()
    after = behaviour(source, flags)
    require(before, "the test runs no check")
    require(
        options.fires_more or without_messages(before) == without_messages(after),
        f"the behaviour changed\n{before}---\n{after}",
    )
    later = program(*fix)
    require(source.read_text() == fixed, "a second fix changed the source")
    require(warnings(later) <= warnings(left), f"the fix did not report all of\n{later}")
    hidden = warnings(left) - warnings(later)
    require(not hidden, f"the fix hides {hidden}")

    source.write_text(original)
    module = [os.environ["TIDY"], f"--load={os.environ['MODULE']}", "--config={}", checks]
    module += ["--header-filter=", "--fix-notes" if options.unsafe else "--fix"]
    for _ in range(options.rounds):
        run([*module, source, "--", *flags])
    require(source.read_text() == fixed, f"the module wrote\n{source.read_text()}")

    print(*re.findall(r"^src/.*\n", findings, re.MULTILINE), sep="", end="")
    print(fixed, after, sep="", end="")


if __name__ == "__main__":
    main()
