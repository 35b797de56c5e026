"""Runs many changed copies of a solution in one process. See `Bundle` in src/source/fix/syntax.ts."""
import __future__
import io
import json
import os
import sys
import threading
import time

CRASHED, OUT_OF_STEPS = -909, -910
LONGEST_OUTPUT = 40
SPARE_SECONDS, SECONDS_A_STEP = 0.05, 5e-6
steps_left = deadline = 0


class OutOfSteps(BaseException):
    pass


def step(item=None):
    global steps_left
    steps_left -= 1
    # Time is limited too, since single steps can be slow, as when each one squares a growing number.
    if steps_left % 8 == 0 and time.process_time() > deadline:
        steps_left = -1
    if steps_left < 0:
        raise OutOfSteps
    return True


def allow(steps):
    global steps_left, deadline
    steps_left, deadline = steps, time.process_time() + SPARE_SECONDS + steps * SECONDS_A_STEP


def counted(function):
    step()
    return function


def text_of(copies, index):
    """Each copy is given as the lines in which it differs from the first."""
    start, end, lines = copies[index]
    first = copies[0][2] if index else []
    return "\n".join(first[:start] + lines + first[end:])


def compiler_for(copies, translate):
    """Returns a function that compiles copy number `index`. If the first copy is in Python 2, all are translated."""
    is_translated = translate and translate(text_of(copies, 0), "copy")[1]

    def compiled(index, flags=0):
        text = text_of(copies, index)
        return compile(translate(text, "copy")[0] if is_translated else text, "copy", "exec", flags)

    return compiled


def failure():
    return OUT_OF_STEPS if steps_left < 0 else CRASHED


def function_caller(copies, owner, name, supplied):
    """Returns a function that passes its arguments on to the copy named by the next line of the file .copies."""
    import python2

    with open(".copies") as file:
        selectors = iter(file.read().splitlines())
    compiled = compiler_for(copies, python2.parse)
    loaded = {}

    def load(index):
        names = dict(supplied, ladderlens_step=step, ladderlens_counted=counted, print=lambda *values, **named: None)
        exec(compiled(index, __future__.annotations.compiler_flag), names)
        return names

    def call(*arguments):
        index, _, steps = map(int, next(selectors)[1:].split())
        allow(steps)
        try:
            names = loaded[index] = loaded.get(index) or load(index)
            return (getattr(names[owner](), name) if owner else names[name])(*arguments)
        except BaseException:
            return failure()

    return call


class Output(io.BytesIO):
    def close(self):
        """Does nothing, so that the output can still be read after the copy has closed it."""


def run_program(code, data):
    """Runs a copy and returns the end of its output. Stdin and any file that it opens for reading hold `data`."""
    output = Output()

    def opened(name, mode="r", *others, **named):
        stream = io.BytesIO(data) if "r" in mode else output
        return stream if "b" in mode else io.TextIOWrapper(stream, write_through=True)

    sys.stdin, sys.stdout = opened(0), opened(1, "w")
    try:
        counters = dict(ladderlens_step=step, ladderlens_counted=counted)
        exec(code, dict(counters, __name__="__main__", __file__="solution.py", open=opened))
    except SystemExit as ending:
        if ending.code:
            raise
    for thread in threading.enumerate():
        if thread is not threading.current_thread():
            thread.join()
    return output.getvalue().decode().strip()[-LONGEST_OUTPUT:]


def run_programs(copies):
    # The function is kept too, since `sys.setrecursionlimit = 10**6` is a common typo.
    real_output, recursion_limit, set_limit = sys.stdout, sys.getrecursionlimit(), sys.setrecursionlimit
    translate = None
    if "LADDERLENS_PYTHON2" in os.environ:
        from python2 import as_program as translate
    compiled = compiler_for(copies, translate)
    loaded, outputs = {}, []
    for index, steps, text in json.load(sys.stdin):
        allow(steps)
        try:
            code = loaded[index] = loaded.get(index) or compiled(index)
            outputs.append(run_program(code, text.encode()))
        except BaseException:
            outputs.append(str(failure()))
        set_limit(recursion_limit)
    sys.stdout = real_output
    print(json.dumps(outputs))
