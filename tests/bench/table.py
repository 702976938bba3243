"""Print the performance tables for this machine: table.py BUILD_DIR [PATTERN].

With PATTERN, only the rows that match it are run. The two sides of a row run in turn, each side's
least time counts, and their results are compared first.
"""
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

Times = tuple[float, float]
HERE = Path(__file__).resolve().parent
PYTHON = f"{shlex.quote(sys.executable)} -B"


def shell(command: str) -> str:
    return subprocess.run(["bash", "-o", "pipefail", "-c", command], check=True, text=True,
                          stdout=subprocess.PIPE).stdout


def beside(name: str) -> str:
    return shlex.quote(str(HERE / name))


def seconds(command: str, source: str, sink: str) -> float:
    """The time of one process, with no shell around it. A sink of "|" is a pipe to cat."""
    Path("out").unlink(missing_ok=True)
    with open(source, "rb") as stdin, open(os.devnull if sink == "|" else sink, "wb") as stdout:
        cat = subprocess.Popen("cat", stdin=subprocess.PIPE, stdout=stdout) if sink == "|" else None
        start = time.perf_counter()
        subprocess.run(shlex.split(command), stdin=stdin, stdout=cat.stdin if cat else stdout,
                       check=True)
        if cat:
            cat.communicate()
        return time.perf_counter() - start


def race(ours: str, theirs: str, source: str = os.devnull, sink: str = os.devnull,
         rounds: int = 7) -> Times:
    times = [(seconds(ours, source, sink), seconds(theirs, source, sink)) for _ in range(rounds)]
    return min(pair[0] for pair in times), min(pair[1] for pair in times)


def printing(example: str, rival: str, disks: int) -> Times:
    rest = {"stack": "", "recursive": "a b c", "between": "1 " * disks + "3 " * disks}[
        example.removesuffix("-shared")]
    Path("in").write_text(f"{disks} {rest}\n")
    shell(f"cmp <({example} <in) <(rivals {rival} {disks})")
    return race(example, f"rivals {rival} {disks}", "in")


def writing(sink: str) -> Times:
    size = int(shell("solve 25a 25c | wc -c"))
    return race("solve 25a 25c", f"rivals write {size}", sink=sink, rounds=25)


def checking(notation: str, rival: str, edit: str) -> Times:
    shell(f"solve --notation {notation} 23a 23c | {edit} >in")
    sides = f"check --notation {notation} 23a 23c", f"rivals check-{rival} 23"
    if len({json.loads(shell(f"{side} <in"))["moves"] for side in sides}) != 1:
        sys.exit("the two checkers disagree")
    return race(*sides, "in")


def reply(prose: int) -> None:
    """100 MB, in which drafts of 1,023 moves alternate with so many lines of prose."""
    line = "Next we should move the smaller disks from the first peg, so that disk 5 is free.\n"
    piece = line * prose + shell("solve --notation sentence 10a 10c")
    Path("reply").write_text(piece * (10**8 // len(piece)))


def finding(prose: int) -> Times:
    reply(prose)
    Path("find.py").write_text(
        "import re\n"
        r"for move in re.finditer(r'(?i)Move disk (\d+) from Peg (\d+) to Peg (\d+)', "
        "open(0).read()): pass")
    return race(FIND, f"{PYTHON} find.py", "reply")


def growth(options: str, piece: str, most: int = 10**7) -> Times:
    """Times per byte of a hostile text, at `most` bytes and at a tenth of that."""
    Path("judge").write_text(f"check {options} 3a 3c 2>&1; [ $? = 1 ]")
    times = []
    for size in most, most // 10:
        Path("in").write_text(piece * (size // len(piece)))
        times.append(min(seconds("sh judge", "in", os.devnull) for _ in range(3)) / size)
    return times[0], times[1]


def reported(command: str) -> Times:
    """For a program that times both sides itself."""
    ours, theirs = map(float, shell(command).split())
    return ours, theirs


def calls(name: str) -> Times:
    return reported(f"calls {name}")


def counting() -> Times:
    sides = "count --rules cyclic 200000", "recurrence 200000"
    shell(f"cmp <({sides[0]}) <({sides[1]})")
    return race(*sides, rounds=3)


def scoring() -> Times:
    task = {"init": "3a", "goal": "3c", "reply": "So:\n" + shell("solve --notation list 3a 3c")}
    Path("in").write_text(f"{json.dumps(task)}\n" * 20000)
    Path("score").write_text(f"{PYTHON} {beside('../../examples/score.py')} --jsonl 2>totals")
    sides = "sh score", f"{PYTHON} {beside('grade.py')}"
    if any(shell(f"{side} <in").count('"verdict": "shortest"') != 20000 for side in sides):
        sys.exit("a grader failed a right reply")
    return race(*sides, "in", rounds=3)


def guessing() -> Times:
    text = "My answer:\n" + shell("solve --notation sentence 3a 3c")
    for number in range(1000):
        Path(f"{number}.txt").write_text(text)
    Path("many").write_text('check "$@" 3a 3c *.txt 2>guesses')
    return race("sh many --guess", "sh many --find last --notation sentence")


def per_move(ours: str, our_moves: int, theirs: str, their_moves: int) -> Times:
    """Times per move, less the time that a process takes to start and stop."""
    busy, idle = race(f"solve {ours}", "solve 0a 0a", rounds=25)
    other, _ = race(f"solve {theirs}", "solve 0a 0a", rounds=25)
    return (busy - idle) / our_moves, (other - idle) / their_moves


def in_javascript(puzzle: str) -> Times:
    script = beside("ask.mjs")
    sides = f"node {script} ../wasm/hanoi.wasm {puzzle}", f"ask distance {puzzle}"
    if shell(sides[0]) != shell(sides[1]):
        sys.exit("the two distances disagree")
    return race(*sides, rounds=3)


SCANF = "`fgets` and `sscanf`"
FIND = "check --find last --notation sentence 10a 10c"
WRITE = "plain `write()` of as many bytes"

ROWS: list[tuple[str, str, Callable[[], Times]]] = [
    ("`between`, 25 disks, to /dev/null", "`printf` per move",
     partial(printing, "between", "between", 25)),
    ("`between`, 27 disks, to /dev/null", "the bit trick, ready-made lines, 64 KiB buffer",
     partial(printing, "between", "bit-trick", 27)),
    ("`stack`, 25 disks, to /dev/null", "`printf` per move",
     partial(printing, "stack", "stack", 25)),
    ("`stack`, linked to the shared library", "`printf` per move",
     partial(printing, "stack-shared", "stack", 25)),
    ("`recursive`, 25 disks, to /dev/null", "`printf` per move",
     partial(printing, "recursive", "recursive", 25)),
    ("`solve`, 25 disks, to /dev/null", "`printf` per move",
     partial(race, "solve 25a 25c", "rivals stack 25")),
    ("`solve`, 25 disks, into a pipe", WRITE, partial(writing, "|")),
    ("`solve`, 25 disks, into a file", WRITE, partial(writing, "out")),
    ("`hanoi_plan_read`, 16,384 moves a call", "`memcpy`", partial(calls, "read")),
    ("`hanoi_iter_next`", "the bit trick inlined in the caller", partial(calls, "iterator")),
    ("`hanoi_enumerate`", "the textbook recursion, same callback",
     partial(calls, "recursion")),
    ("`hanoi_enumerate`", "a bare loop of that callback", partial(calls, "callbacks")),
    ("`hanoi_distance`, random 64-disk states", "the textbook loop over the disks",
     partial(calls, "distance")),
    ("`hanoi_hint`, the same states", "`hanoi_distance`", partial(calls, "hint")),
    *((f"20,000 distances from a new `hanoi_goal`, four pegs, {disks} disks",
       "a breadth-first table", partial(calls, f"table {disks}")) for disks in (7, 10)),
    ("`count`, 200,000 cyclic disks", "the recurrence on GMP", counting),
    ("`check`, clean `arrow` lines", SCANF, partial(checking, "arrow", "arrow", "cat")),
    ("`check`, clean `sentence` lines", SCANF,
     partial(checking, "sentence", "sentence", "cat")),
    ("`check`, clean lines in a notation of one's own", SCANF,
     partial(checking, "arrow --move '{from} -> {to} '", "arrow", "cat")),
    ("`check`, numbered `sentence` lines", SCANF,
     partial(checking, "sentence", "numbered", "nl -w1 -s'. '")),
    ("`check`, commented `arrow` lines", SCANF,
     partial(checking, "arrow", "arrow", "sed 's/$/  # the next disk/'")),
    ("`check --find last`, 100 MB, nearly all moves", "Python's `re.finditer`",
     partial(finding, 4)),
    ("`check --find last`, 100 MB, half prose", "Python's `re.finditer`", partial(finding, 400)),
    ("`check --find last`, 100 MB, nearly all prose", "Python's `re.finditer`",
     partial(finding, 40000)),
    ("`check --find last`, a byte in 10 MB of `# moves = [`", "a byte in 1 MB",
     partial(growth, "--find last --notation list", "# moves = [")),
    ("`check --find last`, a byte in 100 MB of lone moves", "a byte in 10 MB",
     partial(growth, "--find last", "a -> b?\nb -> a?\na -> c?\n", 10**8)),
    ("`check --find all` with `{skip}`, a byte in 10 MB of near misses", "a byte in 1 MB",
     partial(growth, "--find all --move '{skip}{from}{skip}->{skip}{to}!'", "a -> ")),
    ("`check --guess`, 1,000 short files", "`check` with their notation", guessing),
    ("`score.py --jsonl`, 20,000 short replies", "a regular expression and three lists",
     scoring),
    *((f"`hanoi.py`, a goal's `{name}`, 20 disks", "a loop for a tower as the goal",
       partial(reported, f"{PYTHON} {beside('turns.py')} {name}"))
      for name in ("distance", "hint")),
    *((f"`hanoi.mjs`, `{name}`, 20 disks", "plain JavaScript that checks nothing",
       partial(reported, f"node {beside('turns.mjs')} {name} ../wasm/hanoi.wasm"))
      for name in ("distance", "hint", "move", "legalMoves")),
    ("exact search, four pegs, 13 disks, random pairs", "one-way breadth-first search",
     partial(calls, "search")),
    ("`hanoi.mjs` under Node, an awaited search of 18 disks", "the native library",
     partial(in_javascript, "4 ccdbbccbaddddaaddc 18d")),
    ("`solve`, a move of 16 linear disks", "a move of 25 classic disks",
     partial(per_move, "--rules linear 16a 16c", 3**16, "25a 25c", 2**25)),
    ("a slice of 2^20 moves in the middle of 64 disks", "one at the start",
     partial(calls, "slice")),
]

# What comes before the measured command, and that command.
FOOTPRINTS = [
    ("", "solve --count 1000000000 64a 64c"),
    ("echo 28 |", "stack"),
    ("echo 28 a b c |", "recursive"),
    ("solve --notation sentence 25a 25c |", "check --notation sentence 25a 25c"),
    ("", FIND + " reply"),
    ('sed "s/$/ ok/" <(solve 23a 23c) |', "check --guess 23a 23c"),
    ("", "count 1000000"),
    ("", "count --rules 4 10000"),
    ("", "count --rules cyclic 1000000"),
]

# The first is the unit of time.
SEARCHES = [
    ("the plan from `b15a` to `c15d`", "solve --rules 4 b15a c15d"),
    ("the distance of that pair", "ask distance 4 b15a c15d"),
    ("the distance from `acabdddbaaacadac` to `16d`", "ask distance 4 acabdddbaaacadac 16d"),
    ("the distance of a random 16-disk pair", "ask distance 4 dbbcddbbdaadaacc caadccdcaddbbbda"),
    ("the plan from `b17a` to `c17d`", "solve --rules 4 b17a c17d"),
    ("the plan from `b19a` to `20d`", "solve --rules 4 b19a 20d"),
    ("the plan from `14a` to `14d`, pegs in a row", "solve --rules ab,ba,bc,cb,cd,dc 14a 14d"),
    ("the distance from `16a` to `16d`, pegs in a row", "ask distance ab,ba,bc,cb,cd,dc 16a 16d"),
    ("a hint after a detour, from `16a` to `16d`", "ask game 4 16a 16d"),
    ("a hint after a detour, from `b15a` to `c15d`", "ask game 4 b15a c15d"),
    ("a hint after a detour, from `b19a` to `20d`", "ask game 4 b19a 20d"),
    ("150 single hints home after a scramble of 16 disks, in Python",
     f"{PYTHON} {beside('home.py')}"),
    ("the same single hints in JavaScript", f"node {beside('home.mjs')} ../wasm/hanoi.wasm"),
    ("five pegs: the plan from `b12a` to `c12e`", "solve --rules 5 b12a c12e"),
]


def usage(feed: str, command: str, sink: str = os.devnull) -> tuple[float, float]:
    """Seconds, and peak MiB."""
    shell(f"{feed} env time -o usage -f '%e %M' {command} >{sink}")
    elapsed, kibibytes = Path("usage").read_text().split()
    return float(elapsed), int(kibibytes) / 1024


def print_searches(pattern: str) -> None:
    print("\n| search | seconds | in T | peak MiB |\n|---|---|---|---|")
    unit = 0.0
    for work, command in SEARCHES:
        if unit and not re.search(pattern, work):
            continue
        is_game = " game " in command
        elapsed, peak = min(usage("", command, "out") for _ in range(1 if is_game else 3))
        if is_game:
            elapsed, longest = map(float, Path("out").read_text().split())
            work += f" (the mean; {longest:.2g} s at worst)"
        if "single hints" in work:  # without the scramble
            elapsed = float(Path("out").read_text())
        unit = unit or elapsed
        print(f"| {work} | {elapsed:.3g} | {elapsed / unit:.3g} | {peak:.0f} |", flush=True)


def main() -> None:
    build = Path(sys.argv[1]).resolve()
    pattern = sys.argv[2] if len(sys.argv) > 2 else ""
    os.environ["PATH"] = f"{build}/examples:{build}/tests/bench:{os.environ['PATH']}"
    os.environ["PYTHONPATH"] = str(HERE.parents[1] / "examples")
    os.environ["HANOI_LIBRARY"] = str(build / "lib/libhanoi.so")
    with tempfile.TemporaryDirectory(dir=build) as scratch:
        os.chdir(scratch)
        print("| work | against | measured |\n|---|---|---|")
        for work, rival, contest in (row for row in ROWS if re.search(pattern, row[0])):
            ours, theirs = contest()
            ratio = max(ours, theirs) / min(ours, theirs)
            unit = "times as fast" if ours < theirs else "times its time"
            print(f"| {work} | {rival} | {ratio:.{2 if ratio < 10 else 0}f} {unit} |", flush=True)

        reply(400)
        print("\n| command | seconds | peak MiB |\n|---|---|---|")
        for feed, command in (row for row in FOOTPRINTS if re.search(pattern, row[1])):
            elapsed, peak = usage(feed, command)
            shown = f"`{command}`" + (f", fed by `{feed[:-2]}`" if feed else "")
            print(f"| {shown} | {elapsed:.2f} | {peak:.1f} |", flush=True)
        print_searches(pattern)


if __name__ == "__main__":
    main()
