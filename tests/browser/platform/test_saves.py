"""js/storage: nothing that is stored is ever lost to a bad load, a full disk or another tab."""

import pytest
from playwright.sync_api import expect

from tests.support.chromium import NARROW, reload, serious_axe_findings

# Stands in for a game: a text loads unless it says otherwise.
SET_UP = """() => {
    window.saves = new Saves("probe", {
        onStatus: dialogs.statusNotice({ full: "No room.", "other-tab": "Open elsewhere." }),
    });
    window.load = (text) => {
        if (text.startsWith("damaged")) throw new Error("It is cut short.");
        window.loaded = text;
    };
    window.resume = () => saves.open(saves.list()[0].id, load);
    window.tamper = (part, text) => {
        const key = Object.keys(localStorage).find((name) => name.endsWith(` ${part}`));
        localStorage.setItem(key, text);
    };
}"""
FILL_STORAGE = """() => {
    for (let size = 1 << 22, index = 0; size > 0; index += 1) {
        try { localStorage.setItem(`filler ${index}`, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""


def open_tab(visitor, path="plain.html"):
    page = visitor.open(path)
    page.evaluate(SET_UP)
    return page


def reopen(page):
    reload(page)
    page.evaluate(SET_UP)
    return page.evaluate("resume()")


@pytest.fixture
def page(visitor):
    page = open_tab(visitor)
    page.evaluate("saves.create('Home'); saves.save('one'); saves.save('two')")
    return page


def test_named_slots_are_listed_renamed_and_removed(page):
    page.evaluate("home = saves.currentId; saves.create('<b>Hill</b>'); saves.save('hill')")
    page.evaluate("saves.rename(home, 'Old home')")
    assert page.evaluate("saves.list().map(slot => slot.name)") == ["<b>Hill</b>", "Old home"]
    page.evaluate("saves.remove(saves.currentId)")
    assert reopen(page)["outcome"] == "loaded"
    assert page.evaluate("[loaded, saves.list().length]") == ["two", 1]
    page.evaluate("saves.remove(saves.currentId)")
    assert page.evaluate("localStorage.length") == 0


def test_a_damaged_save_is_kept_until_the_last_good_one_is_accepted(page):
    page.evaluate("tamper('save', 'damaged'); tamper('info', '{')")
    assert reopen(page) == {"outcome": "damaged", "message": "It is cut short."}
    assert page.evaluate("[saves.save('new'), saves.read(saves.currentId)]") == [
        "protected",
        "damaged",
    ]
    assert page.evaluate("saves.hasLastGood && saves.restoreLastGood(load) && loaded") == "one"
    assert page.evaluate("saves.save('three')") == "saved"


def test_a_run_of_bad_saves_does_not_push_out_the_last_one_that_loaded(page):
    reopen(page)
    page.evaluate("saves.save('damaged 1'); saves.save('damaged 2')")
    reopen(page)
    assert page.evaluate("saves.restoreLastGood(load) && loaded") == "two"


def test_a_newer_save_is_never_overwritten(visitor):
    page = open_tab(visitor, "index.html")
    newer = '{"format": "probe", "version": 2}'
    page.evaluate("text => { saves.create('Home'); saves.save('old'); saves.save(text) }", newer)
    page.evaluate("() => { window.load = text => calls.callPython(entry.load, text) }")
    assert page.evaluate("resume()")["outcome"] == "newer"
    assert page.evaluate("[saves.restoreLastGood(load), saves.save('x')]") == [False, "protected"]
    assert page.evaluate("saves.read(saves.currentId)") == newer


def test_full_storage_is_said_and_saving_resumes_when_there_is_room(page):
    page.evaluate(FILL_STORAGE)
    assert page.evaluate("[saves.save('x'.repeat(999)), saves.read(saves.currentId)]") == [
        "full",
        "two",
    ]
    expect(page.get_by_role("alert")).to_have_text("No room.")
    page.evaluate("localStorage.removeItem('filler 0')")
    assert page.evaluate("saves.save('x'.repeat(999))") == "saved"
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_second_tab_is_told_and_overwrites_nothing(visitor, page):
    second = open_tab(visitor)
    assert second.evaluate("resume()")["outcome"] == "loaded"
    expect(second.get_by_role("alert")).to_have_text("Open elsewhere.")
    assert second.evaluate("saves.save('second')") == "other-tab"
    assert page.evaluate("saves.save('first')") == "saved"
    second.wait_for_function("saves.read(saves.currentId) === 'first'")
    page.close()
    assert second.evaluate("saves.save('second')") == "other-tab"


def test_a_second_tab_takes_over_a_save_that_the_first_left_unchanged(visitor, page):
    second = open_tab(visitor)
    second.evaluate("resume()")
    page.close()
    expect(second.get_by_role("alert")).to_have_count(0)
    assert second.evaluate("saves.save('second')") == "saved"


def test_without_locks_the_tab_that_falls_behind_stops_saving(visitor):
    visitor.context.add_init_script("delete Navigator.prototype.locks")
    first, second = open_tab(visitor), open_tab(visitor)
    first.evaluate("saves.create('Home'); saves.save('one')")
    second.wait_for_function("saves.list().length === 1")
    second.evaluate("resume().then(() => saves.save('two'))")
    expect(first.get_by_role("alert")).to_have_text("Open elsewhere.")
    assert first.evaluate("saves.save('stale')") == "other-tab"


def test_games_and_sites_on_one_origin_do_not_see_each_other(visitor, probe_host, page):
    assert page.evaluate("new Saves('other').list()") == []
    site = probe_host.site
    probe_host.deploy(site | {f"another/{path}": site[path] for path in site})
    assert open_tab(visitor, "another/plain.html").evaluate("saves.list()") == []


def test_saving_can_be_off(page):
    before = page.evaluate("JSON.stringify(localStorage)")
    page.evaluate("off = new Saves('probe', { enabled: false })")
    assert page.evaluate("[off.list(), off.create('A') && off.save('a')]") == [[], "off"]
    assert page.evaluate("JSON.stringify(localStorage)") == before


def test_autosave_writes_after_a_change_and_when_the_page_goes(page):
    page.evaluate("() => { game = 'changed'; autosave(saves, () => game).changed() }")
    page.wait_for_function("saves.read(saves.currentId) === 'changed'")
    page.evaluate("game = 'left'")
    reopen(page)
    assert page.evaluate("loaded") == "left"


def test_files_arrive_as_raw_bytes_cut_just_past_the_limit(page):
    page.evaluate("""() => {
        window.received = [];
        const receive = (file) => received.push([file.name, [...file.bytes]]);
        files.onFileDrop({ maxBytes: 3 }, receive);
        const pick = () => files.pickFile({ maxBytes: 3 }).then(receive);
        addEventListener("click", pick, { once: true });
    }""")
    page.evaluate("""() => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(9999)], "big"));
        dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }""")
    page.wait_for_function("received.length === 1")
    with page.expect_file_chooser() as chooser:
        page.mouse.click(5, 5)
    chooser.value.set_files({"name": "a.json", "mimeType": "", "buffer": b"\xff\xfe"})
    page.wait_for_function("received.length === 2")
    assert page.evaluate("received") == [["big", [0] * 4], ["a.json", [255, 254]]]

    with page.expect_download() as download:
        page.evaluate("files.downloadFile('up/down.json', 'é')")
    assert download.value.suggested_filename == "up-down.json"
    assert download.value.path().read_text(encoding="utf-8") == "é"


def test_a_dangerous_question_defaults_to_no_and_shows_names_as_text(new_visitor, probe_host):
    page = new_visitor(probe_host.url, viewport=NARROW).open("plain.html")
    ask = """() => { window.answer = dialogs.confirmDialog({
        title: "Delete <img src=x>?", text: "For good.", confirm: "Delete", cancel: "Keep",
        danger: true,
    }) }"""
    for keys, answer in [(["Enter"], False), (["Escape"], False), (["Tab", "Enter"], True)]:
        page.evaluate(ask)
        expect(page.get_by_role("heading")).to_have_text("Delete <img src=x>?")
        for key in keys:
            page.keyboard.press(key)
        assert page.evaluate("answer") is answer

    page.evaluate(ask)
    page.evaluate("dialogs.showNotice({ text: 'Seen over the dialog.' })")
    assert serious_axe_findings(page) == []
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Dismiss").click()
    expect(page.get_by_role("alert")).to_have_count(0)
