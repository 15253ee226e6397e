/// An immutable colour.
public final class CGColor: Hashable, Sendable {
  /// The colour in sRGB, in which everything is blended.
  package let rgba: RGBA

  /// Opaque black.
  public static let black: CGColor = CGColor(.black)
  /// Opaque white.
  public static let white: CGColor = CGColor(.white)
  /// No colour at all.
  public static let clear: CGColor = CGColor(.clear)

  package init(_ rgba: RGBA) { self.rgba = rgba }

  /// An sRGB colour from components of 0 to 1.
  public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(RGBA(red, green, blue, alpha))
  }

  /// Whether two colours look the same.
  public static func == (a: CGColor, b: CGColor) -> Bool { a.rgba == b.rgba }

  /// Hashes what `==` compares.
  public func hash(into hasher: inout Hasher) { hasher.combine(rgba) }
}
