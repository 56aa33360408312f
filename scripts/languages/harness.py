"""Runs a contestant's program inside Pyodide, as `python main.py` would."""

import atexit
import importlib
import json
import linecache
import os
import random
import sys
import threading
import traceback
import types
import warnings
from typing import NoReturn, TextIO

# A Diagnostic or an Ending of www/src/programs/program.ts.
Record = dict[str, object]

FILE = "main.py"

# The standard library comes as source, and compiling it would count as the program's time.
COMMON_MODULES = """
    array bisect cmath collections contextlib copy ctypes dataclasses datetime decimal enum fileinput
    fractions functools gc heapq inspect io itertools math numbers operator pathlib pprint queue re
    statistics string struct textwrap time typing unicodedata __future__
""".split()

NO_THREADS = (
    "threads do not exist in the page. Call the function directly: "
    "for deep recursion, sys.setrecursionlimit is enough"
)

code: types.CodeType | None = None


def refuse_threads(*_: object) -> NoReturn:
    raise RuntimeError(NO_THREADS)


def before_snapshot() -> None:
    for name in COMMON_MODULES:
        importlib.import_module(name)
    threading.Thread.start = refuse_threads
    threading.stack_size = lambda size=0: 0


def hide_browser() -> None:
    """Judges have none of these modules. The sandbox does not rely on their absence."""
    sys.meta_path[:] = [finder for finder in sys.meta_path if "pyodide" not in type(finder).__module__]
    for name in ("js", "pyodide_js"):
        sys.modules.pop(name, None)


def load(source: str, shows_steps: bool) -> str:
    """Compiles the program, and returns the diagnostics and, if that fails, the log."""
    global code
    hide_browser()
    random.seed()
    if shows_steps:
        os.environ["SHOW_STEPS"] = "1"
    source = source.removeprefix("\ufeff")
    with open(FILE, "w", encoding="utf-8", errors="replace") as file:
        file.write(source)
    linecache.clearcache()
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            code = compile(source, FILE, "exec", dont_inherit=True)
        except (SyntaxError, ValueError, MemoryError, RecursionError) as error:
            log = "".join(traceback.format_exception_only(error))
            return json.dumps({"diagnostics": [syntax_diagnostic(error)], "log": log})
    diagnostics = [{"severity": "warning", "line": it.lineno, "message": str(it.message)} for it in caught]
    return json.dumps({"diagnostics": diagnostics, "log": ""})


def syntax_diagnostic(error: Exception) -> Record:
    return {
        "severity": "error",
        "line": getattr(error, "lineno", None) or 1,
        "column": max(getattr(error, "offset", None) or 1, 1),
        "message": f"{type(error).__name__}: {getattr(error, 'msg', error)}",
    }


def ending_of_exit(status: object) -> Record:
    if status is not None and not isinstance(status, int):
        print(status, file=sys.__stderr__)
        status = 1
    return {"type": "crash", "how": f"exit code {int(status)}"} if status else {"type": "success"}


def ending_of_exception(error: BaseException) -> Record:
    if isinstance(error, MemoryError):
        return {"type": "out-of-memory"}
    if isinstance(error, ModuleNotFoundError):
        is_standard = (error.name or "").partition(".")[0] in sys.stdlib_module_names
        reason = "It does not work in a browser" if is_standard else "The page has only the standard library"
        error.msg = f"No module named {error.name!r}. {reason}"
        error.__notes__ = []
    # The first frame is this file's.
    frames = error.__traceback__.tb_next
    traceback.print_exception(type(error), error, frames, limit=-50, file=sys.__stderr__)
    summary = f"{type(error).__name__}: {error}".removesuffix(": ").splitlines()[0][:200]
    lines = [line for frame, line in traceback.walk_tb(frames) if frame.f_code.co_filename == FILE]
    if not lines:
        return {"type": "crash", "how": summary}
    diagnostic = {"severity": "error", "line": lines[-1], "message": summary}
    return {"type": "crash", "how": f"{summary} (line {lines[-1]})", "diagnostic": diagnostic}


def flush(*streams: TextIO) -> None:
    for stream in streams:
        try:
            stream.flush()
        except (AttributeError, OSError, ValueError):
            pass


def run() -> str:
    """Runs the loaded program, and returns its ending."""
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", 8192, encoding="utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", 1, "utf-8", "backslashreplace", closefd=False)
    sys.argv = [FILE]
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = FILE
    main.__builtins__ = sys.modules["builtins"]
    try:
        exec(code, vars(main))
        ending = {"type": "success"}
    except SystemExit as request:
        ending = ending_of_exit(request.code)
    except BaseException as error:
        ending = ending_of_exception(error)
    atexit._run_exitfuncs()
    flush(sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__)
    # Closes the files that the program left open.
    vars(main).clear()
    return json.dumps(ending)


def warm_up() -> None:
    """Keeps the interpreter's loop busy, so that the browser optimises it before a program is timed."""
    seen: dict[int, list[float]] = {}
    for number in range(30_000):
        seen[number % 97] = [number * 3 // 7, abs(-number) + 0.5]
