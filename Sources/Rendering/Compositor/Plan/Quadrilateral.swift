import MultiplaneScene

/// The corners of a layer's box on the canvas, one in each lane.
struct Quadrilateral {
  private let x: SIMD4<Double>
  private let y: SIMD4<Double>
  private let w: SIMD4<Double>

  @inline(__always) init(_ box: Box, under toCanvas: Homography) {
    let across: SIMD4<Double> = SIMD4(box.low.x, box.high.x, box.high.x, box.low.x)
    let down: SIMD4<Double> = SIMD4(box.low.y, box.low.y, box.high.y, box.high.y)
    @inline(__always) func lift(_ axis: Int) -> SIMD4<Double> {
      let planar: SIMD4<Double> = across * toCanvas.x[axis] + down * toCanvas.y[axis]
      return planar + toCanvas.w[axis]
    }
    w = lift(2)
    (x, y) = (lift(0) / w, lift(1) / w)
  }

  /// Whether all corners lie in front of the eye. If not, `bounds` and `looseArea` mean nothing.
  @inline(__always) var isAhead: Bool { w[0] > 1e-9 && w[1] > 1e-9 && w[2] > 1e-9 && w[3] > 1e-9 }

  @inline(__always) var bounds: Box {
    @inline(__always) func corner(_ index: Int) -> SIMD2<Double> { SIMD2(x[index], y[index]) }
    return Box.null.including(corner(0)).including(corner(1)).including(corner(2)).including(corner(3))
  }

  /// How much of `bounds` lies outside it.
  @inline(__always) var looseArea: Double {
    let (first, second): (Double, Double) = ((x[2] - x[0]) * (y[3] - y[1]), (x[3] - x[1]) * (y[2] - y[0]))
    let size: SIMD2<Double> = bounds.size
    return size.x * size.y - abs(first - second) / 2
  }

  /// Whether a pixel spans few enough texels at every corner to be sampled from the full-size texture.
  ///
  /// - Parameter toTexels: The inverse of the map onto the canvas, followed by an affine one.
  @inline(__always) func isSharp(under toTexels: Homography) -> Bool {
    @inline(__always) func isSharp(along axis: Int) -> Bool {
      let planar: SIMD4<Double> = x * toTexels.x[axis] + y * toTexels.y[axis]
      // The inverse's own divisor is 1 / w here.
      let texel: SIMD4<Double> = (planar + toTexels.w[axis]) * w
      let across: SIMD4<Double> = (toTexels.x[axis] - texel * toTexels.x.z) * w
      let down: SIMD4<Double> = (toTexels.y[axis] - texel * toTexels.y.z) * w
      let (squares, limit): (SIMD4<Double>, Double) = (
        across * across + down * down, Double(sharpFootprint * sharpFootprint)
      )
      return squares[0] < limit && squares[1] < limit && squares[2] < limit && squares[3] < limit
    }
    return isAhead && isSharp(along: 0) && isSharp(along: 1)
  }
}
