#!/usr/bin/env python3
"""Sets up what is missing, then runs lint, types and every test.

python3 tests/run.py                    everything
python3 tests/run.py --install          only the Python and Node packages
python3 tests/run.py --quick            lint, types and the rules, but for their long sweeps
python3 tests/run.py --lint             no tests
python3 tests/run.py tests/site -k zip  only pytest, with these arguments
"""

import hashlib
import os
import shutil
import subprocess
import sys
import time
import venv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
ESLINT_CACHE = ROOT / "node_modules/.cache/eslint"
LOWEST = VENV / "lowest"
# A file's tests share a page, so they stay together. In path order, the slow ones come first.
IN_PARALLEL = ["--numprocesses=2", "--dist=loadfile", "--no-loadscope-reorder"]
RULES = ["tests/farm", "tests/hollow", "--ignore=tests/hollow/page", "-m", "not sweep"]

Command = list[str | Path]
PYTEST: Command = [PYTHON, "-m", "pytest", "-q", "-rfEs"]


def run(command: Command) -> bool:
    program = shutil.which(command[0]) or command[0]
    return subprocess.run([program, *command[1:]], cwd=ROOT, check=False).returncode == 0


def install(command: Command, pins: Path, stamp: Path) -> None:
    """Run an installer, unless it has already succeeded with these very pins."""
    wanted = hashlib.sha256(pins.read_bytes()).hexdigest()
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing {pins.name}", flush=True)
    if not run(command):
        sys.exit(f"Could not install {pins.name}; the reason is above.")
    stamp.write_text(wanted)


def set_up_python() -> None:
    if not PYTHON.exists():
        venv.create(VENV, with_pip=True)
    pins = ROOT / "requirements-dev.txt"
    pip: Command = [PYTHON, "-m", "pip", "install", "--quiet", "--no-compile"]
    install([*pip, "--disable-pip-version-check", "-r", pins], pins, VENV / "installed.sha256")
    packages = next(VENV.glob("[Ll]ib/**/site-packages"))
    (packages / "meadowmaker.pth").write_text(f"{ROOT / 'py'}\n", encoding="utf-8")


def set_up_lowest_versions() -> None:
    """A second environment, in which the server's tests run it on the floors that it declares."""
    if not LOWEST.exists():
        venv.create(LOWEST, symlinks=os.name != "nt")
    pins = ROOT / "requirements-lowest.txt"
    pip: Command = [PYTHON, "-m", "pip", "--python", LOWEST, "install", "--quiet", "--no-compile"]
    install([*pip, "--disable-pip-version-check", "-r", pins], pins, LOWEST / "installed.sha256")


def set_up_node() -> None:
    if not shutil.which("npm"):
        sys.exit("The JavaScript checks need Node.js 20 or newer, with npm. Install it first.")
    npm: Command = ["npm", "ci", "--no-audit", "--no-fund"]
    install(npm, ROOT / "package-lock.json", ROOT / "node_modules/installed.sha256")


def set_up_browsers() -> None:
    if not run([PYTHON, "-m", "tests.support.find_browsers"]):
        sys.exit("Install Chromium or Chrome, or put its path in the CHROMIUM variable.")


def lint_steps() -> dict[str, Command]:
    return {
        "ruff": [PYTHON, "-m", "ruff", "check", "--quiet"],
        "ruff format": [PYTHON, "-m", "ruff", "format", "--check", "--quiet"],
        "mypy": [PYTHON, "-m", "mypy"],
        "eslint": [
            "npx",
            "eslint",
            "--cache",
            f"--cache-location={ESLINT_CACHE}",
            "--max-warnings=0",
        ],
        "prettier": ["npx", "prettier", "--check", "--cache", "--log-level=warn", "."],
        "bridge types": [PYTHON, "scripts/bridge_types.py"],
        **{
            f"tsc {config.name}": ["npx", "tsc", "-p", config]
            for config in sorted(ROOT.glob("tsconfig*.json"))
        },
    }


def failures(steps: dict[str, Command]) -> list[str]:
    failed = []
    for name, command in steps.items():
        started = time.monotonic()
        passed = run(command)
        print(f"{name}: {'ok' if passed else 'FAILED'} ({time.monotonic() - started:.0f} s)")
        sys.stdout.flush()
        if not passed:
            failed.append(name)
    return failed


def main(arguments: list[str]) -> int:
    if arguments[:1] in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    # Docker images often set this. Each server and command that a test starts would compile afresh.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    set_up_python()
    set_up_lowest_versions()
    set_up_node()
    if arguments == ["--install"]:
        return 0
    lint = lint_steps() if arguments in ([], ["--quick"], ["--lint"]) else {}
    tests: dict[str, Command] = {}
    if arguments == ["--quick"]:
        tests["pytest"] = [*PYTEST, *RULES, *IN_PARALLEL]
    elif arguments != ["--lint"]:
        set_up_browsers()
        tests["pytest"] = [*PYTEST, "--durations=10", *(arguments or IN_PARALLEL)]
    with ThreadPoolExecutor() as beside:
        testing = beside.submit(failures, tests)
        failed = failures(lint) + testing.result()
    print(f"Failed: {', '.join(failed)}" if failed else "All passed.")
    return 1 if failed else 0


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Meadow Maker needs Python 3.11 or newer.")
    sys.exit(main(sys.argv[1:]))
