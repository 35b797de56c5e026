"""Compiles each top-level statement around a solution's function separately, so that the rest run if one fails."""
import __future__
import ast

import python2

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda)


def is_test(statement, function):
    """Whether a top-level statement calls the solution, which could hang or leave state behind."""
    nodes = list(ast.walk(statement))
    if any(isinstance(node, DEFINITIONS) for node in nodes):
        return False
    called = [node.func for node in nodes if isinstance(node, ast.Call)]
    return any(python2.name_of(each) == function for each in called)


def judged_definition(tree, function):
    """Finds the last definition of the solution. An error in it must be fatal, or an earlier draft would run."""
    for name in ("Solution", function):
        for statement in reversed(tree.body):
            if isinstance(statement, DEFINITIONS) and statement.name == name:
                return statement
    return None


def compile_each(tree, name, function):
    """Returns (code, may_fail) for the judge's imports in supplied.py, then for each statement that is not a test."""
    compile(tree, name, "exec")  # Raises for a syntax error anywhere, even in the tests that are left out below.
    with open("supplied.py") as file:
        supplied = compile(file.read() + "\n" + python2.DIVIDE, "<leetcode>", "exec")
    # Annotations are not evaluated: this Python may be older than the judge's, and not know `int | None`.
    future = __future__.annotations.compiler_flag
    judged = judged_definition(tree, function)
    return [(supplied, True)] + [
        (compile(ast.Module([each], type_ignores=[]), name, "exec", future), each is not judged)
        for each in tree.body
        if not is_test(each, function)
    ]
