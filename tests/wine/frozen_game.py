"""What scripts/test-windows freezes with PyInstaller. It prints a digest of each backend's picture."""

import hashlib

import glazier
import sleek

for backend in ("pygame", "pyglet", "moderngl"):
    with glazier.create(backend, size=(200, 120), pixels_per_point=1, headless=True) as ui:
        panel = ui.root.add(ui.create_box(classes="glass-dynamic", layout=glazier.Column(padding=12, gap=8)))
        panel.extend([ui.create_button("Play مرحبا"), sleek.Dropdown(ui, ["Low", "High"])])
        pixels = ui.screenshot()
    assert pixels.std() > 10
    print(backend, hashlib.sha256(pixels.tobytes()).hexdigest())
    glazier.run(lambda ui: ui.call_later(0.05, ui.close), backend=backend, size=(50, 50))
