import MultiplanePixels

/// A rectangle of whole pixels that is not empty.
struct Region: Equatable {
  var x: Range<Int>
  var y: Range<Int>

  /// What a frame covers when nothing has changed, since no format allows an empty one.
  static let onePixel: Region = Region(x: 0..<1, y: 0..<1)

  func union(_ other: Region) -> Region {
    Region(
      x: min(x.lowerBound, other.x.lowerBound)..<max(x.upperBound, other.x.upperBound),
      y: min(y.lowerBound, other.y.lowerBound)..<max(y.upperBound, other.y.upperBound))
  }
}

extension Bitmap {
  var region: Region { Region(x: 0..<width, y: 0..<height) }

  func row(_ y: Int) -> UnsafeMutablePointer<Pixel> { base + y * width }

  /// The box around the pixels that differ from those of an earlier frame and pass `test`, or nil if there are none.
  @inline(__always) func changes(since old: Bitmap, where test: (_ old: Pixel, _ new: Pixel) -> Bool = (!=)) -> Region?
  {
    var result: Region?
    for y: Int in 0..<height {
      let (before, after): (UnsafeMutablePointer<Pixel>, UnsafeMutablePointer<Pixel>) = (old.row(y), row(y))
      if memcmp(before, after, width * 4) == 0 { continue }
      var (left, right): (Int, Int) = (0, width)
      while left < right && !test(before[left], after[left]) { left += 1 }
      while left < right && !test(before[right - 1], after[right - 1]) { right -= 1 }
      guard left < right else { continue }
      let span: Region = Region(x: left..<right, y: y..<y + 1)
      result = result?.union(span) ?? span
    }
    return result
  }

  /// A copy of `region`, with `transform` applied to each pixel.
  @inline(__always) func map(_ region: Region, _ transform: (Pixel) -> Pixel) -> Bitmap {
    let result: Bitmap = Bitmap(width: region.x.count, height: region.y.count, fill: nil)
    for y: Int in region.y {
      let source: UnsafeMutablePointer<Pixel> = row(y) + region.x.lowerBound
      let target: UnsafeMutablePointer<Pixel> = result.row(y - region.y.lowerBound)
      for x: Int in 0..<region.x.count { target[x] = transform(source[x]) }
    }
    return result
  }
}

extension Pixel {
  /// The colour divided by alpha, to nearest. Multiplying to nearest gives the same pixel back.
  @inline(__always) var straightened: Pixel {
    let alpha: Pixel = self &>> 24
    if alpha == 255 { return self }
    if alpha == 0 { return 0 }
    // One division instead of three. With 24 bits of fraction it is exact for any 16-bit numerator.
    let reciprocal: UInt64 = UInt64((1 << 24 &+ alpha &- 1) / alpha)
    func channel(_ shift: Pixel) -> Pixel {
      let numerator: Pixel = Swift.min(self &>> shift & 0xFF, alpha) &* 255 &+ alpha / 2
      return Pixel(truncatingIfNeeded: (UInt64(numerator) &* reciprocal) &>> 24) &<< shift
    }
    return self & 0xFF00_0000 | channel(16) | channel(8) | channel(0)
  }
}
