"""libhanoi from Python. Import this file, or copy it: it needs only the shared library.

A state is text, such as "cca" or "3a", or a list of stacks, bottom first: [[3], [], [2, 1]].
Rules are text, such as "cyclic", or a number of pegs. Disks count from 1, and pegs from 0.
On four or more pegs a call may search for minutes. Ctrl-C stops it, but only in the main thread:
elsewhere, ask a goal() with `seconds`.
"""
from __future__ import annotations

import ctypes
import json
import math
import operator
import os
import secrets
import string
import threading
import time
from collections.abc import Callable, Collection, Generator, Hashable, Iterator, Mapping, Sequence
from ctypes import byref, c_bool, c_char_p, c_size_t, c_uint, c_uint8, c_uint64, c_void_p
from dataclasses import dataclass
from functools import cache
from itertools import chain
from numbers import Real
from pathlib import Path
from sys import platform
from typing import Any, NamedTuple, Union, overload
from weakref import finalize

State = Union[str, Sequence[Sequence[int]]]
Rules = Union[str, int]
_Field = Union[str, Sequence[str], None]

_SONAME = {"darwin": "libhanoi.1.dylib", "win32": "libhanoi-1.dll"}.get(platform, "libhanoi.so.1")


def _find_library() -> str:
    """Beside this file; or in the folder that an install notes there; or where the loader looks."""
    here = Path(__file__).resolve().parent
    note = here / "library-folder.txt"
    folders = [here, here / os.fsdecode(note.read_bytes().strip())] if note.exists() else [here]
    return next((str(folder / _SONAME) for folder in folders if (folder / _SONAME).exists()),
                _SONAME)


# You may put a path here before any call. One in the environment also reaches a pool's workers.
library = os.environ.get("HANOI_LIBRARY") or _find_library()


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
    """The keys of a verdict's JSON, and its sentence. It is true if the answer reaches the goal."""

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
    move: str | None = None  # these three are the wording, if it was guessed
    pegs: str | None = None
    notation: str | None = None

    def __bool__(self) -> bool:
        return self.verdict in ("shortest", "solved")


class Plan(Sequence[Move]):
    """Moves that are made only when asked for. len() stops at 2**63 - 1, but `length` does not."""

    def __init__(self, init: State, goal: State, rules: Rules = "classic") -> None:
        with Goal(goal, rules) as guide:
            self._search(guide, init, None)

    def _search(self, guide: Goal, init: State, seconds: float | None) -> Plan:
        first = guide._start(init)
        self._plan = c_void_p()
        finalize(self, _c().hanoi_plan_free, self._plan).atexit = False  # a handler may read it
        guide._ask(seconds, bytes(first), _c().hanoi_goal_plan, byref(first), byref(self._plan))
        self._puzzle = _letters(first), _letters(guide._end), guide._rules
        self.length: int = _c().hanoi_plan_length(self._plan)
        self.proven: bool = _c().hanoi_plan_is_proven(self._plan)
        return self

    def __len__(self) -> int:
        return self.length

    def __bool__(self) -> bool:
        return self.length > 0

    def __copy__(self) -> Plan:
        return self  # a second object would outlive the memory that this one frees

    def __reduce__(self) -> tuple[type[Plan], tuple[str, str, Rules]]:
        return Plan, self._puzzle  # the same puzzle gives the same plan

    @overload
    def __getitem__(self, index: int) -> Move: ...

    @overload
    def __getitem__(self, index: slice) -> list[Move]: ...

    def __getitem__(self, index: int | slice) -> Move | list[Move]:
        wanted = range(self.length)[index]
        if isinstance(wanted, int):
            return self._read(range(wanted, wanted + 1))[0]
        return list(self._moves_at(wanted))

    def __iter__(self) -> Iterator[Move]:
        return self._moves_at(range(self.length))

    def __reversed__(self) -> Iterator[Move]:
        return self._moves_at(range(self.length)[::-1])

    def _moves_at(self, indices: range) -> Iterator[Move]:
        """A call costs as much as thousands of moves, so those that lie near come in one."""
        stride = max(1, 4096 // abs(indices.step))
        length = -((indices.start - indices.stop) // indices.step)  # which may be past len()
        return chain.from_iterable(self._read(indices[first:first + stride])
                                   for first in range(0, length, stride))

    def _read(self, indices: range) -> list[Move]:
        first, count = min(indices[0], indices[-1]), abs(indices[-1] - indices[0]) + 1
        words = (ctypes.c_uint32 * count)()
        _c().hanoi_plan_read(self._plan, c_uint64(first), words, c_size_t(count))
        return list(map(_MOVES.__getitem__, memoryview(words).cast("B").cast("I")[::indices.step]))

    def state_at(self, k: int) -> str:
        """The state after k moves, as letters: the start for 0, and the goal for `length`."""
        state = _State()
        _require(_c().hanoi_plan_state_at(self._plan, _uint64(k, "k", self.length), byref(state)))
        return _letters(state)

    def tally(self, disk: int | None = None, source: int | None = None,
              target: int | None = None) -> int:
        """How many of the moves have this disk, source and target. None is any."""
        wanted = [_ANY if n is None else n if 0 <= n < _ANY else _ANY - 1
                  for n in (disk, source, target)]
        moves = c_uint64()
        _require(_c().hanoi_plan_tally(self._plan, *map(c_uint, wanted), byref(moves)))
        return moves.value


class Goal:
    """A goal that keeps what it learns, so that later questions about it cost less.

    Its questions are the functions of the same names. Past `seconds` they raise an Error with the
    status "stop", and the same question then goes on from there, in any thread. Threads may share
    a goal. A copy and a pickled one start afresh. It is also a context manager.
    """

    def __init__(self, state: State, rules: Rules = "classic") -> None:
        self._end, self._rules = _state(state, rules, "GOAL"), rules
        self._has_three_pegs = _peg_count(rules) == 3  # so it never searches
        self._searchers = _Searchers(self._end)
        self._seeds: dict[int, list[int]] = {}  # of stopped scrambles, by their distance

    def __reduce__(self) -> tuple[type[Goal], tuple[str, Rules]]:
        if self._searchers.is_closed():
            raise Error("the goal has been closed")
        return Goal, (_letters(self._end), self._rules)

    def distance(self, init: State, *, seconds: float | None = None) -> int:
        """The length of a shortest way."""
        if self._is_quick(seconds):
            return _three_peg_distance(self._start(init), self._end)
        first, moves = self._start(init), c_uint64()
        self._ask(seconds, bytes(first), _c().hanoi_goal_distance, byref(first), byref(moves))
        return moves.value

    def hint(self, state: State, *, seconds: float | None = None) -> Move | None:
        """One move that starts a shortest way, or None at the goal."""
        if self._is_quick(seconds):
            return _three_peg_hint(self._start(state), self._end)
        return next(iter(self._best_moves(state, 1, seconds)), None)

    def hints(self, state: State, *, seconds: float | None = None) -> list[Move]:
        """Every such move, in order. That may take a search for each legal move."""
        return sorted(self._best_moves(state, _MOST_MOVES, seconds))

    def plan(self, init: State, *, seconds: float | None = None) -> Plan:
        """A shortest way. If that takes a search, the goal first forgets what it has learnt."""
        return Plan.__new__(Plan)._search(self, init, seconds)

    def scramble(self, distance: int, *, seed: int | None = None,
                 seconds: float | None = None) -> str:
        """A state that is exactly `distance` moves away. The same seed gives the same one."""
        moves, start = _uint64(distance, "distance"), _State()
        waiting = self._seeds.setdefault(moves.value, []) if seed is None else []
        try:
            drawn = _seed(waiting.pop())
        except IndexError:
            drawn = _seed(seed)
        try:
            self._ask(seconds, (moves.value, drawn.value), _c().hanoi_goal_random_start, moves,
                      drawn, byref(start))
        except Error as error:
            if error.status == "stop":
                waiting.append(drawn.value)
            raise
        return _letters(start)

    def close(self) -> None:
        """Free its memory now, or as soon as a search in another thread has stopped for this."""
        self._searchers.close()

    def __enter__(self) -> Goal:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _start(self, state: State) -> _State:
        return _start(state, self._rules, self._end)

    def _is_quick(self, seconds: float | None) -> bool:
        """Whether a formula answers, and there is nothing to refuse."""
        is_timely = seconds is None or _seconds(seconds) >= 0
        return self._has_three_pegs and is_timely and not self._searchers.is_closed()

    def _best_moves(self, state: State, room: int, seconds: float | None) -> list[Move]:
        first, best, count = self._start(state), (ctypes.c_uint32 * room)(), c_size_t()
        self._ask(seconds, (bytes(first), room), _c().hanoi_goal_hints, byref(first), best,
                  c_size_t(room), byref(count))
        return [_MOVES[word] for word in best[:count.value]]

    def _ask(self, seconds: float | None, subject: Hashable, call: Callable[..., int],
             *arguments: object) -> None:
        """Makes call(a hanoi_goal, *arguments). The same `subject` makes the same question."""
        deadline = math.inf if seconds is None else time.monotonic() + _seconds(seconds)
        status = _STOP
        if not self._searchers.is_closed():
            status = self._searchers.ask((call.__name__, subject), deadline, call, arguments)
        if status == _STOP and self._searchers.is_closed():
            raise Error("the goal has been closed")
        if status == _STOP:
            raise Error(f"no answer within {seconds} seconds; ask again to go on", "stop")
        _require(status)


def goal(state: State, rules: Rules = "classic") -> Goal:
    """A goal to ask many questions of, as a game or an environment does."""
    return Goal(state, rules)


def plan(init: State, goal: State, rules: Rules = "classic") -> Plan:
    """A shortest way from one state to another."""
    return Plan(init, goal, rules)


def distance(init: State, goal: State, rules: Rules = "classic") -> int:
    """The length of a shortest way."""
    if _peg_count(rules) == 3:
        end = _state(goal, rules, "GOAL")
        return _three_peg_distance(_start(init, rules, end), end)
    with Goal(goal, rules) as guide:
        return guide.distance(init)


def hint(state: State, goal: State, rules: Rules = "classic") -> Move | None:
    """One move that starts a shortest way, or None at the goal."""
    if _peg_count(rules) == 3:
        end = _state(goal, rules, "GOAL")
        return _three_peg_hint(_start(state, rules, end), end)
    with Goal(goal, rules) as guide:
        return guide.hint(state)


def hints(state: State, goal: State, rules: Rules = "classic") -> list[Move]:
    """Every move that starts a shortest way, in order. There is none at the goal."""
    with Goal(goal, rules) as guide:
        return guide.hints(state)


def scramble(goal: State, distance: int, rules: Rules = "classic", *,
             seed: int | None = None) -> str:
    """A state that is exactly `distance` moves from the goal. The same seed gives the same one."""
    with Goal(goal, rules) as guide:
        return guide.scramble(distance, seed=seed)


def random_state(disks: int, rules: Rules = "classic", *, seed: int | None = None) -> str:
    """Any state of so many disks, each as likely as the next. The same seed gives the same one."""
    made = _State()
    _require(_c().hanoi_random_state(_rules(rules), _uint64(disks, "disks", _MOST_DISKS).value,
                                     _seed(seed), byref(made)))
    return _letters(made)


def legal_moves(state: State, rules: Rules = "classic") -> list[Move]:
    """Every move that can be made, in order."""
    made, legal = _state(state, rules, "STATE"), (ctypes.c_uint32 * _MOST_MOVES)()
    count = _c().hanoi_state_legal_moves(byref(made), legal, c_size_t(len(legal)))
    return [_MOVES[word] for word in legal[:count]]


def move(state: State, source: int, target: int, rules: Rules = "classic") -> str:
    """The state after a move, as letters. An illegal move raises its Error."""
    made = _state(state, rules, "STATE")
    _require(_c().hanoi_state_move(byref(made), _peg(source, "source"), _peg(target, "target"),
                                   None))
    return _letters(made)


def stacks(state: State, rules: Rules = "classic") -> list[list[int]]:
    """The disks on each peg, bottom first."""
    made, disks = _state(state, rules, "STATE"), (c_uint * _MOST_DISKS)()
    return [disks[:_c().hanoi_state_stack(byref(made), peg, disks, c_size_t(len(disks)))]
            for peg in range(_peg_count(rules))]


def letters(state: State, rules: Rules = "classic") -> str:
    """The peg of each disk, smallest first: "cca"."""
    return _letters(_state(state, rules, "STATE"))


def moves(text: str | bytes, rules: Rules = "classic", *, notation: str = "arrow",
          find: str | None = None, strict: bool = False, guess: bool = False,
          **fields: _Field) -> list[Move]:
    """The moves in a text, legal or not. Text that cannot be read raises its Error.

    The options are those of check(), but `find` can only be "all", which a guess implies.
    A disk is 0 if the notation has none. A peg that has no label is 255.
    """
    if find not in (None, "all"):
        raise Error(f"find: expected None or 'all', found {find!r}; only check() can tell drafts")
    data = _bytes(text)
    flags = _FIND["all" if guess else find] | bool(strict)
    wording = _wording(_USE_GUESS if guess else _USE_READ, flags, _state("", rules, "STATE"),
                       notation, fields)
    pegs, strings = wording.pegs, ctypes.create_string_buffer(1024)  # the guess points into these
    if guess and _c().hanoi_notation_guess(data, c_size_t(len(data)), pegs, _rules(rules),
                                           strings, byref(wording)):
        raise Error(strings.value.decode(), "syntax")
    found: list[Move] = []
    known = _Moves()  # of its own, since a text may name any disks

    def keep(one: _PackedMove) -> int:
        found.append(known[one.word])
        return _OK

    reader, visit = c_void_p(), _Callback(keep, _PackedMove)
    try:
        _require(_c().hanoi_reader_new(byref(wording), flags, visit.pointer, None, byref(reader)))
        _c().hanoi_reader_feed(reader, data, c_size_t(len(data)))
        status = _c().hanoi_reader_finish(reader)
        visit.raise_any()
        if status:
            error = _c().hanoi_reader_error(reader).contents
            _require(status, f"line {error.line}, column {error.column}: ", error)
    finally:
        _c().hanoi_reader_free(reader)
    return found


def check(init: State, goal: State, text: str | bytes, rules: Rules = "classic", *,
          notation: str = "arrow", find: str | None = None, strict: bool = False,
          distances: bool = True, guess: bool = False, seconds: float | None = None,
          **fields: _Field) -> Verdict:
    """Judge an answer. With find="last" or "all", its moves may stand among other text.

    With distances=False it asks only whether they are legal and complete, and never searches.
    Searches stop after `seconds`, and the distances that were not found by then are None.
    The keywords move, pegs, before, between and after replace that field of the notation.
    With guess=True the wording is guessed, from the pegs if given, and the last answer is judged.
    """
    if find not in _FIND:
        raise Error(f"find: expected None, 'last' or 'all', found {find!r}")
    data = _bytes(text)
    flags = _FIND[find] | bool(strict) | (0 if distances else _NO_DISTANCES)
    values: dict[str, Any] = {}
    with Goal(goal, rules) as guide:
        first = guide._start(init)
        wording = _wording(_USE_GUESS if guess else _USE_CHECK, flags, first, notation, fields)
        guide._ask(seconds, None, _judge, first, wording, guess, data, flags, values)
    return Verdict(**{key: values[key] for key in values if key in Verdict.__annotations__})


# The rest mirrors the C headers.

_OK, _STOP, _SYNTAX = 0, 1, 40
_ANY, _NO_PEG = 2**32 - 1, 255
_MOST_DISKS, _MOST_MOVES = 64, 26 * 25 // 2
_USE_READ, _USE_CHECK, _USE_GUESS = 0, 3, 4
_NO_DISTANCES = 16
_FIND = {None: 0, "last": 2, "all": 4}
_LETTERS = bytes.maketrans(bytes(range(26)), string.ascii_lowercase.encode())
_FIELDS = ("move", "pegs", "before", "between", "after")


class _Move(ctypes.Structure):
    _fields_ = [("disk", ctypes.c_uint16), ("source", c_uint8), ("target", c_uint8)]


class _PackedMove(ctypes.Structure):
    _fields_ = [("word", ctypes.c_uint32)]


class _State(ctypes.Structure):
    _fields_ = [("rules", c_void_p), ("disks", c_uint), ("peg", c_uint8 * _MOST_DISKS)]


class _Error(ctypes.Structure):
    _fields_ = [("line", c_uint64), ("column", c_uint64), ("cause", ctypes.c_char * 240)]


class _Notation(ctypes.Structure):
    _fields_ = [(field, c_char_p) for field in _FIELDS]


class _Moves(dict[int, Move]):
    """Each move by the four bytes of its struct. Few differ, so each is made only once."""

    def __missing__(self, word: int) -> Move:
        made = _Move.from_buffer_copy(ctypes.c_uint32(word))
        return self.setdefault(word, Move(made.disk, made.source, made.target))


_MOVES = _Moves()


class _Callback:
    """A C callback that passes on its first argument. An exception, such as Ctrl-C's, makes it say
    "stop" from then on, and is kept to be raised when C has returned.

    ctypes swallows an exception that leaves a callback. In a function, it could strike before any
    `try`. A generator is always resumed inside this one.
    """

    def __init__(self, answer: Callable[[Any], int], argument: Any) -> None:
        caught: list[BaseException] = []

        def answers() -> Generator[int, Any, None]:
            try:
                status = _OK
                while True:
                    status = answer((yield status))
            except GeneratorExit:
                return
            except BaseException as interruption:
                caught.append(interruption)
            while True:
                yield _STOP

        running = answers()
        next(running)
        self.caught = caught
        self.pointer = ctypes.CFUNCTYPE(ctypes.c_int, argument)(running.send)
        self.raise_any()

    def raise_any(self) -> None:
        if self.caught:
            raise self.caught[0] from None


class _Searcher:
    """A hanoi_goal, for one question at a time. It is freed with the last reference, so never under
    a search; and not in a forked process, where it may have been caught in the middle of one."""

    def __init__(self, end: _State, is_closed: list[bool]) -> None:
        self.pointer = c_void_p()
        self.question: Hashable = None  # the last, with which it can go on
        self.watch: _Callback | None = None
        self._deadline, self._is_closed = [math.inf], is_closed  # the callback shares these
        finalize(self, self._free, self.pointer, os.getpid()).atexit = False  # a thread may use it
        _require(_c().hanoi_goal_new(byref(end), byref(self.pointer)))

    def watch_until(self, time_due: float) -> _Callback:
        deadline, is_closed = self._deadline, self._is_closed
        deadline[0] = time_due
        if self.watch is None or self.watch.caught:
            def answer(_depth: int) -> int:
                return _STOP if is_closed[0] or time.monotonic() >= deadline[0] else _OK

            self.watch = _Callback(answer, c_uint64)
            _c().hanoi_goal_set_progress(self.pointer, self.watch.pointer, None)
        return self.watch

    @staticmethod
    def _free(pointer: c_void_p, process: int) -> None:
        if process == os.getpid():
            _c().hanoi_goal_free(pointer)


class _Searchers:
    """Those of one goal. A question takes one away, and then puts it back. So there is no lock that
    Ctrl-C or a fork could leave held: at worst a searcher is lost, with what it had learnt.

    As a rule one serves all questions. But it can go on only with its last. So a stopped question
    that comes back to find that another has come between keeps a searcher to itself until it ends.
    """

    MOST_STOPPED = 64

    def __init__(self, end: _State) -> None:
        self._end = end
        self._is_closed = [False]
        self._idle: list[_Searcher] = []
        self._stopped: dict[Hashable, _Searcher | None] = {}  # the latest last

    def ask(self, question: Hashable, deadline: float, call: Callable[..., int],
            arguments: Sequence[object]) -> int:
        was_stopped = question in self._stopped
        own = self._stopped.pop(question, None)
        searcher = own or self._take_idle()
        keeps_it = own is not None or (was_stopped and searcher.question != question)
        searcher.question = question
        watch = searcher.watch_until(deadline)
        status = call(searcher.pointer, *arguments)

        if status == _STOP:
            self._stopped[question] = searcher if keeps_it else None
            for old in list(self._stopped)[:-self.MOST_STOPPED]:
                self._stopped.pop(old, None)
        if status != _STOP or not keeps_it:
            self._idle.append(searcher)
            del self._idle[:-threading.active_count()]
        if self.is_closed():
            self.close()
        watch.raise_any()
        return status

    def is_closed(self) -> bool:
        return self._is_closed[0]

    def close(self) -> None:
        self._is_closed[0] = True
        self._idle.clear()
        self._stopped.clear()

    def _take_idle(self) -> _Searcher:
        try:
            return self._idle.pop()
        except IndexError:
            return _Searcher(self._end, self._is_closed)


@cache
def _c() -> ctypes.CDLL:
    try:
        c = ctypes.CDLL(library)
    except OSError as error:
        raise OSError(f"{error}; set HANOI_LIBRARY to the path of {_SONAME}") from None
    c.hanoi_version.restype = c_char_p
    version = c.hanoi_version().decode()
    if [int(number) for number in version.split(".")] < [1, 5]:
        raise OSError(f"{library} is libhanoi {version}, but this module needs 1.5 or later")
    c.hanoi_reader_error.restype = ctypes.POINTER(_Error)
    c.hanoi_status_name.restype = c.hanoi_status_message.restype = c_char_p
    c.hanoi_notation_named.restype = ctypes.POINTER(_Notation)
    c.hanoi_plan_length.restype = c_uint64
    c.hanoi_state_stack.restype = c.hanoi_state_legal_moves.restype = c_size_t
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


def _bytes(text: str | bytes) -> bytes:
    try:
        return text.encode(errors="replace") if isinstance(text, str) else bytes(memoryview(text))
    except TypeError:
        raise TypeError(f"expected the text as str or bytes, found {text!r}") from None


def _integer(value: int, name: str) -> int:
    try:
        return operator.index(value)
    except TypeError:
        raise TypeError(f"{name}: expected a whole number, found {value!r}") from None


def _uint64(value: int, name: str, most: int = 2**64 - 1) -> c_uint64:
    if not 0 <= _integer(value, name) <= most:
        raise Error(f"{name}: expected a whole number from 0 to {most}, found {value}")
    return c_uint64(operator.index(value))


def _seed(value: int | None) -> c_uint64:
    return _uint64(secrets.randbits(64) if value is None else value, "seed")


def _seconds(value: object) -> float:
    if not isinstance(value, Real):
        raise TypeError(f"seconds: expected a number, found {value!r}")
    if not float(value) >= 0:  # which refuses NaN too
        raise Error(f"seconds: expected 0 or more, found {value!r}")
    return float(value)


def _format(write: Callable[..., int], verdict: object) -> str:
    text = ctypes.create_string_buffer(512)
    write(verdict, text, c_size_t(len(text)))
    return text.value.decode(errors="replace")


def _peg(value: int, name: str) -> int:
    """A number that C cannot hold is no peg either."""
    peg = _integer(value, name)
    return peg if 0 <= peg < _NO_PEG else _NO_PEG


def _letters(state: _State) -> str:
    return bytes(state.peg)[:state.disks].translate(_LETTERS).decode()


def _rules(rules: Rules) -> c_void_p:
    return _parsed_rules(str(rules))[0]


def _peg_count(rules: Rules) -> int:
    return _parsed_rules(str(rules))[1]


@cache  # so they are never freed, and outlast every plan that borrows them
def _parsed_rules(text: str) -> tuple[c_void_p, int]:
    made = c_void_p()
    _require(_c().hanoi_rules_parse(_string(text), byref(made)), f"rules {text!r}: ")
    return made, _c().hanoi_rules_pegs(made)


def _as_json(part: Any) -> object:
    """For a range, a deque, or NumPy's arrays and integers."""
    return list(part) if isinstance(part, Collection) else _integer(part, "a disk")


def _stacks_as_text(state: State, name: str) -> str:
    if not isinstance(state, Collection) or isinstance(state, (bytes, bytearray, Mapping)):
        raise TypeError(f"{name}: expected text or a list of stacks, found {state!r}")
    return json.dumps(state, default=_as_json)


def _state(state: State, rules: Rules, name: str) -> _State:
    text = _string(state if isinstance(state, str) else _stacks_as_text(state, name))
    made, parsed = _State(), _parsed_rules(str(rules))[0]
    if _c().hanoi_state_parse(text, parsed, byref(made), None):
        error = _Error()  # only now, since making one takes as long as parsing
        status = _c().hanoi_state_parse(text, parsed, byref(made), byref(error))
        _require(status, f"{name}: ", error)
    return made


def _start(state: State, rules: Rules, end: _State) -> _State:
    first = _state(state, rules, "INIT")
    if first.disks != end.disks:
        raise Error(f"the states differ: expected {end.disks} disks in INIT, "
                    f"or else {first.disks} disks in GOAL")
    return first


def _three_peg_distance(first: _State, end: _State) -> int:
    moves = c_uint64()
    _require(_c().hanoi_distance(byref(first), byref(end), byref(moves)))
    return moves.value


def _three_peg_hint(first: _State, end: _State) -> Move | None:
    word = ctypes.c_uint32()
    status = _c().hanoi_hint(byref(first), byref(end), byref(word))
    if status == _STOP:
        return None
    _require(status)
    return _MOVES[word.value]


def _judge(guide: c_void_p, first: _State, wording: _Notation, guess: bool, data: bytes,
           flags: int, values: dict[str, Any]) -> int:
    """Puts the fields of a Verdict into `values`."""
    checker, size = c_void_p(), c_size_t(len(data))
    verdict = (c_uint64 * 128)()  # more than a hanoi_verdict takes
    try:
        _require(_c().hanoi_checker_new_for_goal(
            byref(first), guide, byref(wording if wording.pegs else _named("arrow")), flags,
            byref(checker)))
        guessed, pegs = _Notation(), wording.pegs  # the guess may point into this copy
        status = guess and _c().hanoi_checker_guess(checker, data, size, pegs, byref(guessed))
        if status != _SYNTAX:  # for which the verdict has the words
            _require(status)
        if guessed.move:
            values.update(move=guessed.move.decode().rstrip("\n"), pegs=guessed.pegs.decode(),
                          notation="list" if guessed.before else "arrow")
        _c().hanoi_checker_feed(checker, data, size)
        _require(_c().hanoi_checker_finish(checker, verdict))
    finally:
        _c().hanoi_checker_free(checker)
    values.update(json.loads(_format(_c().hanoi_verdict_format, verdict)),
                  sentence=_format(_c().hanoi_verdict_describe, verdict))
    return _OK


def _named(name: str) -> _Notation:
    named = _c().hanoi_notation_named(_string(str(name)))
    if not named:
        raise Error(f"expected the name of a notation, found {name!r}", "notation")
    return _Notation.from_buffer_copy(named.contents)


def _wording(use: int, flags: int, first: _State, name: str,
             fields: Mapping[str, _Field]) -> _Notation:
    """The notation that the options ask for. For a guess, it has no pegs unless they are given."""
    if unknown := fields.keys() - set(_FIELDS):
        raise TypeError(f"got an unexpected keyword argument {min(unknown)!r}")
    given = {field: text for field, text in fields.items() if text is not None}
    notation, error = _named(name), _Error()
    for field, text in given.items():
        if field == "pegs" and isinstance(text, (list, tuple)):
            text = " ".join(map(str, text))
        if not isinstance(text, str):
            raise TypeError(f"{field}: expected text, found {text!r}")
        setattr(notation, field, _string(text))
    if not notation.between and not notation.move.endswith(b"\n"):
        notation.move += b"\n"
    _require(_c().hanoi_notation_check_for_puzzle(byref(notation), use, flags, byref(first),
                                                  byref(error)), "", error)
    if use == _USE_GUESS and "pegs" not in given:
        notation.pegs = None
    return notation
