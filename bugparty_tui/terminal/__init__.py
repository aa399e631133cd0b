"""Between Textual and a real terminal, local or remote."""
