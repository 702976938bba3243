"""Run the listings of the README and the manual, and compare their output: listings.py BUILD_DIR.

A `c` or `python` block is a program, and the next `text` block is its output. A `console` block
holds commands, after "$ ", and their output.
"""
import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def output_of(language, code, build):
    library = build / "lib"
    environment = {**os.environ, "LD_LIBRARY_PATH": str(library), "ROOT": str(ROOT),
                   "DYLD_LIBRARY_PATH": str(library), "LIBRARY_PATH": str(library),
                   "PYTHONPATH": str(ROOT / "examples"),
                   "PATH": f"{build}/examples:{ROOT}/examples:{os.environ['PATH']}"}
    script = {
        "c": '${CC:-cc} -std=c99 -Wall -Wextra -Wpedantic -Werror -I"$ROOT/include" -x c - '
             '-lhanoi && ./a.out || echo failed',
        "python": "python3 -",
        "console": "\n".join(re.findall(r"(?m)^\$ (.*)", code)),
    }[language]
    with tempfile.TemporaryDirectory() as scratch:
        return subprocess.run(["sh", "-c", script], input=code, text=True, cwd=scratch,
                              env=environment, stdout=subprocess.PIPE,
                              stderr=subprocess.STDOUT).stdout


def blocks_of(page):
    return re.findall(r"(?ms)^```(\w+)\n(.*?)^```$", page.read_text(encoding="utf-8"))


def check_listings(build):
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]:
        blocks = blocks_of(page)
        for i, (language, code) in enumerate(blocks):
            if language in ("c", "python", "console"):
                shown = next(text for kind, text in blocks[i:] if kind in ("text", "console"))
                shown = re.sub(r"(?m)^\$ .*\n", "", shown)
                printed = re.sub(r"(?m) +$", "", output_of(language, code, build))
                yield printed != shown and f"{page.name} shows\n{shown}but gets\n{printed}"


def check_rules(build):
    """Each rule of finding has a text and its verdict, in the table of its section."""
    page = (ROOT / "docs/formats.md").read_text(encoding="utf-8")
    moves = re.search(r"`L` stands for `(.*)`", page)[1]
    for title, options in [("both", ["all"]), ("both", ["last"]), ("the last answer", ["last"]),
                           ("the last list", ["last", "--notation", "list"])]:
        section = page.split(f"### Rules for {title}\n")[1].split("\n#")[0]
        rows = re.findall(r"(?m)\| `(.*)` \| `(.*)` \|$", section)
        yield not rows and f"no rules for {title}"
        for text, shown in rows:
            text = re.sub(r"\bL\b", moves, text).replace("\\n", "\n")
            verdict = json.loads(subprocess.run(
                [build / "examples/check", "--find", *options, "2a", "2c"], input=text, text=True,
                capture_output=True).stdout)
            yield (verdict["fault"] or verdict["verdict"]) != shown and f"{text} gets {verdict}"


def check_reference(build):
    """In a header, a program and its output are two blocks of Doxygen's."""
    for header in "iter.h", "enumerate.h", "plan.h":
        text = re.sub(r"(?m)^ \* ?", "", (ROOT / "include/hanoi" / header).read_text())
        code, shown = re.findall(r"(?s)@code\{.*?\}\n(.*?)@endcode", text)
        yield output_of("c", code, build) != shown and f"the program in {header} is wrong"


def check_overview(build):
    """In the man page, they are two examples."""
    page = (ROOT / "docs/man/hanoi.7.in").read_text().replace(r"\(aq", "'")
    code, shown = re.findall(r"(?ms)^\.EX\n(.*?)^\.EE", page)
    yield output_of("c", code, build).replace(" \n", "\n") != shown and "hanoi(7) is wrong"


def check_signatures():
    """The guide gives each call of the modules with its arguments in their order."""
    guide = (ROOT / "docs/guide.md").read_text(encoding="utf-8")
    python, javascript = ((ROOT / "examples" / name).read_text(encoding="utf-8")
                          for name in ("hanoi.py", "hanoi.mjs"))
    calls = re.findall(r"(?m)^def ([a-z]\w*)\(([^)]*)\)", python) + re.findall(
        r"(?m)^    (?!constructor)(\w+)\((.*)\) \{", javascript.split("export class Goal")[0])
    for name, arguments in calls:
        leading = re.findall(r"(?:^|,)\s*(\w+)", re.split(r", (?:rules|options)\b", arguments)[0])
        start = f"`{name}({', '.join(leading)}, "
        yield start not in guide and f"the guide lacks {start}"


def check_textbook(build):
    """The listings that need no library, against it."""
    listings = [re.sub(r"(?s)int main.*|#include <stdio.h>", "", code)
                for language, code in blocks_of(ROOT / "docs/algorithms.md")
                if language == "c" and "hanoi.h" not in code]
    frame = (ROOT / "tests/docs/textbook.c.in").read_text()
    yield output_of("c", frame.replace("@listings@", "".join(listings)), build)


def check_figures(build):
    with tempfile.TemporaryDirectory() as drawn:
        subprocess.run([sys.executable, ROOT / "docs/figures/draw.py", build, drawn], check=True)
        for kept in ROOT.glob("docs/figures/*.svg"):
            yield kept.read_text() != Path(drawn, kept.name).read_text() and f"redraw {kept.name}"


def main():
    build = Path(sys.argv[1]).resolve()
    results = [*check_listings(build), *check_rules(build), *check_reference(build),
               *check_overview(build), *check_signatures(), *check_textbook(build),
               *check_figures(build)]
    problems = list(filter(None, results))
    print(*problems, f"{len(problems)} of {len(results)} listings and figures are wrong", sep="\n")
    return len(results) < 20 or bool(problems)


if __name__ == "__main__":
    sys.exit(main())
