"""What the engine would do: keep a frame of layers, note its changes, and hand it to a renderer."""

from glazier.scene.effects import GlassPane
from glazier.scene.frame import Frame
from glazier.scene.glass.settings import GlassSettings
from glazier.scene.layer import Layer
from glazier.scene.stats import Stats
from glazier.testing.conformance_canvas import change_layer

COPIED = ("primitives", "effect", "x", "y", "transform", "opacity", "clip", "scroll", "reads_backdrop")


class HandFrames:
    def __init__(self, renderer, size, capabilities, clear_color):
        self.renderer, self.frame, self.stats = (
            renderer,
            Frame(Stats(), GlassSettings(), capabilities),
            Stats(),
        )
        self.frame.size, self.frame.clear_color = size, clear_color
        self.root = self.frame.root

    def layer(self, *primitives, **values):
        """A pane of glass may stand in the place of the primitives."""
        if primitives and type(primitives[0]) is GlassPane:
            primitives, values = (), {"effect": primitives[0], **values}
        return self.change(Layer(), **{"primitives": primitives, **values})

    def add(self, *primitives, parent=None, **values):
        return self.change(self.layer(*primitives, **values), parent=parent or self.root)

    def change(self, layer, parent=None, **values):
        if parent is not None:
            self.hide(layer)
            self.show([*parent.children, layer], parent)
        return change_layer(self.frame, layer, **values)

    def show(self, layers, parent=None):
        self.frame.set_children(parent or self.root, list(layers))

    def hide(self, layer):
        if layer.parent is not None:
            self.show([each for each in layer.parent.children if each is not layer], layer.parent)

    def release(self, *layers):
        for layer in layers:
            self.hide(layer)
        self.frame.released += layers

    def hand_over(self):
        self.frame.finish()
        self.renderer.draw(self.frame)
        self.frame.forget_changes()
        self.frame.stats.move_to(self.stats)
        return self.stats

    def copy_from(self, other, parent=None):
        """Build the other's tree anew."""
        for layer in other.root.children if parent is None else parent[0].children:
            twin = self.add(parent=parent and parent[1], **{name: getattr(layer, name) for name in COPIED})
            if layer is other.frame.scene:
                self.frame.scene = twin
            self.copy_from(other, (layer, twin))
