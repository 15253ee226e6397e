// Cairo keeps the edges that cross a line sorted, so it pays for every crossing of two edges, and a tangled path has
// as many of those as the square of its length. Nothing is sorted here. Each edge adds its direction to the first sample
// to its right on every line that it crosses, and a running sum along the line is then each sample's winding number.
// The cost is the edges' total height plus the area, whatever crosses what.
//
// The fill rule is applied to each sample. Summing signed areas instead would be quicker, but would count the place
// where two strokes overlap in a pixel twice, and let opposite windings cancel.

import MultiplanePixels

/// Finds how much of each pixel a region covers, from 64 samples: four on each of sixteen lines.
struct WindingCounter: ~Copyable {
  /// One number for each line of a row of pixels.
  private typealias Lines = SIMD16<Int32>

  private struct Edge: BitwiseCopyable {
    /// Where it crosses `line`, in columns, with 32 bits of fraction.
    var x: Int
    /// What `x` gains from one line to the next.
    let step: Int
    /// The next line that it crosses, and the first below it.
    var line: Int32
    let end: Int32
    /// 1 downward and -1 upward.
    let direction: Int32
  }

  /// An edge until the sweep reaches its row. There may be millions, and fresh memory costs more than drawing them.
  /// It is true to a hundredth of a column, which is less than the least `lead`.
  private struct WaitingEdge: BitwiseCopyable {
    let x: Float
    let step: Float
    /// From the low bit: whether it runs downward, four bits for its first line in the row, and `Edge.end`.
    let packed: Int32

    @inline(__always) func started(in row: Int) -> Edge {
      Edge(
        x: Int(x * 0x1p32), step: Int(step * 0x1p32), line: Int32(row * 16) + (packed >> 1) & 15, end: packed >> 5,
        direction: (packed & 1) * 2 - 1)
    }
  }

  /// Samples to a pixel along x and y.
  private static var density: SIMD2<Double> { SIMD2(4, 16) }

  /// How far before the end of its column a line has its samples, as `Edge.x` counts. The lines' numbers with their bits
  /// reversed spread the samples evenly, and give an upright edge 64 levels.
  @inline(__always) private static func lead(ofLine line: Int) -> Int {
    Int(truncatingIfNeeded: (0xF7B3_D591_E6A2_C480 as UInt64) &>> (line &* 4) & 15) &<< 28 &+ 1 << 27
  }

  /// The sample that stands for a pixel without antialiasing: the first on the first line.
  private static var loneSample: SIMD2<Double> { SIMD2(31.0 / 32, 0.5) / density }

  private let bitmap: Bitmap
  private let region: Region
  /// In the order of the rows in which they start.
  private var waiting: Stack<WaitingEdge> = Stack()
  /// For each row, where the edges that start in it end.
  private var rowEnds: [Int]
  /// For each column of samples and one more, what the winding numbers gain there. All zero between rows.
  private let gains: UnsafeMutablePointer<Lines>

  /// Sets the alpha of a clear canvas to the region's coverage.
  static func cover(_ canvas: Canvas, with region: Region) {
    WindingCounter(canvas, region).sweep()
  }

  private init(_ canvas: Canvas, _ region: Region) {
    bitmap = canvas.bitmap
    self.region = region
    rowEnds = Array(repeating: 0, count: bitmap.height + 1)
    gains = .allocate(capacity: bitmap.width * 4 + 1)
    gains.initialize(repeating: .zero, count: bitmap.width * 4 + 1)

    let box: Box = region.isAntialiased ? canvas.box : canvas.box.offset(by: 0.5 - Self.loneSample)
    let polygons: [Region.Polygon] = region.polygons(within: box)
    // A counting sort.
    Self.forEachEdge(of: polygons, in: box) { row, _ in rowEnds[row + 1] += 1 }
    for row in 0..<bitmap.height { rowEnds[row + 1] += rowEnds[row] }
    waiting.resize(to: rowEnds[bitmap.height])
    Self.forEachEdge(of: polygons, in: box) { row, edge in
      waiting[rowEnds[row]] = edge
      rowEnds[row] += 1
    }
  }

  deinit { gains.deallocate() }

  /// Visits the edges that cross a line. The polygons lie within `box`, but for rounding.
  @inline(__always) private static func forEachEdge(
    of polygons: [Region.Polygon], in box: Box, _ visit: (_ firstRow: Int, WaitingEdge) -> Void
  ) {
    let limit: SIMD2<Double> = box.size.rounded(.toNearestOrEven) * density
    func placed(_ point: SIMD2<Double>) -> (x: Double, y: Double, line: Int32) {
      let scaled: SIMD2<Double> = (point - box.low) * density
      let y: Double = scaled.y.clamped(0, limit.y)
      return (scaled.x.clamped(0, limit.x), y, Int32(y + 0.5))
    }
    for polygon in polygons {
      guard var from = polygon.last.map(placed) else { continue }
      for point in polygon {
        let to = placed(point)
        defer { from = to }
        guard from.line != to.line else { continue }
        let (top, bottom) = from.line < to.line ? (from, to) : (to, from)
        let slope: Double = (bottom.x - top.x) / (bottom.y - top.y)
        let x: Double = (top.x + slope * (Double(top.line) + 0.5 - top.y)).clamped(0, limit.x)
        // Only an edge that crosses a single line can be flatter than this, and it takes no step.
        let step: Double = slope.clamped(-limit.x, limit.x)
        let packed: Int32 = bottom.line << 5 | (top.line & 15) << 1 | (from.line < to.line ? 1 : 0)
        visit(Int(top.line) >> 4, WaitingEdge(x: Float(x), step: Float(step), packed: packed))
      }
    }
  }

  private func sweep() {
    // Those that reach the present row.
    var edges: Stack<Edge> = Stack()
    for row in 0..<bitmap.height {
      for index in (row == 0 ? 0 : rowEnds[row - 1])..<rowEnds[row] { edges.append(waiting[index].started(in: row)) }
      guard edges.count > 0 else { continue }
      var kept: Int = 0
      for index in edges.indices {
        var edge: Edge = edges[index]
        cross(row, by: &edge)
        edges[kept] = edge
        kept &+= edge.line == edge.end ? 0 : 1
      }
      edges.resize(to: kept)
      resolve(row)
    }
  }

  /// Notes where an edge crosses the lines of a row, and moves it on to the next.
  @inline(__always) private func cross(_ row: Int, by edge: inout Edge) {
    let numbers: UnsafeMutablePointer<Int32> = UnsafeMutableRawPointer(gains).assumingMemoryBound(to: Int32.self)
    let start: Int = Int(edge.line) & 15
    let end: Int = min(Int(edge.end) &- row &* 16, 16)
    let (step, direction): (Int, Int32) = (edge.step, edge.direction)
    var x: Int = edge.x
    @inline(__always) func mark(_ line: Int) {
      numbers[(x &+ Self.lead(ofLine: line)) &>> 32 &* 16 &+ line] &+= direction
      x &+= step
    }
    // With constant bounds the loop is unrolled.
    if end &- start == 16 {
      for line in 0..<16 { mark(line) }
    } else {
      for line in Range(uncheckedBounds: (start, end)) { mark(line) }
    }
    edge.x = x
    edge.line = Int32(truncatingIfNeeded: row &* 16 &+ end)
  }

  private func resolve(_ row: Int) {
    let pixels: UnsafeMutablePointer<Pixel> = bitmap.base + row * bitmap.width
    // The bits of a winding number that put its sample inside.
    let telling: Int32 = region.rule == .winding ? -1 : 1
    let isAntialiased: Bool = region.isAntialiased
    var windings: Lines = .zero
    for x in 0..<bitmap.width {
      let columns: UnsafeMutablePointer<Lines> = gains + x &* 4
      let lone: Int32 = (windings[0] &+ columns[0][0]) & telling
      var inside: Lines = .zero
      for column in 0..<4 {
        windings &+= columns[column]
        columns[column] = .zero
        // A number or its negative has the sign bit set, unless it is zero.
        let bits: Lines = windings & telling
        inside &-= (bits | (0 &- bits)) &>> 31
      }
      let alpha: Int32 = isAntialiased ? (inside.wrappedSum() &* 255 &+ 32) &>> 6 : lone == 0 ? 0 : 255
      pixels[x] = Pixel(truncatingIfNeeded: alpha) &<< 24
    }
    gains[bitmap.width * 4] = .zero
  }
}
