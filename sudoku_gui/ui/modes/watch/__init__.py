"""Watch mode: one search, with its tree, code, counters and timeline."""
