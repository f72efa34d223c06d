"""Prints random Python checks for fix_python.py: generate_python.py SEED 2|3.

With 2, the file has none of the syntax that Python 2 lacks in a message or a condition.
"""

import random
import sys

random.seed(sys.argv[1])

OPERANDS = [
    *("n", "n", "items", "len(items)", "items[0]", "items[n]", "box.size", "box.shape[0]", "pair"),
    *(
        "table['k']",
        'table["it\'s"]',
        "n % 2",
        "abs(n - 1)",
        "items.pop()",
        "noisy(n)",
        "box.noisy",
    ),
    *("next(stream)", "items[:1]", "(n if box else 0)", "0", "2", "'{%s}'"),
    # Quoted in a message, these look like placeholders.
    *("{}", "{0}", "{name}", "'%d'", "n %items", "table.get('%s', {n})"),
]
TESTS = [
    *(f"@ {sign} @" for sign in ("<", ">=", "==", "!=", "is", "is not")),
    *(
        "@ < @ <= @",
        "@ in (0, 2)",
        "@ not in table",
        "isinstance(@, (int, str))",
        "box is None",
        "@",
    ),
]
MESSAGES = [
    *('"plain"', "'it\\'s 100%'", '"{} or {a, b}"', '"got %s" % name', '"%s, %%" % (pair,)'),
    *('"got {}".format(name)', '"a " + name', 'r"raw \\d"', '"""long\n  text"""'),
    *('"got {name}"', '"naïve: "', '("a"  # why\n "b")', '("a %s"\n "b") % name', "u'old'", '""'),
    f'"{"long " * 14}"',
]
HEAD = """# finds: anything
from __future__ import {future}


def noisy(value):
    LOG.append(value)
    return value


class Box:
    size, shape = 1, (3,)

    @property
    def noisy(self):
        LOG.append("noisy")
        return 1
"""
ARGUMENTS = ["0, [], None", "1, [5], Box()", "2, [1, 2, 3], Box()", "-1, [0, 0], None"]


def condition(depth):
    if depth == 0 or random.random() < 0.4:
        parts = random.choice(TESTS).split("@")
        return "".join(part + random.choice(OPERANDS) for part in parts[:-1]) + parts[-1]
    joint = random.choice([" and ", " or ", "\n  and "])
    form = random.choice(["({})", "not ({})"])
    return form.format(joint.join(condition(depth - 1) for _ in range(2)))


def check():
    test, message = condition(2), random.choice(MESSAGES)
    return random.choice(
        [
            f"assert {test}",
            f"assert {test}, {message}  # remark",
            f"assert (\n        {test}\n    ), {message}",
            f"assert {test}, \\\n        {message}",
            f"if {test}: raise ValueError({message}); pass",
            f"if {test}:\n        raise TypeError",
            f"if {test}:\n        raise TypeError(\n            {message},\n        ) from None",
            f"if n > 1: pass\n    elif {test}: pass\n    else: raise OSError({message})",
        ]
    )


if sys.argv[2] == "3":
    OPERANDS.append("(m := noisy(n))")
    MESSAGES.append('f"in {name!r}"')
print(HEAD.format(future="annotations" if sys.argv[2] == "3" else "print_function"))
for number in range(400):
    print(f"def f{number}(n, items, box, name='%d {{}}', pair=(1, 2)):")
    print("""    table, stream = {'k': 1, "it's": 2}, iter(items)""")
    print(f"    {check()}\n    LOG.append(len(items))")
    print("".join(f"# f{number}({each}) -> ?\n" for each in ARGUMENTS))
