"""Compiles solution.py into solution.marshal without running it, and reports in JSON.

Whatever can be settled once is settled here, so that each later start is quick.
Usage: prepare.py function|stdin NAME_FOR_TRACES
"""
import __future__
import ast
import builtins
import importlib
import importlib.util
import json
import marshal
import sys
import warnings

import python2

ENTRY_POINTS = ("snakesAndLadders", "snakes_and_ladders")
# LeetCode imports these modules, and everything in them. An earlier one wins a shared name.
SUPPLIED = (
    "collections itertools functools heapq bisect math typing operator copy string "
    "random statistics re datetime sys io json sortedcontainers"
).split()
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def names_in(node):
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}


def is_installed(module):
    return importlib.util.find_spec(module.split(".")[0]) is not None


def supplied_imports(names):
    """Import statements for just those of the judge's names that the solution mentions."""
    wanted = {name for name in names if not hasattr(builtins, name)}
    lines = []
    for module in filter(is_installed, SUPPLIED):
        contents = vars(importlib.import_module(module))
        public = contents.get("__all__") or [name for name in contents if not name.startswith("_")]
        if module in wanted:
            lines.append("import " + module)
        offered = wanted.intersection(public).difference(SUPPLIED)
        lines += ["from {} import {}".format(module, name) for name in sorted(offered)]
        wanted -= offered
    return lines


def is_test(statement):
    """Whether a top-level statement calls the solution, which could hang or leave state behind."""
    nodes = list(ast.walk(statement))
    if any(isinstance(node, DEFINITIONS + (ast.Lambda,)) for node in nodes):
        return False
    called = [node.func for node in nodes if isinstance(node, ast.Call)]
    return any(python2.name_of(each) in ENTRY_POINTS for each in called)


def defines_entry_point(statement):
    return any(isinstance(node, DEFINITIONS) and node.name in ENTRY_POINTS for node in ast.walk(statement))


def missing_module(tree, supplied):
    """A module that the solution itself needs and this Python lacks. Its tests may lack what they like."""
    needed = set().union(*map(names_in, filter(defines_entry_point, tree.body)))
    needed -= {line.split()[-1] for line in supplied}
    for statement in tree.body:
        if isinstance(statement, (ast.Import, ast.ImportFrom)):
            for alias in statement.names:
                module = getattr(statement, "module", None) or alias.name
                if (alias.asname or alias.name) in needed and not is_installed(module):
                    return module
    needed -= {node.name for node in ast.walk(tree) if isinstance(node, DEFINITIONS)}
    if needed & {"SortedList", "SortedSet", "SortedDict"} and not is_installed("sortedcontainers"):
        return "sortedcontainers"
    return None


def for_leetcode(source, name, report):
    """Each top-level statement on its own, so that a failing one does not take the rest with it."""
    tree, report["asPython2"] = python2.parse(source, name)
    compile(tree, name, "exec")  # Finds the errors of statements that are left out below, too.
    supplied = supplied_imports(names_in(tree))
    report["missingModule"] = missing_module(tree, supplied)
    # Annotations are not evaluated: this Python may be older than the judge's, and not know `int | None`.
    future = __future__.annotations.compiler_flag
    statements = [ast.Module([each], type_ignores=[]) for each in tree.body if not is_test(each)]
    return [compile("\n".join(supplied + [python2.DIVIDE]), "<leetcode>", "exec")] + [
        compile(each, name, "exec", future) for each in statements
    ]


def main():
    invocation, name = sys.argv[1:]
    report = {"executable": sys.executable, "importPath": sys.path[1:]}
    warnings.simplefilter("ignore")
    with open("solution.py", encoding="utf-8") as file:
        source = file.read()
    try:
        code = for_leetcode(source, name, report) if invocation == "function" else compile(source, name, "exec")
        with open("solution.marshal", "wb") as file:
            marshal.dump(code, file)
    except (SyntaxError, ValueError) as error:
        line, column = getattr(error, "lineno", None) or 1, getattr(error, "offset", None) or 1
        cause = getattr(error, "msg", error)
        report["error"] = "solution.py:{}:{}: {}: {}".format(line, column, type(error).__name__, cause)
    print(json.dumps(report))


main()
