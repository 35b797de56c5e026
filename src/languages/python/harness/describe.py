"""Prints the word `interpreter` and then JSON that says where this Python is, and which names it has."""
import builtins
import importlib
import json
import sys

# LeetCode imports these modules, and everything in them. If two of them export the same name, the earlier one wins.
SUPPLIED = (
    "collections itertools functools heapq bisect math typing operator copy string "
    "random statistics re datetime sys io json sortedcontainers"
).split()


def imports_by_name():
    imports = {}
    for module in reversed(SUPPLIED):
        try:
            contents = vars(importlib.import_module(module))
        except ImportError:
            continue
        public = contents.get("__all__") or [name for name in contents if not name.startswith("_")]
        imports.update((name, "from {} import {}".format(module, name)) for name in public if name not in SUPPLIED)
        imports[module] = "import " + module
    return [(name, line) for name, line in imports.items() if not hasattr(builtins, name)]


if sys.version_info < (3, 8):
    sys.exit(1)
description = {
    "executable": sys.executable,
    "version": "{}.{}".format(*sys.version_info),
    "importPath": sys.path[1:],
    "builtins": dir(builtins),
    "supplied": imports_by_name(),
}
print("\ninterpreter " + json.dumps(description))
