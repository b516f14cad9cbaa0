"""The process in which a user's program runs, and logs its writes.

Each attempt waits for it to start, so it imports nothing of the steps, the judging or the search.
"""
