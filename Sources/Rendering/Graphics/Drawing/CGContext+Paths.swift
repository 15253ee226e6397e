extension CGContext {
  /// Discards the current path.
  public func beginPath() { currentPath = CGMutablePath() }

  /// Starts a subpath.
  public func move(to point: CGPoint) { currentPath.move(to: point, transform: state.transform) }

  /// Adds a line from the current point.
  public func addLine(to point: CGPoint) { currentPath.addLine(to: point, transform: state.transform) }

  /// Adds a subpath of lines through the points.
  public func addLines(between points: [CGPoint]) { currentPath.addLines(between: points, transform: state.transform) }

  /// Adds a quadratic curve from the current point.
  public func addQuadCurve(to end: CGPoint, control: CGPoint) {
    currentPath.addQuadCurve(to: end, control: control, transform: state.transform)
  }

  /// Adds a cubic curve from the current point.
  public func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint) {
    currentPath.addCurve(to: end, control1: control1, control2: control2, transform: state.transform)
  }

  /// Adds a rectangle.
  public func addRect(_ rect: CGRect) { currentPath.addRect(rect, transform: state.transform) }

  /// Adds rectangles.
  public func addRects(_ rects: [CGRect]) { currentPath.addRects(rects, transform: state.transform) }

  /// Adds the ellipse that fills a rectangle.
  public func addEllipse(in rect: CGRect) { currentPath.addEllipse(in: rect, transform: state.transform) }

  /// Adds an arc, joined by a line to the current point. `clockwise` means toward smaller angles.
  public func addArc(center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool) {
    currentPath.addArc(
      center: center, radius: radius, startAngle: startAngle, endAngle: endAngle, clockwise: clockwise,
      transform: state.transform)
  }

  /// Adds the arc that rounds the corner made by the current point and the two given.
  public func addArc(tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat) {
    currentPath.addArc(tangent1End: tangent1End, tangent2End: tangent2End, radius: radius, transform: state.transform)
  }

  /// Adds the elements of a path.
  public func addPath(_ path: CGPath) { currentPath.addPath(path, transform: state.transform) }

  /// Joins the current point to the start of its subpath.
  public func closePath() { currentPath.closeSubpath() }

  /// Replaces the current path with one whose fill is its stroke.
  public func replacePathWithStrokedPath() {
    let outline: Outline = userOutline
    let dashed: Outline = state.dashes.flatMap { outline.dashed($0) } ?? outline
    let stroke: Outline = dashed.stroked(state.pen, tolerance: Region.tolerance / state.transform.greatestStretch)
    currentPath = CGMutablePath(stroke.applying(state.transform))
  }

  /// A copy of the current path in user space, or nil if it is empty.
  public var path: CGPath? { isPathEmpty ? nil : CGPath(userOutline) }

  /// Whether the current path has no elements.
  public var isPathEmpty: Bool { currentPath.isEmpty }

  /// Where the next element would start.
  public var currentPointOfPath: CGPoint { isPathEmpty ? .zero : convertToUserSpace(currentPath.currentPoint) }

  /// The box around every point of the current path, control points included.
  public var boundingBoxOfPath: CGRect { userOutline.controlBounds.rectOrNull }

  /// Whether drawing the current path in `mode` would cover `point`.
  public func pathContains(_ point: CGPoint, mode: CGPathDrawingMode) -> Bool {
    if let rule: CGPathFillRule = mode.fillRule, userOutline.contains(SIMD2(point), rule: rule) { return true }
    guard mode.strokes else { return false }
    let kept: CGMutablePath = currentPath
    defer { currentPath = kept }
    replacePathWithStrokedPath()
    return userOutline.contains(SIMD2(point), rule: .winding)
  }

  // MARK: Painting

  /// Fills or strokes the current path, or both, and discards it.
  public func drawPath(using mode: CGPathDrawingMode) {
    if let rule: CGPathFillRule = mode.fillRule {
      paint(.color(state.fill), in: region(of: currentPath.outline, rule: rule, within: relevantArea))
    }
    if mode.strokes { stroke(userOutline) }
    beginPath()
  }

  /// Fills the current path and discards it.
  public func fillPath(using rule: CGPathFillRule = .winding) { drawPath(using: rule == .winding ? .fill : .eoFill) }

  /// Strokes the current path and discards it.
  public func strokePath() { drawPath(using: .stroke) }

  /// Fills a rectangle, and discards the current path.
  public func fill(_ rect: CGRect) { fill([rect]) }

  /// Fills rectangles, and discards the current path.
  public func fill(_ rects: [CGRect]) { drawNewPath(.fill) { addRects(rects) } }

  /// Fills an ellipse, and discards the current path.
  public func fillEllipse(in rect: CGRect) { drawNewPath(.fill) { addEllipse(in: rect) } }

  /// Strokes a rectangle, and discards the current path.
  public func stroke(_ rect: CGRect) { drawNewPath(.stroke) { addRect(rect) } }

  /// Strokes a rectangle with a width of its own, and discards the current path.
  public func stroke(_ rect: CGRect, width: CGFloat) {
    saveGState()
    setLineWidth(width)
    stroke(rect)
    restoreGState()
  }

  /// Strokes an ellipse, and discards the current path.
  public func strokeEllipse(in rect: CGRect) { drawNewPath(.stroke) { addEllipse(in: rect) } }

  /// Strokes a line between each pair of points, and discards the current path.
  public func strokeLineSegments(between points: [CGPoint]) {
    drawNewPath(.stroke) {
      for index: Int in 0..<points.count / 2 { addLines(between: [points[index * 2], points[index * 2 + 1]]) }
    }
  }

  /// Makes a rectangle transparent.
  public func clear(_ rect: CGRect) {
    saveGState()
    (state.blendMode, state.alpha, state.shadow) = (.clear, 1, nil)
    fill(rect)
    restoreGState()
  }

  /// A long path may have more dashes than a short one, since they then cost in proportion to what it is made of.
  private static let dashesToAnElement: Int = 16

  /// Strokes a path in user space.
  func stroke(_ outline: Outline) {
    let transform: CGAffineTransform = state.transform
    guard let inverse: CGAffineTransform = transform.inverse, state.pen.width > 0, !relevantArea.isEmpty else { return }
    let view: Box = relevantArea.outset(by: 1).applying(inverse)
    let stretch: Double = transform.greatestStretch
    var (outline, color): (Outline, RGBA) = (outline, state.stroke)
    if let dashes: DashPattern = state.dashes {
      // Dashes too fine to tell apart, or too many to cut, look like a solid line of their average coverage.
      let isDistinct: Bool = dashes.period / Double(dashes.lengths.count / 2) * stretch >= 0.25
      // The points of a round cap grow with the root of its size.
      let cost: Double = state.pen.cap == .round ? (state.pen.width * stretch / 2).squareRoot().clamped(1, 500) : 1
      let limit = Int(Double(Outline.dashLimit + CGContext.dashesToAnElement * outline.elements.count) / cost)
      if isDistinct,
        let dashed: Outline = outline.dashed(dashes, within: view.outset(by: state.pen.reach), limit: limit)
      {
        outline = dashed
      } else {
        if isDistinct { Warnings.report("a path with too many dashes is drawn as a fainter solid line") }
        let caps: Double = state.pen.cap == .butt ? 0 : state.pen.width
        let gaps: [Double] = stride(from: 1, to: dashes.lengths.count, by: 2).map { max(0, dashes.lengths[$0] - caps) }
        color.components.w *= 1 - gaps.reduce(0, +) / dashes.period
      }
    }
    var polygons: [Region.Polygon] = outline.strokePolygons(
      state.pen, tolerance: Region.tolerance / stretch, within: view)
    // In place, since there may be millions of points.
    let placement = Homography(transform)
    for index in polygons.indices {
      for corner in polygons[index].indices { polygons[index][corner] = placement.project(polygons[index][corner]) }
    }
    paint(.color(color), in: Region(polygons, isAntialiased: isAntialiased))
  }

  private var userOutline: Outline { currentPath.outline.applying(state.transform.inverted()) }

  private func drawNewPath(_ mode: CGPathDrawingMode, _ build: () -> Void) {
    beginPath()
    build()
    drawPath(using: mode)
  }
}

extension CGPathDrawingMode {
  fileprivate var fillRule: CGPathFillRule? {
    switch self {
    case .fill, .fillStroke: .winding
    case .eoFill, .eoFillStroke: .evenOdd
    case .stroke: nil
    }
  }

  fileprivate var strokes: Bool { self != .fill && self != .eoFill }
}
