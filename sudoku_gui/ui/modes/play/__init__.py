"""Play mode: solve it yourself, with pencil marks and hints."""
