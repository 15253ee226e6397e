import MultiplaneGeometry
import Testing

func isClose(_ a: CATransform3D, _ b: CATransform3D) -> Bool {
  let (p, q) = (Matrix(a), Matrix(b))
  return [p.x - q.x, p.y - q.y, p.z - q.z, p.w - q.w].allSatisfy { ($0 * $0).sum() < 1e-16 }
}

@Suite struct TransformTests {
  @Test func isSixteenContiguousNumbers() {
    #expect(MemoryLayout<CATransform3D>.size == 16 * MemoryLayout<CGFloat>.size)
    #expect(MemoryLayout<CATransform3D>.offset(of: \.m34) == 11 * MemoryLayout<CGFloat>.size)
  }

  @Test func rotationsHaveTheDocumentedSigns() {
    #expect(abs(CATransform3DMakeRotation(0.3, 0, 0, 2).m12 - sin(0.3)) < 1e-15)
    #expect(abs(CATransform3DMakeRotation(0.3, 1, 0, 0).m23 - sin(0.3)) < 1e-15)
    #expect(abs(CATransform3DMakeRotation(0.3, 0, 1, 0).m31 - sin(0.3)) < 1e-15)
    #expect(CATransform3DIsIdentity(CATransform3DMakeRotation(1, 0, 0, 0)))
  }

  @Test func theNewOperationActsFirst() {
    let scale = CATransform3DMakeScale(2, 2, 2)
    #expect(CATransform3DTranslate(scale, 5, 0, 0).m41 == 10)
    #expect(CATransform3DConcat(scale, CATransform3DMakeTranslation(5, 0, 0)).m41 == 5)
    #expect(CGAffineTransform(scaleX: 2, y: 2).translatedBy(x: 5, y: 0).tx == 10)
  }

  @Test func inverseUndoesPerspectiveAndLeavesSingularAlone() {
    var t = CATransform3DIdentity
    t.m34 = -1 / 500
    t = CATransform3DTranslate(CATransform3DRotate(t, 1, 1, 2, 3), 4, 5, 6)
    #expect(isClose(CATransform3DConcat(t, CATransform3DInvert(t)), CATransform3DIdentity))
    let flat = CATransform3DMakeScale(1, 0, 1)
    #expect(CATransform3DEqualToTransform(CATransform3DInvert(flat), flat))
  }

  @Test func onlyPlanarTransformsAreAffine() {
    #expect((0..<100).allSatisfy { CATransform3DIsAffine(CATransform3DMakeRotation(CGFloat($0) / 7, 0, 0, 1)) })
    #expect(!CATransform3DIsAffine(CATransform3DMakeTranslation(0, 0, 1)))
  }

  @Test func affineTransformsMapPointsAndRectangles() {
    let t = CGAffineTransform(a: 0, b: 2, c: -2, d: 0, tx: 10, ty: 20)
    #expect(CGPoint(x: 1, y: 3).applying(t) == CGPoint(x: 4, y: 22))
    #expect(CGPoint(x: 4, y: 22).applying(t.inverted()) == CGPoint(x: 1, y: 3))
    #expect(CGRect(x: 0, y: 0, width: 3, height: 1).applying(t) == CGRect(x: 8, y: 20, width: 2, height: 6))
  }
}
