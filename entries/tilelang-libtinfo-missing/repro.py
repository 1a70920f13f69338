import tilelang

assert tilelang.__version__.startswith("0.1.2")
