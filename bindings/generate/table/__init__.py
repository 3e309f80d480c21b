"""The table of routines, from which every front and the reference page follow. model.py explains a row's fields."""

from table.copies import COPIES
from table.fused import FUSED
from table.images import IMAGES
from table.lapack import LAPACK
from table.level1 import LEVEL_1
from table.level2 import LEVEL_2
from table.level3 import LEVEL_3

BLAS_GROUPS = [LEVEL_1, LEVEL_2, LEVEL_3, COPIES, IMAGES]
GROUPS = [*BLAS_GROUPS, FUSED, LAPACK]

__all__ = ["BLAS_GROUPS", "FUSED", "GROUPS", "LAPACK"]
