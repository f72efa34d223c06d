"""Asks the Python checks about a file's wrappers, as the program does: judge_wrappers.py FILE.

    # OPERATOR ARGUMENTS BLAMED -> VERDICT

ARGUMENTS and BLAMED are lists, in which `int32(2, 3)` is a tensor.
"""

from __future__ import annotations

import json
import re
import subprocess
import sys
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[2] / "checks/python"
TOPIC = 1
VERDICTS = ("no wrapper", "refused", "passed", "default")
TENSORS = {
    name: lambda *shape, name=name: {"shape": shape, "dtype": name, "contents": [1]}
    for name in ("int32", "float32", "bfloat16")
}


def encode(*values: int | str) -> str:
    return "".join(f"{e} " if isinstance(e, int) else f"{len(e.encode())} {e}" for e in values)


def main(path: Path) -> str:
    text = path.read_text()
    cases = re.findall(r"^# (\w+) (\[.*\]) (\[[\d, ]*\]) -> (.*)", text, re.MULTILINE)
    question = encode(TOPIC, text)
    for operator, arguments, blamed, _ in cases:
        positions = json.loads(blamed)
        given = json.dumps(eval(arguments, dict(TENSORS)))
        question += encode(operator, given, len(positions), *positions)
    command = [sys.executable, "-B", str(PACKAGE)]
    reply = subprocess.check_output(command, input=encode(question), text=True)
    _, problem, *verdicts = reply.split()
    if problem != "0" or not cases or len(verdicts) != len(cases):
        return f"the reply is {reply}"
    results = zip(cases, (VERDICTS[int(each)] for each in verdicts), strict=True)
    return "\n".join(f"{case} is {found}" for case, found in results if found != case[-1])


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])) or 0)
