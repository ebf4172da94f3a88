#!/usr/bin/env python3
"""Builds the site. `python3 publish.py --serve` plays it; `--help` lists the rest."""

import sys
from pathlib import Path

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Meadow Maker needs Python 3.11 or newer.")
    sys.path.insert(0, str(Path(__file__).resolve().parent / "py"))

    from meadowmaker.cli import publish_main

    sys.exit(publish_main())
