"""BLAKE2b, without the 3 ms that `hashlib` spends on loading OpenSSL, which it does not use."""

try:
    from _blake2 import blake2b
except ImportError:
    from hashlib import blake2b

__all__ = ["blake2b"]
