import Multiplane
import MultiplanePixels

/// The benchmark scenes: 1920 by 1080 points, with everything moving for one second.
struct Scenes {
  static let size: CGSize = CGSize(width: 1920, height: 1080)

  private var state: UInt64 = 1

  private mutating func number(_ reach: Double) -> Double {
    state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
    return (Double(state >> 11) * 0x1p-52 - 1) * reach
  }

  private mutating func color(alpha: Double) -> CGColor {
    CGColor(red: 0.5 + number(0.5), green: 0.5 + number(0.5), blue: 0.5 + number(0.5), alpha: alpha)
  }

  private mutating func tilt(upTo angle: Double) -> CATransform3D {
    CATransform3DMakeRotation(number(angle), number(1), number(1), number(1))
  }

  /// A wavy picture. `alpha` is given the distance from the centre along each axis.
  mutating func picture(_ width: Int, _ height: Int, alpha: (Double, Double) -> Double = { _, _ in 1 }) -> CGImage {
    let (bitmap, phase): (Bitmap, Double) = (Bitmap(width: width, height: height), number(3))
    for y: Int in 0..<height {
      for x: Int in 0..<width {
        let (u, v): (Double, Double) = (Double(x) + 0.5, Double(y) + 0.5)
        let opacity: Double = alpha(abs(u - Double(width) / 2), abs(v - Double(height) / 2))
        bitmap[x, y] =
          RGBA(0.5 + 0.4 * sin(u / 90 + phase), 0.5 + 0.4 * sin(v / 70 - phase), 0.5 + 0.2 * sin((u + v) / 9), opacity)
          .pixel
      }
    }
    return CGImage(bitmap)
  }

  static func layer(_ width: Double, _ height: Double, edit: (CALayer) -> Void = { _ in }) -> CALayer {
    let layer: CALayer = CALayer()
    layer.bounds.size = CGSize(width: width, height: height)
    edit(layer)
    return layer
  }

  static func root(_ sublayers: [CALayer]) -> CALayer {
    layer(size.width, size.height) {
      ($0.backgroundColor, $0.sublayers) = (CGColor(red: 0.05, green: 0.06, blue: 0.1, alpha: 1), sublayers)
    }
  }

  /// A camera that looks at layers which turn about y, from one angle to another in degrees.
  static func stage(distance: Double, turn: (Double, Double), _ sublayers: [CALayer]) -> CALayer {
    let (world, spin): (CALayer, CABasicAnimation) = (
      CATransformLayer(), CABasicAnimation(keyPath: "transform.rotation.y")
    )
    (spin.fromValue, spin.toValue, spin.duration, spin.repeatCount) = (
      turn.0 * .pi / 180, turn.1 * .pi / 180, 1, .infinity
    )
    (world.position, world.sublayers) = (CGPoint(x: 960, y: 540), sublayers)
    world.add(spin, forKey: nil)
    return layer(size.width, size.height) {
      ($0.position, $0.sublayerTransform.m34, $0.sublayers) = (world.position, -1 / distance, [world])
    }
  }

  private static func face(_ index: Int, side: Double) -> CATransform3D {
    let turn: CATransform3D =
      index < 4
      ? CATransform3DMakeRotation(Double(index) * .pi / 2, 0, 1, 0)
      : CATransform3DMakeRotation((Double(index) - 4.5) * .pi, 1, 0, 0)
    return CATransform3DTranslate(turn, 0, 0, side / 2)
  }

  private static func sky(_ pictures: [CGImage]) -> [CALayer] {
    pictures.enumerated().map { index, picture in
      layer(4000, 4000) { ($0.contents, $0.transform) = (picture, face(index, side: 4000)) }
    }
  }

  mutating func skybox(withMirror: Bool = false) -> CALayer {
    let pictures: [CGImage] = (0..<6).map { _ in picture(1024, 1024) }
    let mirrors: [CALayer] = (0..<(withMirror ? 6 : 0)).map { index in
      let (face, reflected): (CATransform3D, CALayer) = (Scenes.face(index, side: 520), CATransformLayer())
      reflected.transform = CATransform3DConcat(CATransform3DInvert(face), CATransform3DScale(face, 1, 1, -1))
      reflected.sublayers = Scenes.sky(pictures)
      let window: CALayer = Scenes.layer(520, 520) {
        ($0.transform, $0.backgroundColor, $0.isDoubleSided) = (face, .white, false)
      }
      let stage: CALayer = Scenes.stage(distance: 900, turn: (10, 100), [reflected])
      stage.mask = Scenes.stage(distance: 900, turn: (10, 100), [window])
      return stage
    }
    return Scenes.root([Scenes.stage(distance: 900, turn: (10, 100), Scenes.sky(pictures))] + mirrors)
  }

  mutating func covers() -> CALayer {
    let pictures: [CGImage] = (0..<8).map { _ in picture(640, 640) }
    let panels: [CALayer] = (0..<40).map { index in
      Scenes.layer(640, 640) {
        ($0.position.x, $0.contents, $0.transform) = (
          (CGFloat(index) - 19.5) * 42, pictures[index % 8], CATransform3DMakeRotation(0.663, 0, 1, 0)
        )
      }
    }
    return Scenes.root([Scenes.stage(distance: 2200, turn: (-25, 5), panels)])
  }

  private mutating func grid(_ counts: SIMD3<Int>, step: Double, _ make: (inout Scenes, Int) -> CALayer) -> CALayer {
    let layers: [CALayer] = (0..<min(counts.x * counts.y * counts.z, 1000)).map { index in
      let cell: SIMD3<Int> = SIMD3(index / counts.z / counts.y, index / counts.z % counts.y, index % counts.z)
      let place: SIMD3<Double> = (SIMD3<Double>(cell) - SIMD3<Double>(counts &- 1) / 2) * step
      let layer: CALayer = make(&self, index)
      (layer.position, layer.zPosition, layer.transform) = (CGPoint(x: place.x, y: place.y), place.z, tilt(upTo: 0.873))
      return layer
    }
    return Scenes.root([Scenes.stage(distance: 2600, turn: (-30, 30), layers)])
  }

  mutating func cards() -> CALayer {
    let pictures: [CGImage] = (0..<16).map { _ in
      picture(160, 100) { 0.84 * (16.5 - hypot(max($0 - 63, 0), max($1 - 33, 0))).clamped(0, 1) }
    }
    return grid([14, 8, 9], step: 195) { _, index in Scenes.layer(160, 100) { $0.contents = pictures[index % 16] } }
  }

  mutating func tiles() -> CALayer {
    grid([10, 6, 5], step: 250) { scenes, _ in
      Scenes.layer(200, 140) {
        ($0.backgroundColor, $0.cornerRadius, $0.borderWidth, $0.borderColor) = (
          scenes.color(alpha: 0.7), 28, 6, .white
        )
      }
    }
  }

  mutating func sparks(count: Int) -> CALayer {
    let pictures: [CGImage] = (0..<4).map { _ in picture(24, 24) { 1 - hypot($0, $1) / 11 } }
    let dots: [CALayer] = (0..<count).map { index in
      Scenes.layer(24, 24) {
        ($0.position, $0.zPosition, $0.contents) = (
          CGPoint(x: number(900), y: number(500)), number(400), pictures[index % 4]
        )
      }
    }
    return Scenes.root([Scenes.stage(distance: 2600, turn: (-30, 30), dots)])
  }

  /// Planes of 400 points, which all pass near one point.
  mutating func crossing(count: Int, alpha: Double = 1) -> CALayer {
    let planes: [CALayer] = (0..<count).map { _ in
      Scenes.layer(400, 400) {
        ($0.position, $0.zPosition) = (CGPoint(x: number(60), y: number(60)), number(60))
        ($0.backgroundColor, $0.transform) = (color(alpha: alpha), tilt(upTo: .pi))
      }
    }
    return Scenes.root([Scenes.stage(distance: 1500, turn: (-30, 30), planes)])
  }

  /// Six translucent faces of 600 points with rounded borders, and if decorated, with numbers and shadows.
  mutating func cube(isDecorated: Bool) -> CALayer {
    let faces: [CALayer] = (0..<6).map { index in
      Scenes.layer(600, 600) { face in
        (face.transform, face.backgroundColor) = (Scenes.face(index, side: 600), color(alpha: 0.7))
        (face.cornerRadius, face.borderWidth, face.borderColor) = (48, 10, .white)
        guard isDecorated else { return }
        (face.shadowOpacity, face.shadowRadius, face.shadowOffset) = (0.5, 16, CGSize(width: 0, height: 12))
        let label: CATextLayer = CATextLayer()
        (label.frame, label.string, label.fontSize, label.alignmentMode) = (
          CGRect(x: 0, y: 120, width: 600, height: 360), "\(index + 1)", 300, .center
        )
        face.addSublayer(label)
      }
    }
    let tilted: CALayer = CATransformLayer()
    (tilted.transform, tilted.sublayers) = (CATransform3DMakeRotation(0.45, 1, 0, 0), faces)
    return Scenes.root([Scenes.stage(distance: 2000, turn: (10, 100), [tilted])])
  }

  /// One small layer that moves over a thousand still ones.
  mutating func stillLife() -> CALayer {
    let stills: [CALayer] = (0..<1000).map { _ in
      Scenes.layer(80, 60) {
        ($0.position, $0.backgroundColor, $0.cornerRadius) = (
          CGPoint(x: 960 + number(920), y: 540 + number(510)), color(alpha: 0.8), 8
        )
      }
    }
    let (mover, move): (CALayer, CABasicAnimation) = (
      Scenes.layer(40, 40) { $0.backgroundColor = .white }, CABasicAnimation(keyPath: "position")
    )
    (move.fromValue, move.toValue, move.duration) = (CGPoint(x: 100, y: 100), CGPoint(x: 1800, y: 900), 1)
    mover.add(move, forKey: nil)
    return Scenes.root([Scenes.layer(0, 0) { $0.sublayers = stills + [mover] }])
  }

  /// The covers under a blur, which must be done again in every frame.
  mutating func blurred(radius: Double) -> CALayer {
    let (root, blur): (CALayer, CAFilter) = (covers(), CAFilter(type: "gaussianBlur"))
    blur.setValue(radius, forKey: "inputRadius")
    root.filters = [blur]
    return root
  }

  /// About 20,000 particles.
  mutating func fountain() -> CALayer {
    let (emitter, cell): (CAEmitterLayer, CAEmitterCell) = (CAEmitterLayer(), CAEmitterCell())
    (cell.contents, cell.birthRate, cell.lifetime) = (picture(12, 12) { 1 - hypot($0, $1) / 5.5 }, 5000, 4)
    (cell.velocity, cell.emissionRange, cell.spin) = (220, 2 * .pi, 1)
    (emitter.emitterCells, emitter.emitterPosition) = ([cell], CGPoint(x: 960, y: 540))
    return Scenes.root([emitter])
  }
}
