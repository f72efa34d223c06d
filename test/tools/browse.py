#!/usr/bin/env python3
"""Open a report in Chromium, run a script in it, and print what the script returns."""

import html
import re
import subprocess
import sys
import tempfile
from pathlib import Path

page, script = (Path(name).read_text() for name in sys.argv[1:])
probe = f"""<pre id="probe"></pre><script>
document.getElementById("probe").textContent = (() => {{ {script} }})().join("\\n");
</script></body>"""
with tempfile.TemporaryDirectory() as folder:
    copy = Path(folder, "report.html")
    copy.write_text(page.replace("</body>", probe))
    flags = ["--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking"]
    command = ["chromium", *flags, f"--user-data-dir={folder}", "--dump-dom", copy.as_uri()]
    dom = subprocess.run(command, capture_output=True, text=True, check=True).stdout
print(html.unescape(re.search(r'<pre id="probe">(.*?)</pre>', dom, re.DOTALL)[1]))
