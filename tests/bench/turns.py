"""What a game asks on each turn, against plain Python: turns.py NAME prints each side's seconds."""
import sys
import timeit
from collections.abc import Callable

import hanoi

GOAL = "c" * 20
STATES = [hanoi.random_state(len(GOAL), seed=seed) for seed in range(2000)]
THIRD = {"ab": "c", "ba": "c", "ac": "b", "ca": "b", "bc": "a", "cb": "a"}


def plain_distance(state: str) -> int:
    moves, target = 0, "c"
    for disk in reversed(range(len(state))):
        if state[disk] != target:
            moves += 1 << disk
            target = THIRD[state[disk] + target]
    return moves


def plain_hint(state: str) -> tuple[int, int, int]:
    move, target = (0, "", ""), "c"
    for disk in reversed(range(len(state))):
        if state[disk] != target:
            move = disk + 1, state[disk], target
            target = THIRD[state[disk] + target]
    return move[0], "abc".index(move[1]), "abc".index(move[2])


goal = hanoi.goal(GOAL)
contests: dict[str, list[Callable[[str], object]]] = {
    "distance": [goal.distance, plain_distance], "hint": [goal.hint, plain_hint]}
sides = contests[sys.argv[1]]
if list(map(sides[0], STATES)) != list(map(sides[1], STATES)):
    sys.exit("the two sides disagree")
print(*(min(timeit.repeat(lambda: list(map(side, STATES)), number=1, repeat=50)) for side in sides))
