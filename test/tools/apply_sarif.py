#!/usr/bin/env python3
"""Apply the fixes of the SARIF log on stdin, as a viewer would."""

import json
import sys
from pathlib import Path
from urllib.parse import unquote

results = json.load(sys.stdin)["runs"][0]["results"]
for result in reversed(results):
    for change in result["fixes"][0]["artifactChanges"] if "fixes" in result else []:
        path = Path(unquote(change["artifactLocation"]["uri"]))
        for replacement in reversed(change["replacements"]):
            lines = path.read_text().splitlines(keepends=True)
            region = replacement["deletedRegion"]
            start, end = (
                len("".join(lines[: region[f"{side}Line"] - 1])) + region[f"{side}Column"] - 1
                for side in ("start", "end")
            )
            text = "".join(lines)
            path.write_text(text[:start] + replacement["insertedContent"]["text"] + text[end:])
