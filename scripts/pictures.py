"""Redraw the pictures in docs/pictures, or those that are named: python scripts/pictures.py [NAME...]"""

import sys

from picture_makers import demos, pages, samples
from picture_makers.camera import FILM_RATE, ROOT

FOLDER = ROOT / "docs" / "pictures"
MAKERS = demos.MAKERS | pages.MAKERS | samples.MAKERS


def main():
    FOLDER.mkdir(exist_ok=True)
    for name in sys.argv[1:] or MAKERS:
        made = MAKERS[name]()
        if isinstance(made, list):
            timing = {"duration": 1000 // FILM_RATE, "loop": 0}
            made[0].save(FOLDER / name, save_all=True, append_images=made[1:], quality=70, **timing)
        else:
            made.save(FOLDER / name, optimize=True, quality=90, subsampling=0)


if __name__ == "__main__":
    main()
