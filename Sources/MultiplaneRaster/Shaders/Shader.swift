import MultiplanePixels

/// Finds the colours of pictures and gradients, once for each pixel.
struct Shader: BitwiseCopyable {
  /// How many runs go through each stage at a time, so that what lies between the stages stays in the first cache.
  static var batchSize: Int { 32 }

  /// The shaded colours, laid out like a surface.
  let colors: UnsafeMutablePointer<Pixel>
  /// Between working out where to sample and sampling: a vector of texel offsets and one of weights for each run.
  let offsets: UnsafeMutablePointer<UInt32>
  let weights: UnsafeMutablePointer<Pixels>
  let runs: Places
  let levels: LevelCache

  init(_ scratch: Scratch) {
    colors = scratch.allocate(tileStride * tileSize)
    offsets = scratch.allocate(Shader.batchSize * 8)
    weights = scratch.allocate(Shader.batchSize)
    runs = Places(scratch)
    levels = LevelCache(scratch)
  }

  /// Blends the `full` pixels into `surface`. With `keepsColors`, it also leaves all `touched` ones in `colors`.
  func paint(_ command: Command, touched: RowBits, full: RowBits, keepsColors: Bool, on surface: Surface) {
    let paint: Paint = command.paint
    guard let texture: Borrowed<Texture> = paint.texture else { return }
    let mapping: Mapping = Mapping(u: command.u, v: command.v, w: command.w)
    let pixels: UnsafeMutablePointer<Pixel> = surface.pixels
    let colors: UnsafeMutablePointer<Pixel> = colors
    var runs: Places = self.runs
    for y: Int in command.box.rows { runs.appendRuns(touched[y], y: y) }

    if paint.source != .picture {
      shadeGradient(paint.source, ramp: texture.read(\.full), mapping, runs)
    } else if mapping.isSharp(in: command.box) {
      let sampler: Sampler = Sampler(texture.read(\.full), mapping, crop: paint.crop, nearest: paint.magnifiesByNearest)
      // The commonest pictures go straight to the surface.
      if paint.color == Paint.untinted, paint.blend == .sourceOver {
        if paint.isOpaque {
          return sample(sampler, runs, within: command.box) { run, color in
            if keepsColors { store(color, to: colors + run.offset) }
            store(select(run.lanes(in: full), color, load(pixels + run.offset)), to: pixels + run.offset)
          }
        }
        return sample(sampler, runs, within: command.box) { run, color in
          if keepsColors { store(color, to: colors + run.offset) }
          store(over(color & run.lanes(in: full), load(pixels + run.offset)), to: pixels + run.offset)
        }
      }
      sample(sampler, runs, within: command.box) { store($1, to: colors + $0.offset) }
    } else if shadeReduced(texture, paint, mapping, runs, box: command.box, touched: touched) {
      runs.removeAll()
      for y: Int in command.box.rows { runs.appendRuns(touched[y], y: y) }
    }

    let tint: Wide = Wide(Pixels(repeating: paint.color))
    @inline(__always) func loop(_ blend: (Pixels, Pixels) -> Pixels) {
      for index: Int in runs.indices {
        let run: Place = runs[index]
        let color: Pixels = Wide(load(colors + run.offset)).scaled(by: tint)
        store(color, to: colors + run.offset)
        store(blend(color & run.lanes(in: full), load(pixels + run.offset)), to: pixels + run.offset)
      }
    }
    if paint.blend == .plusLighter { loop(plus) } else { loop(over) }
  }
}

/// From a pixel's index to the coordinates `(u / w, v / w)` of its centre.
struct Mapping {
  var u: SIMD3<Float>
  var v: SIMD3<Float>
  var w: SIMD3<Float>

  /// Each pixel is worked out from its own index, never by steps from the start of a run, which occlusion can move.
  @inline(__always) func coordinates(of run: Place) -> (u: Floats, v: Floats) {
    let packed: Ints = cast(Pixels(repeating: run.packed))
    let x: Floats = Floats(packed & 0xFF) + laneIndices
    let y: Floats = Floats(packed &>> 8 & 0xFF)
    @inline(__always) func value(_ k: SIMD3<Float>) -> Floats { x * k.x + (y * k.y + k.z) }
    let inverse: Floats = 1 / value(w)
    return (value(u) * inverse, value(v) * inverse)
  }
}
