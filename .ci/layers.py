"""What each layer of src/ may include."""

import functools
import json
import re
import shlex
from pathlib import Path

# For each layer: the other layers, and the Qt modules, that it may include.
ALLOWED = {
    "core": ((), ("QtCore",)),
    "rules": ((), ()),
    "roster": (("core",), ("QtCore",)),
    "storage": (("core", "rules"), ("QtCore", "QtSql")),
    "models": (("core", "rules", "roster", "storage"), ("QtCore", "QtConcurrent", "QtGui")),
    "ui": (("core", "rules", "roster", "storage", "models"), ("QtCore", "QtConcurrent", "QtGui", "QtSvg", "QtWidgets")),
    "app": (("core", "rules", "roster", "storage", "models", "ui"),
            ("QtCore", "QtConcurrent", "QtGui", "QtNetwork", "QtWidgets")),
}
INCLUDE = re.compile(r'\s*#\s*include\s*[<"]([^>"]+)[>"]')
SQL = re.compile(r'\bQSql[A-Z]|"\s*(SELECT|INSERT (OR \w+ )?INTO|UPDATE \w+ SET|DELETE FROM|PRAGMA|VACUUM'
                 r'|(CREATE|DROP|ALTER) (TABLE|INDEX))\b')


@functools.cache
def qt_folder(root):
    """The folder that holds a folder of headers for each Qt module."""
    commands = json.loads((root / "build/ci/compile_commands.json").read_text())
    words = (word for entry in commands for word in shlex.split(entry["command"]))
    return next(Path(word).parent for word in words if word.endswith("/QtCore"))


@functools.cache
def qt_module(header, root):
    """The Qt module that a header belongs to, or None."""
    if re.match(r"Qt\w+/", header):
        return header.split("/")[0]
    return min((path.parent.name for path in qt_folder(root).glob(f"Qt*/{header}")), default=None)


def objection(layer, header, folder, root):
    """Why a file of the layer, in the folder, may not include the header; None if it may."""
    layers, modules = ALLOWED[layer]
    for path in ((folder / header).resolve(), (root / "src" / header).resolve()):
        if path.is_file():
            owner = path.relative_to(root / "src").parts[0] if path.is_relative_to(root / "src") else "outside src"
            return None if owner in (layer, *layers) else f"it is in {owner}"
    if module := qt_module(header, root):
        return None if module in modules else f"it is in {module}"
    if re.fullmatch(r"ui_\w+\.h", header) and "QtWidgets" not in modules:
        return "it is a form"
    if layer == "rules" and "." in header:
        return "it is not standard C++"
    return None


def check(file, root):
    """Yields a message for each breach in a file, given relative to the project's root."""
    if file.parts[0] != "src":
        return
    layer = file.parts[1]
    if layer not in ALLOWED:
        yield f"{file}: error: not in a layer that .ci/layers.py knows"
        return
    for number, line in enumerate((root / file).read_text(encoding="utf-8").splitlines(), 1):
        if include := INCLUDE.match(line):
            if reason := objection(layer, include[1], (root / file).parent, root):
                yield f"{file}:{number}: error: {layer} may not include {include[1]}: {reason}"
        elif layer != "storage" and not line.lstrip().startswith("//") and SQL.search(line):
            yield f"{file}:{number}: error: SQL belongs in storage"
