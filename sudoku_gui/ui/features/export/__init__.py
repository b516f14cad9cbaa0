"""The dialogs and the command that export and print pages."""
