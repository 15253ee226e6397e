import MultiplanePixels

/// See `Kernels.blur`. Each row is convolved down into a padded line, and from there across, so rows are independent.
func convolve(_ source: Bitmap, into target: Bitmap, rows: Range<Int>, weights: UnsafeBufferPointer<UInt16>) {
  let (width, height, reach): (Int, Int, Int) = (source.width, source.height, weights.count - 1)
  let scratch: Scratch = Scratch()
  let line: UnsafeMutablePointer<Pixel> = scratch.allocate(width + 2 * reach + laneCount) + reach
  let result: UnsafeMutablePointer<Pixel> = scratch.allocate(width + laneCount)
  let base: UnsafeMutablePointer<Pixel> = source.base

  @inline(__always) func pass(to output: UnsafeMutablePointer<Pixel>, tap: (Int) -> UnsafeMutablePointer<Pixel>) {
    var x: Int = 0
    while x < width {
      // Sums have eight bits of fraction. The two taps at one distance share a weight, and so one product.
      var sum: Wide = Wide(even: Words(repeating: 128), odd: Words(repeating: 128))
      for distance: Int in 0...reach {
        let (p, q): (Wide, Wide) = (Wide(load(tap(distance) + x)), Wide(load(tap(0 &- distance) + x)))
        let weight: Words = Words(repeating: distance == 0 ? weights[0] : weights[distance] &* 2)
        sum.even &+= multiplyHigh((p.even &+ q.even) &<< 7, weight)
        sum.odd &+= multiplyHigh((p.odd &+ q.odd) &<< 7, weight)
      }
      store(sum.highBytes, to: output + x)
      x &+= laneCount
    }
  }

  for y: Int in rows {
    pass(to: line) { base + min(max(y &+ $0, 0), height &- 1) &* width }
    for distance: Int in 0..<reach { (line[-1 - distance], line[width + distance]) = (line[0], line[width - 1]) }
    pass(to: result) { line + $0 }
    (target.base + y * width).update(from: result, count: width)
  }
  withExtendedLifetime(scratch) {}
}
