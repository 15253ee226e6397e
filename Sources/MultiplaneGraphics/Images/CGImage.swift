import MultiplanePixels

/// An immutable picture.
public final class CGImage: Sendable {
  /// The pixels, with the reduced copies that the compositor samples.
  package let texture: Texture

  /// Takes over `bitmap`, which must not change afterwards.
  package init(_ bitmap: Bitmap) { texture = Texture(bitmap) }

  package var bitmap: Bitmap { texture.bitmap }
  /// The width in pixels.
  public var width: Int { bitmap.width }
  /// The height in pixels.
  public var height: Int { bitmap.height }
}
