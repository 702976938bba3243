"""Hold the includes of lib/ to the table of folders in docs/how-it-works.md."""
import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ROW = re.compile(r"(?m)^\| `([\w/]+)/` \|.*\|(.*)\|$")

Table = dict[str, list[str]]


def row_of(path: str, table: Table) -> str:
    """The innermost folder of a file that has a row, or "" if none has."""
    return max((folder for folder in table if path.startswith(f"{folder}/")), key=len, default="")


def circles(table: Table) -> Iterator[str]:
    """There is none if each folder uses only those above it."""
    for row, (folder, used) in enumerate(table.items()):
        for other in set(used).difference(list(table)[:row]):
            yield f"{folder} may use {other}, which does not stand above it"


def differences(table: Table) -> Iterator[str]:
    unused = {(folder, other) for folder in table for other in table[folder]}
    for source in sorted(ROOT.glob("lib/**/*.[ch]")):
        path = source.relative_to(ROOT / "lib").as_posix()
        folder = row_of(path, table)
        if not folder:
            yield f"the folder of lib/{path} has no row"
            continue
        for header in re.findall(r'(?m)^#include "(.*)"', source.read_text(encoding="utf-8")):
            other = row_of(header, table)
            unused.discard((folder, other))
            if other not in (folder, *table[folder]):
                yield f"lib/{path} may not include {header}"
    for folder, other in sorted(unused):
        yield f"{folder} does not use {other}"


if __name__ == "__main__":
    page = (ROOT / "docs/how-it-works.md").read_text(encoding="utf-8")
    folders = {folder: re.findall(r"`(.*?)`", used) for folder, used in ROW.findall(page)}
    sys.exit("\n".join([*circles(folders), *differences(folders)]) or 0)
