import glazier
from glazier_demos.pixel_rpg import build

glazier.run(build)
