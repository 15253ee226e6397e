/// The colours of a shape, or the way in which a group is blended.
package struct Paint: Equatable, BitwiseCopyable {
  package enum Source: BitwiseCopyable {
    case solid
    /// `texture`, at coordinates in its pixels.
    case picture
    /// The one row of `texture`, at u, at the distance from the origin, or at the fraction of a turn about it.
    case axial, radial, conic
  }

  /// The tint that changes nothing.
  @inline(__always) package static var untinted: Pixel { 0xFFFF_FFFF }

  package var texture: Borrowed<Texture>? = nil
  package var colorMatrix: Borrowed<ColorMatrix>? = nil
  /// The first and last column and row of `texture` that may be sampled: left, top, right, bottom.
  package var crop: SIMD4<UInt16> = .zero
  /// A solid's colour. For anything else, a factor for each channel.
  package var color: Pixel
  package var rimColor: Pixel = 0
  /// The deviation, in its own pixels, by which `texture` has been blurred.
  package var blur: Float = 0
  package var source: Source = .solid
  /// Drawing takes `sourceOver`, `plusLighter` and, for a solid without edges, `copy`. Groups take every mode.
  package var blend: BlendMode = .sourceOver
  /// Whether nothing shows through, so that what lies beneath need not be painted.
  package var isOpaque: Bool = false
  /// Whether the picture must be sampled at full size, since its clear rim stands in for an outline.
  package var isKnownSharp: Bool = false
  package var magnifiesByNearest: Bool = false
  package var minifiesByNearest: Bool = false

  @inline(__always) package init(color: Pixel) { self.color = color }
}
