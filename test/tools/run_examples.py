"""Runs the examples on the checks' pages, in the tree that is the working directory.

A page has at least one example, in any of these forms.

A `c++`, `cuda` or `python` block has the code before, then one of these comments, then the rest:

    becomes                  the code after the safe fix of this check alone
    becomes, with --unsafe   the code after its unsafe fix
    is reported as           comments with the line, and any `note:`, of a finding with no fix

A table has the columns "Before" and "After" or "After `--unsafe`", or the column "Example" for
findings with no fix. Each such cell is one code span, in which a last argument `...` stands for a
message. The language is Python on the page of a paddle-py check, and otherwise C++.

A `yaml` block is the .paddle-tidy of the next example. An indented block may hold only commands.
Any other block, and code in any other table, is an error.

An example replaces @EXAMPLE@ in the first of these files of the contexts that exists:
CHECK.table.EXT (for a table's row), CHECK.EXT and default.EXT, where EXT is cc, cu or py.
"""

import argparse
import ast
import json
import re
import shlex
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

SUFFIXES = {"c++": "cc", "cuda": "cu", "python": "py"}
MARKERS = {"becomes": "safe", "becomes, with --unsafe": "unsafe", "is reported as": "none"}
MARKER = re.compile(rf"^(?://|#) ({'|'.join(MARKERS)})\n", re.MULTILINE)
COLUMNS = {
    ("Before", "After"): "safe",
    ("Before", "After `--unsafe`"): "unsafe",
    ("Example",): "none",
}
# Every fence matches, and so does the start of an indented block.
BLOCK = re.compile(
    r"^```(?P<language>.*)\n(?P<code>(?:.*\n)*?)```$"
    r"|(?P<table>(?:^ *\|.*\n)+)"
    r"|(?P<other>(?<=\n\n)(?:(?: {4}|\t).*\n)+|^ *(?:```|~~~).*)",
    re.MULTILINE,
)
TOKEN = re.compile(r'"(?:\\.|[^"\\])*"|\w+|\S')


class Mistake(Exception):
    pass


@dataclass
class Example:
    suffix: str
    fix: str
    before: str
    after: str
    report: list[str] = field(default_factory=list)
    in_table: bool = False
    settings: str = ""
    line: int = 0


def require(holds, problem):
    if not holds:
        raise Mistake(problem)


def read_block(language, code):
    require(language in SUFFIXES, f"a block of '{language}' is not run")
    parts = MARKER.split(code)
    require(len(parts) == 3, f"a block is not run without just one of {list(MARKERS)}")
    before, marker, rest = parts
    if MARKERS[marker] != "none":
        return Example(SUFFIXES[language], MARKERS[marker], before, rest)
    report = [line.lstrip("/# ") for line in rest.splitlines()]
    require(report, "the report is missing")
    return Example(SUFFIXES[language], "none", before, before, report)


def read_cell(cell):
    require(re.fullmatch(r"`[^`]+`", cell), f"the cell '{cell}' is not one code span")
    return cell.strip("`").replace(r"\|", "|").replace("...)", '"The value is not allowed here.")')


def read_table(table, suffix):
    """Gives each example with its row's distance from the head."""
    head, _, *rows = [
        [cell.strip() for cell in re.split(r"(?<!\\)\|", line)[1:-1]] for line in table.splitlines()
    ]
    names = tuple(name for name in head if re.match("Before|After|Example|Becomes", name))
    require(not names or names in COLUMNS, f"a table with the columns {names} is not run")
    for distance, row in enumerate(rows, 2):
        require(len(row) == len(head), f"the row {row} does not fit its table")
        for name, cell in zip(head, row, strict=True):
            is_code = re.fullmatch(r"`[^`]+`(, `[^`]+`)*", cell) and re.search(r'[("<=]', cell)
            require(name in names or not is_code, f"the cell {cell} is not run")
        if names:
            code = [read_cell(row[head.index(name)]) for name in names]
            yield distance, Example(suffix, COLUMNS[names], code[0], code[-1], in_table=True)


def read_page(page):
    text = page.read_text()
    examples = []
    settings = ""
    for block in BLOCK.finditer(text):
        found = []
        if block["other"]:
            for line in block["other"].splitlines():
                require(line.startswith("    paddle-tidy "), f"'{line.strip()}' is not run")
        elif block["table"]:
            found = read_table(block["table"], "py" if "-py-" in page.stem else "cc")
        elif block["language"] == "yaml":
            require(not settings, "no example follows the settings")
            settings = block["code"]
        else:
            found = [(0, read_block(block["language"], block["code"]))]
        for distance, example in found:
            example.line = text.count("\n", 0, block.start()) + 1 + distance
            example.settings, settings = settings, ""
            examples.append(example)
    require(not settings, "no example follows the settings")
    require(examples, "the page has no example")
    return examples


def context_of(example, check, contexts):
    stems = [f"{check}.table"] * example.in_table + [check, "default"]
    paths = [contexts / f"{stem}.{example.suffix}" for stem in stems]
    return next((path for path in paths if path.exists()), paths[-1]).read_text()


def embed(code, context):
    head, tail = context.split("@EXAMPLE@")
    indent = re.match(" *", head.rpartition("\n")[2])[0]
    return head + code.rstrip().replace("\n", "\n" + indent) + tail


def meaning(code, suffix):
    """What is left of code without its layout, and with its adjacent literals joined."""
    if suffix == "py":
        try:
            return ast.dump(ast.parse(code))
        except SyntaxError as error:
            raise Mistake(f"it does not parse: {error}") from None
    tokens = []
    for token in TOKEN.findall(code):
        if tokens and tokens[-1][0] == token[0] == '"':
            token = tokens.pop()[:-1] + token[1:]
        tokens.append(token)
    return tokens


def findings(check, sources, *action):
    command = ["paddle-tidy", *action, f"--checks=-*,{check}", "--output-format=json", *sources]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    require(done.returncode in (0, 1), f"{command} exited with {done.returncode}\n{done.stderr}")
    return json.loads(done.stdout)["findings"]


def without_places(line):
    return re.sub(r"\S+:\d+", "PLACE", line)


def judge_report(example, context, found):
    require(found, "the check does not report it")
    first = context.partition("@EXAMPLE@")[0].count("\n") + 1
    said = []
    for each in found:
        require(0 <= each["line"] - first < len(example.before.splitlines()), f"stray {each}")
        require(each["fix"] == example.fix, f"its fix is {each['fix']}, not {example.fix}: {each}")
        label = "error" if each["level"] == "error" else "warning"
        said.append(without_places(f"{label}: {each['message']}"))
        said += [without_places(f"note: {note['message']}") for note in each["notes"]]
    for line in example.report:
        require(without_places(line) in said, f"the report is {said}")


def judge_fix(example, context, source, compilers):
    fixed = source.read_text()
    promised = embed(example.after, context)
    require(
        meaning(fixed, example.suffix) == meaning(promised, example.suffix),
        f"the fix gives another result\n{fixed}",
    )
    if example.suffix != "py":
        command = [*compilers[example.suffix], source]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        require(done.returncode == 0, f"it does not compile\n{done.stderr}")


def run_page(page, contexts, compilers):
    """Gives each example with its mistake, if any. One run of the program serves many."""
    check = page.stem
    trials = []
    for example in read_page(page):
        context = context_of(example, check, contexts)
        # Only there does the YAML apply to a kernel.
        home = "paddle/phi/kernels" if "PD_REGISTER_KERNEL" in context else "examples"
        source = Path(home, check, str(example.line), f"example.{example.suffix}")
        source.parent.mkdir(parents=True)
        source.write_text(embed(example.before, context))
        if example.settings:
            source.with_name(".paddle-tidy").write_text(example.settings)
        trials.append((example, context, source))

    found = findings(check, [source for *_, source in trials], "check")
    for is_safe, action in [(True, ["fix"]), (False, ["fix", "--unsafe"])]:
        if sources := [source for each, _, source in trials if (each.fix == "safe") == is_safe]:
            findings(check, sources, *action)

    for example, context, source in trials:
        try:
            judge_report(example, context, [each for each in found if each["path"] == str(source)])
            judge_fix(example, context, source, compilers)
            yield example, None
        except Mistake as mistake:
            yield example, mistake


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("pages", type=Path, nargs="+")
    parser.add_argument("--contexts", type=Path, required=True)
    parser.add_argument("--cc", type=shlex.split, required=True, help="the compiler of C++")
    parser.add_argument("--cu", type=shlex.split, required=True, help="the compiler of CUDA")
    options = parser.parse_args()
    compilers = {"cc": options.cc, "cu": options.cu}
    problems = []
    for page in options.pages:
        try:
            results = list(run_page(page, options.contexts, compilers))
        except Mistake as mistake:
            problems.append(f"{page}: {mistake}")
            continue
        print(f"{page.name}: ran {len(results)}")
        problems += [f"{page}:{each.line}: {mistake}" for each, mistake in results if mistake]
    sys.exit("\n".join(problems) or 0)


if __name__ == "__main__":
    main()
