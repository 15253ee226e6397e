import MultiplaneGeometry
import Testing

private func point(_ x: Double, _ y: Double) -> CGPoint { CGPoint(x: x, y: y) }
private func near(_ a: CGPoint, _ b: CGPoint, _ limit: Double = 1e-6) -> Bool { (SIMD2(a) - SIMD2(b)).length < limit }
private let square = CGRect(x: 0, y: 0, width: 100, height: 100)

private func polyline(_ points: CGPoint...) -> CGPath {
  let path = CGMutablePath()
  path.addLines(between: points)
  return path
}

@Suite struct PathTests {
  @Test func emptyPath() {
    let path = CGMutablePath()
    path.addLine(to: point(1, 1))
    #expect(path.isEmpty && path.boundingBox.isNull && path.boundingBoxOfPath.isNull && path.currentPoint == .zero)
  }

  @Test func boundsWithAndWithoutControlPoints() {
    let path = CGMutablePath()
    path.move(to: .zero)
    path.addQuadCurve(to: point(100, 0), control: point(50, 100))
    #expect(path.boundingBox == square)
    #expect(abs(path.boundingBoxOfPath.height - 50) < 1e-9)
  }

  @Test func copiesAreIndependentAndElementsAreListed() throws {
    var shift = CGAffineTransform(translationX: 5, y: 0)
    let path = CGMutablePath(rect: square, transform: &shift)
    let copy = try #require(path.copy())
    #expect(copy == path && path.currentPoint == point(5, 0))
    path.addLine(to: point(7, 7))
    var rect = CGRect.zero
    #expect(copy.isRect(&rect) && rect == square.offsetBy(dx: 5, dy: 0) && !path.isRect(nil))
    var types: [Int32] = []
    copy.applyWithBlock { types.append($0.pointee.type.rawValue) }
    #expect(types == [0, 1, 1, 1, 4])
  }

  @Test(arguments: [(0.5, false, 0.5), (0.5, true, 1.5), (-0.5, false, 1.5), (2, true, 2), (2, false, 2), (0, true, 0)])
  func arcsTurnTheWayAsked(end: Double, clockwise: Bool, halfTurns: Double) {
    let path = CGMutablePath()
    path.addArc(center: .zero, radius: 10, startAngle: 0, endAngle: end * .pi, clockwise: clockwise)
    #expect(abs(path.outline.length - halfTurns * .pi * 10) < 0.02)
    #expect(near(path.currentPoint, point(10 * cos(end * .pi), 10 * sin(end * .pi))))
  }

  @Test(arguments: [1.0, -1.0]) func tangentArcRoundsACorner(side: Double) {
    let path = CGMutablePath()
    path.move(to: .zero)
    path.addArc(tangent1End: point(100, 0), tangent2End: point(100, 100 * side), radius: 20)
    #expect(near(path.currentPoint, point(100, 20 * side)))
    #expect(abs(path.outline.length - (80 + 10 * .pi)) < 0.01)
  }

  @Test func containment() {
    let path = CGMutablePath()
    path.addEllipse(in: square)
    path.addEllipse(in: square.insetBy(dx: 25, dy: 25))
    #expect(path.contains(point(50, 50)) && !path.contains(point(50, 50), using: .evenOdd))
    // The circle crosses the diagonal at 50 - 50/√2 = 14.645.
    #expect(path.contains(point(14.65, 14.65)) && !path.contains(point(14.64, 14.64)))
    #expect(!path.contains(point(.nan, 0)))
  }

  @Test func lengthOfAParabola() {
    let segment = Outline(elements: [.move(.zero), .quad(point(0.5, 0), point(1, 1))]).segments[0]
    func arcLength(_ x: Double) -> Double { x * (1 + 4 * x * x).squareRoot() / 2 + asinh(2 * x) / 4 }
    #expect(abs(segment.length - arcLength(1)) < 1e-9)
    #expect(abs(segment.parameter(atDistance: arcLength(0.3)) - 0.3) < 1e-8)
    #expect(near(segment.point(at: 0.3), point(0.3, 0.09)))
    #expect(abs(segment.tangent(at: 0.5).dy - 0.5.squareRoot()) < 1e-9)
  }

  @Test func tangentWhereAControlPointRepeatsAnEnd() {
    let segment = Outline(elements: [.move(.zero), .cubic(.zero, point(0, 5), point(5, 5))]).segments[0]
    #expect(segment.tangent(at: 0) == CGVector(dx: 0, dy: 1))
  }

  @Test func trimmingRunsOverAllSubpaths() {
    let outline = Outline(elements: Outline(rect: square).elements + [.move(point(0, 200)), .line(point(400, 200))])
    let middle = outline.trimmed(from: 0.4375, to: 0.75).elements
    #expect(middle == [.move(point(0, 50)), .line(.zero), .move(point(0, 200)), .line(point(200, 200))])
    #expect(outline.trimmed(from: 0, to: 0.5).elements.last == .close)
    #expect(outline.trimmed(from: 0.6, to: 0.4).elements.isEmpty)
  }

  @Test func dashes() {
    let dashed = polyline(.zero, point(16, 0)).copy(dashingWithPhase: 2, lengths: [4, 2])
    #expect(dashed.outline.elements.flatMap(\.points).map(\.x) == [0, 2, 4, 8, 10, 14])
    let line = polyline(.zero, point(1e30, 0))
    #expect(line.copy(dashingWithPhase: 0, lengths: [1e-9]) == line)
  }

  @Test func strokedCornersAndCaps() {
    let corner = polyline(.zero, point(100, 0), point(100, 100))
    func covers(_ p: CGPoint, _ cap: CGLineCap, _ join: CGLineJoin, limit: CGFloat = 10) -> Bool {
      corner.copy(strokingWithWidth: 20, lineCap: cap, lineJoin: join, miterLimit: limit).contains(p)
    }
    #expect(covers(point(109, -9), .butt, .miter) && !covers(point(109, -9), .butt, .miter, limit: 1.41))
    #expect(covers(point(107, -7), .butt, .round) && !covers(point(107.2, -7.2), .butt, .round))
    #expect(covers(point(104.9, -4.9), .butt, .bevel) && !covers(point(105.1, -5.1), .butt, .bevel))
    #expect(!covers(point(-1, 0), .butt, .miter) && covers(point(-9, 9), .square, .miter))
    #expect(covers(point(-7, 7), .round, .miter) && !covers(point(-8, 8), .round, .miter))
    #expect(covers(point(95, 5), .butt, .miter))
  }

  @Test func aRoundStrokeCoversWhatIsNearTheCurve() {
    let loop = Outline(elements: [.move(.zero), .cubic(point(60, 40), point(-20, 40), point(40, 0))])
    let stroke = loop.stroked(Pen(width: 24, cap: .round, join: .round), tolerance: 0.1)
    let segment = loop.segments[0]
    let samples = (0...100).map { SIMD2(segment.point(at: Double($0) / 100)) }
    for index in 0..<100 {
      let p = SIMD2(Double(index % 10) * 7 - 13, Double(index / 10) * 6.5 - 13)
      let distance = samples.reduce(Double.infinity) { min($0, ($1 - p).length) }
      if abs(distance - 12) > 0.3 { #expect(stroke.contains(p, rule: .winding) == (distance < 12)) }
    }
  }

  @Test func morphing() {
    let (small, large) = (Outline(rect: square), Outline(rect: square.insetBy(dx: -20, dy: -20)))
    #expect(small.interpolated(to: large, fraction: 0.5) == Outline(rect: square.insetBy(dx: -10, dy: -10)))
    let round = Outline(roundedRect: square, radii: SIMD2(20, 20))
    #expect(small.interpolated(to: round, fraction: 0) == small && small.interpolated(to: round, fraction: 1) == round)
    #expect(abs(small.interpolated(to: round, fraction: 1e-9).length - 400) < 1e-4)
    #expect(abs(small.interpolated(to: round, fraction: 1 - 1e-9).length - (240 + 40 * .pi)) < 0.05)
    #expect(small.interpolated(to: Outline(), fraction: 0.5).bounds.rect == square.insetBy(dx: 25, dy: 25))
  }
}
