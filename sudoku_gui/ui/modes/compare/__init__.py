"""Compare mode: strategies race on one puzzle."""
