"""Run Doxygen, and add the search and a man page for each name: make.py VERSION OUTPUT_DIR.

Names come from the tag file, which stays the same between Doxygen's releases. An install may run
this and filter.py, so both keep to Python 3.6, as Meson 0.61 does.
"""
import html
import itertools
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Dict, Iterator, List, NamedTuple
from xml.etree import ElementTree

DOCS = Path(__file__).resolve().parent
TABLE = re.compile(r'(?s)<table class="markdownTable">.*?</table>')


# What finds a public function of each module, and its description.
PYTHON = r'(?s)\bdef (?P<name>[a-z]\w*)\((?:(?!:\n).)*:\n +"""(?P<text>.*?)"""'
JAVASCRIPT = (r"(?s)/\*\*(?P<text>(?:(?!\*/).)*)\*/\n"
              r"(?:export async function |    (?:async )?)(?!constructor)(?P<name>[a-z]\w*)\(")


class Entry(NamedTuple):
    """Something to look up. `home` is the title of the page that holds it."""
    title: str
    url: str
    home: str
    text: str = ""  # unless it is what stands at the URL


def expect(found: object, what: str) -> None:
    if not found:
        sys.exit(f"error: docs/make.py found no {what} in what this Doxygen wrote")


def compounds(tags: ElementTree.Element, kind: str) -> List[ElementTree.Element]:
    found = tags.findall(f"compound[@kind='{kind}']")
    expect(found, kind)
    return found


def entries(tags: ElementTree.Element) -> Iterator[Entry]:
    for kind in "page", "group", "struct":
        for compound in compounds(tags, kind):
            name = compound.findtext("name", "")
            title = "libhanoi" if name == "index" else compound.findtext("title", name)
            url = compound.findtext("filename", "")
            yield Entry(title, url, "Manual" if kind == "page" else "API reference")
            for heading in compound.findall("docanchor[@title]"):
                if heading.attrib["title"] != title and not (heading.text or "").startswith("md_"):
                    yield Entry(heading.attrib["title"], f"{url}#{heading.text}", title)
            for member in compound.findall("member"):
                brackets = "()" if member.get("kind") == "function" else ""
                yield Entry(member.findtext("name", "") + brackets,
                            f"{member.findtext('anchorfile')}#{member.findtext('anchor')}", title)


def plain(markup: str) -> str:
    """Its words, without line numbers, or the summaries that repeat a page's members."""
    markup = re.sub(r'(?s)<(\w+) class="(lineno|permalink|summary|memberdecls)">.*?</\1>', "",
                    markup)
    markup = re.sub(r"</?(a|b|code|em|span)\b[^>]*>", "", markup)  # these may stand inside a word
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def texts_at(folder: Path, urls: List[str]) -> Dict[str, str]:
    """The text from each URL's place in its page up to the next one's."""
    texts = {}
    for name in {url.partition("#")[0] for url in urls}:
        page = (folder / name).read_text(encoding="utf-8").partition("<main>")[2]
        starts = [(0, name)] + [(anchor.start(), f"{name}#{anchor[1]}")
                                for anchor in re.finditer(r'<a [^>]*\bid="([^"]*)"', page)
                                if f"{name}#{anchor[1]}" in urls]
        for (start, url), (end, _) in zip(starts, starts[1:] + [(len(page), "")]):
            texts[url] = plain(page[start:end])
    return texts


def other_names(listed: List[Entry]) -> Iterator[Entry]:
    """Doxygen knows no installed tool, and no function of the modules."""
    urls = {entry.title: entry.url for entry in reversed(listed)}  # a heading before a field
    for page in sorted(DOCS.glob("man/*.1")):
        yield Entry(page.stem, urls[page.stem.partition("-")[2]], "Tools")
    for language, file, pattern in [("Python", "hanoi.py", PYTHON),
                                    ("JavaScript", "hanoi.mjs", JAVASCRIPT)]:
        source = (DOCS.parent / "examples" / file).read_text(encoding="utf-8")
        source = re.split(r"(?m)^(?:class _|function nextTask)", source)[0]  # the rest is private
        names: Dict[str, str] = {}
        for found in re.finditer(pattern, source):
            words = re.sub(r"(?s)@.*|\*", "", found["text"]).split()
            names[found["name"]] = " ".join([names.get(found["name"], ""), *words]).strip()
        if language == "JavaScript":  # a plan's are in a type
            names.update(re.findall(r"@property \{\(.*\} (\w+) (.*)", source))
        for name, text in names.items():
            yield Entry(f"{name}()", urls[f"Call it from {language}"], language,
                        f"{language}: {text}")


def write_search(folder: Path, tags: ElementTree.Element, version: str) -> None:
    """The page lists everything, and search.js hides what was not asked for."""
    examples = [Entry(source.name, page.name, "Example sources")
                for source in sorted(DOCS.parent.glob("examples/**/*.*"))
                for page in folder.glob(f"{source.stem}_8{source.suffix[1:]}-example.html")]
    expect(examples, "example")
    listed = [*entries(tags), *examples]
    listed += list(other_names(listed))
    texts = texts_at(folder, [entry.url for entry in listed])
    items = "".join(f'<li data-text="{html.escape(text or texts.get(url, ""))}">'
                    f'<a href="{url}">{html.escape(title)}</a> {html.escape(home)}</li>\n'
                    for title, url, home, text in listed)
    header, footer = ((DOCS / f"{part}.html").read_text(encoding="utf-8")
                      for part in ("header", "footer"))
    (folder / "search.html").write_text(
        header.replace("$title", "Search").replace("$projectnumber", version)
        + f'</div>\n<div class="title">Search</div>\n<p role="status"></p>\n'
        f'<ul id="found">\n{items}</ul>\n<script src="search.js"></script>\n{footer}',
        encoding="utf-8")


def with_column_names(table: str) -> str:
    """manual.css shows them on a phone."""
    heads = re.findall(r"(?s)<th [^>]*>(.*?)</th>", table)
    expect(heads and "<td " in table, "cells of a table")
    names = itertools.cycle(re.sub(r'<.*?>|"', "", head).strip() for head in heads)
    return re.sub("<td ", lambda _: f'<td data-column="{next(names)}" ', table)


def mend_html(folder: Path) -> None:
    pages = {page: page.read_text(encoding="utf-8") for page in folder.glob("*.html")}
    expect(any(map(TABLE.search, pages.values())), "table")
    for page, text in pages.items():
        # Later releases call scripts that header.html does not load, and hide a link to a site map.
        text = re.sub(r'(?s)<script\b.*?</script>|<a href="doxygen_crawl.html"(/>|></a>)', "", text)
        expect("<script" not in text and "doxygen_crawl" not in text, "way to drop an extra")
        page.write_text(TABLE.sub(lambda table: with_column_names(table[0]), text),
                        encoding="utf-8")


def drop_unreachable(folder: Path) -> None:
    """Doxygen writes its own indexes, styles and scripts even when no page leads to them."""
    unreached = {file.name for file in folder.iterdir() if file.is_file()} - {"index.html"}
    reached = ["index.html"]
    for name in reached:
        text = (folder / name).read_text(encoding="utf-8") if name.endswith(".html") else ""
        linked = unreached.intersection(re.findall(r' (?:href|src|action)="([^"#]*)', text))
        unreached -= linked
        reached += linked
    for name in unreached:
        (folder / name).unlink()


def with_installed_pointers(text: str) -> str:
    """A man page has no links. So it names the file of each section of the manual that it points
    to, and leaves out its lists of examples, which would be bare names of files."""
    for page in sorted(DOCS.glob("*.md")):
        for heading in re.findall(r"(?m)^##+ (.*)", page.read_text(encoding="utf-8")):
            pointer = rf"\fB{heading}\fP" + (" example" if heading.islower() else "")
            text = text.replace(pointer, f"{pointer} (in {page.name})")
    text = re.sub(r"(?m)^\\fBExamples\\fP\n(?:(?:\.(?:in|PP|RS|RE)\b.*|.*\\&\.[ch]\\fP.*|)\n)*", "",
                  text)
    return f"{text}.SH SEE ALSO\n.BR hanoi (7),\nwhich says where the files of the manual are.\n"


def mend_man_pages(folder: Path, tags: ElementTree.Element) -> None:
    """Keeps a page for each group and struct, and links each function and type to its group's."""
    pages = {}
    escapes = 0
    for compound in compounds(tags, "group") + compounds(tags, "struct"):
        name = compound.findtext("name", "")
        text = (folder / f"{name}.3").read_text(encoding="utf-8")
        header = "gmp" if name == "hanoi_gmp" else "hanoi"
        text, count = re.subn(r"(?m)^\.SH SYNOPSIS$", rf"\g<0>\n.B #include <hanoi/{header}.h>",
                              text)
        expect(count, f"synopsis of {name}")
        # C's \n has one backslash or two, by the release, and with one troff drops it.
        pages[name], count = re.subn(r"\\\\?(?=[nt])", r"\\e", with_installed_pointers(text))
        escapes += count
        for member in compound.findall("member/name"):
            if member.text and member.text.startswith("hanoi_"):
                pages.setdefault(member.text, f".so man3/{name}.3\n")
    expect(escapes, "listing with a backslash")
    shutil.rmtree(folder)
    folder.mkdir()
    for name, text in pages.items():
        (folder / f"{name}.3").write_text(text, encoding="utf-8")


def main() -> None:
    version, output = sys.argv[1], Path(sys.argv[2]).resolve()
    if not shutil.which("doxygen"):
        sys.exit("error: the manual needs Doxygen; docs/run installs it")
    for old in "html", "man3":
        shutil.rmtree(output / old, ignore_errors=True)
    output.mkdir(parents=True, exist_ok=True)
    figures = " ".join(f"docs/figures/{path.name}" for path in DOCS.glob("figures/*.svg"))
    settings = {"VERSION": version, "OUTPUT": str(output), "FIGURES": figures}
    warnings = output / "warnings.txt"
    warnings.write_bytes(b"")
    failed = subprocess.call(["doxygen", "docs/Doxyfile"], cwd=DOCS.parent,
                             env={**os.environ, **settings})
    sys.stderr.buffer.write(warnings.read_bytes())
    if failed:
        sys.exit("error: Doxygen failed")
    tags = ElementTree.parse(output / "tags.xml").getroot()
    mend_html(output / "html")
    write_search(output / "html", tags, version)
    drop_unreachable(output / "html")
    mend_man_pages(output / "man3", tags)


if __name__ == "__main__":
    main()
