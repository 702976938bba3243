"""Check a manual that docs/make.py has made: manual.py HTML_DIR MAN3_DIR."""
import html
import re
import sys
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def found_in(files: str, pattern: str) -> list[str]:
    found = [match for path in sorted(ROOT.glob(files))
             for match in re.findall(pattern, path.read_text(encoding="utf-8"))]
    assert found, f"{files} has no {pattern}"
    return found


def markdown_pages(folder: Path) -> Iterator[tuple[str, Path]]:
    """Each one's text without its listings, and the page that was made of it."""
    for source in ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")):
        for page in folder.glob("*.html"):
            if f'id="top-of-{source.stem}"' in page.read_text(encoding="utf-8"):
                yield re.sub(r"(?ms)^```.*?^```$", "", source.read_text(encoding="utf-8")), page
                break
        else:
            sys.exit(f"docs/Doxyfile lacks {source.name}")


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


def misread_markdown(folder: Path) -> Iterator[str]:
    """Doxygen gives no warning when it takes quotes for the end of code, and swallows rows."""
    for page in folder.glob("*.html"):
        if "ilinebr" in page.read_text(encoding="utf-8"):
            yield f"{page.name} shows ilinebr, which is Doxygen's own mark for a line break"
    for markdown, page in markdown_pages(folder):
        written = [[len(re.findall(r"(?<!\\)\|", row)) - 1 for row in table.splitlines()
                    if row.strip("|-: ")]
                   for table in re.findall(r"(?m)(?:^ *\|.*\n)+", markdown)]
        shown = [[len(re.findall(r"<t[dh]\b", row)) for row in table.split("<tr")[1:]]
                 for table in re.findall(r'(?s)<table class="markdownTable">.*?</table>',
                                         page.read_text(encoding="utf-8"))]
        for number, (wanted, got) in enumerate(zip_longest(written, shown), 1):
            if got != wanted:
                yield f"table {number} of {page.name} has rows of {got} cells, not of {wanted}"


def source_lines(page: Path) -> list[str]:
    lines = re.findall(r'(?s)<div class="line">(.*?)</div>', page.read_text(encoding="utf-8"))
    return [html.unescape(re.sub(r'<span class="lineno">.*?</span>|<.*?>', "", line))
            for line in lines]


def incomplete_sources(folder: Path) -> Iterator[str]:
    examples = [path for path in ROOT.glob("examples/**/*.*")
                if path.name in link_texts(folder / "examples.html")]
    for example in examples:
        for stem in re.findall(r'(?m)^#include "(\w+)\.h"', example.read_text(encoding="utf-8")):
            for needed in set(ROOT.glob(f"examples/**/{stem}.[ch]")).difference(examples):
                yield f"docs/examples.dox lacks {needed.name}, which {example.name} needs"
    for sources, ending in (examples, "-example"), (list(ROOT.glob("include/*/*.h")), "_source"):
        for source in sources:
            page = folder / f"{source.name.replace('.', '_8')}{ending}.html"
            if " ".join(source_lines(page)).split() != source.read_text(encoding="utf-8").split():
                yield f"{page.name} is not the whole of {source.name}"


def words(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", text))


def unsearchable(folder: Path) -> Iterator[str]:
    """The words under a heading must lead to it, and a function's first words to the function."""
    index = [(url, html.unescape(title), html.unescape(text)) for text, url, title in
             re.findall(r'<li data-text="([^"]*)"><a href="([^"#]*)[^>]*>([^<]*)',
                        (folder / "search.html").read_text(encoding="utf-8"))]
    texts = {(url, title): text for url, title, text in index}
    for markdown, page in markdown_pages(folder):
        # Not what is never shown: a figure's description, a link's target, an item's number.
        shown = re.sub(r"(?m)^!\[.*|\]\(.*?\)|^ *\d+\. ", " ", markdown)
        parts = re.split(r"(?m)^#+ (.*)", shown)
        for heading, text in zip(parts[1::2], parts[2::2]):
            if lost := words(text) - words(texts.get((page.name, heading), "")):
                yield f'the search lacks {sorted(lost)} under "{heading}"'
    names = {title: text for _, title, text in index}
    for header in sorted(ROOT.glob("include/hanoi/*.h")):
        for first_line, name in re.findall(r"/\*\* (.*)(?:\n \*.*)*\nHANOI_\w+ [^(]*\b(\w+)\(",
                                           header.read_text(encoding="utf-8")):
            if lost := words(re.sub(r"@ref \S+|@\w+", "", first_line)) - words(
                    names.get(f"{name}()", "")):
                yield f"the search lacks {sorted(lost)} under {name}()"


def misled_searches(folder: Path) -> Iterator[str]:
    """A title that holds the words comes first, so that must lead to the right place."""
    titles = re.findall(r'"><a href="([^"]*)">([^<]*)',
                        (folder / "search.html").read_text(encoding="utf-8"))
    tools = [page.stem for page in ROOT.glob("docs/man/*.1")]
    places = {"upgrade": "#upgrade-to-", "online judge": "#upload-it-"}
    places.update((name, f"#{name.partition('-')[2]}") for name in tools)
    for query, place in places.items():
        if place not in next((url for url, title in titles if query in title.lower()), ""):
            yield f'the search does not lead from "{query}" to {place}'


def dangling_pointers(man: Path) -> Iterator[str]:
    """Each section that a header points to must be named with its file, and no source at all."""
    text = "".join(page.read_text(encoding="utf-8") for page in man.glob("*.3"))
    named = {heading.lower().replace(" ", "-"): file for heading, file in
             re.findall(r"\\fB([\w ]+)\\fP(?: example)? \(in (\S+\.md)\)", text)}
    for anchor in set(found_in("include/hanoi/*.h", r"@ref ([a-z-]+)\b")) - named.keys():
        yield f"no man page says where {anchor} is"
    for source in re.findall(r"\w+\\&\.c\b", text):
        yield f"a man page names {source}, and not where it is"


def gaps(folder: Path, man: Path) -> Iterator[str]:
    groups = found_in("include/hanoi/*.h", r"@defgroup \w+ (.*)")
    functions = found_in("lib/package/*.map", r"hanoi_\w+")
    headings = found_in("docs/*.md", r"(?m)(?:\A|(?<=\n\n))#+ (.*)\n\n")
    examples = found_in("docs/examples.dox", r"@example (\S+)")
    tools = found_in("README.md", r"`(hanoi-[a-z]+)`")
    calls = (found_in("examples/hanoi.py", r"(?m)^def ([a-z]\w*)")
             + found_in("tests/examples/test_javascript.mjs",
                        r"\b(?:hanoi|goal|plan)\.(\w+)\("))
    for group in set(groups) - set(link_texts(folder / "reference.html")):
        yield f'docs/reference.dox lacks the group "{group}"'
    wanted = {*groups, *headings, *examples, *tools, *(f"{name}()" for name in functions + calls)}
    for text in wanted.difference(link_texts(folder / "search.html")):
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
    problems = [*warnings(pages), *dead_links(pages), *misread_markdown(pages),
                *incomplete_sources(pages), *unsearchable(pages), *misled_searches(pages),
                *dangling_pointers(man_pages), *gaps(pages, man_pages)]
    sys.exit("\n".join(problems) or 0)
