import os

# Before Qt loads: the tests need no display, and must not flash windows on one.
os.environ["QT_QPA_PLATFORM"] = "offscreen"
