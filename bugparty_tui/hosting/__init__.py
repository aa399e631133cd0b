"""Shared tables, at home and on a server: seats, links and what is stored. It has no screens."""
