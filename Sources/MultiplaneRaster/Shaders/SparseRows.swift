import MultiplanePixels

extension Shader {
  /// As `shade`, for a shadow or another blurred picture: only every `step`th row, 2 or 4, is sampled.
  func shadeSparsely(
    _ texture: Borrowed<Texture>, _ paint: Paint, _ mapping: Mapping, _ wanted: RowBits, in box: PixelBox, step: Int
  ) {
    let grid: Int = ~(step &- 1)
    let sampled: PixelBox = PixelBox(
      left: box.left, top: box.top & grid, right: box.right, bottom: ((box.bottom &+ step &- 2) & grid) &+ 1)
    for y: Int in sampled.rows { sparseRows[y] = 0 }
    for y: Int in box.rows {
      sparseRows[y & grid] |= wanted[y]
      sparseRows[(y &+ step &- 1) & grid] |= wanted[y]
    }
    _ = shade(texture, paint, mapping, sparseRows, in: sampled)
  }

  /// The colours of a run, blended from the rows that `shadeSparsely` has sampled.
  @inline(__always) func colorBetweenRows(at run: Place, step: Int) -> Pixels {
    // Of these four, as many come from the lower row as the run is quarters of the way to it.
    @inline(__always) func quarter(_ number: Int) -> Pixels {
      load(colors + (((run.y &+ (number &* step) &>> 2) & ~(step &- 1)) &* tileStride &+ run.x))
    }
    return average(average(quarter(0), quarter(1)), average(quarter(2), quarter(3)))
  }
}
