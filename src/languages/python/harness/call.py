"""Calls a solution on each board of boards.txt. Usage: call.py [--debug] FUNCTION_NAME SOLUTION_MARSHAL"""
import marshal
import os
import sys
import threading
from itertools import islice
from time import perf_counter

FUNCTION_NAME = sys.argv.pop(-2)
RECURSION_LIMIT = 100000
STACK_BYTES = 255 * 2**20
INNERMOST_FRAMES = 30


def print_trace(error):
    import traceback

    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename == __file__:
        frames = frames.tb_next
    traceback.print_exception(type(error), error, frames, limit=-INNERMOST_FRAMES, file=sys.__stderr__)


def load(errors):
    """Runs the top-level statements. One that fails is most likely a test, so its error is only kept in `errors`."""
    module = sys.modules["solution"] = type(sys)("solution")
    module.__file__ = os.path.abspath("solution.py")
    with open(sys.argv.pop() + os.environ.get("LADDERLENS_READING", ""), "rb") as file:
        statements = marshal.load(file)
    for statement, may_fail in statements:
        try:
            exec(statement, vars(module))
        except BaseException as error:
            if not may_fail:
                raise
            errors.append(error)
    return vars(module)


def entry_point(names):
    classes = [each for each in [names.get("Solution"), *names.values()] if isinstance(each, type)]
    for owner in classes:
        if hasattr(owner, FUNCTION_NAME):
            return lambda *arguments: getattr(owner(), FUNCTION_NAME)(*arguments)
    if FUNCTION_NAME not in names:
        raise NameError(FUNCTION_NAME + " is not defined")
    function = names[FUNCTION_NAME]
    takes_self = getattr(function, "__code__", None) and function.__code__.co_varnames[:1] == ("self",)
    return (lambda *arguments: function(None, *arguments)) if takes_self else function


def arguments_in(line):
    numbers = map(int, line.split())
    for dimensions in numbers:
        rows, columns = next(numbers), next(numbers)
        table = [list(islice(numbers, columns)) for _ in range(rows)]
        yield table if dimensions == 2 else table[0] if dimensions == 1 else table[0][0]


def flush():
    for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
        try:
            stream.flush()
        except (AttributeError, ValueError):
            pass  # The solution closed or replaced it.


def serve(errors):
    with open("boards.txt") as file:
        marker, *lines = file.read().splitlines()
    channels = [os.dup(1), os.dup(2)]

    def report(answer, seconds):
        flush()
        os.write(channels[0], (marker + answer + "\n").encode())
        if marker:
            os.write(channels[1], b"%s%dus\n" % (marker.encode(), seconds * 1e6))

    solve = entry_point(load(errors))
    if marker:
        report("", 0)
    for line in lines:
        arguments = list(arguments_in(line))
        began = perf_counter()
        answer = solve(*arguments)
        seconds = perf_counter() - began
        report((repr(answer) if isinstance(answer, str) else str(answer)).replace("\n", " "), seconds)


def main():
    errors = []
    try:
        serve(errors)
    except BaseException as error:
        flush()
        # After a NameError, also print the first error from loading, which may be why the name is undefined.
        for each in [error] + (errors[:1] if isinstance(error, NameError) else []):
            print_trace(each)
        flush()
        os._exit(1)


sys.path[0] = os.getcwd()  # Otherwise importing a user's module named `call` would find this file.
sys.setrecursionlimit(RECURSION_LIMIT)
threading.stack_size(STACK_BYTES)
thread = threading.Thread(target=main)
thread.start()
thread.join()
