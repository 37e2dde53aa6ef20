"""Zooming a plane that is far larger than the window."""

import sleek


def test_it_is_never_painted_much_larger_than_it_is_seen(ui):
    densities = []
    plane = ui.create_canvas(lambda pen: densities.append(pen.density), size=(6000, 4000))
    view = ui.root.add(sleek.ZoomView(ui, plane, size=(300, 200), zoom=2))
    ui.draw()
    for zoom in (0.15, 0.16, 0.17, 0.25, 0.4, 0.6, 0.9, 0.5, 0.3):
        view.zoom = zoom
        ui.update(1 / 60)
        ui.draw()
        assert zoom / 2 <= densities[-1] <= zoom * 1.5
