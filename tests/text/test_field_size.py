"""A field's size follows the font of its text."""

import glazier


def test_a_field_that_was_hidden_takes_a_new_themes_size(ui, pilot):
    field = ui.root.add(ui.create_string_field())
    pilot.advance()
    field.visible = False
    ui.theme = glazier.Theme.compact()
    pilot.advance()
    field.visible = True
    assert field.rect == ui.root.add(ui.create_string_field()).rect


def test_a_field_grows_with_a_rule_for_its_text_alone(ui, pilot):
    field = ui.root.add(ui.create_string_field())
    pilot.advance()
    ui.add_stylesheet("Field::text { font-size: 28px; }")
    assert field.rect == ui.root.add(ui.create_string_field()).rect
