import sys

from stampede.cli import main

sys.exit(main())
