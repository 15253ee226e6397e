import MultiplaneScene

/// The plan of a canvas, kept from one frame to the next so that only what differs is planned and painted again.
///
/// A frame has three parallel phases: jobs are planned, rows of tiles are binned, and tiles are ordered and painted.
final class Frame {
  let settings: Settings
  let canvas: PixelBox
  let background: Pixel
  /// The top of the tree, with a node standing in for each job.
  private var spine: Segment?
  private var segments: [Segment] = []
  private var spares: [Segment] = []
  private let lock: NSLock = NSLock()
  private var plan: Stack<Stretch> = Stack()
  private let rows: [TileRow]

  init(_ settings: Settings, canvas: PixelBox, background: Pixel) {
    (self.settings, self.canvas, self.background) = (settings, canvas, background)
    rows = canvas.tiles.rows.map { _ in TileRow() }
  }

  /// Plans a picture with `body`, and paints all of it.
  func draw(into target: Bitmap, _ body: (Planner) -> Void) { paint(replan(body), into: target) }

  /// Replaces the plan, and returns the tiles that differ from those of the last one.
  func replan(_ body: (Planner) -> Void) -> Damage {
    let damage: Damage = Damage(canvas: canvas)
    if spine == nil { damage.mark(canvas) }
    let planner: Planner = Planner(settings, canvas: canvas, into: takeSegment(), handsOutJobs: true)
    body(planner)
    finish(planner.segment, replacing: spine, damage)
    spine = planner.segment

    // A job that has come or gone has its stand-in's box marked by now.
    let jobs: [Job] = planner.jobs ?? []
    segments.removeLast(max(segments.count - jobs.count, 0))
    let changed: [Int] = jobs.indices.filter { $0 >= segments.count || segments[$0].job != jobs[$0] }
    let fresh: [Segment] = settings.workers.map(changed.count) { number in
      let index: Int = changed[number]
      let segment: Segment = planned(jobs[index])
      finish(segment, replacing: index < segments.count ? segments[index] : nil, damage)
      return segment
    }
    for (index, segment): (Int, Segment) in zip(changed, fresh) {
      if index < segments.count { segments[index] = segment } else { segments.append(segment) }
    }
    join(planner.segment)
    return damage
  }

  /// Paints the damaged tiles, and any that show them through a backdrop. Returns how many that was.
  @discardableResult func paint(_ damage: Damage, into target: Bitmap) -> Int {
    guard !settings.budget.isSpent else { return 0 }
    var backdrops: [Backdrop] = segments.reduce(into: spine?.backdrops ?? []) { $0 += $1.backdrops }
    if backdrops.contains(where: { !$0.isFilled || damage.touches($0.region) }) {
      for backdrop: Backdrop in backdrops {
        backdrop.empty()
        damage.mark(backdrop.region)
      }
    } else {
      backdrops = []
    }

    let tiles: [(column: Int, row: Int)] = damage.tiles(within: canvas)
    let damagedRows: [Int] = tiles.reduce(into: []) { if $0.last != $1.row { $0.append($1.row) } }
    // Waking a thread takes longer than a few tiles do.
    var workers: Workers = settings.workers
    if tiles.count <= 4, segments.count <= 64 { workers.count = 1 }
    workers.forEach(damagedRows.count) {
      rows[damagedRows[$0]].bin(plan.slice(plan.indices), row: damagedRows[$0], columns: canvas.tiles.width)
    }
    while !backdrops.isEmpty { fill(backdrops.removeFirst(), waiting: &backdrops, damage) }
    workers.paint(tiles.count) { index, worker in
      let (column, row): (Int, Int) = tiles[index]
      let tile: PixelBox = PixelBox(column: column, row: row).intersection(canvas)
      worker.paint(rows[row].nodes(column: column), tile: tile, background: background, into: target, at: tile)
    }
    return tiles.count
  }

  /// Glass that is seen through this glass is filled first. Where two cross, one of them goes without the other.
  private func fill(_ backdrop: Backdrop, waiting: inout [Backdrop], _ damage: Damage) {
    let beneath: Bitmap = Bitmap(width: backdrop.region.width, height: backdrop.region.height, fill: nil)
    let tiles: [(column: Int, row: Int)] = damage.tiles(within: backdrop.region)
    while true {
      var missed: [Reference<PlanNode>] = []
      settings.workers.paint(tiles.count) { index, worker in
        let (column, row): (Int, Int) = tiles[index]
        let tile: PixelBox = PixelBox(column: column, row: row).intersection(canvas)
        worker.paint(
          rows[row].nodes(column: column), beneath: backdrop.node, tile: tile, background: background, into: beneath,
          at: tile.relative(to: backdrop.region))
        lock.withLock { missed += worker.unfilledBackdrops }
      }
      let count: Int = waiting.count
      while let next: Int = waiting.firstIndex(where: { missed.contains($0.node) }) {
        fill(waiting.remove(at: next), waiting: &waiting, damage)
      }
      if waiting.count == count { return backdrop.fill(from: beneath, workers: settings.workers) }
    }
  }

  private func planned(_ job: Job) -> Segment {
    let planner: Planner = Planner(settings, canvas: canvas, into: takeSegment(), level: job.level, handsOutJobs: false)
    planner.place(job.range, of: job.run, in: job.surroundings)
    planner.segment.job = job
    return planner.segment
  }

  private func takeSegment() -> Segment { lock.withLock { spares.popLast() } ?? Segment() }

  private func finish(_ segment: Segment, replacing old: Segment?, _ damage: Damage) {
    segment.complete()
    settings.budget.spend(bytes: segment.cost)
    guard let old else { return }
    if !damage.isTotal { segment.forEachDifference(from: old, damage.mark) }
    old.removeAll()
    lock.withLock { spares.append(old) }
  }

  /// Lists the nodes in order, with each job's in place of its stand-in.
  private func join(_ spine: Segment) {
    plan.resize(to: 0)
    var start: Int = 0
    for index: Int in spine.nodes.indices where spine.nodes[index].kind == .job {
      let segment: Segment = segments[Int(spine.nodes[index].firstEdge)]
      if start < index { plan.append(Stretch(segment: Borrowed(spine), start: start, end: index)) }
      plan.append(Stretch(segment: Borrowed(segment), start: 0, end: segment.nodes.count))
      start = index + 1
    }
    plan.append(Stretch(segment: Borrowed(spine), start: start, end: spine.nodes.count))
  }
}
