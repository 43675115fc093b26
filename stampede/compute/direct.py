"""Calling kernels without numba's look at the types, which takes as long as a small herd's work."""

from collections.abc import Callable
from typing import Any

import numba


class DirectCalls(dict[Any, Callable[..., Any]]):
    """`calls[kernel](...)` runs the code that was compiled for its first call here.

    Nothing checks that later arguments have the same types, so keep one for each set of types.
    """

    def __missing__(self, kernel: Any) -> Callable[..., Any]:
        def first_call(*arguments: object) -> Any:
            result = kernel(*arguments)
            self[kernel] = kernel.overloads[tuple(map(numba.typeof, arguments))].entry_point
            return result

        return first_call
