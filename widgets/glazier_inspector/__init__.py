"""The inspector that F12 opens in debug mode. It stands on `sleek`, so the engine loads it by name."""

from importlib.resources import files

import glazier
from glazier_inspector.inspector import Inspector

__all__ = ["Inspector"]

glazier.register_stylesheet(files(__name__).joinpath("inspector.css").read_text("utf-8"), "inspector.css")
