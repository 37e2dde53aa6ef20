"""`run_async` in a real window that has been still."""

import pytest

pytestmark = pytest.mark.system("linux")


def test_it_naps_and_input_ends_the_nap(python, backend):
    printed = python(f"""
        import asyncio, subprocess, glazier, glazier.app.loop
        async def main():
            with glazier.create({backend!r}, size=(200, 200)) as ui:
                update, frames = ui.update, []
                ui.update = lambda dt: frames.append(update(dt))
                running = asyncio.create_task(ui.run_async())
                await asyncio.sleep(0.5)
                # As after an hour of stillness, but with no limit to the nap.
                glazier.app.loop._LONGEST_NAP = 600
                ui._loop._last_stir -= 3600
                await asyncio.sleep(0.2)
                frames.clear()
                await asyncio.sleep(0.3)
                print(len(frames) < 3)
                ui.root.add(ui.create_box(size=(200, 200), on_hover_changed=lambda *_: ui.close()))
                x, y = ui.host.window_state().origin
                subprocess.run(f"xdotool mousemove {{x + 50}} {{y + 50}} mousemove_relative 3 3".split())
                await asyncio.wait_for(running, 20)
                print(ui.closed)
        asyncio.run(main())
    """)
    assert printed.split() == ["True", "True"]
