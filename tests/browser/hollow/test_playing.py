"""A game at one screen."""

import pytest
from playwright.sync_api import Error, expect

from meadowmaker import hollow
from tests.browser.hollow.driver import (
    UNSAVED_PAGE,
    button,
    command,
    game_reaching,
    load,
    make_move,
    press,
    read_summary,
    sheet,
    space,
    start,
    state,
    tap,
    varied_move,
    wait_for_version,
)
from tests.support.chromium import DESKTOP, LANDSCAPE, NARROW, PORTRAIT, serious_axe_findings

MARKUP = "<img src=x onerror=a()>"
LONG_NAMES = [f"{letter * 23}!" for letter in "WMOQ"]

OUT_OF_SIGHT = """selector => [...document.querySelectorAll(selector)].filter(element => {
    const box = element.getBoundingClientRect();
    const inside = box.left >= 0 && box.top >= 0
        && box.right <= innerWidth + 1 && box.bottom <= innerHeight + 1;
    const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    const holder = element.closest(".clan, .space") ?? element;
    return !(box.width > 0 && inside && holder.contains(top));
}).map(element => element.outerHTML.slice(0, 120))"""

COUNT_DRAWS = """() => {
    window.draws = 0;
    window.lastContext = null;
    const [flat, solid] = [CanvasRenderingContext2D.prototype, WebGL2RenderingContext.prototype];
    for (const [owner, name] of [[solid, "drawElements"], [flat, "fillRect"]]) {
        const original = owner[name];
        owner[name] = function (...values) {
            window.draws++;
            if (owner === solid) window.lastContext = this;
            return original.apply(this, values);
        };
    }
}"""
# A resize is reported by the second frame, and its repaint is due before this timer is.
SETTLE = """async () => {
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    await new Promise(done => setTimeout(done, 200));
}"""


def go_home(page):
    """The page is shared, so it may be showing another test's game."""
    if state(page):
        start(page)
        button(page, "Menu").click()
        button(page, "Main menu").click()


def click_through(page, act):
    """Plays every person's turn to the end. Returns the moves made and the summaries read."""
    moves, summaries = [], 0
    while True:
        page.wait_for_function("!document.getElementById('turn').textContent.includes('Thinking')")
        summaries += read_summary(page, act)
        view = state(page)
        if view["phase"] == "over":
            return moves, summaries
        moves.append(varied_move(view))
        make_move(page, moves[-1], act)


def test_the_front_page_links_to_the_farm_and_explains_online_play_without_a_request(page):
    go_home(page)
    assert state(page) is None
    assert page.get_by_role("link", name="Meadow Maker farm").get_attribute("href") == "index.html"
    assert serious_axe_findings(page) == []
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.on("websocket", lambda socket: requests.append(socket.url))
    button(page, "Play online").click()
    expect(page.get_by_role("heading", name="Online play needs a game server")).to_be_visible()
    button(page, "Back").click()
    assert requests == []


def test_two_people_click_through_a_whole_game_and_a_rematch(page):
    go_home(page)
    button(page, "Play at one screen").click()
    page.get_by_label("Player 1’s name").fill("  Ada ")
    page.get_by_label("Player 2’s name").fill("ada")
    button(page, "Start game").click()
    expect(page.locator("#setup-problem")).to_contain_text("Two players are called")
    assert serious_axe_findings(page) == []
    page.get_by_label("Player 2’s name").fill("美咲")
    button(page, "Start game").click()
    button(page, "Let’s play").click()

    moves, summaries = click_through(page, press)

    expected = hollow.view(hollow.replay(["Ada", "美咲"], 7, moves))
    assert state(page) == expected
    assert summaries == 6
    assert {"pay", "building"} <= {field for move in moves for field in move}
    totals = sheet(page).locator("tfoot td").all_inner_texts()
    scores = sorted((player["score"] for player in expected["players"]), reverse=True)
    assert [int(total.replace("−", "-")) for total in totals] == scores
    assert serious_axe_findings(page) == []

    button(page, "Rematch").click()
    assert [player["name"] for player in state(page)["players"]] == ["Ada", "美咲"]
    assert state(page)["version"] == 0


def test_one_person_taps_through_a_game_against_bots_on_a_phone(open_page):
    page = open_page(UNSAVED_PAGE, viewport=PORTRAIT, touch=True)
    button(page, "Play against bots").tap()
    button(page, "Add a clan").tap()
    page.get_by_label("Player 3 is played by").select_option("easy")
    button(page, "Start game").tap()
    button(page, "Let’s play").tap()

    moves, _ = click_through(page, tap)

    assert sum(move["type"] == "place" for move in moves) == 18
    expect(sheet(page).locator("tfoot td")).to_have_count(3)


def test_a_taken_space_shows_its_worker_and_says_why_it_is_closed(page):
    first = start(page)
    name = first["players"][first["current"]]["name"]
    grove = space(page, "forage-grove")
    grove.click()
    expect(grove.locator(".worker:not(.ghost) img")).to_be_visible()
    expect(grove.locator(".why")).to_have_text(name)
    before = state(page)
    grove.click(force=True)
    expect(page.get_by_test_id("message")).to_contain_text(f"{name} has a worker there")
    assert state(page) == before


def test_the_pickers_can_be_cancelled(page):
    both = {"market-stall", "builders-yard"}
    load(
        page, game_reaching(lambda view: both <= {move.get("space") for move in view["legalMoves"]})
    )
    before = state(page)
    for space_id in sorted(both):
        space(page, space_id).click()
        assert serious_axe_findings(page) == []
        button(sheet(page), "Cancel").click()
        expect(space(page, space_id)).to_be_focused()
    assert state(page) == before


def test_undo_takes_back_a_move_but_not_a_revealed_card(page):
    before = start(page)
    space(page, "timber-trail").click()
    button(page, "Undo").click()
    assert state(page) == before
    space(page, "elder-tree").click()
    button(page, "Undo").click(force=True)
    expect(page.get_by_test_id("message")).to_contain_text("card has been revealed")
    assert state(page)["version"] == 1


def test_the_keyboard_alone_trades_and_answers_an_offer(page):
    def tab_to(locator):
        for _ in range(40):
            if locator.evaluate("element => element === document.activeElement"):
                return
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reached {locator}")

    start(page)
    tab_to(space(page, "market-stall"))
    page.keyboard.press("Enter")
    page.keyboard.press("Escape")
    expect(space(page, "market-stall")).to_be_focused()
    page.keyboard.press("Space")
    page.keyboard.press("Enter")
    assert state(page)["version"] == 1
    expect(space(page, "market-stall")).to_be_focused()
    expect(page.get_by_role("log")).to_contain_text("visits Market Stall")

    load(page, game_reaching(lambda view: view["phase"] == "choosing"))
    version = state(page)["version"]
    assert serious_axe_findings(page) == []
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert state(page)["version"] == version + 1


@pytest.mark.parametrize("size", [DESKTOP, PORTRAIT, LANDSCAPE, NARROW], ids=str)
def test_a_crowded_table_keeps_everything_in_sight(page, size):
    def crowded(view):
        return view["round"] == 6 and len(view["events"]) == 2 and view["phase"] == "placing"

    page.set_viewport_size({"width": size[0], "height": size[1]})
    load(page, game_reaching(crowded, LONG_NAMES))
    assert page.evaluate("document.documentElement.scrollWidth") <= size[0]
    if size != NARROW:
        always = "#round, #turn, .event, .plate, .score, .stock .amount, .team, .duties > .amount"
        assert page.evaluate(OUT_OF_SIGHT, always) == []
    smallest = "Math.min(...[...document.querySelectorAll('.space')].map(b => b.offsetHeight))"
    assert page.evaluate(smallest) >= 44
    if size in (DESKTOP, PORTRAIT):
        assert serious_axe_findings(page) == []


@pytest.mark.parametrize("size", [PORTRAIT, LANDSCAPE], ids=str)
def test_no_sign_on_a_phone_is_cut_short(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    start(page, ["Ada", "Bo", "Cy", "Di"])
    expect(space(page, "builders-yard")).to_contain_text("Can’t afford")
    cut = "names => names.filter(n => n.scrollWidth > n.clientWidth).map(n => n.textContent)"
    assert page.locator(".plate .name").evaluate_all(cut) == []


def test_a_figure_that_jumps_never_widens_a_phones_page(page):
    page.set_viewport_size({"width": PORTRAIT[0], "height": PORTRAIT[1]})
    start(page)
    width_in_mid_jump = """figure => {
        const jump = figure.animate({ scale: [3, 3] }, 10_000);
        const width = Math.max(document.documentElement.scrollWidth, document.body.scrollWidth);
        jump.cancel();
        return width;
    }"""
    assert page.locator(".clan .stock .amount").last.evaluate(width_in_mid_jump) == PORTRAIT[0]


def test_names_stay_text_everywhere(page):
    load(page, game_reaching(lambda view: view["phase"] == "over", [MARKUP, "שרה"]))
    expect(sheet(page)).to_contain_text(MARKUP)
    for opener in (button(page, "Log"), button(page, MARKUP)):
        button(page, "Close").click()
        opener.click()
        expect(sheet(page)).to_contain_text(MARKUP)
        assert page.locator("img[onerror]").count() == 0


def test_the_rules_and_the_menu_are_accessible(page):
    start(page)
    for name, words in (("Rules", "Traveling Merchant"), ("Menu", "Meadow Maker farm")):
        button(page, name).click()
        expect(sheet(page)).to_contain_text(words)
        assert serious_axe_findings(page) == []
        page.keyboard.press("Escape")


def test_the_page_api_refuses_cleanly(page):
    before = start(page)
    outcome = command(page, {"type": "place", "space": "builders-yard", "building": "watch-tower"})
    assert outcome["ok"] is False
    assert "short" in outcome["message"]
    with pytest.raises(Error, match="space must be one of") as raised:
        command(page, {"type": "place", "space": "moon"})
    assert "Traceback" not in str(raised.value)
    assert state(page) == before


def test_the_village_is_painted_only_when_it_changes(page):
    start(page)
    page.evaluate(SETTLE)
    page.evaluate(COUNT_DRAWS)
    space(page, "forage-grove").click()
    page.evaluate(SETTLE)
    assert page.evaluate("draws") == 0
    assert "in-3d" in page.locator("#table").get_attribute("class")
    load(page, game_reaching(lambda view: view["round"] == 4))
    page.wait_for_function("draws > 0")


def test_a_lost_webgl_context_is_replaced(page):
    start(page)
    page.evaluate(COUNT_DRAWS)
    page.set_viewport_size({"width": 1600, "height": 1000})
    page.wait_for_function("window.lastContext")
    page.evaluate("lastContext.getExtension('WEBGL_lose_context').loseContext()")
    load(page, game_reaching(lambda view: view["phase"] == "over"))
    page.wait_for_function("!lastContext.isContextLost()")
    expect(page.locator(".in-3d")).to_have_count(1)


def test_a_hard_bot_answers_on_the_real_clock_without_webgl(flat_visitor):
    visitor = flat_visitor()
    requests = []
    visitor.context.on("request", lambda request: requests.append(request.url))
    page = visitor.open("hollow.html?save=off")
    bots = ["hard", "hard"]
    bots[start(page)["current"]] = None
    start(page, bots=bots)
    garden = space(page, "herb-garden")
    garden.click()
    wait_for_version(page, 2)
    expect(page.get_by_test_id("turn")).to_contain_text("Your turn")
    expect(garden.locator(".clearing svg")).to_be_visible()
    expect(garden.locator(".worker:not(.ghost) svg")).to_be_visible()
    assert [url for url in requests if url.endswith(".glb")] == []


def test_a_double_click_makes_one_choice_and_the_backdrop_makes_none(page):
    def twice_asked(view):
        return view["phase"] == "choosing" and all(
            p["resources"]["food"] > 4 for p in view["players"]
        )

    load(page, game_reaching(lambda view: view["choice"] == "festival" and twice_asked(view)))
    version = state(page)["version"]
    button(page, "No, thanks").dblclick()
    assert state(page)["version"] == version + 1

    before = start(page)
    grove = space(page, "forage-grove").bounding_box()
    space(page, "market-stall").dblclick()
    expect(sheet(page)).to_be_visible()
    page.mouse.click(grove["x"] + 10, grove["y"] + 10)
    expect(sheet(page)).to_have_count(0)
    assert state(page) == before
