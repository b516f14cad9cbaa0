"""Text and files in, text out."""
