"""Learn: lessons in which the student is the solver."""
