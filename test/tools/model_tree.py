"""Writes operators into a tree, asks the model for its trials, and repeats them for real.

The working directory must hold the sample headers of 2024.
"""

import json
import os
import random
import re
import shutil
import signal
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

INPUTS = Path(__file__).resolve().parent.parent / "model/Inputs"
HEADER = '#include "paddle/phi/core/tiny.h"\n'
# Clang's sanitizer runtime is a package of its own, and GCC's comes with it.
COMPILE = ["g++", "-std=c++17", "-w", "-I.", "-fwrapv", "-fsanitize=address,undefined"]
COMPILE += ["-fno-sanitize=vptr,alignment,pointer-overflow", "-fno-sanitize-recover=all"]
# Like the model, a run goes on after a bad access, and may then die.
COMPILE += ["-fsanitize-recover=address", "-D_GLIBCXX_SANITIZE_VECTOR"]
SANITIZER = "symbolize=0:detect_leaks=0:redzone=256:print_legend=0:malloc_context_size=0"
SANITIZER += ":handle_segv=0:handle_sigfpe=0:halt_on_error=0"
# For each type of the YAML: the InferMeta's type, the kernel's, and how calls.h reads it.
TYPES = {
    "Tensor": ("const MetaTensor&", "const DenseTensor&", "*Tensor()"),
    "Tensor?": ("const MetaTensor&", "const paddle::optional<DenseTensor>&", "Optional()"),
    "Tensor[]": (
        "const std::vector<const MetaTensor*>&",
        "const std::vector<const DenseTensor*>&",
        "Tensors()",
    ),
    "IntArray": ("const IntArray&", "const IntArray&", "phi::IntArray{List<int64_t>()}"),
    **{name: (name, name, "Number()") for name in ("int", "int64_t", "bool")},
    **{
        f"{name}[]": (*[f"const std::vector<{name}>&"] * 2, f"List<{name}>()")
        for name in ("int", "int64_t")
    },
}


@dataclass
class Operator:
    name: str
    signature: str = ""
    """As in the YAML, but `Tensor? x` is optional."""
    count: str = ""
    """With this, `out` is a list."""
    helpers: str = ""
    """What both bodies see."""
    infer_meta: str = ""
    kernel: str = ""
    trials: list = field(default_factory=list)
    best: dict = field(default_factory=dict)

    @property
    def parameters(self):
        return [each.split() for each in self.signature.split(",") if each]

    def yaml(self):
        optional = ", ".join(name for kind, name in self.parameters if kind == "Tensor?")
        output = f"Tensor[](out){{{self.count}}}" if self.count else "Tensor(out)"
        typed = "" if "Tensor" in self.signature else "    data_type : DataType::FLOAT32\n"
        return (
            f"- op : {self.name}\n  args : ({self.signature.replace('?', '')})\n"
            f"  output : {output}\n  infer_meta :\n    func : {self.name}_InferMeta\n"
            f"  kernel :\n    func : {self.name}\n{typed}"
            + (f"  optional : {optional}\n" if optional else "")
        )

    def function(self, is_kernel):
        tensor = "DenseTensor*" if is_kernel else "MetaTensor*"
        taken = [f"{TYPES[kind][is_kernel]} {name}" for kind, name in self.parameters]
        taken.append(f"std::vector<{tensor}> out" if self.count else f"{tensor} out")
        head = f"void {self.name}_InferMeta("
        if is_kernel:
            head = "template <typename T, typename Context>\n"
            head += f"void {self.name}_Kernel(const Context& dev_ctx, "
        body = self.kernel if is_kernel else self.infer_meta
        return f"{head}{', '.join(taken)}) {{\nusing namespace of_{self.name};\n{body}\n}}\n"

    def caller(self):
        reads = "".join(f"auto {name} = {TYPES[kind][2]}; " for kind, name in self.parameters)
        given = [name for _, name in self.parameters] + ["out" if self.count else "out[0]"]
        return (
            f"[] {{ {reads}auto out = Outputs({self.count or 1});\n"
            f"  phi::{self.name}_InferMeta({', '.join(f'Meta({each})' for each in given)});\n"
            f"  phi::{self.name}_Kernel<float>(phi::CPUContext(), {', '.join(given)});\n"
            "  Show(out); },\n"
        )


def write_tree(operators, preamble=""):
    shutil.copytree(INPUTS, ".", dirs_exist_ok=True)

    def in_phi(parts):
        return f"namespace phi {{\n{''.join(parts)}}}\n"

    include = '#include "paddle/phi/kernels/funcs/helpers.h"\n'
    files = {
        "ops/yaml/ops.yaml": "".join(each.yaml() for each in operators),
        "kernels/funcs/helpers.h": f"#pragma once\n{HEADER}{preamble}\n"
        + in_phi(f"namespace of_{each.name} {{\n{each.helpers}\n}}\n" for each in operators),
        "infermeta/all.cc": include + in_phi(each.function(False) for each in operators),
        "kernels/cpu/all_kernel.cc": include
        + in_phi(each.function(True) for each in operators)
        + "".join(
            f"PD_REGISTER_KERNEL({each.name}, CPU, ALL_LAYOUT, phi::{each.name}_Kernel, float)"
            " {}\n"
            for each in operators
        ),
    }
    for name, text in files.items():
        path = Path("paddle/phi", name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)


def ask_model(operators):
    """Gives each operator its trials, but for those with a data type that it has no kernel for."""
    command = ["paddle-tidy", "operator", "--output-format", "json", "--no-cache"]
    lines = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout.splitlines()
    for operator, report in zip(operators, map(json.loads, lines), strict=True):
        assert report["operator"] == operator.name and "trials" in report, report
        operator.best = report["best"]
        operator.trials = [each for each in report["trials"] if cause_of(each) != "no-kernel"]


def cause_of(trial):
    return trial.get("cause", {}).get("kind")


def outcome_of(trial):
    """Such as `accepted [2, 3]` or `dead zero-divisor`."""
    if trial["verdict"] == "accepted":
        return " ".join(["accepted", *(str(each or []) for each in trial["shapes"][0])])
    return f"{trial['verdict']} {cause_of(trial)}"


def as_numbers(given, kind=""):
    if kind == "Tensor?":
        return "0" if given is None else "1 " + as_numbers(given)
    if isinstance(given, dict):
        return as_numbers(given["shape"]) + " " + as_numbers(given["contents"])
    if isinstance(given, list):
        return " ".join([str(len(given)), *map(as_numbers, given)])
    return str(+given)


def ending_of(printed, status):
    if status == 0:
        return printed.splitlines()[-1]
    if re.search("division by zero|division of .* by -1", printed):
        return "dead zero-divisor"
    if re.search("runtime error: .*null pointer", printed):
        return "dead null-pointer"
    if "runtime error" in printed:
        return "undefined"
    deaths = {signal.SIGABRT: "abort", signal.SIGSEGV: "null-pointer"}
    deaths[signal.SIGFPE] = "zero-divisor"
    return "dead " + deaths.get(status & 0x7F, f"with status {status}")


def real_outcomes(printed, status):
    """Those that the model may give."""
    ending = ending_of(printed, status)
    if "AddressSanitizer" not in printed:
        return [ending]
    return ["undefined", ending] if ending.startswith("dead") else ["undefined"]


def agrees(trial, real):
    if cause_of(trial) == "far-access":
        # Whether that memory is mapped is a matter of luck.
        return "undefined" in real or "dead null-pointer" in real
    return outcome_of(trial) in real or trial["verdict"] in real


def sample_of(trials, most):
    """Each trial costs a process, and the common verdicts would crowd out the others."""
    for verdict in ("accepted", "refused", "dead", "undefined"):
        alike = [each for each in trials if each["verdict"] == verdict]
        yield from random.Random(0).sample(alike, min(most, len(alike)))


def run_compiled(operators, calls):
    """For each call, an operator with its arguments, gives what it prints and its status."""
    Path("real.cc").write_text(
        '#include "calls.h"\n#include "paddle/phi/infermeta/all.cc"\n'
        '#include "paddle/phi/kernels/cpu/all_kernel.cc"\nusing namespace calls;\n'
        f"void (*const operators[])() = {{\n{''.join(each.caller() for each in operators)}}};\n"
        "int main() { return Serve(operators); }\n"
    )
    subprocess.run([*COMPILE, "real.cc", "-o", "real"], check=True)
    lines = ""
    for operator, arguments in calls:
        kinds = [kind for kind, _ in operator.parameters]
        lines += f"{operators.index(operator)} {' '.join(map(as_numbers, arguments, kinds))}\n"
    printed = subprocess.run(
        ["./real"],
        input=lines,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        env={**os.environ, "ASAN_OPTIONS": SANITIZER},
        check=True,
    ).stdout
    answers = re.findall(r"(.*?)\n@@ (\d+)\n", printed, re.DOTALL)
    return [(text, int(status)) for text, status in answers]


def compare(operators, most):
    """Runs `most` trials of each operator and verdict. Returns their verdicts, and what differs."""
    judged = [(each, trial) for each in operators for trial in sample_of(each.trials, most)]
    answers = run_compiled(operators, [(each, trial["arguments"]) for each, trial in judged])
    wrong = []
    for (operator, trial), answer in zip(judged, answers, strict=True):
        real = real_outcomes(*answer)
        if not agrees(trial, real):
            wrong.append(f"{describe(operator, trial)}, but really {', then '.join(real)}")
    return [trial["verdict"] for _, trial in judged], wrong


def describe(operator, trial):
    place = " at {path}:{line}".format(**trial["cause"]["way"][-1]) if "cause" in trial else ""
    return f"{operator.name}{json.dumps(trial['arguments'])}: {outcome_of(trial)}{place}"
