import CProcessor
import MultiplanePixels

#if AVX2 || AVX512
  import _Builtin_intrinsics.intel
#endif

/// A vector of pixels with 16 bits for each channel: blue and red in `even`, green and alpha in `odd`.
struct Wide {
  var even: Words
  var odd: Words

  @inline(__always) init(even: Words, odd: Words) { (self.even, self.odd) = (even, odd) }

  @inline(__always) init(_ pixels: Pixels) {
    let words: Words = cast(pixels)
    self.init(even: words & 0xFF, odd: words &>> 8)
  }

  /// Each channel must be below 256.
  @inline(__always) var narrow: Pixels { cast(even | odd &<< 8) }

  /// The high byte of each channel.
  @inline(__always) var highBytes: Pixels { cast(even &>> 8 | odd & 0xFF00) }

  /// `self · other / 255` to nearest, which is exact for any two bytes.
  @inline(__always) func scaled(by other: Wide) -> Pixels {
    @inline(__always) func divide(_ product: Words) -> Words { multiplyHigh(product &+ 128, Words(repeating: 257)) }
    return Wide(even: divide(even &* other.even), odd: divide(odd &* other.odd)).narrow
  }
}

#if AVX2 || AVX512
  /// Picks bytes within each group of sixteen. An index with its high bit set gives zero.
  @inline(__always) func shuffle(_ value: Pixels, bytes indices: SIMD4<UInt32>) -> Pixels {
    let order: Pixels = inEights { _ in SIMD8(lowHalf: indices, highHalf: indices) }
    #if AVX512
      return cast(_mm512_shuffle_epi8(cast(value), cast(order)))
    #else
      return cast(_mm256_shuffle_epi8(cast(value), cast(order)))
    #endif
  }
#endif

/// 255 minus each pixel's alpha, in all of its channels.
@inline(__always) func transparency(_ pixels: Pixels) -> Wide {
  #if AVX2 || AVX512
    let words: Words = cast(shuffle(~pixels, bytes: SIMD4(0x8003_8003, 0x8007_8007, 0x800B_800B, 0x800F_800F)))
  #else
    let words: Words = cast(~pixels &>> 24 | (~pixels &>> 24) &<< 16)
  #endif
  return Wide(even: words, odd: words)
}

/// The sum of each channel, up to 255.
@inline(__always) func plus(_ a: Pixels, _ b: Pixels) -> Pixels { inRegisters(a, b, multiplane_add_saturating) }

/// The mean of each channel, rounded up.
@inline(__always) func average(_ a: Pixels, _ b: Pixels) -> Pixels { inRegisters(a, b, multiplane_average) }

/// Source-over. It leaves `below` exactly under a clear source, and `above` exactly if that is opaque.
@inline(__always) func over(_ above: Pixels, _ below: Pixels) -> Pixels {
  plus(above, Wide(below).scaled(by: transparency(above)))
}

/// From `a` to `b`, by `weight` 256ths.
@inline(__always) func mix(_ a: Pixels, _ b: Pixels, weight: UInt16) -> Pixels {
  let (p, q): (Wide, Wide) = (Wide(a), Wide(b))
  let rest: UInt16 = 256 &- weight
  let even: Words = p.even &* rest &+ q.even &* weight
  let odd: Words = p.odd &* rest &+ q.odd &* weight
  return Wide(even: even &+ 128, odd: odd &+ 128).highBytes
}

/// The means, to nearest, of the samples of one pixel for each lane. Each has sixteen.
@inline(__always) func means(_ samples: UnsafePointer<Pixels>) -> Pixels {
  #if AVX512
    // Each 64-bit lane holds the four channels of a partial sum, which stay below 16 bits.
    @inline(__always) func sums(_ pixel: Int) -> __m512i {
      let pairs: Pixels = shuffle(samples[pixel], bytes: SIMD4(0x0501_0400, 0x0703_0602, 0x0D09_0C08, 0x0F0B_0E0A))
      return _mm512_maddubs_epi16(cast(pairs), _mm512_set1_epi8(1))
    }
    @inline(__always) func fold(_ a: __m512i, _ b: __m512i) -> __m512i {
      let evens: __m512i = __m512i(0, 2, 4, 6, 8, 10, 12, 14)
      return _mm512_permutex2var_epi64(a, evens, b) &+ _mm512_permutex2var_epi64(a, evens &+ 1, b)
    }
    @inline(__always) func four(_ first: Int) -> __m512i {
      fold(fold(sums(first), sums(first &+ 1)), fold(sums(first &+ 2), sums(first &+ 3)))
    }
    return inEights { cast(_mm512_cvtepi16_epi8(cast(((cast(fold(four($0), four($0 &+ 4))) as Words) &+ 8) &>> 4))) }
  #elseif AVX2
    // Each 64-bit lane holds the four channels of a partial sum, which stay below 16 bits.
    typealias Sums = SIMD4<UInt64>
    @inline(__always) func sums(_ pixel: Int) -> Sums {
      let (first, second): (Pixels, Pixels) = (samples[pixel &* 2], samples[pixel &* 2 &+ 1])
      let ones: __m256i = _mm256_set1_epi8(1)
      let low: Sums = cast(_mm256_maddubs_epi16(_mm256_unpacklo_epi8(cast(first), cast(second)), ones))
      return low &+ (cast(_mm256_maddubs_epi16(_mm256_unpackhi_epi8(cast(first), cast(second)), ones)) as Sums)
    }
    @inline(__always) func pair(_ first: Int) -> Sums {
      let (a, b): (Sums, Sums) = (sums(first), sums(first &+ 1))
      return Sums(a[0], b[0], a[2], b[2]) &+ Sums(a[1], b[1], a[3], b[3])
    }
    @inline(__always) func four(_ first: Int) -> SIMD4<UInt32> {
      let (a, b): (Sums, Sums) = (pair(first), pair(first &+ 2))
      let total: Words = cast(Sums(a[0], a[1], b[0], b[1]) &+ Sums(a[2], a[3], b[2], b[3]))
      let means: Words = (total &+ 8) &>> 4
      return cast(_mm_packus_epi16(cast(means.lowHalf), cast(means.highHalf)))
    }
    return Pixels(lowHalf: four(0), highHalf: four(4))
  #else
    // Each 32-bit lane holds two channels of a partial sum: the even ones in the low half, and the odd in the high.
    @inline(__always) func sums(_ pixel: Int) -> Ints {
      let (a, b): (Wide, Wide) = (Wide(samples[pixel &* 2]), Wide(samples[pixel &* 2 &+ 1]))
      let (even, odd): (Ints, Ints) = (cast(a.even &+ b.even), cast(a.odd &+ b.odd))
      return Ints(lowHalf: even.lowHalf &+ even.highHalf, highHalf: odd.lowHalf &+ odd.highHalf)
    }
    @inline(__always) func fold(_ a: Ints, _ b: Ints) -> Ints {
      (inRegisters(a, b, multiplane_evens) as Ints) &+ (inRegisters(a, b, multiplane_odds) as Ints)
    }
    @inline(__always) func four(_ first: Int) -> SIMD4<UInt32> {
      let total: Words = cast(fold(fold(sums(first), sums(first &+ 1)), fold(sums(first &+ 2), sums(first &+ 3))))
      let means: Words = (total &+ 8) &>> 4
      return cast(means.lowHalf | means.highHalf &<< 8)
    }
    return Pixels(lowHalf: four(0), highHalf: four(4))
  #endif
}
