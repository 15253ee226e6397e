// Blend modes and colour matrices, in floating point, by the formulas of W3C Compositing and Blending Level 1.

import MultiplanePixels

/// Red, green and blue of a vector of pixels.
private struct Colors {
  var red: Floats
  var green: Floats
  var blue: Floats

  @inline(__always) func map(_ body: (Floats) -> Floats) -> Colors {
    Colors(red: body(red), green: body(green), blue: body(blue))
  }

  @inline(__always) func with(_ other: Colors, _ body: (Floats, Floats) -> Floats) -> Colors {
    Colors(red: body(red, other.red), green: body(green, other.green), blue: body(blue, other.blue))
  }

  var least: Floats { lesser(red, lesser(green, blue)) }
  var most: Floats { greater(red, greater(green, blue)) }
  var saturation: Floats { most - least }
  var luminosity: Floats { (red * 0.3 + green * 0.59) + blue * 0.11 }

  func withSaturation(_ wanted: Floats) -> Colors {
    let (low, gain): (Floats, Floats) = (least, wanted / greater(saturation, tiny))
    return map { ($0 - low) * gain }
  }

  func withLuminosity(_ wanted: Floats) -> Colors {
    let shift: Floats = wanted - luminosity
    let moved: Colors = map { $0 + shift }
    let roomBelow: Floats = wanted / greater(wanted - moved.least, tiny)
    let roomAbove: Floats = (1 - wanted) / greater(moved.most - wanted, tiny)
    let gain: Floats = lesser(lesser(roomBelow, roomAbove), .one)
    return moved.map { wanted + ($0 - wanted) * gain }
  }
}

/// Stands in for a divisor of zero.
@inline(__always) private var tiny: Floats { Floats(repeating: 1e-9) }

/// Straight colours and alpha, from 0 to 1.
@inline(__always) private func unpack(_ pixels: Pixels) -> (Colors, Floats) {
  @inline(__always) func channel(_ shift: UInt32) -> Floats { floats(cast(pixels &>> shift & 255)) }
  let divisor: Floats = greater(channel(24), .one)
  let colors: Colors = Colors(red: channel(16), green: channel(8), blue: channel(0))
  return (colors.map { lesser($0 / divisor, .one) }, channel(24) / 255)
}

@inline(__always) private func pack(premultiplied colors: Colors, alpha: Floats) -> Pixels {
  let limit: Floats = clamp(alpha, 0, 1)
  @inline(__always) func byte(_ value: Floats) -> Pixels { cast(nearest(lesser(greater(value, .zero), limit) * 255)) }
  return byte(limit) &<< 24 | byte(colors.red) &<< 16 | byte(colors.green) &<< 8 | byte(colors.blue)
}

func transform(_ pixels: Pixels, by matrix: UnsafeBufferPointer<Float>) -> Pixels {
  let (colors, alpha): (Colors, Floats) = unpack(pixels)
  @inline(__always) func row(_ start: Int) -> Floats {
    let first: Floats = colors.red * matrix[start] + colors.green * matrix[start + 1]
    let second: Floats = colors.blue * matrix[start + 2] + alpha * matrix[start + 3]
    return clamp(first + second + matrix[start + 4], 0, 1)
  }
  let newAlpha: Floats = select(isLess(0, alpha), row(15), .zero)
  return pack(premultiplied: Colors(red: row(0), green: row(5), blue: row(10)).map { $0 * newAlpha }, alpha: newAlpha)
}

func composite(_ above: Pixels, _ below: Pixels, _ mode: BlendMode) -> Pixels {
  let (source, a): (Colors, Floats) = unpack(above)
  let (backdrop, b): (Colors, Floats) = unpack(below)

  func weighted(_ ofSource: Floats, _ ofBackdrop: Floats) -> Pixels {
    let (p, q): (Floats, Floats) = (a * ofSource, b * ofBackdrop)
    return pack(premultiplied: source.with(backdrop) { $0 * p + $1 * q }, alpha: p + q)
  }
  func mixed(_ colors: Colors) -> Pixels {
    let both: Floats = a * b
    let alone: Colors = source.with(backdrop) { $0 * (a - both) + $1 * (b - both) }
    return pack(premultiplied: alone.with(colors) { $0 + $1 * both }, alpha: a + b - both)
  }
  @inline(__always) func separable(_ body: (Floats, Floats) -> Floats) -> Pixels { mixed(source.with(backdrop, body)) }

  switch mode {
  case .sourceOver: return over(above, below)
  case .plusLighter: return plus(above, below)
  case .plusDarker:
    let alpha: Floats = lesser(a + b, .one)
    let ink: Colors = source.with(backdrop) { (1 - $0) * a + (1 - $1) * b }
    return pack(premultiplied: ink.map { alpha - $0 }, alpha: alpha)
  case .destinationOver: return over(below, above)
  case .destinationOut: return weighted(.zero, 1 - a)
  case .sourceAtop: return weighted(b, 1 - a)
  case .xor: return weighted(1 - b, 1 - a)
  case .clear: return .zero
  case .copy: return above
  case .sourceIn: return weighted(b, .zero)
  case .sourceOut: return weighted(1 - b, .zero)
  case .destinationIn: return weighted(.zero, a)
  case .destinationAtop: return weighted(1 - b, a)
  case .multiply: return separable { $0 * $1 }
  case .screen: return separable { $0 + $1 - $0 * $1 }
  case .overlay: return separable { hardLight($1, $0) }
  case .darken: return separable(lesser)
  case .lighten: return separable(greater)
  case .colorDodge: return separable { lesser($1 / greater(1 - $0, tiny), .one) }
  case .colorBurn: return separable { 1 - lesser((1 - $1) / greater($0, tiny), .one) }
  case .softLight: return separable(softLight)
  case .hardLight: return separable(hardLight)
  case .difference: return separable { magnitude($0 - $1) }
  case .exclusion: return separable { ($0 + $1) - $0 * $1 * 2 }
  case .linearBurn: return separable { greater($0 + $1 - 1, .zero) }
  case .hue: return mixed(source.withSaturation(backdrop.saturation).withLuminosity(backdrop.luminosity))
  case .saturation: return mixed(backdrop.withSaturation(source.saturation).withLuminosity(backdrop.luminosity))
  case .color: return mixed(source.withLuminosity(backdrop.luminosity))
  case .luminosity: return mixed(backdrop.withLuminosity(source.luminosity))
  }
}

private func hardLight(_ source: Floats, _ backdrop: Floats) -> Floats {
  let doubled: Floats = source * 2
  let screened: Floats = 1 - (2 - doubled) * (1 - backdrop)
  return select(isLess(0.5, source), screened, doubled * backdrop)
}

private func softLight(_ source: Floats, _ backdrop: Floats) -> Floats {
  let square: Floats = (backdrop * 16 - 12) * backdrop
  let lifted: Floats = select(isLess(0.25, backdrop), root(backdrop), (square + 4) * backdrop)
  let reach: Floats = select(isLess(0.5, source), lifted - backdrop, backdrop * (1 - backdrop))
  return backdrop + (source * 2 - 1) * reach
}
