import MultiplanePixels

extension Shader {
  /// Fills `colors` from `ramp`, whose first and last pixels lie at 0 and 1.
  func shadeGradient(_ source: Paint.Source, ramp: Texture.Level, _ mapping: Mapping, _ runs: Patches) {
    table.fill(mapping, for: runs)
    @inline(__always) func loop(_ position: (Floats, Floats) -> Floats) {
      for index: Int in runs.places.indices {
        let run: Patch = Patch(place: runs.places[index], shape: .run)
        let inverse: Floats = 1 / table.value(2, of: run)
        let (u, v): (Floats, Floats) = (table.value(0, of: run) * inverse, table.value(1, of: run) * inverse)
        store(nearest(clamp(position(u, v), 0, 1) * Float(ramp.width &- 1)), to: offsets)
        run.write(gather { ramp.base[Int(offsets[$0])] }, to: colors)
      }
    }
    switch source {
    case .radial: loop { root($0 * $0 + $1 * $1) }
    case .conic: loop(turns)
    default: loop { u, _ in u }
    }
  }
}

/// The angle of `(x, y)` from +x toward +y, as a fraction of a turn, within 2e-6. The C library's would differ
/// between machines.
@inline(__always) private func turns(_ x: Floats, _ y: Floats) -> Floats {
  let (across, up): (Floats, Floats) = (magnitude(x), magnitude(y))
  let t: Floats = lesser(across, up) / greater(across, up)
  // Abramowitz and Stegun, 4.4.47.
  var series: Floats = t * t * 0.0208351 - 0.085133
  series = series * (t * t) + 0.180141
  series = series * (t * t) - 0.3302995
  series = series * (t * t) + 0.999866
  var angle: Floats = series * t / (2 * Float.pi)
  angle = select(isLess(across, up), 0.25 - angle, angle)
  angle = select(isLess(x, 0), 0.5 - angle, angle)
  return select(isLess(y, 0), 1 - angle, angle)
}
