"""The packed tarball, as someone else's project gets it."""

import gzip
import json
import os
import re
import shutil
import subprocess

import pytest
from hosting import DIST, JS
from playwright.sync_api import expect

from itzi_core.room import Room, Settings

TOOLS = JS / "node_modules" / ".bin"
MANUAL = (JS.parent / "docs" / "javascript.md").read_text(encoding="utf-8")


def run(*command, folder, **options):
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """A folder in which nothing but the tarball is installed, with no help from a registry."""
    folder = tmp_path_factory.mktemp("project")
    tarball = run("npm", "pack", "--silent", "--pack-destination", folder, folder=JS).strip()
    (folder / "package.json").write_text('{"type": "module"}')
    run("npm", "install", "--offline", "--no-audit", f"./{tarball}", folder=folder)
    return folder


def node(project, script):
    """Run a script with an empty PATH, so that it can find no Python."""
    (project / "script.js").write_text(script, encoding="utf-8")
    return run(shutil.which("node"), "script.js", folder=project, env={"PATH": ""}, timeout=120)


def test_the_manuals_examples_print_what_their_comments_say(project):
    script = "".join(re.findall(r"^```js\n(.*?)^```", MANUAL, re.MULTILINE | re.DOTALL))
    expected = re.findall(r"^console\.log.*; // (.*)", script, re.MULTILINE)
    assert expected
    assert node(project, script).splitlines() == expected


def test_a_save_passes_between_python_and_javascript(project):
    room = Room(Settings(bots=1), seed=3)
    seat = room.sit("Anna", 0)
    room.start(seat, 0)
    script = f"""
        import {{ loadItzi }} from "itzi-core";
        const room = await (await loadItzi()).restoreRoom({json.dumps(room.to_json())}, {{ clock: () => 0 }});
        await room.send("{seat}", {{ type: "pass", round: 1 }});
        console.log(await room.save());
    """
    room.pass_(seat, 0, round=1)
    assert Room.from_json(node(project, script)).view(seat, 0) == room.view(seat, 0)


def test_a_damaged_install_says_so(project, tmp_path):
    shutil.copytree(project / "node_modules", tmp_path / "node_modules")
    shutil.copy(project / "package.json", tmp_path)
    os.truncate(next(tmp_path.rglob("*.wasm")), 1000)
    script = 'import { loadItzi } from "itzi-core"; loadItzi().catch((e) => console.log(e.code, e.detail));'
    assert re.match(r"start_failed .*pyodide.asm.wasm is damaged", node(tmp_path, script))


def test_the_types_take_right_calls_and_refuse_wrong_ones(project):
    (project / "typed.ts").write_text("""
        import { loadItzi, type RoomView, type Status, type Verdict } from "itzi-core";
        const itzi = await loadItzi({ lexicons: [{ id: "x", clue: "X", entries: ["a", { name: "b" }] }] });
        const verdict: Verdict = await itzi.check("x", "a", { letters: "A" });
        const status: Status = verdict.status;
        const room = await itzi.room({ settings: { variant: "colors" } });
        const view: RoomView = await room.view(null);
        for (const event of await room.send("s1", { type: "pass", round: 1 })) {
          if (event.type === "Won") event.player.toUpperCase();
        }
        // @ts-expect-error
        await room.send("s1", { type: "pass" });
        // @ts-expect-error
        verdict.status === "maybe";
    """)
    options = "--noEmit --strict --module nodenext --target es2022".split()
    run(TOOLS / "tsc", *options, "typed.ts", folder=project)


def test_it_runs_in_a_project_built_with_vite(project, host, phone):
    (project / "index.html").write_text('<!doctype html><script type="module" src="main.js"></script><p></p>')
    (project / "main.js").write_text("""
        import { loadItzi } from "itzi-core";
        const seen = [];
        const itzi = await loadItzi({ onProgress: (progress) => seen.push(progress) });
        const { entry } = await itzi.check("animale", "l'elefnate");
        const { code } = await itzi.check("Xqwz", "gatto").catch((error) => error);
        const stages = new Set(seen.map(({ stage }) => stage));
        const hasMiddle = seen.some(({ loaded, total }) => loaded > 0 && loaded < total);
        document.querySelector("p").textContent = [entry, code, ...stages, hasMiddle].join(" ");
    """)
    run(TOOLS / "vite", "build", "--base", "./", "--outDir", host.folder / "app", folder=project)
    page = phone.new_page()
    page.goto(f"{host.url}/app/")
    expect(page.locator("p")).to_have_text("elefante unknown_clue download start ready true")
    assert len(page.workers) == 1


def test_nomi_cose_citta(host, phone):
    shutil.copytree(DIST, host.folder / "js" / "dist")
    shutil.copytree(JS.parent / "examples", host.folder / "examples")
    page = phone.new_page()
    page.add_init_script("Math.random = () => 0")  # the letter is A
    page.goto(f"{host.url}/examples/nomi_cose_citta.html")
    page.fill("#categories", "Animali\n\nFrutta\n<b>Xqwz</b>")
    page.click("#draw")
    expect(page.locator("#letter")).to_have_text("A")
    for category, word in {"Animali": "l'aquila", "Frutta": "banana", "<b>Xqwz</b>": "albero"}.items():
        page.get_by_label(category, exact=True).fill(word)
    page.click("#stop")
    expect(page.locator("#note")).to_have_text("Punti: 10")
    expect(page.locator(".invalid")).to_contain_text("Andava bene «a")
    page.get_by_text("Per noi vale").click()
    expect(page.locator("#note")).to_have_text("Punti: 20")


def test_no_file_names_the_machine_that_built_it():
    for path in filter(os.path.isfile, DIST.rglob("*")):
        content = gzip.decompress(path.read_bytes()) if path.suffix == ".bin" else path.read_bytes()
        assert os.fsencode(JS) not in content, path
