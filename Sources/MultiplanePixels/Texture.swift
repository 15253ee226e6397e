/// A bitmap, ready to be sampled.
package final class Texture: Sendable {
  package let bitmap: Bitmap

  package init(_ bitmap: Bitmap) { self.bitmap = bitmap }
}
