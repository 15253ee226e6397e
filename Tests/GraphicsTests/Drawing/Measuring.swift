import MultiplaneGraphics
import MultiplanePixels

extension Bitmap {
  /// The total alpha, in whole pixels.
  var inkArea: Double { Double(pixels.reduce(0) { $0 + Int($1 >> 24) }) / 255 }

  /// The box around the pixels that are not clear.
  var inkBounds: Box {
    var (left, top, right, bottom) = (width, height, 0, 0)
    for (index, pixel) in pixels.enumerated() where pixel != 0 {
      (left, right) = (min(left, index % width), max(right, index % width + 1))
      (top, bottom) = (min(top, index / width), index / width + 1)
    }
    return Box(low: SIMD2(Double(left), Double(top)), high: SIMD2(Double(right), Double(bottom)))
  }
}

extension Drawing {
  func rendered(_ width: Int, _ height: Int, scale: Double = 1, origin: SIMD2<Double> = .zero) -> Bitmap {
    let bitmap = Bitmap(width: width, height: height)
    draw(into: bitmap, scale: scale, origin: origin)
    return bitmap
  }
}
