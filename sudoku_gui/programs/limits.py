"""How far a user's program may go. A run that meets a limit is kept as far as it went."""

SECONDS = 30
WRITES = 2_000_000
OUTPUT_MEGABYTES = 64
# Of any one file that it writes. Windows has no such limit.
FILE_MEGABYTES = 256
# What it and its descendants have in use, not what they only reserve.
MEMORY_MEGABYTES = 2048
# Processor time without a write to the board, after which a loop counts as endless.
IDLE_SECONDS = 4
# Of a long output, this much of the start and of the end is kept.
KEPT_OUTPUT_BYTES = 100_000
SOURCE_MEGABYTES = 1
