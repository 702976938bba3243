"""Follow each recipe of the guide exactly as printed, in a fresh copy of the source.

A recipe is a section with an `sh` block. Its listing is saved under the name that its text gives,
its commands are run, and what they print must end with its `text` block.
"""
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def follow(section: str) -> bool:
    blocks = re.findall(r"(?ms)^```(\w+)\n(.*?)^```$", section)
    shown = next(text for kind, text in blocks if kind == "text")
    steps = blocks[:blocks.index(("text", shown))]
    files = subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT, text=True)
    with tempfile.TemporaryDirectory() as clone:
        for name in filter(None, files.split("\0")):
            Path(clone, name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, Path(clone, name))
        listings = [code for kind, code in steps if kind != "sh"]
        for name, code in zip(re.findall(r"Save this as `(.*?)`", section), listings):
            Path(clone, name).write_text(code, encoding="utf-8")
        script = "".join(code for kind, code in steps if kind == "sh")
        done = subprocess.run(["sh", "-ec", script], cwd=clone, text=True, capture_output=True)
    works = done.returncode == 0 and done.stdout.endswith(shown)
    print(f"{section.splitlines()[0]}: {'works' if works else done.stdout + done.stderr}")
    return works


def main() -> bool:
    sections = (ROOT / "docs/guide.md").read_text(encoding="utf-8").split("\n## ")
    with ThreadPoolExecutor() as pool:
        results = list(pool.map(follow, [text for text in sections if "```sh" in text]))
    return len(results) >= 4 and all(results)


if __name__ == "__main__":
    sys.exit(not main())
