"""The server for browsers and `bugparty join`. Nothing here is loaded until somebody is invited."""
