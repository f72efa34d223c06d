"""Prints random Python checks for fix_python.py: generate_python.py SEED 2|3 [CHECKS].

With 2, the file has none of the syntax that Python 2 lacks in a message or a condition.
All code that acts adds to LOG. A hook counts for its whole file, so the seed picks only a few.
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
    *("box.rows[0]", "box.total", "box.ticket", "box.taken", "box.doubled", "box.numel()"),
    *("box.lazy", "box.late", "box.part.size", "box.clear()", "box.items[0]", "max(items)"),
    *("sum(stream)", "max(copy)", "count", "bump()", "odd", "odd.size", "odd[0]", "len(odd)"),
    *("items[odd]", "odd + 1", "-odd"),
    *("password", "entered", "mode", "prompt", "user_name", "len(password)", "rank", "width"),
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
    *('"got {box.total}"', '"got {odd}"', '"got %s" % box.taken', '"got %s".format(n)'),
    *('"got {entered}"', '"got %s".format(prompt)', '"on port %d" % port', '"but got %d" % port'),
]
HEAD = """# finds: anything
from __future__ import {future}
import sys
import types

sys.modules["kernels"] = types.ModuleType("kernels")
exec('''
def jit(function):
    texts = [each for each in function.__code__.co_consts if "eceived" in str(each)]
    return (lambda *given: 1 // 0) if texts else function
''', vars(sys.modules["kernels"]))
import kernels


def noisy(value):
    LOG.append(value)
    return value


def bump():
    global count
    count += 1
    return noisy(count)


def cached(getter):
    return property(lambda self: noisy(getter(self)))


class Ticket(object):
    def __get__(self, instance, owner):
        return noisy(1)


class Box(object):
    size, shape = 1, (3,)
    ticket = Ticket()

    def __init__(self):
        self._lines = (noisy(each) for each in [1, 2])
        self.items, self.part = [1], self

    @property
    def noisy(self):
        LOG.append("noisy")
        return 1

    @property
    def rows(self):
        return list(self._lines)

    @property
    def total(self):
        return sum(self._lines)

    @property
    def taken(self):
        return noisy(self.items.pop())

    @property
    def doubled(self):
        return 2 * self.size

    @cached
    def lazy(self):
        return 1

    def numel(self):
        return noisy(1)

    def clear(self):
        self.part = None
        return 0


Box.late = property(lambda self: noisy(1))


class Odd(object):
    size = 1
"""
# Each acts, or else only reads.
HOOKS = {
    "__getattr__(self, name)": "1",
    "__getattribute__(self, name)": "1",
    "__getitem__(self, key)": "(1, 2)[key]",
    "__len__(self)": "1",
    "__index__(self)": "0",
    "__add__(self, other)": "1",
    "__neg__(self)": "1",
    "__lt__(self, other)": "False",
    "__eq__(self, other)": "False",
    "__bool__(self)": "True",
    "__repr__(self)": "'odd'",
    "__str__(self)": "'odd'",
}
ARGUMENTS = ["0, [], None", "1, [5], Box()", "2, [1, 2, 3], Box()", "-1, [0, 0], Box()"]


def condition(depth):
    if depth == 0 or random.random() < 0.4:
        parts = random.choice(TESTS).split("@")
        return "".join(part + random.choice(OPERANDS) for part in parts[:-1]) + parts[-1]
    joint = random.choice([" and ", " or ", "\n  and "])
    form = random.choice(["({})", "not ({})"])
    return form.format(joint.join(condition(depth - 1) for _ in range(2)))


def check(messages=MESSAGES):
    test, message = condition(random.choice([0, 2])), random.choice(messages)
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


def matched(number):
    """A check, in a handler that knows its message."""
    text = random.choice(['"The pool number %d is empty"', '"E_POOL_%d"']) % number
    body = f"assert {condition(0)}, {text}"
    handler = f"except AssertionError as error:\n        LOG.append(str(error) == {text})"
    return f"try:\n        {body}\n    {handler}"


if sys.argv[2] == "3":
    OPERANDS.append("(m := noisy(n))")
    MESSAGES.append('f"in {name!r}"')
print(HEAD.format(future="annotations" if sys.argv[2] == "3" else "print_function"))
for hook in random.sample(sorted(HOOKS), 3):
    result = random.choice(["noisy({})", "{}"]).format(HOOKS[hook])
    print(f"    def {hook}:\n        return {result}\n")
for number in range(int(sys.argv[3]) if sys.argv[3:] else 400):
    roll = random.random()
    print("@kernels.jit\n" * (roll < 0.1), end="")
    print(f"def f{number}(n, items, box, name='%d {{}}', pair=(1, 2), rank=1, width=2, port=8080):")
    print("    password = 'SECRET'; entered = password; mode = entered")
    print("    prompt = user_name = 'SEC' + 'RET'")
    print("    global count\n    count, odd = 0, Odd()\n    copy = list(items)")
    print("""    table, stream = {'k': 1, "it's": 2}, iter(items)""")
    print(f"    {matched(number) if roll > 0.9 else check()}\n    LOG.append(len(items))")
    print("".join(f"# f{number}({each}) -> ?\n" for each in ARGUMENTS))
