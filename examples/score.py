#!/usr/bin/env python3
"""Judge the last answer in whole replies of language models, and print a line of JSON for each."""
import argparse
import json
import math
import os
import re
import sys
import time
from collections import Counter
from collections.abc import Iterator
from threading import Thread
from typing import Any, BinaryIO, Optional

import hanoi

USAGE = "%(prog)s [OPTIONS] INIT GOAL [FILE...]\n       %(prog)s [OPTIONS] --jsonl [FILE...]"
PARTS = ["move", "before", "between", "after"]
WORDING = ["notation", *PARTS, "pegs", "guess", "find"]
SEARCHING = "searching for the distances; --seconds limits that, and --no-distances skips it"
NOT_UTF8 = "expected UTF-8 text, found a NUL byte (is it UTF-16?)"

# The place of the reply that is being judged, if it may search, and since when.
BEING_JUDGED: list[tuple[str, float]] = []


def announce_searches() -> None:
    """One thread does so for the whole run: starting a timer takes longer than most replies."""
    announced = None
    while True:
        time.sleep(0.1)
        for reply in list(BEING_JUDGED):
            if reply != announced and time.monotonic() > reply[1] + 1:
                print(f"{reply[0]}: {SEARCHING}", file=sys.stderr)
                announced = reply


def wording_of(task: dict[str, Any], rules: str, options: argparse.Namespace) -> dict[str, Any]:
    """The keywords for hanoi.check(). What a line says comes before the options."""
    line = {key: task[key] for key in WORDING if task.get(key) not in (None, "")}
    if isinstance(line.get("pegs"), int):  # in many data sets, that is how many there are
        stated, count = line.pop("pegs"), len(hanoi.stacks("0a", rules))
        if stated != count:
            raise ValueError(f"pegs is {stated}, but the rules {rules!r} have {count}; give rules")
    if not isinstance(line.get("guess", False), bool):
        raise ValueError("expected true or false for guess")
    wording = {key: vars(options)[key] for key in WORDING if vars(options)[key] is not None}
    overruled = (["notation", *PARTS] if line.get("guess")
                 else ["guess", *PARTS] if "notation" in line
                 else ["guess"] if line.keys() & PARTS else [])
    wording = {key: wording[key] for key in wording if key not in overruled} | line
    return wording if wording.get("guess") or "move" in wording else {"notation": "list"} | wording


def judge(task: dict[str, Any], place: str, options: argparse.Namespace) -> dict[str, Any]:
    rules = str(task.get("rules") or options.rules)
    wording = wording_of(task, rules, options)
    BEING_JUDGED[:] = [(place, time.monotonic())] if options.distances else []
    try:
        verdict = hanoi.check(task["init"], task["goal"], task["reply"] or "", rules,
                              distances=options.distances, seconds=options.seconds, **wording)
    finally:
        BEING_JUDGED.clear()
    hidden = ["sentence"] if wording.get("guess") else ["sentence", "move", "pegs", "notation"]
    return {key: value for key, value in vars(verdict).items() if key not in hidden}


def inputs(names: list[str]) -> Iterator[tuple[str, BinaryIO]]:
    for name in names or ["-"]:
        if name == "-":
            yield "stdin", sys.stdin.buffer
        else:
            with open(name, "rb") as file:
                yield name, file


def score_replies(options: argparse.Namespace) -> int:
    init, goal, *names = options.operands
    for name, file in inputs(names):
        reply = file.read()
        verdict = judge({"init": init, "goal": goal, "reply": reply}, name, options)
        print(json.dumps(verdict), flush=True)
        if verdict["fault"] == "syntax" and b"\0" in reply:
            print(f"{name}: {NOT_UTF8}", file=sys.stderr)
    return 0


def finite(number: str) -> Optional[float]:
    """Data frames write NaN for a value that is missing, but JSON has no such number."""
    return float(number) if math.isfinite(float(number)) else None


def parse(line: str) -> Any:
    return json.loads(line, strict=False, parse_constant=finite, parse_float=finite)


def lines_of(file: BinaryIO) -> Iterator[str]:
    """A lone CR is a space in JSON. It ends a line only after a whole record."""
    for data in file:
        line = data.decode(errors="replace").lstrip("\ufeff").rstrip()  # joined files have many
        try:
            parse(line.split("\r")[0] if "\r" in line else "")
        except (ValueError, RecursionError):
            yield line
        else:
            yield from (part.strip() for part in line.split("\r"))


def score_line(line: str, place: str, options: argparse.Namespace) -> dict[str, Any]:
    result: dict[str, Any] = {"id": None}
    try:
        task = parse(line)
        if not isinstance(task, dict):
            raise ValueError("expected an object with init, goal and reply")
        result["id"] = task.get("id")
        if missing := [key for key in ("init", "goal") if task.get(key) is None]:
            raise ValueError(f"{missing[0]} is missing")
        if "reply" not in task:
            raise ValueError("reply is missing")
        if not isinstance(task["reply"], (str, type(None))):  # null is how a model gives no answer
            raise ValueError("expected the reply as a string")
        return result | judge(task, place, options)
    except json.JSONDecodeError as error:
        cause = NOT_UTF8 if "\0" in line else f"not JSON: {error.msg}"
        return result | {"error": f"{place}, column {error.pos + 1}: {cause}"}
    except (ValueError, TypeError, RecursionError) as error:
        return result | {"error": f"{place}: {error}"}


def score_run(options: argparse.Namespace) -> int:
    totals = Counter(dict.fromkeys(
        ["shortest", "solved", "unfinished", "illegal", "unreadable", "error"], 0))
    for name, file in inputs(options.operands):
        for number, line in enumerate(lines_of(file), 1):
            if line:
                result = score_line(line, f"{name}, line {number}", options)
                totals[result.get("verdict", "error")] += 1
                print(json.dumps(result), flush=True)
    print(", ".join(f"{count} {kind}" for kind, count in totals.items()), file=sys.stderr)
    return 2 if totals["error"] else 0


def unescape(text: str) -> str:
    """As the options of `check` do, but a backslash that starts no escape stands for itself."""
    escapes = {"n": "\n", "t": "\t", "\\": "\\"}
    return re.sub(r"\\([nt\\])", lambda found: escapes[found[1]], text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, usage=USAGE, add_help=False)
    # argparse's own --help would hide a failed write.
    parser.add_argument("-h", "--help", action="store_true", help="print this")
    parser.add_argument("--version", action="store_true", help="print the version")
    parser.add_argument("--library", default=hanoi.library, help="default: %(default)s")
    parser.add_argument("--rules", default="classic", help="default: %(default)s")
    parser.add_argument("--notation", help="default: list, or arrow with --move")
    parser.add_argument("--move", type=unescape, help="a wording of your own: '{from} to {to}'")
    parser.add_argument("--pegs", type=unescape, help="its labels: 'left middle right'")
    for part in "before", "between", "after":
        parser.add_argument(f"--{part}", type=unescape, help=f"what stands {part} its moves")
    parser.add_argument("--guess", action="store_true", help="guess the wording of each reply")
    parser.add_argument("--find", choices=["last", "all"], default="last",
                        help="the last answer (default), or all the moves")
    parser.add_argument("--seconds", type=float,
                        help="the longest search for a reply; past it, its distances are null")
    parser.add_argument("--no-distances", dest="distances", action="store_false",
                        help="ask only whether the moves are legal and complete")
    parser.add_argument("--jsonl", action="store_true", help="each line is an object with init, "
                        "goal and reply, and optionally id, rules, " + ", ".join(WORDING))
    parser.add_argument("operands", metavar="FILE", nargs="*",
                        help="one reply, or with --jsonl a run; default, or -: stdin")
    options = parser.parse_intermixed_args()
    if sys.stdout is None:  # print() would drop the verdicts in silence
        parser.exit(2, "error: the output could not be written: it is closed\n")
    if not (options.jsonl or options.version or options.help) and len(options.operands) < 2:
        parser.error("expected INIT and GOAL, or --jsonl")
    if options.seconds is not None and not options.seconds >= 0:
        parser.error("expected 0 or more after --seconds")
    hanoi.library = options.library
    try:
        if options.help:
            print(parser.format_help(), end="", flush=True)
            return
        if options.version:
            print(f"{parser.prog} (libhanoi) {hanoi._c().hanoi_version().decode()}", flush=True)
            return
        if options.guess:  # the library refuses a wording beside it, and should do so just once
            parts = {key: vars(options)[key] for key in ["notation", *PARTS] if vars(options)[key]}
            hanoi.check("0a", "0a", "", guess=True, **parts)
        Thread(target=announce_searches, daemon=True).start()
        sys.exit(score_run(options) if options.jsonl else score_replies(options))
    except (OSError, ValueError) as error:
        # A write that failed would be tried again at the exit, and change its status.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        parser.exit(2, f"error: {error}\n")
    except KeyboardInterrupt:
        parser.exit(130)


if __name__ == "__main__":
    main()
