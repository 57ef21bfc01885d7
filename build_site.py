"""The same program as `counter-glossary`. With no arguments it builds the site."""

import sys

from counter_glossary.cli import main

if __name__ == "__main__":
    sys.exit(main())
