"""Speed and memory, as ratios within one run. Each runs as `python -m benchmarks.NAME`."""
