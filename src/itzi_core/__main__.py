import sys

from itzi_core.cli import main

sys.exit(main())
