#!/usr/bin/env python3
"""Ask the built-in library and libstdc++ the same questions about every declared type.

Fails if the two disagree on what a type is, or if the built-in one lets a type be copied, compared
or printed that the real one refuses. Refusing more only costs facts.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CLANG = ["clang++", "-xc++", "-std=c++20", "-fsyntax-only", "-w", "-ferror-limit=0"]
LIBRARY = ROOT / "tool/parse/library"
BUILT_IN = ["-nostdlibinc", "-include", LIBRARY / "library.h", "-include", LIBRARY / "posix.h"]
HEADERS = "bits/stdc++.h dirent.h netdb.h poll.h pthread.h unistd.h arpa/inet.h sys/stat.h"
REAL = [word for header in HEADERS.split() for word in ("-include", header)]
PRELUDE = """template <int> struct Tag {};
template <class T> T &any();
template <class T> constexpr bool is_text = __is_same(T, char *) || __is_same(T, const char *);
"""
# An error in a template is reported once, so each question has an element type of its own.
ELEMENTS = ("int", "char", "std::unique_ptr<Tag<__LINE__>>")
OF_NUMBERS = re.compile("basic_|complex|duration")
IDENTITIES = {
    "is a class": "static_assert(__is_class(T) || __is_union(T));",
    "is an enum": "static_assert(__is_enum(T));",
    "is a pointer": "static_assert(__is_pointer(T));",
    "points to text": "static_assert(is_text<T>);",
    "is an integer": "static_assert(__is_integral(T));",
    "is a signed integer": "static_assert(__is_integral(T) && __is_signed(T));",
    "is a wide integer": "static_assert(__is_integral(T) && sizeof(T) == 8);",
}
ABILITIES = {
    "is copied": "T copy(any<const T>());",
    "is compared by ==": "bool(any<const T>() == any<const T>());",
    "is compared by <": "bool(any<const T>() < any<const T>());",
    "is printed": "std::cout << any<const T>();",
}
EXISTS = "static_assert(sizeof(T) > 0);"


def spellings(node, scope):
    name = scope + node.get("name", "_")
    kind, inner = node.get("kind"), node.get("inner", [])
    if kind in ("TranslationUnitDecl", "LinkageSpecDecl", "NamespaceDecl"):
        within = f"{name}::" if kind == "NamespaceDecl" else scope
        for each in inner:
            yield from spellings(each, within)
    elif name.rpartition(":")[2].startswith("_"):
        return
    elif kind == "ClassTemplateDecl":
        wanted = [e for e in inner if e["kind"].endswith("ParmDecl") and "defaultArg" not in e]
        for element in ("char",) if OF_NUMBERS.search(name) else ELEMENTS:
            given = [element if e["kind"] == "TemplateTypeParmDecl" else "2" for e in wanted]
            yield f"{name}<{', '.join(given)}>"
    elif kind in ("CXXRecordDecl", "EnumDecl", "TypeAliasDecl", "TypedefDecl"):
        yield name


def declared_types():
    dump = [*CLANG, *BUILT_IN, "-Xclang", "-ast-dump=json", "/dev/null"]
    tree = json.loads(subprocess.run(dump, capture_output=True, check=True).stdout)
    named = sorted(set(spellings(tree, "")))
    members = [f"decltype(any<{each}>().begin())" for each in named]
    return [*named, *members, "decltype(std::setprecision(1))"]


def accepted(questions, library):
    """Those that compile."""
    lines = [f"void Ask{i}() {{ using T = {t}; {code} }}" for i, (t, code) in enumerate(questions)]
    program = PRELUDE + "#line 1\n" + "\n".join(lines)
    command = [*CLANG, *library, "-fno-caret-diagnostics", "-fshow-overloads=best", "-"]
    errors = subprocess.run(command, input=program, capture_output=True, text=True, check=False)
    refused = re.findall(r"^<stdin>:(\d+):\d+: (?:error|note: in )", errors.stderr, re.MULTILINE)
    return set(questions) - {questions[int(line) - 1] for line in refused}


def main():
    candidates = [(each, EXISTS) for each in declared_types()]
    types = sorted(t for t, _ in accepted(candidates, BUILT_IN) & accepted(candidates, REAL))
    tests = {**IDENTITIES, **ABILITIES}
    questions = [(each, code) for each in types for code in tests.values()]
    ours, theirs = accepted(questions, BUILT_IN), accepted(questions, REAL)
    faults = [
        f"{each} {what} only in {'the built-in library' if (each, code) in ours else 'libstdc++'}"
        for each in types
        for what, code in tests.items()
        if ((each, code) in ours) != ((each, code) in theirs)
        and (what in IDENTITIES or (each, code) in ours)
    ]
    print(*faults, f"{len(types)} types, {len(faults)} differences", sep="\n")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
