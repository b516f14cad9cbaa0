"""The steps of `check.py`: a module for each way of getting the app, and the tour they share."""
