// With sixteen lanes, a picture is sampled in blocks of 4×4 pixels. The texels of a block lie close together however the
// picture is turned, so eight loads bring them all into registers, where permutes pick them out.

#if AVX512
  import MultiplanePixels
  import _Builtin_intrinsics.intel

  /// The block whose first pixel is at `start`, in rows of `tileStride`.
  @inline(__always) func loadBlock(_ start: UnsafePointer<Pixel>) -> Pixels {
    inEights { lane in
      SIMD8(lowHalf: load(start + lane / 4 &* tileStride), highHalf: load(start + (lane / 4 &+ 1) &* tileStride))
    }
  }

  @inline(__always) func storeBlock(_ block: Pixels, to start: UnsafeMutablePointer<Pixel>) {
    store(block.lowHalf.lowHalf, to: start)
    store(block.lowHalf.highHalf, to: start + tileStride)
    store(block.highHalf.lowHalf, to: start + 2 &* tileStride)
    store(block.highHalf.highHalf, to: start + 3 &* tileStride)
  }

  /// A mask of those pixels of the block from column `x` of four rows whose bits are set.
  @inline(__always) func blockMask(of rows: SIMD4<UInt64>, x: Int) -> Pixels {
    let shifted: __m256i = _mm256_srlv_epi64(cast(rows), __m256i(repeating: Int64(x)))
    let spread: __m512i = _mm512_permutexvar_epi32(cast(laneNumbers &>> 2 &* 2), _mm512_castsi256_si512(shifted))
    return laneMask(of: UInt64(_mm512_test_epi32_mask(spread, cast(Ints.one &<< (laneNumbers & 3)))))
  }

  /// Where in a window of 8×8 texels a block's pixels are sampled.
  ///
  /// Of a pixel's two rows one is even and one odd, and the four rows of either kind are all that one permute can reach.
  struct WindowTaps: BitwiseCopyable {
    static var side: Int { 8 }

    /// The left texel among the even rows, and among the odd.
    private let even: Ints
    private let odd: Ints
    /// From the low byte, fx − 128 and −fx.
    private let across: Pixels
    /// In the low byte, the odd row's share of 128, negated for 128 to fit.
    private let down: Pixels

    /// Takes coordinates in 128ths from the window's first texel. Nil if the window lacks a texel that they need.
    @inline(__always) init?(x: Ints, y: Ints) {
      let limit: __m512i = _mm512_set1_epi32(Int32(WindowTaps.side - 1) * 128 - 1)
      guard isClear(cast(_mm512_max_epu32(_mm512_max_epu32(cast(x), cast(y)), limit) ^ limit)) else { return nil }
      @inline(__always) func index(_ y: Ints) -> Ints { (x &>> 7) & 7 | (y &>> 5) & ~7 }
      (even, odd) = (index(y &+ Ints(repeating: 128)), index(y))
      across = cast((cast(x & 127) as Words) &* 0xFF01 &+ 128)
      down = cast(_mm512_sub_epi8(.zero, _mm512_abs_epi8(cast(y))))
    }

    /// The same bits as `bilinear` gives.
    @inline(__always) func sample(window first: UnsafePointer<Pixel>, stride: Int) -> Pixels {
      typealias Halves = (low: __m512i, high: __m512i)
      let acrossLow: Pixels = shuffle(across, bytes: SIMD4(0x0100_0100, 0x0100_0100, 0x0504_0504, 0x0504_0504))
      let acrossHigh: Pixels = shuffle(across, bytes: SIMD4(0x0908_0908, 0x0908_0908, 0x0D0C_0D0C, 0x0D0C_0D0C))

      // As in `bilinear`, these are negated.
      @inline(__always) func rows(from row: Int, at index: Ints) -> Halves {
        @inline(__always) func pair(_ row: Int) -> __m512i {
          cast(SIMD8<Double>(lowHalf: load(first + row &* stride), highHalf: load(first + (row &+ 2) &* stride)))
        }
        let (near, far): (__m512i, __m512i) = (pair(row), pair(row &+ 4))
        let left: __m512i = _mm512_permutex2var_epi32(near, cast(index), far)
        let right: __m512i = _mm512_permutex2var_epi32(near, cast(index &+ .one), far)
        return (
          _mm512_maddubs_epi16(_mm512_unpacklo_epi8(left, right), cast(acrossLow)),
          _mm512_maddubs_epi16(_mm512_unpackhi_epi8(left, right), cast(acrossHigh))
        )
      }
      @inline(__always) func blend(_ even: __m512i, _ odd: __m512i, lanes: SIMD4<UInt32>) -> __m512i {
        let step: __m512i = _mm512_mulhrs_epi16(_mm512_sub_epi16(odd, even), cast(shuffle(down, bytes: lanes)))
        return _mm512_mulhrs_epi16(_mm512_sub_epi16(step, even), _mm512_set1_epi16(256))
      }
      let (evens, odds): (Halves, Halves) = (rows(from: 0, at: even), rows(from: 1, at: odd))
      return cast(
        _mm512_packus_epi16(
          blend(evens.low, odds.low, lanes: SIMD4(0x0080_0080, 0x0080_0080, 0x0480_0480, 0x0480_0480)),
          blend(evens.high, odds.high, lanes: SIMD4(0x0880_0880, 0x0880_0880, 0x0C80_0C80, 0x0C80_0C80))))
    }
  }
#endif
