// A stroke is the union of one strip for each flat piece, a wedge for each corner, and the caps. Walking up one side
// and back down the other traces all of them with the same winding, provided that the inner side of a corner passes
// through the corner itself. So the non-zero rule fills the union, and nothing needs intersecting.

extension Outline {
  /// Polygons whose non-zero fill is the stroke, true to `tolerance` within `view`. Given one, they are only for filling.
  package func strokePolygons(_ pen: Pen, tolerance: Double, within view: Box? = nil) -> [[SIMD2<Double>]] {
    guard pen.width > 0, pen.width < 1e90 else { return [] }
    return contours.flatMap { (contour: Contour) -> [[SIMD2<Double>]] in
      let area: Box = view ?? contour.segments.reduce(Box.null) { $0.union($1.controlBounds) }
      var stroker = Stroker(
        pen, Flattener(tolerance: tolerance, view: area.outset(by: pen.width)), cutsLongSides: view != nil)
      return stroker.stroke(contour)
    }
  }

  /// A path of lines whose non-zero fill is the stroke.
  package func stroked(_ pen: Pen, tolerance: Double) -> Outline {
    var result: Outline = Outline()
    for polygon: [SIMD2<Double>] in strokePolygons(pen, tolerance: tolerance) {
      result.elements += [.move(CGPoint(polygon[0]))] + polygon.dropFirst().map { .line(CGPoint($0)) } + [.close]
    }
    return result
  }
}

/// Strokes one subpath.
private struct Stroker {
  private let pen: Pen
  private let flattener: Flattener
  private let radius: Double
  /// The side toward `heading.perpendicular`.
  private var left: [SIMD2<Double>] = []
  private var right: [SIMD2<Double>] = []
  private var heading: SIMD2<Double> = SIMD2(1, 0)
  private let cutsLongSides: Bool

  init(_ pen: Pen, _ flattener: Flattener, cutsLongSides: Bool) {
    (self.pen, self.flattener, radius, self.cutsLongSides) = (pen, flattener, pen.width / 2, cutsLongSides)
  }

  mutating func stroke(_ contour: Outline.Contour) -> [[SIMD2<Double>]] {
    // A segment that only rounding gave a length points anywhere, and would grow a stray corner.
    let segments: [Outline.Segment] = contour.segments.filter { $0.controlBounds.size.max() > $0.noise }
    let first: SIMD2<Double> = segments.first?.startDirection ?? heading
    if segments.isEmpty, pen.cap == .butt || (contour.segments.isEmpty && !contour.isClosed) { return [] }
    heading = first
    addSides(at: contour.start)
    var cuttings: [[SIMD2<Double>]] = []
    for segment: Outline.Segment in segments {
      if cutsLongSides, right.count > 1 << 15 { cuttings += [Stroker.cut(&right), Stroker.cut(&left).reversed()] }
      turn(to: segment.startDirection ?? heading, at: segment.p0, join: pen.join)
      flattener.flatten(segment, radius: radius) { follow($0) }
    }
    if contour.isClosed, !segments.isEmpty {
      turn(to: first, at: contour.start, join: pen.join)
      return cuttings + [right, left.reversed()]
    }
    let end: SIMD2<Double> = segments.last?.p3 ?? contour.start
    right += cap(at: end, toward: heading)
    right += left.reversed()
    right += cap(at: contour.start, toward: -first)
    return cuttings + [right]
  }

  /// Takes a side's points as a polygon of their own, and leaves its two ends. The chord between those is then traced
  /// once each way, which changes no winding. One list of millions of points would be copied whenever it grew.
  private static func cut(_ side: inout [SIMD2<Double>]) -> [SIMD2<Double>] {
    defer { side = [side[0], side[side.count - 1]] }
    return side
  }

  private mutating func addSides(at point: SIMD2<Double>) {
    left.append(point + heading.perpendicular * radius)
    right.append(point - heading.perpendicular * radius)
  }

  private mutating func follow(_ piece: Outline.Segment) {
    let chord: SIMD2<Double> = piece.p3 - piece.p0
    guard !piece.isLine, let direction: SIMD2<Double> = chord.unit else { return addSides(at: piece.p3) }
    let end: SIMD2<Double> = piece.endDirection ?? direction
    // True normals keep caps square to the curve, but in a bend tighter than the pen the inner side would run backward.
    let swing: Double = (end - heading).length
    if swing * radius < chord.length, swing < 0.5 {
      heading = end
      return addSides(at: piece.p3)
    }
    turn(to: direction, at: piece.p0, join: .round)
    addSides(at: piece.p3)
    turn(to: end, at: piece.p3, join: .round)
  }

  private mutating func turn(to next: SIMD2<Double>, at corner: SIMD2<Double>, join: CGLineJoin) {
    let (sine, cosine): (Double, Double) = (heading.cross(next), heading.dot(next))
    guard cosine < 0 || abs(sine) > 1e-9 else { return }
    let outward: Double = sine >= 0 ? -radius : radius
    var outer: [SIMD2<Double>] = []
    if join == .round {
      let angle: Double = atan2(abs(sine), cosine)
      outer = arc(about: corner, from: heading.perpendicular * outward, by: sine >= 0 ? angle : -angle)
    } else if join == .miter, 1 + cosine > 1e-12, pen.miterLimit * ((1 + cosine) / 2).squareRoot() >= 1 {
      outer = [corner + (heading + next).perpendicular * (outward / (1 + cosine))]
    }
    if sine >= 0 {
      left.append(corner)
      right += outer
    } else {
      left += outer
      right.append(corner)
    }
    heading = next
    addSides(at: corner)
  }

  /// The points between the right side and the left.
  private func cap(at point: SIMD2<Double>, toward direction: SIMD2<Double>) -> [SIMD2<Double>] {
    let (ahead, side): (SIMD2<Double>, SIMD2<Double>) = (direction * radius, direction.perpendicular * radius)
    switch pen.cap {
    case .butt: return []
    case .round: return arc(about: point, from: -side, by: .pi)
    case .square: return [point + ahead - side, point + ahead + side]
    }
  }

  /// The points strictly between the ends of an arc.
  private func arc(about center: SIMD2<Double>, from ray: SIMD2<Double>, by angle: Double) -> [SIMD2<Double>] {
    let step: Double = (8 * flattener.tolerance / radius).squareRoot()
    let count: Int = Int((abs(angle) / step.clamped(1e-3, .pi / 4)).rounded(.up).clamped(1, 4096))
    return (1..<count).map { (index: Int) -> SIMD2<Double> in
      let turned: Double = angle * Double(index) / Double(count)
      return center + ray * cos(turned) + ray.perpendicular * sin(turned)
    }
  }
}
