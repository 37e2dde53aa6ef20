"""The window's own state and events, apart from what is drawn in it."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from glazier import checks
from glazier.app.options import CHECKS, delegated
from glazier.backend.platform import points_to_pixels
from glazier.core.signals import Handlers, Offer
from glazier.errors import NotSupportedError
from glazier.events import CloseRequested, FilesDropped

if TYPE_CHECKING:
    from glazier.backend.host import Host
    from glazier.backend.settings import Settings
    from glazier.core.sources import Bindable
    from glazier.engine import Engine
    from glazier.images.texture import Texture
    from glazier.scene.primitives import Pixels

_LARGEST_ICON = 256


class Window:
    """Keeps what was assigned, so that a headless UI answers as one in a window does."""

    def __init__(self, host: Host, settings: Settings) -> None:
        self._host = host
        self._settings = settings
        self._closed = False
        self.title = settings.title
        self.icon: Texture | None = None
        self.fullscreen = False
        self.minimum_size = (0, 0)
        self.vsync = True
        self.on_close_requested = Handlers[()](Offer("on_close_requested", ()))
        self.on_files_dropped = Handlers[list[Path]](Offer("on_files_dropped", ("paths",)))
        self.on_error = Handlers[Exception](Offer("on_error", ("error",)))

    def assign(self, name: str, value: Any) -> None:
        if not self._settings.owns_target:
            raise NotSupportedError(
                f"Under attach the window is the game's. Set its {name} with its library."
            )
        if not self._closed and (name == "icon" or value != getattr(self, name)):
            if name == "icon":
                self._host.set_icon(_icon_pixels(value))
            elif name == "minimum_size":
                self._host.set_minimum_size(
                    *points_to_pixels(value, self._settings, self._host.display_scale())
                )
            else:
                getattr(self._host, f"set_{name}")(value)
        setattr(self, name, value)

    def retitle(self, title: str) -> None:
        self.assign("title", checks.named("ui", "title", CHECKS["title"], title))

    def handle(self, event: CloseRequested | FilesDropped) -> bool:
        """Tell the handlers, and return whether there were any."""
        if isinstance(event, FilesDropped):
            if heard := bool(self.on_files_dropped and event.paths):
                self.on_files_dropped.call([Path(path) for path in event.paths])
        elif heard := bool(self.on_close_requested):
            self.on_close_requested.call()
        else:
            self._host.close_requested = True
        return heard

    def close(self) -> None:
        """`on_error` stays, for what the handler that closed the UI goes on to raise."""
        self._closed = True
        self.on_close_requested.disconnect_all()
        self.on_files_dropped.disconnect_all()


class WindowProperties:
    """`IWindow`'s, for a glazier that has a `_window`."""

    engine: Engine
    _window: Window

    @property
    def title(self) -> str:
        """The window's. It can be bound, to a function or a marked string."""
        return self._window.title

    @title.setter
    def title(self, title: Bindable[str]) -> None:
        if self.engine.tree.closed:
            self._window.retitle(str(title()) if callable(title) else title)
        else:
            self.engine.tree.stage.element.configure(window_title=title)

    icon = delegated("_window", "icon")
    fullscreen = delegated("_window", "fullscreen")
    minimum_size = delegated("_window", "minimum_size")
    vsync = delegated("_window", "vsync")


def _icon_pixels(texture: Texture) -> Pixels:
    from PIL import Image

    assert texture.pixels is not None
    image = Image.frombytes("RGBa", texture.size, texture.pixels.tobytes())
    image.thumbnail((_LARGEST_ICON, _LARGEST_ICON))
    return np.asarray(image.convert("RGBA"))
