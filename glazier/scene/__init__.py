"""All that a renderer sees: a frame, its tree of layers, and their primitives and effects."""
