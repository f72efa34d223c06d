"""action_step.py ACTION EVENT REF [KEY=VALUE...]: runs the step as GitHub would.

Each key is an input, or a field of the event or of the context `github`.
"""

import os
import re
import sys
import textwrap
from pathlib import Path

action, event, ref, *pairs = sys.argv[1:]
given = {"repository.default_branch": "main", **dict(pair.split("=", 1) for pair in pairs)}
given.setdefault("base", given.get("pull_request.base.sha", ""))
head, script = Path(action).read_text().split("      run: |\n")
names = re.findall(r"^ +([A-Z_]+): \$\{\{ (?:inputs|github\.event|github)\.(\S+) \}\}", head, re.M)
os.environ.update(
    {name: given.get(key, "") for name, key in names}, GITHUB_EVENT_NAME=event, GITHUB_REF=ref
)
os.execvp(
    "bash", ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", textwrap.dedent(script)]
)
