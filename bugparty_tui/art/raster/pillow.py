"""Pillow, without its tables of the tags in photographs. They are half of its import time."""

import sys
from importlib.util import LazyLoader, find_spec, module_from_spec

import PIL


def _load_on_first_use(name: str) -> None:
    if f"PIL.{name}" not in sys.modules and (spec := find_spec(f"PIL.{name}")) and spec.loader:
        spec.loader = LazyLoader(spec.loader)
        module = sys.modules[spec.name] = module_from_spec(spec)
        spec.loader.exec_module(module)
        setattr(PIL, name, module)


_load_on_first_use("ExifTags")
_load_on_first_use("TiffTags")

from PIL import Image, ImageChops  # noqa: E402

__all__ = ["Image", "ImageChops"]
