"""The manual's code runs, and its links lead somewhere."""

import re
import runpy
from pathlib import Path

import pytest

import glazier

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, fence):
    return re.findall(rf"^```{fence}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.stem
)
def test_the_code_runs(page, backend, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    with glazier.create(backend, size=(800, 600), pixels_per_point=1, headless=True) as ui:
        monkeypatch.setattr(glazier, "run", lambda build, **options: build(ui))
        names = {"glazier": glazier, "ui": ui, "__name__": page.stem}
        for block in blocks(page, "python"):
            exec(compile(block, page.name, "exec"), names)
            ui.update(1 / 60)
            ui.draw()
        assert ui.screenshot().shape == (600, 800, 4)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_the_rest_is_sound(page):
    for block in blocks(page, "python no-run"):
        compile(block, page.name, "exec")
    prose = re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.S)
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_every_picture_is_shown_and_can_be_drawn_again(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    makers = runpy.run_path(str(ROOT / "scripts" / "pictures.py"))["MAKERS"]
    shown = {name for page in PAGES for name in re.findall(r"pictures/([\w.]+)\)", page.read_text("utf-8"))}
    assert shown == set(makers) == {path.name for path in (ROOT / "docs" / "pictures").iterdir()}
