"""Chromium through Playwright, with pages that notice errors and outside requests."""

import os
import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Self
from urllib.parse import urljoin, urlsplit

from playwright.sync_api import Browser, ConsoleMessage, Page, Request, sync_playwright

DESKTOP = (1280, 720)

PATIENCE_MS = 120_000
# Another name for loopback. Browsers trust it no more than an address on a home network.
INSECURE_HOST = "lan.test"
OUR_HOSTS = ("127.0.0.1", "localhost", INSECURE_HOST)
ARGUMENTS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"]
WALL_ARGUMENTS = [
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, "
    "EXCLUDE 127.0.0.1, EXCLUDE localhost",
]
# Together these save two thirds of a start's CPU time: HTML is not composited on the emulated
# graphics chip, and wasm is not optimised for a page that is about to close.
THRIFTY_ARGUMENTS = ["--disable-gpu-compositing", "--js-flags=--liftoff-only"]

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
def chromium(
    *, thrifty: bool = True, is_walled_in: bool = False, switches: Sequence[str] = ()
) -> Iterator[Browser]:
    """Whatever is timed needs `thrifty=False`, which runs as a player's browser does.

    One that is walled in can reach nothing but this computer.
    """
    arguments = ARGUMENTS + THRIFTY_ARGUMENTS * thrifty + WALL_ARGUMENTS * is_walled_in
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=find_chromium(thrifty=thrifty),
            args=[*arguments, *switches],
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
        self._our_hosts = (*OUR_HOSTS, urlsplit(base_url).hostname)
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
        if url.scheme in ("http", "https") and url.hostname not in self._our_hosts:
            self.problems.append(f"outside request: {request.url}")


def wait_until_ready(page: Page) -> None:
    page.evaluate(_WAIT_FOR_THE_GAME, PATIENCE_MS)
