/// How a corner is rounded.
public enum RoundedCornerStyle: Hashable, Sendable {
  /// By a quarter of a circle.
  case circular
  /// By a curve that eases into the sides.
  case continuous
}

/// The radius of each corner of a rectangle.
public struct RectangleCornerRadii: Equatable, Animatable, Sendable {
  /// That corner's.
  public var topLeading: CGFloat
  /// That corner's.
  public var bottomLeading: CGFloat
  /// That corner's.
  public var bottomTrailing: CGFloat
  /// That corner's.
  public var topTrailing: CGFloat

  /// These radii.
  public init(
    topLeading: CGFloat = 0, bottomLeading: CGFloat = 0, bottomTrailing: CGFloat = 0, topTrailing: CGFloat = 0
  ) {
    (self.topLeading, self.bottomLeading) = (topLeading, bottomLeading)
    (self.bottomTrailing, self.topTrailing) = (bottomTrailing, topTrailing)
  }

  init(all radius: CGFloat) {
    self.init(topLeading: radius, bottomLeading: radius, bottomTrailing: radius, topTrailing: radius)
  }

  /// The radii.
  public var animatableData: _AnimatableVector {
    get { _AnimatableVector([topLeading, bottomLeading, bottomTrailing, topTrailing]) }
    set {
      self = Self(
        topLeading: newValue[0], bottomLeading: newValue[1], bottomTrailing: newValue[2], topTrailing: newValue[3])
    }
  }
}

extension Outline {
  /// A quarter of a circle in the form of `ContinuousCorner.controls`, so that the two can be blended.
  private static let circularCorner: [SIMD2<Double>] = (0..<10).map { index in
    let (angle, side): (Double, Double) = (Double((index + 1) / 3) * .pi / 6, [0, 1, -1][index % 3])
    let handle: Double = side * 4 / 3 * tan(.pi / 24)
    return 1 - SIMD2(sin(angle) + handle * cos(angle), cos(angle) - handle * sin(angle))
  }

  /// Clockwise. With a round corner it starts at the middle of the trailing side, which decides what a trim keeps.
  init(rect: CGRect, radii: RectangleCornerRadii, isContinuous: Bool) {
    self.init(rect: rect)
    guard radii != RectangleCornerRadii() else { return }
    let box: Box = Box(rect)
    let room: Double = box.size.min() / 2
    elements = [.move(CGPoint(x: rect.maxX, y: rect.midY))]
    let corners: [(index: Int, radius: Double, back: SIMD2<Double>)] = [
      (2, radii.bottomTrailing, [0, -1]), (3, radii.bottomLeading, [1, 0]), (0, radii.topLeading, [0, 1]),
      (1, radii.topTrailing, [-1, 0]),
    ]
    for (index, wanted, back): (Int, Double, SIMD2<Double>) in corners {
      let radius: Double = wanted.clamped(0, room)
      let smoothness: Double = isContinuous && radius > 0 ? ContinuousCorner.smoothness(room: room / radius) : 0
      let points: [CGPoint] = zip(Outline.circularCorner, ContinuousCorner.controls).map { circular, continuous in
        let step: SIMD2<Double> = (circular + (continuous - circular) * smoothness) * radius
        return CGPoint(box.corner(index) + back * step.x + SIMD2(back.y, -back.x) * step.y)
      }
      if (SIMD2(points[0]) - SIMD2(currentPoint ?? .zero)).length > 1e-9 { elements.append(.line(points[0])) }
      if radius > 0 { elements += [1, 4, 7].map { .cubic(points[$0], points[$0 + 1], points[$0 + 2]) } }
    }
    elements.append(.close)
  }
}
