#!/usr/bin/env python3
"""Judge the last answer in whole replies of language models, and print a line of JSON for each."""
import argparse
import json
import re
import sys
from collections import Counter
from pathlib import Path
from typing import Any

import hanoi

USAGE = "%(prog)s [OPTIONS] INIT GOAL [FILE...]\n       %(prog)s [OPTIONS] --jsonl [FILE...]"
WORDING = ["notation", "move", "pegs", "guess", "find"]
NOT_UTF8 = "expected UTF-8 text, found a NUL byte (is it UTF-16?)"


def wording_of(task: dict[str, Any], options: argparse.Namespace) -> dict[str, Any]:
    """The keywords for hanoi.check(). What a line says comes before the options."""
    line = {key: task[key] for key in WORDING if task.get(key) not in (None, "")}
    if isinstance(line.get("pegs"), int):  # in many data sets, that is how many there are
        del line["pegs"]
    if not isinstance(line.get("guess", False), bool):
        raise ValueError("expected true or false for guess")
    wording = {key: vars(options)[key] for key in WORDING if vars(options)[key] is not None}
    overruled = (["notation", "move"] if line.get("guess")
                 else ["guess", "move"] if "notation" in line or "move" in line else [])
    wording = {key: wording[key] for key in wording if key not in overruled} | line
    return wording if wording.get("guess") or "move" in wording else {"notation": "list"} | wording


def judge(task: dict[str, Any], options: argparse.Namespace) -> dict[str, Any]:
    wording = wording_of(task, options)
    verdict = hanoi.check(task["init"], task["goal"], task["reply"],
                          rules=str(task.get("rules") or options.rules), **wording)
    hidden = ["sentence"] if wording.get("guess") else ["sentence", "move", "pegs"]
    return {key: value for key, value in vars(verdict).items() if key not in hidden}


def score_replies(options: argparse.Namespace) -> int:
    init, goal, *names = options.operands
    for name in names or [None]:
        reply = Path(name).read_bytes() if name else sys.stdin.buffer.read()
        if b"\0" in reply:
            raise ValueError(f"{name or 'stdin'}: {NOT_UTF8}")
        print(json.dumps(judge({"init": init, "goal": goal, "reply": reply}, options)), flush=True)
    return 0


def score_line(line: str, place: str, options: argparse.Namespace) -> dict[str, Any]:
    result: dict[str, Any] = {"id": None}
    try:
        if "\0" in line:
            raise ValueError(NOT_UTF8)
        task = json.loads(line)
        if not isinstance(task, dict):
            raise ValueError("expected an object with init, goal and reply")
        result["id"] = task.get("id")
        if missing := [key for key in ("init", "goal", "reply") if task.get(key) is None]:
            raise ValueError(f"{missing[0]} is missing")
        if not isinstance(task["reply"], str):
            raise ValueError("expected the reply as a string")
        return result | judge(task, options)
    except json.JSONDecodeError as error:
        return result | {"error": f"{place}, column {error.pos + 1}: not JSON: {error.msg}"}
    except (ValueError, TypeError, RecursionError) as error:
        return result | {"error": f"{place}: {error}"}


def score_run(options: argparse.Namespace) -> int:
    totals = Counter(dict.fromkeys(
        ["shortest", "solved", "unfinished", "illegal", "unreadable", "error"], 0))
    for name in options.operands or [None]:
        with open(name or sys.stdin.fileno(), encoding="utf-8", errors="replace") as run:
            for number, line in enumerate(run, 1):
                if line := line.lstrip("\ufeff").rstrip():  # joined files have a mark each
                    result = score_line(line, f"{name or 'stdin'}, line {number}", options)
                    totals[result.get("verdict", "error")] += 1
                    print(json.dumps(result), flush=True)
    print(", ".join(f"{count} {kind}" for kind, count in totals.items()), file=sys.stderr)
    return 2 if totals["error"] else 0


def unescape(text: str) -> str:
    """As the options of `check` do."""
    escapes = {"n": "\n", "t": "\t", "\\": "\\"}
    return re.sub(r"\\([nt\\])", lambda found: escapes[found[1]], text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, usage=USAGE)
    parser.add_argument("--library", default=hanoi.library, help="default: %(default)s")
    parser.add_argument("--rules", default="classic", help="default: %(default)s")
    parser.add_argument("--notation", help="default: list, or arrow with --move")
    parser.add_argument("--move", type=unescape, help="a wording of your own: '{from} to {to}'")
    parser.add_argument("--pegs", type=unescape, help="its labels: 'left middle right'")
    parser.add_argument("--guess", action="store_true", help="guess the wording of each reply")
    parser.add_argument("--find", choices=["last", "all"], default="last",
                        help="the last answer (default), or all the moves")
    parser.add_argument("--jsonl", action="store_true", help="each line is an object with init, "
                        "goal and reply, and optionally id, rules, " + ", ".join(WORDING))
    parser.add_argument("operands", metavar="FILE", nargs="*",
                        help="one reply, or with --jsonl a run; default: stdin")
    options = parser.parse_intermixed_args()
    if not options.jsonl and len(options.operands) < 2:
        parser.error("expected INIT and GOAL, or --jsonl")
    if options.guess and (options.notation or options.move):
        parser.error("--guess finds the wording by itself: it takes --pegs, but no notation")
    hanoi.library = options.library
    try:
        sys.exit(score_run(options) if options.jsonl else score_replies(options))
    except (OSError, ValueError) as error:
        parser.exit(2, f"error: {error}\n")


if __name__ == "__main__":
    main()
