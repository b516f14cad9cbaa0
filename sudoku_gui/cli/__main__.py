import sys

from sudoku_gui.cli.main import main

sys.exit(main())
