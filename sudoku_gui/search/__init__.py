"""Searches that can be watched: steps, frames, the timeline and the strategies."""
