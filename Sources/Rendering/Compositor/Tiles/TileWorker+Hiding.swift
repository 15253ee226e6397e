// Where many pieces cross, those that cannot be seen are dropped before they are put in order.

import MultiplaneScene

extension TileWorker {
  /// Moves to the start of `range` the pieces that the nearest opaque one does not hide, and returns them.
  func dropHidden(_ range: Range<Int>) -> Range<Int> {
    let box: PixelBox = bounds(of: range)
    var screen: Piece? = nil
    var best: Double = -.infinity
    for index: Int in range where pieces[index].region.box == box {
      let depth: Double = pieces[index].depth.value(at: box.area.center)
      if depth > best, cover(of: box, by: pieces[index]) == .inside, leastAlpha(of: pieces[index].entry, over: box) == 1
      {
        (screen, best) = (pieces[index], depth)
      }
    }
    guard let screen else { return range }
    return keep(in: range) { order($0, screen, ($0.depth - screen.depth).range(in: $0.region.box.area)) != .behind }
  }

  /// As `dropHidden`, for what lies behind so many translucent pieces that under a quarter of a level shows through.
  /// The pieces must be sorted by their least depth.
  func dropVeiled(_ range: Range<Int>) -> Range<Int> {
    let box: PixelBox = bounds(of: range)
    var light: Double = 1
    let last: Int? = range.reversed().first { index in
      if pieces[index].region.box == box, cover(of: box, by: pieces[index]) == .inside {
        light *= 1 - leastAlpha(of: pieces[index].entry, over: box)
      }
      return light < 1 / 1024
    }
    guard let last else { return range }
    let floor: Double = pieces[last].depth.range(in: box.area).low - pieces[last].slack
    return keep(in: range) { $0.depth.range(in: $0.region.box.area).high + $0.slack >= floor }
  }

  /// How many of these pieces, wherever they lie, are opaque enough to veil much more than `dropVeiled` asks for.
  func countBeforeDarkness(in range: Range<Int>) -> Int {
    var light: Double = 1
    return range.prefix { index in
      var entry: Int = pieces[index].entry
      while entries[entry].node.value.kind == .sequence, entries[entry].end > entry + 1 { entry += 1 }
      light *= 1 - entries[entry].node.value.leastAlpha
      return light > 1e-5
    }.count
  }

  @inline(__always) private func keep(in range: Range<Int>, where isKept: (Piece) -> Bool) -> Range<Int> {
    var end: Int = range.lowerBound
    for index: Int in range where isKept(pieces[index]) {
      pieces[end] = pieces[index]
      end += 1
    }
    return range.lowerBound..<end
  }

  /// Where `box`, which is within a piece's, lies relative to its own outline and the cuts made in it.
  func cover(of box: PixelBox, by piece: Piece) -> Edge.Relation {
    let own: Edge.Relation = piece.fillsBox ? .inside : entries[piece.entry].node.value.outline.relation(to: box)
    guard own != .outside, piece.region.firstClip != piece.region.endClip else { return own }
    let cut: Edge.Relation = clips.slice(piece.region.clips).relation(to: box)
    return cut == .inside ? own : cut
  }

  /// An alpha that an entry is known to have all over `box`, from the shape that it is or starts with.
  private func leastAlpha(of index: Int, over box: PixelBox) -> Double {
    let node: Reference<PlanNode> = entries[index].node
    guard entries[index].box.intersection(box) == box, node.value.outline.relation(to: box) == .inside else { return 0 }
    return node.value.kind == .sequence ? leastAlpha(of: index + 1, over: box) : node.value.leastAlpha
  }
}

extension PlanNode {
  /// An alpha that a shape is known to have within its outline. 0 for any other node.
  @inline(__always) fileprivate var leastAlpha: Double {
    guard kind == .shape else { return 0 }
    return paint.isOpaque
      ? 1 : paint.source == .solid && paint.blend == .sourceOver ? Double(paint.color >> 24) / 255 : 0
  }
}

extension Run<Edge> {
  fileprivate func relation(to box: PixelBox) -> Edge.Relation {
    var result: Edge.Relation = .inside
    for index: Int in indices {
      let relation: Edge.Relation = self[index].relation(to: box, samples: box.samples)
      if relation == .outside { return .outside }
      if relation == .crossing { result = .crossing }
    }
    return result
  }
}
