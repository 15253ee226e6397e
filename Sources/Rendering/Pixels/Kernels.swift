/// The per-pixel loops, with the scratch space of one thread. Every implementation gives the same bits.
package protocol Kernels: AnyObject {
  init()

  /// Paints the next commands of a tile, back to front. The tile's first command must cover all of it.
  func paint(_ commands: Run<Command>, edges: Run<TileEdge>)

  /// Ends the tile, and copies it to `box` of `target`. Other threads see that after `multiplane_finish_streaming`.
  func finishTile(into target: Bitmap, at box: PixelBox)

  /// Convolves `rows` of `source` along both axes, repeating its outermost pixels.
  ///
  /// - Parameter weights: Fractions of 65,536 for the distances 0, 1, 2 and so on.
  func blur(_ source: Bitmap, into target: Bitmap, rows: Range<Int>, weights: [UInt16])

  /// Applies `matrix` to `rows` of `bitmap`, in place.
  func recolor(_ bitmap: Bitmap, rows: Range<Int>, by matrix: ColorMatrix)
}

/// A picture is sampled from its full-size pixels alone while one pixel of the canvas spans fewer than this.
@inlinable package var sharpFootprint: Float { 1.7 }
