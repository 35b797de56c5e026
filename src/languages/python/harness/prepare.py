"""Compiles solution.py into solution.marshal without running it.
Usage: prepare.py FUNCTION_NAME|-|-2 NAME_FOR_TRACES MODULE... (`-` is a whole program, `-2` one that may be Python 2)
Besides any syntax error, it prints `missing MODULE` (not installed) and `package MODULE` (not in the standard library).
It prints `python2` if it translated the file from Python 2. It prints `divides LINE` if a `/` may differ between
Python 2 and 3, and then also writes solution.marshal.other, the code as the other version would run it.
It runs at every check, so it imports as little as it can.
"""
import marshal
import sys


def find(module):
    specs = (finder.find_spec(module.split(".")[0], None) for finder in sys.meta_path)
    return None if module.startswith(".") else next(filter(None, specs), None)


def is_package(spec):
    """Whether the module comes from outside the standard library, as numpy does."""
    if spec.origin in ("built-in", "frozen"):
        return False
    place = spec.origin or next(iter(spec.submodule_search_locations))
    return "-packages" in place or not place.startswith((sys.base_prefix, sys.base_exec_prefix))


def save(code, file_name):
    with open(file_name, "wb") as file:
        marshal.dump(code, file)


def main():
    function, name, *modules = sys.argv[1:]
    own_folder = sys.path.pop(0)
    for module in modules:
        spec = find(module)
        if not spec or is_package(spec):
            print("package" if spec else "missing", module)
    sys.path.insert(0, own_folder)
    with open("solution.py", encoding="utf-8") as file:
        source = file.read()
    try:
        if function == "-2":
            import python2

            tree, is_translated = python2.as_program(source, name)
            if is_translated:
                print("python2")
            code = compile(tree, name, "exec")
        elif function != "-":
            import python2
            import statements

            tree, is_translated = python2.parse(source, name)
            if is_translated:
                print("python2")
            code = statements.compile_each(tree, name, function)
            other = python2.other_reading(source, name, is_translated)
            if other:
                save(statements.compile_each(other[0], name, function), "solution.marshal.other")
                print("divides", other[1])
        else:
            code = compile(source, name, "exec")
        save(code, "solution.marshal")
    except (SyntaxError, ValueError) as error:
        line, column = getattr(error, "lineno", None) or 1, getattr(error, "offset", None) or 1
        cause = getattr(error, "msg", error)
        print("solution.py:{}:{}: {}: {}".format(line, column, type(error).__name__, cause))


main()
