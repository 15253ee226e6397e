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
    _ = shade(texture, paint, mapping, sparseRows, in: sampled, as: .run)
  }

  /// Paints from the rows that `shadeSparsely` has sampled, and leaves in `colors` the runs that have edge pixels.
  func blendBetweenRows(touched: RowBits, full: RowBits, rows: Range<Int>, step: Int, on surface: Surface) {
    typealias Row = UnsafeMutablePointer<Pixel>
    let laneBits: UInt64 = .max &>> (64 - laneCount)
    for y: Int in rows {
      // Of these four, as many are the lower row as this one is quarters of the way to it.
      @inline(__always) func quarter(_ number: Int) -> Row {
        colors + ((y &+ (number &* step) &>> 2) & ~(step &- 1)) &* tileStride
      }
      let (a, b, c, d): (Row, Row, Row, Row) = (quarter(0), quarter(1), quarter(2), quarter(3))
      @inline(__always) func color(_ x: Int) -> Pixels {
        average(average(load(a + x), load(b + x)), average(load(c + x), load(d + x)))
      }
      let (target, whole): (Row, UInt64) = (surface.pixels + y &* tileStride, full[y])
      // Aligned runs never straddle two cache lines.
      var x: Int = touched[y].trailingZeroBitCount & -laneCount
      let end: Int = tileSize &- touched[y].leadingZeroBitCount
      while x < end {
        var source: Pixels = color(x)
        if ~whole &>> x & laneBits != 0 {
          store(source, to: colors + (y &* tileStride &+ x))
          source &= laneMask(of: whole &>> x)
        }
        store(over(source, load(target + x)), to: target + x)
        x &+= laneCount
      }
    }
  }
}
