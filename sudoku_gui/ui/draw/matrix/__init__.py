"""The exact-cover matrix of dancing links."""
