"""`python -m glazier`."""

import sys

from glazier.cli import main

sys.exit(main())
