"""`python -m glazier`."""

import sys

from glazier.app.cli import main

sys.exit(main())
