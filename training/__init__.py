"""Makes the weights of the net that reads digits. The app itself uses nothing in here."""
