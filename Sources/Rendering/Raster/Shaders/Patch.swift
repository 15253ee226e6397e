import MultiplanePixels

/// The pixels that a picture is sampled for at once: a run, or a block of 4×4.
struct Patch {
  enum Shape {
    case run
    #if AVX512
      case block
    #endif

    /// The fastest for a picture that is turned or scaled.
    @inline(__always) static var compact: Shape {
      #if AVX512
        .block
      #else
        .run
      #endif
    }
  }

  let place: Place
  let shape: Shape

  @inline(__always) func read(_ pixels: UnsafePointer<Pixel>) -> Pixels {
    #if AVX512
      if shape == .block { return loadBlock(pixels + place.offset) }
    #endif
    return load(pixels + place.offset)
  }

  @inline(__always) func write(_ colors: Pixels, to pixels: UnsafeMutablePointer<Pixel>) {
    #if AVX512
      if shape == .block { return storeBlock(colors, to: pixels + place.offset) }
    #endif
    store(colors, to: pixels + place.offset)
  }

  /// A mask of those of its pixels that are set in `rows`.
  @inline(__always) func lanes(in rows: RowBits) -> Pixels {
    #if AVX512
      if shape == .block { return blockMask(of: load(rows + place.y), x: place.x) }
    #endif
    return place.lanes(in: rows)
  }
}

/// Patches of one shape that cover some pixels of a box.
struct Patches {
  let places: Places
  let shape: Patch.Shape
  let box: PixelBox

  /// - Parameters:
  ///   - list: An empty list to fill.
  ///   - row: The pixels to cover in a row of `box`.
  @inline(__always) init(_ shape: Patch.Shape, in box: PixelBox, list: Places, row: (Int) -> UInt64) {
    var places: Places = list
    if shape == .run {
      for y: Int in box.rows { places.appendRuns(row(y), y: y) }
    } else {
      var y: Int = box.top
      while y < box.bottom {
        @inline(__always) func below(_ distance: Int) -> UInt64 { row(min(y &+ distance, box.bottom &- 1)) }
        places.appendRuns(row(y) | below(1) | below(2) | below(3), y: y, width: 4)
        y &+= 4
      }
    }
    (self.places, self.shape, self.box) = (places, shape, box)
  }
}
