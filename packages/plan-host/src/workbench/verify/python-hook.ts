/**
 * A `sitecustomize` module, which Python runs at its start when it is on `PYTHONPATH`. It sends every import of
 * the repository to the copy, whatever kind of editable install led there.
 *
 * Two files beside it hold lists, with a NUL between the items. It reads `paths`: the root, the copy, and the
 * changed files. For each of those that was loaded it appends to `loaded`: "patched", or the file used instead.
 */
export const PYTHON_HOOK = `
import atexit
import os
import sys
from importlib.machinery import PathFinder
from importlib.util import module_from_spec, spec_from_file_location

HERE = os.path.dirname(os.path.abspath(__file__))


def read_bytes(path):
    if not os.path.exists(path):
        return None
    with open(path, "rb") as file:
        return file.read()


ROOT, COPY, *CHANGED = os.fsdecode(read_bytes(os.path.join(HERE, "paths"))).split("\\0")


def is_within(path, folder):
    return (path + os.sep).startswith(folder + os.sep)


def relocate(path):
    if not isinstance(path, str) or not os.path.isabs(path):
        return path
    real = os.path.realpath(path)
    if is_within(real, COPY) or not is_within(real, ROOT):
        return path
    return COPY + real[len(ROOT):]


class CopyFinder:
    """Asks the other finders, and looks in the copy for what they find in the repository."""

    searching = set()

    @classmethod
    def find_spec(cls, name, path=None, target=None):
        if name in cls.searching:
            return None
        cls.searching.add(name)
        try:
            spec = cls.ask_others(name, path and [relocate(entry) for entry in path], target)
        finally:
            cls.searching.discard(name)
        if spec is None or not spec.has_location or relocate(spec.origin) == spec.origin:
            return spec
        origin = relocate(spec.origin)
        if not os.path.exists(origin):
            raise ModuleNotFoundError("No module named %r" % name, name=name)
        is_package = spec.submodule_search_locations is not None
        folders = [os.path.dirname(origin)] if is_package else None
        return spec_from_file_location(name, origin, submodule_search_locations=folders)

    @classmethod
    def ask_others(cls, name, path, target):
        for finder in sys.meta_path[sys.meta_path.index(cls) + 1:]:
            spec = finder.find_spec(name, path, target) if hasattr(finder, "find_spec") else None
            if spec is not None:
                return spec
        return None


def is_installed_from(loaded, patched):
    """Whether a file in site-packages stands for this one, as after an install that isn't editable."""
    _, found, inner = loaded.rpartition("-packages" + os.sep)
    if not found or not patched.endswith(os.sep + inner):
        return False
    return not os.path.exists(os.path.join(patched[:-len(inner)], "__init__.py"))


def report_loaded():
    changed = {os.path.basename(path) for path in CHANGED}
    records = []
    for module in list(sys.modules.values()):
        try:
            # Not by getattr, which would make a lazy module load.
            name = object.__getattribute__(module, "__dict__").get("__file__")
        except AttributeError:
            continue
        if not isinstance(name, str) or os.path.basename(name) not in changed:
            continue
        loaded = os.path.realpath(name)
        for path in CHANGED:
            patched = os.path.join(COPY, path)
            if loaded == patched:
                records.append("patched")
            elif loaded == os.path.join(ROOT, path) or is_installed_from(loaded, patched):
                records.append("patched" if read_bytes(loaded) == read_bytes(patched) else loaded)
    with open(os.path.join(HERE, "loaded"), "ab") as file:
        file.write(b"".join(os.fsencode(record) + b"\\0" for record in records))


def run_hidden_sitecustomize():
    spec = PathFinder.find_spec("sitecustomize", [entry for entry in sys.path if entry != HERE])
    if spec is not None and spec.loader is not None:
        spec.loader.exec_module(module_from_spec(spec))


sys.path[:] = [relocate(entry) for entry in sys.path]
sys.meta_path.insert(0, CopyFinder)
atexit.register(report_loaded)
run_hidden_sitecustomize()
`;
