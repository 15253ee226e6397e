#if AVX512
  import CProcessor
  import MultiplanePixels

  extension Shader {
    /// Leaves the blocks' colours in `weights`.
    @inline(never) func fetch(_ sampler: Sampler, blocks: UnsafeMutablePointer<Place>, count: Int, box: PixelBox) {
      let (base, width): (UnsafePointer<Pixel>, Int) = (sampler.level.base, sampler.level.width)
      let (offsets, weights): (UnsafeMutablePointer<UInt32>, UnsafeMutablePointer<Pixels>) = (offsets, weights)
      locate(sampler, blocks, shape: .block, count: count) { index, x, y in
        store(x, to: offsets + index &* laneCount)
        weights[index] = cast(y)
      }
      @inline(__always) func coordinates(_ index: Int) -> (x: Ints, y: Ints) {
        (load(offsets + index &* laneCount), cast(weights[index]))
      }

      // A bit for each block whose texels lie too far apart for a window.
      var scattered: UInt64 = .max &>> (64 &- count)
      if sampler.level.height >= WindowTaps.side {
        let windows: UnsafeMutablePointer<Window> = windows
        placeWindows(sampler, count: count, box: box)
        scattered = 0
        for index: Int in Range(uncheckedBounds: (0, count)) {
          let (x, y): (Ints, Ints) = coordinates(index)
          let (left, top): (Ints, Ints) = (Ints(repeating: windows[index].left), Ints(repeating: windows[index].top))
          if let taps: WindowTaps = WindowTaps(x: x &- left, y: y &- top) {
            weights[index] = taps.sample(window: windows[index].first, stride: width)
          } else {
            scattered |= 1 &<< index
          }
        }
      }
      while scattered != 0 {
        let index: Int = scattered.trailingZeroBitCount
        scattered &= scattered &- 1
        let (x, y): (Ints, Ints) = coordinates(index)
        store(texelOffsets(x: x, y: y, width: width), to: offsets + index &* laneCount)
        weights[index] = bilinear(
          upper: base, lower: base + width, offsets: offsets + index &* laneCount, weights: bilinearWeights(x: x, y: y))
      }
    }

    /// Fills `windows`, from the x coordinates in `offsets` and the y coordinates in `weights`.
    @inline(__always) private func placeWindows(_ sampler: Sampler, count: Int, box: PixelBox) {
      let (base, width): (UnsafePointer<Pixel>, Int) = (sampler.level.base, sampler.level.width)
      let lanes: (x: Int, y: Int) = sampler.mapping.leastLanes(in: box)
      let xs: UnsafeMutablePointer<UInt32> = offsets + lanes.x
      let ys: UnsafePointer<UInt32> = UnsafeRawPointer(weights).assumingMemoryBound(to: UInt32.self) + lanes.y
      // A window may end in the spare row that follows every bitmap.
      let lastTop: Int = sampler.level.height &- WindowTaps.side &+ 1
      let fresh: Int = (lanes.y < 12 ? 4 &* width : 0) &+ (lanes.x & 3 == 0 ? 7 : 0)
      let (windows, isLarge): (UnsafeMutablePointer<Window>, Bool) = (windows, sampler.isLarge)
      for index: Int in Range(uncheckedBounds: (0, count)) {
        let (left, top): (Int, Int) = (
          Int(xs[index &* laneCount] &>> 7), min(Int(ys[index &* laneCount] &>> 7), lastTop)
        )
        let first: UnsafePointer<Pixel> = base + (top &* width &+ left)
        windows[index] = Window(
          first: first, left: Int32(truncatingIfNeeded: left &* 128), top: Int32(truncatingIfNeeded: top &* 128))
        guard isLarge else { continue }
        // Half of the rows came with the blocks above, and neighbours share the lines of the others.
        let end: UnsafePointer<Pixel> = first + ((index & 1) &* 2 &* width &+ fresh)
        multiplane_prefetch(end)
        multiplane_prefetch(end + width)
      }
    }
  }

  /// 8×8 texels.
  struct Window: BitwiseCopyable {
    let first: UnsafePointer<Pixel>
    /// The coordinates of the first, in 128ths.
    let left: Int32
    let top: Int32
  }

  extension Mapping {
    /// The corners of a block in the middle of `box` at which u and v are least. Elsewhere they are a good guess.
    @inline(__always) fileprivate func leastLanes(in box: PixelBox) -> (x: Int, y: Int) {
      let (x, y): (Float, Float) = (Float(box.left &+ box.right) / 2, Float(box.top &+ box.bottom) / 2)
      @inline(__always) func value(_ k: SIMD3<Float>) -> Float { k.x * x + k.y * y + k.z }
      @inline(__always) func lane(_ k: SIMD3<Float>) -> Int {
        let slopes: SIMD3<Float> = k * value(w) - w * value(k)
        return (slopes.x < 0 ? 3 : 0) &+ (slopes.y < 0 ? 12 : 0)
      }
      return (lane(u), lane(v))
    }
  }
#endif
