"""Usage: random_edits.py SEED COUNT, in a checkout of test/gate/Inputs/tree with the tag `base`.

Edits it at random, and holds the gate to a gate that skips nothing and to plain runs of `check`.
"""

import json
import random
import re
import subprocess
import sys
from pathlib import Path

FOLDERS = ["lib", "python", "paddle/phi/infermeta", "paddle/phi/kernels", "paddle/phi/ops"]
CODE = (".cc", ".cu", ".h")
NAMES = "amount buffer depth folds groups litres parts pieces place step takers times turns"
NAMES += " Fill Lanes Pour Release RequireSome Share Stepper Table chunk Layer"
# Each is tried on one of the places that it matches.
FAULTY_EDITS = [
    (r"(?m)^ *(PADDLE_ENFORCE|assert|RequireSome\(step|if \(wanted).*\n", ""),
    (r"_GT\(", "_GE("),
    (r"_GE\((\w+), 1,", r"_GE(\1, 0,"),
    (r" > 0", " >= 0"),
    (r" <= 0", " < 0"),
    (r"Parts = 1", "Parts = 0"),
    (r"(= |Index Find\(\) const; )int\b", r"\1unsigned"),
    (r"\bIndex Find", "unsigned long Find"),
    (r"\{func : (Shuffle|Split|Walk|Fold)InferMeta\}", "{func : SameInferMeta, param : [x]}"),
    (r"\{func : SameInferMeta, param : \[x\]\}", "{func : SplitInferMeta}"),
    (r"(?m)^- (backward_)?op :.*\n(  .*\n)+", ""),
    (r"(?m)^PD_REGISTER_KERNEL.*\n", ""),
    (r'(?m)^#include "paddle/phi/kernels/funcs/.*\n(?=(.*\n)*.*Share\(8, (\w+)\))', ""),
    (
        r'(?m)^(?=#include "paddle/phi/kernels/kernel)',
        '#include "paddle/phi/kernels/funcs/steps.h"\n',
    ),
    (r"funcs::Share\(8, (\w+)\)", r"int own = 8 / \1"),
    (r"(?m)(/ \w+;.*|, \w+\);)$", r"\1  // paddle-tidy: ignore(paddle-*)"),
    (r"  // NOLINT", ""),
    (r"(?m)^    (chunk|tile),\n", ""),
    (r"(?m)^    chunk,\n", "    chunk,\n    slices,\n"),
    (r"%d", "%d or %d"),
    (r'\.", \w+\)\)', '."))'),
    (r"(?m)^void (Fill|Pour|Release|Fold)(\w*\(.*\n(.+\n)*?\}\n)", r"\g<0>\nvoid Copied\1\2"),
    (r"(?m)^  int (\w+) = (\d+) / (\w+);", r"  if (\3 == 0) return;\n\g<0>"),
    (r"64 / folds", "64 / (folds - 1)"),
]


def files(*suffixes):
    paths = (each for folder in FOLDERS for each in sorted(Path(folder).rglob("*")))
    return [each for each in paths if each.is_file() and each.suffix in (suffixes or [each.suffix])]


def rename(chance):
    old = chance.choice(NAMES.split())
    for path in files():
        path.write_text(re.sub(rf"\b{old}\b", f"{old}Anew", path.read_text()))


def reformat(chance):
    path = chance.choice(files(*CODE))
    path.write_text(
        path.read_text().replace(", errors::", ",\n      errors::").replace(" {\n", "\n{\n")
    )


def comment(chance):
    path = chance.choice(files())
    path.write_text(("// A note.\n" if path.suffix in CODE else "# A note.\n") + path.read_text())


def move_file(chance):
    path = chance.choice([each for each in files(".cc", ".cu") if each.stem != "steps"])
    path.rename(path.with_name("moved_" + path.name))


def move_function(chance):
    sources = [each for each in files(".cc") if each.parts[0] == "lib" or "infermeta" in each.parts]
    origin = chance.choice(sources)
    found = re.findall(r"(?m)^void (?!Look|Measure)\w+\(.*\n(?:.+\n)*?\}\n", origin.read_text())
    if found:
        function = chance.choice(found)
        origin.write_text(origin.read_text().replace(function, "", 1))
        target = chance.choice([each for each in sources if each.parent == origin.parent])
        target.write_text(f"{target.read_text()}namespace phi {{\n{function}}}\n")


def spoil(chance):
    pattern, new = chance.choice(FAULTY_EDITS)
    places = [(path, at) for path in files() for at in re.finditer(pattern, path.read_text())]
    if places:
        path, at = chance.choice(places)
        path.write_text(at.string[: at.start()] + at.expand(new) + at.string[at.end() :])


def findings(*words):
    done = subprocess.run(["paddle-tidy", *words, "--output-format", "json"], capture_output=True)
    assert done.returncode in (0, 1), done.stderr.decode()
    found = json.loads(done.stdout)["findings"]
    return {(each["path"], each["line"], each["check"], each["message"]) for each in found}


def git(*words):
    return subprocess.check_output(["git", *words], text=True)


def try_once(chance):
    """Returns whether the gate failed the change."""
    git("reset", "-q", "--hard", "base")
    git("clean", "-qfd")
    for _ in range(chance.randrange(3)):
        spoil(chance)
    git("commit", "-qam", "before", "--allow-empty")
    before = findings("check")
    harmless = [rename, reformat, comment, move_file, move_function]
    edits = chance.choices([*harmless, spoil], [1, 1, 1, 1, 1, 8], k=chance.randint(1, 3))
    for edit in edits:
        edit(chance)
    after = findings("check")
    git("add", "-A")
    side = ["--base", "HEAD"]
    if chance.random() < 0.3:
        # The disk goes back to the old version, so only the index has the change.
        side = ["--staged"]
        git("restore", "--source", "HEAD", "--worktree", ".")
    gated, whole = findings("gate", *side), findings("gate", "--whole-tree", *side)
    # Such a finding has no partner, unless an error held it back.
    novel = {each for each in after if each[2] not in {old[2] for old in before}}
    for is_right, rule in [
        (gated == whole, f"two whole runs give {whole}"),
        (gated <= after, f"check finds only {after}"),
        (novel <= gated or any("received" in each[2] for each in novel), f"{novel} are new"),
        (spoil in edits or not gated, "the change is harmless"),
    ]:
        if not is_right:
            changes = git("diff", "base", "HEAD") + "THEN\n" + git("diff", "--cached", "-U1")
            sys.exit(f"{changes}gate {side} gives {gated}, but {rule}")
    return bool(gated)


seed, count = map(int, sys.argv[1:])
failed = sum(try_once(random.Random(f"{seed} {number}")) for number in range(count))
print(f"{count} edits, of which the gate failed {failed}")
assert 0 < failed < count
