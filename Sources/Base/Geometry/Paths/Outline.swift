/// A path as a value.
package struct Outline: Hashable, Sendable {
  package enum Element: Hashable, Sendable {
    case move(CGPoint)
    case line(CGPoint)
    /// The control point, then the end.
    case quad(CGPoint, CGPoint)
    /// The two control points, then the end.
    case cubic(CGPoint, CGPoint, CGPoint)
    case close

    package var points: [CGPoint] {
      switch self {
      case .move(let p), .line(let p): [p]
      case .quad(let c, let p): [c, p]
      case .cubic(let c, let d, let p): [c, d, p]
      case .close: []
      }
    }

    package func map(_ change: (CGPoint) -> CGPoint) -> Element {
      switch self {
      case .move(let p): .move(change(p))
      case .line(let p): .line(change(p))
      case .quad(let c, let p): .quad(change(c), change(p))
      case .cubic(let c, let d, let p): .cubic(change(c), change(d), change(p))
      case .close: .close
      }
    }
  }

  /// One subpath. If it is closed, its last segment ends at `start`.
  struct Contour {
    var start: SIMD2<Double>
    var segments: [Segment] = []
    var isClosed: Bool = false
  }

  package var elements: [Element]

  package init(elements: [Element] = []) { self.elements = elements }

  init(_ contours: [Contour]) {
    elements = []
    for contour: Contour in contours {
      elements.append(.move(CGPoint(contour.start)))
      elements += contour.segments.map(\.element)
      if contour.isClosed { elements.append(.close) }
    }
  }

  package func applying(_ transform: CGAffineTransform) -> Outline {
    transform.isIdentity ? self : Outline(elements: elements.map { $0.map { $0.applying(transform) } })
  }

  /// Where the next element would start.
  package var currentPoint: CGPoint? {
    guard let last: Element = elements.last else { return nil }
    if let end: CGPoint = last.points.last { return end }
    for case .move(let start) in elements.reversed() { return start }
    return nil
  }

  /// The box around every point, control points included.
  package var controlBounds: Box {
    elements.reduce(Box.null) { $1.points.reduce($0) { $0.including(SIMD2($1)) } }
  }

  /// The box around the curves themselves.
  package var bounds: Box {
    contours.reduce(Box.null) { $1.segments.reduce($0.including($1.start)) { $0.union($1.bounds) } }
  }

  /// What is drawn, in order. Moves are left out, and so is a close that has no distance to go.
  package var segments: [Segment] { contours.flatMap(\.segments) }

  /// The subpaths. Elements that are not finite are skipped, so that nothing downstream need doubt a coordinate.
  var contours: [Contour] {
    var result: [Contour] = []
    var pen: SIMD2<Double> = .zero
    for element: Element in elements {
      let points: [SIMD2<Double>] = element.points.map { SIMD2($0) }
      guard points.allSatisfy({ $0.isUsable }) else { continue }
      guard let end: SIMD2<Double> = points.last else {
        guard let start: SIMD2<Double> = result.last?.start else { continue }
        if pen != start { result[result.count - 1].segments.append(Segment(pen, start)) }
        result[result.count - 1].isClosed = true
        pen = start
        continue
      }
      defer { pen = end }
      let segment: Segment? =
        switch element {
        case .line: Segment(pen, end)
        case .quad: Segment(pen, pen + (points[0] - pen) * (2.0 / 3), end + (points[0] - end) * (2.0 / 3), end)
        case .cubic: Segment(pen, points[0], points[1], end)
        case .move, .close: nil
        }
      guard let segment, !result.isEmpty else {
        result.append(Contour(start: end))
        continue
      }
      if result[result.count - 1].isClosed { result.append(Contour(start: pen)) }
      result[result.count - 1].segments.append(segment)
    }
    return result
  }
}
