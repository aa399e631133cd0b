"""Turning drawings into pixels. Only a terminal that shows real pictures loads its modules."""

RASTER_WORKERS = 2
"""Processes. With two, one guest's huge window leaves a worker free for everybody else."""
