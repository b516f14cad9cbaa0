import sys

from sudoku_gui.ui.app.main import main

sys.exit(main())
