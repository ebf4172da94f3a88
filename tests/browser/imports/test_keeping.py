"""The dialog, My models, and how models last: reloads, exports, and no network."""

import io
import json
import subprocess

import pytest
from PIL import Image
from playwright.sync_api import expect

from harness.chromium import NARROW, reload, wait_until_ready
from harness.hosting import Host
from meadowmaker.site.sources import WEB_ROOT
from tests.browser.imports.driver import ADDRESS, PLOT, QUARTERED, QUARTERS, VIEWPORT, Meadow, hue
from tests.browser.imports.makers import (
    BLUE,
    RED,
    crowd,
    painted,
    picture,
    plain_box,
    quartered,
    textured_card,
    zipped,
)
from tests.browser.panels.driver import assert_accessible, button, notice, row

CARD = {"card.glb": textured_card(quartered()).glb()}
MIDDLE_PIXEL = """(canvas) => {
    const {width, height} = canvas;
    return [...canvas.getContext("2d").getImageData(width / 2, height / 2, 1, 1).data.slice(0, 3)];
}"""
ALL_PIXELS = "(canvas) => canvas.toDataURL()"


def importer(page):
    return page.get_by_role("dialog", name="Add a model")


def preview(page):
    canvas = importer(page).locator("canvas")
    expect(canvas).to_have_attribute("aria-busy", "false")
    return canvas


def place_it(meadow):
    button(meadow.page, "Place it").click()
    expect(meadow.page.locator("dialog")).to_have_count(0)
    meadow.build()


def open_my_models(page):
    page.locator("#shop-button").click()
    page.get_by_role("tab", name="My models").click()
    expect(button(page, "Add a model")).to_be_visible()


def card(page, name):
    return page.locator(".card.model").filter(has=page.get_by_text(name, exact=True))


def choose_files(page, control, files):
    with page.expect_file_chooser() as chooser:
        control.click()
    payloads = [{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()]
    chooser.value.set_files(payloads)


def download_from_menu(page, name):
    page.locator("#menu-button").click()
    with page.expect_download() as download:
        row(page, name).click()
    page.keyboard.press("Escape")
    return download.value.path()


def models_in(meadow):
    return json.loads(meadow.page.evaluate("exportSave()"))["models"]


def test_a_drop_is_previewed_mended_sized_turned_named_and_placed(meadow):
    page = meadow.page
    meadow.drop({"old_rug.glb": textured_card("Textures/colormap.png").glb()})
    expect(importer(page)).to_contain_text("“Textures/colormap.png” is missing")
    unpainted = preview(page).evaluate(ALL_PIXELS)
    expect(page.get_by_label("Name")).to_have_value("old rug")
    assert models_in(meadow) == []

    page.get_by_label("Name").fill("<b>Rug</b>")
    choose_files(page, button(page, "Add files"), {"colormap.png": quartered()})
    expect(importer(page)).not_to_contain_text("missing")
    assert preview(page).evaluate(ALL_PIXELS) != unpainted
    page.get_by_role("radio", name="3").check()
    button(page, "Turn").click()
    expect(importer(page)).to_contain_text("2 triangles")
    assert_accessible(page)
    place_it(meadow)
    assert meadow.hues(*QUARTERS) == ["green", "yellow", "red", "blue"]
    assert [(each["name"], each["size"]) for each in models_in(meadow)] == [
        ("<b>Rug</b>", {"x": 3, "z": 3})
    ]


def test_a_zip_offers_a_choice_and_one_bad_model_spoils_no_other(meadow):
    page = meadow.page
    boxes = {"ruby.glb": plain_box(1, 0, 0).glb(), "sapphire.glb": plain_box(0, 0, 1).glb()}
    meadow.drop({"pack.zip": zipped({"broken.glb": b"glTF", **boxes})})
    expect(importer(page)).to_contain_text("“broken.glb” is truncated")
    expect(button(page, "Place it")).to_be_hidden()
    page.get_by_role("combobox").select_option("sapphire.glb")
    page.get_by_role("radio", name="8").check()
    assert hue(preview(page).evaluate(MIDDLE_PIXEL)) == "blue"

    button(page, "Add all").click()
    expect(notice(page)).to_contain_text("Added 2 models")
    expect(notice(page)).to_contain_text("“broken.glb” is truncated")
    page.locator(".notice-close").click()
    open_my_models(page)
    thumbnails = [card(page, name).locator("canvas") for name in ("ruby", "sapphire")]
    assert [hue(each.evaluate(MIDDLE_PIXEL)) for each in thumbnails] == ["red", "blue"]
    assert_accessible(page)
    card(page, "ruby").get_by_role("button").first.click()
    expect(page.locator("dialog")).to_have_count(0)
    assert meadow.state["selectedTool"] == models_in(meadow)[0]["id"]


def test_a_dropped_folder_is_searched(meadow, tmp_path):
    (tmp_path / "Textures").mkdir()
    (tmp_path / "Textures/colormap.png").write_bytes(picture(BLUE))
    (tmp_path / "mat.glb").write_bytes(textured_card("Textures/colormap.png").glb())
    data = {
        "items": [],
        "files": [str(each) for each in tmp_path.iterdir()],
        "dragOperationsMask": 1,
    }
    session = meadow.page.context.new_cdp_session(meadow.page)
    for kind in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": kind, "x": 240, "y": 200, "data": data})
    place_it(meadow)
    assert meadow.hues((0, 0)) == ["blue"]


def test_a_long_import_shows_progress_and_closing_gives_it_up(meadow):
    page = meadow.page
    before = page.evaluate("exportSave()")
    page.evaluate(
        """() => {
            window.closedAt = new Promise((resolve) => {
                const watcher = new MutationObserver(() => {
                    const bar = document.querySelector("dialog.import progress");
                    if (!(bar?.value > 0.5)) return;
                    resolve({done: bar.value, isShown: bar.checkVisibility()});
                    watcher.disconnect();
                    bar.closest("dialog").close();
                });
                watcher.observe(document.body, {subtree: true, attributeFilter: ["value"]});
            });
        }"""
    )
    meadow.drop({"crowd.glb": crowd(250)})
    bar = page.evaluate("closedAt")
    assert bar["isShown"]
    assert bar["done"] < 1
    expect(page.locator("dialog")).to_have_count(0)
    assert page.evaluate("exportSave()") == before


def test_renaming_keeps_undo_and_deleting_frees_the_gpu(meadow):
    page = meadow.page
    meadow.place({"warm up.glb": plain_box(0, 1, 1).glb()})
    meadow.settle()
    meadow.start_afresh()
    meadow.patch(selectedTool="remove")
    before = meadow.settle()
    gltf = textured_card(picture(RED))
    gltf.card(painted(0, 0, 1), name="rotor", scale=[0.2, 1, 0.2], translation=[0, 1, 0])
    model_id = meadow.place({"whirligig.glb": gltf.glb()})["id"]
    meadow.patch(selectedTool=model_id)
    assert meadow.settle()["textures"] == before["textures"] + 2

    open_my_models(page)
    button(page, "Rename whirligig").click()
    page.get_by_label("Name", exact=True).fill("weathercock")
    page.keyboard.press("Enter")
    expect(card(page, "weathercock")).to_contain_text("1 on this farm")
    assert meadow.command("undo")["message"] == "Undid the weathercock."
    assert meadow.command("redo")["ok"]

    button(page, "Delete weathercock").click()
    button(page, "Delete").click()
    expect(card(page, "weathercock")).to_have_count(0)
    meadow.patch(selectedTool="remove")
    assert models_in(meadow) == []
    assert "red" not in meadow.hues(*QUARTERS)
    after = meadow.settle()
    assert after["textures"] == before["textures"]
    assert after["geometries"] <= before["geometries"]


def test_the_whole_farm_is_a_valid_glb_that_holds_what_is_on_it(meadow):
    gltf = textured_card(quartered())
    gltf.box(painted(0, 0, 0, emissiveFactor=[1, 0.5, 0]), name="fan", scale=[0.1, 0.1, 0.1])
    gltf.box(painted(0, 1, 0, 0.5, alphaMode="BLEND"), scale=[0.2, 0.05, 0.2])
    gltf.card(gltf.textured(picture(RED), occlusionTexture=gltf.texture(picture(RED))))
    meadow.place({"gazebo.glb": gltf.glb()})
    meadow.patch(selectedTool="water")
    assert meadow.command("build", x=24, z=-5)["ok"]
    meadow.scene(heights={"24,-5": 2, "25,-5": 6}, objects=[{"kind": "crate", "x": 25, "z": -5}])
    path = download_from_menu(meadow.page, "Save as a 3D model")

    validator = ["node", WEB_ROOT / "tests/art/validate.js", path]
    report = subprocess.run(validator, capture_output=True, check=True, text=True).stdout
    assert json.loads(report) == {str(path): []}
    glb = path.read_bytes()
    length = int.from_bytes(glb[12:16], "little")
    document = json.loads(glb[20 : 20 + length])
    placed = [node for node in document["nodes"] if "matrix" in node]
    names = [node["name"] for node in placed]
    kinds = [each["kind"] for each in (*meadow.state["objects"], *meadow.state["animals"])]
    for kind in ("farmhouse", "fence", "cow"):
        assert names.count(kind) == kinds.count(kind) > 0
    assert {"farmer", "pond"} <= set(names)
    assert placed[names.index("crate")]["matrix"][12:15] == [25, 3, -5]
    meshes = {node.get("name"): node["mesh"] for node in document["nodes"] if "mesh" in node}
    for name, top in (("grass", 3), ("waterfalls", 0.93)):
        corners = document["meshes"][meshes[name]]["primitives"][0]["attributes"]["POSITION"]
        assert document["accessors"][corners]["max"][1] == pytest.approx(top)
    assert placed[names.index("gazebo")]["matrix"][12:15] == [PLOT[0], 0, PLOT[1]]
    assert [1, 0.5, 0] in [each.get("emissiveFactor") for each in document["materials"]]
    view = document["bufferViews"][document["images"][0]["bufferView"]]
    image = Image.open(io.BytesIO(glb[28 + length + view["byteOffset"] :][: view["byteLength"]]))
    assert image.convert("RGB").getpixel((4, 28)) == BLUE


def test_an_exported_farm_with_damaged_models_is_refused(meadow):
    damage = {"files": [{"path": "a.glb", "base64": "%"}]}
    model = {"id": "import:damaged", "name": "box", "size": {"x": 1, "z": 1}}
    fit = {"footprint": 1, "up": "y", "turn": 0, "moves": True}
    files = {"id": model["id"], "main": "a.glb", "files": [{"path": "a.glb", "base64": ""}]}
    save = json.loads(meadow.page.evaluate("exportSave()"))
    bundle = save | {"models": [model], "modelFiles": [files | {"fit": fit} | damage]}
    meadow.drop({"farm.json": json.dumps(bundle).encode()})
    expect(notice(meadow.page)).to_contain_text("The models in it are damaged")
    assert models_in(meadow) == []


def test_on_a_phone_a_missing_model_is_marked_and_mended_and_a_bundle_brings_its_own(
    meadow, open_page
):
    meadow.place({"tapestry.glb": textured_card(picture(BLUE)).glb()})
    by_id_only = meadow.page.evaluate("exportSave()")
    meadow.place(CARD)
    bundle = download_from_menu(meadow.page, "Export").read_bytes()
    assert "modelFiles" not in meadow.page.evaluate("exportSave()")

    page = open_page(f"{ADDRESS}&save=off", viewport=NARROW, touch=True, is_seen=True)
    phone = Meadow(page)
    page.evaluate("text => void importSave(text)", by_id_only)
    assert phone.hues((0, 0.28, 1.43)) == ["red"]
    expect(notice(page)).to_contain_text("The model “tapestry” is missing")
    page.locator(".notice-close").tap()
    open_my_models(page)
    choose_files(page, card(page, "tapestry").get_by_role("button").first, CARD)
    preview(page)
    button(page, "Place it").tap()
    expect(page.locator("dialog")).to_have_count(0)
    assert phone.hues(*QUARTERS[:2]) == QUARTERED[:2]

    phone.drop({"farm.json": bundle})
    expect(notice(page)).to_contain_text("is open, but not kept: saving is off")
    assert models_in(phone) == models_in(meadow)
    assert phone.hues(*QUARTERS) == QUARTERED
    assert page.evaluate("indexedDB.databases()") == []


def test_a_moved_site_brings_the_farm_with_its_models(new_visitor, site):
    with Host(site | {f"moved/{path}": site[path] for path in site}) as host, new_visitor:
        page = new_visitor(host.url, viewport=VIEWPORT, is_seen=True).open(ADDRESS)
        Meadow(page).place(CARD)
        page.goto(f"{host.url}moved/{ADDRESS}")
        wait_until_ready(page)
        button(page, "Bring it here").click()
        page.wait_for_function("JSON.parse(exportSave()).models.length === 1")
        assert Meadow(page).hues(*QUARTERS) == QUARTERED


def test_a_full_browser_says_so_and_the_model_lasts_for_now(meadow):
    meadow.page.evaluate(
        """() => {
            const {put} = IDBObjectStore.prototype;
            IDBObjectStore.prototype.put = function () {
                IDBObjectStore.prototype.put = put;
                throw new DOMException("", "QuotaExceededError");
            };
        }"""
    )
    (warning,) = meadow.place({"card.glb": textured_card(picture((255, 0, 255))).glb()})["warnings"]
    assert "could not store" in warning
    assert meadow.hues((0, 0)) == ["magenta"]


def test_the_start_has_none_of_it_and_after_one_use_it_all_works_offline(
    new_visitor, site, squeezed
):
    with Host(site) as host:
        visitor = new_visitor(host.url, viewport=VIEWPORT, service_workers="allow", is_seen=True)
        page = visitor.open(ADDRESS)
        page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")
        at_start = host.requests[: host.requests.index("sw.js")]
        assert {p.split("/")[-1] for p in at_start if "/three/" in p} == {"three.js"}
        assert not [p for p in at_start if "/imports" in p]
        assert not [p for p in at_start if "draco" in p or "basis" in p or "/zip/" in p]

        meadow = Meadow(page)
        meadow.place(CARD)
        page.evaluate("dispatchEvent(new Event('pagehide'))")
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    reload(page)
    meadow = Meadow(page)
    assert meadow.hues(*QUARTERS) == QUARTERED
    meadow.place({"pack.zip": zipped({"draco.glb": squeezed["draco.glb"]})})
    assert meadow.hues(*QUARTERS) == QUARTERED
