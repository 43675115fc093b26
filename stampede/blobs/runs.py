"""Work on a run of neighbouring samples at once, in portable LLVM vectors.

A blob covers a few dozen samples of a row. LLVM's own vectoriser would leave most of so short a
loop to its scalar remainder.
"""

import functools
from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic
from numpy.typing import NDArray

from stampede.jit import inline

RUN = 16
WORD = 64

_FLOATS = ir.VectorType(ir.FloatType(), RUN)


def _adder(shape: Callable[[Any, Any], Any]) -> Any:
    """Make `add(total, start, count, along, stride, across, strength)` for a shape of blob.

    It adds to the first `count` of the RUN float32s at `total[start]`, all of which must exist.
    Sample n has d²/R² of `(along + n * stride)² + across`.
    """

    def add(_: Any, total: Any, start: Any, count: Any, a: Any, b: Any, c: Any, d: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, args: Any) -> None:
            count, along, stride, across, strength = (_spread(builder, arg) for arg in args[2:])
            lane = ir.Constant(_FLOATS, list(range(RUN)))
            along = builder.fadd(along, builder.fmul(lane, stride))
            share = builder.fadd(builder.fmul(along, along), across)
            wanted = builder.and_(
                builder.fcmp_ordered("<", share, _all(1)), builder.fcmp_ordered("<", lane, count)
            )
            added = builder.select(wanted, builder.fmul(strength, shape(builder, share)), _all(0))
            run = _pointer(context, builder, signature, args, _FLOATS)
            builder.store(builder.fadd(builder.load(run, align=4), added), run, align=4)

        return types.void(total, types.intp, *[types.float32] * 5), generate

    return intrinsic(add)


def _quartic(builder: Any, share: Any) -> Any:
    """(1 - d²/R²)⁴"""
    rest = builder.fsub(_all(1), share)
    squared = builder.fmul(rest, rest)
    return builder.fmul(squared, squared)


def _smoothstep(builder: Any, share: Any) -> Any:
    """t²(3 - 2t), where t = 1 - d/R."""
    kind = ir.FunctionType(_FLOATS, [_FLOATS])
    root = cgutils.get_or_insert_function(builder.module, kind, f"llvm.sqrt.v{RUN}f32")
    t = builder.fsub(_all(1), builder.call(root, [share]))
    return builder.fmul(builder.fmul(t, t), builder.fsub(_all(3), builder.fadd(t, t)))


add_quartic = _adder(_quartic)
add_smoothstep = _adder(_smoothstep)


@inline
def bits_above(samples: NDArray[Any], start: int, level: Any) -> int:
    """Bit n says whether `samples[start + n]` exists and is above `level`, for a WORD of them."""
    if 0 <= start <= len(samples) - WORD:
        return int(_word_above(samples, start, level))
    bits = 0
    for index in range(max(start, 0), min(start + WORD, len(samples))):
        bits |= int(samples[index] > level) << index - start
    return bits


@inline
def low_bits(count: int) -> int:
    return -1 if count >= WORD else (1 << count) - 1


def _compare_word(_: Any, samples: Any, start: Any, level: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        kind = ir.VectorType(args[2].type, WORD)
        word = builder.load(_pointer(context, builder, signature, args, kind), align=1)
        is_float = isinstance(samples.dtype, types.Float)
        compare = builder.fcmp_ordered if is_float else builder.icmp_unsigned
        return builder.bitcast(
            compare(">", word, _spread(builder, args[2], WORD)), ir.IntType(WORD)
        )

    return types.int64(samples, types.intp, samples.dtype), generate


def _lowest_bit(_: Any, bits: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.cttz(args[0], cgutils.true_bit)

    return types.int64(types.int64), generate


def _count_bits(_: Any, bits: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.ctpop(args[0])

    return types.int64(types.int64), generate


_word_above = intrinsic(_compare_word)
lowest_bit: Callable[[int], int] = intrinsic(_lowest_bit)
count_bits: Callable[[int | np.int64], int] = intrinsic(_count_bits)


def _pointer(context: Any, builder: Any, signature: Any, args: Any, kind: Any) -> Any:
    """To a vector in the first argument, a contiguous array, at the index in the second."""
    data = context.make_array(signature.args[0])(context, builder, args[0]).data
    return builder.bitcast(builder.gep(data, [args[1]]), kind.as_pointer())


def _spread(builder: Any, value: Any, lanes: int = RUN) -> Any:
    first = builder.insert_element(
        ir.Constant(ir.VectorType(value.type, lanes), None), value, ir.IntType(32)(0)
    )
    return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), lanes)(None))


_all = functools.partial(ir.Constant, _FLOATS)
