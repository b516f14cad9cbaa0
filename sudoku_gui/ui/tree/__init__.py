"""The whole search tree, which is also the timeline. Watch and Compare both show it."""
