"""What a frame costs: draw calls, triangles and time, on the starter farm and the full one."""

from collections.abc import Callable
from typing import Any

from bench.report import Row
from harness.chromium import Visitor, chromium
from harness.farm_page import FarmPage
from harness.farms import full_farm
from harness.hosting import Host
from meadowmaker.farm import Game
from meadowmaker.farm.world.farm import Farm
from meadowmaker.site import Files
from meadowmaker.site.sources import WEB_ROOT

LIVE = "index.html?save=off&seed=7"

_BARE_PLANE_PAGE = b"""<!doctype html>
<title>A bare lit ground plane</title>
<link rel="icon" href="data:," />
<body style="margin: 0; overflow: hidden">
<script type="module" src="plane.js"></script>
"""
_BARE_PLANE = b"""
import * as THREE from "./three.module.js";
const renderer = new THREE.WebGLRenderer();
renderer.setSize(innerWidth, innerHeight);
document.body.append(renderer.domElement);
const camera = new THREE.PerspectiveCamera(38, innerWidth / innerHeight, 1, 200);
camera.position.set(6.6, 13.9, 16.4);
camera.lookAt(0, 0, 0);
const grass = new THREE.MeshLambertMaterial({ color: 0x7ccb4e });
const ground = new THREE.Mesh(new THREE.PlaneGeometry(72, 72).rotateX(-Math.PI / 2), grass);
const scene = new THREE.Scene();
scene.add(ground, new THREE.HemisphereLight(), new THREE.DirectionalLight());
renderer.setAnimationLoop(() => renderer.render(scene, camera));
window.seenAt = new Promise(requestAnimationFrame)
  .then(() => new Promise(requestAnimationFrame))
  .then(() => performance.now());
"""

# From one animation frame to the next, so the browser's own compositing counts too.
_FRAME_MILLISECONDS = """async () => {
    // A farm that nobody touches is drawn less often.
    const frame = () => (dispatchEvent(new Event("wheel")), new Promise(requestAnimationFrame));
    for (let warmUp = 0; warmUp < 8; warmUp++) await frame();
    const began = await frame();
    let [frames, now] = [0, began];
    for (; now - began < 4000; frames++) now = await frame();
    return (now - began) / frames;
}"""

# Worked out, not drawn: one mesh for each object, unculled, and drawn again for its shadow.
_ONE_MESH_AN_OBJECT = """() => {
    const { field, animals, library } = app.world;
    const objects = [...field.everything(), ...animals.everything(0)]
        .filter(([, copy]) => !copy.isDressing);
    const triangles = objects.reduce((sum, [name]) => sum + (library.get(name)?.triangles ?? 0), 0);
    return { drawCalls: 2 * objects.length, triangles: 2 * triangles };
}"""


def bare_plane_site() -> Files:
    build = WEB_ROOT / "node_modules/three/build"
    modules = {name: (build / name).read_bytes() for name in ("three.module.js", "three.core.js")}
    return {"index.html": _BARE_PLANE_PAGE, "plane.js": _BARE_PLANE, **modules}


def counts(farm: FarmPage) -> tuple[Any, Any]:
    """Ours, in a frame that redraws the shadow map, and the baseline's."""
    farm.settle()
    ours = farm.page.evaluate("app.world.invalidate(), getRenderStats()")
    return ours, farm.page.evaluate(_ONE_MESH_AN_OBJECT)


def count_rows(visitor: Visitor) -> list[Row]:
    farm = FarmPage(visitor.open(LIVE + "&clock=manual"))
    starter = [each["drawCalls"] for each in counts(farm)]
    farm.load(full_farm())
    full = [each["drawCalls"] for each in counts(farm)]
    farm.page.evaluate("app.controls.zoom(100)")
    far = [each["triangles"] for each in counts(farm)]
    farm.page.close()
    return [
        Row("Draw calls, starter farm", starter[0], starter[1], "", 80, 30, True),
        Row("Draw calls, full farm", full[0], full[1], "", 150, 60, True),
        Row("Triangles, full farm, zoomed right out", far[0], far[1], "", 1e6, 4e5, True),
    ]


def time_rows(visitor: Visitor, plane_url: str, repeats: int) -> list[Row]:
    farms: list[Callable[[], Farm]] = [lambda: Game.new(7).farm, full_farm]
    samples = []
    for _ in range(repeats):
        # In turns, so that a busy moment costs all alike.
        plane = visitor.open(plane_url, wait=False)
        times = [plane.evaluate(_FRAME_MILLISECONDS)]
        plane.close()
        farm = FarmPage(visitor.open(LIVE))
        for make_farm in farms:
            farm.load(make_farm())
            farm.settle()
            times.append(farm.page.evaluate(_FRAME_MILLISECONDS))
        farm.page.close()
        samples.append(times)
    bare, starter, full = zip(*samples, strict=True)
    return [
        Row.of("Frame time, starter farm", zip(starter, bare, strict=True), "ms", 4, 2),
        Row.of("Frame time, full farm", zip(full, starter, strict=True), "ms", 2.3, 1.5),
    ]


def rows(repeats: int) -> list[Row]:
    with (
        Host() as host,
        Host(bare_plane_site()) as plane,
        chromium(thrifty=False) as browser,
        Visitor(browser, host.url) as visitor,
    ):
        return [*count_rows(visitor), *time_rows(visitor, plane.url, repeats)]
