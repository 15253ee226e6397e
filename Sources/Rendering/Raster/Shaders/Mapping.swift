import MultiplanePixels

/// From a pixel's index to the coordinates `(u / w, v / w)` of its centre.
struct Mapping {
  var u: SIMD3<Float>
  var v: SIMD3<Float>
  var w: SIMD3<Float>
}

/// A mapping, split into a term for each column and one for each row, so that a patch needs only three additions.
///
/// Each pixel is worked out from its own index, never by steps from the start of a patch, which occlusion can move.
struct MappingTable: BitwiseCopyable {
  /// The terms of u, v and w in turn.
  private let columns: UnsafeMutablePointer<Float>
  /// Likewise. For blocks, each four rows have a vector, with a row's term in the lanes of its pixels.
  private let rows: UnsafeMutablePointer<Float>

  @inline(__always) private static var stride: Int { 4 &* tileStride }

  init(_ scratch: Scratch) {
    columns = scratch.allocate(3 * MappingTable.stride)
    rows = scratch.allocate(3 * MappingTable.stride)
  }

  @inline(__always) func fill(_ mapping: Mapping, for patches: Patches) {
    @inline(__always) func fill(_ terms: UnsafeMutablePointer<Float>, term: (SIMD3<Float>) -> Floats) {
      store(term(mapping.u), to: terms)
      store(term(mapping.v), to: terms + MappingTable.stride)
      store(term(mapping.w), to: terms + 2 &* MappingTable.stride)
    }
    let isRuns: Bool = patches.shape == .run
    // Lanes past the end of a run read stale terms. They are clamped like any other, and then thrown away. Those of a
    // block need true ones, or its window would not hold them.
    var (x, y): (Int, Int) = (patches.box.left, patches.box.top)
    repeat {
      let place: Floats = counting(from: x)
      fill(columns + x) { place * $0.x }
      x &+= laneCount
    } while x < patches.box.right &+ (isRuns ? 0 : 3)
    let steps: Floats = isRuns ? floats(laneNumbers) : floats(laneNumbers &>> 2)
    repeat {
      let place: Floats = steps + Floats(repeating: Float(y))
      fill(rows + (isRuns ? y : (y & ~3) &* 4)) { place * $0.y + $0.z }
      y &+= isRuns ? laneCount : 4
    } while y < patches.box.bottom
  }

  /// u, v or w, as table 0, 1 or 2.
  @inline(__always) func value(_ table: Int, of patch: Patch) -> Floats {
    let across: UnsafeMutablePointer<Float> = columns + (table &* MappingTable.stride &+ patch.place.x)
    let down: UnsafeMutablePointer<Float> = rows + table &* MappingTable.stride
    guard patch.shape != .run else { return (load(across) as Floats) + down[patch.place.y] }
    let four: SIMD4<Float> = load(across)
    return inEights { _ in SIMD8(lowHalf: four, highHalf: four) } + (load(down + (patch.place.y & ~3) &* 4) as Floats)
  }
}
