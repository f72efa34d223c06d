"""Fails if a file includes one from a later folder, or a folder holds too many files."""

import re
import sys
from collections import Counter
from pathlib import Path

ORDER = [
    "matchers",
    *(f"matchers/{name}" for name in ["model", "syntax", "prose", "calls", "operators", "ast"]),
    *(f"matchers/{name}" for name in ["flow", "facts", "lower", "link", "run"]),
    *(f"matchers/{name}" for name in ["search", "dialect"]),
    "rewriters",
    *(f"checks/{name}" for name in ["engine", "wording", "calls", "guards"]),
    "checks",
    *(f"tool/{name}" for name in ["support", "config", "parse", "model"]),
    *(f"tool/{name}" for name in ["analysis", "fix", "gate"]),
    "tool/report",
    "tool/reproduce",
    "tool/review",
    "tool/server",
    "tool",
]
MOST_FILES = 40
# Headers that the program parses, and is not built from.
DATA = {"tool/parse/standins", "tool/parse/library", "matchers/run/library"}
# A rewriter is a pure function, which sees no AST.
OF_AST = {f"matchers/{name}" for name in ["ast", "flow", "facts", "lower", "dialect"]}
CLOSED = {"rewriters": OF_AST}

root = Path(sys.argv[1])
files = [
    path.relative_to(root)
    for top in ["matchers", "rewriters", "checks", "tool"]
    for path in sorted((root / top).rglob("*"))
    if path.is_file() and "__pycache__" not in path.parts
]
sizes = Counter(str(path.parent) for path in files)
problems = [f"{name} holds {size} files" for name, size in sizes.items() if size > MOST_FILES]
for path in files:
    own = str(path.parent)
    if path.suffix not in {".h", ".cpp"} or own in DATA:
        continue
    if own not in ORDER:
        problems.append(f"{own} has no place in the order")
        continue
    for folder, name in re.findall(r'^#include "(.*)/(.*\.h)"', (root / path).read_text(), re.M):
        if folder in ORDER[ORDER.index(own) + 1 :] or folder in CLOSED.get(own, ()):
            problems.append(f"{path} must not include {folder}/{name}")
sys.exit("\n".join(problems) or None)
