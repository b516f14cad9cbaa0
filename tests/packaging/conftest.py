import sys
from pathlib import Path

# packaging/ holds scripts and is no package, which would hide PyPI's of the same name.
sys.path.append(str(Path(__file__).parents[2] / "packaging"))
