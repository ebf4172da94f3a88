"""What shaping the land costs: a sculpted farm's frame in the rain, and one stroke of Raise."""

from statistics import median

from bench.frames import _FRAME_MILLISECONDS, LIVE, counts
from bench.report import Row
from harness.chromium import Visitor, chromium
from harness.farm_page import FarmPage
from harness.farms import full_farm, sculpted_farm
from harness.hosting import Host

# From the command until the picture is ready to draw, and until its pixels are there.
_STROKE_MILLISECONDS = """(tools) => {
    const gl = app.world.renderer.getContext();
    const finish = () => gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    const totals = tools.map(() => [0, 0]);
    const tiles = [-4, 1, 3].flatMap((x) => [-3, 2].map((z) => ({x, z})));
    for (const tile of tiles) {
        for (const [index, tool] of tools.entries()) {
            app.loop.drawNow();
            finish();
            const began = performance.now();
            const {ok, message} = gameCommand({type: "build", tool, ...tile});
            if (!ok) throw new Error(message);
            app.world.arrange();
            totals[index][0] += (performance.now() - began) / tiles.length;
            app.loop.drawNow();
            finish();
            totals[index][1] += (performance.now() - began) / tiles.length;
            gameCommand({type: "undo"});
        }
    }
    return totals.flat();
}"""


def frame_rows(visitor: Visitor, repeats: int) -> list[Row]:
    farm = FarmPage(visitor.open(LIVE))
    samples, calls = [], []
    for _ in range(repeats):
        # In turns, so that a busy moment costs all alike.
        times = []
        for make_farm, weather in (
            (full_farm, "clear"),
            (full_farm, "rain"),
            (sculpted_farm, "rain"),
        ):
            farm.load(make_farm())
            farm.scene(weather=weather)
            calls.append(counts(farm)[0]["drawCalls"])
            times.append(farm.page.evaluate(_FRAME_MILLISECONDS))
        samples.append(times)
    farm.page.close()
    to_clear, to_wet = ([(times[2], times[flat]) for times in samples] for flat in (0, 1))
    return [
        Row("Draw calls, sculpted full farm in the rain", calls[2], calls[1], "", 150, None, True),
        Row.of("Frame time, sculpted full farm in the rain, to flat", to_wet, "ms", 1.5),
        Row.of("The same, to flat in clear weather", to_clear, "ms", 1.5),
    ]


def stroke_rows(visitor: Visitor, repeats: int) -> list[Row]:
    farm = FarmPage(visitor.open(LIVE + "&clock=manual"))
    sculpted = sculpted_farm()
    sculpted.goods["wood"] = 99
    for animal in list(sculpted.herd):
        # One that stood in the way would refuse the placement.
        if max(map(abs, animal.home)) <= 5:
            sculpted.herd.remove(animal)
    farm.load(sculpted)
    farm.settle()
    runs = [
        farm.page.evaluate(_STROKE_MILLISECONDS, ["raise", "crate"]) for _ in range(repeats + 1)
    ]
    farm.page.close()
    raised, raised_drawn, placed, placed_drawn = map(median, zip(*runs[1:], strict=True))
    return [
        Row("One stroke of Raise, to one placement", raised, placed, "ms", 2),
        Row("The same, with the frame that shows it", raised_drawn, placed_drawn, "ms", 2),
    ]


def rows(repeats: int) -> list[Row]:
    with Host() as host, chromium(thrifty=False) as browser, Visitor(browser, host.url) as visitor:
        return [*frame_rows(visitor, repeats), *stroke_rows(visitor, repeats)]
