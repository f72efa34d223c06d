#!/usr/bin/env python3
"""Fail unless each check finds the same alone as it does among all the others.

The arguments go to `paddle-tidy check`. Every difference is printed. A check that yields a
finding to another one must be stood in for at the same place.
"""

import json
import subprocess
import sys
from collections import Counter

# The second check of each pair had these findings in a release, and keeps them where it is on.
YIELDS_TO = {
    "paddle-unchecked-optional": "paddle-unchecked-lookup",
    "paddle-unchecked-empty": "paddle-unchecked-divisor",
}


def run(*arguments):
    done = subprocess.run(["paddle-tidy", *arguments], capture_output=True, text=True, check=False)
    if done.returncode not in (0, 1):
        sys.exit(f"alone: {arguments} exited with {done.returncode}\n{done.stderr}")
    return done.stdout


def findings(checks):
    options = ["--no-cache", "-j1", "--output-format=json", f"--checks=-*,{checks}"]
    report = json.loads(run("check", *options, *sys.argv[1:]))
    return Counter(
        (each["check"], each["path"], each["line"], each["column"], each["message"])
        for each in report["findings"]
    )


def main():
    together = findings("paddle-*")
    problems = []
    for check in [line.split()[0] for line in run("explain").splitlines()]:
        among = Counter(each for each in together.elements() if each[0] == check)
        alone = findings(check)
        if not alone:
            problems.append(f"no input has a finding of {check}")
        taken = {each[1:4] for each in together if each[0] == YIELDS_TO.get(check)}
        missing = [each for each in alone - among if each[1:4] not in taken]
        for side, extra in [("alone", missing), ("among the others", among - alone)]:
            problems += [
                f"{path}:{line}:{column}: only {side}: {message} [{name}]"
                for name, path, line, column, message in sorted(extra)
            ]
    sys.exit("\n".join(problems) or 0)


if __name__ == "__main__":
    main()
