"""Works out how a program holds its board and starts its solver, for the parent and the child."""
