"""The gallery page draws every model, with one WebGL context and no Python."""

from playwright.sync_api import expect

from harness.chromium import NARROW, serious_axe_findings
from meadowmaker.art.catalogue import find_models

COUNT_CONTEXTS = """
    window.webglCanvases = new Set();
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, ...options) {
        if (kind.startsWith("webgl")) webglCanvases.add(this);
        return getContext.call(this, kind, ...options);
    };
"""
IS_DRAWN = """selector => [...document.querySelectorAll(`${selector} canvas`)].every((canvas) => {
    const blank = Object.assign(document.createElement("canvas"), {
        width: canvas.width, height: canvas.height,
    });
    return canvas.toDataURL() !== blank.toDataURL();
})"""
SEARCH_AS_THE_COW_ARRIVES = """
    new MutationObserver((_, observer) => {
        if (!document.querySelector("[data-model=cow] .facts")?.textContent.includes("far")) return;
        observer.disconnect();
        search.value = "no such model";
        search.dispatchEvent(new Event("input"));
        requestAnimationFrame(() => requestAnimationFrame(() => (window.wasHidden = true)));
    }).observe(document, { subtree: true, childList: true });
"""
PICTURE = "document.querySelector('[data-model=cow] .turntable').toDataURL()"


def wait_for_a_new_picture(page, old):
    page.wait_for_function(f"old => {PICTURE} !== old", arg=old)


def test_it_lists_every_model_and_draws_with_one_context(new_visitor):
    visitor = new_visitor(is_seen=True, viewport=NARROW, reduced_motion="reduce")
    visitor.context.add_init_script(COUNT_CONTEXTS)
    requests = []
    visitor.context.on("request", lambda request: requests.append(request.url))
    page = visitor.open("gallery.html")
    assert page.locator(".card h2").all_text_contents() == list(find_models())
    assert page.evaluate("document.documentElement.scrollWidth") == NARROW[0]

    page.get_by_label("Find a model").fill(" Tree Round")
    page.wait_for_function(IS_DRAWN, arg="[data-model=tree-round]")
    page.get_by_label("Find a model").fill("<b>")
    expect(page.get_by_text("No model has that in its name.")).to_be_visible()
    page.get_by_label("Find a model").fill("cow")
    page.wait_for_function(IS_DRAWN, arg="[data-model=cow]")
    assert serious_axe_findings(page) == []

    expect(page.get_by_role("checkbox", name="Turn")).not_to_be_checked()
    turntable = page.locator("[data-model=cow] .turntable")
    at_rest = page.evaluate(PICTURE)
    turntable.hover(position={"x": 20, "y": 20})
    page.mouse.down()
    turntable.hover(position={"x": 100, "y": 20})
    wait_for_a_new_picture(page, at_rest)
    turntable.hover(position={"x": 20, "y": 20})
    page.mouse.up()
    # Dragged back, it leaves no trace of where it was.
    page.wait_for_function(f"old => {PICTURE} === old", arg=at_rest)

    for switch in ("Far shapes", "Turn"):
        before = page.evaluate(PICTURE)
        page.get_by_role("checkbox", name=switch).check()
        wait_for_a_new_picture(page, before)
    assert page.evaluate("webglCanvases.size") == 1
    assert not [url for url in requests if url.endswith((".wasm", ".zip", ".modules"))]


def test_a_still_card_is_drawn_once_it_has_a_size_and_again_at_a_new_one(new_visitor):
    visitor = new_visitor(is_seen=True, viewport=NARROW, reduced_motion="reduce")
    visitor.context.add_init_script(SEARCH_AS_THE_COW_ARRIVES)
    page = visitor.open("gallery.html?find=cow")
    page.wait_for_function("window.wasHidden")
    page.get_by_label("Find a model").fill("cow")
    page.wait_for_function(IS_DRAWN, arg="[data-model=cow]")

    narrow = page.evaluate(PICTURE)
    page.set_viewport_size({"width": 400, "height": 568})
    wait_for_a_new_picture(page, narrow)


def test_a_model_that_fails_to_load_is_named_on_its_card(new_visitor):
    visitor = new_visitor(viewport=NARROW)
    visitor.context.route("**/cow.glb*", lambda route: route.fulfill(body="not a model"))
    page = visitor.open("gallery.html?find=cow")
    expect(page.locator("[data-model=cow] .facts")).to_contain_text("cow.glb")
