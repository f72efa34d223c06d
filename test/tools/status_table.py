#!/usr/bin/env python3
"""Hold the table of functions that return a status to the headers of a CUDA toolkit.

Functions that the toolkit no longer declares stay in the table, for older trees.
"""

import argparse
import re
import sys
import textwrap
from pathlib import Path

TABLE = Path(__file__).resolve().parents[2] / "matchers/calls/StatusFunctions.def"
ENTRY = re.compile(r'PADDLE_STATUS_FUNCTIONS\("(\w+)", "(\w+)",([^)]*)\)')
DECLARATION = re.compile(
    r"(\w+)[\s*]+(?:[A-Z_]*API\s+|__host__\s+)*((?:cu|nccl)\w+)\s*\((?!\s*\*)[^(){};]*(?:\([^()]*\)[^(){};]*)*\)\s*[;{]"
)


def declared_in(directory):
    """The types that each function returns, by its name without a version."""
    found = {}
    for header in sorted(directory.glob("*.h")):
        text = header.read_text(errors="replace")
        code = re.sub(r"/\*.*?\*/|//[^\n]*|^\s*#(\\\n|[^\n])*", " ", text, flags=re.S | re.M)
        for result, name in DECLARATION.findall(code):
            if result not in ("return", "else"):
                found.setdefault(re.sub(r"(_v\d)?(_64)?$", "", name), set()).add(result)
    return found


def spelled(status, prefix, names):
    rows = textwrap.wrap(" ".join(sorted(name[len(prefix) :] for name in names)), 75)
    body = ' "\n  "'.join(rows)
    return f'PADDLE_STATUS_FUNCTIONS("{status}", "{prefix}",\n  "{body}")'


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("include", type=Path)
    parser.add_argument("--write", action="store_true", help="add the functions that are missing")
    options = parser.parse_args()
    declared = declared_in(options.include)
    agreeing, wrong = [], []

    def update(entry):
        status, prefix, words = entry.groups()
        listed = {prefix + word for word in re.findall(r"\w+", words)}
        real = {name for name in declared if status in declared[name] and name.startswith(prefix)}
        agreeing.extend(listed & real)
        wrong.extend(listed & declared.keys() - real)
        return spelled(status, prefix, listed | real)

    text = ENTRY.sub(update, TABLE.read_text())
    if options.write:
        TABLE.write_text(text)
    print(f"{len(agreeing)} functions agree with the headers")
    if wrong:
        sys.exit(f"these return no status: {' '.join(sorted(wrong))}")


if __name__ == "__main__":
    main()
