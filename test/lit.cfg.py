"""Configures the suite. Run it with `lit -Dbuild=BUILD_DIR test`."""

import os
import re
import shutil
from pathlib import Path

import lit.formats

config = globals()["config"]
lit_config = globals()["lit_config"]

test = Path(__file__).resolve().parent
build = Path(lit_config.params.get("build", test.parent / "build")).resolve()
cache = (build / "CMakeCache.txt").read_text()
major = re.search(r"^PADDLE_TIDY_LLVM:\w+=(\d+)", cache, re.MULTILINE)[1]
tools = Path(re.search(r"^PADDLE_TIDY_LLVM_TOOLS:\w+=(.*)", cache, re.MULTILINE)[1])
program = build / "bin/paddle-tidy"
module = build / f"lib/paddle-tidy-{major}.so"

config.name = "paddle-tidy"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".cc", ".cu", ".test"]
config.excludes = ["Inputs", "fuzz", "sample", "tools", "unit"]
config.test_source_root = str(test)
config.test_exec_root = str(build / "test")
# Hides this project's own, which would tell the checks what Python the tests' files are for.
(build / "test").mkdir(exist_ok=True)
(build / "test/pyproject.toml").touch()
config.environment.update(
    PATH=os.pathsep.join([str(program.parent), str(tools), os.environ["PATH"]]),
    PROGRAM=str(program),
    TIDY=str(tools / "clang-tidy"),
    MODULE=str(module),
    XDG_CACHE_HOME=str(build / "test/cache"),
    LC_ALL="C.UTF-8",
)
config.available_features.update(
    filter(shutil.which, ["nvcc", "pre-commit", "chromium", "dpkg-shlibdeps", "clang-tidy-15"])
)
if int(major) >= 22:
    config.available_features.add("server")

for name in ("pythons", "paddles", "dist", "style", "editor"):
    given = lit_config.params.get(name, "")
    config.substitutions.append((f"%{name}", given))
    if given:
        config.available_features.add(name)

config.substitutions += [
    ("%seeds", lit_config.params.get("seeds", "1 2")),
    ("%fix-and-run", f"python3 {test}/tools/fix_and_run.py %s %t"),
    ("%fix-python", f"python3 {test}/tools/fix_python.py"),
    # The test's own files alone, as the working directory.
    ("%files", "rm -rf %t && split-file %s %t && cd %t"),
    # An unexpected finding fails a test that lists findings.
    ("%findings", "FileCheck %s --check-prefix=FOUND --implicit-check-not='{{warning|: error}}:'"),
    ("%fixed", "FileCheck %s --match-full-lines"),
    # A fresh copy of the sample tree, as the working directory.
    ("%tree", f"rm -rf %t && cp -r {test}/sample %t && cp {test}/Inputs/*.h %t && cd %t"),
    ("%era2024", f"cp -r {test}/Inputs/era2024/. ."),
    ("%exits", f"{test}/tools/exits"),
    ("%tidy", f"clang-tidy --load={module} '--config={{Checks: \"-*,paddle-*\"}}'"),
    ("%module", str(module)),
    (
        "%device-pass",
        "clang++ -x cuda --cuda-device-only -nocudainc -nocudalib --cuda-path=/none"
        " -fsyntax-only -Werror=format -I. -include cuda_words.h",
    ),
    ("%root", str(test.parent)),
    ("%build", str(build)),
    ("%llvm", major),
]
