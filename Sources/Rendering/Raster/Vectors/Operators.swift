// The standard library writes these operators lane by lane. The optimiser puts sixteen floats together again in odd
// pieces, and leaves 32 words as a loop.

import CProcessor

#if AVX512
  import _Builtin_intrinsics.intel
#endif

@inline(__always) func + (a: Floats, b: Floats) -> Floats { inRegisters(a, b, multiplane_add) }
@inline(__always) func + (a: Floats, b: Float) -> Floats { a + Floats(repeating: b) }
@inline(__always) func + (a: Float, b: Floats) -> Floats { Floats(repeating: a) + b }
@inline(__always) func - (a: Floats, b: Floats) -> Floats { inRegisters(a, b, multiplane_subtract) }
@inline(__always) func - (a: Floats, b: Float) -> Floats { a - Floats(repeating: b) }
@inline(__always) func - (a: Float, b: Floats) -> Floats { Floats(repeating: a) - b }
@inline(__always) func * (a: Floats, b: Floats) -> Floats { inRegisters(a, b, multiplane_multiply) }
@inline(__always) func * (a: Floats, b: Float) -> Floats { a * Floats(repeating: b) }
@inline(__always) func * (a: Float, b: Floats) -> Floats { Floats(repeating: a) * b }
@inline(__always) func / (a: Floats, b: Floats) -> Floats { inRegisters(a, b, multiplane_divide) }
@inline(__always) func / (a: Floats, b: Float) -> Floats { a / Floats(repeating: b) }
@inline(__always) func / (a: Float, b: Floats) -> Floats { Floats(repeating: a) / b }

#if AVX512
  @inline(__always) private func all(_ value: UInt16) -> Words { cast(_mm512_set1_epi16(Int16(bitPattern: value))) }

  @inline(__always) func | (a: Words, b: Words) -> Words { cast(_mm512_or_si512(cast(a), cast(b))) }
  @inline(__always) func & (a: Words, b: UInt16) -> Words { cast(_mm512_and_si512(cast(a), cast(all(b)))) }
  @inline(__always) func &+ (a: Words, b: UInt16) -> Words { a &+ all(b) }
  @inline(__always) func &* (a: Words, b: UInt16) -> Words { a &* all(b) }
  @inline(__always) func &<< (a: Words, b: UInt16) -> Words { cast(_mm512_slli_epi16(cast(a), UInt32(b))) }
  @inline(__always) func &>> (a: Words, b: UInt16) -> Words { cast(_mm512_srli_epi16(cast(a), UInt32(b))) }
#endif
