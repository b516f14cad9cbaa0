"""Building and running a program in C, C++ or Java."""
