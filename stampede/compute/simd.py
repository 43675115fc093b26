"""Many boids at a time: the vector types that the herd's kernels are written in.

Each value holds one number for each of `LANES` boids, its *lanes*, and an operator acts on all the
lanes at once. So `position + velocity * dt` moves 8 or 16 boids in a few instructions.

    Floats    a float32 in each lane    + - * /  < <= > >= == !=
    Ints      an int32                  + - * & | ^ >>  and the comparisons
    Mask      a truth                   & | ~
    Vectors   a point, in 2D or in 3D   + - * /  with `.x`, `.y` and `.z` as Floats

A plain number beside one of these stands for the same number in every lane, and Floats beside
Vectors scale every axis. There are no branches within lanes: use `where(mask, a, b)`. A function is
compiled afresh for 2D and for 3D, so one text serves both, and `if is_3d(v)` costs nothing.

The types become portable LLVM vectors, which compile to AVX-512, AVX2, SSE or NEON, and each lane
is rounded as a lone float32 would be. They exist only inside kernels. Memory is reached through
*tables*: C-ordered 2D arrays with a row for each quantity and a column for each boid. Nothing
checks bounds, so a table needs `LANES` spare columns after its last boid.

A table of vectors is a named tuple of such arrays, `floats` first and `z` third, whose class has
`AXES`. A vector's x is in one row of `floats` and its y in the next. In 3D, its z is in row
`row // 2` of `z`.
"""

import functools
import operator
from collections.abc import Callable
from typing import Any, TypeAlias

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.errors import TypingError
from numba.core.typing.templates import AttributeTemplate
from numba.extending import (
    infer_getattr,
    lower_builtin,
    lower_getattr,
    models,
    register_model,
    type_callable,
)

from stampede.compute.jit import has_quick_gathers, has_wide_vectors

LANES = 16 if has_wide_vectors() else 8
"""More than a register holds would spill to memory. No result may depend on this number."""
MAX_LANES = 16
"""For groups whose size does affect results. It is a multiple of `LANES` on every machine."""

# For annotations only: numba infers the real types.
Floats: TypeAlias = Any
Ints: TypeAlias = Any
Mask: TypeAlias = Any
Vectors: TypeAlias = Any

_I32 = ir.IntType(32)
_AHEAD = 64
"""So many columns on are fetched early: a kernel walks more rows than a processor can follow."""


class _Lanes(types.Type):  # type: ignore[misc]
    """One LLVM vector, or for Vectors an array with one for each axis."""

    def __init__(self, name: str, scalar: Any, element: Any, axes: int = 1) -> None:
        super().__init__(name)
        self.scalar, self.axes, self.part = scalar, axes, ir.VectorType(element, LANES)
        self.llvm = ir.ArrayType(self.part, axes) if axes > 1 else self.part


_FLOATS = _Lanes("Floats", types.float32, ir.FloatType())
_INTS = _Lanes("Ints", types.int32, _I32)
_MASK = _Lanes("Mask", types.boolean, ir.IntType(1))
_VECTORS = _Lanes("Vectors", types.float32, ir.FloatType(), 2)
_VECTORS_3D = _Lanes("Vectors3D", types.float32, ir.FloatType(), 3)
_OF_AXES = {2: _VECTORS, 3: _VECTORS_3D}

register_model(_Lanes)(lambda manager, kind: models.PrimitiveModel(manager, kind, kind.llvm))


# Mixing types


def _widest(*kinds: Any) -> Any:
    """The type that operands are brought to, or None if none of them has lanes."""
    if _VECTORS in kinds and _VECTORS_3D in kinds:
        raise TypingError("2D and 3D vectors do not mix: use `like`")
    widest_first = _VECTORS_3D, _VECTORS, _FLOATS, _INTS, _MASK
    return next((kind for kind in widest_first if kind in kinds), None)


def _axes(kind: Any) -> int:
    """Of Vectors, or of a table of them."""
    return int(kind.axes if isinstance(kind, _Lanes) else kind.instance_class.AXES)


def _shuffle(builder: Any, value: Any, lanes: Any) -> Any:
    return builder.shuffle_vector(value, value, ir.VectorType(_I32, len(lanes))(list(lanes)))


def _part(builder: Any, value: Any, axis: int) -> Any:
    """One axis of Vectors. In 2D, z is 0. Other lanes stand for every axis."""
    if isinstance(value.type, ir.VectorType):
        return value
    return builder.extract_value(value, axis) if axis < value.type.count else _FLOATS.llvm(None)


def _by_axis(builder: Any, kind: Any, emit: Callable[..., Any], *operands: Any) -> Any:
    """A value of some kind, from what `emit` makes of each axis of the operands."""
    parts = [emit(*(_part(builder, each, axis) for each in operands)) for axis in range(kind.axes)]
    return cgutils.pack_array(builder, parts) if kind.axes > 1 else parts[0]


def _widen(context: Any, builder: Any, value: Any, kind: Any, wanted: Any) -> Any:
    """A plain number is put in every lane."""
    if isinstance(kind, _Lanes):
        return value
    scalar = context.cast(builder, value, kind, wanted.scalar)
    first = builder.insert_element(wanted.part(None), scalar, _I32(0))
    return _shuffle(builder, first, [0] * LANES)


def _call(builder: Any, name: str, result: Any, *arguments: Any) -> Any:
    signature = ir.FunctionType(result, [argument.type for argument in arguments])
    return builder.call(cgutils.get_or_insert_function(builder.module, signature, name), arguments)


def _suffix(vector: Any) -> str:
    return f"v{vector.count}{vector.element.intrinsic_name}"


# Operators


def _define(operation: Any, floats: Any, ints: Any, compares: bool = False) -> None:
    """Give a binary operation its meaning on lanes, from an LLVM builder call for each sort."""

    def result(left: Any, right: Any) -> Any:
        kind = _widest(left, right)
        return _MASK if kind and compares else kind

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        kind = _widest(*signature.args)
        pairs = zip(values, signature.args, strict=True)
        operands = [_widen(context, builder, *pair, kind) for pair in pairs]
        emit = floats if kind.scalar == types.float32 else ints
        return _by_axis(builder, kind, functools.partial(emit, builder), *operands)

    type_callable(operation)(lambda _: result)
    for pair in ((_Lanes, _Lanes), (_Lanes, types.Number), (types.Number, _Lanes)):
        lower_builtin(operation, *pair)(lower)


def _define_comparison(operation: Any, sign: str) -> None:
    _define(
        operation,
        lambda builder, a, b: builder.fcmp_ordered(sign, a, b),
        lambda builder, a, b: builder.icmp_signed(sign, a, b),
        compares=True,
    )


def _define_extreme(function: Any, sign: str) -> None:
    _define(
        function,
        lambda builder, a, b: builder.select(builder.fcmp_ordered(sign, a, b), a, b),
        lambda builder, a, b: builder.select(builder.icmp_signed(sign, a, b), a, b),
    )


def minimum(a: Any, b: Any) -> Any:
    """The lesser in each lane."""


def maximum(a: Any, b: Any) -> Any:
    """The greater in each lane."""


_B = ir.IRBuilder
for _name, _floats, _ints in (
    ("add", _B.fadd, _B.add),
    ("sub", _B.fsub, _B.sub),
    ("mul", _B.fmul, _B.mul),
    ("truediv", _B.fdiv, None),
    ("and_", None, _B.and_),
    ("or_", None, _B.or_),
    ("xor", None, _B.xor),
    ("rshift", None, _B.lshr),
):
    _define(getattr(operator, _name), _floats, _ints)
    _define(getattr(operator, f"i{_name.rstrip('_')}"), _floats, _ints)
for _name, _sign in {"lt": "<", "le": "<=", "gt": ">", "ge": ">=", "eq": "==", "ne": "!="}.items():
    _define_comparison(getattr(operator, _name), _sign)
_define_extreme(minimum, "<")
_define_extreme(maximum, ">")


def _define_unary(operation: Any, emit: Callable[[Any, Any], Any]) -> None:
    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return _by_axis(builder, signature.return_type, functools.partial(emit, builder), *values)

    type_callable(operation)(lambda _: lambda kind: _widest(kind))
    lower_builtin(operation, _Lanes)(lower)


_define_unary(operator.neg, _B.fneg)
_define_unary(operator.invert, lambda builder, a: builder.xor(a, a.type([1] * LANES)))
_define_unary(abs, lambda builder, a: _call(builder, f"llvm.fabs.{_suffix(a.type)}", a.type, a))


@infer_getattr
class _Components(AttributeTemplate):  # type: ignore[misc]
    key = _Lanes

    def generic_resolve(self, kind: Any, name: str) -> Any:
        return _FLOATS if name in ("x", "y", "z") and kind in _OF_AXES.values() else None


for _axis, _name in enumerate("xyz"):
    lower_getattr(_Lanes, _name)(lambda _c, builder, _k, v, axis=_axis: _part(builder, v, axis))


# Functions


class _Emitter:
    """What the body of a primitive needs: the builder, and its arguments' numba types."""

    def __init__(self, context: Any, builder: Any, signature: Any) -> None:
        self.context, self.builder = context, builder
        self.kinds, self.result = signature.args, signature.return_type

    def widen(self, value: Any, position: int, wanted: Any) -> Any:
        return _widen(self.context, self.builder, value, self.kinds[position], wanted)

    def address(self, table: Any, row: Any, column: Any = None, axis: int = 0) -> Any:
        """Of an element of a table, given as a primitive's first three arguments."""
        context, builder, kind = self.context, self.builder, self.kinds[0]
        row = context.cast(builder, row, self.kinds[1], types.intp)
        if not isinstance(kind, types.Array):
            member = 2 if axis == 2 else 0
            table, kind = builder.extract_value(table, member), kind[member]
        row = builder.lshr(row, row.type(1)) if axis == 2 else builder.add(row, row.type(axis))
        array = context.make_array(kind)(context, builder, table)
        at = builder.mul(row, builder.extract_value(array.shape, 1))
        if column is not None:
            at = builder.add(at, context.cast(builder, column, self.kinds[2], types.intp))
        return builder.gep(array.data, [at])

    def each_axis(self, part: Callable[[int], Any]) -> Any:
        """Vectors of the result's type, from the Floats of each axis."""
        return cgutils.pack_array(self.builder, [*map(part, range(self.result.axes))])

    def gather(self, kind: Any, start: Any, columns: Any) -> Any:
        builder, values = self.builder, kind.llvm(None)
        if not has_quick_gathers():
            for index in map(_I32, range(LANES)):
                column = builder.extract_element(columns, index)
                value = builder.load(builder.gep(start, [column]))
                values = builder.insert_element(values, value, index)
            return values
        # LLVM takes a vector of indices, but llvmlite's builder accepts only one.
        places = builder.gep(start, [_I32(0)])
        places.indices, places.type = [columns], ir.VectorType(start.type, LANES)
        name, every = f"llvm.masked.gather.{_suffix(kind.llvm)}.v{LANES}p0", _MASK.llvm([1] * LANES)
        return _call(builder, name, kind.llvm, places, _I32(4), every, values)

    def prefetch(self, address: Any, to_write: bool) -> None:
        ahead = self.builder.bitcast(self.builder.gep(address, [_I32(_AHEAD)]), cgutils.voidptr_t)
        hints = _I32(int(to_write)), _I32(3), _I32(1)  # into the nearest cache, as data
        _call(self.builder, "llvm.prefetch.p0", ir.VoidType(), ahead, *hints)

    def load(self, kind: Any, address: Any) -> Any:
        self.prefetch(address, False)
        return self.builder.load(self.builder.bitcast(address, kind.llvm.as_pointer()), align=4)

    def store(self, value: Any, address: Any) -> None:
        self.prefetch(address, True)
        self.builder.store(value, self.builder.bitcast(address, value.type.as_pointer()), align=4)

    def bits(self, mask: Any) -> Any:
        return self.builder.zext(self.builder.bitcast(mask, ir.IntType(LANES)), ir.IntType(64))


def _primitive(result: Callable[..., Any]) -> Callable[[Callable[..., Any]], Any]:
    """Make a function for kernels from one that emits its LLVM. `result` gives its type."""

    def register(emit: Callable[..., Any]) -> Any:
        def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            value = emit(_Emitter(context, builder, signature), *values)
            return context.get_dummy_value() if value is None else value

        type_callable(emit)(lambda _: result)
        lower_builtin(emit, types.VarArg(types.Any))(lower)
        return emit

    return register


def _of_table(table: Any, row: Any, column: Any) -> Any:
    return _FLOATS if table.dtype == types.float32 else _INTS


def _vectors_of(table: Any, row: Any, column: Any) -> Any:
    return _OF_AXES[_axes(table)]


@_primitive(lambda value: _FLOATS if isinstance(value, types.Float) else _INTS)
def everywhere(emit: _Emitter, value: Any) -> Any:
    """One number in every lane."""
    return emit.widen(value, 0, emit.result)


@_primitive(lambda first: _INTS)
def counting_from(emit: _Emitter, first: Any) -> Any:
    """first, first + 1, and so on."""
    return emit.builder.add(emit.widen(first, 0, _INTS), _INTS.llvm(list(range(LANES))))


@_primitive(lambda x, y: _VECTORS)
def vectors(emit: _Emitter, x: Any, y: Any) -> Any:
    """From x and y, each Floats or a number."""
    return emit.each_axis(lambda axis: emit.widen((x, y)[axis], axis, _FLOATS))


@_primitive(lambda x, y, z, example: _OF_AXES[_axes(example)])
def vectors_like(emit: _Emitter, x: Any, y: Any, z: Any, example: Any) -> Any:
    """With as many axes as `example`, which is Vectors or a table of them. In 2D, z is dropped."""
    return emit.each_axis(lambda axis: emit.widen((x, y, z)[axis], axis, _FLOATS))


@_primitive(lambda value, example: _OF_AXES[_axes(example)])
def like(emit: _Emitter, value: Any, example: Any) -> Any:
    """The same Vectors with as many axes as `example`: z is dropped, or added as 0."""
    return emit.each_axis(lambda axis: _part(emit.builder, value, axis))


@_primitive(lambda example: types.boolean)
def is_3d(emit: _Emitter, example: Any) -> Any:
    """Of Vectors, or a table of them."""
    return cgutils.true_bit if _axes(emit.kinds[0]) == 3 else cgutils.false_bit


@_primitive(lambda value: _FLOATS)
def sum_of_axes(emit: _Emitter, value: Any) -> Any:
    parts = (_part(emit.builder, value, axis) for axis in range(_axes(emit.kinds[0])))
    return functools.reduce(emit.builder.fadd, parts)


@_primitive(lambda mask, a, b: _widest(a, b) or (_FLOATS if isinstance(a, types.Float) else _INTS))
def where(emit: _Emitter, mask: Any, a: Any, b: Any) -> Any:
    """`a` in the lanes where the mask is true, and `b` in the rest."""
    a, b = emit.widen(a, 1, emit.result), emit.widen(b, 2, emit.result)
    return _by_axis(emit.builder, emit.result, emit.builder.select, mask, a, b)


@_primitive(lambda mask, total, value: total)
def add_where(emit: _Emitter, mask: Any, total: Any, value: Any) -> Any:
    """`where(mask, total + value, total)`, for a finite value."""
    builder, kind, value = emit.builder, _FLOATS.llvm, emit.widen(value, 2, _FLOATS)
    weight = builder.select(mask, kind([1.0] * LANES), kind(None))

    def add(total: Any, value: Any) -> Any:
        if LANES > 8:  # With AVX-512, any instruction can leave some lanes alone.
            return builder.select(mask, builder.fadd(total, value), total)
        # The product is exact, so it does not matter whether a processor fuses it with the sum.
        return _call(builder, f"llvm.fmuladd.{_suffix(kind)}", kind, weight, value, total)

    return _by_axis(builder, emit.result, add, total, value)


@_primitive(lambda value: _FLOATS)
def sqrt(emit: _Emitter, value: Any) -> Any:
    return _call(emit.builder, f"llvm.sqrt.{_suffix(value.type)}", value.type, value)


@_primitive(lambda value: _INTS if value == _FLOATS else _FLOATS)
def convert(emit: _Emitter, value: Any) -> Any:
    """Ints to Floats, or Floats to Ints, rounding towards zero."""
    cast = emit.builder.fptosi if emit.result == _INTS else emit.builder.sitofp
    return cast(value, emit.result.llvm)


@_primitive(lambda value: _INTS if value == _FLOATS else _FLOATS)
def reinterpret(emit: _Emitter, value: Any) -> Any:
    """The same bits as the other type. Floats that are not negative keep their order as Ints."""
    return emit.builder.bitcast(value, emit.result.llvm)


@_primitive(lambda value, index: value.scalar)
def lane(emit: _Emitter, value: Any, index: Any) -> Any:
    """The number in one lane."""
    return emit.builder.extract_element(value, index)


def _fold(emit: _Emitter, value: Any, sign: str) -> Any:
    builder = emit.builder
    compare = builder.fcmp_ordered if emit.kinds[0] == _FLOATS else builder.icmp_signed
    while (half := value.type.count // 2) > 0:
        low, high = (_shuffle(builder, value, range(at, at + half)) for at in (0, half))
        value = builder.select(compare(sign, low, high), low, high)
    return builder.extract_element(value, _I32(0))


@_primitive(lambda value: value.scalar)
def lowest(emit: _Emitter, value: Any) -> Any:
    """The least of all the lanes."""
    return _fold(emit, value, "<")


@_primitive(lambda value: value.scalar)
def highest(emit: _Emitter, value: Any) -> Any:
    """The greatest of all the lanes."""
    return _fold(emit, value, ">")


@_primitive(lambda mask: types.int64)
def bits(emit: _Emitter, mask: Any) -> Any:
    """A mask as a whole number, with lane 0 as its lowest bit. It is 0 if no lane is true."""
    return emit.bits(mask)


@_primitive(lambda mask: types.int64)
def how_many(emit: _Emitter, mask: Any) -> Any:
    """The number of true lanes."""
    return emit.builder.ctpop(emit.bits(mask))


@_primitive(lambda number: types.int64)
def first_lane(emit: _Emitter, number: Any) -> Any:
    """The lowest lane that is set in the result of `bits`. `n &= n - 1` then clears it."""
    return emit.builder.cttz(number, cgutils.true_bit)


@_primitive(lambda mask: _INTS)
def true_lanes(emit: _Emitter, mask: Any) -> Any:
    """Their numbers side by side, from lane 0 on. The lanes after those hold 0."""
    builder, kind = emit.builder, _INTS.llvm
    if LANES > 8:
        name = f"llvm.experimental.vector.compress.{_suffix(kind)}"
        return _call(builder, name, kind, kind(list(range(LANES))), mask, kind(None))
    # Narrower vector units have no instruction for it.
    lists = ([at for at in range(LANES) if each >> at & 1] for each in range(1 << LANES))
    data = cgutils.make_bytearray(b"".join(bytes(each).ljust(LANES, b"\0") for each in lists))
    row = ir.VectorType(ir.IntType(8), LANES)
    table = emit.context.insert_unique_const(builder.module, "true_lanes", data)
    address = builder.gep(builder.bitcast(table, row.as_pointer()), [emit.bits(mask)])
    return builder.zext(builder.load(address, align=1), kind)


@_primitive(_of_table)
def load(emit: _Emitter, table: Any, row: Any, column: Any) -> Any:
    """`LANES` columns of a row, from `column` on."""
    return emit.load(emit.result, emit.address(table, row, column))


@_primitive(_vectors_of)
def load_vectors(emit: _Emitter, table: Any, row: Any, column: Any) -> Any:
    """The same, from a table of vectors."""
    return emit.each_axis(lambda axis: emit.load(_FLOATS, emit.address(table, row, column, axis)))


@_primitive(_vectors_of)
def one_vector(emit: _Emitter, table: Any, row: Any, column: Any) -> Any:
    """The vector in one column of a table of vectors, in every lane."""

    def part(axis: int) -> Any:
        number = emit.builder.load(emit.address(table, row, column, axis))
        return _widen(emit.context, emit.builder, number, types.float32, _FLOATS)

    return emit.each_axis(part)


@_primitive(lambda table, row, column, value: types.none)
def store(emit: _Emitter, table: Any, row: Any, column: Any, value: Any) -> None:
    """Write `LANES` columns of a row, or of a row for each axis of Vectors."""
    for axis in range(_axes(emit.kinds[3])):
        emit.store(_part(emit.builder, value, axis), emit.address(table, row, column, axis))


@_primitive(_of_table)
def gather(emit: _Emitter, table: Any, row: Any, columns: Any) -> Any:
    """From a row, the column that each lane names."""
    return emit.gather(emit.result, emit.address(table, row), columns)


@_primitive(_vectors_of)
def gather_vectors(emit: _Emitter, table: Any, row: Any, columns: Any) -> Any:
    return emit.each_axis(
        lambda axis: emit.gather(_FLOATS, emit.address(table, row, None, axis), columns)
    )


@_primitive(lambda table, row, column, value, mask: types.int64)
def store_chosen(emit: _Emitter, table: Any, row: Any, column: Any, value: Any, mask: Any) -> Any:
    """Write the Ints of the true lanes side by side, and return how many there are."""
    name, address = f"llvm.masked.compressstore.v{LANES}i32", emit.address(table, row, column)
    _call(emit.builder, name, ir.VoidType(), value, address, mask)
    return emit.builder.ctpop(emit.bits(mask))
