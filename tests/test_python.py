"""examples/hanoi.py and examples/score.py. The build puts them and the library on the paths."""
import copy
import itertools
import json
import os
import pickle
import signal
import subprocess
import sys
import unittest

import hanoi

WORDS = ("left to right\nleft to middle\nright to middle\nleft to right\n"
         "middle to left\nmiddle to right\nleft to right\n")
HARD = ("20a", "20d", "ab,bc,cd,da")  # its search takes minutes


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
        self.assertEqual(next(iter(plan)), (1, 0, 1))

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

    def test_moves_need_no_source(self):
        for find in None, "all", "last":
            verdict = hanoi.check("2a", "2c", "1 to b\n2 to c\n1 to c", move="{disk} to {to}",
                                  find=find)
            self.assertEqual(verdict.verdict, "shortest")

    def test_guesses(self):
        verdict = hanoi.check("3a", "3c", "Left to middle? No.\n" + WORDS, guess=True)
        self.assertEqual((verdict.verdict, verdict.passed_over, verdict.move, verdict.pegs),
                         ("shortest", 1, "{from} to {to}", "left middle right"))
        verdict = hanoi.check("2a", "2c", "x>y x>z y>z", guess=True)
        self.assertEqual((verdict.verdict, verdict.move), ("unreadable", None))
        self.assertIn("pegs", verdict.sentence)
        verdict = hanoi.check("2a", "2c", "x>y x>z y>z", guess=True, pegs=["x", "y", "z"])
        self.assertEqual(verdict.verdict, "shortest")

    def test_a_signal_stops_every_search(self):
        def interrupt(*_):
            raise KeyboardInterrupt
        signal.signal(signal.SIGALRM, interrupt)
        init, goal, rules = HARD
        for call in (hanoi.plan, hanoi.distance, hanoi.hints,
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
        self.assertIn("no-such.so", done.stderr)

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
            ("'first'", lambda: hanoi.check("a", "c", "", find="first")),
        ]:
            self.assertRaisesRegex(hanoi.Error, cause, call)
        self.assertRaises(TypeError, hanoi.plan, None, "4a", 26)
        self.assertRaises(TypeError, hanoi.check, "a", "c", "", moves="")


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

    def test_refusals(self):
        for cause, data, *arguments in [("disks in GOAL", "", "a", "cc"), ("INIT and", "", "a"),
                                        ("UTF-16", "moves".encode("utf-16"), "a", "c"),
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
