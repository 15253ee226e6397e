import Dispatch
import Synchronization

/// A bitmap, with reduced copies that are made when they are first sampled.
///
/// Width and height are halved independently. A plane turned about one axis shrinks along one axis, so a single
/// bilinear fetch from the right copy filters it properly, where square mipmaps would blur it or need many fetches.
package final class Texture: @unchecked Sendable {
  /// The most halvings of a side: enough to bring the longest to one pixel.
  package static let deepestLevel: Int = 14

  /// The pixels of one copy, for kernels.
  package struct Level: BitwiseCopyable {
    package let base: UnsafePointer<Pixel>
    package let width: Int
    package let height: Int

    fileprivate init(_ bitmap: Bitmap) {
      (base, width, height) = (UnsafePointer(bitmap.base), bitmap.width, bitmap.height)
    }
  }

  private static let count: Atomic<Int> = Atomic(0)

  /// Unique among all textures, unlike an address. Never 0.
  package let serial: Int = Texture.count.add(1, ordering: .relaxed).newValue
  package let bitmap: Bitmap
  package let full: Level
  package let isOpaque: Bool
  /// Whether the outermost pixels are all clear, so that the picture's outline needs no antialiasing.
  package let hasClearRim: Bool

  private let lock: DispatchSemaphore = DispatchSemaphore(value: 1)
  private var reduced: [Int: Bitmap] = [:]

  package init(_ bitmap: Bitmap) {
    self.bitmap = bitmap
    full = Level(bitmap)
    isOpaque = bitmap.isOpaque
    hasClearRim =
      (0..<bitmap.width).allSatisfy { bitmap[$0, 0] | bitmap[$0, bitmap.height - 1] == 0 }
      && (0..<bitmap.height).allSatisfy { bitmap[0, $0] | bitmap[bitmap.width - 1, $0] == 0 }
  }

  /// The copy whose pixels each average 2^`x` by 2^`y` of the original. It lives as long as the texture.
  package func level(x: Int, y: Int) -> Level { Level(reducedBitmap(x: x, y: y)) }

  package func reducedBitmap(x: Int, y: Int) -> Bitmap {
    lock.wait()
    defer { lock.signal() }
    return make(x: x, y: y)
  }

  /// Each copy has one fixed parent, so that its rounding does not depend on which copies exist already.
  private func make(x: Int, y: Int) -> Bitmap {
    guard x > 0 || y > 0 else { return bitmap }
    let key: Int = x << 8 | y
    if let known: Bitmap = reduced[key] { return known }
    let (stepX, stepY): (Int, Int) = (x >= y ? 1 : 0, y >= x ? 1 : 0)
    let made: Bitmap = make(x: x - stepX, y: y - stepY).halved(x: stepX, y: stepY)
    reduced[key] = made
    return made
  }
}

extension Bitmap {
  /// Halves the sides for which 1 is passed. An odd side repeats its last pixel.
  fileprivate func halved(x stepX: Int, y stepY: Int) -> Bitmap {
    let result: Bitmap = Bitmap(width: (width + stepX) >> stepX, height: (height + stepY) >> stepY, fill: nil)
    let lanes: Pixel = 0x00FF_00FF
    for y: Int in 0..<result.height {
      let upper: UnsafeMutablePointer<Pixel> = base + (y << stepY) * width
      let lower: UnsafeMutablePointer<Pixel> = base + min(y << stepY + stepY, height - 1) * width
      let target: UnsafeMutablePointer<Pixel> = result.base + y * result.width
      @inline(__always) func mean(_ left: Int, _ right: Int) -> Pixel {
        @inline(__always) func sum(_ shift: Pixel) -> Pixel {
          let above: Pixel = (upper[left] &>> shift & lanes) &+ (upper[right] &>> shift & lanes)
          let below: Pixel = (lower[left] &>> shift & lanes) &+ (lower[right] &>> shift & lanes)
          return above &+ below &+ 0x0002_0002
        }
        return sum(0) &>> 2 & lanes | (sum(8) &>> 2 & lanes) &<< 8
      }
      // With a constant step and no test for the end of the row, the compiler turns these loops into vectors.
      if stepX == 0 {
        for x: Int in 0..<width { target[x] = mean(x, x) }
      } else {
        for x: Int in 0..<width / 2 { target[x] = mean(x &* 2, x &* 2 &+ 1) }
        if width % 2 == 1 { target[width / 2] = mean(width - 1, width - 1) }
      }
    }
    return result
  }
}
