"""Speed and memory, beside the peers. Linux only. See docs/performance.md."""
