"""The steps of `build.py`. docs/packaging.md shows how they fit together."""
