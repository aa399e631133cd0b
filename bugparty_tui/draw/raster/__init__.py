"""Turning drawings into pixels. Outlines load none of its modules."""

RASTER_WORKERS = 2
"""Processes. With two, one guest's huge window leaves a worker free for everybody else."""
