import QuartzCore
import TestSupport
import Testing

func isNear(_ a: CGPoint, _ x: Double, _ y: Double) -> Bool { hypot(a.x - x, a.y - y) < 1e-6 }

@Suite struct TreeTests {
  @Test func defaultsAreApples() {
    let made = CALayer()
    #expect(
      made.anchorPoint == CGPoint(x: 0.5, y: 0.5) && made.bounds == .zero && made.opacity == 1 && made.sublayers == nil)
    #expect(made.isDoubleSided && made.allowsGroupOpacity && !made.allowsEdgeAntialiasing && !made.masksToBounds)
    #expect(made.shadowOffset == CGSize(width: 0, height: -3) && made.shadowRadius == 3 && made.borderColor == .black)
    #expect(made.contentsGravity == .resize && made.duration == .infinity && made.speed == 1)
    #expect(CAScrollLayer().masksToBounds && CATextLayer().fontSize == 36 && CAShapeLayer().fillColor == .black)
    #expect(CALayer.defaultValue(forKey: "shadowRadius") as? Double == 3)
  }

  @Test func editsKeepOneParent() {
    let (parent, other, a, b, c) = (CALayer(), CALayer(), CALayer(), CALayer(), CALayer())
    parent.addSublayer(a)
    parent.insertSublayer(b, below: a)
    parent.insertSublayer(c, above: b)
    #expect(parent.sublayers == [b, c, a])
    parent.insertSublayer(a, at: 0)
    parent.addSublayer(b)
    #expect(parent.sublayers == [a, c, b])
    other.addSublayer(c)
    parent.replaceSublayer(a, with: c)
    #expect(parent.sublayers == [c, b] && other.sublayers == nil && a.superlayer == nil)
    other.mask = b
    #expect(parent.sublayers == [c] && b.superlayer === other)
    b.removeFromSuperlayer()
    parent.sublayers = [a, a]
    #expect(other.mask == nil && parent.sublayers == [a] && c.superlayer == nil)
  }

  @Test func aCycleIsRefused() {
    let (outer, inner) = (CALayer(), CALayer())
    outer.addSublayer(inner)
    #expect(Warnings.collect { inner.addSublayer(outer) }.warnings.count == 1)
    #expect(inner.sublayers == nil)
  }

  @Test func aSublayerOutlivesItsParent() {
    let child = CALayer()
    CALayer().addSublayer(child)
    #expect(child.superlayer == nil)
  }

  @Test func frameFollowsAnchorAndTransform() {
    let made = layer(10, 20, 100, 50)
    #expect(made.position == CGPoint(x: 60, y: 45) && made.frame == CGRect(x: 10, y: 20, width: 100, height: 50))
    made.anchorPoint = .zero
    made.transform = CATransform3DMakeScale(2, 2, 1)
    #expect(made.frame == CGRect(x: 60, y: 45, width: 200, height: 100))
    made.frame = CGRect(x: 50, y: 50, width: -40, height: 20)
    #expect(made.bounds.size == CGSize(width: 20, height: 10) && made.position == CGPoint(x: 10, y: 50))
  }

  @Test func conversionGoesThroughPerspective() {
    let face = layer(-50, -50, 200, 200) { $0.transform = turn(60, 0, 1, 0) }
    let root = canvas(make(CATransformLayer(), 0, 0, 100, 100, nil, [face]))
    root.sublayerTransform = perspective(200)
    // The right side is 100 from the axis: at x = 50, and 86.6 behind the screen.
    let shrink = 200 / (200 + 100 * sin(Double.pi / 3))
    let seen = face.convert(CGPoint(x: 200, y: 0), to: root)
    #expect(isNear(seen, 50 + 50 * shrink, 50 - 100 * shrink))
    #expect(isNear(face.convert(seen, from: root), 200, 0))
  }

  @Test func flippedGeometryTurnsYOver() {
    let child = layer(0, 0, 10, 10)
    let root = canvas(layer(0, 0, 100, 100, nil, [child]) { $0.isGeometryFlipped = true })
    #expect(isNear(child.convert(.zero, to: root), 0, 100) && child.contentsAreFlipped() && !root.contentsAreFlipped())
  }

  @Test func hitTestFindsTheNearest() {
    let (tilted, flat) = (layer(0, 0, 100, 100) { $0.transform = turn(45, 1, 0, 0) }, layer(0, 0, 80, 100))
    let outside = layer(100, 0, 20, 20)
    let root = canvas(make(CATransformLayer(), 0, 0, 100, 100, nil, [tilted]), flat, outside)
    #expect(root.hitTest(CGPoint(x: 50, y: 60)) === tilted && root.hitTest(CGPoint(x: 50, y: 40)) === flat)
    #expect(root.hitTest(CGPoint(x: 90, y: 2)) === root && root.hitTest(CGPoint(x: 110, y: 2)) === outside)
    (root.masksToBounds, flat.isHidden) = (true, true)
    #expect(root.hitTest(CGPoint(x: 100, y: 2)) == nil && root.hitTest(CGPoint(x: 50, y: 40)) === tilted)
    (tilted.transform, tilted.isDoubleSided) = (turn(180, 1, 0, 0), false)
    #expect(root.hitTest(CGPoint(x: 50, y: 40)) === root)
  }

  @Test func keyPathsReachPartsAndTakeAnyNumber() {
    let made = layer(0, 0, 10, 10)
    for number in [7, Float(7), 7.0, CGFloat(7), NSNumber(value: 7), UInt8(7)] as [Any] {
      made.bounds.size.width = 0
      made.setValue(number, forKeyPath: "bounds.size.width")
      #expect(made.bounds.width == 7)
    }
    made.setValue(2.5, forKeyPath: "transform.rotation.y")
    made.setValue(2, forKeyPath: "transform.scale")
    #expect(
      abs(made.transform.m31 - 2 * sin(2.5)) < 1e-12
        && made.value(forKeyPath: "transform.rotation.y") as? CGFloat == 2.5)
    made.setValue(NSValue(caTransform3D: turn(120, 0, 1, 0)), forKey: "sublayerTransform")
    #expect(abs((made.value(forKeyPath: "sublayerTransform.rotation.y") as? Double ?? 0) - 2 * .pi / 3) < 1e-12)
    made.setValue(NSValue(cgPoint: CGPoint(x: 3, y: 4)), forKey: "position")
    made.setValue(NSValue(cgRect: CGRect(x: 0, y: 0, width: 2, height: 4)), forKey: "bounds")
    made.setValue("mine", forKey: "note")
    #expect(
      made.value(forKey: "position") as? CGPoint == CGPoint(x: 3, y: 4)
        && made.value(forKey: "note") as? String == "mine")
    #expect(
      made.value(forKey: "opacity") as? Float == 1 && made.value(forKey: "hidden") as? Bool == false
        && made.bounds.height == 4)
    #expect(Warnings.collect { made.setValue("far", forKeyPath: "position.x") }.warnings.count == 1)
  }

  @Test func aCellTakesKeyPathsAndATransactionTakesCoreFoundationsFlags() {
    let (cell, child) = (CAEmitterCell(), CAEmitterCell())
    (child.name, cell.emitterCells) = ("trail", [child])
    cell.setValue(4, forKeyPath: "emitterCells.trail.birthRate")
    #expect(
      cell.emitterCells?.first?.birthRate == 4 && cell.value(forKeyPath: "emitterCells.trail.birthRate") as? Int == 4)
    CATransaction.begin()
    CATransaction.setValue(kCFBooleanTrue, forKey: kCATransactionDisableActions)
    #expect(CATransaction.disableActions())
    CATransaction.commit()
  }

  @Test func scrollingMovesAsLittleAsItCan() {
    let page = layer(0, 0, 500, 500)
    let scroller = make(CAScrollLayer(), 0, 0, 100, 100, nil, [page])
    page.scrollRectToVisible(CGRect(x: 150, y: 20, width: 20, height: 20))
    #expect(page.visibleRect == CGRect(x: 70, y: 0, width: 100, height: 100))
    scroller.scrollMode = .vertically
    scroller.scroll(to: CGRect(x: 300, y: 200, width: 20, height: 200))
    #expect(scroller.bounds.origin == CGPoint(x: 70, y: 200))
  }
}
