"""The browser's way in. Nothing here is loaded until somebody is invited."""
