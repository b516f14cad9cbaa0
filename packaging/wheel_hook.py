"""Put the compiled modules and the resources into the wheel."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class WheelHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # bootstrap.py builds in place instead
        root = Path(self.root)
        steps = runpy.run_path(str(root / "packaging/compile.py"))
        steps["compile_translations"]()
        modules = steps["compile_modules"](root / "build/wheel")
        included = build_data["force_include"]
        included[str(root / "resources")] = "sudoku_gui/resources"
        included.update({str(built): place.as_posix() for place, built in modules.items()})
        if modules:
            build_data.update(pure_python=False, infer_tag=True)
