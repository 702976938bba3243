"""libhanoi from Python. Import this file, or copy it: it needs only the shared library.

A state is text, such as "cca" or "3a", or a list of stacks, bottom first: [[3], [], [2, 1]].
Rules are text, such as "cyclic", or a number of pegs. Disks count from 1, and pegs from 0.
On four or more pegs a call may search for minutes. Ctrl-C stops it.
"""
from __future__ import annotations

import ctypes
import json
import math
import os
import time
from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import contextmanager
from ctypes import byref, c_bool, c_char_p, c_size_t, c_uint, c_uint8, c_uint64, c_void_p
from dataclasses import dataclass
from functools import cache
from sys import platform
from typing import NamedTuple, Union, overload
from weakref import finalize

State = Union[str, Sequence[Sequence[int]]]
Rules = Union[str, int]

# The loader looks for it, unless you put a path here before any call. A path in the environment
# also reaches the workers of a pool.
library = os.environ.get("HANOI_LIBRARY") or {
    "darwin": "libhanoi.1.dylib", "win32": "libhanoi-1.dll"}.get(platform, "libhanoi.so.1")


class Error(ValueError):
    """A refusal by the library. `status` is its name, such as "syntax" or "limit"."""

    def __init__(self, message: str, status: str = "argument") -> None:
        super().__init__(message)
        self.status = status


class Move(NamedTuple):
    disk: int
    source: int
    target: int


@dataclass(frozen=True)
class Verdict:
    """The keys of a verdict's JSON, and the verdict as a sentence."""

    verdict: str
    moves: int
    state: str
    shortest: int | None
    remaining: int | None
    proven: bool
    first_wasted: int | None
    fault: str | None
    line: int | None
    column: int | None
    found: int | None
    sentence: str
    passed_over: int | None = None
    move: str | None = None  # these two are the wording, if it was guessed
    pegs: str | None = None


class Plan(Sequence[Move]):
    """Moves that are made only when asked for. len() stops at 2**63 - 1, but `length` does not."""

    def __init__(self, init: State, goal: State, rules: Rules = "classic") -> None:
        self._plan = c_void_p()
        finalize(self, _c().hanoi_plan_free, self._plan).atexit = False  # a handler may read it
        with _goal(init, goal, rules) as (guide, first):
            _require(_c().hanoi_goal_plan(guide, first, byref(self._plan)))
        self._puzzle = letters(init, rules), letters(goal, rules), rules
        self.length: int = _c().hanoi_plan_length(self._plan)
        self.proven: bool = _c().hanoi_plan_is_proven(self._plan)

    def __len__(self) -> int:
        return self.length

    def __bool__(self) -> bool:
        return self.length > 0

    def __copy__(self) -> Plan:
        return self  # a second object would outlive the memory that this one frees

    def __reduce__(self) -> tuple[type[Plan], tuple[str, str, Rules]]:
        return Plan, self._puzzle  # the same puzzle always gives the same plan

    @overload
    def __getitem__(self, index: int) -> Move: ...

    @overload
    def __getitem__(self, index: slice) -> list[Move]: ...

    def __getitem__(self, index: int | slice) -> Move | list[Move]:
        wanted = range(self.length)[index]
        if isinstance(wanted, int):
            return self[wanted:wanted + 1][0]
        if wanted.step != 1:
            return [self[i] for i in wanted]
        moves = (_Move * len(wanted))()
        _c().hanoi_plan_read(self._plan, c_uint64(wanted.start), moves, c_size_t(len(moves)))
        return [Move(move.disk, move.source, move.target) for move in moves]

    def __iter__(self) -> Iterator[Move]:
        for first in range(0, self.length, 4096):
            yield from self[first:first + 4096]

    def tally(self, disk: int | None = None, source: int | None = None,
              target: int | None = None) -> int:
        """How many of the moves have this disk, source and target. None is any."""
        wanted = [_ANY if n is None else n if 0 <= n < _ANY else _ANY - 1
                  for n in (disk, source, target)]
        moves = c_uint64()
        _require(_c().hanoi_plan_tally(self._plan, *map(c_uint, wanted), byref(moves)))
        return moves.value


def plan(init: State, goal: State, rules: Rules = "classic") -> Plan:
    """A shortest way from one state to another."""
    return Plan(init, goal, rules)


def distance(init: State, goal: State, rules: Rules = "classic") -> int:
    """The length of a shortest way."""
    moves = c_uint64()
    with _goal(init, goal, rules) as (guide, first):
        _require(_c().hanoi_goal_distance(guide, first, byref(moves)))
    return moves.value


def hints(state: State, goal: State, rules: Rules = "classic") -> list[Move]:
    """Every move that starts a shortest way, in order. There is none at the goal."""
    moves, count = (_Move * (26 * 25 // 2))(), c_size_t()
    with _goal(state, goal, rules) as (guide, first):
        _require(_c().hanoi_goal_hints(guide, first, moves, c_size_t(len(moves)), byref(count)))
    return sorted(Move(move.disk, move.source, move.target) for move in moves[:count.value])


def stacks(state: State, rules: Rules = "classic") -> list[list[int]]:
    """The disks on each peg, bottom first."""
    made, disks = _state(state, rules, "STATE"), (c_uint * 64)()
    return [disks[:_c().hanoi_state_stack(byref(made), peg, disks, c_size_t(len(disks)))]
            for peg in range(_c().hanoi_rules_pegs(_rules(rules)))]


def letters(state: State, rules: Rules = "classic") -> str:
    """The peg of each disk, smallest first: "cca"."""
    made = _state(state, rules, "STATE")
    return "".join(chr(ord("a") + peg) for peg in made.peg[:made.disks])


def check(init: State, goal: State, text: str | bytes, rules: Rules = "classic", *,
          notation: str = "arrow", find: str | None = None, strict: bool = False,
          distances: bool = True, guess: bool = False, seconds: float | None = None,
          **fields: str | Sequence[str]) -> Verdict:
    """Judge an answer. With find="last" or "all", its moves may stand among other text.

    With distances=False it asks only whether they are legal and complete, and never searches.
    Searches stop after `seconds`, and the distances that were not found by then are None.
    The keywords move, pegs, before, between and after replace that field of the notation.
    With guess=True the wording is guessed, from the pegs if given, and the last answer is judged.
    """
    if find not in _FIND:
        raise Error(f"find: expected None, 'last' or 'all', found {find!r}")
    if seconds is not None and not seconds >= 0:
        raise Error(f"seconds: expected 0 or more, found {seconds!r}")
    if guess and (notation != "arrow" or strict or fields.keys() & set(_FIELDS) - {"pegs"}):
        raise Error("guess finds the wording by itself: it takes pegs, but no notation or strict")
    data = text.encode(errors="replace") if isinstance(text, str) else bytes(memoryview(text))
    wording = _notation(notation, fields, rules)
    guessed = _guess(data, wording.pegs if "pegs" in fields else None, rules) if guess else {}
    if guessed:
        wording = _notation(notation, guessed, rules)
    elif guess:
        data = b""  # nothing counts as a move
    verdict = (c_uint64 * 128)()  # more than a hanoi_verdict takes
    flags = _FIND[find or ("last" if guess else None)] | bool(strict)
    flags |= 0 if distances else _NO_DISTANCES
    with _goal(init, goal, rules, math.inf if seconds is None else seconds) as (guide, first):
        _judge(guide, first, wording, flags, data, verdict)
    keys, sentence = ctypes.create_string_buffer(512), ctypes.create_string_buffer(512)
    _c().hanoi_verdict_format(verdict, keys, c_size_t(len(keys)))
    _c().hanoi_verdict_describe(verdict, sentence, c_size_t(len(sentence)))
    values = json.loads(keys.value) | guessed
    values["sentence"] = (_NO_GUESS if guess and not guessed
                          else sentence.value.decode(errors="replace"))
    return Verdict(*(values.get(key) for key in Verdict.__annotations__))


# The rest mirrors the C headers.

_OK, _STOP = 0, 1
_ANY = 2**32 - 1
_NO_DISTANCES = 16
_FIND = {None: 0, "last": 2, "all": 4}
_NO_GUESS = "Unreadable: the wording could not be guessed; give its pegs, or its move."
_FIELDS = ("move", "pegs", "before", "between", "after")


class _Move(ctypes.Structure):
    _fields_ = [("disk", ctypes.c_uint16), ("source", c_uint8), ("target", c_uint8)]


class _State(ctypes.Structure):
    _fields_ = [("rules", c_void_p), ("disks", c_uint), ("peg", c_uint8 * 64)]


class _Error(ctypes.Structure):
    _fields_ = [("line", c_uint64), ("column", c_uint64), ("cause", ctypes.c_char * 240)]


class _Notation(ctypes.Structure):
    _fields_ = [(field, c_char_p) for field in _FIELDS]


@cache
def _c() -> ctypes.CDLL:
    c = ctypes.CDLL(library)
    if not hasattr(c, "hanoi_goal_plan"):
        c.hanoi_version.restype = c_char_p
        raise OSError(f"{library} is libhanoi {c.hanoi_version().decode()}, "
                      "but this module needs 1.2 or later")
    c.hanoi_status_name.restype = c.hanoi_status_message.restype = c_char_p
    c.hanoi_notation_named.restype = ctypes.POINTER(_Notation)
    c.hanoi_plan_length.restype = c_uint64
    c.hanoi_state_stack.restype = c_size_t
    c.hanoi_plan_is_proven.restype = c_bool
    return c


def _require(status: int, subject: str = "", error: _Error | None = None) -> None:
    if status:
        cause = error.cause if error and error.cause else _c().hanoi_status_message(status)
        raise Error(subject + cause.decode(errors="replace"),
                    _c().hanoi_status_name(status).decode())


def _string(text: str) -> bytes:
    if "\0" in text:  # C would take it for the end
        raise Error(f"expected text with no NUL, found {text!r}", "syntax")
    return text.encode(errors="replace")


@cache  # so they are never freed, and outlast every plan that borrows them
def _rules(rules: Rules) -> c_void_p:
    made = c_void_p()
    _require(_c().hanoi_rules_parse(_string(str(rules)), byref(made)), f"rules {rules!r}: ")
    return made


def _state(state: State, rules: Rules, name: str) -> _State:
    made, error = _State(), _Error()
    if not isinstance(state, Sequence):
        raise TypeError(f"{name}: expected text or a list of stacks, found {state!r}")
    text = state if isinstance(state, str) else json.dumps(state)
    _require(_c().hanoi_state_parse(_string(text), _rules(rules), byref(made), byref(error)),
             f"{name}: ", error)
    return made


def _watch(deadline: float, caught: list[BaseException]) -> Generator[int, None, None]:
    """The answers to a search's callback, which is where Python gets to notice Ctrl-C.

    ctypes swallows an exception that leaves a callback. In a function, it could strike before any
    `try`. A generator is always resumed inside this one.
    """
    try:
        while True:
            yield _OK if time.monotonic() < deadline else _STOP
    except GeneratorExit:
        return
    except BaseException as interruption:
        caught.append(interruption)
    while True:
        yield _STOP


@contextmanager
def _goal(init: State, goal: State, rules: Rules,
          seconds: float = math.inf) -> Iterator[tuple[c_void_p, object]]:
    """A hanoi_goal whose searches stop at Ctrl-C or after some seconds, and the state to ask of."""
    first, last = _state(init, rules, "INIT"), _state(goal, rules, "GOAL")
    if first.disks != last.disks:
        raise Error(f"expected {first.disks} disks in GOAL, found {last.disks}")
    caught: list[BaseException] = []
    answers = _watch(time.monotonic() + seconds, caught)
    next(answers)
    callback = ctypes.CFUNCTYPE(ctypes.c_int)(answers.__next__)  # it ignores its arguments
    guide = c_void_p()
    try:
        _require(_c().hanoi_goal_new(byref(last), byref(guide)))
        _c().hanoi_goal_set_progress(guide, callback, None)
        yield guide, byref(first)
    finally:
        _c().hanoi_goal_free(guide)
        if caught:
            raise caught[0] from None


def _judge(guide: c_void_p, first: object, wording: _Notation, flags: int, data: bytes,
           verdict: object) -> None:
    checker = c_void_p()
    try:
        _require(_c().hanoi_checker_new_for_goal(first, guide, byref(wording), flags,
                                                 byref(checker)))
        _c().hanoi_checker_feed(checker, data, c_size_t(len(data)))
        _require(_c().hanoi_checker_finish(checker, verdict))
    finally:
        _c().hanoi_checker_free(checker)


def _notation(name: str, fields: Mapping[str, str | Sequence[str]], rules: Rules) -> _Notation:
    named = _c().hanoi_notation_named(_string(str(name)))
    if not named:
        raise Error(f"expected the name of a notation, found {name!r}", "notation")
    notation, error = _Notation.from_buffer_copy(named.contents), _Error()
    for field, text in fields.items():
        if field not in _FIELDS:
            raise TypeError(f"check() got an unexpected keyword argument {field!r}")
        if field == "pegs" and isinstance(text, (list, tuple)):
            text = " ".join(map(str, text))
        if not isinstance(text, str):
            raise TypeError(f"{field}: expected text, found {text!r}")
        setattr(notation, field, _string(text))
    if not notation.between and not notation.move.endswith(b"\n"):
        notation.move += b"\n"
    _require(_c().hanoi_notation_check(byref(notation), 3, _rules(rules), byref(error)), "", error)
    return notation


def _guess(data: bytes, pegs: bytes | None, rules: Rules) -> dict[str, str]:
    """The fields move and pegs, or none if there is no good guess."""
    guess, strings = _Notation(), ctypes.create_string_buffer(1024)
    if _c().hanoi_notation_guess(data, c_size_t(len(data)), pegs, _rules(rules), strings,
                                 byref(guess)):
        return {}
    return {"move": guess.move.decode().rstrip("\n"), "pegs": guess.pegs.decode()}
