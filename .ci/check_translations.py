"""Fails on a stale or unfinished catalogue, or a mismatched placeholder. Run it through `./dev translations --check`.

Arguments: the folder of catalogues, and a folder of copies that lupdate has just brought up to date.
"""

import functools
import re
import sys
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
SHOWN = 20  # Problems printed for each catalogue.


def messages(path):
    """Maps each message's context, source text, disambiguation and plurality to its translation element."""
    return {
        (context.findtext("name"), message.findtext("source"), message.findtext("comment", ""),
         message.get("numerus") == "yes"): message.find("translation")
        for context in ElementTree.parse(path).iter("context")
        for message in context.iter("message")
    }


@functools.cache
def plain_contexts():
    """The contexts, other than QObjects in the namespace, that the program can ask for."""
    files = [*(ROOT / "src").rglob("*.cpp"), *(ROOT / "src").rglob("*.h"), *(ROOT / "forms").rglob("*.ui")]
    pattern = re.compile(r'(?:Q_DECLARE_TR_FUNCTIONS\(|(?:translate|_NOOP3?)\(\s*"|\n <class>)(\w+)')
    return {name for file in files for name in pattern.findall(file.read_text(encoding="utf-8"))}


def placeholders(text):
    return set(re.findall(r"%L?(?:\d\d?|n)", text))


def faults(source, translation, fresh):
    """What is wrong with one translation; `fresh` is the same after lupdate."""
    forms = [form.text or "" for form in translation.findall("numerusform")] or [translation.text or ""]
    if translation.get("type") or not all(form.strip() for form in forms):
        yield "unfinished"
        return
    if len(translation) != len(fresh):
        yield "wrong number of plural forms"
    for index, form in enumerate(forms):
        # A form for one number may spell it out: "one piece". Arabic has such forms for 0, 1 and 2.
        optional = {"%n", "%Ln"} if index < {1: 0, 6: 3}.get(len(forms), 1) else set()
        if placeholders(form) - placeholders(source) or placeholders(source) - placeholders(form) - optional:
            yield f"mismatched placeholder in {form!r}"


def problems(catalogue, updated):
    have, want = messages(catalogue), messages(updated)
    for key in sorted(have.keys() | want.keys()):
        context, source, *_ = key
        if key in want and not context.startswith("parlour::") and context not in plain_contexts():
            found = ["lupdate mistook the class, so no translation would be found: move the call to tr()"]
        elif key not in have:
            found = ["stale: missing from the catalogue"]
        elif key not in want:
            found = ["stale: no longer in the sources"]
        else:
            found = faults(source, have[key], want[key])
        yield from (f"{context}: {source!r}: {fault}" for fault in found)


def main(folder, updated):
    failed = False
    for catalogue in sorted(folder.glob("*.ts")):
        found = list(problems(catalogue, updated / catalogue.name))
        for problem in found[:SHOWN]:
            print(f"{catalogue.name}: {problem}")
        print(f"{catalogue.name}: {len(messages(catalogue))} messages, {len(found)} problems")
        failed = failed or bool(found)
    if failed:
        print("Run ./dev translations, then finish the catalogues: see docs/dev/building.md.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), Path(sys.argv[2])))
