import MultiplanePixels

/// Finds the colours of pictures and gradients, once for each pixel.
struct Shader: BitwiseCopyable {
  /// How many patches go through each stage at a time, so that what lies between the stages stays in the first cache.
  static var batchSize: Int { 4 * laneCount }

  /// The shaded colours, laid out like a surface.
  let colors: UnsafeMutablePointer<Pixel>
  let sparseRows: RowBits
  /// Between working out where to sample and sampling: a vector of texel offsets and one of weights for each patch.
  let offsets: UnsafeMutablePointer<UInt32>
  let weights: UnsafeMutablePointer<Pixels>
  let runs: Places
  let levels: LevelCache
  let table: MappingTable
  #if AVX512
    let windows: UnsafeMutablePointer<Window>
  #endif

  init(_ scratch: Scratch) {
    colors = scratch.allocate(tileCapacity)
    sparseRows = scratch.allocate(tileSize + 1)
    offsets = scratch.allocate(Shader.batchSize * laneCount)
    weights = scratch.allocate(Shader.batchSize)
    runs = Places(scratch)
    levels = LevelCache(scratch)
    table = MappingTable(scratch)
    #if AVX512
      windows = scratch.allocate(Shader.batchSize)
    #endif
  }

  /// Blends the `full` pixels into `surface`. With `keepsColors`, it also leaves all `touched` ones in `colors`.
  func paint(_ command: Command, touched: RowBits, full: RowBits, keepsColors: Bool, on surface: Surface) {
    let (paint, box): (Paint, PixelBox) = (command.paint, command.box)
    guard let texture: Borrowed<Texture> = paint.texture else { return }
    let mapping: Mapping = Mapping(u: command.u, v: command.v, w: command.w)
    let (pixels, colors): (UnsafeMutablePointer<Pixel>, UnsafeMutablePointer<Pixel>) = (surface.pixels, colors)
    let step: Int = paint.blend == .sourceOver ? mapping.rowStep(forBlur: paint.blur, in: box) : 1

    // The commonest pictures go straight to the surface.
    if step == 1, paint.source == .picture, paint.color == Paint.untinted, paint.blend == .sourceOver,
      paint.isKnownSharp || mapping.isSharp(in: box)
    {
      let sampler: Sampler = Sampler(texture.read(\.full), mapping, crop: paint.crop, nearest: paint.magnifiesByNearest)
      @inline(__always) func replace(_ patch: Patch, _ color: Pixels) {
        if keepsColors { patch.write(color, to: colors) }
        patch.write(select(patch.lanes(in: full), color, patch.read(pixels)), to: pixels)
      }
      @inline(__always) func blend(_ patch: Patch, _ color: Pixels) {
        if keepsColors { patch.write(color, to: colors) }
        patch.write(over(color & patch.lanes(in: full), patch.read(pixels)), to: pixels)
      }
      let patches: Patches = Patches(sampler.shift(in: box) == nil ? .compact : .run, in: box, list: runs) {
        touched[$0]
      }
      // Blocks reach below the box.
      store(SIMD4<UInt64>.zero, to: full + box.bottom)
      return paint.isOpaque ? sample(sampler, patches, output: replace) : sample(sampler, patches, output: blend)
    }

    if step > 1 {
      shadeSparsely(texture, paint, mapping, touched, in: box, step: step)
      return blendBetweenRows(touched: touched, full: full, rows: box.rows, step: step, on: surface)
    }
    let runs: Places = shade(texture, paint, mapping, touched, in: box, as: .compact)
    @inline(__always) func loop(_ blend: (Pixels, Pixels) -> Pixels) {
      for index: Int in runs.indices {
        let run: Place = runs[index]
        let color: Pixels = load(colors + run.offset)
        store(blend(color & run.lanes(in: full), load(pixels + run.offset)), to: pixels + run.offset)
      }
    }
    if paint.blend == .plusLighter { loop(plus) } else { loop(over) }
  }

  /// Fills the `wanted` pixels of `colors`, tinted, and returns their runs.
  func shade(
    _ texture: Borrowed<Texture>, _ paint: Paint, _ mapping: Mapping, _ wanted: RowBits, in box: PixelBox,
    as shape: Patch.Shape
  ) -> Places {
    let colors: UnsafeMutablePointer<Pixel> = colors
    @inline(__always) func list(_ shape: Patch.Shape) -> Patches {
      Patches(shape, in: box, list: self.runs) { wanted[$0] }
    }
    var patches: Patches? = nil
    if paint.source != .picture {
      let runs: Patches = list(.run)
      shadeGradient(paint.source, ramp: texture.read(\.full), mapping, runs)
      patches = runs
    } else if paint.isKnownSharp || mapping.isSharp(in: box) {
      let sampler: Sampler = Sampler(texture.read(\.full), mapping, crop: paint.crop, nearest: paint.magnifiesByNearest)
      let sampled: Patches = list(sampler.shift(in: box) == nil ? shape : .run)
      sample(sampler, sampled) { $0.write($1, to: colors) }
      if sampled.shape == .run { patches = sampled }
    } else {
      shadeReduced(texture, paint, mapping, wanted, in: box, as: shape)
    }
    let runs: Places = (patches ?? list(.run)).places
    runs.tint(colors, by: paint.color)
    return runs
  }
}

extension Places {
  /// Multiplies these runs of `pixels` by a colour. As a loop of its own it overlaps better than within a blend.
  @inline(__always) func tint(_ pixels: UnsafeMutablePointer<Pixel>, by color: Pixel) {
    guard color != Paint.untinted else { return }
    let factor: Wide = Wide(Pixels(repeating: color))
    for index: Int in indices {
      store(Wide(load(pixels + self[index].offset)).scaled(by: factor), to: pixels + self[index].offset)
    }
  }
}
