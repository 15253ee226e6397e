import CProcessor
import MultiplanePixels

#if AVX2 || AVX512
  import _Builtin_intrinsics.intel
#endif

/// The fractions of coordinates in 128ths of a texel, packed for `bilinear`: from the low byte, fx − 128, −fx, 0, fy.
@inline(__always) func bilinearWeights(x: Ints, y: Ints) -> Pixels {
  let fractions: Words = cast(join(low: x, high: y &<< 16) & 0x007F_007F)
  return cast(
    fractions &* (cast(Pixels(repeating: 0x0100_FF01)) as Words) &+ (cast(Pixels(repeating: 128)) as Words))
}

/// The offsets of the texels at coordinates in 128ths.
@inline(__always) func texelOffsets(x: Ints, y: Ints, width: Int) -> Ints {
  let places: Ints = join(low: x &>> 7, high: y &<< 9)
  let strides = Ints(repeating: Int32(truncatingIfNeeded: width &<< 16 | 1))
  #if AVX512
    return cast(_mm512_madd_epi16(cast(places), cast(strides)))
  #elseif AVX2
    return cast(_mm256_madd_epi16(cast(places), cast(strides)))
  #else
    return inRegisters(places, strides, multiplane_multiply_pairs)
  #endif
}

/// The low 16 bits of each lane from one vector, and the high 16 from another.
@inline(__always) private func join(low: Ints, high: Ints) -> Ints { low & 0xFFFF | high & ~0xFFFF }

/// Blends the 2×2 texels at one offset for each lane.
///
/// For each channel, with `row = left · (128 − fx) + right · fx`, the result is
/// `(upper + (((lower − upper) · fy + 64) >> 7) + 64) >> 7`.
@inline(__always) func bilinear(
  upper: UnsafePointer<Pixel>, lower: UnsafePointer<Pixel>, offsets: UnsafePointer<UInt32>, weights: Pixels
) -> Pixels {
  inEights { lane in
    #if AVX512
      let weights: SIMD8<UInt32> = lane == 0 ? weights.lowHalf : weights.highHalf
    #endif
    return eight(upper: upper, lower: lower, offsets: offsets + lane, weights: weights)
  }
}

@inline(__always) private func eight(
  upper: UnsafePointer<Pixel>, lower: UnsafePointer<Pixel>, offsets: UnsafePointer<UInt32>, weights: SIMD8<UInt32>
) -> SIMD8<UInt32> {
  #if AVX2 || AVX512
    // One 64-bit load brings two texels. That is half the loads of a gather, and gathers are slow on many processors.
    @inline(__always) func half(_ first: Int) -> __m256i {
      let (a, b): (Int, Int) = (Int(offsets[first]), Int(offsets[first &+ 1]))
      let (c, d): (Int, Int) = (Int(offsets[first &+ 4]), Int(offsets[first &+ 5]))
      let lane: Int64 = Int64(first) &* 0x0404_0404_0404_0404
      let picks: __m256i = __m256i(0, 0x0404_0404_0404_0404, 0, 0x0404_0404_0404_0404) &+ lane
      let across: __m256i = _mm256_shuffle_epi8(cast(weights), picks &+ 0x0100_0100_0100_0100)
      let down: __m256i = _mm256_shuffle_epi8(cast(weights), picks &+ 0x0302_0302_0302_0302)
      @inline(__always) func row(_ base: UnsafePointer<Pixel>) -> __m256i {
        // As doubles, since only those can be loaded straight into the upper half of a register.
        let pairs: __m256i = cast(__m256d(load(base + a), load(base + b), load(base + c), load(base + d)))
        let byChannel: __m256i = __m256i(
          0x0703_0602_0501_0400, 0x0F0B_0E0A_0D09_0C08, 0x0703_0602_0501_0400, 0x0F0B_0E0A_0D09_0C08)
        // The weights are signed bytes, so they are negated for 128 to fit, and so is the row.
        return _mm256_maddubs_epi16(_mm256_shuffle_epi8(pairs, byChannel), across)
      }
      let top: __m256i = row(upper)
      let blended: __m256i = _mm256_sub_epi16(_mm256_mulhrs_epi16(_mm256_sub_epi16(top, row(lower)), down), top)
      return _mm256_mulhrs_epi16(blended, _mm256_set1_epi16(256))
    }
    return cast(_mm256_packus_epi16(half(0), half(2)))
  #else
    // Four pixels at a time, since all eight would need more registers than there are.
    typealias Half = SIMD8<UInt16>
    @inline(__always) func four(_ first: Int, _ weights: SIMD4<UInt32>) -> SIMD4<UInt32> {
      @inline(__always) func twice(_ value: SIMD4<UInt32>) -> Half { cast(value | value &<< 16) }
      let (fx, fy): (Half, Half) = (twice(weights & 127), twice(weights &>> 24))
      @inline(__always) func row(_ base: UnsafePointer<Pixel>) -> (even: Half, odd: Half) {
        @inline(__always) func pair(_ lane: Int) -> Double { load(base + Int(offsets[first &+ lane])) }
        let (a, b): (SIMD4<Int32>, SIMD4<Int32>) = (cast(SIMD2(pair(0), pair(1))), cast(SIMD2(pair(2), pair(3))))
        let (left, right): (Half, Half) = (cast(multiplane_evens(a, b)), cast(multiplane_odds(a, b)))
        return ((left & 255) &* (128 &- fx) &+ (right & 255) &* fx, (left &>> 8) &* (128 &- fx) &+ (right &>> 8) &* fx)
      }
      @inline(__always) func blend(_ top: Half, _ bottom: Half) -> Half {
        // The difference is multiplied in two parts, so that each product fits 16 bits.
        let difference: Half = bottom &- top
        let whole: Half = cast((cast(difference) as SIMD8<Int16>) &>> 7)
        return (top &+ whole &* fy &+ ((difference & 127) &* fy &+ (64 + 64 * 128)) &>> 7) &>> 7
      }
      let (top, bottom) = (row(upper), row(lower))
      return cast(blend(top.even, bottom.even) | blend(top.odd, bottom.odd) &<< 8)
    }
    return Pixels(lowHalf: four(0, weights.lowHalf), highHalf: four(4, weights.highHalf))
  #endif
}

/// The pixel that `at` gives for each lane.
@inline(__always) func gather(_ at: (_ lane: Int) -> Pixel) -> Pixels {
  inEights { SIMD8(at($0), at($0 + 1), at($0 + 2), at($0 + 3), at($0 + 4), at($0 + 5), at($0 + 6), at($0 + 7)) }
}
