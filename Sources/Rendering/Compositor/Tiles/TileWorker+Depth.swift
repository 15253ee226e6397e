// Orders the children of a space within one tile. Depth is affine on the canvas, so two planes change places along one
// line. Each step below handles what the cheaper ones before it could not:
//
// 1. If the order at the middle holds at all four corners, it is the order. This covers flat and parallel layers.
// 2. Pieces whose ranges of depth do not overlap need no comparing. The rest form clusters.
// 3. Within a cluster, pairs that overlap on the canvas are compared, and what has nothing behind it, or nothing in
//    front, is taken off.
// 4. What is left crosses or forms a cycle. The pieces are cut by one another's planes, as in a BSP tree. That takes
//    up to cubic time, so the box is halved instead if they are very many, or if smaller boxes would hide most of them.

import MultiplaneScene

/// A child of a space, or a part of one.
struct Piece: BitwiseCopyable {
  var region: Region
  var depth: Line
  var entry: Int
  /// Whether its outline is known to hold all of its box, and so all of any part of that.
  var fillsBox: Bool = false

  /// Differences in depth up to the sum of two of these are rounding: the planes are one, and keep the tree's order.
  @inline(__always) var slack: Double { 5e-7 * (1 + abs(depth.a) + abs(depth.b)) }
}

/// Where one piece lies relative to another.
enum Order { case unrelated, behind, inFront, crossing }

extension TileWorker {
  /// So many pieces are simply cut by one another's planes. Among more, it pays to look for hidden ones first.
  private static let fewPieces: Int = 8
  /// The most that are cut within a single pixel.
  private static let mostCutInPixel: Int = 12

  func visitByDepth(_ siblings: Range<Int>, in region: Region) {
    let start: Int = pieces.count
    forEachSibling(in: siblings) { addPiece($0, in: region) }
    paintPieces(from: start)
  }

  /// Paints everything that lies beneath one entry. The groups and clips that enclose it are passed through.
  func visitAll(beneath target: Int, in region: Region) {
    var siblings: Range<Int> = entries.indices
    var isSpace: Bool = false
    while true {
      var holder: Int = siblings.lowerBound
      while entries[holder].end <= target { holder = entries[holder].end }
      if isSpace {
        let plane: Piece = Piece(region: region, depth: entries[holder].node.value.depth, entry: holder)
        let start: Int = pieces.count
        forEachSibling(in: siblings) { index in
          guard index != holder, addPiece(index, in: region) else { return }
          let piece: Piece = pieces[pieces.count - 1]
          pieces.resize(to: pieces.count - 1)
          if let part: Piece = part(of: piece, inFront: false, of: plane) { pieces.append(part) }
        }
        paintPieces(from: start)
      } else {
        visit(siblings.lowerBound..<holder, in: region)
      }
      guard holder != target else { return }
      (siblings, isSpace) = (holder + 1..<entries[holder].end, entries[holder].node.value.kind == .space)
    }
  }

  @discardableResult @inline(__always) private func addPiece(_ index: Int, in outer: Region) -> Bool {
    var region: Region = outer
    region.box = entries[index].box.intersection(outer.box)
    guard !region.box.isEmpty else { return false }
    pieces.append(Piece(region: region, depth: entries[index].node.value.depth, entry: index))
    return true
  }

  /// Paints the pieces from `start` to the top of the stack, and removes them.
  ///
  /// - Parameter isCrowded: Whether many of them are known to cross nearby, so that the first step would be wasted.
  private func paintPieces(from start: Int, isCrowded: Bool = false) {
    var range: Range<Int> = start..<pieces.count
    defer { pieces.resize(to: start) }
    if range.count < 2 || (!isCrowded && sortAsStack(range)) { return paintInOrder(range) }
    if range.count > TileWorker.fewPieces { range = dropHidden(range) }

    sorter.sort(&pieces, range) { $0.depth.range(in: $0.region.box.area).low }
    if range.count > TileWorker.fewPieces { range = dropVeiled(range) }
    var first: Int = start
    var nearest: Double = -.infinity
    for index: Int in range {
      let depths: (low: Double, high: Double) = pieces[index].depth.range(in: pieces[index].region.box.area)
      if index > first, depths.low - 2 * pieces[index].slack > nearest {
        paintCluster(first..<index)
        first = index
      }
      nearest = max(nearest, depths.high + 2 * pieces[index].slack)
    }
    paintCluster(first..<range.upperBound)
  }

  @inline(__always) private func paintInOrder(_ range: Range<Int>) {
    for index: Int in range { visit(pieces[index].entry, in: pieces[index].region) }
  }

  func bounds(of range: Range<Int>) -> PixelBox { range.reduce(.null) { $0.union(pieces[$1].region.box) } }

  /// Sorts by depth at the middle, and returns whether that order holds everywhere.
  private func sortAsStack(_ range: Range<Int>) -> Bool {
    let area: Box = bounds(of: range).area
    sorter.sort(&pieces, range) { $0.depth.value(at: area.center) }
    return range.dropFirst().allSatisfy { index in
      order(pieces[index - 1], pieces[index], (pieces[index - 1].depth - pieces[index].depth).range(in: area))
        == .behind
    }
  }

  /// Where `a` is relative to `b`, given the range of its depth minus theirs.
  @inline(__always) func order(_ a: Piece, _ b: Piece, _ difference: (low: Double, high: Double)) -> Order {
    let slack: Double = a.slack + b.slack
    switch (difference.low < -slack, difference.high > slack) {
    case (true, true): return .crossing
    case (true, false): return .behind
    case (false, true): return .inFront
    case (false, false): return a.entry < b.entry ? .behind : .inFront
    }
  }

  private func order(_ a: Piece, _ b: Piece) -> Order {
    let overlap: PixelBox = a.region.box.intersection(b.region.box)
    guard !overlap.isEmpty else { return .unrelated }
    let rough: Order = order(a, b, (a.depth - b.depth).range(in: overlap.area))
    guard rough == .crossing else { return rough }
    if a.fillsBox, b.fillsBox, a.region.clips.isEmpty, b.region.clips.isEmpty {
      return order(a, b, (a.depth - b.depth).range(in: overlap.samples))
    }
    polygon.reset(to: overlap.samples)
    clipPolygon(to: a, within: overlap)
    clipPolygon(to: b, within: overlap)
    return polygon.isEmpty ? .unrelated : order(a, b, polygon.range(of: a.depth - b.depth))
  }

  private func clipPolygon(to piece: Piece, within box: PixelBox) {
    // A rectangle's sides come first, and leaving out its rounded corners only makes the polygon a little larger.
    let outline: Run<Edge> = piece.fillsBox ? .empty : entries[piece.entry].node.value.outline
    for edge: Edge in outline.part(0..<min(outline.count, 4))
    where edge.relation(to: box, samples: box.samples) != .inside {
      // Hard edges hand whole pixels to a shape, which may then show slightly beyond them.
      polygon.clip(by: Line(a: edge.line.a, b: edge.line.b, c: edge.line.c + (edge.isHard ? 1 : 0)))
    }
    for index: Int in piece.region.clips where !clips[index].isHard { polygon.clip(by: clips[index].line) }
  }

  private func paintCluster(_ cluster: Range<Int>) {
    guard cluster.count > 1 else { return paintInOrder(cluster) }
    var range: Range<Int> = cluster
    if range.count > TileWorker.fewPieces, sortAsStack(range) { return paintInOrder(range) }
    var box: PixelBox = bounds(of: range)
    var isPixel: Bool { box.width == 1 && box.height == 1 }
    let mostCut: Int = min(max(countBeforeDarkness(in: range), TileWorker.fewPieces), UInt64.bitWidth)
    var limit: Int { isPixel ? TileWorker.mostCutInPixel : mostCut }
    var knife: Int = range.lowerBound
    var foremost: Range<Int> = 0..<0
    if range.count <= UInt64.bitWidth { (range, knife, foremost) = peel(range, mostCrossing: limit) }
    defer { for index: Int in foremost.reversed() { visit(pieces[index].entry, in: pieces[index].region) } }
    guard !range.isEmpty else { return }

    box = bounds(of: range)
    if range.count <= limit {
      paintByCutting(range, along: knife)
    } else if isPixel {
      // So many planes cross inside one pixel that their order at its centre must do.
      _ = sortAsStack(range)
      paintInOrder(range)
    } else {
      for half: PixelBox in [box.half(0), box.half(1)] {
        let start: Int = pieces.count
        for index: Int in range {
          var piece: Piece = pieces[index]
          piece.region.box = piece.region.box.intersection(half)
          guard !piece.region.box.isEmpty else { continue }
          let relation: Edge.Relation = cover(of: piece.region.box, by: piece)
          if relation == .inside { piece.fillsBox = true }
          if relation != .outside { pieces.append(piece) }
        }
        paintPieces(from: start, isCrowded: true)
      }
    }
  }

  /// Paints pieces for as long as one has nothing left behind it. Then it moves to the top of the stack, nearest first,
  /// those that have nothing left in front. Returns the rest, one of them to cut along, and the moved ones.
  /// It gives up at once if more than `mostCrossing` cross, since the box will be halved anyway.
  private func peel(_ range: Range<Int>, mostCrossing: Int) -> (rest: Range<Int>, knife: Int, foremost: Range<Int>) {
    let (base, count): (Int, Int) = (range.lowerBound, range.count)
    var behind: InlineArray<64, UInt64> = InlineArray(repeating: 0)
    var crossing: UInt64 = 0
    for a: Int in 1..<max(count, 1) {
      for b: Int in 0..<a {
        switch order(pieces[base + a], pieces[base + b]) {
        case .unrelated: break
        case .behind: behind[b] |= 1 &<< a
        case .inFront: behind[a] |= 1 &<< b
        case .crossing: crossing |= 1 &<< a | 1 &<< b
        }
      }
      guard crossing.nonzeroBitCount <= mostCrossing else { return (range, base, 0..<0) }
    }
    var left: UInt64 = .max &>> (64 - count)
    var before: UInt64 = 0
    while left != before {
      before = left
      for index: Int in 0..<count where (left & ~crossing) &>> index & 1 != 0 && behind[index] & left == 0 {
        left &= ~(1 &<< index)
        visit(pieces[base + index].entry, in: pieces[base + index].region)
      }
    }
    let top: Int = pieces.count
    repeat {
      before = left
      var obstructed: UInt64 = crossing
      for index: Int in 0..<count where left &>> index & 1 != 0 { obstructed |= behind[index] }
      for index: Int in 0..<count where (left & ~obstructed) &>> index & 1 != 0 { pieces.append(pieces[base + index]) }
      left &= obstructed
    } while left != before

    // The middle one of those that cross leaves about as many on either side.
    var (end, knife): (Int, Int) = (base, base)
    for index: Int in 0..<count where left &>> index & 1 != 0 {
      let fromHere: UInt64 = crossing &>> index
      if fromHere & 1 != 0, fromHere.nonzeroBitCount * 2 > crossing.nonzeroBitCount { knife = end }
      pieces[end] = pieces[base + index]
      end += 1
    }
    return (base..<end, knife, top..<pieces.count)
  }

  /// Paints what is behind one piece's plane, then that piece, then what is in front.
  private func paintByCutting(_ range: Range<Int>, along knife: Int) {
    let plane: Piece = pieces[knife]
    for isFront: Bool in [false, true] {
      let (start, mark): (Int, Int) = (pieces.count, clips.count)
      for index: Int in range where index != knife {
        if let part: Piece = part(of: pieces[index], inFront: isFront, of: plane) { pieces.append(part) }
      }
      paintPieces(from: start)
      clips.resize(to: mark)
      if !isFront { visit(plane.entry, in: plane.region) }
    }
  }

  private func part(of piece: Piece, inFront: Bool, of plane: Piece) -> Piece? {
    let difference: Line = piece.depth - plane.depth
    let rough: (low: Double, high: Double) = difference.range(in: piece.region.box.samples)
    let slack: Double = piece.slack + plane.slack
    if rough.low > slack || rough.high < -slack { return (rough.low > slack) == inFront ? piece : nil }
    polygon.reset(to: piece.region.box.samples)
    clipPolygon(to: piece, within: piece.region.box)
    guard !polygon.isEmpty else { return nil }
    let whole: Order = order(piece, plane, polygon.range(of: difference))
    guard whole == .crossing else { return (whole == .inFront) == inFront ? piece : nil }

    let isHard: Bool = entries[piece.entry].node.value.hasHardCuts && entries[plane.entry].node.value.hasHardCuts
    let cut: Edge = Edge(inFront ? difference : -difference, isHard: isHard)
    polygon.clip(by: cut.line)
    let box: PixelBox = PixelBox(covering: polygon.bounds.outset(by: 0.02)).intersection(piece.region.box)
    guard !box.isEmpty, let region: Region = narrow(piece.region, to: box, by: CollectionOfOne(cut)) else { return nil }
    return Piece(region: region, depth: piece.depth, entry: piece.entry, fillsBox: piece.fillsBox)
  }
}

extension PixelBox {
  /// Half 0 or 1 of this box, cut across its longer side.
  fileprivate func half(_ index: Int) -> PixelBox {
    let (x, y): (Int, Int) = width >= height ? ((left + right) / 2, top) : (left, (top + bottom) / 2)
    return index == 1
      ? PixelBox(left: x, top: y, right: right, bottom: bottom)
      : PixelBox(left: left, top: top, right: x == left ? right : x, bottom: y == top ? bottom : y)
  }
}
