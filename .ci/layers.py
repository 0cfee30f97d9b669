"""Checks the directions between the subjects and the layers of src/. docs/dev/architecture.md draws them."""

import re
import sys
from pathlib import Path

SRC = Path(__file__).resolve().parent.parent / "src"

# The subjects that each may include. A game may not include another.
USES = {
    "base": (),
    "db": ("base",),
    "tabular": ("base",),
    "kit": ("base",),
    "players": ("base", "db", "tabular", "kit"),
    "play": ("base", "db", "kit", "players"),
    "games": ("base", "db", "tabular", "kit", "players", "play"),
    "scores": ("base", "db", "tabular", "kit", "players", "play"),
    "tournament": ("base", "db", "tabular", "kit", "players", "play"),
    "app": ("base", "db", "tabular", "kit", "players", "play", "games", "scores", "tournament"),
}
# A file is in the first layer whose pattern it matches, as in src/CMakeLists.txt.
LAYERS = {"rules": "/rules/", "store": "/store/|^db/", "model": "/model/", "ui": "/ui/|^kit/|^app/|/description[.]",
          "core": "."}
ORDER = ["rules", "core", "store", "model", "ui"]

INCLUDE = re.compile(r'\s*#\s*include\s*"(.+/.+)"')
SQL = re.compile(r'\bQSql[A-Z]|"\s*(SELECT|INSERT (OR \w+ )?INTO|UPDATE \w+ SET|DELETE FROM|PRAGMA|VACUUM'
                 r'|(CREATE|DROP|ALTER) (TABLE|INDEX))\b')
STORAGE = re.compile(r'#include "(db/|.*/store/)|storage::|\bTransaction\b|[sS]ession(\(\))?(\.|->)(read|write)')


def subject(path):
    return "/".join(path.split("/")[:2 if path.startswith("games/") else 1])


def layer(path):
    return next(name for name, pattern in LAYERS.items() if re.search(pattern, path))


def objection(path, line):
    """Why the file may not hold the line; None if it may."""
    if include := INCLUDE.match(line):
        header = include[1]
        if subject(header) != subject(path) and header.split("/")[0] not in USES[path.split("/")[0]]:
            return f"{subject(path)} may not include {subject(header)}"
        if header.startswith("games/") and subject(header) != subject(path) and path != "app/games.h":
            return "only the list of games may include a game"
        if ORDER.index(layer(header)) > ORDER.index(layer(path)):
            return f"the {layer(path)} layer may not include the {layer(header)} layer"
    if line.lstrip().startswith("//"):
        return None
    if ("/ui/" in path or path.startswith("kit/")) and STORAGE.search(line):
        return "pages and scenes reach the data through their models"
    if layer(path) != "store" and SQL.search(line):
        return "SQL belongs in a store"
    return None


def main():
    problems = 0
    for file in sorted([*SRC.rglob("*.cpp"), *SRC.rglob("*.h")]):
        path = file.relative_to(SRC).as_posix()
        for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1):
            if reason := objection(path, line):
                print(f"src/{path}:{number}: error: {reason}")
                problems += 1
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
