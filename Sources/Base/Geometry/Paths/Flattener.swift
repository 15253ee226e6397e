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
    guard bend * 0.75 <= limit else { return isStraight(s, radius: radius, within: limit / 8) }
    guard radius > 0, s.controlBounds.size.max() > limit, let start: SIMD2<Double> = s.startDirection,
      let end: SIMD2<Double> = s.endDirection
    else { return true }
    return radius * (1 - start.dot(end)) / 4 <= limit
  }

  /// Whether a curve only changes its speed along its chord, as those of a dense chart do.
  private func isStraight(_ s: Outline.Segment, radius: Double, within limit: Double) -> Bool {
    let (chord, length): (SIMD2<Double>, Double) = (s.p3 - s.p0, (s.p3 - s.p0).length)
    func follows(_ handle: SIMD2<Double>) -> Bool {
      let along: Double = handle.dot(chord) / length
      guard abs(handle.cross(chord)) <= limit * length, along > 0, along <= length else { return false }
      // A pen that is held askew draws a narrower line.
      return radius * (1 - along / handle.length) <= limit
    }
    return follows(s.p1 - s.p0) && follows(s.p3 - s.p2)
  }
}

extension Outline.Segment {
  /// A distance below which rounding hides this segment's shape.
  var noise: Double { max(abs(p0.x), abs(p0.y), abs(p3.x), abs(p3.y)) * 1e-13 }
}
