"""The user's own lessons: making, editing, keeping and sharing them."""
