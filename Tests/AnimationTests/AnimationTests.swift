import TestSupport
import Testing

func basic(
  _ path: String, from: Any? = nil, to: Any? = nil, by: Any? = nil, _ edit: (CABasicAnimation) -> Void = { _ in }
) -> CABasicAnimation {
  let animation = CABasicAnimation(keyPath: path)
  (animation.fromValue, animation.toValue, animation.byValue, animation.duration) = (from, to, by, 1)
  edit(animation)
  return animation
}

func keyframes(_ path: String, _ values: [Any]?, _ edit: (CAKeyframeAnimation) -> Void = { _ in })
  -> CAKeyframeAnimation
{
  let animation = CAKeyframeAnimation(keyPath: path)
  (animation.values, animation.duration) = (values, 1)
  edit(animation)
  return animation
}

/// A number of a layer whose `zPosition` is 10, under animations, at each of some times.
func sample(
  _ animations: CAAnimation..., of path: String = "zPosition", at times: [Double], on made: CALayer = CALayer()
) -> [Double] {
  made.zPosition = 10
  for animation in animations { made.add(animation, forKey: nil) }
  return times.map { made.presentedState(at: made.localTime(at: $0)).value(at: path.keys)?.number ?? .nan }
}

func isNear(_ a: [Double], _ b: [Double], within tolerance: Double = 1e-6) -> Bool {
  a.count == b.count && zip(a, b).allSatisfy { abs($0 - $1) <= tolerance }
}

@Suite struct TimingTests {
  func ramp(at times: [Double], _ edit: (CABasicAnimation) -> Void) -> [Double] {
    sample(basic("zPosition", from: 0, to: 1, edit), at: times)
  }

  @Test func fillModesHoldTheEnds() {
    for (mode, expected) in [
      (CAMediaTimingFillMode.removed, [10, 0.5, 10]), (.backwards, [0, 0.5, 10]), (.forwards, [10, 0.5, 1]),
      (.both, [0, 0.5, 1]),
    ] {
      #expect(
        ramp(at: [0.5, 1.5, 2]) { ($0.beginTime, $0.fillMode, $0.isRemovedOnCompletion) = (1, mode, false) } == expected
      )
    }
    #expect(ramp(at: [2]) { $0.fillMode = .forwards } == [10])
  }

  @Test func repeatsReversesSpeedAndOffset() {
    #expect(
      isNear(
        ramp(at: [0.25, 1.25, 2.25, 4]) { ($0.autoreverses, $0.repeatCount) = (true, 2) }, [0.25, 0.75, 0.25, 10]))
    #expect(isNear(ramp(at: [0.2, 0.5]) { $0.speed = 2 }, [0.4, 10]))
    #expect(isNear(ramp(at: [0, 0.5, 1]) { $0.timeOffset = 0.75 }, [0.75, 0.25, 10]))
    #expect(
      isNear(
        ramp(at: [2.25, 9]) { ($0.repeatDuration, $0.fillMode, $0.isRemovedOnCompletion) = (2.5, .forwards, false) },
        [0.25, 0.5]))
    #expect(isNear(ramp(at: [3600.25]) { $0.repeatCount = .infinity }, [0.25]))
    #expect(isNear(ramp(at: [0.125]) { $0.duration = 0 }, [0.5]))
  }

  @Test func layerTimesNest() throws {
    let inner = layer(0, 0, 10, 10, .red) { ($0.speed, $0.timeOffset) = (0.5, 3) }
    let outer = layer(0, 0, 100, 100, nil, [inner]) { ($0.beginTime, $0.speed) = (1, 4) }
    #expect(
      inner.convertTime(2, from: nil) == 5 && inner.convertTime(5, to: outer) == 4
        && outer.convertTime(0.5, from: nil) == 0)
    inner.add(basic("position.x", from: 5, to: 85) { ($0.beginTime, $0.duration) = (4, 4) }, forKey: nil)
    #expect(try draw(outer, at: 2).inkBox.minX == 20)
  }

  @Test func aPausedLayerScrubs() throws {
    let made = layer(0, 0, 10, 10, .red) { $0.speed = 0 }
    made.add(basic("position.x", from: 5, to: 85), forKey: nil)
    let root = canvas(made)
    for offset in [0.5, 0.25] {
      made.timeOffset = offset
      #expect(try draw(root, at: 7).inkBox.minX == CGFloat(80 * offset))
    }
  }

  @Test(arguments: [
    (CAMediaTimingFunctionName.easeIn, [0.42, 0, 1, 1]), (.easeOut, [0, 0, 0.58, 1]),
    (.easeInEaseOut, [0.42, 0, 0.58, 1]), (.default, [0.25, 0.1, 0.25, 1]),
  ]) func curvesAreBeziers(name: CAMediaTimingFunctionName, p: [Double]) {
    func bezier(_ a: Double, _ b: Double, _ t: Double) -> Double {
      3 * a * t * pow(1 - t, 2) + 3 * b * t * t * (1 - t) + pow(t, 3)
    }
    let steps = [0.1, 0.4, 0.8]
    #expect(
      isNear(
        ramp(at: steps.map { bezier(p[0], p[2], $0) }) { $0.timingFunction = CAMediaTimingFunction(name: name) },
        steps.map { bezier(p[1], p[3], $0) }))
  }

  @Test func aGroupCutsItsMembersOff() {
    let group = CAAnimationGroup()
    (group.animations, group.duration, group.repeatCount) = (
      [basic("zPosition", from: 0, to: 4) { ($0.duration, $0.beginTime) = (4, 0.5) }], 2, 2
    )
    #expect(isNear(sample(group, at: [0.25, 1.5, 3.5, 4.5]), [10, 1, 1, 10]))
  }

  @Test func replicasLagByTheirDelay() throws {
    let dot = layer(0, 0, 10, 10, .white)
    dot.add(basic("opacity", from: 0, to: 1) { $0.fillMode = .backwards }, forKey: nil)
    let row = make(CAReplicatorLayer(), 0, 0, 100, 10, nil, [dot]) {
      ($0.instanceCount, $0.instanceDelay, $0.instanceTransform) = (3, 0.4, CATransform3DMakeTranslation(10, 0, 0))
    }
    let picture = try draw(row, at: 0.6)
    #expect([5, 15, 25].map { picture.channels($0, 5).w } == [153, 51, 0] && abs(row.restingTime - 1.8) < 1e-9)
  }
}

@Suite struct ValueTests {
  @Test func everyCombinationOfFromToAndBy() {
    let cases: [(Any?, Any?, Any?, Double)] = [
      (2, 6, nil, 3), (2, nil, 8, 4), (nil, 6, 8, 0), (2, nil, nil, 4), (nil, 6, nil, 9), (nil, nil, 8, 12),
    ]
    for (from, to, by, expected) in cases {
      #expect(sample(basic("zPosition", from: from, to: to, by: by), at: [0.25]) == [expected])
    }
  }

  @Test func additiveAndCumulative() {
    let additive = basic("zPosition", from: 0, to: Float(4)) { $0.isAdditive = true }
    #expect(sample(additive, additive, at: [0.5]) == [14])
    #expect(
      sample(basic("zPosition", from: 0, to: CGFloat(4)) { ($0.isCumulative, $0.repeatCount) = (true, 3) }, at: [2.5])
        == [10])
  }

  @Test func aFullTurnMovesOnlyAsAnAngle() throws {
    func width(_ animation: CAAnimation) throws -> Double {
      try draw(canvas(layer(0, 40, 100, 20, .red) { $0.add(animation, forKey: nil) }), at: 0.25).inkBox.width
    }
    #expect(try width(basic("transform", to: turn(360, 0, 0, 1))) == 100)
    #expect(try width(basic("transform.rotation.z", to: 2 * Double.pi)) == 20)
    #expect(
      try width(basic("transform", from: 0, to: 2 * Double.pi) { $0.valueFunction = CAValueFunction(name: .rotateZ) })
        == 20)
  }

  @Test func transformsInterpolateByParts() throws {
    func mix(_ degrees: Double, _ scale: Double, _ shift: Double, _ m34: Double) -> CATransform3D {
      var lens = CATransform3DIdentity
      lens.m34 = m34
      return CATransform3DScale(
        CATransform3DRotate(CATransform3DTranslate(lens, shift, 0, shift), degrees * .pi / 180, 1, 2, 3), scale, 1, 1)
    }
    let made = CALayer()
    made.add(
      basic("transform", from: mix(20, 0, 0, 0), to: NSValue(caTransform3D: mix(140, 4, 40, -0.004))), forKey: nil)
    let value = try #require(made.presentedState(at: 0.25).value(at: ["transform"])?.any as? CATransform3D)
    let (a, b) = (Matrix(value), Matrix(mix(50, 1, 10, -0.001)))
    #expect([a.x - b.x, a.y - b.y, a.z - b.z, a.w - b.w].allSatisfy { ($0 * $0).sum() < 1e-16 })
  }

  @Test func coloursListsPathsAndFiltersAnimate() throws {
    #expect(
      try draw(
        layer(0, 0, 9, 9) { $0.add(basic("backgroundColor", from: CGColor.red, to: CGColor.blue), forKey: nil) },
        at: 0.2
      ).has([0.8, 0, 0.2, 1], at: 4, 4))
    let gradient = make(CAGradientLayer(), 0, 0, 9, 9) { $0.colors = [CGColor.red, CGColor.red] }
    gradient.add(basic("colors", to: [CGColor.green, CGColor.green]), forKey: nil)
    #expect(try draw(gradient, at: 0.2).has([0.8, 0.2, 0, 1], at: 4, 4))
    let shape = make(CAShapeLayer(), 0, 0, 100, 100)
    let paths = [10, 50].map { CGPath(rect: CGRect(x: 0, y: 0, width: $0, height: 10), transform: nil) }
    shape.add(basic("path", from: paths[0], to: paths[1]), forKey: nil)
    #expect(try draw(shape, at: 0.5).inkArea == 300)
    let dimmed = layer(0, 0, 9, 9, .white) { $0.filters = [filter("colorBrightness")] }
    dimmed.add(basic("filters.colorBrightness.inputAmount", to: -1), forKey: nil)
    #expect(try draw(dimmed, at: 0.4).has([0.6, 0.6, 0.6, 1], at: 4, 4) && draw(dimmed, at: 2).has(.one, at: 4, 4))
  }

  @Test func whatCannotAnimateIsNamed() {
    for animation in [
      basic("frame", to: CGRect.zero), basic("strokeEnd", to: 1), basic("position", to: 3),
      basic("transform.twist", to: 3),
    ] {
      #expect(
        Warnings.collect { CALayer().add(animation, forKey: nil) }.warnings.first?.contains(animation.keyPath ?? "?")
          == true)
    }
  }

  @Test func keyframeModes() {
    func run(_ mode: CAAnimationCalculationMode, times: [NSNumber]? = nil, at: [Double]) -> [Double] {
      sample(keyframes("zPosition", [0, 1, 5]) { ($0.calculationMode, $0.keyTimes) = (mode, times) }, at: at)
    }
    #expect(isNear(run(.linear, at: [0.25, 0.75]), [0.5, 3]))
    #expect(isNear(run(.linear, times: [0.2, 0.8, 1], at: [0.1, 0.5, 0.9]), [0, 0.5, 3]))
    #expect(
      run(.discrete, at: [0.3, 0.4, 0.7]) == [0, 1, 5]
        && run(.discrete, times: [0, 0.1, 0.9, 1], at: [0.1, 0.89, 0.9]) == [1, 1, 5])
    #expect(isNear(run(.paced, times: [0, 0.9, 1], at: [0.1, 0.5]), [0.5, 2.5]))
    // Half way along a Hermite curve lies the mean plus an eighth of the tangents' difference: 1 and 2.5, then 2.5 and 4.
    #expect(isNear(run(.cubic, at: [0.25, 0.75]), [0.5 - 1.5 / 8, 3 - 1.5 / 8]))
    #expect(isNear(run(.cubicPaced, at: [0.1, 0.5]), [0.5, 2.5], within: 1e-3))
  }

  @Test func aLayerFollowsAPathAndTurnsWithIt() {
    let path = CGMutablePath()
    path.addLines(between: [.zero, CGPoint(x: 10, y: 0), CGPoint(x: 10, y: 30)])
    func follow(_ mode: CAAnimationCalculationMode, _ key: String) -> [Double] {
      sample(
        keyframes("position", nil) { ($0.path, $0.calculationMode, $0.rotationMode) = (path, mode, .rotateAuto) },
        of: key, at: [0.125, 0.75])
    }
    #expect(isNear(follow(.linear, "position.y"), [0, 15]) && isNear(follow(.paced, "position.y"), [0, 20]))
    #expect(isNear(follow(.linear, "transform.rotation"), [0, .pi / 2]))
  }

  @Test(arguments: [(4.0, false), (20, false), (60, false), (60, true)]) func springsSolveTheirEquation(
    damping: Double, overdamps: Bool
  ) {
    let spring = CASpringAnimation(keyPath: "zPosition")
    (spring.fromValue, spring.toValue, spring.duration) = (0, 1, 2)
    (spring.damping, spring.initialVelocity, spring.allowsOverdamping) = (damping, 3, overdamps)
    var (x, v, expected) = (0.0, 3.0, [Double]())
    for step in 1...60_000 {
      v += (100 * (1 - x) - (overdamps ? damping : min(damping, 20)) * v) * 1e-5
      x += v * 1e-5
      if step % 20_000 == 0 { expected.append(x) }
    }
    #expect(isNear(sample(spring, at: [0.2, 0.4, 0.6]), expected, within: 2e-4))
  }

  @Test func settlingDurationsAreThoseMeasuredOnMacOS() {
    let spring = CASpringAnimation()
    for (damping, expected) in [(10, 1.4727003346781), (1, 13.913210154046), (20, 1), (100, 1)] as [(CGFloat, Double)] {
      spring.damping = damping
      #expect(abs(spring.settlingDuration - expected) < 1e-11)
    }
    let bouncy = CASpringAnimation(perceptualDuration: 0.5, bounce: 0.3)
    #expect(
      isNear([bouncy.stiffness, bouncy.damping, bouncy.bounce], [157.91, 17.59, 0.3], within: 0.01)
        && bouncy.duration == bouncy.settlingDuration)
  }
}
