"""What the project's own checks add to the plugin's browser: a wall, sizes, and axe-core."""

import time
from functools import partial
from pathlib import Path

from playwright.sync_api import Page

from meadowmaker.testing import browsers
from meadowmaker.testing.browsers import (
    DESKTOP,
    INSECURE_HOST,
    PATIENCE_MS,
    Visitor,
    find_chromium,
    wait_until_ready,
)

__all__ = [
    "DESKTOP",
    "INSECURE_HOST",
    "PATIENCE_MS",
    "Visitor",
    "find_chromium",
    "wait_until_ready",
]

PORTRAIT = (390, 844)
LANDSCAPE = (844, 390)
NARROW = (320, 568)

ARGUMENTS = browsers.ARGUMENTS + browsers.WALL_ARGUMENTS
_AXE = Path(__file__).resolve().parents[1] / "node_modules/axe-core/axe.min.js"

_UNPAINTED = """
window.unpainted = new CSSStyleSheet();
unpainted.replaceSync("html, dialog, ::backdrop { opacity: 0 !important }");
document.adoptedStyleSheets = [unpainted];
"""
_UNDRAWN = """
for (const call of ["clear", "drawArrays", "drawElements", "drawElementsInstanced"]) {
    WebGL2RenderingContext.prototype[call] = () => {};
}
"""
# Contrast can be judged only in a page that is painted.
_RUN_AXE = """async () => {
    const sheet = window.unpainted ?? {};
    sheet.disabled = true;
    return (await axe.run().finally(() => (sheet.disabled = false))).violations;
}"""

chromium = partial(browsers.chromium, is_walled_in=True)


def leave_unpainted(visitor: Visitor) -> None:
    """Its pages are still laid out and can be pressed, in three quarters of the time.

    A screenshot of one is blank.
    """
    visitor.context.add_init_script(_UNPAINTED)


def leave_unseen(visitor: Visitor) -> None:
    """Unpainted, and its canvases stay blank too. Shaders are still compiled, and draws counted."""
    leave_unpainted(visitor)
    visitor.context.add_init_script(_UNDRAWN)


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
    violations = page.evaluate(_RUN_AXE)
    return [
        f"{violation['id']}: {node['html']}\n{node['failureSummary']}"
        for violation in violations
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
