"""Where a GL renderer draws: the seam between the hosts, which own contexts, and the renderers."""

from abc import ABC, abstractmethod


class GLTarget(ABC):
    """An OpenGL 3.3 context and a framebuffer in it."""

    offscreen = False
    """If true the renderer draws into a framebuffer of its own, of the frame's size."""

    @abstractmethod
    def enter(self) -> None:
        """Make the context current, remembering which was. Calls do not nest."""

    @abstractmethod
    def leave(self) -> None:
        """Make current again whichever context was before `enter`."""

    def is_alive(self) -> bool:
        """False once the game has destroyed the context, after which no GL call may be made."""
        return True

    def framebuffer(self) -> int | None:
        """The GL name of the framebuffer to draw on, or `None` for whichever the game has bound."""
        return None
