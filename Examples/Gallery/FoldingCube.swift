import Multiplane

/// A cube that unfolds into a cross and folds up again, before drifting stars. It loops in `period` seconds.
enum FoldingCube {
  static let period: CFTimeInterval = 5
  private static let side: CGFloat = 76

  static func make() -> CALayer {
    // Each hinge is a transform layer, so that the lid rides on the wall that it hangs from.
    let lid: CALayer = hinge(6, at: CGPoint(x: 0, y: -side), direction: CGPoint(x: 0, y: -1))
    let walls: [CALayer] = [CGPoint(x: 0, y: -1), CGPoint(x: 1, y: 0), CGPoint(x: 0, y: 1), CGPoint(x: -1, y: 0)]
      .enumerated().map {
        hinge($0 + 2, at: CGPoint(x: $1.x * side / 2, y: $1.y * side / 2), direction: $1)
      }
    walls[0].addSublayer(lid)

    let cube: CALayer = CATransformLayer()
    (cube.sublayers, cube.zPosition) = ([face(1, at: .zero)] + walls, -side / 2)
    cube.add(
      loop(CABasicAnimation(keyPath: "transform.rotation.z")) { ($0.fromValue, $0.byValue) = (0.6, 2 * Double.pi) },
      forKey: nil)
    return place(CALayer(), 0, 0, 480, 300) { night in
      (night.backgroundColor, night.masksToBounds) = (Palette.night, true)
      night.sublayers = [
        stars(),
        place(CALayer(), 0, 0, 480, 300) { camera in
          camera.sublayerTransform = perspective(600)
          camera.addSublayer(
            place(CATransformLayer(), 240, 130, 0, 0) {
              ($0.transform, $0.sublayers) = (CATransform3DMakeRotation(1, 1, 0, 0), [cube])
            })
        },
      ]
    }
  }

  private static func face(_ number: Int, at center: CGPoint) -> CALayer {
    place(CALayer(), center.x - side / 2, center.y - side / 2, side, side) {
      ($0.backgroundColor, $0.cornerRadius) = (Palette.rainbow[number - 1].copy(alpha: 0.85), 9)
      ($0.borderWidth, $0.borderColor) = (2, .white)
    }
  }

  /// A face that lies flat in `direction` from `point`, and folds up about the edge there.
  private static func hinge(_ number: Int, at point: CGPoint, direction: CGPoint) -> CALayer {
    let hinge: CALayer = CATransformLayer()
    hinge.position = point
    hinge.addSublayer(face(number, at: CGPoint(x: direction.x * side / 2, y: direction.y * side / 2)))
    let folded: CGFloat = (direction.y - direction.x) * .pi / 2
    let fold: CAKeyframeAnimation = loop(
      CAKeyframeAnimation(keyPath: direction.x == 0 ? "transform.rotation.x" : "transform.rotation.y")
    ) {
      ($0.values, $0.keyTimes) = ([folded, folded, 0, 0, folded, folded], [0, 0.12, 0.42, 0.58, 0.88, 1])
      $0.timingFunctions = Array(repeating: CAMediaTimingFunction(name: .easeInEaseOut), count: 5)
    }
    hinge.add(fold, forKey: nil)
    return hinge
  }

  /// Particles never repeat, so the emitter's own time does: one burst, seen twice, half a period apart.
  private static func stars() -> CALayer {
    let star: CAEmitterCell = CAEmitterCell()
    star.contents = picture(width: 8, height: 8) { ($0.backgroundColor, $0.cornerRadius) = (.white, 4) }
    (star.birthRate, star.duration, star.lifetime) = (60, period / 2, Float(period / 2))
    (star.velocity, star.velocityRange, star.emissionLongitude) = (16, 20, .pi)
    (star.scale, star.scaleSpeed, star.alphaSpeed) = (0, 0.3, -Float(2 / period))
    return place(CAReplicatorLayer(), 0, 0, 480, 300) { twice in
      (twice.instanceCount, twice.instanceDelay, twice.instanceTransform) = (
        2, -period / 2, CATransform3DMakeScale(1, -1, 1)
      )
      twice.addSublayer(
        place(CAEmitterLayer(), 0, 0, 480, 300) {
          ($0.emitterCells, $0.emitterShape, $0.duration, $0.repeatCount) = ([star], .rectangle, period, .infinity)
          ($0.emitterPosition, $0.emitterSize) = (CGPoint(x: 260, y: 150), CGSize(width: 520, height: 300))
        })
    }
  }

  private static func loop<Animation: CAAnimation>(_ animation: Animation, edit: (Animation) -> Void) -> Animation {
    (animation.duration, animation.repeatCount) = (period, .infinity)
    edit(animation)
    return animation
  }
}
