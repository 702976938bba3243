"""Check a manual that docs/make.py has made: manual.py HTML_DIR MAN3_DIR."""
import html
import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def found_in(files: str, pattern: str) -> list[str]:
    found = [match for path in sorted(ROOT.glob(files))
             for match in re.findall(pattern, path.read_text(encoding="utf-8"))]
    assert found, f"{files} has no {pattern}"
    return found


def link_texts(page: Path) -> list[str]:
    return [html.unescape(text) for text in
            re.findall(r"<a [^>]*href=[^>]*>([^<]*)</a>", page.read_text(encoding="utf-8"))]


def warnings(folder: Path) -> list[str]:
    return (folder / "../warnings.txt").read_text(encoding="utf-8").splitlines()


def dead_links(folder: Path) -> Iterator[str]:
    texts = {page.name: page.read_text(encoding="utf-8") for page in folder.glob("*.html")}
    anchors = {name: set(re.findall(r' (?:id|name)="([^"]*)"', text))
               for name, text in texts.items()}
    for name, text in texts.items():
        for url in re.findall(r'<\w[^<>]* (?:href|src|action)="(?!https?:)([^"]*)"', text):
            file, _, anchor = url.partition("#")
            file = file or name
            if not (folder / file).is_file() or anchor and anchor not in anchors.get(file, ()):
                yield f"{name} has a dead link to {url}"


def gaps(folder: Path, man: Path) -> Iterator[str]:
    groups = found_in("include/hanoi/*.h", r"@defgroup \w+ (.*)")
    functions = found_in("lib/package/*.map", r"hanoi_\w+")
    headings = found_in("docs/*.md", r"(?m)(?:\A|(?<=\n\n))#+ (.*)\n\n")
    examples = found_in("docs/examples.dox", r"@example (\S+)")
    for group in set(groups) - set(link_texts(folder / "reference.html")):
        yield f'docs/reference.dox lacks the group "{group}"'
    for text in {*groups, *headings, *examples, *(f"{name}()" for name in functions)}.difference(
            link_texts(folder / "search.html")):
        yield f'the search lacks "{text}"'
    for name in functions:
        page = man / f"{name}.3"
        text = page.read_text(encoding="utf-8") if page.exists() else ""
        if text.startswith(".so "):
            text = (man.parent / text.split()[1]).read_text(encoding="utf-8")
        if not re.search(rf"(?m)^\.SS .*\b{name} ?\(", text):
            yield f"{name} has no man page"


if __name__ == "__main__":
    pages, man_pages = map(Path, sys.argv[1:])
    sys.exit("\n".join([*warnings(pages), *dead_links(pages), *gaps(pages, man_pages)]) or 0)
