"""A server's tables and seats. It knows no screens and no network."""
