"""The command line: all argument parsing and printing. It loads no Qt."""
