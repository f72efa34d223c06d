#!/usr/bin/env python3
"""Print a seeded C++ program of random checks, each tried on random inputs."""

import random
import sys

INTEGERS = ["a", "b", "n", "0", "2", "-1", "3UL", "small", "v.size()", "dims.size()", "dims[0]",
            "a % 2", "a + b * 2", "(a & 1)", "static_cast<size_t>(a)", "Tick()", "a++",
            "Pair<1, 2>()", "table.count(s)", "product(dims)", "rank"]  # fmt: skip
FLOATS = ["x", "0.5f", "x * 2", "a"]
TESTS = ["flag", "a", "p", "!p", "p != nullptr", "p == NULL", "owner", "owner != nullptr", "Tick()",
         "v.empty()", 's == "x"', "s != t", "(p && *p > 1)", "(!v.empty() && v.at(0) > 0)",
         "(v.size() < 2 || v[1] == b)", "table.find(s) != table.end()", 'ctx->HasInput("X")',
         "dims == other", "(b != 0 && a / b > 0)", "(Tick() > 1 && Tick() > 0)"]  # fmt: skip
MESSAGES = [None, '""', '"short"', '"The value is not what was expected"', '"It is %d.", a', "s",
            '"50%% of " "it was not found."', "s.c_str()", '"It is {}.", b', '"It is ", a, "!"',
            '"%d and %d", a', 'platform::errors::External("A typed error, kept.")']  # fmt: skip
OPERATORS = {"EQ": "==", "NE": "!=", "GT": ">", "GE": ">=", "LT": "<", "LE": "<="}
PROLOGUE = """#include <cmath>
#include <memory>
#include "trial.h"
#pragma GCC diagnostic ignored "-Wall"
#pragma GCC diagnostic ignored "-Wunused-variable"
#pragma GCC diagnostic ignored "-Waddress"
#pragma GCC diagnostic ignored "-Wint-in-bool-context"
#pragma GCC diagnostic ignored "-Wtautological-compare"
#pragma GCC diagnostic ignored "-Wsequence-point"
namespace paddle {
int Tick() { return ++effects; }
template <int, int> int Pair() { return 1; }
struct RandomOp {
void Run(int which, int a, int b, size_t n, float x, std::string s, std::vector<int> v) {
  struct Count { int& a; int first; ~Count() { effects += 100 * (a - first); } } count{a, a};
  const framework::InferShapeContext context{{{b > 0 ? "X" : "Y", {2}}, {"W", {b, 2}}}};
  const auto* ctx = &context;
  const framework::DDim dims = ctx->GetInputDim("W"), other{2, 2};
  const int rank = dims.size(), *p = n > 0 ? &b : nullptr;
  const std::unique_ptr<int> owner(b > 1 ? new int : nullptr);
  const std::map<std::string, int> table{{"x", 1}};
  const std::string t = "y";
  const int8_t small = 65;
  const bool flag = b == 2;"""


def sides(rng):
    left, right = rng.sample(FLOATS if rng.random() < 0.2 else INTEGERS, 2)
    # The order of two effects, or of a change and a read, is the compiler's.
    acts = [side for side in (left, right) if side in ("a++", "Tick()")]
    return (acts[0], "2") if acts else (left, right)


def protected(operand):
    return f"({operand})" if "Pair" in operand else operand


def condition(rng, depth=2):
    roll = rng.random()
    if depth > 0 and roll < 0.25:
        return (
            f"({condition(rng, depth - 1)} {rng.choice(['&&', '||'])} {condition(rng, depth - 1)})"
        )
    if depth > 0 and roll < 0.35:
        return f"!({condition(rng, depth - 1)})"
    if roll < 0.6:
        return rng.choice(TESTS)
    return protected(f" {rng.choice(list(OPERATORS.values()))} ".join(sides(rng)))


def check(rng):
    roll = rng.random()
    if roll < 0.55:
        # The plain macro copies its condition.
        test = condition(rng)
        macro, arguments = "", ["!!owner" if test == "owner" else test]
    elif roll < 0.7:
        macro, arguments = "_EQ", [f"({condition(rng)}) && true", rng.choice(["true", "false"])]
    else:
        macro, arguments = "_" + rng.choice(list(OPERATORS)), [*map(protected, sides(rng))]
    message = rng.choice(MESSAGES)
    return f"PADDLE_ENFORCE{macro}({', '.join(arguments + [message] * (message is not None))});"


def main():
    rng = random.Random(int(sys.argv[1]))
    count = 150
    print(PROLOGUE)
    for which in range(count):
        print(f"  if (which == {which}) {check(rng)}")
    print("}\n};\n}\nint main() {\n  static int which = 0;")
    print(f"  for (; which < {count}; ++which) {{")
    for _ in range(16):
        inputs = [rng.randint(-1, 3), rng.randint(0, 2), rng.randint(0, 3)]
        inputs += [rng.choice(["0.5f", "-2", "NAN"]), rng.choice(['"x"', '"y"', '"9%d"'])]
        inputs += [rng.choice(["{}", "{1}", "{0, 2}"])]
        print(f"    TRY(paddle::RandomOp().Run(which, {', '.join(map(str, inputs))}));")
    print("  }\n}")


if __name__ == "__main__":
    main()
