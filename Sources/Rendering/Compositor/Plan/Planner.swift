import MultiplaneScene

/// What every part of a frame's plan is made with.
struct Settings: Equatable {
  var workers: Workers
  var cache: BitmapCache
  var budget: Budget
  var honorsHardEdges: Bool
  /// The canvas's pixels to a point. Text and shapes are drawn at this scale times a power of √2.
  var baseScale: Double
}

/// Walks layers, projects them, and writes the nodes of one segment.
final class Planner {
  /// Fewer layers than this are not worth a job.
  private static let smallestJob: Int = 16
  /// A job ends once it has this many. A layer with more inside it is divided among jobs.
  private static let fullJob: Int = 128

  let settings: Settings
  let canvas: PixelBox
  let segment: Segment
  /// The jobs handed out so far. Nil if this planner does all of its work itself.
  private(set) var jobs: [Job]?
  var polygon: Polygon = Polygon()
  private(set) var level: UInt16
  /// The union of the reaches of the innermost open container's children.
  private var reach: PixelBox = .null

  init(_ settings: Settings, canvas: PixelBox, into segment: Segment, level: UInt16 = 0, handsOutJobs: Bool) {
    (self.settings, self.canvas, self.segment, self.level) = (settings, canvas, segment, level)
    jobs = handsOutJobs ? [] : nil
  }

  func plan(_ run: SceneRun, in surroundings: Surroundings) {
    guard !settings.budget.isSpent else { return }
    func finish(_ range: Range<Int>, size: Int) {
      guard size >= Planner.smallestJob, let number: Int = jobs?.count else {
        return place(range, of: run, in: surroundings)
      }
      jobs?.append(Job(run: run, range: range, surroundings: surroundings, level: level))
      // A backdrop looks past the clip, and its containers must be listed wherever it is.
      let box: PixelBox = run.hasBackdrop ? canvas : surroundings.clip
      append(PlanNode(.job, box: box, paint: Paint(color: 0), level: level, firstEdge: number))
    }
    guard jobs != nil, run.layerCount > Planner.fullJob else { return finish(run.layers.indices, size: run.layerCount) }

    var (start, size): (Int, Int) = (0, 0)
    for index: Int in run.layers.indices {
      let count: Int = run.layers[index].content.layerCount
      if size + count > Planner.fullJob {
        finish(start..<index, size: size)
        (start, size) = (index, 0)
      }
      if count > Planner.fullJob {
        place(run.layers[index], in: surroundings)
        start = index + 1
      } else {
        size += count
      }
    }
    finish(start..<run.layers.count, size: size)
  }

  func place(_ range: Range<Int>, of run: SceneRun, in surroundings: Surroundings) {
    for index: Int in range where !settings.budget.isSpent { place(run.layers[index], in: surroundings) }
  }

  /// Adds at most one node at the current level for a flat layer, and those of its sublayers for one that shares space.
  func place(_ layer: SceneLayer, in surroundings: Surroundings) {
    let content: SceneContent = layer.content
    let matrix: Matrix = layer.matrix * surroundings.matrix
    let tint: SIMD4<Float> = layer.tint * surroundings.tint
    let isYUp: Bool = surroundings.isYUp != content.look.isFlipped
    guard tint.w > 0 else { return }
    if content.look.sharesSpace {
      let inner: Surroundings = Surroundings(
        matrix: content.look.sublayerMatrix.map { $0.value * matrix } ?? matrix, toCanvas: surroundings.toCanvas,
        tint: tint, clip: surroundings.clip, isYUp: isYUp)
      for run: SceneRun in content.runs { plan(run, in: inner) }
      return
    }

    let flat: Homography = matrix.flattened
    // A quarter turn leaves about 1e-16 here, not 0.
    guard abs(flat.determinant) > 1e-14 else { return }
    guard content.look.isDoubleSided || matrix.facesViewer else { return }
    let toCanvas: Homography = flat * surroundings.toCanvas
    guard let fromCanvas: Homography = toCanvas.inverse else { return }

    let first: Int = segment.nodes.count
    compose(
      content, on: Plane(toCanvas: toCanvas, fromCanvas: fromCanvas, tint: tint, clip: surroundings.clip, isYUp: isYUp))
    guard segment.nodes.count > first else { return }
    // This is z/w over the w of the flattening plane. All siblings share that divisor, and with it depth is affine.
    segment.nodes[first].depth = fromCanvas.pullBack(Line(a: matrix.x.z, b: matrix.y.z, c: matrix.w.z))
    segment.nodes[first].hasHardCuts = hardSides(of: content.look) != 0
  }

  @inline(__always) func hardSides(of look: Look) -> UInt8 { settings.honorsHardEdges ? look.hardSides : 0 }

  @inline(__always) func append(_ node: PlanNode, reach nodeReach: PixelBox? = nil) {
    segment.nodes.append(node)
    segment.reaches.append(nodeReach ?? node.box)
    reach = reach.union(nodeReach ?? node.box)
  }

  /// Adds a container with the nodes that `body` adds, or nothing if there are none.
  ///
  /// - Parameter clipStart: Where the container's clip starts among the segment's edges. It runs to their end.
  @inline(__always) func container(
    _ kind: PlanNode.Kind, paint: Paint = Paint(color: Paint.untinted), clipStart: Int? = nil, _ body: () -> Void
  ) {
    let (index, firstEdge, outerReach): (Int, Int, PixelBox) = (
      segment.nodes.count, clipStart ?? segment.edges.count, reach
    )
    append(PlanNode(kind, box: .null, paint: paint, level: level, firstEdge: firstEdge))
    segment.nodes[index].edgeCount = Int32(segment.edges.count - firstEdge)
    reach = .null
    level += 1
    body()
    level -= 1
    if segment.nodes.count == index + 1 {
      segment.truncate(nodes: index, edges: firstEdge)
    } else {
      segment.reaches[index] = reach
    }
    reach = reach.union(outerReach)
  }

  /// A planner for a trial, whose nodes do not enter the plan.
  func makeTrial() -> Planner { Planner(settings, canvas: canvas, into: Segment(), handsOutJobs: false) }
}
