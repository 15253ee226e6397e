// A picture that appears small is sampled from the reduced copy in which a pixel spans 1 to 1.7 texels along each
// axis. From 1.7 to 2 it fades into the next copy, so that nothing pops. Where a pixel's footprint is long and lies
// askew to both axes, several fetches along it replace one from a copy that would be too coarse.

import MultiplanePixels

/// How far a pixel reaches in the texture: u and v for a step along x and along y, at five points.
private struct Footprints {
  let ux: Floats
  let uy: Floats
  let vx: Floats
  let vy: Floats
  /// The squares of the reach along u and along v. Infinite past the horizon.
  let squareU: Floats
  let squareV: Floats

  /// Lanes 0 to 3 are the corners of `box`, and lane 4 is its centre.
  @inline(__always) init(_ mapping: Mapping, in box: PixelBox) {
    let x: Floats = inEights { _ in SIMD8(0, 1, 0, 1, 0.5, 0.5, 0.5, 0.5) } * Float(box.width &- 1) + Float(box.left)
    let y: Floats = inEights { _ in SIMD8(0, 0, 1, 1, 0.5, 0.5, 0.5, 0.5) } * Float(box.height &- 1) + Float(box.top)
    @inline(__always) func value(_ k: SIMD3<Float>) -> Floats { x * k.x + (y * k.y + k.z) }
    let w: Floats = value(mapping.w)
    let inverse: Floats = 1 / w
    let (u, v): (Floats, Floats) = (value(mapping.u) * inverse, value(mapping.v) * inverse)
    (ux, uy) = ((mapping.u.x - u * mapping.w.x) * inverse, (mapping.u.y - u * mapping.w.y) * inverse)
    (vx, vy) = ((mapping.v.x - v * mapping.w.x) * inverse, (mapping.v.y - v * mapping.w.y) * inverse)
    squareU = select(isLess(0, w), ux * ux + uy * uy, Floats(repeating: .infinity))
    squareV = select(isLess(0, w), vx * vx + vy * vy, Floats(repeating: .infinity))
  }

  /// Whether the centre's footprint can stand for those of all corners.
  var isEven: Bool {
    @inline(__always) func isNear(_ squares: Floats) -> Bool {
      let floored: Floats = greater(squares, .one)
      let ratio: Floats = floored / floored[4]
      return isClear(~(isLess(ratio, 1.5) & isLess(0.67, ratio)))
    }
    return isNear(squareU) && isNear(squareV)
  }
}

extension Mapping {
  /// Whether all of `box` can be sampled from the full-size texture.
  @inline(__always) func isSharp(in box: PixelBox) -> Bool {
    let reach: Footprints = Footprints(self, in: box)
    return isClear(~isLess(greater(reach.squareU, reach.squareV), sharpFootprint * sharpFootprint))
  }

  /// How far apart the rows that are sampled may lie, for a picture that has been blurred by `sigma` texels.
  ///
  /// Between rows half a deviation apart, a straight line stays within two levels of any blurred picture.
  @inline(__always) func rowStep(forBlur sigma: Float, in box: PixelBox) -> Int {
    guard sigma > 0 else { return 1 }
    let reach: Footprints = Footprints(self, in: box)
    let squares: Floats = reach.uy * reach.uy + reach.vy * reach.vy
    func allows(_ step: Float) -> Bool { isClear(~isLess(squares * (4 * step * step), (sigma * sigma).nextUp)) }
    return allows(4) ? 4 : allows(2) ? 2 : 1
  }

  /// The mapping for samples that lie `(x, y)` away from the centres of their pixels.
  fileprivate func shifted(x: Float, y: Float) -> Mapping {
    func shift(_ k: SIMD3<Float>) -> SIMD3<Float> { SIMD3(k.x, k.y, k.z + (k.x * x + k.y * y)) }
    return Mapping(u: shift(u), v: shift(v), w: shift(w))
  }
}

/// The copy to sample for a reach of `texels`, and the share of the next one.
private func chooseLevel(_ texels: Float) -> (level: Int, fade: Float) {
  guard texels < Float(1 << Texture.deepestLevel) else { return (Texture.deepestLevel, 0) }
  guard texels > 1 else { return (0, 0) }
  let level: Int = Int(texels.exponentBitPattern) - 127
  return (level, max(0, (texels / Float(1 << level) - sharpFootprint) / (2 - sharpFootprint)))
}

extension Shader {
  /// Fills the `wanted` pixels of `colors`.
  func shadeReduced(
    _ texture: Borrowed<Texture>, _ paint: Paint, _ mapping: Mapping, _ wanted: RowBits, in box: PixelBox,
    as shape: Patch.Shape
  ) {
    let whole: Footprints = Footprints(mapping, in: box)
    if whole.isEven || paint.minifiesByNearest {
      return shade(texture, paint, mapping, Patches(shape, in: box, list: runs) { wanted[$0] }, reach: whole)
    }
    // A patch may reach to the right of its cell, but that cell comes later.
    for top: Int in stride(from: box.top & ~7, to: box.bottom, by: 8) {
      for left: Int in stride(from: box.left & ~7, to: box.right, by: 8) {
        let cell: PixelBox = PixelBox(left: left, top: top, right: left + 8, bottom: top + 8)
        let patches: Patches = Patches(shape, in: cell, list: runs) { y in
          box.rows.contains(y) && wanted[y] & cell.columnBits != 0 ? cell.columnBits : 0
        }
        if patches.places.count > 0 { shade(texture, paint, mapping, patches, reach: Footprints(mapping, in: cell)) }
      }
    }
  }

  private func shade(
    _ texture: Borrowed<Texture>, _ paint: Paint, _ mapping: Mapping, _ patches: Patches, reach: Footprints
  ) {
    let colors: UnsafeMutablePointer<Pixel> = colors
    var total: Float = 0
    func add(_ share: Float, _ halvings: (x: Int, y: Int), _ mapping: Mapping, nearest: Bool = false) {
      guard share > 1 / 64 else { return }
      total += share
      let level: Texture.Level = levels.level(of: texture, x: halvings.x, y: halvings.y)
      let sampler: Sampler = Sampler(level, mapping, crop: paint.crop, halvings: halvings, nearest: nearest)
      let weight: UInt16 = UInt16(share / total * 256)
      sample(sampler, patches) { patch, color in
        patch.write(weight == 256 ? color : mix(patch.read(colors), color, weight: weight), to: colors)
      }
    }
    if paint.minifiesByNearest { return add(1, (0, 0), mapping, nearest: true) }

    let (u, v): (Float, Float) = (reach.squareU[4].squareRoot(), reach.squareV[4].squareRoot())
    let area: Float = abs(reach.ux[4] * reach.vy[4] - reach.uy[4] * reach.vx[4])
    let askew: Float = min(u * v / area, min(u, v))
    if askew >= 2, askew.isFinite {
      let count: Float = min(askew, 8).rounded(.down)
      let halvings: (Int, Int) = (chooseLevel(u / count).level, chooseLevel(v / count).level)
      for tap: Int in 0..<Int(count) {
        let distance: Float = ((Float(tap) + 0.5) / count - 0.5) / u
        add(1, halvings, mapping.shifted(x: reach.ux[4] * distance, y: reach.uy[4] * distance))
      }
      return
    }
    let (x, y): ((level: Int, fade: Float), (level: Int, fade: Float)) = (chooseLevel(u), chooseLevel(v))
    add(1 - max(x.fade, y.fade), (x.level, y.level), mapping)
    add(abs(x.fade - y.fade), x.fade > y.fade ? (x.level + 1, y.level) : (x.level, y.level + 1), mapping)
    add(min(x.fade, y.fade), (x.level + 1, y.level + 1), mapping)
  }
}
