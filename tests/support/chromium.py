"""Chromium through Playwright, with pages that notice errors and outside requests."""

import os
import re
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self
from urllib.parse import urljoin, urlsplit

from playwright.sync_api import Browser, ConsoleMessage, Page, Request, sync_playwright

DESKTOP = (1280, 720)
PORTRAIT = (390, 844)
LANDSCAPE = (844, 390)
NARROW = (320, 568)

PATIENCE_MS = 120_000
# Another name for loopback. Browsers trust it no more than an address on a home network.
INSECURE_HOST = "lan.test"
OUR_HOSTS = ("127.0.0.1", "localhost", INSECURE_HOST)
ARGUMENTS = [
    "--no-proxy-server",
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, "
    "EXCLUDE 127.0.0.1, EXCLUDE localhost",
]
# Together these save two thirds of a start's CPU time: HTML is not composited on the emulated
# graphics chip, and wasm is not optimised for a page that is about to close.
THRIFTY_ARGUMENTS = ["--disable-gpu-compositing", "--js-flags=--liftoff-only"]

_AXE = Path(__file__).resolve().parents[2] / "node_modules/axe-core/axe.min.js"
_WAIT_FOR_THE_GAME = """patience => Promise.race([
    window.gameReady,
    new Promise((_, reject) => setTimeout(reject, patience, new Error("gameReady never settled"))),
])"""


def find_chromium(*, thrifty: bool = True) -> str | None:
    """None means Playwright's own copy."""
    whole, shell = ["chromium", "chromium-browser", "google-chrome"], ["chromium-headless-shell"]
    names = shell + whole if thrifty else whole + shell
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium(*, thrifty: bool = True) -> Iterator[Browser]:
    """Whatever is timed needs `thrifty=False`, which runs as a player's browser does."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=find_chromium(thrifty=thrifty),
            args=ARGUMENTS + THRIFTY_ARGUMENTS if thrifty else ARGUMENTS,
        )
        yield browser
        browser.close()


class Visitor:
    """One person's browser profile. Its tabs share storage.

    Leaving the `with` block fails on any console error, uncaught error or outside request that
    was not announced with `expect_problem`.
    """

    def __init__(
        self,
        browser: Browser,
        base_url: str,
        *,
        viewport: tuple[int, int] = DESKTOP,
        touch: bool = False,
        **context_options: Any,
    ) -> None:
        context_options.setdefault("service_workers", "block")
        self.base_url = base_url
        self.problems: list[str] = []
        self._expected: list[str] = []
        self.context = browser.new_context(
            viewport={"width": viewport[0], "height": viewport[1]},
            has_touch=touch,
            is_mobile=touch,
            **context_options,
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.on("console", self._note_message)
        self.context.on("weberror", lambda error: self.problems.append(f"uncaught: {error.error}"))
        self.context.on("request", self._note_request)

    def open(self, path: str = "", *, wait: bool = True) -> Page:
        """A new tab, by default once its game is playable."""
        page = self.context.new_page()
        page.goto(urljoin(self.base_url, path))
        if wait:
            wait_until_ready(page)
        return page

    def expect_problem(self, pattern: str) -> None:
        self._expected.append(pattern)

    def check(self) -> None:
        problems, self.problems = self.problems, []
        unexpected = [p for p in problems if not any(re.search(e, p) for e in self._expected)]
        assert not unexpected, "\n".join(unexpected)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.context.close()
        self.check()

    def _note_message(self, message: ConsoleMessage) -> None:
        if message.type == "error":
            self.problems.append(f"console: {message.text} ({message.location['url']})")

    def _note_request(self, request: Request) -> None:
        url = urlsplit(request.url)
        if url.scheme in ("http", "https") and url.hostname not in OUR_HOSTS:
            self.problems.append(f"outside request: {request.url}")


def wait_until_ready(page: Page) -> None:
    page.evaluate(_WAIT_FOR_THE_GAME, PATIENCE_MS)


def wait_until(page: Page, expression: str) -> None:
    """Like `page.wait_for_function`, but for a promise, which that would count as true."""
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not page.evaluate(expression):
        assert time.monotonic() < deadline, f"never true: {expression}"
        page.wait_for_timeout(50)


def reload(page: Page) -> None:
    page.reload()
    wait_until_ready(page)


def serious_axe_findings(page: Page) -> list[str]:
    """Empty for a page that is, as far as a program can tell, accessible."""
    page.evaluate(f"() => {{ if (!window.axe) {{ {_AXE.read_text(encoding='utf-8')} }} }}")
    violations = page.evaluate("async () => (await axe.run()).violations")
    return [
        f"{violation['id']}: {node['html']}\n{node['failureSummary']}"
        for violation in violations
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
