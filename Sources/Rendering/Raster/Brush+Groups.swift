import MultiplanePixels

extension Brush {
  /// Blends a finished group into the surface below it. Samples stay apart, so that groups too abut without seams.
  func merge(
    _ group: Surface, by command: Command, edges: Run<TileEdge>, hidden: Run<UInt64>,
    into target: inout Surface
  ) {
    let paint: Paint = command.paint
    outline.scan(command.box, edges: command.outline(in: edges), rows: command.box.rows)
    var runs: Places = runs
    var sampledRows: UInt64 = 0
    for y: Int in command.box.rows {
      let touched: UInt64 = outline.touched[y] & ~hidden[y]
      let sampled: UInt64 = touched & (paint.blend == .sourceOver ? group.split[y] : group.split[y] | target.split[y])
      (outline.touched[y], outline.full[y]) = (sampled, touched & ~sampled)
      runs.appendRuns(touched, y: y)
      sampledRows |= min(sampled, 1) &<< y
    }

    let whole: RowBits = outline.full
    let (sources, targets): (UnsafeMutablePointer<Pixel>, UnsafeMutablePointer<Pixel>) = (group.pixels, target.pixels)
    let tint: Wide = Wide(Pixels(repeating: paint.color))
    @inline(__always) func loop(filter: (Pixels) -> Pixels = { $0 }, _ blend: (Pixels, Pixels) -> Pixels) {
      target.editSamples(rows: sampledRows, columns: { outline.touched[$0] }, list: edgePixels) { place, part, below in
        blend(Wide(filter(group.samples(at: place, part: part))).scaled(by: tint), below)
      }
      if paint.colorMatrix != nil {
        for index: Int in runs.indices {
          store(filter(load(sources + runs[index].offset)), to: sources + runs[index].offset)
        }
      }
      runs.tint(sources, by: paint.color)
      for index: Int in runs.indices {
        let run: Place = runs[index]
        let below: Pixels = load(targets + run.offset)
        store(select(run.lanes(in: whole), blend(load(sources + run.offset), below), below), to: targets + run.offset)
      }
    }

    if let matrix: Borrowed<ColorMatrix> = paint.colorMatrix {
      matrix.read(\.elements).withUnsafeBufferPointer { elements in
        loop(filter: { transform($0, by: elements) }, { composite($0, $1, paint.blend) })
      }
    } else if paint.blend == .sourceOver {
      loop(over)
    } else if paint.blend == .plusLighter {
      loop(plus)
    } else if paint.blend == .destinationIn {
      loop { Wide($1).scaled(by: transparency(~$0)) }
    } else {
      loop { composite($0, $1, paint.blend) }
    }
  }
}
