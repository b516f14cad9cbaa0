"""Checking what was read from a picture. It loads only once there is one."""
