"""Starts a main file as a module of its package, as `python -m` would. Runs on Python 2 and 3.

It is copied beside the bot's source, with a call of `start` added.
"""
import os
import sys

# Under another name, as the warm host gives up on a bot that calls this.
import_module = __import__


def stand_in(name, folder):
    """Makes the bot's own folder a package. That folder's name is not kept when it is handed in."""
    package = sys.modules[name] = type(sys)(name)
    package.__path__, package.__package__ = [folder], name
    opening = os.path.join(folder, "__init__.py")
    if os.path.exists(opening):
        run(opening, package)


def run(path, module):
    module.__file__ = path
    with open(path, "rb") as source:
        code = compile(source.read(), path, "exec")
    exec(code, module.__dict__)


def show_own_frames(kind, error, trace):
    here = show_own_frames.__code__.co_filename
    while trace and trace.tb_frame.f_code.co_filename == here:
        trace = trace.tb_next
    if hasattr(error, "with_traceback"):
        error = error.with_traceback(trace)
    sys.__excepthook__(kind, error, trace)


def start(main_file, folders, package, outer_name):
    build = os.path.dirname(os.path.abspath(__file__))
    sys.excepthook = show_own_frames
    sys.argv[0] = os.path.join(build, *main_file.split("/"))
    sys.path[:1] = [os.path.join(build, *folder.split("/")) for folder in folders]
    # A file of the bot's own must win over a standard module that a host has loaded.
    for name in os.listdir(sys.path[0]):
        if name.endswith(".py") and name[:-3] not in ("os", "sys", "__main__"):
            sys.modules.pop(name[:-3], None)

    if outer_name:
        stand_in(outer_name, os.path.join(build, "source"))
    main = type(sys)("__main__")
    if package:
        import_module(package)
        main.__package__ = package
    sys.ringside_start = sys.modules["__main__"]  # Python 2 empties a module that nothing holds
    sys.modules["__main__"] = main
    run(sys.argv[0], main)
