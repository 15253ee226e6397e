extension SIMD3<Double> {
  @inlinable @inline(__always) package func dot(_ other: Self) -> Double { x * other.x + y * other.y + z * other.z }

  @inlinable @inline(__always) package func cross(_ other: Self) -> Self {
    Self(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x)
  }

  @inlinable package var length: Double { dot(self).squareRoot() }
}

extension SIMD2<Double> {
  @inlinable package var length: Double { (x * x + y * y).squareRoot() }

  package init(_ point: CGPoint) { self.init(point.x.native, point.y.native) }

  package init(_ size: CGSize) { self.init(size.width.native, size.height.native) }
}

extension CGPoint {
  package init(_ point: SIMD2<Double>) { self.init(x: point.x, y: point.y) }
}

extension Double {
  /// The nearest value within the limits. NaN becomes `low`.
  @inlinable @inline(__always) package func clamped(_ low: Double, _ high: Double) -> Double {
    self > low ? (self < high ? self : high) : low
  }
}
