"""Runs a solution as the main program. Usage: program.py [--debug | --warm] SOLUTION_MARSHAL

It starts once for every board, so it imports only what is built in.
"""
import builtins
import marshal
import sys


def print_trace(kind, error, frames):
    """Leaves out this file's own frame."""
    sys.__excepthook__(kind, error.with_traceback(frames.tb_next), frames.tb_next)


if "--debug" in sys.argv:  # A debugger cannot redirect standard input.
    import os

    os.dup2(os.open(os.environ["LADDERLENS_STDIN"], os.O_RDONLY), 0)
    sys.stdin = open(0, closefd=False)

with open(sys.argv[-1], "rb") as file:
    code = marshal.load(file)
warm = __import__("warm") if "--warm" in sys.argv else None
# The solution should believe that it lives in the working folder, and should not import the harness's files.
sys.path[0] = __import__("nt" if sys.platform == "win32" else "posix").getcwd()
program = type(sys)("__main__")
program.__file__ = "./solution.py"
sys.argv[:] = [program.__file__]
sys.modules["harness"], sys.modules["__main__"] = sys.modules["__main__"], program
builtins.exit = builtins.quit = lambda code=None: sys.exit(code)  # The option -S leaves these undefined.
sys.excepthook = print_trace
sys.setrecursionlimit(sys.getrecursionlimit() + 2)  # This file and `exec` use up two levels.
if warm:
    warm.fork_for_each_board(code)
    warm.run(code, vars(program))
exec(code, vars(program))
