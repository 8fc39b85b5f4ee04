"""Losses with a curvature everywhere."""

from dataclasses import replace

import numpy as np

from gdviz.core.arrays import Array
from gdviz.core.structures.basis import Basis
from gdviz.core.structures.linear_programs import has_free_direction
from gdviz.core.structures.newton import newton
from gdviz.core.structures.spline import refined
from gdviz.core.structures.structure import Structure
from gdviz.text import Message


class Smooth(Structure):
    method = Message("Direct (Newton)")

    def minimize(self, basis: Basis) -> tuple[Array, bool]:
        return newton(replace(self.examples, X=basis.Z), np.zeros(basis.rank)), True

    def infimum(self, basis: Basis) -> tuple[Array, float] | None:
        ways_out = self.examples.loss.target.ways_out(basis.Z, self.examples.y)
        if ways_out is None or not has_free_direction(*ways_out):
            return None
        whitened, origin = replace(self.examples, X=basis.Z), np.zeros(basis.rank)
        # A little ridge gives a finite point in the direction in which the risk keeps falling.
        towards = basis.weights(newton(whitened, origin, ridge=1e-3))
        return towards, whitened.risk(newton(whitened, origin))

    def plane_risks(self, origin: Array, basis: Array, us: Array, vs: Array) -> Array:
        flat = self.in_plane(origin, basis)
        return refined(lambda u, v: flat.risks(np.column_stack([u, v, np.ones_like(u)])), us, vs)
