#!/usr/bin/env python3
"""Fix COUNT random checks, and compare what they do before and after, under AddressSanitizer.

A difference is a check that no longer compiles, crashes, fires on other inputs,
has other effects, loses its error type or a word of its message, or shows a secret.
Exits with 1 if there is one.
Needs clang++, and g++ for its sanitizer runtime.
"""

import argparse
import bisect
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from fix_and_run import TEST, make_tree, require, run
from generate_checks import BROKEN, HEADERS, program

BATCH = 5000
# One check in so many depends on -DOTHER. Those have batches of their own, which are built twice.
TWO_BUILDS_EVERY = 10
MOST_SHOWN = 20
COMPILE = ["clang++", "-std=c++11", "-O0", "-w", "-I.", "-fsanitize=address", "-ferror-limit=0"]
# A call for each access compiles faster than the test in line, and finds the same.
COMPILE += ["-fsanitize-address-outline-instrumentation"]
COMPILE += ["-fsanitize-address-use-after-return=never", "-fno-pie"]
SANITIZER = "detect_leaks=0:symbolize=0:malloc_context_size=0:handle_abort=1:quarantine_size_mb=1"
SECRET = re.compile(r"HIDDEN|902[01]\d")
MARK = re.compile(r"^(?=// check )", re.MULTILINE)


def build(name, pieces, flags):
    """Builds a program, and returns the errors of the checks that do not compile."""
    source = f"src/{name}.cc"
    Path(source).write_text("".join(pieces))
    command = [*COMPILE, "-include-pch", "subjects.pch", *flags, "-c", source, "-o", f"{name}.o"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode == 0:
        run(["g++", "-fsanitize=address", "-no-pie", f"{name}.o", "-o", name])
        return {}
    ends = [0]
    for piece in pieces:
        ends.append(ends[-1] + piece.count("\n"))
    errors = {}
    for report in re.split(r"^(?=.*\berror: )", done.stderr, flags=re.MULTILINE):
        for line in re.findall(rf"^{source}:(\d+):", report, re.MULTILINE):
            number = bisect.bisect_left(ends, int(line)) - 2
            if 0 <= number < len(pieces) - 2:
                errors[number] = report.splitlines()[0]
                break
    require(errors, f"{source} does not compile\n{done.stderr}")
    return errors


def outcomes(name, count):
    """A line for each trial. After a crash, the program goes on with the next."""
    lines = []
    while len(lines) < count:
        command = [f"./{name}", str(len(lines))]
        done = subprocess.run(command, capture_output=True, errors="replace", check=False)
        lines += done.stdout.split("\n")[:-1]
        if done.returncode != 0:
            fault = re.search(r"AddressSanitizer: [\w-]+", done.stderr)
            require(fault, f"{name} exited with {done.returncode}\n{done.stderr}")
            lines.append(f"crashed, {fault[0]} => :")
    require(len(lines) == count, f"{name} printed {len(lines)} lines for {count} trials")
    return lines


def alike(before, after, code):
    (did, error), (does, new_error) = before.split(" => ", 1), after.split(" => ", 1)
    (kind, _, text), (new_kind, _, new_text) = error.partition(": "), new_error.partition(": ")
    keeps_text = new_text.startswith(text.partition(" [hint]")[0].rstrip()) or BROKEN.search(code)
    leaks = SECRET.search(new_error) and not SECRET.search(error)
    return did == does and kind in ("Legacy", new_kind) and keeps_text and not leaks


def compare(name, original, fixed, flags):
    """What became of each check that differs in one build."""
    numbers = [int(number) for number in re.findall(r"^\{(\d+),", original[-1], re.MULTILINE)]
    for number, error in build(name, original, flags).items():
        require(False, f"a generated check does not compile: {error}\n{original[number + 1]}")
    before = outcomes(name, len(numbers))
    for number, line in zip(numbers, before, strict=True):
        require("crashed," not in line, f"a generated check {line}\n{original[number + 1]}")
    differences = {}
    compiling = list(fixed)
    while errors := build(name, compiling, flags):
        require(errors.keys() - differences, f"the fixed {name} does not compile: {errors}")
        differences |= errors
        for number in errors:
            compiling[number + 1] = original[number + 1]
    after = outcomes(name, len(numbers))
    for number, old, new in zip(numbers, before, after, strict=True):
        if not alike(old, new, original[number + 1]):
            differences[number] = f"before: {old}\nafter:  {new}"
    return differences, sum("fired" in line for line in before), len(before)


def try_batch(tool, seed, index, count, two_builds):
    name = f"batch{index}"
    source = Path(f"src/{name}.cc")
    rng = random.Random(f"{seed} {index}")
    text = program(rng, [two_builds] * count, lambda header: f'#include "{header}"\n')
    source.write_text(text)
    builds = [[], ["-DOTHER"]] if two_builds else [[]]
    # The fix sees the first build, where values look harmless, and must be right for both.
    run([tool, "fix", "-j1", "--no-cache", "--checks=-*,paddle-*", source], (0, 1))
    original, fixed = MARK.split(text), MARK.split(source.read_text())
    pairs = list(zip(original, fixed, strict=True))[1:-1]
    totals = Counter(checks=count, twice=count * two_builds)
    totals["changed"] = sum(old != new for old, new in pairs)
    totals["values"] = sum("But received" in new for _, new in pairs)
    reports = {}
    for flags in builds:
        differences, fired, trials = compare(name, original, fixed, flags)
        totals.update(fired=fired, trials=trials)
        for number, what in differences.items():
            reports[number] = f"{name} {' '.join(flags)}\n{''.join(pairs[number])}{what}\n"
    for path in (source, Path(name), Path(f"{name}.o")):
        path.unlink()
    return totals, list(reports.values())


def batches(count):
    twice = count // TWO_BUILDS_EVERY
    for total, two_builds in ((twice, True), (count - twice, False)):
        for start in range(0, total, BATCH):
            yield min(BATCH, total - start), two_builds


def prepare(root):
    make_tree(root, "2020")
    os.chdir(root)
    for header in HEADERS.iterdir():
        Path(header.name).write_text("#pragma once\n" + header.read_text())
    Path("all.h").write_text('#include "lean.h"\n#include "subjects.h"\n')
    run([*COMPILE, "-fpch-instantiate-templates", "-xc++-header", "all.h", "-o", "subjects.pch"])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int, metavar="COUNT")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument(
        "--program",
        default=os.environ.get("PROGRAM", TEST.parent / "build/bin/paddle-tidy"),
        help="default: $PROGRAM, or the one in build/",
    )
    options = parser.parse_args()
    require(options.count > 0 and options.jobs > 0, "COUNT and --jobs must be positive")
    require(shutil.which(options.program), f"{options.program} is not a program")
    tool = Path(shutil.which(options.program)).resolve()
    os.environ["ASAN_OPTIONS"] = SANITIZER
    totals = Counter()
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(options.jobs) as pool:
        prepare(Path(scratch, "tree"))
        for counts, reports in pool.map(
            lambda batch: try_batch(tool, options.seed, batch[0], *batch[1]),
            enumerate(batches(options.count)),
        ):
            for report in reports[: max(0, MOST_SHOWN - totals["differences"])]:
                print(report, flush=True)
            totals.update(counts, differences=len(reports))
    print(f"checks: {totals['checks']} ({totals['twice']} in two builds)")
    print(f"changed by the fix: {totals['changed']} ({totals['values']} now print a value)")
    print(f"trials of 16 inputs: {totals['trials']} ({totals['fired']} fired)")
    print(f"differences: {totals['differences']}")
    print(f"CPU seconds: {sum(os.times()[:4]):.0f}")
    return 1 if totals["differences"] else 0


if __name__ == "__main__":
    sys.exit(main())
