"""Forks a loaded interpreter for each call. Runs on Python 2 and 3. See README.md."""
import _io
import gc
import os
import re
import sys

# These hold no state that a fork would share, except random, which is seeded again.
WORTH_LOADING = """array bisect collections copy dataclasses decimal enum fractions functools heapq
    io itertools json math operator pathlib pickle cPickle queue Queue random string struct time
    traceback typing""".split()
# What can start or signal other processes, which would outlast the call.
NEEDS_OWN_PROCESS = r"""(?mx)
    (^|[:;])[ \t]*(import|from)[ \t][^\#\n]*\b(subprocess|multiprocessing|concurrent|asyncio|ctypes
        |signal|commands|popen2|pty|importlib)\b
    | \b(fork|forkpty|popen\d?|system|posix_spawnp?|spawn[lv]p?e?|killpg|getppid|__import__)\(
    | \bos\.kill\b"""


def report(marker, word):
    for descriptor in (2, 1):
        os.write(descriptor, (marker + word + "\n").encode())


def read_request():
    line = b""
    while not line.endswith(b"\n"):
        more = os.read(0, 4096)
        if not more:
            os._exit(0)
        line += more
    return [str(word.decode()) for word in line[:-1].split(b"\t") if word]


def read_sources(folder):
    texts = []
    for parent, _, names in os.walk(folder):
        for name in names:
            if name.endswith(".py") or "." not in name:
                with open(os.path.join(parent, name), "rb") as source:
                    texts.append(source.read().decode("latin-1"))
    return "\n".join(texts)


def load_ahead(text, folder):
    imports = " ".join(re.findall(r"(?m)^\s*(?:import|from)\s.*", text))
    for name in set(re.findall(r"\w+", imports)).intersection(WORTH_LOADING):
        try:
            __import__(str(name))
        except ImportError:
            pass
    # A file of the bot's own must win over a standard module of the same name.
    for name in os.listdir(folder):
        name = os.path.splitext(name)[0]
        if name not in ("os", "sys", "__main__"):
            sys.modules.pop(name, None)


def fork_for_each_call(marker):
    """Returns only in a child, with the arguments of its call."""
    if hasattr(gc, "freeze"):
        gc.freeze()  # or every child would copy the heap by collecting it as it exits
    report(marker, "warm")
    while True:
        # Ahead of the request, so that no call waits for the fork.
        child = os.fork()
        if child == 0:
            if "random" in sys.modules:
                sys.modules["random"].seed()
            args = read_request()
            nothing = os.open(os.devnull, os.O_RDONLY)
            os.dup2(nothing, 0)
            os.close(nothing)
            return args
        status = os.waitpid(child, 0)[1]
        signalled = os.WIFSIGNALED(status)
        report(marker, str(128 + os.WTERMSIG(status) if signalled else os.WEXITSTATUS(status)))


def run_as_main(code, script, args):
    """Returns what the bot gave sys.exit, or would have."""
    module = type(sys)("__main__")
    module.__file__ = script
    module.__builtins__ = sys.modules["__main__"].__builtins__
    sys.ringside_host = sys.modules["__main__"]  # Python 2 empties a module that nothing holds
    sys.modules["__main__"] = module
    sys.argv = [script] + args
    try:
        exec(code, module.__dict__)
    except SystemExit as stop:
        return stop.code
    except BaseException:
        kind, error, trace = sys.exc_info()
        if hasattr(error, "with_traceback"):
            error = error.with_traceback(trace.tb_next)
        sys.excepthook(kind, error, trace.tb_next)
        return 1


def flush_streams():
    # Since the freeze, this lists only what the bot has made.
    opened = [item for item in gc.get_objects() if isinstance(item, _io._IOBase)]
    for stream in [sys.stdout, sys.stderr] + opened:
        try:
            stream.flush()
        except (AttributeError, OSError, ValueError):
            pass


def exit_quickly(status, shared_modules):
    """All of a normal exit that a bot can observe, without taking the whole interpreter apart."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    if "atexit" in sys.modules:
        sys.modules["atexit"]._run_exitfuncs()
    # As the interpreter does first. It leaves objects ahead of those that they use, for their destructors.
    gc.collect()
    # The next collection may still close a file before the buffer that writes to it.
    flush_streams()
    for name in set(sys.modules) - shared_modules:
        del sys.modules[name]
    gc.collect()
    flush_streams()
    os._exit((status or 0) & 0xFF)


def main():
    marker, mode, script = sys.argv[1:]
    folder = os.path.dirname(script)
    with open(script, "rb") as source:
        code = compile(source.read(), script, "exec")
    text = read_sources(folder)
    load_ahead(text, folder)
    sys.path[0] = folder

    if mode != "warm" or not hasattr(os, "fork") or re.search(NEEDS_OWN_PROCESS, text):
        report(marker, "once")
        sys.exit(run_as_main(code, script, read_request()))

    shared_modules = set(sys.modules) - set(["__main__"])
    status = run_as_main(code, script, fork_for_each_call(marker))
    if hasattr(gc, "freeze") and (status is None or isinstance(status, int)):
        exit_quickly(status, shared_modules)
    sys.exit(status)


main()
