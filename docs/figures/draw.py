"""Draw the manual's figures from the library's own plans: draw.py BUILD_DIR OUTPUT_DIR.

They have no background, and colours that show on light and on dark pages.
"""
import itertools
import math
import subprocess
import sys
from pathlib import Path

GREY, BLUE, ORANGE = "#7c7c7c", "#2f7fd1", "#c9690e"
SOLID, DASHED = f"stroke='{BLUE}'", f"stroke='{ORANGE}' stroke-dasharray='6 4'"


def example(name: str, *arguments: str) -> str:
    return subprocess.check_output([Path(sys.argv[1], "examples", name), *arguments], text=True)


def way(*stops: str, rules: str = "3") -> list[str]:
    """The states along the shortest plans from each stop to the next."""
    states = [stops[0]]
    for init, goal in itertools.pairwise(stops):
        for move in example("solve", "--notation=disk-arrow", "--rules", rules, init, goal).split():
            _, disk, target = move.split("->")
            states.append(states[-1][:int(disk) - 1] + target + states[-1][int(disk):])
    return states


def move_between(before: str, after: str) -> tuple[int, str, str]:
    return next((i + 1, a, b) for i, (a, b) in enumerate(zip(before, after)) if a != b)


def text(at: complex, words: object, colour: str = GREY, size: int = 15) -> str:
    return (f"<text x='{at.real:.0f}' y='{at.imag + size / 3:.0f}' fill='{colour}' "
            f"font-size='{size}'>{words}</text>")


def line(start: complex, end: complex, style: str = f"stroke='{GREY}'", width: float = 1.5,
         margin: float = 0, arrow: bool = False) -> str:
    unit = (end - start) / abs(end - start)
    start, end = start + margin * unit, end - margin * unit
    barbs = [end - unit * (7 + side * 4j) for side in (1, -1)]
    strokes = [([start, end], style)] + [([barbs[0], end, barbs[1]], style.split()[0])] * arrow
    return "".join(f"<path d='M{' '.join(f'{p.real:.1f} {p.imag:.1f}' for p in points)}' "
                   f"{look} stroke-width='{width}' fill='none'/>" for points, look in strokes)


def peg(foot: complex, state: str, name: str) -> str:
    shapes = [line(foot, foot - 7j * (len(state) + 1)), line(foot - 20, foot + 20),
              text(foot + 10j, name, size=13)]
    disks = [disk for disk in range(len(state), 0, -1) if state[disk - 1] == name]
    for level, disk in enumerate(disks):
        width = 4 + 33 * disk / len(state)
        shapes.append(f"<rect x='{foot.real - width / 2:.1f}' y='{foot.imag - 7 * level - 7:.0f}' "
                      f"width='{width:.1f}' height='6' rx='3' "
                      f"fill='hsl({47 * (disk - 1)},70%,52%)'/>")
    return "".join(shapes)


def pegs_in_a_row(centre: complex, state: str, names: str = "abc") -> str:
    return "".join(peg(centre + 44 * (i - (len(names) - 1) / 2), state, name)
                   for i, name in enumerate(names))


def frame(corner: complex, width: int, height: int) -> str:
    return (f"<rect x='{corner.real:.0f}' y='{corner.imag:.0f}' width='{width}' height='{height}' "
            f"rx='10' fill='none' stroke='{GREY}'/>")


def svg(title: str, height: int, shapes: list[str]) -> str:
    return (f"<svg xmlns='http://www.w3.org/2000/svg' width='420' height='{height}' "
            f"viewBox='0 0 420 {height}' role='img' font-family='sans-serif' text-anchor='middle'>"
            f"\n<title>{title}</title>\n" + "\n".join(shapes) + "\n</svg>\n")


def recursion() -> str:
    shapes = []
    moves = [move_between(*pair) for pair in itertools.pairwise(way("aaa", "ccc"))]
    places = [complex(45 + 55 * i, 25 + 85 * (3 - move[0])) for i, move in enumerate(moves)]
    for i, ((disk, source, target), at) in enumerate(zip(moves, places)):
        shapes += [text(at - 9j, f"{disk} from {source} to {target}", size=13),
                   text(at + 9j, f"move {i + 1}", BLUE)]
        shapes += [line(at + 22j, places[i + side * 2 ** (disk - 2)] - 22j, margin=4, arrow=True)
                   for side in (-1, 1) if disk > 1]
    return svg("The call tree of the recursion", 220, shapes)


def stacks() -> str:
    shapes = []
    states = way("aaa", "ccc")
    for i, state in enumerate(states):
        centre = complex(66 + 144 * (i % 3), 74 + 174 * (i // 3))
        feet = {"a": centre - 36j, "b": centre + 39 + 42j, "c": centre - 39 + 42j}
        shapes += [frame(centre - 65 - 73j, 130, 160),
                   *(peg(foot, state, name) for name, foot in feet.items())]
        if i + 1 == len(states):
            shapes.append(text(centre + 72j, "done", size=14))
            break
        disk, source, target = move_between(state, states[i + 1])
        shapes += [line(feet[source] - 8j, feet[target] - 8j, SOLID if disk == 1 else DASHED, 2.5,
                        26, arrow=True),
                   text(centre + 72j, f"move {i + 1}: step {min(disk, 2)}",
                        BLUE if disk == 1 else ORANGE, 14)]
    return svg("The two steps of the stack algorithm", 510, shapes)


DIRECT, DETOUR = ["cca", "bba", "bbc", "aac"], ["cca", "ccb", "aab", "aac"]


def routes() -> str:
    shapes = []
    for x, name, stops, style, colour in [(105, "directly", DIRECT, DASHED, ORANGE),
                                          (315, "by way of b", DETOUR, SOLID, BLUE)]:
        shapes.append(text(x + 14j, f"{name}: {len(way(*stops)) - 1} moves", colour))
        for i, state in enumerate(stops):
            foot = complex(x, 65 + 95 * i)
            shapes.append(pegs_in_a_row(foot, state))
            if i > 0:
                moves = len(way(stops[i - 1], state)) - 1
                shapes += [line(foot - 72j, foot - 36j, style, 2.5, arrow=True),
                           text(foot + 45 - 54j, f"{moves} move{'s' * (moves > 1)}", colour)]
    return svg("The two routes of the largest disk", 372, shapes)


def place_of(state: str) -> complex:
    """Each disk picks a third of the triangle, and the smaller ones see that third mirrored."""
    corners = {"a": -1j, "b": complex(-math.sqrt(0.75), 0.5), "c": complex(math.sqrt(0.75), 0.5)}
    at = 210 + 244j
    for size, name in zip((124, 62, 31), reversed(state)):
        at += size * corners[name]
        x, y = sorted(set("abc") - {name})
        corners[x], corners[y] = corners[y], corners[x]
    return at


def states() -> str:
    names = ["".join(pegs) for pegs in itertools.product("abc", repeat=3)]
    marked = {pair: style for stops, style in [(DIRECT, DASHED), (DETOUR, SOLID)]
              for pair in itertools.pairwise(way(*stops))}
    shapes = [line(place_of(a), place_of(b), style, 3, 15, arrow=True)
              for (a, b), style in marked.items()]
    shapes += [line(place_of(a), place_of(b), width=1, margin=15)
               for a, b in itertools.combinations(names, 2)
               if (a, b) not in marked and (b, a) not in marked
               and sum(x != y for x, y in zip(a, b)) == 1 and len(way(a, b)) == 2]
    shapes += [text(place_of(name), f"<tspan font-weight='bold'>{name}</tspan>"
                    if name in (DIRECT[0], DIRECT[-1]) else name, size=13) for name in names]
    return svg("The graph of the 27 states", 372, shapes)


def rooms() -> str:
    """Three small disks and two large ones. Each box is a room, with the way into it and out."""
    shapes = []
    visits = [list(states) for _, states in itertools.groupby(
        way("aadab", "cbbcd", rules="4"), key=lambda state: state[3:])]
    for i, visit in enumerate(visits):
        y = 130 * i
        shapes += [frame(complex(2, y + 2), 416, 90),
                   text(complex(210, y + 15), f"small moves, by chart: {len(visit) - 1}", BLUE),
                   pegs_in_a_row(complex(100, y + 72), visit[0], "abcd"),
                   line(complex(194, y + 52), complex(226, y + 52), SOLID, 2.5, arrow=True),
                   pegs_in_a_row(complex(320, y + 72), visit[-1], "abcd")]
        if i + 1 < len(visits):
            disk, source, target = move_between(visit[-1], visits[i + 1][0])
            shapes += [line(complex(260, y + 96), complex(110, y + 128), DASHED, 2.5, arrow=True),
                       text(complex(325, y + 113), f"gate: disk {disk}, {source} to {target}",
                            ORANGE)]
    return svg("A way through the rooms of the four-peg search", 130 * len(visits) - 36, shapes)


def animation() -> str:
    """It plays twice and then rests, or never starts for a reader who wants no motion."""
    still = "@media (prefers-reduced-motion:reduce){g{animation:none!important}}\n"
    return example("animate", "4a", "4c").replace("infinite", "2 forwards").replace(
        "</style>", still + "</style>")


if __name__ == "__main__":
    for figure in recursion, stacks, routes, states, rooms, animation:
        Path(sys.argv[2], f"{figure.__name__}.svg").write_text(figure())
