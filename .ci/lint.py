"""Checks layers, format, strict warnings and clang-tidy, for the given files and folders or for everything.

The last three are steps of a Ninja file made from the ci preset's compile commands, so a file is checked again only when
it, a header that it includes, its flags or the settings have changed. Run it through `./dev lint`.
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import layers

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build" / "ci"
WORK = BUILD / "lint"
HEADERS = ROOT / ".ci" / "lint_headers.h"
JOBS = int(os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or os.cpu_count())

RULES = """
rule format
  command = clang-format-16 --dry-run --Werror $in && touch $out
  description = format $name
rule compile
  command = $compiler $flags -Winvalid-pch -Wno-error=invalid-pch -MMD -MF $out.d -S -o /dev/null $in && touch $out
  description = compile $name
  depfile = $out.d
  deps = gcc
rule tidy
  command = clang-tidy-16 --quiet --load=./scope.so $in -- $flags -w -fno-caret-diagnostics -Wp,-MMD,$out.d && touch $out
  description = clang-tidy $name
  depfile = $out.d
  deps = gcc
rule precompile
  command = $compiler $flags -MD -MF $out.d -x c++-header $in -o $out
  description = precompile $out
  depfile = $out.d
  deps = gcc
rule plugin
  command = clang++-16 $$(llvm-config-16 --cxxflags) -w -shared -fPIC $in -o $out
  description = build the clang-tidy plug-in
"""


def step(output, rule, source, after=(), **variables):
    """One build statement of a Ninja file."""
    def escaped(path):
        return re.sub(r"([$ :])", r"$\1", str(path))

    lines = [f"build {escaped(output)}: {rule} {escaped(source)} | {' '.join(map(escaped, after))}"]
    lines += [f"  {name} = {str(value).replace('$', '$$')}" for name, value in variables.items()]
    return "\n".join(lines) + "\n"


def compile_commands():
    """Maps each source file of the ci preset to its compiler, flags and CMake target."""
    commands = {}
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        compiler, *flags, _, output, _, _ = shlex.split(entry["command"])  # ... -o OUTPUT -c SOURCE
        target = re.search(r"CMakeFiles/([^/]+)\.dir/", output)[1]
        commands[Path(entry["file"]).resolve()] = compiler, [f for f in flags if not f.startswith("-g")], target
    return commands


def library_flags(commands):
    """The flags that the precompiled headers are made and used with: those of every Qt module in use."""
    text = " ".join(shlex.join(flags) for _, flags, _ in commands.values())
    found = re.findall(r"-DQT_\w+_LIB|-DQT_DISABLE_\S+|-isystem (?:'[^']*'|\S+)|-std=\S+|-fPIC|-Wpedantic", text)
    return " ".join(sorted(set(found)))


def ninja_file(files, commands):
    """The Ninja file's text, and the steps that check each file."""
    shared = library_flags(commands)
    compiler = shlex.quote(commands[ROOT / "src/app/main.cpp"][0])
    text = RULES + step("scope.so", "plugin", ROOT / ".ci/tidy_scope.cpp")
    text += step("headers.h.gch", "precompile", HEADERS, compiler=compiler, flags=shared)
    text += step("headers.pch", "precompile", HEADERS, compiler="clang++-16",
                 flags=f"{shared} -fpch-instantiate-templates")
    steps = {}
    for file in files:
        name = file.relative_to(ROOT)
        steps[file] = [f"{name}.format"]
        text += step(f"{name}.format", "format", file, [ROOT / ".clang-format"], name=name)
        if file.suffix != ".cpp":
            continue
        # A file that this preset does not build, such as the fuzzer, borrows the flags of the program.
        own = commands.get(file, commands[ROOT / "src/app/main.cpp"])[1]
        flags = shlex.join(flag for flag in own if not flag.startswith("-DQT_TESTCASE_"))
        for_compiler = for_tidy = flags
        if "-DQT_CORE_LIB" in own:
            for_compiler = f"{flags} {shared} -include headers.h"
            for_tidy = f"{flags} {shared} -include-pch headers.pch"
        steps[file].append(f"{name}.tidy")
        text += step(f"{name}.tidy", "tidy", file, [ROOT / ".clang-tidy", "scope.so", "headers.pch"], name=name,
                     flags=for_tidy)
        if name.parts[0] == "src":
            steps[file].append(f"{name}.compile")
            text += step(f"{name}.compile", "compile", file, ["headers.h.gch"], name=name, compiler=compiler,
                         flags=for_compiler)
    return text, steps


def source_for(header, files):
    """A source file that includes the header, directly or not, for choice its own; the header itself if none does."""
    reached = [header]
    for current in reached:
        if current.with_suffix(".cpp") in files:
            return current.with_suffix(".cpp")
        include = re.compile(rf'#include "(.*/)?{re.escape(current.name)}"')
        reached += [file for file in files if file not in reached and include.search(file.read_text(encoding="utf-8"))]
    return header


def select(files, paths):
    """The files at or under the paths. A header brings a source that includes it, which is how it is checked."""
    chosen = set()
    for path in paths:
        found = {file for file in files if file.is_relative_to(path.resolve())}
        if not found:
            sys.exit(f"{path}: no C++ file of src/ or tests/ is there")
        chosen |= found
    chosen |= {source_for(file, files) for file in chosen if file.suffix == ".h"}
    return sorted(chosen)


def ninja(folder, *arguments):
    return subprocess.run(["ninja", "-C", folder, f"-j{JOBS}", "-k", "0", *arguments], check=False).returncode == 0


def generate(targets):
    """Runs moc and uic for the CMake targets, directly: building a TARGET_autogen first compiles all that it links."""
    def run(info):
        return subprocess.run(["cmake", "-E", "cmake_autogen", info, "Debug"], check=False).returncode == 0

    infos = [info for info in BUILD.rglob("AutogenInfo.json") if info.parent.name.removesuffix("_autogen.dir") in targets]
    with ThreadPoolExecutor(JOBS) as pool:
        return all(list(pool.map(run, infos)))


def main(paths):
    files = sorted(f for top in ("src", "tests") for f in (ROOT / top).rglob("*") if f.suffix in (".cpp", ".h"))
    chosen = select(files, paths) if paths else files
    problems = [problem for file in chosen for problem in layers.check(file.relative_to(ROOT), ROOT)]
    for problem in problems:
        print(problem, flush=True)

    if not ninja(BUILD, "--quiet", "build.ninja"):
        return 1
    commands = compile_commands()
    if not generate({commands[file][2] for file in chosen if file in commands}):
        return 1
    text, steps = ninja_file(files, commands)
    WORK.mkdir(exist_ok=True)
    (WORK / "build.ninja").write_text(text, encoding="utf-8")
    shutil.copy2(HEADERS, WORK / "headers.h")  # For a compiler that turns down headers.h.gch.
    passed = ninja(WORK, *(name for file in chosen for name in steps[file])) and not problems
    print(f"Lint {'passed' if passed else 'failed'}: {len(chosen)} files, {len(problems)} layer problems.")
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main([Path(argument) for argument in sys.argv[1:]]))
