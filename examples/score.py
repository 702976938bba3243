#!/usr/bin/env python3
"""Judge whole replies of language models, and print one line of JSON for each.

The answer in a reply is its last `moves = [...]` list that starts with a move.
"""
import argparse
import ctypes
import re
import sys
from ctypes import byref, c_char_p, c_int, c_size_t, c_uint, c_void_p
from pathlib import Path

GAP = r"(?:\s|(?:#|//)[^\r\n]*[\r\n])*"
# A first move that is cut off or misspelt still counts: an earlier draft must not stand in for it.
ANSWER = re.compile(rf"(?<![a-z0-9_])moves\s*=\s*\[{GAP}[\[(]\s*\d", re.IGNORECASE)
BRACKET_OR_COMMENT = re.compile(r"[\[\]]|(?:#|//)[^\r\n]*")
VERDICT_TEXT_SIZE = 512


class State(ctypes.Structure):
    _fields_ = [("rules", c_void_p), ("disks", c_uint), ("peg", ctypes.c_uint8 * 64)]


class Error(ctypes.Structure):
    _fields_ = [("line", ctypes.c_uint64), ("column", ctypes.c_uint64),
                ("cause", ctypes.c_char * 240)]


class Verdict(ctypes.Structure):
    _fields_ = [("outcome", c_int), ("fault", c_int), ("moves", ctypes.c_uint64),
                ("shortest", ctypes.c_uint64), ("remaining", ctypes.c_uint64),
                ("first_wasted", ctypes.c_uint64), ("has_shortest", ctypes.c_bool),
                ("has_remaining", ctypes.c_bool), ("proven", ctypes.c_bool), ("state", State),
                ("error", Error), ("reserved", ctypes.c_uint64 * 16)]


def answer_in(reply: str) -> str:
    """The list, with blanks for all before it so that faults keep their places in the reply."""
    starts = [found.start() for found in ANSWER.finditer(reply)]
    if not starts:
        return "no list"  # a syntax fault, where no text at all would be a truncated one
    end, depth = len(reply), 0
    for mark in BRACKET_OR_COMMENT.finditer(reply, starts[-1]):
        depth += {"[": 1, "]": -1}.get(mark.group(), 0)
        if depth == 0:
            end = mark.end()
            break
    return re.sub(r"[^\r\n]", " ", reply[:starts[-1]]) + reply[starts[-1]:end]


class Judge:
    """One puzzle. Its rules last until the program ends."""

    def __init__(self, library: str, rules: str, init: str, goal: str) -> None:
        self.lib = ctypes.CDLL(library)
        self.lib.hanoi_status_message.restype = c_char_p
        self.lib.hanoi_notation_named.restype = c_void_p
        self.notation = c_void_p(self.lib.hanoi_notation_named(b"list"))
        self.rules = c_void_p()
        self.require(self.lib.hanoi_rules_parse(rules.encode(), byref(self.rules)), "--rules")
        self.init, self.goal = self.state(init, "INIT"), self.state(goal, "GOAL")
        if self.init.disks != self.goal.disks:
            raise ValueError(f"expected {self.init.disks} disks in GOAL, found {self.goal.disks}")

    def require(self, status: int, subject: str) -> None:
        if status != 0:
            raise ValueError(f"{subject}: {self.lib.hanoi_status_message(status).decode()}")

    def state(self, text: str, name: str) -> State:
        state, error = State(), Error()
        if self.lib.hanoi_state_parse(text.encode(), self.rules, byref(state), byref(error)):
            raise ValueError(f"{name}, column {error.column}: {error.cause.decode()}")
        return state

    def verdict(self, reply: str) -> str:
        text, verdict = answer_in(reply).encode(), Verdict()
        status = self.lib.hanoi_check_text(byref(self.init), byref(self.goal), self.notation, 0,
                                           text, c_size_t(len(text)), byref(verdict))
        self.require(status, "judging")
        json = ctypes.create_string_buffer(VERDICT_TEXT_SIZE)
        self.lib.hanoi_verdict_format(byref(verdict), json, c_size_t(len(json)))
        return json.value.decode()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--library", default="libhanoi.so.1", help="default: %(default)s")
    parser.add_argument("--rules", default="classic", help="default: %(default)s")
    parser.add_argument("init", metavar="INIT")
    parser.add_argument("goal", metavar="GOAL")
    parser.add_argument("files", metavar="FILE", nargs="*", help="one reply each; default: stdin")
    args = parser.parse_args()
    source = ""
    try:
        judge = Judge(args.library, args.rules, args.init, args.goal)
        for name in args.files or [None]:
            source = f"{name or 'stdin'}: "
            data = Path(name).read_bytes() if name else sys.stdin.buffer.read()
            if b"\0" in data:
                raise ValueError("expected UTF-8 text, found a NUL byte (is it UTF-16?)")
            print(judge.verdict(data.decode("utf-8-sig", errors="replace")), flush=True)
    except (OSError, ValueError) as error:
        parser.exit(2, f"error: {source}{error}\n")


if __name__ == "__main__":
    main()
