"""What a pygame event presses, whatever window it came to."""

import pygame

from glazier import events
from glazier_pygame.controllers import PAD_BUTTONS
from glazier_pygame.keys import key_name, modifier_names
from glazier_pygame.pointer import MOUSE_BUTTONS


def press_of(event: pygame.event.Event) -> events.Event | None:
    pad = getattr(event, "instance_id", 0)
    match event.type:
        case pygame.KEYDOWN:
            name = key_name(event.key, getattr(event, "scancode", 0))
            return events.KeyDown(name, modifier_names(getattr(event, "mod", 0)))
        case pygame.MOUSEBUTTONDOWN if event.button in MOUSE_BUTTONS:
            return events.PointerDown(0, 0, MOUSE_BUTTONS[event.button])
        case pygame.MOUSEWHEEL:
            return events.Wheel(event.x, -event.y)
        case pygame.CONTROLLERBUTTONDOWN if 0 <= event.button < len(PAD_BUTTONS):
            return events.PadDown(PAD_BUTTONS[event.button], pad)
        case pygame.CONTROLLERAXISMOTION:
            # SDL's axes are the left stick's x and y, the right's, and then the two triggers.
            value, (pair, is_second) = event.value / 32767, divmod(event.axis, 2)
            if pair == 2:
                return events.Trigger(value, "right" if is_second else "left", pad)
            x, y = (0.0, value) if is_second else (value, 0.0)
            return events.Stick(x, y, "right" if pair else "left", pad)
    return None
