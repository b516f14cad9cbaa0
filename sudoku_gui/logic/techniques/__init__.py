"""One file per family. A technique is a function from `Candidates` to the deductions it finds."""
