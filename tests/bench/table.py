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
    return race(FIND, f"{sys.executable} find.py", "reply")


def growth(options: str, piece: str, most: int = 10**7) -> Times:
    """Times per byte of a hostile text, at `most` bytes and at a tenth of that."""
    Path("judge").write_text(f"check {options} 3a 3c 2>&1; [ $? = 1 ]")
    times = []
    for size in most, most // 10:
        Path("in").write_text(piece * (size // len(piece)))
        times.append(min(seconds("sh judge", "in", os.devnull) for _ in range(3)) / size)
    return times[0], times[1]


def calls(name: str) -> Times:
    ours, theirs = map(float, shell(f"calls {name}").split())
    return ours, theirs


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


def halves() -> Times:
    Path("halves").write_text(
        "solve --count 33554432 26a 26c >0 & solve --first 33554432 26a 26c >1; wait")
    shell("bash halves; cat 0 1 | cmp - <(solve 26a 26c)")
    times = []
    for _ in range(5):
        shell("rm 0 1")
        times.append((seconds("bash halves", os.devnull, os.devnull),
                      seconds("solve 26a 26c", os.devnull, "out")))
    return min(pair[0] for pair in times), min(pair[1] for pair in times)


SCANF = "`fgets` and `sscanf`"
FIND = "check --find last --notation sentence 10a 10c"
WRITE = "plain `write()` of as many bytes"

# A goal above 0 is "so many times faster"; one below is "at most so many times the time".
ROWS: list[tuple[str, str, float, Callable[[], Times]]] = [
    ("`between`, 25 disks, to /dev/null", "`printf` per move", 100,
     partial(printing, "between", "between", 25)),
    ("`between`, 27 disks, to /dev/null", "the bit trick, ready-made lines, 64 KiB buffer", 5,
     partial(printing, "between", "bit-trick", 27)),
    ("`stack`, 25 disks, to /dev/null", "`printf` per move", 12,
     partial(printing, "stack", "stack", 25)),
    ("`stack`, linked to the shared library", "`printf` per move", 1,
     partial(printing, "stack-shared", "stack", 25)),
    ("`recursive`, 25 disks, to /dev/null", "`printf` per move", 12,
     partial(printing, "recursive", "recursive", 25)),
    ("`solve`, 25 disks, to /dev/null", "`printf` per move", 100,
     partial(race, "solve 25a 25c", "rivals stack 25")),
    ("`solve`, 25 disks, into a pipe", WRITE, -1.2, partial(writing, "|")),
    ("`solve`, 25 disks, into a file", WRITE, -1.2, partial(writing, "out")),
    ("`hanoi_plan_read`, 16,384 moves a call", "`memcpy`", -1.25, partial(calls, "read")),
    ("`hanoi_iter_next`", "the bit trick inlined in the caller", 2.5, partial(calls, "iterator")),
    ("`hanoi_enumerate`", "the textbook recursion, same callback", 1.6,
     partial(calls, "recursion")),
    ("`hanoi_enumerate`", "a bare loop of that callback", -1.2, partial(calls, "callbacks")),
    ("`hanoi_distance`, random 64-disk states", "the textbook loop over the disks", 10,
     partial(calls, "distance")),
    ("`check`, clean `arrow` lines", SCANF, 10, partial(checking, "arrow", "arrow", "cat")),
    ("`check`, clean `sentence` lines", SCANF, 10,
     partial(checking, "sentence", "sentence", "cat")),
    ("`check`, clean lines in a notation of one's own", SCANF, 10,
     partial(checking, "arrow --move '{from} -> {to} '", "arrow", "cat")),
    ("`check`, numbered `sentence` lines", SCANF, 1,
     partial(checking, "sentence", "numbered", "nl -w1 -s'. '")),
    ("`check`, commented `arrow` lines", SCANF, 1,
     partial(checking, "arrow", "arrow", "sed 's/$/  # the next disk/'")),
    ("`check --find last`, 100 MB, nearly all moves", "Python's `re.finditer`", 5,
     partial(finding, 4)),
    ("`check --find last`, 100 MB, half prose", "Python's `re.finditer`", 5, partial(finding, 400)),
    ("`check --find last`, 100 MB, nearly all prose", "Python's `re.finditer`", 1,
     partial(finding, 40000)),
    ("`check --find last`, a byte in 10 MB of `# moves = [`", "a byte in 1 MB", -1.5,
     partial(growth, "--find last --notation list", "# moves = [")),
    ("`check --find last`, a byte in 100 MB of lone moves", "a byte in 10 MB", -1.5,
     partial(growth, "--find last", "a -> b?\nb -> a?\na -> c?\n", 10**8)),
    ("`check --find all` with `{skip}`, a byte in 10 MB of near misses", "a byte in 1 MB", -1.5,
     partial(growth, "--find all --move '{skip}{from}{skip}->{skip}{to}!'", "a -> ")),
    ("exact search, four pegs, 13 disks, random pairs", "one-way breadth-first search", 20,
     partial(calls, "search")),
    ("`hanoi.mjs` under Node, an awaited search of 18 disks", "the native library", -2,
     partial(in_javascript, "4 ccdbbccbaddddaaddc 18d")),
    ("`hanoi_plan_write`, a move of 20 disks", "a move of 30 disks", -1.2,
     partial(calls, "20-disks")),
    ("`hanoi_plan_write`, a move of 23 disks", "a move of 30 disks", -1.2,
     partial(calls, "23-disks")),
    ("`solve`, a move of 16 linear disks", "a move of 25 classic disks", -1.5,
     partial(per_move, "--rules linear 16a 16c", 3**16, "25a 25c", 2**25)),
    ("a slice of 2^20 moves in the middle of 64 disks", "one at the start", -1.2,
     partial(calls, "slice")),
    ("making a 3-disk plan", "a 24-disk plan, which has blocks", 5, partial(calls, "small")),
    ("two processes, each writing half of 26 disks", "one process", 1, halves),
]

# What comes before the measured command, and that command.
FOOTPRINTS = [
    ("", "solve --count 1000000000 64a 64c"),
    ("echo 28 |", "stack"),
    ("echo 28 a b c |", "recursive"),
    ("solve --notation sentence 25a 25c |", "check --notation sentence 25a 25c"),
    ("", FIND + " reply"),
    ('sed "s/$/ ok/" <(solve 23a 23c) |', "check --guess 23a 23c"),
    ("", "count 100000"),
    ("", "count --rules 4 10000"),
    ("", "count --rules cyclic 100000"),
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
     f"python3 -B {beside('home.py')}"),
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
        for work, rival, goal, contest in (row for row in ROWS if re.search(pattern, row[0])):
            ours, theirs = contest()
            ratio = theirs / ours if goal > 0 else ours / theirs
            met = ratio >= goal if goal > 0 else ratio <= -goal
            unit = "times faster" if goal > 0 else "times its time"
            remark = "" if met else f", short of the target of {abs(goal):g} times"
            print(f"| {work} | {rival} | {ratio:.{2 if ratio < 10 else 0}f} {unit}{remark} |",
                  flush=True)

        reply(400)
        print("\n| command | seconds | peak MiB |\n|---|---|---|")
        for feed, command in (row for row in FOOTPRINTS if re.search(pattern, row[1])):
            elapsed, peak = usage(feed, command)
            shown = f"`{command}`" + (f", fed by `{feed[:-2]}`" if feed else "")
            print(f"| {shown} | {elapsed:.2f} | {peak:.1f} |", flush=True)
        print_searches(pattern)


if __name__ == "__main__":
    main()
