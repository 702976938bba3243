"""Run the listings of the README and the manual, and compare their output: listings.py BUILD_DIR.

A `c` or `python` block is a program, and the next block is its output. A `console` block holds
commands, after "$ ", and their output.
"""
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def output_of(language, code, build):
    library = build / "lib"
    environment = {**os.environ, "LD_LIBRARY_PATH": str(library), "ROOT": str(ROOT),
                   "PATH": f"{build}/examples:{ROOT}/examples:{os.environ['PATH']}"}
    script = {
        "c": '${CC:-cc} -std=c99 -Wall -Wextra -Wpedantic -Werror -I"$ROOT/include" -x c - '
             '-L"$LD_LIBRARY_PATH" -lhanoi && ./a.out || echo failed',
        "python": "python3 -",
        "console": "\n".join(re.findall(r"(?m)^\$ (.*)", code)),
    }[language]
    with tempfile.TemporaryDirectory() as scratch:
        return subprocess.run(["sh", "-c", script], input=code, text=True, cwd=scratch,
                              env=environment, stdout=subprocess.PIPE,
                              stderr=subprocess.STDOUT).stdout


def main():
    build = Path(sys.argv[1]).resolve()
    results = []
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]:
        blocks = re.findall(r"(?ms)^```(\w+)\n(.*?)^```$", page.read_text(encoding="utf-8"))
        for i, (language, code) in enumerate(blocks):
            if language in ("c", "python", "console"):
                shown = code if language == "console" else blocks[i + 1][1]
                shown = re.sub(r"(?m)^\$ .*\n", "", shown)
                printed = re.sub(r"(?m) +$", "", output_of(language, code, build))
                results.append(printed == shown)
                if not results[-1]:
                    print(f"{page.name} shows\n{shown}but the listing prints\n{printed}")
    picture = output_of("console", "$ animate 4a 4c", build)
    results.append(picture == (ROOT / "docs/hanoi.svg").read_text())
    print(f"{sum(results)} of {len(results)} listings and pictures are right")
    return len(results) < 2 or not all(results)


if __name__ == "__main__":
    sys.exit(main())
