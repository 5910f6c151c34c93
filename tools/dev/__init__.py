"""For contributors: the benchmarks, and the makers of fonts, pictures and diagrams."""
