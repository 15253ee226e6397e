// This folder is compiled three times: for any processor, with AVX2 defined, and with AVX512 defined, where a vector has
// sixteen lanes instead of eight. Only `Vectors/` names instructions. Each operation has one definition in integers or
// IEEE arithmetic, and the intrinsics only spell it faster. They are used where Swift's own SIMD operations compile badly.

import CProcessor

#if AVX2 || AVX512
  import _Builtin_intrinsics.intel
#endif

#if AVX512
  typealias Lanes = SIMD16
  typealias HalfLanes = SIMD8
  typealias Words = SIMD32<UInt16>
#else
  typealias Lanes = SIMD8
  typealias HalfLanes = SIMD4
  typealias Words = SIMD16<UInt16>
#endif
typealias Pixels = Lanes<UInt32>
typealias Floats = Lanes<Float>
typealias Ints = Lanes<Int32>
/// Consecutive elements of `RowBits`.
typealias Rows = HalfLanes<UInt64>

@inline(__always) var laneCount: Int { Pixels.scalarCount }

/// The same bits as another vector type.
@inline(__always) func cast<From, To>(_ value: From) -> To { unsafeBitCast(value, to: To.self) }

@inline(__always) func load<Element, Vector: BitwiseCopyable>(_ pointer: UnsafePointer<Element>) -> Vector {
  UnsafeRawPointer(pointer).loadUnaligned(as: Vector.self)
}

@inline(__always) func store<Element, Vector: BitwiseCopyable>(
  _ value: Vector, to pointer: UnsafeMutablePointer<Element>
) {
  UnsafeMutableRawPointer(pointer).storeBytes(of: value, as: Vector.self)
}

/// Applies an operation of `Registers.h` to two vectors. A portable vector takes two registers.
@inline(__always) func inRegisters<Vector, Register, Answer, Whole>(
  _ a: Vector, _ b: Vector, _ body: (Register, Register) -> Answer
) -> Whole {
  #if AVX2 || AVX512
    return cast(body(cast(a), cast(b)))
  #else
    let (p, q): (Ints, Ints) = (cast(a), cast(b))
    let low: SIMD4<Int32> = cast(body(cast(p.lowHalf), cast(q.lowHalf)))
    return cast(Ints(lowHalf: low, highHalf: cast(body(cast(p.highHalf), cast(q.highHalf)))))
  #endif
}

/// The vector that `eight` makes of the lanes from 0, and from 8 if there are more.
@inline(__always) func inEights<Scalar>(_ eight: (_ firstLane: Int) -> SIMD8<Scalar>) -> Lanes<Scalar> {
  #if AVX512
    Lanes(lowHalf: eight(0), highHalf: eight(8))
  #else
    eight(0)
  #endif
}

@inline(__always) var laneNumbers: Ints { inEights { SIMD8(0, 1, 2, 3, 4, 5, 6, 7) &+ Int32(truncatingIfNeeded: $0) } }

/// `start` and the numbers that follow it.
@inline(__always) func counting(from start: Int) -> Floats {
  floats(laneNumbers) + Float(start)
}

/// `a` where it is greater, otherwise `b`. So NaN in `a` gives `b`.
@inline(__always) func greater(_ a: Floats, _ b: Floats) -> Floats { inRegisters(a, b, multiplane_greater) }

/// `a` where it is less, otherwise `b`.
@inline(__always) func lesser(_ a: Floats, _ b: Floats) -> Floats { inRegisters(a, b, multiplane_lesser) }

/// NaN becomes `low`.
@inline(__always) func clamp(_ value: Floats, _ low: Float, _ high: Float) -> Floats {
  lesser(greater(value, Floats(repeating: low)), Floats(repeating: high))
}

/// The one lane that is left when `pick` has chosen between all.
@inline(__always) func reduce(_ value: Floats, by pick: (Floats, Floats) -> Floats) -> Float {
  var rest: Floats = pick(value, Floats(lowHalf: value.highHalf, highHalf: value.lowHalf))
  if laneCount > 8 { rest = pick(rest, inEights { _ in SIMD8(rest[4], rest[5], rest[6], rest[7], 0, 0, 0, 0) }) }
  rest = pick(rest, inEights { _ in SIMD8(rest[2], rest[3], rest[0], rest[1], rest[6], rest[7], rest[4], rest[5]) })
  return pick(rest, Floats(repeating: rest[1]))[0]
}

@inline(__always) func root(_ value: Floats) -> Floats {
  #if AVX512
    _mm512_sqrt_ps(value)
  #elseif AVX2
    _mm256_sqrt_ps(value)
  #else
    value.squareRoot()
  #endif
}

@inline(__always) func magnitude(_ value: Floats) -> Floats { cast((cast(value) as Pixels) & 0x7FFF_FFFF) }

/// Of values from 0 to 2^22.
@inline(__always) func floats(_ value: Ints) -> Floats {
  #if AVX512
    _mm512_cvtepi32_ps(cast(value))
  #elseif AVX2
    _mm256_cvtepi32_ps(cast(value))
  #else
    (cast(value | 0x4B00_0000) as Floats) - 0x1p23
  #endif
}

/// The nearest integer, ties to even, of values from 0 to 2^22.
@inline(__always) func nearest(_ value: Floats) -> Ints {
  #if AVX512
    cast(_mm512_cvtps_epi32(value))
  #elseif AVX2
    cast(_mm256_cvtps_epi32(value))
  #else
    (cast(value + 0x1p23) as Ints) & 0x7F_FFFF
  #endif
}

/// The least integer that is not less, of values from 0 to 2^22.
@inline(__always) func ceiling(_ value: Floats) -> Ints {
  let rounded: Floats = (value + 0x1p23) - 0x1p23
  return nearest(value) &- cast(isLess(rounded, value))
}

/// A mask of the lanes in which `a < b`.
@inline(__always) func isLess(_ a: Floats, _ b: Floats) -> Pixels { inRegisters(a, b, multiplane_is_less) }

@inline(__always) func isLess(_ a: Floats, _ b: Float) -> Pixels { isLess(a, Floats(repeating: b)) }
@inline(__always) func isLess(_ a: Float, _ b: Floats) -> Pixels { isLess(Floats(repeating: a), b) }

/// `a` in the lanes whose `mask` has all bits set, and `b` in those where it has none.
@inline(__always) func select(_ mask: Pixels, _ a: Pixels, _ b: Pixels) -> Pixels {
  #if AVX512
    cast(_mm512_mask_blend_epi32(_mm512_movepi32_mask(cast(mask)), cast(b), cast(a)))
  #elseif AVX2
    cast(_mm256_blendv_ps(cast(b), cast(a), cast(mask)))
  #else
    a & mask | b & ~mask
  #endif
}

@inline(__always) func select(_ mask: Pixels, _ a: Floats, _ b: Floats) -> Floats {
  cast(select(mask, cast(a) as Pixels, cast(b)))
}

/// A mask of the lanes in which `start <= value < end`.
@inline(__always) func isWithin(_ value: Floats, from start: Floats, to end: Floats) -> Pixels {
  isLess(value, end) & ~isLess(value, start)
}

/// A mask with one lane for each of the low bits.
@inline(__always) func laneMask(of bits: UInt64) -> Pixels {
  #if AVX512
    return cast(_mm512_movm_epi32(UInt16(truncatingIfNeeded: bits)))
  #else
    let each: Pixels = Pixels(1, 2, 4, 8, 16, 32, 64, 128)
    return cast(Pixels(repeating: UInt32(truncatingIfNeeded: bits)) & each .== each)
  #endif
}

/// As `laneMask`, for rows.
@inline(__always) func rowMask(of bits: UInt64) -> Rows {
  #if AVX512
    return cast(_mm512_movm_epi64(UInt8(truncatingIfNeeded: bits)))
  #else
    let each: Pixels = Pixels(1, 1, 2, 2, 4, 4, 8, 8)
    return cast(Pixels(repeating: UInt32(truncatingIfNeeded: bits)) & each .== each)
  #endif
}

/// For each lane, the bits from `start` up to `end`. Both lie within 0...64.
@inline(__always) func bits(from start: HalfLanes<Int32>, to end: HalfLanes<Int32>) -> Rows {
  #if AVX512
    let all: __m512i = __m512i(repeating: -1)
    let from: __m512i = _mm512_sllv_epi64(all, _mm512_cvtepu32_epi64(cast(start)))
    return cast(from & ~_mm512_sllv_epi64(all, _mm512_cvtepu32_epi64(cast(end))))
  #elseif AVX2
    let all: __m256i = __m256i(repeating: -1)
    let from: __m256i = _mm256_sllv_epi64(all, _mm256_cvtepu32_epi64(cast(start)))
    return cast(from & ~_mm256_sllv_epi64(all, _mm256_cvtepu32_epi64(cast(end))))
  #else
    @inline(__always) func below(_ count: Int32) -> UInt64 {
      let count = UInt64(truncatingIfNeeded: count)
      return (1 &<< count) &- 1 | (0 &- count &>> 6)
    }
    @inline(__always) func span(_ lane: Int) -> UInt64 { below(end[lane]) & ~below(start[lane]) }
    return SIMD4(span(0), span(1), span(2), span(3))
  #endif
}

#if AVX512
  /// Clears the sixteen lowest bits that are set, or all if there are fewer, and returns their positions.
  @inline(__always) func takeLowestBits(of bits: inout UInt64) -> Pixels {
    let positions: __m512i = __m512i(0, 1, 2, 3, 4, 5, 6, 7) &* 0x0808_0808_0808_0808 &+ 0x0706_0504_0302_0100
    // Zen makes the form that zeroes the other lanes wait for the last value of its register.
    let taken: __m512i = _mm512_mask_compress_epi8(positions, bits, positions)
    bits = _pdep_u64(~0xFFFF, bits)
    return cast(_mm512_cvtepu8_epi32(_mm512_castsi512_si128(taken)))
  }
#endif

/// The high half of each product.
@inline(__always) func multiplyHigh(_ a: Words, _ b: Words) -> Words { inRegisters(a, b, multiplane_multiply_high) }

/// Whether no bit is set.
@inline(__always) func isClear(_ mask: Pixels) -> Bool {
  #if AVX512
    _mm512_test_epi32_mask(cast(mask), cast(mask)) == 0
  #elseif AVX2
    _mm256_testz_si256(cast(mask), cast(mask)) != 0
  #else
    (cast(mask.lowHalf | mask.highHalf) as UInt128) == 0
  #endif
}

/// A bit for each lane that is not zero.
@inline(__always) func nonzeroLanes(_ value: Rows) -> UInt64 {
  #if AVX512
    UInt64(_mm512_test_epi64_mask(cast(value), cast(value)))
  #elseif AVX2
    UInt64(truncatingIfNeeded: _mm256_movemask_pd(cast(_mm256_cmpeq_epi64(cast(value), .zero)))) ^ 15
  #else
    min(value[0], 1) | min(value[1], 1) &<< 1 | min(value[2], 1) &<< 2 | min(value[3], 1) &<< 3
  #endif
}
