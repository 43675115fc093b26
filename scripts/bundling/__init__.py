"""What `scripts/bundle` is made of: a zip that plays with no Python, network or compiling.

`build` compiles what `kernels` lists, and has PyInstaller freeze `program` by `stampede.spec`.
"""
