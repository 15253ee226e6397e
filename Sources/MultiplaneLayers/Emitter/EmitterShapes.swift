extension EmitterKind {
  /// Where a particle starts, and the shape's own direction there: outward on an outline or a surface that has an
  /// outside, toward -y on a line, and otherwise toward +x.
  func source(_ random: inout Random) -> (position: SIMD3<Double>, heading: SIMD3<Double>) {
    let size: SIMD3<Double> = SIMD3(
      emitterSize.width.finite, emitterSize.height.finite, emitterShape == .cuboid ? emitterDepth.finite : 0)
    var (offset, heading): (SIMD3<Double>, SIMD3<Double>) = (.zero, SIMD3(1, 0, 0))
    switch emitterShape {
    case .line:
      offset.x = size.x * (emitterMode == .points ? random.half() : random.centered())
      heading = SIMD3(0, -1, 0)
    case .rectangle, .cuboid:
      var unit: SIMD3<Double> = SIMD3(random.centered(), random.centered(), random.centered())
      let axes: Range<Int> = emitterShape == .cuboid ? 0..<3 : 0..<2
      var pinned: [Int] = []
      if emitterMode == .points {
        pinned = Array(axes)
      } else if emitterMode == .outline {
        let along: Int = random.choose(weights: size)
        pinned = axes.filter { $0 != along }
      } else if emitterMode == .surface, emitterShape == .cuboid {
        pinned = [random.choose(weights: SIMD3(size.y * size.z, size.x * size.z, size.x * size.y))]
      }
      if !pinned.isEmpty { heading = .zero }
      for axis: Int in pinned {
        unit[axis] = random.half()
        heading[axis] = unit[axis]
      }
      offset = unit * size
    case .circle where emitterMode != .points:
      let angle: Double = 2 * .pi * random.unit()
      let outward: SIMD3<Double> = SIMD3(cos(angle), sin(angle), 0)
      offset = outward * size.x * (emitterMode == .outline ? 1 : random.unit().squareRoot())
      if emitterMode == .outline { heading = outward }
    case .sphere where emitterMode != .points:
      heading = random.onCap(opening: 2 * .pi)
      offset = heading * size.x * (emitterMode == .volume ? cbrt(random.unit()) : 1)
    default:
      break
    }
    return (SIMD3(emitterPosition.x.finite, emitterPosition.y.finite, emitterZPosition.finite) + offset, heading)
  }
}

/// SplitMix64: quick, and good from any seed, so each particle can have a stream of its own.
struct Random {
  private var state: UInt64

  init(seed: UInt64) { state = seed }

  /// The stream of the particle that cell `index` gives off at `time`.
  func branch(_ index: Int, _ time: Double) -> Random {
    var copy: Random = self
    copy = Random(seed: copy.next() ^ UInt64(index))
    return Random(seed: copy.next() ^ time.bitPattern &* 0xD6E8_FEB8_6659_FD93)
  }

  private mutating func next() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    var z: UInt64 = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
    z = (z ^ z >> 27) &* 0x94D0_49BB_1331_11EB
    return z ^ z >> 31
  }

  /// From 0 up to 1.
  mutating func unit() -> Double { Double(next() >> 11) * 0x1p-53 }

  /// From -0.5 up to 0.5.
  mutating func centered() -> Double { unit() - 0.5 }

  /// A unit vector within a cone around +z that is `opening` radians across.
  mutating func onCap(opening: Double) -> SIMD3<Double> {
    let z: Double = 1 - unit() * (1 - cos(min(opening / 2, .pi)))
    let (radius, angle): (Double, Double) = (max(1 - z * z, 0).squareRoot(), 2 * .pi * unit())
    return SIMD3(radius * cos(angle), radius * sin(angle), z)
  }

  /// Either -0.5 or 0.5.
  fileprivate mutating func half() -> Double { unit() < 0.5 ? -0.5 : 0.5 }

  /// An axis, with a chance in proportion to its weight.
  fileprivate mutating func choose(weights: SIMD3<Double>) -> Int {
    let mark: Double = unit() * (abs(weights.x) + abs(weights.y) + abs(weights.z))
    return mark <= abs(weights.x) ? 0 : mark <= abs(weights.x) + abs(weights.y) ? 1 : 2
  }
}
