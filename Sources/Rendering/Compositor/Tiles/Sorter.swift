import MultiplaneScene

/// Sorts pieces by a depth. Depths that differ only by rounding keep the tree's order.
///
/// The result is a proposal, which callers check. Both of its sorts need few branches that depend on the data.
struct Sorter: ~Copyable {
  private struct Key: BitwiseCopyable {
    let depth: Double
    let index: Int
  }

  /// Each place in the tree counts for this much depth, which is enough to outweigh rounding and little else.
  private static var nudge: Double { 1e-10 }

  private var keys: Stack<Key> = Stack()
  private var spare: Stack<Key> = Stack()
  private var starts: Stack<Int32> = Stack()
  private var originals: Stack<Piece> = Stack()

  @inline(__always) mutating func sort(_ pieces: inout Stack<Piece>, _ range: Range<Int>, by depth: (Piece) -> Double) {
    keys.resize(to: range.count)
    var isSorted: Bool = true
    var previous: Double = -.infinity
    for index: Int in keys.indices {
      let value: Double =
        depth(pieces[range.lowerBound &+ index]) + Double(pieces[range.lowerBound &+ index].entry) * Sorter.nudge
      keys[index] = Key(depth: value, index: index)
      isSorted = isSorted && value >= previous
      previous = value
    }
    if !isSorted { reorder(&pieces, from: range.lowerBound) }
  }

  private mutating func reorder(_ pieces: inout Stack<Piece>, from start: Int) {
    let count: Int = keys.count
    spare.resize(to: count)
    if count < 12 || !sortByBuckets() { sortByMerging() }
    originals.resize(to: count)
    for index: Int in 0..<count { originals[index] = pieces[start &+ index] }
    for index: Int in 0..<count { pieces[start &+ index] = originals[keys[index].index] }
  }

  /// Takes linear time. Gives up, and returns false, if the depths are too unevenly spread for that.
  private mutating func sortByBuckets() -> Bool {
    var (low, high, sum): (Double, Double, Double) = (.infinity, -.infinity, 0)
    for index: Int in keys.indices {
      (low, high, sum) = (min(low, keys[index].depth), max(high, keys[index].depth), sum + keys[index].depth)
    }
    let bucketCount: Int = keys.count &* 4
    let scale: Double = Double(bucketCount &- 1) / (high - low)
    guard scale.isFinite, scale > 0, sum.isFinite else { return false }
    @inline(__always) func bucket(of key: Key) -> Int { Int((key.depth - low) * scale) }

    starts.resize(to: bucketCount)
    for index: Int in starts.indices { starts[index] = 0 }
    var pairs: Int = 0
    for index: Int in keys.indices {
      pairs &+= Int(starts[bucket(of: keys[index])])
      starts[bucket(of: keys[index])] &+= 1
    }
    guard pairs < keys.count &* 4 else { return false }
    var total: Int32 = 0
    for index: Int in starts.indices { (starts[index], total) = (total, total &+ starts[index]) }
    for index: Int in keys.indices {
      spare[Int(starts[bucket(of: keys[index])])] = keys[index]
      starts[bucket(of: keys[index])] &+= 1
    }
    // Only the keys of one bucket can still be out of order.
    for index: Int in keys.indices {
      var place: Int = index
      while place > 0, spare[index].depth < keys[place &- 1].depth {
        keys[place] = keys[place &- 1]
        place &-= 1
      }
      keys[place] = spare[index]
    }
    return true
  }

  private mutating func sortByMerging() {
    let count: Int = keys.count
    // Runs of four are sorted by a network, which has no loop to mispredict.
    var width: Int = 4
    for first: Int in stride(from: 0, to: count, by: 4) {
      @inline(__always) func exchange(_ i: Int) {
        guard first &+ i &+ 1 < count else { return }
        let swaps: Int = keys[first &+ i &+ 1].depth < keys[first &+ i].depth ? 1 : 0
        (keys[first &+ i], keys[first &+ i &+ 1]) = (keys[first &+ i &+ swaps], keys[first &+ i &+ 1 &- swaps])
      }
      for _ in 0..<2 {
        exchange(0)
        exchange(2)
        exchange(1)
      }
    }
    while width < count {
      var output: Int = 0
      while output < count {
        let (middle, end): (Int, Int) = (min(output &+ width, count), min(output &+ 2 &* width, count))
        var (left, right): (Int, Int) = (output, middle)
        while left < middle, right < end {
          let step: Int = keys[right].depth < keys[left].depth ? 1 : 0
          spare[output] = keys[left &+ (right &- left) & (0 &- step)]
          (left, right, output) = (left &+ 1 &- step, right &+ step, output &+ 1)
        }
        var rest: Int = left < middle ? left : right
        while output < end {
          spare[output] = keys[rest]
          (rest, output) = (rest &+ 1, output &+ 1)
        }
      }
      swap(&keys, &spare)
      width &*= 2
    }
  }
}
