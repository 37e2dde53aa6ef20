"""A parent that changes while it has no children must place the next ones by what it is now."""

import numpy as np
import pytest


@pytest.mark.parametrize("change", [{"position": (150, 90)}, {"size": (120, 120)}])
def test_a_child_added_after_its_empty_parent_changed_is_drawn_in_place(ui, change):
    def child():
        return ui.create_frame(size=(100, 100), background_color="red")

    parent = ui.root.add(ui.create_frame(child(), size=(30, 30), clip=True))
    ui.screenshot()
    parent.destroy_children()
    ui.screenshot()
    parent.configure(**change)
    ui.screenshot()
    parent.add(child())
    used = ui.screenshot()
    parent.destroy()
    ui.root.add(ui.create_frame(child(), **{"size": (30, 30), "clip": True} | change))
    assert np.array_equal(ui.screenshot(), used)


def test_a_container_that_moved_while_empty_draws_its_new_child_there(ui):
    frame = ui.root.add(ui.create_frame(size=(50, 50), clip=True))
    child = frame.add(ui.create_box(background_color="red", size=(50, 50)))
    ui.draw()
    child.destroy()
    ui.draw()
    frame.position = (200, 100)
    ui.draw()
    frame.add(ui.create_box(background_color="red", size=(50, 50)))
    assert ui.screenshot()[125, 225, :3].tolist() == [255, 0, 0]
