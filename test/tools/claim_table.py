"""Writes a table of checks in C++ and in Python, and requires the same verdicts of each.

A case is a verdict, and then the indented checks of one function:

    CHECK LEVEL FIX: WORDS     of the last check's one finding, or else `sound`
      CONDITION :: MESSAGE
      NAME = VALUE

The code is Python that C++ can say too. In a message, `{code}` is a value, and `|` ends a literal.
"""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

TOPICS = ["contradictory-message", "glued-words", "malformed-check", "wrong-name", "wrong-value"]
CHECKS = "--checks=-*," + ",".join(f"paddle-*{topic}" for topic in TOPICS)
HOLE = re.compile(r"\{(.*?)\}")
IN_CPP = [
    (r"\band\b", "&&"),
    (r"\bor\b", "||"),
    (r"\bis not None", "!= nullptr"),
    (r"\bis None", "== nullptr"),
    (r"\blen\((\w+)\.shape\)", r"\1.dims().size()"),
    (r"\blen\((\w+)\)", r"\1.size()"),
    (r"\.shape\b", ".dims()"),
    (r"\bnp\.nan\b", "NAN"),
]


def in_cpp(code):
    for old, new in IN_CPP:
        code = re.sub(old, new, code)
    return code


def quoted(message):
    return " ".join(f'"{each}"' for each in message.split("|"))


def formatted(message):
    values = "".join(", " + in_cpp(each) for each in HOLE.findall(message))
    return f"errors::InvalidArgument({quoted(HOLE.sub('%s', message))}{values})"


def streamed(message):
    parts = enumerate(HOLE.split(message))
    return ", ".join(in_cpp(each) if i % 2 else quoted(each) for i, each in parts if each)


def interpolated(message):
    return "(" + " ".join(f'f"{each}"' for each in message.split("|")) + ")"


FORMS = {
    "enforce.cc": lambda test, said: f"PADDLE_ENFORCE_EQ({test}, true, {formatted(said)});",
    "stream.cc": lambda test, said: f"PD_CHECK({test}, {streamed(said)});",
    "throw.cc": lambda test, said: f"if (!({test})) PADDLE_THROW({formatted(said)});",
    "assert.py": lambda test, said: f"assert {test}, {interpolated(said)}",
    "raise.py": lambda test, said: f"if not ({test}): raise ValueError{interpolated(said)}",
}


def parameters_of(rows):
    code = " ".join(row.split(" :: ")[0] + " " + " ".join(HOLE.findall(row)) for row in rows)
    names = re.findall(r"(?<![.\w\"])[a-z]\w*\b(?![(\"])", code)
    others = {"and", "or", "is", "not", "np", *re.findall(r"(\w+) = ", code)}
    return [name for name in dict.fromkeys(names) if name not in others]


def function_of(form, rows):
    is_python = form.endswith(".py")
    names = parameters_of(rows)
    lines = [
        f"def f({', '.join(names)}):"
        if is_python
        else f"void F({', '.join('const Any& ' + name for name in names)}) {{"
    ]
    for row in rows:
        code, _, message = row.partition(" :: ")
        code = code if is_python else in_cpp(code)
        statement = code if is_python else f"auto {code};"
        lines.append("  " + (FORMS[form](code, message) if message else statement))
    return "\n".join([*lines, "" if is_python else "}\n"])


def verdict_of(finding):
    check = re.sub("^paddle-(py-)?", "", finding["check"])
    words = [finding["message"], *(note["message"] for note in finding["notes"])]
    return f"{check} {finding['level']} {finding['fix']}", "; ".join(words)


table = Path(sys.argv[1]).read_text()
cases = [
    (head, [row.strip() for row in body.splitlines()])
    for head, body in re.findall(r"(?m)^([^#\s].*)\n((?:  .*\n)+)", table)
]
for number, (_, rows) in enumerate(cases):
    Path(f"cases/{number}").mkdir(parents=True)
    for form in FORMS:
        Path(f"cases/{number}/{form}").write_text(function_of(form, rows))

command = ["paddle-tidy", "check", CHECKS, "--output-format=json", "cases"]
found = defaultdict(list)
for each in json.loads(subprocess.run(command, stdout=subprocess.PIPE).stdout)["findings"]:
    found[each["path"]].append(each)

problems = []
for number, (head, rows) in enumerate(cases):
    verdict, _, words = head.partition(": ")
    wanted = [] if verdict == "sound" else [(len(rows) + 1, verdict, True)]
    for form in FORMS:
        given = [(each["line"], *verdict_of(each)) for each in found[f"cases/{number}/{form}"]]
        if [(line, kind, words in text) for line, kind, text in given] != wanted:
            problems.append(f"{number}/{form}: {rows[-1]}\n  wanted {head}\n  given {given}")
print(f"{len(cases)} cases in {len(FORMS)} forms")
sys.exit("\n".join(problems) or 0)
