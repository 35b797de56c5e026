"""Forks this interpreter for each board of .inputs, which is far quicker than starting another."""
import atexit
import gc
import posix
import sys
from time import perf_counter

# Importing these changes nothing that a program can see, so it is done once for all boards.
PRELOADED = set(
    "array bisect collections copy dataclasses functools heapq io itertools math "
    "operator os pprint queue re string threading typing".split()
)


def report(marker, seconds):
    posix.write(1, marker + b"\n")
    posix.write(2, b"%s%dus\n" % (marker, seconds * 1e6))


def fork_for_each_board(code):
    """Returns only in a child, whose standard input is then a board."""
    with open(".inputs", "rb") as file:
        marker, *inputs = file.read().split(b"\0")
    for name in PRELOADED.intersection(code.co_names):
        __import__(name)
    if hasattr(gc, "freeze"):
        gc.freeze()  # Otherwise garbage collection in a child would touch, and so copy, all the memory it shares.
    report(marker, 0)
    for text in inputs:
        with open(".stdin", "wb") as file:
            file.write(text)
        began = perf_counter()
        child = posix.fork()
        if child == 0:
            stdin = posix.open(".stdin", posix.O_RDONLY)
            posix.dup2(stdin, 0)
            posix.close(stdin)
            return
        if posix.waitpid(child, 0)[1] != 0:
            sys.exit(1)
        report(marker, perf_counter() - began)
    sys.exit()


def run(code, names):
    """Runs the program and exits as Python would, except that it skips the slow teardown of the interpreter."""
    status = 1
    try:
        try:
            exec(code, names)
        except SystemExit as ending:
            if ending.code is not None and not (isinstance(ending.code, int) and ending.code == 0):
                return
        if "threading" in sys.modules:
            sys.modules["threading"]._shutdown()
        atexit._run_exitfuncs()
        flush()
        names.clear()  # Files that the program left open are written, and its objects finalised.
        gc.collect()
        flush()
        status = 0
    finally:
        posix._exit(status)


def flush():
    for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
        if not stream.closed:
            stream.flush()
