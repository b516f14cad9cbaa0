"""Human techniques, hints, grading and the generator."""
