"""The grader that people write without libhanoi, for towers and lists: grade.py <RUN.jsonl"""
import json
import re
import sys

for line in sys.stdin:
    task = json.loads(line)
    disks = int(task["init"][:-1])
    stacks: list[list[int]] = [list(range(disks, 0, -1)), [], []]
    for source, target in re.findall(r"\[\d+, (\d), (\d)\]", task["reply"]):
        here, there = stacks[int(source)], stacks[int(target)]
        if not here or (there and there[-1] < here[-1]):
            break
        there.append(here.pop())
    print(json.dumps({"verdict": "shortest" if len(stacks[2]) == disks else "wrong"}), flush=True)
