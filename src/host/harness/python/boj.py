"""Runs a solution as the main program. Usage: boj.py SOLUTION_MARSHAL"""
import builtins
import marshal
import os
import sys


def print_trace(kind, error, frames):
    """Leaves out this file's own frame."""
    sys.__excepthook__(kind, error.with_traceback(frames.tb_next), frames.tb_next)


if "LADDERLENS_STDIN" in os.environ:  # A debugger cannot redirect standard input.
    os.dup2(os.open(os.environ["LADDERLENS_STDIN"], os.O_RDONLY), 0)
    sys.stdin = open(0, closefd=False)

del sys.path[0]  # The files beside this one are not for the solution to import.
with open(sys.argv.pop(), "rb") as file:
    code = marshal.load(file)
program = type(sys)("__main__")
program.__file__ = sys.argv[0] = os.path.abspath("solution.py")
sys.modules["harness"], sys.modules["__main__"] = sys.modules["__main__"], program
builtins.exit = builtins.quit = lambda code=None: sys.exit(code)  # Python was started without them.
sys.excepthook = print_trace
sys.setrecursionlimit(sys.getrecursionlimit() + 2)  # This file's frame and exec's.
exec(code, vars(program))
