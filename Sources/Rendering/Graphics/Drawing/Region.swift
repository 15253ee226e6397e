import MultiplanePixels

/// An area bounded by polygons, in pixel coordinates.
struct Region {
  typealias Polygon = [SIMD2<Double>]

  /// How far a polygon may stray from its curve, in pixels.
  static let tolerance: Double = 0.03

  let polygons: [Polygon]
  let rule: CGPathFillRule
  let isAntialiased: Bool
  let bounds: Box

  /// Polygons with a point that is not finite are dropped.
  init(_ polygons: [Polygon], rule: CGPathFillRule = .winding, isAntialiased: Bool = true) {
    self.polygons = polygons.filter { $0.count > 2 && $0.allSatisfy { $0.isUsable } }
    (self.rule, self.isAntialiased) = (rule, isAntialiased)
    bounds = self.polygons.reduce(Box.null) { $1.reduce($0) { $0.including($1) } }
  }

  /// Whether there are so many edges, in all or across one row of `area`, that sorting them could cost more than
  /// drawing them. A line of text stays well below both limits.
  func isCrowded(within area: Box) -> Bool {
    let (mostInRow, most): (Int, Int) = (512, 32_768)
    let count: Int = polygons.reduce(0) { $0 + $1.count }
    guard count > mostInRow, !area.isEmpty else { return false }
    guard count <= most else { return true }

    let height: Double = area.size.y.clamped(0, Double(Bitmap.sideLimit))
    var changes = [Int](repeating: 0, count: Int(height) + 2)
    func row(_ point: SIMD2<Double>) -> Int { Int((point.y - area.low.y).clamped(0, height) + 0.5) }
    for polygon in polygons {
      var from: Int = row(polygon[polygon.count - 1])
      for point in polygon {
        let to: Int = row(point)
        changes[min(from, to)] += 1
        changes[max(from, to)] -= 1
        from = to
      }
    }
    var crossing: Int = 0
    return changes.contains {
      crossing += $0
      return crossing > mostInRow
    }
  }

  /// The polygons cut down to `box`, with the winding of every point inside it unchanged.
  func polygons(within box: Box) -> [Polygon] {
    if bounds.union(box) == box { return polygons }
    return polygons.map { (polygon: Polygon) -> Polygon in
      (0..<2).reduce(polygon) {
        Region.cut(Region.cut($0, axis: $1, at: box.low[$1], keeping: 1), axis: $1, at: box.high[$1], keeping: -1)
      }
    }
  }

  /// One step of Sutherland and Hodgman's algorithm.
  private static func cut(_ polygon: Polygon, axis: Int, at edge: Double, keeping sign: Double) -> Polygon {
    guard var previous: SIMD2<Double> = polygon.last else { return [] }
    var result: Polygon = []
    for point: SIMD2<Double> in polygon {
      let (from, to): (Double, Double) = ((previous[axis] - edge) * sign, (point[axis] - edge) * sign)
      if (from >= 0) != (to >= 0) {
        // Measuring from the nearer end keeps the crossing exact when the other is astronomically far.
        var crossing: SIMD2<Double> =
          abs(from) < abs(to)
          ? previous + (point - previous) * (from / (from - to)) : point + (previous - point) * (to / (to - from))
        crossing[axis] = edge
        result.append(crossing)
      }
      if to >= 0 { result.append(point) }
      previous = point
    }
    return result
  }
}

extension Box {
  /// The smallest box of whole pixels around this one.
  var wholePixels: Box { Box(low: low.rounded(.down), high: high.rounded(.up)) }

  func corners(under transform: CGAffineTransform) -> Region.Polygon {
    (0..<4).map { SIMD2(CGPoint(corner($0)).applying(transform)) }
  }

  func applying(_ transform: CGAffineTransform) -> Box { corners(under: transform).reduce(.null) { $0.including($1) } }
}

extension CGAffineTransform {
  /// Nil if the transform collapses the plane or is not finite.
  var inverse: CGAffineTransform? { Homography(self).inverse != nil && tx.isFinite && ty.isFinite ? inverted() : nil }
}
