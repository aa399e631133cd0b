"""Turning drawings into pixels. Only a terminal that shows real pictures loads this."""
