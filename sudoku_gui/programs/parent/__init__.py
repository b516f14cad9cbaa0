"""The app's side of running a program: it starts child processes, and watches them."""
