"""The strategies' names, for code that must not wait for their engines to load."""

# As the command line and saved files spell them. The first is the default.
STRATEGY_NAMES = ("classic", "fewest-candidates", "propagation", "dancing-links")
