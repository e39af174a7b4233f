"""A real Chromium. Set SCREENSHOTS to a folder to keep a picture of every page that is checked."""

import json
import os
import shutil
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright
from plotly.graph_objects import Figure

from tests.support.servers import missing

PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1320, "height": 900}}
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def chromium():
    """For one module at a time, since Django refuses database work while Playwright's loop is running."""
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    if program is None:
        missing("Install Chromium (apt-get install chromium), or set CHROMIUM to a browser's path.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=_QUIET)
        yield browser
        browser.close()


@pytest.fixture
def open_page(chromium):
    """`open_page(install, role)` is one person's browser. A script error or a policy violation fails the test."""
    contexts, faults = [], []

    def open_(install, role=None, *, phone=False):
        context = chromium.new_context(base_url=install.url, **(PHONE if phone else DESKTOP))
        context.set_default_timeout(60_000)
        contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        if role:
            page.goto("/demo/")
            page.locator(f"button[name=role][value={role}]").click()
            page.wait_for_url(lambda url: "/demo/" not in url)
        return page

    yield open_
    for context in contexts:
        context.close()
    assert not faults


def check_page(page, name):
    """No serious accessibility fault, no sideways scrolling, and no plot that Plotly's schema refuses."""
    page.wait_for_load_state()
    if folder := os.environ.get("SCREENSHOTS"):
        page.wait_for_timeout(400)
        page.screenshot(path=Path(folder) / f"{name}.png", full_page=True, caret="initial")
    for figure in page.locator("[data-plot]").evaluate_all("plots => plots.map(plot => plot.dataset.plot)"):
        Figure(json.loads(figure))
    # Preloading would have axe fetch and inline the stylesheets, which the content security policy forbids.
    violations = (
        Axe().run(page, options={"resultTypes": ["violations"], "preload": False}).response["violations"]
    )
    serious = [
        (one["id"], [node["html"][:160] for node in one["nodes"][:3]])
        for one in violations
        if one["impact"] in ("serious", "critical")
    ]
    assert not serious, f"{name}: {serious}"
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"], (
        f"{name} is too wide"
    )
