"""Join the library, or a part of it, into one header: single.py OUTPUT DEPFILE SOURCE...

Judges limit the size of an upload, so comments and spare white space go. Private names become
hanoi_00, hanoi_01 ..., which are short and clash neither with each other nor with the includer's.
Most members and local names become J0, J1 ..., which few programs use, and the commonest other
words get such a name as a macro, which ends with the file.
`meson install` runs this, so it keeps to Python 3.6, as Meson 0.61 does.
"""
import itertools
import os
import re
import string
import sys
from collections import Counter
from pathlib import Path
from typing import Dict, Iterator, List, Match, Set, Tuple

ROOT = Path(__file__).resolve().parents[2]
TOKEN = re.compile(r"""(?s)/\*.*?\*/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|->|\w+|\S""")
INCLUDE = re.compile(r'#include [<"](.*)[>"].*\n')
DIRECTIVE = re.compile(r"(?m)^(#.*(?:(?<=\\)\n.*)*)")
PUBLIC = re.compile("hanoi_|HANOI_|_|static_assert")
POINTER = re.compile(r"\w\*+(?!hanoi_)([a-z]\w{3,})[,)]")
MEMBER = re.compile(r"(?:->|[\w\])]\.)([a-z]\w{4,})")
NUMBER = re.compile(r"\b(?:bool|size_t|uint\d+_t) (?!hanoi_)([a-z]\w{4,})[=,;)]")
SHARED = re.compile(r"\bhanoi_[a-z]\w*")
PROTOTYPE = re.compile(r"(?m)^HANOI_API [^(]*\b(\w+)\([^;{]*;\n")
DEFINITION = re.compile(r"(?m)^(?:\w.*)?\b(hanoi_\w+)\(")
ENDINGS = string.digits + string.ascii_lowercase  # so no new name is public, as HANOI_OK is

# Compilers name these differently, so the first two let each pass over the names of the other.
ALLOWED = ["pragmas", "unknown-warning-option", "pedantic", "extra", "c++20-extensions",
           "c99-designator", "missing-field-initializers", "missing-braces",
           "deprecated-enum-enum-conversion", "deprecated-anon-enum-enum-conversion"]

# windows.h makes macros of these plain words, so the implementation sets them aside.
WINDOWS_MACROS = "cdecl far hyper interface max min near pascal small".split()

# Two tokens that would read differently with no space between: int x, - -x, x / *p, 0xE + 1.
NEEDS_SPACE = re.compile(r"""[\w"'] [\w"']|([-+&]) \1|/ \*|\b\d\w*[eE] [-+]""")

FRAME = """\
/* {name}, made from the sources of libhanoi by lib/package/single.py.
 * It is C11 or C++11, or later.
 * In one source file of your program, define HANOI_IMPLEMENTATION before you include it.
 * It is squeezed to fit a judge's limit. The comments are in the manual and in <hanoi/hanoi.h>.

{licence} */
{interface}
#if defined(HANOI_IMPLEMENTATION) && !defined(HANOI_IMPLEMENTED)
#define HANOI_IMPLEMENTED
{system}
#ifdef __cplusplus
/* The initialisers and enumerations are C's, which gcc and clang take in C++ too. */
#pragma GCC diagnostic push
{allowances}\
/* And this is C's conversion between pointers. */
struct hanoi_pointer {{
    const void *address;
    template <class T> operator T *() const {{ return (T *)address; }}
}};
#define HANOI_POINTER(address) hanoi_pointer{{address}}
#else
#define HANOI_POINTER(address) (address)
#endif
{hide_macros}{implementation}
{restore_macros}\
#ifdef __cplusplus
#pragma GCC diagnostic pop
#endif
#endif
"""


def our_headers(text: str) -> List[Path]:
    """Ours are named with their folder, as <hanoi/plan.h> and "plan/steps.h" are."""
    return [ROOT / ("include" if name.startswith("hanoi/") else "lib") / name
            for name in INCLUDE.findall(text) if "/" in name]


def gather(path: Path, texts: Dict[Path, str]) -> None:
    """Adds a file without its comments, after those of ours that it includes."""
    text = TOKEN.sub(lambda token: " " if token[0].startswith("/*") else token[0],
                     path.read_text(encoding="utf-8"))
    for header in our_headers(text):
        if header not in texts:
            gather(header, texts)
    texts[path] = re.sub(r"\s*\n", "\n", text)


def words(text: str) -> Iterator[Tuple[Match[str], str, str, List[str]]]:
    """Each identifier, the tokens on either side, and what it stands inside: "struct", "(" ..."""
    tokens = list(TOKEN.finditer(text))
    spelled = ["", "", *(token[0] for token in tokens), ""]
    inside: List[str] = []
    for token, earlier, before, after in zip(tokens, spelled, spelled[1:], spelled[3:]):
        kinds = {earlier, before} & {"struct", "union", "enum"}
        if token[0] in "{([":
            inside.append(kinds.pop() if kinds and token[0] == "{" else token[0])
        elif token[0] in "})]":
            inside.pop()
        elif token[0].isidentifier():
            yield token, before, after, inside


def private_names(text: str) -> Set[str]:
    code = DIRECTIVE.sub("", text)
    names = {word[0] for word, before, after, inside in words(code)
             if (not inside and after in "(;=[,{" and word[0] not in ("enum", "struct"))
             or (inside[-1:] == ["enum"] and before in "{,")}
    return {name for name in names.union(re.findall(r"#define (\w+)", text))
            if not PUBLIC.match(name)}


def renamed(text: str, names: Dict[str, str]) -> str:
    """Members keep their names, since other files may use them."""
    for word in reversed([
            word for word, before, after, inside in words(text)
            if word[0] in names and before not in (".", "->")
            and not (inside[-1:] in (["struct"], ["union"]) and after in ";,[")
            and not (inside[-2:] == ["struct", "("] and (before, after) == ("*", ")"))]):
        text = text[:word.start()] + names[word[0]] + text[word.end():]
    return text


def body(text: str) -> str:
    """A private file appears once and after its headers, so it needs no guard and no includes."""
    return re.sub(r"(?s)#ifndef (\w+)\n#define \1\n(.*)#endif", r"\2", INCLUDE.sub("", text))


def squeezed(code: str) -> str:
    """One statement a line, since compilers warn of `if (x) a(); b();`. It takes no directives."""
    tokens = list(TOKEN.finditer(code))
    text, brackets = "", 0
    for token, following in zip(tokens, tokens[1:]):
        text += token[0]
        brackets += (token[0] == "(") - (token[0] == ")")
        if token[0] in ";}" and not brackets and following[0] not in ";,}":
            text += "\n"
        elif token.end() < following.start() and NEEDS_SPACE.search(
                f"{token[0] if token[0][0].isdigit() else token[0][-1]} {following[0][0]}"):
            text += " "
    return text + tokens[-1][0] + "\n" if tokens else ""


def as_both_languages(text: str) -> str:
    """C++ has no `restrict`, and converts no `void *` unasked."""
    text = text.replace("#define HANOI_INLINE HANOI_API\n", "").replace("*restrict", "*__restrict")
    text = re.sub(r"(?m)^(\s+(?:const )?\w+ \*+\w+ =) (\w+);", r"\1 HANOI_POINTER(\2);", text)
    return re.sub(r"(?<==)(\s+)((?:[mc]alloc|realloc|memchr|hanoi_budget_(?:allocate|resize))"
                  r"\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))", r"\1HANOI_POINTER(\2)", text)


def respelt(text: str, names: Dict[str, str]) -> str:
    return TOKEN.sub(lambda token: names.get(token[0], token[0]), text)


def shortened(code: str, public: str) -> str:
    """The commoner a word is, the shorter its new name."""
    # Members and local names have no linkage, so they need no prefix. A word that is also public,
    # or is called somewhere, may be the C library's or the compiler's, and can only get a macro.
    unlinked = {name for kind in (POINTER, NUMBER, MEMBER) for name in kind.findall(code)}
    unlinked -= set(re.findall(r"\w+", public + FRAME) + re.findall(r"(\w+)\(", code))
    uses = Counter(word for word in TOKEN.findall(code) if word.isidentifier())
    spare = (f"J{digit}" + "".join(rest) for size in itertools.count()
             for digit in string.digits for rest in itertools.product(ENDINGS, repeat=size))
    name = next(spare)
    names, macros = {}, {}
    for word in sorted(uses, key=lambda word: (-uses[word], word)):
        if word in unlinked:
            names[word], name = name, next(spare)
        elif uses[word] * (len(word) - len(name)) > 2 * len(f"#define {name} {word}#undef {name}"):
            macros[word], name = name, next(spare)
    parts = DIRECTIVE.split(respelt(code, names))
    return "".join([*(f"#define {macros[word]} {word}\n" for word in sorted(macros)),
                    *(part if part.startswith("#") else respelt(part, macros) for part in parts),
                    *(f"#undef {macros[word]}\n" for word in sorted(macros))])


def implementation(texts: Dict[Path, str], public: str) -> str:
    joined = ""
    suffixes = (a + b for a in string.digits + string.ascii_uppercase for b in ENDINGS)
    visible: Dict[Path, Dict[str, str]] = {}  # the new names of all that a file can see
    for path, text in texts.items():
        code = as_both_languages(body(text))
        visible[path] = {name: f"{'HANOI' if name.isupper() else 'hanoi'}_{next(suffixes)}"
                         for name in sorted(private_names(code))}
        for header in our_headers(text):
            visible[path].update(visible.get(header, {}))
        for part in DIRECTIVE.split(renamed(code, visible[path])):
            joined += part + "\n" if part.startswith("#") else squeezed(part)
    # The functions that files share have one name in all of them.
    shared = set(SHARED.findall(joined)) - set(SHARED.findall(public + FRAME))
    names = {name: f"hanoi_{next(suffixes)}" for name in sorted(shared)}
    return shortened(respelt(joined, names), public)


def interface(public: str, private: str) -> str:
    """A part of the library declares only the functions that it defines."""
    defined = set(DEFINITION.findall(private))
    public = PROTOTYPE.sub(lambda found: found[0] if found[1] in defined else "", public)
    return re.sub("#include <hanoi/.*\n", "", public)


def main() -> None:
    output, depfile, *sources = sys.argv[1:]
    texts: Dict[Path, str] = {}
    for source in sources:
        gather(Path(source).resolve(), texts)
    private = {path: text for path, text in texts.items() if ROOT / "lib" in path.parents}
    public = "".join(text for path, text in texts.items() if path not in private)
    system = {name for name in INCLUDE.findall("".join(private.values())) if "/" not in name}
    code = implementation(private, public)
    hidden = [name for name in WINDOWS_MACROS if re.search(rf"\b{name}\b", code)]

    Path(output).write_bytes(FRAME.format(
        name=Path(output).name,
        licence=(ROOT / "LICENSE").read_text(encoding="utf-8"),
        interface=interface(public, "".join(private.values())),
        system="".join(f"#include <{name}>\n" for name in sorted(system)),
        allowances="".join(f'#pragma GCC diagnostic ignored "-W{name}"\n' for name in ALLOWED),
        hide_macros="".join(f'#pragma push_macro("{name}")\n#undef {name}\n' for name in hidden),
        implementation=code,
        restore_macros="".join(f'#pragma pop_macro("{name}")\n' for name in hidden)).encode())
    needs = " ".join(str(path).replace(" ", "\\ ") for path in texts)
    Path(depfile).write_bytes(os.fsencode(f"{output}: {needs}\n"))


if __name__ == "__main__":
    main()
