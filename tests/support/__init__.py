"""What the tests, the benchmarks and the screenshots share."""
