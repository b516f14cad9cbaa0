import sys

from sudoku_gui.ui.main import main

sys.exit(main())
