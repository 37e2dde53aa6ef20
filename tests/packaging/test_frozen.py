"""A game frozen by PyInstaller into one file, with no option but `--onefile`."""

import numpy as np
import pytest
from PIL import Image

pytestmark = pytest.mark.system("linux")
GAME = """
import sys
import glazier, sleek
from PIL import Image

for backend in ("pygame", "pyglet", "moderngl"):
    with glazier.create(backend, size=(200, 120), pixels_per_point=1, headless=True) as ui:
        ui.theme = glazier.Theme.pixel_art()
        panel = ui.create_box(classes="glass-dynamic", layout=glazier.Column(padding=12, gap=8))
        panel.extend([ui.create_button("Play مرحبا"), sleek.Dropdown(ui, ["Low", "High"])])
        ui.root.add(panel)
        ui.root.add(ui.create_label("สมชายมาแล้ว joined", size=(50, None), position=(140, 0)))
        Image.fromarray(ui.screenshot()).save(f"{sys.argv[1]}-{backend}.png")
    glazier.run(lambda ui: ui.call_later(0.05, ui.close), backend=backend, size=(50, 50))
"""


def test_a_one_file_build_draws_the_same_pictures_elsewhere(installed, tmp_path):
    (installed.folder / "game.py").write_text(GAME)
    installed.succeed(installed.python, "game.py", tmp_path / "source")
    installed.succeed(installed.python, "-m", "PyInstaller", "--onefile", "game.py", "--distpath", tmp_path)
    installed.succeed(tmp_path / "game", tmp_path / "frozen")
    for backend in ("pygame", "pyglet", "moderngl"):
        source, frozen = (
            np.asarray(Image.open(tmp_path / f"{kind}-{backend}.png")) for kind in ("source", "frozen")
        )
        assert source.std() > 10 and np.array_equal(source, frozen)
