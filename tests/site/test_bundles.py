"""A bundle behaves as its modules did, and anything that it cannot join is left alone."""

import re
import subprocess

import pytest

from meadowmaker.site.bundles import bundle
from meadowmaker.site.imports import script_closure

MODULES = {
    "app/main.js": """import "../lib/first.js";
import {
  Counter,
  log as say,
} from "../lib/counter.js";
import { apart } from "./apart.js";
import { basename } from "node:path";

const name = "main";
/** @type {any} */ (say)(name, new Counter().next(), apart, basename("a/b"), typeof URL.parse);
export const { late } = { late: () => import("./late.js") };
new Counter().lazily().then(({ word }) => say(word));
""",
    "app/apart.js": 'export const apart = "apart";\n',
    "app/late.js": "",
    "lib/first.js": 'import { log } from "./counter.js";\n\nlog("first");\n',
    "lib/counter.js": """const name = "counter";
export const URL = "hides no global";
export function log(...words) {
  console.log(name, ...words);
}
export class Counter {
  next = () => 1;
  lazily = () => import("./lazy.js");
}
""",
    "lib/lazy.js": 'export const word = "lazy";\n',
    "package.json": '{"type": "module"}',
}


def encoded(modules):
    return {path: text.encode() for path, text in modules.items()}


def printed_by_node(folder, files):
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    return subprocess.check_output(["node", folder / "app/main.js"], text=True)


def test_a_bundle_runs_as_its_modules_do(tmp_path):
    sources = encoded(MODULES)
    joined = bundle("app/main.js", sources, without=["app/apart.js"])
    assert joined.modules == ("lib/counter.js", "lib/first.js", "app/main.js")

    rest = {path: sources[path] for path in sources if path not in joined.modules}
    printed = printed_by_node(tmp_path / "joined", {**rest, "app/main.js": joined.source})
    assert printed == printed_by_node(tmp_path / "apart", sources)
    assert printed.endswith("counter lazy\n")


@pytest.mark.parametrize(
    "line",
    [
        "export let changing = 1;",
        "export default 1;",
        "export const Counter = 1;",
        'import * as all from "./lazy.js";',
        'import { late } from "../app/main.js";',
        'import { gone } from "./missing.js";',
        "const { word } = await 1;",
        "const here = () => import.meta.url;",
    ],
)
def test_a_form_that_would_change_its_meaning_leaves_the_modules_apart(line):
    sources = encoded({**MODULES, "lib/first.js": f"{line}\n"})
    joined = bundle("app/main.js", sources)
    assert (joined.modules, joined.source) == (("app/main.js",), sources["app/main.js"])


@pytest.mark.parametrize("page", ["farm", "hollow", "gallery"])
def test_each_page_is_joined(page, sources):
    entry = f"js/{page}/main.js"
    ours = {path for path in script_closure([entry], sources) if path.startswith("js/")}
    assert set(bundle(entry, sources).modules) == ours


def test_the_farm_starts_with_few_scripts(site):
    assert len(re.findall(rb'rel="modulepreload"', site["index.html"])) <= 10
