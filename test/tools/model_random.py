#!/usr/bin/env python3
"""Writes random InferMeta functions, and holds the model's trials to the compiled code.

At most one part of a statement can fail, since C++ leaves open the order within it.
"""

import argparse
import random
import sys
from collections import Counter

from model_tree import Operator, ask_model, compare, write_tree

SIGNATURE = "Tensor x, Tensor y, int n, int64_t m, int[] axes"
LEAST_COMPARED = {"accepted": 150, "refused": 150, "dead": 30, "undefined": 30}
CHECKS = ["EQ", "NE", "NE", "GT", "GE", "GE", "LT", "LE"]


class Writer:
    def __init__(self, rng):
        self.rng = rng
        self.variables = ["n", "m"]
        self.counters = []
        self.callees = []
        self.helpers = []
        self.names = 0

    def pick(self, *choices):
        """Calls the choice if it is a function."""
        chosen = self.rng.choice(choices)
        return chosen() if callable(chosen) else chosen

    def fresh(self, prefix):
        self.names += 1
        return f"{prefix}{self.names}"

    def variable(self):
        return self.pick(*self.variables)

    def tensor(self):
        return self.pick("x", "y")

    def length(self):
        return self.pick(f"{self.tensor()}.dims().size()", "int(axes.size())", "int(made.size())")

    def number(self, depth=2):
        """It cannot fail."""
        if depth == 0:
            return self.pick(
                *self.variables,
                *self.counters,
                self.length,
                f"{self.tensor()}.numel()",
                str(self.rng.randint(0, 4)),
            )
        a, b = self.number(depth - 1), self.number(self.rng.randrange(depth))
        return self.pick(
            a,
            a,
            f"({a} {self.pick(*'++--**&|^')} {b})",
            f"({a} {self.pick(*'+-*')} {b})",
            f"({a} {self.pick(*'/%')} {self.pick('2', '3', '-2')})",
            f"std::{self.pick('min', 'max')}<int64_t>({a}, {b})",
            f"static_cast<{self.pick('int', 'int8_t', 'uint8_t', 'bool')}>({a} * 715827883)",
            lambda: f"({self.condition(0)} ? int64_t({a}) : int64_t({b}))",
        )

    def condition(self, depth=1):
        if depth > 0 and self.rng.random() < 0.3:
            return f"({self.condition(0)} {self.pick('&&', '||')} !{self.condition(0)})"
        relation = self.pick("<", "<=", "==", "!=", ">", ">=")
        return f"({self.number(depth)} {relation} {self.number(0)})"

    def index(self):
        """It stays near, where the sanitizer is sure to see it."""
        return self.pick("0", "1", *self.counters, f"{self.number(1)} % 4", f"{self.length()} - 1")

    def risk(self):
        """A number that may fail."""
        return self.pick(
            lambda: f"{self.number(1)} {self.pick(*'/%')} {self.divisor()}",
            lambda: f"{self.tensor()}.dims()[{self.index()}]",
            lambda: f"{self.pick('axes', 'made')}[{self.index()}]",
            lambda: f"{self.pick('axes', 'made')}.at({self.index()})",
            lambda: f"product(slice_ddim({self.tensor()}.dims(), 0, {self.number(1)} & 3))",
            *(lambda f=f: f"{f}({self.number(1)}, {self.number(0)})" for f in self.callees * 2),
        )

    def divisor(self):
        return self.pick(self.variable, f"{self.tensor()}.numel()", f"({self.variable()} - 1)")

    def declaration(self):
        value, name = self.pick(self.number, self.risk), self.fresh("v")
        self.variables.append(name)
        return f"{self.pick('int', 'int64_t', 'auto')} {name} = +{value};"

    def assignment(self):
        return self.pick(
            lambda: f"{self.variable()} {self.pick('=', '+=', '-=', '*=')} {self.number()};",
            lambda: f"{self.variable()} = {self.risk()};",
            lambda: f"{self.variable()} {self.pick('/=', '%=')} {self.divisor()};",
            lambda: f"made[{self.index()}] = {self.number(1)};",
            # Without the copy, `push_back(made[made.size()])` would read after the list has grown.
            lambda: f"made.push_back(+{self.pick(self.number, self.risk)});",
            lambda: f"made.insert(made.begin(), {self.number(1)});",
        )

    def check(self):
        error = 'errors::InvalidArgument("Refused.")'
        return self.pick(
            f"PADDLE_ENFORCE_{self.pick(*CHECKS)}({self.number(1)}, {self.number(0)}, {error});",
            f"if ({self.condition()}) PADDLE_THROW({error});",
        )

    def block(self, depth, *counters):
        outer = self.variables[:], self.counters[:], self.callees[:]
        self.counters += counters
        lines = [self.statement(depth - 1) for _ in range(self.rng.randint(1, 2))]
        self.variables, self.counters, self.callees = outer
        if self.counters + list(counters) and self.rng.random() < 0.4:
            jump = f"if ({self.condition(0)}) {self.pick('break', 'continue')};"
            lines.insert(self.rng.randint(0, 1), jump)
        return "{\n" + "\n".join(lines) + "\n}"

    def branch(self, depth):
        other = self.pick("", lambda: f" else {self.block(depth)}")
        return f"if ({self.condition()}) {self.block(depth)}{other}"

    def switch(self, depth):
        labels = self.rng.sample(["case 0", "case 1", "case -1", "case 2", "default"], 3)
        cases = [f"{each}: {self.block(depth)} {self.pick('break;', '')}" for each in labels]
        return f"switch ({self.variable()} % 3) {{\n" + "\n".join(cases) + "\n}"

    def loop(self, depth):
        i = self.fresh("i")
        end = self.pick(f"{self.tensor()}.dims().size()", "int(axes.size())", "3")
        head = self.pick(
            f"for (int {i} = 0; {i} {self.pick('<', '<', '<=')} {end}; ++{i})",
            f"for (int {i} = {end} - 1; {i} >= 0; {i}--)",
            f"for (int {i} : axes)",
        )
        return f"{head} {self.block(depth, i)}"

    def function(self):
        """A lambda, or a helper that gets what a lambda would capture."""
        name, is_lambda = self.fresh("f"), self.rng.random() < 0.5
        outer = self.variables[:], self.counters[:], self.callees[:]
        if not is_lambda:
            self.variables, self.counters, self.callees = [], [], []
        self.variables += ["a", "b"]
        body = f"{{\nif ({self.condition(0)}) return {self.number(1)};\n"
        body += f"{self.pick(self.check, '')}\nreturn {self.risk()};\n}}"
        self.variables, self.counters, self.callees = outer
        self.callees.append(name)
        if is_lambda:
            return f"auto {name} = [&](int64_t a, int b) -> int64_t {body};"
        self.helpers.append(
            f"template <typename A> int64_t {name.upper()}(const MetaTensor& x, "
            "const MetaTensor& y, const std::vector<int>& axes, std::vector<int64_t>& made, "
            f"A a, int b) {body}"
        )
        call = f"{name.upper()}(x, y, axes, made, a, b)"
        return f"auto {name} = [&](auto a, int b) {{ return {call}; }};"

    def statement(self, depth=2):
        choices = [self.declaration, self.assignment, self.assignment, self.check]
        if depth > 0:
            nested = (self.branch, self.loop, self.loop, self.switch)
            choices += [lambda each=each: each(depth) for each in nested]
        return self.pick(*choices)

    def operator(self, name):
        lines = ["std::vector<int64_t> made{2};", self.check()]
        lines += [self.pick(*[self.statement] * 4, self.function) for _ in range(5)]
        # What was computed shows in the shape, which has room for nine numbers.
        lines += [f"made.push_back({each});" for each in self.variables[-4:]]
        lines += ["if (made.size() > 9) made.erase(made.begin(), made.end() - 9);", "GIVE(made);"]
        helpers = "\n".join(self.helpers)
        return Operator(name, SIGNATURE, helpers=helpers, infer_meta="\n".join(lines))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("seed", type=int)
    parser.add_argument("--count", type=int, default=30, help="of functions")
    options = parser.parse_args()
    rng = random.Random(options.seed)
    operators = [Writer(rng).operator(f"op{index}") for index in range(options.count)]
    write_tree(operators)
    ask_model(operators)
    found = Counter(trial["verdict"] for each in operators for trial in each.trials)
    verdicts, wrong = compare(operators, most=12)
    compared = Counter(verdicts)
    print("compared:", ", ".join(f"{compared[name]} {name}" for name in LEAST_COMPARED))
    print(f"unknown: {found['unknown']} of {found.total()}")
    wrong += [f"too few {name}" for name, least in LEAST_COMPARED.items() if compared[name] < least]
    # Only a value that was read out of bounds is unknown here.
    if found["unknown"] > found.total() / 5:
        wrong.append("too many unknown")
    sys.exit("\n".join(wrong) or None)


if __name__ == "__main__":
    main()
