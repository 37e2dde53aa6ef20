"""Named actions, their glyphs and the screen that rebinds them."""
