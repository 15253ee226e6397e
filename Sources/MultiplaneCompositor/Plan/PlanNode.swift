import MultiplaneScene

/// One entry of a plan: the scene projected onto the canvas, as a tree listed in preorder.
///
/// Everything here is in the canvas's pixels. The only geometry is the convex polygon, kept as half-planes, so
/// clipping and cutting only ever add edges.
struct PlanNode: BitwiseCopyable {
  enum Kind: BitwiseCopyable {
    /// A polygon with a paint.
    case shape
    /// A shape whose picture is made later, from what lies beneath it.
    case backdrop
    /// Children painted in order.
    case sequence
    /// Children painted by depth.
    case space
    /// A sequence painted on its own, and then blended by `paint`.
    case group
    /// The last child of a group, whose alpha multiplies what came before it.
    case mask
    /// Stands for the nodes of the job numbered `firstEdge`.
    case job
  }

  /// A shape's pixels lie within this.
  var box: PixelBox
  var holeBox: PixelBox = .null
  var paint: Paint
  /// For a child of a space: a function of the canvas that is greater where the child is nearer.
  var depth: Line = Line(a: 0, b: 0, c: 0)
  /// From the canvas to the paint's homogeneous coordinates.
  var u: Line = Line(a: 0, b: 0, c: 0)
  var v: Line = Line(a: 0, b: 0, c: 0)
  var w: Line = Line(a: 0, b: 0, c: 1)
  /// A shape's outline and then its hole's, or a container's clip. Set when the segment is complete.
  var edges: Run<Edge> = .empty
  var firstEdge: Int32
  var edgeCount: Int32 = 0
  var holeEdgeCount: Int32 = 0
  /// How many containers enclose this node.
  var level: UInt16
  var kind: Kind
  /// Whether the lines along which other planes cut this one are left without antialiasing.
  var hasHardCuts: Bool = false
  /// For a group: whether it has a mask, without which nothing of it shows.
  var isMasked: Bool = false

  @inline(__always) init(_ kind: Kind, box: PixelBox, paint: Paint, level: UInt16, firstEdge: Int) {
    (self.kind, self.box, self.paint, self.level) = (kind, box, paint, level)
    self.firstEdge = Int32(truncatingIfNeeded: firstEdge)
  }

  var isLeaf: Bool { kind == .shape || kind == .backdrop }
  var outline: Run<Edge> { edges.part(0..<Int(edgeCount)) }
  var hole: Run<Edge> { edges.part(Int(edgeCount)..<edges.count) }

  /// Whether a tile gets the same pixels from either node. A container's box only follows from its children's.
  func paintsLike(_ other: PlanNode) -> Bool {
    kind == other.kind && level == other.level && (!isLeaf || box == other.box) && depth == other.depth
      && paint == other.paint && u == other.u && v == other.v && w == other.w && holeBox == other.holeBox
      && hasHardCuts == other.hasHardCuts && isMasked == other.isMasked && edgeCount == other.edgeCount
      && (kind != .job || firstEdge == other.firstEdge) && edges.elementsEqual(other.edges)
  }
}

/// A half-plane of the canvas.
struct Edge: Equatable, BitwiseCopyable {
  enum Relation { case inside, outside, crossing }

  /// Scaled so that the greater of `|a|` and `|b|` is 1.
  let line: Line
  /// The rows in which this edge may bound its polygon.
  var top: Int16 = 0
  var bottom: Int16 = .max
  /// Whether only the centre of a pixel is tested.
  let isHard: Bool

  @inline(__always) init(_ line: Line, isHard: Bool) {
    let k: Double = 1 / max(abs(line.a), abs(line.b))
    // A line at infinity is moved to just beyond any canvas.
    self.line =
      (line.c * k).isFinite
      ? Line(a: line.a * k, b: line.b * k, c: line.c * k) : Line(a: 1, b: 0, c: line.c > 0 ? 1e9 : -1e9)
    self.isHard = isHard
  }

  /// Where the samples of `box` lie.
  @inline(__always) func relation(to box: PixelBox, samples: Box) -> Relation {
    guard Int(top) < box.bottom, Int(bottom) > box.top else { return .inside }
    let range: (low: Double, high: Double) = line.range(in: samples)
    return range.low >= 0 ? .inside : range.high < 0 ? .outside : .crossing
  }

  /// The same boundary, measured from the corner of `tile`, for the rows of `box`.
  @inline(__always) func placed(in tile: PixelBox, box: PixelBox) -> TileEdge {
    let middle: Double = Double(tileSize / 2)
    let value: Double = line.value(at: SIMD2(Double(tile.left), Double(tile.top)) + middle)
    // A level edge leans by a negligible amount, always the same way, so that it too has a left and a right.
    let a: Double = abs(line.a) < 1e-7 ? 1e-7 * line.b : line.a
    let isSteep: Bool = abs(a) >= abs(line.b)
    return TileEdge(
      slope: Float(-line.b / a),
      x0: Float(isSteep ? middle - value * a : middle), y0: Float(isSteep ? middle : middle - value * line.b),
      top: UInt8(truncatingIfNeeded: max(Int(top), box.top) &- tile.top),
      bottom: UInt8(truncatingIfNeeded: min(Int(bottom), box.bottom) &- tile.top), isLeft: a > 0, isHard: isHard)
  }
}

extension PixelBox {
  /// The pixels that `box` touches, within any canvas. NaN gives none.
  @inline(__always) init(covering box: Box) {
    let limit: Double = Double(Bitmap.sideLimit)
    @inline(__always) func floor(_ value: Double) -> Int { Int(value.clamped(0, limit)) }
    // The sliver that is ignored holds no sample.
    self.init(
      left: floor(box.low.x + 0.01), top: floor(box.low.y + 0.01), right: floor(box.high.x + 0.99),
      bottom: floor(box.high.y + 0.99))
  }

  @inline(__always) var area: Box {
    Box(low: SIMD2(Double(left), Double(top)), high: SIMD2(Double(right), Double(bottom)))
  }

  /// A box around the samples of these pixels, which keep clear of the pixels' sides.
  @inline(__always) var samples: Box { area.outset(by: -0.02) }
}
