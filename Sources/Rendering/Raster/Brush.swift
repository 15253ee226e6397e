import MultiplanePixels

/// Paints one convex shape: finds its pixels, shades each once, blends the full ones, then the samples of the rest.
struct Brush: BitwiseCopyable {
  let outline: Coverage
  let hole: Coverage
  /// Empty lists, which each stage copies and fills.
  let runs: Places
  let edgePixels: Places
  private let shader: Shader

  init(_ scratch: Scratch) {
    outline = Coverage(scratch)
    hole = Coverage(scratch)
    runs = Places(scratch)
    edgePixels = Places(scratch)
    shader = Shader(scratch)
  }

  func draw(_ whole: Command, edges: Run<TileEdge>, hidden: Run<UInt64>, on surface: inout Surface) {
    var command: Command = whole
    let paint: Paint = command.paint
    if paint.blend == .copy { return surface.fill(command.box, with: paint.color) }
    let hasHole: Bool = !command.holeBox.isEmpty
    if paint.source == .solid, paint.blend == .sourceOver, command.edgeCount == 0, !hasHole,
      command.box.width % laneCount == 0
    {
      return paint.isOpaque
        ? surface.fill(command.box, with: paint.color) : surface.wash(command.box, with: paint.color)
    }
    outline.scan(command.box, edges: command.outline(in: edges), rows: command.box.rows)
    if hasHole { hole.scan(command.holeBox, edges: command.hole(in: edges), rows: command.box.rows) }

    let (touchedRows, partialRows): (UInt64, UInt64) = sortPixels(command, hidden: hidden, split: surface.split)
    guard touchedRows != 0 else { return }
    let box: PixelBox = PixelBox(
      left: command.box.left, top: touchedRows.trailingZeroBitCount, right: command.box.right,
      bottom: tileSize &- touchedRows.leadingZeroBitCount)
    command.box = box

    let inner: Pixels = Pixels(repeating: paint.color)
    if paint.source != .solid {
      shader.paint(command, touched: outline.touched, full: outline.full, keepsColors: partialRows != 0, on: surface)
    } else if hasHole {
      let (inside, rim): (RowBits, Pixels) = (hole.full, Pixels(repeating: paint.rimColor))
      fill(box, blend: paint.blend, isOpaque: min(paint.color, paint.rimColor) >= 0xFF00_0000, on: surface) {
        select($0.lanes(in: inside), inner, rim)
      }
    } else {
      fill(box, blend: paint.blend, isOpaque: paint.color >= 0xFF00_0000, on: surface) { _ in inner }
    }

    guard partialRows != 0 else { return }
    outline.prepareSamples(box, edges: command.outline(in: edges), rows: partialRows)
    if paint.source != .solid {
      let colors: UnsafeMutablePointer<Pixel> = shader.colors
      blend(partialRows, paint, on: &surface) { place, _ in Pixels(repeating: colors[place.offset]) }
    } else if hasHole {
      hole.prepareSamples(command.holeBox, edges: command.hole(in: edges), rows: partialRows)
      let (hole, rim): (Coverage, Pixels) = (hole, Pixels(repeating: paint.rimColor))
      blend(partialRows, paint, on: &surface) { select(hole.samples(at: $0, part: $1), inner, rim) }
    } else {
      blend(partialRows, paint, on: &surface) { _, _ in inner }
    }
  }

  /// Leaves in `outline.touched` the pixels to shade, and in `outline.full` those of them to blend whole. Returns a bit
  /// for each row that has any of the first, and for each that has some which must be blended sample by sample.
  @inline(__always) private func sortPixels(_ command: Command, hidden: Run<UInt64>, split: RowBits) -> (
    touched: UInt64, partial: UInt64
  ) {
    var (touchedRows, partialRows): (UInt64, UInt64) = (0, 0)
    for y: Int in stride(from: command.box.top & -Rows.scalarCount, to: command.box.bottom, by: Rows.scalarCount) {
      var touched: Rows = (load(outline.touched + y) as Rows) & ~(load(hidden.start + y) as Rows)
      var full: Rows = touched & (load(outline.full + y) as Rows)
      if !command.holeBox.isEmpty {
        let inside: Rows = load(hole.full + y)
        full &= inside | ~(load(hole.touched + y) as Rows)
        if command.paint.color == 0 { (touched, full) = (touched & ~inside, full & ~inside) }
      }
      // A sum cannot wait above a pixel's samples as source-over can.
      if command.paint.blend == .plusLighter { full &= ~(load(split + y) as Rows) }
      store(touched, to: outline.touched + y)
      store(full, to: outline.full + y)
      touchedRows |= nonzeroLanes(touched) &<< y
      partialRows |= nonzeroLanes(touched ^ full) &<< y
    }
    return (touchedRows, partialRows)
  }

  /// Blends the colours of each run into the full pixels.
  @inline(__always) private func fill(
    _ box: PixelBox, blend: BlendMode, isOpaque: Bool, on surface: Surface, colors: (Place) -> Pixels
  ) {
    var runs: Places = runs
    let wanted: RowBits = outline.full
    for y: Int in box.rows { runs.appendRuns(wanted[y], y: y) }
    @inline(__always) func loop(_ blend: (_ source: Pixels, _ below: Pixels) -> Pixels) {
      let pixels: UnsafeMutablePointer<Pixel> = surface.pixels
      for index: Int in runs.indices {
        let run: Place = runs[index]
        let below: Pixels = load(pixels + run.offset)
        store(select(run.lanes(in: wanted), blend(colors(run), below), below), to: pixels + run.offset)
      }
    }
    if blend == .plusLighter {
      loop(plus)
    } else if isOpaque {
      loop { source, _ in source }
    } else {
      loop(over)
    }
  }

  /// Paints the samples that the shape covers, in the rows whose bit is set.
  ///
  /// - Parameter colors: Those of one part of a pixel's samples.
  @inline(__always) private func blend(
    _ rows: UInt64, _ paint: Paint, on surface: inout Surface, colors: (Place, Int) -> Pixels
  ) {
    let outline: Coverage = outline
    @inline(__always) func loop(_ blend: (Pixels, Pixels) -> Pixels) {
      @inline(__always) func edit(_ place: Place, _ part: Int, _ below: Pixels) -> Pixels {
        select(outline.samples(at: place, part: part), blend(colors(place, part), below), below)
      }
      surface.editSamples(rows: rows, columns: { outline.touched[$0] & ~outline.full[$0] }, list: edgePixels, edit)
    }
    if paint.blend == .plusLighter { loop(plus) } else { loop(over) }
  }
}

extension Place {
  /// A mask of those of the pixels of the run from here that are set in `rows`.
  @inline(__always) func lanes(in rows: RowBits) -> Pixels { laneMask(of: rows[y] &>> UInt64(truncatingIfNeeded: x)) }
}
