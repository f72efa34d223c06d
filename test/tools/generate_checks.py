#!/usr/bin/env python3
"""Print a seeded C++ program of random checks, each tried on random inputs.

Each check has a function of its own, which declares only the locals that it
names. Inputs/random/ defines what the checks test.
"""

import random
import re
import sys
from pathlib import Path

HEADERS = Path(__file__).resolve().parent.parent / "Inputs/random"
PARAMETERS = (
    "int a, int b, size_t n, float x, const std::string& s, const std::vector<int>& v, World& w"
)
# A local may use those above it.
LOCALS = {
    "ctx": "const auto* ctx = &w.shapes;",
    "dims": 'const framework::DDim dims = ctx->GetInputDim("W");',
    "other": "const framework::DDim& other = w.square;",
    "rank": "const int rank = dims.size();",
    "p": "const int* p = n > 0 ? &b : nullptr;",
    "owner": "std::unique_ptr<int>& owner = w.owner;",
    "shared": "std::shared_ptr<int>& shared = w.shared;",
    "table": "std::map<std::string, int>& table = w.table;",
    "t": "const std::string& t = w.text;",
    "small": "const int8_t small = 65;",
    "flag": "const bool flag = b == 2;",
    "h": "Handle& h = w.handle;",
    "view": "const Handle& view = w.handle;",
    "base": "const Shape* base = &w.handle;",
    "meter": "const Meter meter(b);",
    "gate": "const Gate gate{a > 0};",
    "mode": "const Mode mode = static_cast<Mode>(a + 1);",
    "level": "const Level level = static_cast<Level>(b);",
    "rule": "const Rule rule = static_cast<Rule>(a + 1);",
    "stage": "const Stage stage = static_cast<Stage>(b);",
    "link": "const Link* link = b > 0 ? &w.link : nullptr;",
    "node": "const Node* node = b > 0 ? &w.leaf : &w.root;",
    "source": "std::streambuf* source = b > 0 ? &w.buffer : nullptr;",
    "value": "const T value(a);",
    "values": "const std::vector<T> values(n, T(b));",
    "run": "framework::ExecutionContext& run = w.run;",
    "input": 'const auto* input = run.Input<framework::Tensor>("X");',
    "shape": "const auto& shape = input->dims();",
    "axes": "const int axes = input->dims().size();",
    "order": "int order = shape.size();",
    "rows": "const int64_t rows = input->dims()[0];",
    "total": "auto total = input->numel();",
    "key": "const Key key(a);",
    "keys": "const std::vector<Key> keys{Key(a), Key(b)};",
    "head": "auto head = keys[0];",
    "id": "const ID id(a);",
    "tag": "const Tag tag(a);",
    "index": "const Index index(a);",
    "box": "const Box<Key> box{Key(a)};",
    "token": "const Token token = Open(a);",
    "chosen": "const Chosen chosen(a);",
    "inner": "const Inner inner(a);",
    "crate": "const Crate crate = Crate();",
    "array": "Array array;",
    "sorted": "const std::map<int, int, bool (*)(int, int)> sorted({{1, 1}}, Before);",
    "device": "const Device device = Device();",
    "password": "const std::string& password = w.hidden;",
    "entered": "const std::string entered = password;",
    "layout": "const std::string layout = entered;",
    "prompt": "const std::string& prompt = w.hidden;",
    "user_name": "const std::string& user_name = w.hidden;",
    "pin": "const int pin = 90210 + a;",
    "typed": "const int64_t typed = pin;",
    "port": "const int port = 8080 + b;",
}
# Goes between the locals and a check of what was measured. Most free the tensor.
RELEASES = ["", "w.Release();", "ReleaseInputs(&run);", "run.tensors.clear();", "size(w);",
            'if (b > 0) run.tensors.erase("X");', "run = framework::ExecutionContext();",
            "[&] { w.Release(); }();", "const int freed = size(w);", "{ Releaser releaser{&w}; }",
            'PADDLE_ENFORCE_EQ(size(w), 0, platform::errors::External("It was not freed."));',
            ]  # fmt: skip
OTHER_RELEASES = ["\n#ifdef OTHER\n  w.Release();\n#endif\n", "DONE(w);"]

INTEGERS = ["a", "b", "n", "0", "2", "-1", "3UL", "small", "v.size()", "dims.size()", "dims[0]",
            "a % 2", "a + b * 2", "(a & 1)", "static_cast<size_t>(a)", "Pair<1, 2>()",
            "table.count(s)", "product(dims)", "rank", "h.Width()", "h.Area()", "view.Peek()",
            "h.Scaled()", "h.Text().size()"]  # fmt: skip
FLOATS = ["x", "0.5f", "x * 2", "a"]
# The order of two effects is the compiler's, so each of these meets an operand that does not act.
GETTERS = ["Tick()", "a++", "h.Commit()", "h.Receive()", "view.size()", "view.numel()",
           "view.hits()", "view.At()", "h.Scaled(Tick())", "view.Level()", "h.Peek()",
           "base->Height()", "view[0]", "view->width", "meter", "meter + 1", "Next(b)",
           "static_cast<int>(meter)", "w.ranks.at(w.first)", "w.ranks.count(w.second)",
           "std::max(w.first, w.second).id", "Counted(w.first).id", "table[s]",
           "array.front()", "arity(a)", "sorted.at(1)",
           "h.Take().size()", "std::string(h.Release()).size()"]  # fmt: skip
TESTS = ["flag", "a", "p", "!p", "p != nullptr", "p == NULL", "!!owner", "owner != nullptr",
         "v.empty()", 's == "x"', "s != t", "(p && *p > 1)", "(!v.empty() && v.at(0) > 0)",
         "(v.size() < 2 || v[1] == b)", "table.find(s) != table.end()", 'ctx->HasInput("X")',
         "dims == other", "(b != 0 && a / b > 0)", "Count<8 / 2>(a)"]  # fmt: skip

# For each kind of hazard: the operands that meet a number, and whole conditions.
KINDS = {
    "plain": (INTEGERS, TESTS),
    "getters": (GETTERS, ["Tick()", "(Tick() > 1 && Tick() > 0)", "view.empty()", "!view.empty()",
        "h.IsReady()", "meter", "!meter", "!gate", "static_cast<bool>(gate)", "view.size()",
        "w.first < w.second", "w.first == w.second"]),
    "printers": (["mode", "level"], ["mode", "!mode", "mode < kModes", "level == kHigh", "!rule",
        "rule < kRules", "rule == b", "(rule >= kFirstRule && rule < kRules)",
        "stage == Stage::kFirst", "stage != Stage::kSecond", "link", "!link", "link == nullptr",
        "link != &w.link", "node->parent == &w.root", "node->parent", "!node->parent",
        "node == &w.leaf", "source == nullptr", "!source", "source != &w.buffer"]),
    "rvalues": (["std::move(b)", "std::string(s).size()", "h.Release().size()"],
        ['h.Release() != ""', "h.Release() == s", "std::move(h.text) != s", "h.Take() == s",
        "std::move(h).text == s", 'static_cast<std::string&&>(h.text) != ""',
        "(a > 0 ? h.Release() : std::move(h.text)) == s", "std::move(owner) != nullptr",
        "std::move(shared) == nullptr", "!std::move(shared)", 's + "y" == "xy"',
        "t == std::string(s).c_str()"]),
    "templates": (["value", "value + 1", "static_cast<int>(value)", "values.size()", "sizeof(T)",
        "Next<int>(value)"], ["value", "!value", "value == b", "values.empty()",
        "(!values.empty() && values[0] > 0)", "std::is_integral<T>::value"]),
    "secrets": (["pin", "typed", "pin + 1", "password.size()"], ['password == "x"', "entered == s",
        '(layout == "x" || layout == "y")', '(prompt == "x" || prompt == "y")', "prompt == t",
        "user_name != password", "user_name < s", "table.count(user_name)", "!typed",
        "table.find(entered) != table.end()"]),
    "lifetimes": (["axes", "order", "rows", "total"], ["axes", "rows", "axes == order"]),
    "builds": (["Depth()", "device.id()", "Traced(a)", "sizeof(Key)", "keys.size()",
        "Deeper()", "TRACED(b)"],
        ["key < Key(b)", "keys[0] < keys[1]", "head == keys[1]", "id < ID(b)", "tag == Tag(b)",
        "index < Index(b)", "box.item == key", "token", "!token", "Open(b)",
        "device.slot < device.slot", "chosen < Chosen(b)", "inner == Inner(b)",
        "crate.item < crate.item"]),
}  # fmt: skip
ONE_BUILD = ["plain", "getters"] * 3 + ["printers"] * 2 + ["rvalues", "templates", "lifetimes"]
ONE_BUILD += ["secrets", "context", "matched"]
TWO_BUILDS = ["builds"] * 6 + ["lifetimes", "inactive"]

MESSAGES = [None, '""', '"short"', '"The value is not what was expected"', '"It is %d.", a', "s",
            '"50%% of " "it was not found."', "s.c_str()", '"It is {}.", b', '"It is ", a, "!"',
            '"%d and %d", a', 'platform::errors::External("A typed error, kept.")',
            '"It failed on attempt %d.", Tick()']  # fmt: skip
# Nothing is appended to a broken message, so sound ones come up more often.
MESSAGES += ['"It must hold in this mode."'] * 7
BROKEN = re.compile(r'"It is (\{}\.)?"|"%d and %d"|s\.c_str\(\)\);')
CONTEXTS = ['"Cannot listen on port %d.", port', '"It is not free, but got %d.", port']
OPERATORS = {"EQ": "==", "NE": "!=", "GT": ">", "GE": ">=", "LT": "<", "LE": "<="}
WARNINGS = ["all", "unused-variable", "unused-but-set-variable", "address", "int-in-bool-context",
            "tautological-compare", "sequence-point", "bool-compare", "enum-compare"]  # fmt: skip


def sides(rng, kind):
    if kind == "plain":
        return rng.sample(FLOATS if rng.random() < 0.2 else INTEGERS, 2)
    operand = rng.choice(KINDS[kind][0])
    number = "2" if operand == "a++" else rng.choice(["0", "1", "2", "b", rng.choice(INTEGERS[:9])])
    return rng.sample([operand, number], 2)


def protected(operand):
    return f"({operand})" if "Pair" in operand else operand


def condition(rng, kind, depth=2):
    roll = rng.random()
    if depth > 0 and roll < 0.2:
        parts = [condition(rng, each, depth - 1) for each in rng.sample([kind, kind, "plain"], 2)]
        return f"({parts[0]} {rng.choice(['&&', '||'])} {parts[1]})"
    if depth > 0 and roll < 0.3:
        return f"!({condition(rng, kind, depth - 1)})"
    if roll < 0.7:
        return rng.choice(KINDS[kind][1])
    return protected(f" {rng.choice(list(OPERATORS.values()))} ".join(sides(rng, kind)))


def check(rng, kind, messages=MESSAGES):
    roll = rng.random()
    if roll < 0.6:
        macro, arguments = "", [condition(rng, kind)]
    elif roll < 0.7:
        macro, arguments = "_EQ", [f"!!({condition(rng, kind)})", rng.choice(["true", "false"])]
    elif roll < 0.75:
        test = f"({condition(rng, kind)}) && true"
        macro, arguments = "_EQ", [test, rng.choice(["true", "false"])]
    else:
        macro, arguments = "_" + rng.choice(list(OPERATORS)), [*map(protected, sides(rng, kind))]
    frees = kind == "lifetimes" and rng.random() < 0.1
    message = '"It was freed with the code %d.", size(w)' if frees else rng.choice(messages)
    return f"PADDLE_ENFORCE{macro}({', '.join(arguments + [message] * (message is not None))});"


def names(code):
    return set(re.findall(r"(?<![\w.:])(?<!->)[A-Za-z]\w*", re.sub(r'"[^"]*"', "", code)))


def with_locals(body):
    needed = names(body)
    lines = [body]
    for name, declaration in reversed(LOCALS.items()):
        if name in needed:
            needed |= names(declaration)
            lines.insert(0, declaration)
    if "a++" in body:
        lines.insert(0, "const Watch watch{a, a};")
    return "".join(f"  {line}\n" for line in lines), needed


def function(rng, number, two_builds):
    """The function of one check, and its rows for the table of trials."""
    kind = rng.choice(TWO_BUILDS if two_builds else ONE_BUILD)
    if kind == "inactive":
        body = f"\n#ifdef OTHER\n  {check(rng, rng.choice(ONE_BUILD[:-2]))}\n#endif"
    elif kind == "context":
        body = 'PADDLE_ENFORCE_GT(port, 0, "It must be positive, but got %d.", port);\n  '
        body += check(rng, "plain", CONTEXTS)
    elif kind == "matched":
        text = rng.choice([f'"The pool number {number} is empty"', f'"E_POOL_{number}"'])
        body = f"try {{ {check(rng, 'plain', [text])} }} catch (support::Failure& failure) {{\n"
        body += f"  if (failure.message != {text}) throw; }}"
    else:
        body = check(rng, kind)
    if kind == "lifetimes":
        release = rng.choice(OTHER_RELEASES if two_builds else RELEASES)
        in_loop = f"for (int i = 0; i < 2; ++i) {{\n  {body}\n  {release}\n  }}"
        body = in_loop if rng.random() < 0.2 and "=" not in release else f"{release}\n  {body}"
    body, used = with_locals(body)
    if "T" in used:
        code = f"template <typename T> void Check{number}({PARAMETERS}) {{\n{body}}}\n"
        # With one instance, all expansions agree.
        types = rng.choice([["int"], ["Meter"], ["int", "Meter"]])
        entries = [f"Check{number}<{each}>" for each in types]
    elif "ctx" in used:
        code = f"struct Random{number}Op {{ static void Run({PARAMETERS}) {{\n{body}}} }};\n"
        entries = [f"Random{number}Op::Run"]
    else:
        code, entries = f"void Check{number}({PARAMETERS}) {{\n{body}}}\n", [f"Check{number}"]
    return code, [f"{{{number}, {entry}, {str('w' in used).lower()}}},\n" for entry in entries]


def program(rng, two_builds, include):
    """A program with a check for each item of two_builds, which says if -DOTHER may change it.

    A line `// check N` starts each check, and `// check end` what follows them.
    """
    parts = [f'#pragma GCC diagnostic ignored "-W{warning}"\n' for warning in WARNINGS]
    parts += [include("subjects.h"), include("builds.h"), "namespace paddle {\n"]
    table = []
    for number, varies in enumerate(two_builds):
        code, rows = function(rng, number, varies)
        parts += [f"// check {number}\n", code]
        table += rows
    parts += ["// check end\nconst Trial trials[] = {\n", *table, "};\n}\n"]
    parts += ["int main(int argc, char** argv) {\n"]
    parts += [f"  return paddle::RunTrials(paddle::trials, {len(table)}, argc, argv);\n}}\n"]
    return "".join(parts)


def main():
    rng = random.Random(int(sys.argv[1]))
    two_builds = [number % 10 == 0 for number in range(150)]
    print(program(rng, two_builds, lambda name: (HEADERS / name).read_text()), end="")


if __name__ == "__main__":
    main()
