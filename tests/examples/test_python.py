"""examples/hanoi.py and examples/score.py. The build puts them and the library on the paths."""
import collections
import copy
import fcntl
import itertools
import json
import os
import pickle
import shlex
import signal
import subprocess
import sys
import time
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import hanoi

WORDS = ("left to right\nleft to middle\nright to middle\nleft to right\n"
         "middle to left\nmiddle to right\nleft to right\n")
HARD = ("20a", "20d", "ab,bc,cd,da")  # its search takes minutes
os.environ.pop("PYTHONUNBUFFERED", None)  # it would hide what a buffer does to a failed write


def after(state, source, target, arcs):
    """The plain rules, on letters. None if the move is illegal."""
    old, new = "abcde"[source], "abcde"[target]
    top = state.find(old)
    if top < 0 or old + new not in arcs or new in state[:top]:
        return None
    return state[:top] + new + state[top + 1:]


def distances_to(goal, arcs):
    """A breadth-first search, backwards."""
    found, backwards = {goal: 0}, [arc[::-1] for arc in arcs]
    queue = [goal]
    for state in queue:
        for source, target in itertools.permutations(range(5), 2):
            earlier = after(state, source, target, backwards)
            if earlier and earlier not in found:
                found[earlier] = found[state] + 1
                queue.append(earlier)
    return found


def python(code, **environment):
    return subprocess.run([sys.executable, "-c", "import hanoi\n" + code], text=True,
                          capture_output=True, env=os.environ | environment)


def score(data, *arguments):
    data = data if isinstance(data, bytes) else data.encode()
    done = subprocess.run(["score.py", *arguments], input=data, capture_output=True)
    return done.returncode, list(map(json.loads, done.stdout.splitlines())), done.stderr.decode()


class Module(unittest.TestCase):
    def test_a_plan_is_a_sequence(self):
        moves = [(3, 0, 1), (1, 2, 1), (2, 2, 0), (1, 1, 0), (3, 1, 2)]
        plan = copy.copy(hanoi.plan([[3], [], [2, 1]], "aac"))
        self.assertEqual((list(plan), len(plan), plan[-1].target), (moves, 5, 2))
        for ends in itertools.product([None, -7, -2, 0, 3, 9], repeat=2):
            for step in (None, 2, -1):
                self.assertEqual(plan[slice(*ends, step)], moves[slice(*ends, step)])
        self.assertRaises(IndexError, lambda: plan[5])
        self.assertFalse(hanoi.plan("a", "a"))
        self.assertEqual(sum(1 for _ in hanoi.plan("13a", "13c")), 8191)

    def test_a_plan_is_lazy(self):
        plan = hanoi.plan("64a", "64c")
        self.assertEqual((plan.length, plan[2**63 - 1]), (2**64 - 1, (64, 0, 2)))
        self.assertEqual((next(iter(plan)), next(reversed(plan))), ((1, 0, 1), (1, 1, 2)))
        self.assertEqual(plan[::2**62], [plan[k * 2**62] for k in range(4)])

    def test_slices_that_take_several_calls(self):
        plan = hanoi.plan("14a", "14c")
        moves = [plan[k] for k in range(len(plan))]
        for step in 1, 3, 4096, 4097, -1, -5, -5000:
            self.assertEqual(plan[::step], moves[::step])
        self.assertEqual(list(reversed(plan)), moves[::-1])

    def test_stacks_in_any_collection(self):
        class Integer:  # as NumPy's are
            def __index__(self):
                return 1
        self.assertEqual(hanoi.letters((range(4, 2, -1), collections.deque([2]), [Integer()])),
                         "cbaa")
        self.assertRaisesRegex(TypeError, "a disk", hanoi.letters, [[None, object()], [], []])

    def test_distances(self):
        self.assertEqual(hanoi.distance("64a", "64c"), 2**64 - 1)
        self.assertEqual(hanoi.distance("5a", "5c", rules="linear"), 3**5 - 1)
        self.assertEqual(hanoi.distance("8a", "8d", rules=4), 33)

    def test_questions(self):
        self.assertEqual(hanoi.hints("ab", "ba"), [(1, 0, 2), (2, 1, 2)])
        self.assertEqual(hanoi.hints("2a", "2d", rules=4), [(1, 0, 1), (1, 0, 2)])
        self.assertEqual(hanoi.hints("a", "a"), [])
        self.assertEqual(hanoi.stacks("cca", rules=4), [[3], [], [2, 1], []])
        self.assertEqual(hanoi.letters([[3], [], [2, 1]]), "cca")
        self.assertEqual(hanoi.plan("64a", "64c").tally(disk=1), 2**63)
        plan = hanoi.plan("3a", "3c")
        self.assertEqual((plan.tally(), plan.tally(source=0, target=2)), (7, 3))
        for wanted in ({"disk": 0}, {"source": -1}, {"target": 2**32}):
            self.assertRaises(hanoi.Error, plan.tally, **wanted)
        self.assertIsNone(hanoi.check("a", "c", "a->c", distances=False).shortest)

    def test_verdicts(self):
        text = "So:\nMove disk 1 from Peg 1 to Peg 3 \ud800"
        verdict = hanoi.check("a", "c", text, notation="sentence", find="last")
        self.assertEqual((verdict.verdict, verdict.found), ("shortest", 2))
        self.assertEqual(verdict.sentence, "Solved in 1 move, the fewest possible. "
                                           "The judged moves start at line 2.")
        self.assertEqual(hanoi.check("a", "c", b"A->C", strict=True).fault, "syntax")
        self.assertEqual(hanoi.check("a", "c", "L R", move="{from} {to}", pegs="L M R").moves, 1)

    def test_a_verdict_is_true_only_at_the_goal(self):
        texts = ["a->c", "a->b b->c", "a->b", "b->c", "a->c ?"]
        self.assertEqual([bool(hanoi.check("a", "c", text)) for text in texts],
                         [True, True, False, False, False])

    def test_random_states(self):
        counts = collections.Counter(hanoi.random_state(2, 4, seed=seed) for seed in range(3200))
        self.assertTrue(len(counts) == 16 and all(150 < n < 250 for n in counts.values()))
        self.assertEqual(hanoi.random_state(12, seed=2026), "cccbbaccabba")  # as in JavaScript
        self.assertEqual(len({hanoi.random_state(64) for _ in range(300)}), 300)
        self.assertEqual(hanoi.random_state(0), "")

    def test_moves_need_no_source(self):
        for find in None, "all", "last":
            verdict = hanoi.check("2a", "2c", "1 to b\n2 to c\n1 to c", move="{disk} to {to}",
                                  find=find)
            self.assertEqual(verdict.verdict, "shortest")

    def test_disks_with_names(self):
        own = {"move": "{disk:s l}: {from}{to}"}
        self.assertEqual(hanoi.check("2a", "2c", "s: ab\nl: ac\ns: bc", **own).verdict, "shortest")
        self.assertEqual(hanoi.moves("l: ab", **own), [(2, 0, 1)])
        self.assertRaisesRegex(hanoi.Error, "a name for each", hanoi.check, "3a", "3c", "", **own)

    def test_guesses(self):
        verdict = hanoi.check("3a", "3c", "Left to middle?\nNo.\n" + WORDS, guess=True)
        self.assertEqual((verdict.verdict, verdict.passed_over, verdict.move, verdict.pegs),
                         ("shortest", 1, "{from} to {to}", "left middle right"))
        verdict = hanoi.check("2a", "2c", "x>y x>z y>z", guess=True)
        self.assertEqual((verdict.verdict, verdict.move), ("unreadable", None))
        self.assertIn("pegs", verdict.sentence)
        verdict = hanoi.check("2a", "2c", "x>y x>z y>z", guess=True, pegs=["x", "y", "z"])
        self.assertEqual(verdict.verdict, "shortest")

    def test_guesses_are_those_of_check(self):
        """The same table serves hanoi.mjs."""
        for case in json.loads(Path(__file__).with_name("guesses.json").read_text()):
            verdict = hanoi.check("2a", "2c", case["text"], guess=True, pegs=case["pegs"])
            self.assertEqual((verdict.move, verdict.pegs), (case["move"], case["labels"]))
            self.assertIn(case["says"], verdict.sentence)
            pegs = ["--pegs", case["pegs"].replace("\\", "\\\\")] if case["pegs"] else []
            done = subprocess.run(["check", "--guess", "--explain", *pegs, "2a", "2c"], text=True,
                                  input=case["text"], capture_output=True)
            self.assertIn(case["says"], done.stdout)
            if not case["move"]:
                continue
            options = shlex.split(done.stderr)[1:]
            values = [value.replace("\\\\", "\\") for value in options[1::2]]
            shown = dict(zip(options[::2], values))
            self.assertEqual([shown.get("--notation", "arrow"), shown["--move"], shown["--pegs"]],
                             [case.get("notation", "arrow"), case["move"], case["labels"]])
            self.assertEqual(verdict.notation, case.get("notation", "arrow"))
            reply = {"init": "2a", "goal": "2c", "reply": case["text"]}  # as check prints them
            self.assertEqual(score(json.dumps(reply), "--jsonl", *options)[1][0]["verdict"],
                             "shortest")

    def test_the_moves_of_a_text(self):
        self.assertEqual(hanoi.moves("a->c\na->c"), [(0, 0, 2)] * 2)
        self.assertEqual(hanoi.moves(b"So [9, 0, 77] or [1, 2, 2]", notation="list", find="all"),
                         [(9, 0, 255), (1, 2, 2)])
        self.assertEqual(hanoi.moves("2:L>R", move="{disk}:{from}>{to}", pegs=["L", "M", "R"]),
                         [(2, 0, 2)])
        self.assertEqual([move[1:] for move in hanoi.moves("So:\n" + WORDS, guess=True)],
                         [move[1:] for move in hanoi.plan("3a", "3c")])
        self.assertEqual(hanoi.moves(""), [])

    def test_a_signal_loses_no_move_silently(self):
        def interrupt(*_):
            raise KeyboardInterrupt
        signal.signal(signal.SIGALRM, interrupt)
        text = b"a -> b\n" * 10**7
        signal.setitimer(signal.ITIMER_REAL, 0.05)
        self.assertRaises(KeyboardInterrupt, hanoi.moves, text)

    def test_a_signal_stops_every_search(self):
        def interrupt(*_):
            raise KeyboardInterrupt
        signal.signal(signal.SIGALRM, interrupt)
        init, goal, rules = HARD
        for call in (hanoi.plan, hanoi.distance, hanoi.hints, hanoi.hint,
                     lambda *_: hanoi.scramble(goal, 10**6, rules),
                     lambda *_: hanoi.check(init, goal, "", rules)):
            signal.setitimer(signal.ITIMER_REAL, 0.05)
            self.assertRaises(KeyboardInterrupt, call, *HARD)

    def test_past_the_time_only_the_distances_are_lost(self):
        verdict = hanoi.check(*HARD[:2], "a->b a->b", HARD[2], seconds=0.05)
        self.assertEqual((verdict.fault, verdict.moves, verdict.shortest, verdict.remaining),
                         ("onto-smaller", 1, None, None))
        self.assertEqual(hanoi.check("b9a", "10d", "", 4, seconds=60).shortest, 48)

    def test_a_plan_can_be_pickled(self):
        plan = hanoi.plan([[3], [], [2, 1], []], "aad", rules=4)
        self.assertEqual(list(pickle.loads(pickle.dumps(plan))), list(plan))

    def test_a_plan_lasts_through_the_exit(self):
        done = python("import atexit\natexit.register(lambda: print(*plan[-1]))\n"
                      "plan = hanoi.plan('20a', '20c')")
        self.assertEqual((done.returncode, done.stdout), (0, "1 1 2\n"))

    def test_the_environment_names_the_library(self):
        done = python("hanoi.plan('a', 'c')", HANOI_LIBRARY="no-such.so")
        self.assertRegex(done.stderr, "no-such.so.*set HANOI_LIBRARY")

    def test_failures_are_exceptions(self):
        for cause, call in [
            ("GOAL: expected a peg", lambda: hanoi.plan("a", "d")),
            ("smaller disk", lambda: hanoi.plan([[1, 2], [], []], "2a")),
            ("2 disks in GOAL", lambda: hanoi.distance("2a", "c")),
            ("NUL", lambda: hanoi.distance("a\0b", "c")),
            ("rules 'round'", lambda: hanoi.distance("a", "c", "round")),
            ("2\\^64", lambda: hanoi.distance("41a", "41c", "linear")),
            ("'prose'", lambda: hanoi.check("a", "c", "", notation="prose")),
            ("{to}", lambda: hanoi.check("a", "c", "", move="{from}")),
            ("by itself", lambda: hanoi.check("a", "c", "", guess=True, move="{from}{to}")),
            ("seconds", lambda: hanoi.check("a", "c", "", seconds=float("nan"))),
            ("rules", lambda: hanoi.stacks([[1], [], [], []])),
            ("line 2, column 1: expected a move", lambda: hanoi.moves("a->c\n?")),
            ("found none", lambda: hanoi.moves("I cannot.", find="all")),
            ("only check", lambda: hanoi.moves("a->c", find="last")),
            ("only a checker", lambda: hanoi.moves("1 c", move="{disk} {to}")),
            ("could not be guessed", lambda: hanoi.moves("a->c", guess=True)),
            ("no such peg", lambda: hanoi.move("a", 0, 2**32 + 1)),
            ("no such peg", lambda: hanoi.move("a", -256, 1)),
            ("k: .* 0 to 7, found 8", lambda: hanoi.plan("3a", "3c").state_at(8)),
            ("k: .* found -1", lambda: hanoi.plan("64a", "64c").state_at(-1)),
            ("distance: .* found -1", lambda: hanoi.scramble("3c", -1)),
            ("seed: ", lambda: hanoi.scramble("3c", 1, seed=2**64)),
            ("no state was found", lambda: hanoi.scramble("3c", 8)),
            ("disks: .* 0 to 64, found 65", lambda: hanoi.random_state(65)),
            ("seed: .* found -1", lambda: hanoi.random_state(3, seed=-1)),
            ("STATE: expected a peg", lambda: hanoi.legal_moves("d")),
            ("'first'", lambda: hanoi.check("a", "c", "", find="first")),
        ]:
            self.assertRaisesRegex(hanoi.Error, cause, call)
        self.assertRaises(TypeError, hanoi.plan, None, "4a", 26)
        self.assertRaises(TypeError, hanoi.check, "a", "c", "", moves="")
        self.assertRaisesRegex(TypeError, "source: .* '0'", hanoi.move, "a", "0", 2)
        self.assertRaisesRegex(TypeError, "seconds: ", hanoi.goal("c").hint, "a", seconds="1")
        self.assertRaisesRegex(TypeError, "STATE: ", hanoi.move, b"a", 0, 2)
        self.assertRaisesRegex(TypeError, "str or bytes", hanoi.moves, None)
        self.assertRaisesRegex(hanoi.Error, "rules", hanoi.move, "a", 0, 2, ["ab"])
        self.assertRaisesRegex(TypeError, "seed: .* '42'", hanoi.scramble, "c", 1, seed="42")


class Games(unittest.TestCase):
    def test_against_a_plain_search(self):
        for end, pegs, arcs in [("cabc", 3, "ab,ba,ac,ca,bc,cb"), ("3b", 3, "ab,bc,ca"),
                                ("dabd", 4, "ab,bc,cd,da,ac"), ("eca", 5, "ab,bc,cd,de,ea,ca")]:
            end = hanoi.letters(end, arcs)
            left, goal = distances_to(end, arcs.split(",")), hanoi.goal(end, arcs)
            self.assertEqual(len(left), pegs ** len(end))
            for state in left:
                legal, best = [], []
                for source, target in itertools.product(range(pegs), repeat=2):
                    then = after(state, source, target, arcs.split(","))
                    if then is None:
                        self.assertRaises(hanoi.Error, hanoi.move, state, source, target, arcs)
                        continue
                    self.assertEqual(hanoi.move(state, source, target, arcs), then)
                    legal.append((state.find("abcde"[source]) + 1, source, target))
                    if left[then] < left[state]:
                        best.append(legal[-1])
                self.assertEqual(hanoi.legal_moves(state, arcs), sorted(legal))
                self.assertEqual((goal.distance(state), goal.hints(state)),
                                 (left[state], sorted(best)))
                for hint in goal.hint(state), hanoi.hint(state, end, arcs):
                    self.assertIn(hint, best or [None])
                plan = goal.plan(state)
                self.assertEqual([left[plan.state_at(k)] for k in range(len(plan), -1, -1)],
                                 list(range(left[state] + 1)))
            for distance in range(8):
                start = goal.scramble(distance, seed=distance)
                self.assertEqual((left[start], left[goal.scramble(distance)], start),
                                 (distance, distance,
                                  hanoi.scramble(end, distance, arcs, seed=distance)))

    def test_what_only_one_hint_or_one_state_can_reach(self):
        self.assertIsNotNone(hanoi.hint("cd23a", "25d", 4))
        self.assertRaisesRegex(hanoi.Error, "limit", hanoi.hints, "cd23a", "25d", 4)
        self.assertEqual(hanoi.plan("64a", "64c").state_at(2**63), "b" * 63 + "c")
        self.assertEqual(hanoi.scramble("3c", 3, seed=2026), "cac")  # as in C and JavaScript

    def test_a_stopped_question_goes_on(self):
        for ask, expected in [
            (lambda goal: goal.distance("b12a", seconds=0), hanoi.distance("b12a", "c12d", 4)),
            (lambda goal: goal.hints("b12a", seconds=0), hanoi.hints("b12a", "c12d", 4)),
            (lambda goal: goal.hint("b12a", seconds=0), hanoi.hint("b12a", "c12d", 4)),
            (lambda goal: list(goal.plan("b12a", seconds=0)), list(hanoi.plan("b12a", "c12d", 4))),
            (lambda goal: goal.distance(goal.scramble(80, seconds=0)), 80),
        ]:
            goal = hanoi.goal("c12d", 4)
            for stops in range(5000):
                try:
                    self.assertEqual(ask(goal), expected)
                    break
                except hanoi.Error as error:
                    self.assertEqual(error.status, "stop")
            self.assertTrue(0 < stops < 4999)

    def test_threads_share_a_goal(self):
        states = [hanoi.scramble("9d", 30, 4, seed=seed) for seed in range(40)]
        with hanoi.goal("9d", 4) as goal, ThreadPoolExecutor(8) as pool:
            self.assertEqual(list(pool.map(goal.distance, states)), [30] * 40)
        self.assertRaisesRegex(hanoi.Error, "closed", goal.hint, "9a")

    def test_threads_that_are_stopped_all_finish(self):
        def persist(ask):
            for _ in range(100000):
                try:
                    return ask()
                except hanoi.Error as error:
                    self.assertEqual(error.status, "stop")
                    time.sleep(0.0001)

        starts = ["b9a", "c9a", "d9a", "e9a"]
        with hanoi.goal("c9e", 5) as goal, ThreadPoolExecutor(6) as pool:
            asks = [lambda start=start: goal.distance(start, seconds=0) for start in starts]
            asks += [lambda: hanoi.distance(goal.scramble(28, seconds=0), "c9e", 5)] * 2
            self.assertEqual(list(pool.map(persist, asks)),
                             [hanoi.distance(start, "c9e", 5) for start in starts] + [28, 28])

    def test_stopped_questions_finish_though_each_try_has_a_new_thread(self):
        goal, found = hanoi.goal("c9e", 5), {}
        starts = ["b9a", "d9a"]
        for start in itertools.islice(itertools.cycle(starts), 5000):
            if start not in found:
                with ThreadPoolExecutor(1) as pool:
                    question = pool.submit(goal.distance, start, seconds=0)
                if not question.exception():
                    found[start] = question.result()
        self.assertEqual(found, {start: hanoi.distance(start, "c9e", 5) for start in starts})

    def test_a_goal_works_after_ctrl_c_at_any_moment(self):
        def interrupt(*_):
            raise KeyboardInterrupt
        signal.signal(signal.SIGALRM, interrupt)
        goal = hanoi.goal("5d", 4)
        for microseconds in range(20, 520):
            with self.assertRaises(KeyboardInterrupt):
                signal.setitimer(signal.ITIMER_REAL, microseconds / 1e6, 0.5)
                while True:
                    goal.distance("abcda")
            signal.setitimer(signal.ITIMER_REAL, 0)
            self.assertEqual(goal.distance("5a", seconds=5), 13)

    def test_a_goal_can_be_pickled_and_copied(self):
        with hanoi.goal([[], [], [], [3, 2, 1]], 4) as goal:
            twins = [pickle.loads(pickle.dumps(goal)), copy.copy(goal), copy.deepcopy(goal)]
        self.assertEqual([twin.distance("3a") for twin in twins], [5, 5, 5])
        self.assertRaisesRegex(hanoi.Error, "closed", copy.copy, goal)

    def test_a_fork_does_not_wait_for_a_thread_that_it_left_behind(self):
        done = python(f"""import os, signal, threading, time
from concurrent.futures import ThreadPoolExecutor
goal = hanoi.goal(*{HARD[1:]})
threading.Thread(target=goal.distance, args=["20a"], daemon=True).start()
time.sleep(0.1)
if os.fork() == 0:
    signal.alarm(60)
    with ThreadPoolExecutor(8) as pool:
        print(*set(pool.map(goal.distance, ["c19d"] * 64)), flush=True)
    goal.close()
    os._exit(0)
os._exit(os.wait()[1] != 0)""")
        self.assertEqual((done.returncode, done.stdout), (0, "1\n"))

    def test_closing_ends_the_searches_of_other_threads(self):
        goal = hanoi.goal(*HARD[1:])
        with ThreadPoolExecutor() as pool:
            asked = [pool.submit(goal.distance, HARD[0]) for _ in range(2)]
            time.sleep(0.1)
            self.assertRaisesRegex(hanoi.Error, "within", goal.hint, HARD[0], seconds=0.01)
            goal.close()
            for question in asked:
                self.assertRaisesRegex(hanoi.Error, "closed", question.result)
        goal.close()


@unittest.skipUnless(hasattr(fcntl, "F_GETPIPE_SZ"), "only Linux tells the size of a pipe")
class Pipes(unittest.TestCase):
    def growth(self, *arguments):
        reading, writing = os.pipe()
        before = fcntl.fcntl(reading, fcntl.F_GETPIPE_SZ)
        with subprocess.Popen(["solve", *arguments], stdout=writing), open(reading, "rb") as output:
            os.close(writing)
            output.read()
            return fcntl.fcntl(reading, fcntl.F_GETPIPE_SZ) - before

    def test_solve_widens_one_only_for_large_output(self):
        self.assertGreater(self.growth("19a", "19c"), 0)
        self.assertEqual(self.growth("10a", "10c"), 0)
        self.assertEqual(self.growth("--count", "10", "40a", "40c"), 0)
        self.assertEqual(self.growth("--first", f"{2**19 - 10}", "19a", "19c"), 0)


class Score(unittest.TestCase):
    def test_replies(self):
        for reply, keys in [
            ("\ufeffmoves=[[1,0,2]]", {"verdict": "shortest"}),
            ("moves = [[1, 0, 1]]\nNo: moves = [ # ]\n [1, 1, 2]] as in moves = [[disk, from, to]]",
             {"fault": "empty-peg", "line": 3, "column": 2}),
            ("moves = [[1, 0, 1], [1,", {"fault": "truncated"}),
            ("I cannot.", {"fault": "syntax", "found": None}),
            ("moves = [[1, 0, 2]] or moves = [(1, 0, 1)]", {"fault": "syntax"}),
            (b"moves = [[1, 0, 2]] \xE2\x80", {"verdict": "shortest"}),
        ]:
            status, (verdict,), _ = score(reply, "a", "--rules", "4", "c")
            self.assertEqual((status, verdict), (0, verdict | keys))

    def test_wordings(self):
        own = {"move": "{from} to {to}", "pegs": "left middle right"}
        task = {"init": "3a", "goal": "3c", "reply": WORDS}
        for keys, options in [({}, ["--guess"]), ({"guess": True}, ["--notation", "ring"]),
                              ({"guess": True, "pegs": 3}, []), (own, []), (own, ["--guess"]),
                              ({}, ["--move", own["move"] + "\\n", "--pegs", own["pegs"]])]:
            _, (line,), _ = score(json.dumps(task | keys), "--jsonl", *options)
            is_guessed = "guess" in keys or not keys and "--guess" in options
            self.assertEqual((line["verdict"], line.get("move")),
                             ("shortest", own["move"] if is_guessed else None))
        twice = json.dumps(task | own | {"reply": WORDS + "Again:\n" + WORDS})
        self.assertEqual(score(twice, "--jsonl")[1][0]["passed_over"], 7)
        self.assertEqual(score(twice, "--jsonl", "--find", "all")[1][0]["verdict"], "illegal")
        self.assertEqual(score(twice[:-1] + ', "find": "all"}', "--jsonl")[1][0]["moves"], 7)

    def test_named_disks_in_a_list_of_ones_own(self):
        own = {"notation": "list", "before": "Answer: [", "move": "('{disk:a b}', {to})",
               "pegs": "1 2 3"}
        task = {"init": "2a", "goal": "2c", "reply": '**Answer:** [("a", 2), ("b", 3), ("a", 3)]'}
        options = [part for key, value in own.items() for part in (f"--{key}", value)]
        for line, given in (task | own, []), (task, options):
            verdicts = score(json.dumps(line), "--jsonl", *given)[1]
            self.assertEqual(verdicts[0]["verdict"], "shortest")

    def test_records_as_programs_write_them(self):
        record = '{"id": NaN,\r"init": "a", "goal": "c", "reply": null}'
        whole = '{"id": 1e999, "init": "a", "goal": "c", "reply": "[[1, 0, 2]]"}'
        status, lines, _ = score(f"{record}\n{whole}\r{whole}\r", "--jsonl", "-")
        self.assertEqual((status, [(line["id"], line["verdict"]) for line in lines]),
                         (0, [(None, "unreadable"), (None, "shortest"), (None, "shortest")]))
        self.assertIn("reply is missing", str(score('{"init": "a", "goal": "c"}', "--jsonl")))

    def test_a_hard_line_does_not_stall_a_run(self):
        hard = json.dumps(dict(zip(["init", "goal", "rules"], HARD), reply="[[1, 0, 1]]"))
        for options, is_announced in (["--seconds", "1.5"], True), (["--no-distances"], False):
            _, (line,), errors = score(hard, "--jsonl", *options)
            self.assertEqual((line["moves"], line["shortest"]), (1, None))
            self.assertEqual("line 1: searching" in errors, is_announced)

    def test_a_number_of_pegs_must_be_that_of_the_rules(self):
        task = {"init": "a", "goal": "c", "reply": "[[1, 0, 2]]", "pegs": 4}
        status, (line,), _ = score(json.dumps(task), "--jsonl")
        self.assertEqual(status, 2)
        self.assertIn("pegs is 4, but the rules 'classic' have 3", line["error"])
        self.assertEqual(score(json.dumps(task), "--jsonl", "--rules", "4")[0], 0)

    def test_a_failed_write_is_one_line(self):
        reading, writing = os.pipe()
        os.close(reading)
        for arguments in ["a", "c"], ["--help"], ["--version"]:
            done = subprocess.run(["score.py", *arguments], input="", stdout=writing, text=True,
                                  stderr=subprocess.PIPE)
            self.assertEqual(done.returncode, 2)
            self.assertRegex(done.stderr, "^error: .*pipe\n$")
        os.close(writing)

    def test_a_closed_output_is_a_failure(self):
        done = subprocess.run("score.py a c >&-", shell=True, input=b"", capture_output=True)
        self.assertEqual(done.returncode, 2)
        self.assertIn(b"closed", done.stderr)

    def test_a_nul_is_judged_as_check_judges_it(self):
        self.assertEqual(score("\0[[1, 0, 2]]", "a", "c")[1][0]["verdict"], "shortest")
        status, (verdict,), errors = score("[[1, 0, 2]]".encode("utf-16"), "a", "c")
        self.assertEqual((status, verdict["verdict"]), (0, "unreadable"))
        self.assertIn("UTF-16", errors)
        self.assertIn("UTF-16", score("{}".encode("utf-16"), "--jsonl")[1][0]["error"])

    def test_refusals(self):
        for cause, data, *arguments in [("disks in GOAL", "", "a", "cc"), ("INIT and", "", "a"),
                                        ("no-such-file", "", "--jsonl", "no-such-file")]:
            status, verdicts, errors = score(data, *arguments)
            self.assertEqual((status, verdicts), (2, []))
            self.assertIn(cause, errors)

    def test_a_run_goes_on_after_bad_lines(self):
        good = {"id": "é", "init": [[1], [], [], []], "goal": "d", "rules": 4, "reply": "a -> d",
                "notation": "arrow"}
        bad = ["{", "[]", "[" * 100000, *(json.dumps(good | change) for change in [
            {"goal": None}, {"reply": 1}, {"init": 3}, {"goal": "e"}, {"notation": "prose"}])]
        status, lines, totals = score(
            "\ufeff" + "\r\n\r\n".join([json.dumps(good), *bad, json.dumps(good)]), "--jsonl")
        self.assertEqual([line.get("verdict") for line in lines],
                         ["shortest", *[None] * len(bad), "shortest"])
        self.assertEqual(lines[4], {"id": "é", "error": "stdin, line 9: goal is missing"})
        self.assertEqual((status, lines[0]["id"]), (2, "é"))
        self.assertRegex(totals, "^2 shortest, .* 8 error$")
        self.assertEqual(score(json.dumps(good), "--jsonl")[0], 0)


if __name__ == "__main__":
    unittest.main()
