/// How a source joins what lies beneath it: the Porter-Duff operators and the W3C's blend modes.
package enum BlendMode: UInt8, CaseIterable, Sendable, BitwiseCopyable {
  case sourceOver, plusLighter, plusDarker, destinationOver, destinationOut, sourceAtop, xor
  case clear, copy, sourceIn, sourceOut, destinationIn, destinationAtop
  case multiply, screen, overlay, darken, lighten, colorDodge, colorBurn, softLight, hardLight
  case difference, exclusion, linearBurn, hue, saturation, color, luminosity

  /// Whether a clear source changes what lies beneath it.
  package var erasesBackdrop: Bool {
    switch self {
    case .clear, .copy, .sourceIn, .sourceOut, .destinationIn, .destinationAtop: true
    default: false
    }
  }
}

/// An affine map of straight-alpha red, green, blue and alpha. Clear pixels stay clear.
package final class ColorMatrix: Hashable, Sendable {
  /// Four rows of five numbers: the weights of the four inputs, then a bias.
  package let elements: [Float]

  package init(_ elements: [Float]) {
    precondition(elements.count == 20)
    self.elements = elements
  }

  package static func == (a: ColorMatrix, b: ColorMatrix) -> Bool { a.elements == b.elements }

  package func hash(into hasher: inout Hasher) { hasher.combine(elements) }
}
