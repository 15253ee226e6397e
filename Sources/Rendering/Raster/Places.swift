import MultiplanePixels

/// A pixel of a tile, or the first of a run: as many in a row as a vector has lanes.
struct Place: BitwiseCopyable {
  /// From the low byte: x, y, and 16 bits of offset.
  let packed: UInt32

  @inline(__always) init(x: Int, y: Int) {
    packed = UInt32(truncatingIfNeeded: x &* 0x1_0001 &+ y &* (tileStride &<< 16 | 0x100))
  }

  @inline(__always) var x: Int { Int(packed & 0xFF) }
  @inline(__always) var y: Int { Int(packed &>> 8 & 0xFF) }
  @inline(__always) var offset: Int { Int(packed &>> 16) }
}

/// A list of places. Each stage of drawing is one flat loop over such a list: loops over the ragged rows of a small
/// shape would spend most of their time on mispredicted branches.
struct Places: BitwiseCopyable {
  let base: UnsafeMutablePointer<Place>
  private(set) var count: Int = 0

  init(_ scratch: Scratch) { base = scratch.allocate(tileSize * tileSize + laneCount) }

  @inline(__always) subscript(index: Int) -> Place { base[index] }
  @inline(__always) var indices: Range<Int> { Range(uncheckedBounds: (0, count)) }

  @inline(__always) mutating func removeAll() { count = 0 }

  /// Adds runs of `width` pixels that cover `bits` of row `y`.
  @inline(__always) mutating func appendRuns(_ bits: UInt64, y: Int, width: Int = laneCount) {
    let first: Int = bits.trailingZeroBitCount
    let length: Int = bits.nonzeroBitCount
    if (bits &+ 1 &<< UInt64(truncatingIfNeeded: first)) & bits == 0 {
      let steps: Pixels = cast(laneNumbers &* Int32(width &* 0x1_0001))
      // No gaps: write all possible runs, and keep those that are needed.
      store(Pixels(repeating: Place(x: first, y: y).packed) &+ steps, to: base + count)
      count &+= (length &+ width &- 1) &>> width.trailingZeroBitCount
      return
    }
    var rest: UInt64 = bits
    while rest != 0 {
      let x: Int = rest.trailingZeroBitCount
      base[count] = Place(x: x, y: y)
      count &+= 1
      rest &= ~((1 &<< width &- 1) &<< UInt64(truncatingIfNeeded: x))
    }
  }

  /// Adds each pixel in `bits` of row `y`.
  @inline(__always) mutating func appendPixels(_ bits: UInt64, y: Int) {
    var rest: UInt64 = bits
    var next: UnsafeMutablePointer<Place> = base + count
    count &+= bits.nonzeroBitCount
    repeat {
      #if AVX512
        let columns: Pixels = takeLowestBits(of: &rest)
        store(Pixels(repeating: Place(x: 0, y: y).packed) &+ (columns | columns &<< 16), to: next)
        next += laneCount
      #else
        // Most rows have at most four, so writing four at a time makes the loop predictable.
        for lane: Int in 0..<4 {
          next[lane] = Place(x: rest.trailingZeroBitCount, y: y)
          rest &= rest &- 1
        }
        next += 4
      #endif
    } while rest != 0
  }
}
