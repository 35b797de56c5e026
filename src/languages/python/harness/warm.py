"""Forks this interpreter for each board of .inputs, which is far quicker than starting another."""
import gc
import posix
import sys
from time import perf_counter

# Importing these changes nothing that a program can see, so it is done once for all boards.
PRELOADED = {"array", "bisect", "collections", "copy", "dataclasses", "functools", "heapq", "io", "itertools", "math", "operator", "os", "pprint", "queue", "re", "string", "threading", "typing"}  # fmt: skip


def report(marker, seconds):
    posix.write(1, marker + b"\n")
    posix.write(2, b"%s%dus\n" % (marker, seconds * 1e6))


def fork_for_each_board(code):
    """Returns only in a child, whose standard input is then a board, and which ends as any program does."""
    with open(".inputs", "rb") as file:
        marker, *inputs = file.read().split(b"\0")
    for name in PRELOADED.intersection(code.co_names):
        __import__(name)
    if hasattr(gc, "freeze"):
        gc.freeze()  # Or each child's last collection would copy every page.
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
