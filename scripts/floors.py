"""Print the oldest version that pyproject.toml allows of each dependency, as constraints for pip."""

import re
import tomllib

from checkout import ROOT

project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
extras = [needs for name, needs in project["optional-dependencies"].items() if name not in ("test", "dev")]
for need in sorted({need for needs in (project["dependencies"], *extras) for need in needs}):
    if not need.startswith(project["name"]):
        name, floor = re.match(r"([\w.-]+)>=([\d.]+)", need).groups()
        print(f"{name}=={floor}")
