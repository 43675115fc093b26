"""The boids. Read `motion` for the integrator and `steering/steps` for steps a to e.

`stampede.compute.simd` explains the vector types that those are written in, and `herd` puts the
kernels in order.
"""
