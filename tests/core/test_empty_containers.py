"""A container that changes while it is empty shows its next children where it now is."""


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
