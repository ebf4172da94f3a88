"""What is drawn, and what drawing it costs in counts. Times are in bench/."""

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageStat
from playwright.sync_api import expect

from harness.farm_page import QUIET, FarmPage
from harness.farms import full_farm
from harness.hosting import Host
from meadowmaker.farm.tuning import DAY_SECONDS, DAYS_PER_SEASON
from meadowmaker.showcase import showcase_farm

PLACE_AND_REMOVE = """(count) => {
    const tools = ["fence", "crate", "tree", "path", "water", "hoe", "cow", "pig", "chick"];
    const tiles = Array.from({ length: 100 }, (_, n) => ({ x: n % 10 + 14, z: (n / 10 | 0) - 8 }));
    for (let round = 0; round < count / tiles.length; round++) {
        for (const selectedTool of [tools[round % tools.length], "remove"]) {
            setGameState({ selectedTool, resources: { wood: 999 }, player: { x: 13, z: 0 } });
            gameCommand({ type: "build", tiles });
            getRenderStats();
        }
    }
}"""

SHADOW_REDRAWS_IN_FRAMES = """([frames, command]) => {
    const { world, game } = app;
    const { shadow } = world.scene.children.find((each) => each.isDirectionalLight);
    if (command) gameCommand(command);
    return Array.from({ length: frames }).filter(() => {
        shadow.needsUpdate = false;
        advanceTime(0.1);
        world.moment = { ...game.moment, elapsed: 0.1 };
        world.arrange();
        return shadow.needsUpdate;
    }).length;
}"""


@pytest.fixture(scope="module")
def drawing():
    return "every frame"


@pytest.fixture
def laptop(desktop):
    desktop.page.set_viewport_size({"width": 1280, "height": 720})
    desktop.page.wait_for_function("meadow.width === 1280")
    yield desktop
    desktop.page.evaluate("app.world.setQuality('auto')")


def colour_at(picture, point):
    return picture.getpixel((round(point[0]), round(point[1])))


STEP_ASIDE = """(culls) => {
    const { world, loop } = app;
    world.tier.cullsEachCopy = culls;
    world.invalidate();
    loop.drawNow();
    world.rig.panBy(30, 0);
    loop.drawNow();
    const seen = [meadow.toDataURL(), world.stats.triangles];
    world.rig.panBy(-30, 0);
    return seen;
}"""
# As a tile that is hoed does on the real clock. Its neighbours' joins change, so they are news too.
DROP_IN = """([x, z]) => {
    const { world, game } = app;
    const isBeside = (tile) => Math.hypot(tile[0] - x, tile[1] - z) < 2;
    world.setTiles([...world.landscape.tiles()].filter(isBeside), [[x, z]], game.moment.time);
    world.invalidate();
}"""
REBATCH = """async (mayBundle) => {
    const { Bundles } = await import(bootScreen.assetUrl("js/kit/instances.js"));
    const { world, loop } = app, { suit } = Bundles;
    if (!mayBundle) Bundles.suit = () => false;
    for (const name of world.modelsDrawn()) world.field.release(name);
    world.invalidate();
    loop.drawNow();
    Bundles.suit = suit;
    const isBundled = ({ copies, geometry }) => copies && !geometry.attributes.place;
    return [meadow.toDataURL(), world.field.children.filter(isBundled).length];
}"""


def difference(one, other):
    return sum(ImageStat.Stat(ImageChops.difference(one, other)).mean)


def frame_with_shadow_pass(farm, quality):
    farm.page.evaluate("quality => app.world.setQuality(quality)", quality)
    farm.settle()
    return farm.page.evaluate("app.world.invalidate(), getRenderStats()")


@pytest.mark.parametrize("quality", ["low", "high"])
def test_the_starter_farm_keeps_to_its_draw_calls_and_triangles(laptop, quality):
    stats = frame_with_shadow_pass(laptop, quality)
    assert 10 < stats["drawCalls"] <= 80
    assert 10_000 < stats["triangles"] <= 80_000


@pytest.mark.parametrize("make_farm", [full_farm, showcase_farm])
def test_a_crowded_farm_keeps_to_its_limits_at_any_zoom(laptop, make_farm):
    laptop.load(make_farm())
    for zoom in (1, 2, 100):
        laptop.zoom(zoom)
        stats = frame_with_shadow_pass(laptop, "medium")
        assert stats["drawCalls"] <= 150, zoom
        assert stats["triangles"] <= 1_000_000, zoom


def test_culling_each_copy_saves_triangles_and_changes_no_pixel(desktop):
    def look(culls):
        """One frame, with the view a little moved, straight after one that drew the shadows."""
        return desktop.page.evaluate(STEP_ASIDE, culls)

    desktop.load(showcase_farm())
    desktop.settle()
    for zoom, x, z in ((0.5, 0, 0), (3, 14, 9)):
        desktop.zoom(zoom)
        desktop.page.evaluate("([x, z]) => app.world.rig.panTo(x, z)", [x, z])
        desktop.settle()
        (whole, many), (narrowed, fewer) = look(False), look(True)
        assert fewer < many
        assert whole == narrowed


def test_far_shapes_look_the_same_in_bundles(desktop):
    desktop.load(full_farm(objects=900, animals=60))
    desktop.settle()
    (singly, none), (bundled, some) = (desktop.page.evaluate(REBATCH, on) for on in (False, True))
    assert none == 0 and some >= 5
    assert singly == bundled


def test_neither_grass_nor_sky_shows_through_a_field(desktop):
    def colours_in_it():
        picture = desktop.picture()
        corners = [desktop.tile(x, z) for x, z in ((-1, -9), (6, -9), (6, -2), (-1, -2))]
        outside = Image.new("1", picture.size, 1)
        ImageDraw.Draw(outside).polygon(corners, fill=0)
        picture.paste("sienna", mask=outside)
        return [colour for _, colour in picture.getcolors(100_000)]

    desktop.scene(clear=True, soil=[f"{x},{z}" for x in range(-2, 14) for z in range(-13, -1)])
    desktop.patch(player={"x": 2, "z": 2})
    for zoom in (1, 1.1, 1.3):
        desktop.zoom(zoom)
        assert all(red > green > blue for red, green, blue in colours_in_it()), zoom

    desktop.page.evaluate(DROP_IN, [3, -5])
    colours = colours_in_it()
    assert any(green > red for red, green, _ in colours), "grass under a tile that drops in"
    assert not any(blue > green for _, green, blue in colours)


def test_on_low_a_growing_field_seldom_redraws_the_shadows_and_building_does_at_once(desktop):
    desktop.scene(clear=True)
    for x in range(-6, 7):
        for tool in ("hoe", "plant"):
            desktop.command("build", tool=tool, x=x, z=2)
        desktop.advance(0.15)
    desktop.settle()
    assert 1 <= desktop.page.evaluate(SHADOW_REDRAWS_IN_FRAMES, [100]) <= 3
    removal = {"type": "build", "tool": "remove", "x": 0, "z": 2}
    assert desktop.page.evaluate(SHADOW_REDRAWS_IN_FRAMES, [1, removal]) == 1


def test_placing_and_removing_a_thousand_things_leaks_nothing(desktop):
    desktop.page.set_viewport_size({"width": 480, "height": 320})
    counts = []
    # The first rounds fetch each model, and the last is the one that must cost nothing.
    for count in (900, 900, 1000):
        desktop.page.evaluate(PLACE_AND_REMOVE, count)
        stats = desktop.settle()
        counts.append((stats["geometries"], stats["textures"]))
    assert counts[2] == counts[1]


def test_the_first_screen_has_its_colours(desktop):
    desktop.patch(selectedTool="water")
    desktop.command("build", tiles=[{"x": x, "z": z} for x in (-5, -4) for z in (-1, 0)])
    desktop.patch(player={"facing": {"x": 1, "z": 0}}, selectedTool="path")
    picture = desktop.picture()

    red, green, blue = colour_at(picture, desktop.tile(2.2, 1.3))
    assert green > 160 and green > red + 30 and green > blue + 60, "bright green grass"
    red, green, blue = colour_at(picture, desktop.tile(5, -3))
    assert 170 > red > green > blue, "brown soil"
    red, green, blue = colour_at(picture, desktop.tile(-4.5, -0.4))
    assert blue > 180 and blue > red + 60, "blue water"
    red, green, blue = colour_at(picture, desktop.tile(1.2, 0.36))
    assert min(red, green) > 190 and blue < 160, "a yellow target"
    red, green, blue = colour_at(picture, (5, 5))
    assert blue > 220 and blue >= red, "a blue sky"


def test_the_target_shows_when_it_cannot_be_built_on(desktop):
    desktop.patch(player={"facing": {"x": 1, "z": 0}}, selectedTool="plant")
    red, green, _ = colour_at(desktop.picture(), desktop.tile(1.02, -0.05))
    assert red > green + 40


def test_the_farmer_shows_through_the_house(desktop):
    desktop.patch(player={"x": -6, "z": -9})
    x, y = desktop.tile(-6, -9)
    patch = (round(x) - 6, round(y) - 26, round(x) + 6, round(y) - 8)
    seen = desktop.picture().crop(patch)
    desktop.page.evaluate("app.world.farmer.isPresent = false; app.world.invalidate()")
    assert difference(seen, desktop.picture().crop(patch)) > 60


def test_the_day_and_the_seasons_pass_and_night_is_bright_enough(desktop):
    grass = desktop.tile(-4.3, 1.2)
    morning = colour_at(desktop.picture(), grass)
    desktop.advance(DAY_SECONDS * 0.7)
    assert desktop.state["hour"] > 22 or desktop.state["hour"] < 4
    night = colour_at(desktop.picture(), grass)
    assert 200 < sum(night) < sum(morning) - 60
    assert night[2] / night[1] > morning[2] / morning[1]

    desktop.advance(DAY_SECONDS * (3 * DAYS_PER_SEASON - 0.7))
    assert desktop.state["season"] == "winter"
    assert min(colour_at(desktop.picture(), grass)) > 160


def test_drawing_never_changes_the_game(desktop):
    desktop.command("build")
    before = desktop.page.evaluate("exportSave()")
    desktop.page.evaluate("for (let frame = 0; frame < 3; frame++) app.loop.drawNow()")
    assert desktop.page.evaluate("exportSave()") == before


def particles_drawn(farm):
    farm.settle()
    return farm.page.evaluate("""() => app.world.scene.children
        .filter((batch) => batch.name === "puff").reduce((sum, batch) => sum + batch.copies, 0)""")


def test_actions_answer_with_particles_that_are_capped_unless_motion_is_reduced(desktop):
    def hoe_a_field(z):
        desktop.command("build", tiles=[{"x": x, "z": z} for x in range(-30, 30)])
        desktop.advance(0.2)

    chimney_smoke = particles_drawn(desktop)
    hoe_a_field(z=9)
    assert particles_drawn(desktop) == chimney_smoke + 120

    desktop.page.emulate_media(reduced_motion="reduce")
    desktop.page.wait_for_function("app.world.isCalm")
    desktop.advance(2)
    hoe_a_field(z=10)
    assert particles_drawn(desktop) == 0
    desktop.page.emulate_media(reduced_motion="no-preference")
    desktop.page.wait_for_function("!app.world.isCalm")


def test_a_harvest_floats_its_gain(desktop):
    desktop.patch(player={"x": 1, "z": -2})
    desktop.command("do")
    desktop.advance(0.3)
    expect(desktop.page.locator(".floater:visible")).to_have_text("+1")


def test_every_tool_has_a_thumbnail_of_its_own(desktop):
    pictures = desktop.page.locator(".tool model-thumbnail").evaluate_all(
        "all => all.map((each) => each.style.background)"
    )
    assert len(set(pictures)) == 11
    assert all("tools.webp" in picture for picture in pictures)


def test_a_lost_context_comes_back_with_the_same_picture(desktop):
    before = desktop.picture()
    desktop.page.evaluate("""async () => {
        const next = (type) => new Promise((done) => meadow.addEventListener(type, done));
        const loser = app.world.renderer.getContext().getExtension("WEBGL_lose_context");
        loser.loseContext();
        await next("webglcontextlost");
        await new Promise(requestAnimationFrame);
        loser.restoreContext();
        await next("webglcontextrestored");
    }""")
    area = (0, 200, 700, 460)
    assert difference(before.crop(area), desktop.picture().crop(area)) < 1


def test_the_canvas_follows_a_rotation(desktop):
    desktop.page.set_viewport_size({"width": 400, "height": 700})
    desktop.page.wait_for_function("meadow.width === 400 && meadow.height === 700")
    assert desktop.tile(0, 0)[0] == pytest.approx(200, abs=1)


def test_a_model_that_fails_is_named_and_can_be_fetched_again(site, new_visitor):
    with Host(site) as host, new_visitor:
        host.break_file("models/crate.glb", b"not a model")
        visitor = new_visitor(base_url=host.url, viewport=(480, 320))
        farm = FarmPage(visitor.open(QUIET))
        farm.patch(selectedTool="crate")
        farm.command("build")
        farm.settle()
        expect(farm.page.get_by_role("alert")).to_contain_text("“crate”")

        host.repair()
        farm.page.get_by_role("button", name="Try again").click()
        assert "crate" in farm.settle()["models"]


def test_sounds_wait_for_a_gesture_and_mute_is_remembered(new_visitor):
    visitor = new_visitor(viewport=(480, 320))
    visitor.context.add_init_script("""
        window.notes = 0;
        window.AudioContext = class extends AudioContext {
            constructor() { super(); window.audio = this; }
            get state() { return "running"; }
        };
        OscillatorNode.prototype.start = () => notes++;
        OscillatorNode.prototype.stop = () => {};
    """)
    farm = FarmPage(visitor.open("index.html?clock=manual"))
    farm.command("build")
    assert farm.page.evaluate("[window.audio === undefined, notes]") == [True, 0]
    farm.page.keyboard.press("2")
    assert farm.page.evaluate("notes") > 0

    farm.page.evaluate("app.sounds.isMuted = true")
    farm.page.close()
    again = visitor.open("index.html?clock=manual")
    again.keyboard.press("3")
    assert again.evaluate("[window.audio === undefined, notes]") == [True, 0]


def test_the_manual_clock_draws_only_when_something_changed(desktop):
    desktop.settle()
    frames_drawn = """async () => {
        let drawn = 0;
        app.loop.after.push(() => drawn++);
        for (let frame = 0; frame < 3; frame++) {
            await new Promise((ticked) => app.loop.before.push(ticked));
            app.loop.before.pop();
        }
        app.loop.after.pop();
        return drawn;
    }"""
    desktop.page.evaluate(frames_drawn)
    assert desktop.page.evaluate(frames_drawn) == 0
    assert desktop.page.evaluate(f"() => (advanceTime(1), ({frames_drawn})())") == 1


def test_the_manual_clock_draws_a_change_in_the_very_next_frame(desktop):
    desktop.settle()
    is_drawn = """async () => {
        await new Promise((ticked) => app.loop.before.push(ticked));
        app.loop.before.pop();
        await new Promise((later) => setTimeout(later));
        advanceTime(1);
        let drawn = false;
        app.loop.after.push(() => (drawn = true));
        await new Promise(requestAnimationFrame);
        app.loop.after.pop();
        return drawn;
    }"""
    assert desktop.page.evaluate(is_drawn)


def test_a_lone_building_is_drawn_as_one_of_many_is(laptop):
    """A few copies share a medley, and more have a batch."""

    def picture_of(*things):
        laptop.page.evaluate("objects => void setScene({clear: true, objects})", things)
        laptop.advance(1)
        return laptop.picture().crop((400, 150, 900, 400))

    barn = {"kind": "barn", "x": 0, "z": -4, "paint": "teal"}
    others = [{**barn, "x": x, "z": 30} for x in range(0, 30, 5)]
    alone, among_many = picture_of(barn), picture_of(barn, *others)
    assert difference(alone, among_many) < 8
    assert difference(alone, picture_of()) > 30


def test_a_building_that_leaves_a_medley_and_comes_back_does_not_rebuild_it(laptop):
    barns = [{"kind": "barn", "x": x, "z": -4} for x in (-5, 0, 5)]
    laptop.page.evaluate("objects => void setScene({clear: true, objects})", barns)
    laptop.advance(1)
    shapes = "app.world.field.children.flatMap((each) => each.members ? each.geometry.id : [])"

    def after(command, **fields):
        assert laptop.command(command, **fields)["ok"]
        laptop.advance(3)
        return laptop.picture().crop((400, 150, 900, 300)), laptop.page.evaluate(shapes)

    whole, joined = after("select", tool="remove")
    gapped, without = after("build", x=0, z=-4)
    restored, again = after("undo")
    assert joined == without == again
    assert difference(whole, gapped) > 30
    assert difference(whole, restored) < 8
