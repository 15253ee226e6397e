import MultiplanePixels

/// Which pixels of a tile, and which of their sixteen samples, lie inside a convex shape.
///
/// Along any horizontal line a convex shape is one interval. So each edge only raises a left bound or lowers a right
/// one. `scan` does that for the extreme samples of a vector of rows at a time, which sorts pixels into empty, partial and
/// full. `prepareSamples` does it for every sample, in the rows that have partial pixels.
struct Coverage: BitwiseCopyable {
  /// Pixels that may have a sample inside.
  let touched: RowBits
  /// Pixels with every sample inside. It has four spare rows, for the blocks that reach below a tile.
  let full: RowBits
  /// Four arrays of a number a row: where touched pixels start, where full ones start, and where each end.
  private let bounds: UnsafeMutablePointer<Float>
  /// For each row, the left bounds of sixteen samples, then their right bounds.
  private let sampleBounds: UnsafeMutablePointer<Floats>
  /// The numbers from 0, which are quicker to load into every lane than to convert.
  private let numbers: UnsafeMutablePointer<Float>

  init(_ scratch: Scratch) {
    numbers = scratch.allocate(tileSize)
    for number: Int in 0..<tileSize { numbers[number] = Float(number) }
    touched = scratch.allocate(tileSize)
    full = scratch.allocate(tileSize + 4)
    bounds = scratch.allocate(4 * tileSize)
    sampleBounds = scratch.allocate(2 * sampleParts * tileSize)
  }

  /// Fills `touched` and `full` for `rows`. The shape is what `edges` leave of `box`.
  func scan(_ box: PixelBox, edges: Run<TileEdge>, rows: Range<Int>) {
    guard !edges.isEmpty else { return fill(box, rows: rows) }
    let (left, right): (Float, Float) = (Float(box.left), Float(box.right))
    let groups: Range<Int> = Range(
      uncheckedBounds: (vector(of: rows.lowerBound), vector(of: rows.upperBound &- 1) &+ 1))
    for group: Int in groups {
      let y: Floats = load(numbers + group &* laneCount)
      let isInside: Pixels = isWithin(
        y, from: Floats(repeating: Float(box.top)), to: Floats(repeating: Float(box.bottom)))
      let end: Floats = cast(isInside & right.bitPattern)
      for side: Int in 0..<4 { store(side < 2 ? Floats(repeating: left) : end, to: bound(side, group)) }
    }
    for edge: TileEdge in edges {
      let (low, high): (Float, Float) = edge.offsetRange
      var group: Int = vector(of: Int(edge.top))
      while group &* laneCount < Int(edge.bottom) {
        let y: Floats = load(numbers + group &* laneCount)
        var x: Floats = edge.slope * (y - edge.y0) + edge.x0
        if laneCount > 8 {
          // An edge is applied to whole eights of rows in every build, so that all round alike. NaN changes no bound.
          let (top, bottom): (Float, Float) = (Float(edge.top & ~7), Float((edge.bottom &+ 7) & ~7))
          x = cast((cast(x) as Pixels) | ~isWithin(y, from: Floats(repeating: top), to: Floats(repeating: bottom)))
        }
        if edge.isLeft {
          store(greater(x + low, load(bound(0, group))), to: bound(0, group))
          store(greater(x + high, load(bound(1, group))), to: bound(1, group))
        } else {
          store(lesser(x + high, load(bound(2, group))), to: bound(2, group))
          store(lesser(x + low, load(bound(3, group))), to: bound(3, group))
        }
        group &+= 1
      }
    }
    for group: Int in groups {
      @inline(__always) func write(_ side: Int, to target: RowBits) {
        let start: Ints = ceiling(clamp(load(bound(side, group)), 0, Float(tileSize)))
        let end: Ints = ceiling(clamp(load(bound(side &+ 2, group)), 0, Float(tileSize)))
        store(bits(from: start.lowHalf, to: end.lowHalf), to: target + group &* laneCount)
        store(bits(from: start.highHalf, to: end.highHalf), to: target + group &* laneCount + Rows.scalarCount)
      }
      write(0, to: touched)
      write(1, to: full)
    }
  }

  /// As `scan`, for a shape that is its box.
  @inline(__always) private func fill(_ box: PixelBox, rows: Range<Int>) {
    let (columns, inside): (Rows, UInt64) = (Rows(repeating: box.columnBits), box.rowBits)
    var y: Int = rows.lowerBound & -Rows.scalarCount
    repeat {
      let bits: Rows = columns & rowMask(of: inside &>> y)
      store(bits, to: touched + y)
      store(bits, to: full + y)
      y &+= Rows.scalarCount
    } while y < rows.upperBound
  }

  /// Makes `samples(at:part:)` valid in the rows whose bit is set.
  func prepareSamples(_ box: PixelBox, edges: Run<TileEdge>, rows: UInt64) {
    let left: Floats = Floats(repeating: Float(box.left))
    let right: Floats = Floats(repeating: Float(box.right))
    for y: Int in rows.trailingZeroBitCount..<tileSize &- rows.leadingZeroBitCount {
      let row: UnsafeMutablePointer<Floats> = sampleBounds + y &* 2 &* sampleParts
      let end: Floats = y >= box.top && y < box.bottom ? right : .zero
      forEachSamplePart { (row[$0], row[sampleParts &+ $0]) = (left, end) }
    }
    for edge: TileEdge in edges {
      let (first, second): (Floats, Floats) = (edge.sampleOffsets(0), edge.sampleOffsets(sampleParts - 1))
      let span: UInt64 = (UInt64.max &<< edge.top) & (UInt64.max &>> (64 &- edge.bottom))
      var rest: UInt64 = rows & span
      while rest != 0 {
        let y: Int = rest.trailingZeroBitCount
        rest &= rest &- 1
        let x: Floats = edge.slope * (Floats(repeating: numbers[y]) - edge.y0) + edge.x0
        let row: UnsafeMutablePointer<Floats> = sampleBounds + y &* 2 &* sampleParts
        if edge.isLeft {
          forEachSamplePart { row[$0] = greater(x + ($0 == 0 ? first : second), row[$0]) }
        } else {
          forEachSamplePart { row[sampleParts &+ $0] = lesser(x + ($0 == 0 ? first : second), row[sampleParts &+ $0]) }
        }
      }
    }
  }

  /// A mask for one part of a pixel's sixteen samples.
  @inline(__always) func samples(at place: Place, part: Int) -> Pixels {
    let row: UnsafeMutablePointer<Floats> = sampleBounds + (place.y &* 2 &* sampleParts &+ part)
    return isWithin(Floats(repeating: numbers[place.x]), from: row[0], to: row[sampleParts])
  }

  @inline(__always) private func vector(of row: Int) -> Int { row &>> laneCount.trailingZeroBitCount }

  @inline(__always) private func bound(_ side: Int, _ group: Int) -> UnsafeMutablePointer<Float> {
    bounds + (side &* tileSize &+ group &* laneCount)
  }
}

extension TileEdge {
  // Samples sit just off their nominal places, so that edges at round coordinates never pass exactly through one,
  // where rounding would decide. It has the effect of a top-left rule.
  @inline(__always) private static var center: (x: Float, y: Float) { (0.5 + 0x1p-10, 0.5 + 0x1.4p-11) }

  /// What to add to the edge's x at the top of a row, to compare it with a pixel's index for each sample.
  @inline(__always) fileprivate func sampleOffsets(_ part: Int) -> Floats {
    // In 32nds of a pixel. Each sample has a row and a column of its own, and among such patterns this one was found,
    // by annealing, to misjudge the area under a straight edge least: by 3.5% on average and 12% at worst.
    let x: Floats = counting(from: part &* 8) * 2 - 15
    let y: Floats = inEights {
      $0 &+ part == 0 ? SIMD8(15, -5, 3, -13, 7, -3, -11, 13) : SIMD8(1, 9, -7, -15, -1, 11, 5, -9)
    }
    let spread: Float = isHard ? 0 : 1 / 32
    return slope * (y * spread + TileEdge.center.y) - (x * spread + TileEdge.center.x)
  }

  /// The least and the greatest of `sampleOffsets`.
  @inline(__always) fileprivate var offsetRange: (Float, Float) {
    if isHard {
      let offset: Float = slope * TileEdge.center.y - TileEdge.center.x
      return (offset, offset)
    }
    let (first, last): (Floats, Floats) = (sampleOffsets(0), sampleOffsets(sampleParts - 1))
    return (reduce(lesser(first, last), by: lesser), reduce(greater(first, last), by: greater))
  }
}
