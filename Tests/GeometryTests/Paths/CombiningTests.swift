import MultiplaneGeometry
import Testing

private func square(_ x: Double, _ y: Double, _ side: Double) -> Outline {
  Outline(rect: CGRect(x: x, y: y, width: side, height: side))
}

/// The shoelace formula, in which holes count against the rest.
private func area(_ outline: Outline) -> Double {
  outline.polygons(tolerance: 1, within: .vast).reduce(0) { sum, points in
    zip(points, points.dropFirst() + points.prefix(1)).reduce(sum) { $0 + ($1.0.x * $1.1.y - $1.0.y * $1.1.x) / 2 }
  }
}

@Suite struct CombiningTests {
  /// Crossing, sharing parts of sides, abutting, identical and apart.
  @Test(arguments: [(2.0, 1.0, 6.0), (1, 0, 12), (4, 0, 0), (0, 0, 16), (9, 9, 0)])
  func areasFollowFromTheOverlap(x: Double, y: Double, overlap: Double) {
    let (a, b) = (square(0, 0, 4), square(x, y, 4))
    #expect(abs(area(a.combined(with: b, tolerance: 0.01) { $0 && $1 }) - overlap) < 1e-6)
    #expect(abs(area(a.combined(with: b, tolerance: 0.01) { $0 || $1 }) - (32 - overlap)) < 1e-6)
    #expect(abs(area(a.combined(with: b, tolerance: 0.01) { $0 && !$1 }) - (16 - overlap)) < 1e-6)
  }

  @Test func unitCirclesThroughEachOthersCentresMakeALens() {
    let circles = [0, 1].map { Outline(ellipseIn: CGRect(x: $0, y: 0, width: 2, height: 2)) }
    let lens = circles[0].combined(with: circles[1], tolerance: 1e-4) { $0 && $1 }
    #expect(abs(area(lens) - (2 * Double.pi / 3 - 3.0.squareRoot() / 2)) < 2e-3)
  }

  @Test func holesRunBackwardAndCanBeDropped() {
    let nested = Outline(elements: square(0, 0, 4).elements + square(1, 1, 2).elements)
    let frame = nested.combined(with: Outline(), rule: .evenOdd, tolerance: 0.01) { $0 || $1 }
    #expect(abs(area(frame) - 12) < 1e-6)
    #expect(abs(area(frame.withoutHoles) - 16) < 1e-6)
  }

  @Test func eachOperationKeepsItsOwnParts() {
    let a = CGPath(rect: CGRect(x: 0, y: 0, width: 20, height: 10), transform: nil)
    let b = CGPath(rect: CGRect(x: 10, y: 0, width: 20, height: 10), transform: nil)
    func parts(_ path: CGPath) -> [Int] { [5, 15, 25].filter { path.contains(CGPoint(x: $0, y: 5)) } }
    #expect(parts(a.union(b)) == [5, 15, 25] && parts(a.intersection(b)) == [15])
    #expect(parts(a.subtracting(b)) == [5] && parts(a.symmetricDifference(b)) == [5, 25])
  }
}
