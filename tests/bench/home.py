"""Print the seconds that single hints take, all the way home from a scramble of 16 disks."""
import time

import hanoi

goal = hanoi.goal("16d", 4)
state = goal.scramble(150, seed=1)
start = time.perf_counter()
while hint := goal.hint(state):
    state = hanoi.move(state, hint.source, hint.target, 4)
print(time.perf_counter() - start)
