"""Adapt a Markdown file for Doxygen, so that the file itself can stay plain Markdown."""
import re
import sys
from pathlib import Path

# Doxygen colours these languages. It would take any other for C.
COLOURED = {"c": "c", "python": "py", "js": "js"}


def anchor(heading: str) -> str:
    """The one that a forge would give the heading."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def top(page: Path) -> str:
    """A page's own anchor. Doxygen's releases disagree on paths, and 1.9.7 ignores a title's."""
    return f"top-of-{page.stem}"


def link(target: str) -> str:
    path, _, heading = target.partition("#")
    if heading:
        return heading
    if path.endswith(".md"):
        return top(Path(path))
    return "reference" if path.endswith("include/hanoi") else Path(path).name


def prose(text: str) -> str:
    text = re.sub(r"(?m)^#+ (.+)$", lambda line: f"{line[0]} {{#{anchor(line[1])}}}", text)
    text = re.sub(r"!\[(.*)\]\((?:docs/)?figures/(.*)\)\n\n\*([^*]+)\*",
                  r'<div class="figure"><img src="\2" alt="\1"/><br/><em>\3</em></div>', text)
    text = re.sub(r"\]\(([\w./#-]+)\)", lambda to: f"](@ref {link(to[1])})", text)
    return re.sub(r"(?<=[^`]\W)`(HANOI_(?:ERR|READ)_\w+|hanoi_[a-z]+)`", r"::\1", text)


def main() -> None:
    page = Path(sys.argv[1])
    text, *rest = re.split(r"(?ms)^```(\w*)\n(.*?)^```$", page.read_text(encoding="utf-8"))
    text = prose(text).replace("\n\n", f"\n\n@anchor {top(page)}\n", 1)
    for language, code, after in zip(rest[::3], rest[1::3], rest[2::3]):
        text += f"```{{.{COLOURED.get(language, 'unparsed')}}}\n{code}```{prose(after)}"
    sys.stdout.buffer.write(text.encode())


if __name__ == "__main__":
    main()
