import CProcessor
import MultiplanePixels

/// One fetch a pixel from one level of a texture.
struct Sampler {
  let level: Texture.Level
  /// To 128ths of a texel, from the centre of the first.
  let mapping: Mapping
  /// The limits of those coordinates: left, top, right, bottom.
  let limits: SIMD4<Float>
  let isNearest: Bool

  /// - Parameter halvings: Those that `level` has had along each axis. `mapping` and `crop` are for the full size.
  @inline(__always) init(
    _ level: Texture.Level, _ mapping: Mapping, crop: SIMD4<UInt16>, halvings: (x: Int, y: Int) = (0, 0), nearest: Bool
  ) {
    let (scaleX, scaleY): (Float, Float) = (128 / Float(1 &<< halvings.x), 128 / Float(1 &<< halvings.y))
    let w: SIMD3<Float> = mapping.w
    self.mapping = Mapping(u: mapping.u * scaleX - w * 64, v: mapping.v * scaleY - w * 64, w: w)
    limits =
      SIMD4(
        Float(Int(crop.x) &>> halvings.x), Float(Int(crop.y) &>> halvings.y),
        Float(Int(crop.z) &>> halvings.x), Float(Int(crop.w) &>> halvings.y)) * 128
    (self.level, isNearest) = (level, nearest)
  }

  /// Several levels that are smaller fit a core's own cache together.
  @inline(__always) var isLarge: Bool { level.width &* level.height >= 1 << 16 }

  /// If the pixels of `box` fall exactly on texels, one for one, the offset from a pixel's `y · width + x` to its texel.
  @inline(__always) func shift(in box: PixelBox) -> Int? {
    let (u, v, w): (SIMD3<Float>, SIMD3<Float>, SIMD3<Float>) = (mapping.u, mapping.v, mapping.w)
    guard u.x == 128, u.y == 0, v.x == 0, v.y == 128, w.x == 0, w.y == 0, w.z == 1,
      u.z + Float(box.left &* 128) >= limits.x, u.z + Float(box.right &* 128 &- 128) <= limits.z,
      v.z + Float(box.top &* 128) >= limits.y, v.z + Float(box.bottom &* 128 &- 128) <= limits.w
    else { return nil }
    let (x, y): (Int, Int) = (Int(u.z) &>> 7, Int(v.z) &>> 7)
    return Float(x &* 128) == u.z && Float(y &* 128) == v.z ? y &* level.width &+ x : nil
  }
}

extension Shader {
  /// Hands `output` the colours of each patch.
  @inline(__always) func sample(_ sampler: Sampler, _ patches: Patches, output: (Patch, Pixels) -> Void) {
    let (places, weights): (Places, UnsafeMutablePointer<Pixels>) = (patches.places, weights)
    if patches.shape == .run, let shift: Int = sampler.shift(in: patches.box) {
      let (base, width): (UnsafePointer<Pixel>, Int) = (sampler.level.base, sampler.level.width)
      for index: Int in places.indices {
        let run: Place = places[index]
        output(Patch(place: run, shape: .run), load(base + (run.y &* width &+ run.x &+ shift)))
      }
      return
    }
    table.fill(sampler.mapping, for: patches)
    var first: Int = 0
    while first < places.count {
      let batch: UnsafeMutablePointer<Place> = places.base + first
      let count: Int = min(Shader.batchSize, places.count &- first)
      first &+= count
      #if AVX512
        if patches.shape == .block {
          fetch(sampler, blocks: batch, count: count, box: patches.box)
          for index: Int in Range(uncheckedBounds: (0, count)) {
            output(Patch(place: batch[index], shape: .block), weights[index])
          }
          continue
        }
      #endif
      fetch(sampler, runs: batch, count: count)
      for index: Int in Range(uncheckedBounds: (0, count)) {
        output(Patch(place: batch[index], shape: .run), weights[index])
      }
    }
  }

  /// Leaves the runs' colours in `weights`.
  @inline(never) fileprivate func fetch(_ sampler: Sampler, runs: UnsafeMutablePointer<Place>, count: Int) {
    let (upper, width): (UnsafePointer<Pixel>, Int) = (sampler.level.base, sampler.level.width)
    let (offsets, weights): (UnsafeMutablePointer<UInt32>, UnsafeMutablePointer<Pixels>) = (offsets, weights)
    locate(sampler, runs, shape: .run, count: count) { index, x, y in
      store(texelOffsets(x: x, y: y, width: width), to: offsets + index &* laneCount)
      weights[index] = bilinearWeights(x: x, y: y)
    }
    // A large picture is not in the cache. Asked for together, its new rows take hardly longer to come than one.
    for index: Int in Range(uncheckedBounds: (0, sampler.isLarge ? count : 0)) {
      multiplane_prefetch(upper + width + Int(offsets[index &* laneCount]))
      multiplane_prefetch(upper + width + Int(offsets[(index &+ 1) &* laneCount &- 1]))
    }
    for index: Int in Range(uncheckedBounds: (0, count)) {
      weights[index] = bilinear(
        upper: upper, lower: upper + width, offsets: offsets + index &* laneCount, weights: weights[index])
    }
  }

  /// Hands `output` each patch's coordinates, in 128ths of a texel. It may overwrite that patch's `weights`.
  ///
  /// The division is exact for every pixel: a vector of them costs less than a texel does.
  @inline(__always) func locate(
    _ sampler: Sampler, _ places: UnsafeMutablePointer<Place>, shape: Patch.Shape, count: Int,
    output: (_ index: Int, _ x: Ints, _ y: Ints) -> Void
  ) {
    let (table, limits, weights): (MappingTable, SIMD4<Float>, UnsafeMutablePointer<Pixels>) = (
      table, sampler.limits, weights
    )
    let indices: Range<Int> = Range(uncheckedBounds: (0, count))
    @inline(__always) func divide(_ index: Int) -> Floats {
      1 / table.value(2, of: Patch(place: places[index], shape: shape))
    }
    // Two short loops overlap their iterations better, unless the processor is one that looks very far ahead.
    let isDividedFirst: Bool = laneCount == 8
    if isDividedFirst {
      for index: Int in indices { weights[index] = cast(divide(index)) }
    }
    @inline(__always) func loop(_ snap: (Ints) -> Ints) {
      for index: Int in indices {
        let patch: Patch = Patch(place: places[index], shape: shape)
        let inverse: Floats = isDividedFirst ? cast(weights[index]) : divide(index)
        let x: Ints = snap(nearest(clamp(table.value(0, of: patch) * inverse, limits.x, limits.z)))
        let y: Ints = snap(nearest(clamp(table.value(1, of: patch) * inverse, limits.y, limits.w)))
        output(index, x, y)
      }
    }
    if sampler.isNearest { loop { ($0 &+ 64) & ~127 } } else { loop { $0 } }
  }
}
