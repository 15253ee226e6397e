/// Cuts curves into pieces that pass for lines.
///
/// Only pieces that touch the view are refined, so a curve a billion times larger than the picture costs a few dozen
/// halvings. The rest become their chords, which wind round every point of the view just as the curves did.
struct Flattener {
  /// Enough halvings to get from the largest usable coordinate to a fraction of a pixel.
  static let depthLimit: Int = 360

  let tolerance: Double
  let view: Box

  /// The tolerance is kept above a ten-millionth of the view, which bounds a curve to some thousands of pieces.
  init(tolerance: Double, view: Box) {
    (self.tolerance, self.view) = (max(1e-100, tolerance, view.size.max() * 1e-7), view)
  }

  /// Visits the pieces in order. With a `radius`, they also turn little enough for a pen of that radius.
  func flatten(_ segment: Outline.Segment, radius: Double = 0, depth: Int = 0, _ visit: (Outline.Segment) -> Void) {
    guard !segment.isLine, depth < Flattener.depthLimit, segment.controlBounds.touches(view),
      !isFlat(segment, radius: radius)
    else { return visit(segment) }
    let (first, second): (Outline.Segment, Outline.Segment) = segment.halves
    flatten(first, radius: radius, depth: depth + 1, visit)
    flatten(second, radius: radius, depth: depth + 1, visit)
  }

  private func isFlat(_ s: Outline.Segment, radius: Double) -> Bool {
    let limit: Double = max(tolerance, s.noise)
    // A cubic strays from its chord by at most three quarters of its greatest second difference.
    let bend: Double = max(((s.p2 - s.p1) - (s.p1 - s.p0)).length, ((s.p3 - s.p2) - (s.p2 - s.p1)).length)
    guard bend * 0.75 <= limit else { return false }
    guard radius > 0, s.controlBounds.size.max() > limit, let start: SIMD2<Double> = s.startDirection,
      let end: SIMD2<Double> = s.endDirection
    else { return true }
    return radius * (1 - start.dot(end)) / 4 <= limit
  }
}

extension Outline.Segment {
  /// A distance below which rounding hides this segment's shape.
  var noise: Double { max(abs(p0.x), abs(p0.y), abs(p3.x), abs(p3.y)) * 1e-13 }
}

extension Box {
  /// Whether the boxes share a point. Either may be flat.
  package func touches(_ other: Box) -> Bool {
    low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y && other.low.y <= high.y
  }
}

extension Outline {
  /// One polygon for each subpath, true to `tolerance` within `view`.
  package func polygons(tolerance: Double, within view: Box) -> [[SIMD2<Double>]] {
    let flattener: Flattener = Flattener(tolerance: tolerance, view: view)
    return contours.map { contour in
      var points: [SIMD2<Double>] = [contour.start]
      for segment: Segment in contour.segments { flattener.flatten(segment) { points.append($0.p3) } }
      return points
    }
  }

  /// The same path with lines in place of curves.
  package func flattened(tolerance: Double) -> Outline {
    Outline(
      contours.map { contour in
        var lines: [Segment] = []
        for segment: Segment in contour.segments {
          Flattener(tolerance: tolerance, view: segment.controlBounds).flatten(segment) {
            lines.append(Segment($0.p0, $0.p3))
          }
        }
        return Contour(start: contour.start, segments: lines, isClosed: contour.isClosed)
      })
  }

  /// Whether `point` would be filled. Points on the path count as inside, as is assumed of Core Graphics.
  package func contains(_ point: SIMD2<Double>, rule: CGPathFillRule) -> Bool {
    let nearness: Double = 1e-9
    let spot: Box = Box(low: point, high: point).outset(by: nearness)
    var winding: Int = 0
    for polygon: [SIMD2<Double>] in polygons(tolerance: nearness, within: spot) where polygon.count > 1 {
      var a: SIMD2<Double> = polygon[polygon.count - 1]
      for b: SIMD2<Double> in polygon {
        let side: Double = (b - a).cross(point - a)
        if abs(side) <= nearness * (b - a).length, Box(low: a, high: a).including(b).touches(spot) { return true }
        if a.y <= point.y, b.y > point.y, side > 0 { winding += 1 }
        if b.y <= point.y, a.y > point.y, side < 0 { winding -= 1 }
        a = b
      }
    }
    return rule == .winding ? winding != 0 : !winding.isMultiple(of: 2)
  }
}
