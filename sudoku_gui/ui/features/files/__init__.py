"""Saving and copying, and the file dialogs and safe writes that other features use too."""
