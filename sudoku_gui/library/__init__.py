"""All that the user has worked on, in one SQLite file. Any thread may call these modules."""
