"""The host's side of each screen of the page: what it shows, and what its requests do."""
