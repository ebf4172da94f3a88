"""Where scripts, styles, models and runtimes are published.

Each lies in a folder named after the contents of that folder. A URL therefore never changes its
meaning: caches may keep it for ever, and a page cannot meet a file of another release. The Python
runtime has a folder to itself, so that it outlives releases of the game.
"""

from meadowmaker.site.sources import Files, fingerprint, fingerprint_all

STATIC = "static/"
_RUNTIME_PREFIXES = ("vendor/pyodide/", "vendor/pyscript/", "vendor/micropip/")


class Assets:
    def __init__(self, files: Files) -> None:
        self.files = files
        runtime = {path: files[path] for path in files if path.startswith(_RUNTIME_PREFIXES)}
        game = {path: files[path] for path in files if path not in runtime}
        runtime_folder = f"{STATIC}{fingerprint_all(runtime)[:10]}/"
        self.roots = [(prefix, runtime_folder) for prefix in _RUNTIME_PREFIXES]
        self.roots.append(("", f"{STATIC}{fingerprint_all(game)[:10]}/"))
        self.checksums = {path: (len(files[path]), fingerprint(files[path])) for path in files}

    def url(self, path: str) -> str:
        """Where a path of the source tree ends up, relative to the pages."""
        return next(folder + path for prefix, folder in self.roots if path.startswith(prefix))

    def published(self) -> Files:
        return {self.url(path): content for path, content in self.files.items()}
