import MultiplaneScene

/// A half-plane of the canvas.
struct Edge: Equatable, BitwiseCopyable {
  enum Relation { case inside, outside, crossing }

  /// Scaled so that the greater of `|a|` and `|b|` is 1.
  let line: Line
  /// The rows in which this edge may bound its polygon.
  var top: Int16 = 0
  var bottom: Int16 = .max
  /// Whether only the centre of a pixel is tested.
  let isHard: Bool

  @inline(__always) init(_ line: Line, isHard: Bool) {
    let k: Double = 1 / max(abs(line.a), abs(line.b))
    // A line at infinity is moved to just beyond any canvas.
    self.line =
      (line.c * k).isFinite
      ? Line(a: line.a * k, b: line.b * k, c: line.c * k) : Line(a: 1, b: 0, c: line.c > 0 ? 1e9 : -1e9)
    self.isHard = isHard
  }

  /// Limits it to the rows between its two ends.
  @inline(__always) mutating func confine(between a: Double, and b: Double) {
    (top, bottom) = (Int16(min(a, b).clamped(0, 32_000)), Int16((max(a, b) + 1).clamped(0, 32_000)))
  }

  /// Where the samples of `box` lie.
  @inline(__always) func relation(to box: PixelBox, samples: Box) -> Relation {
    guard Int(top) < box.bottom, Int(bottom) > box.top else { return .inside }
    let range: (low: Double, high: Double) = line.range(in: samples)
    return range.low >= 0 ? .inside : range.high < 0 ? .outside : .crossing
  }

  /// The same boundary, measured from the corner of `tile`, for the rows of `box`.
  @inline(__always) func placed(in tile: PixelBox, box: PixelBox) -> TileEdge {
    let middle: Double = Double(tileSize / 2)
    let value: Double = line.value(at: SIMD2(Double(tile.left), Double(tile.top)) + middle)
    // A level edge leans by a negligible amount, always the same way, so that it too has a left and a right.
    let a: Double = abs(line.a) < 1e-7 ? 1e-7 * line.b : line.a
    let isSteep: Bool = abs(a) >= abs(line.b)
    return TileEdge(
      slope: Float(-line.b / a),
      x0: Float(isSteep ? middle - value * a : middle), y0: Float(isSteep ? middle : middle - value * line.b),
      top: UInt8(truncatingIfNeeded: max(Int(top), box.top) &- tile.top),
      bottom: UInt8(truncatingIfNeeded: min(Int(bottom), box.bottom) &- tile.top), isLeft: a > 0, isHard: isHard)
  }
}
