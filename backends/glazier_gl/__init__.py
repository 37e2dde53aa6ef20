"""What the two OpenGL backends share: quad packing, the atlas, the shaders and the state guard."""
