import MultiplaneCompositor
import TestSupport
import Testing

/// `MULTIPLANE_SEEDS=500` searches further.
let seeds = 0..<(ProcessInfo.processInfo.environment["MULTIPLANE_SEEDS"].flatMap(Int.init) ?? 16)

@Suite struct RandomTreeTests {
  @Test(arguments: seeds) func matchesTheReferenceRenderer(seed: Int) throws {
    var maker = TreeMaker(seed: seed)
    let tree = maker.tree()
    let (actual, expected) = (try draw(tree), referenceImage(of: tree))
    let error = actual.error(from: expected)
    guard error.decibels < 42 || error.wrongPixels > 8 else { return }
    let stem = FileManager.default.temporaryDirectory.appendingPathComponent("multiplane-tree-\(seed)").path
    try CGImage(actual).write(to: URL(fileURLWithPath: stem + "-actual.png"))
    try CGImage(expected).write(to: URL(fileURLWithPath: stem + "-expected.png"))
    Issue.record("\(error); see \(stem)-*.png")
  }

  @Test(arguments: seeds) func threadsKernelsAndCachesChangeNothing(seed: Int) throws {
    var maker = TreeMaker(seed: seed, usesEffects: true)
    let scene = try LayerRenderer(edges: seed % 4 == 0 ? .layer : .smooth).scene(of: maker.tree())
    let plain = Compositor(workers: Workers(count: 1, instructionSet: .baseline), cache: BitmapCache(budget: 0))
    let cache = BitmapCache()
    let expected = try plain.render(scene)
    for workers in [Workers(count: 7)] + InstructionSet.available.map({ Workers(count: 1, instructionSet: $0) }) {
      // Bitmaps that one build has cached would hide another's.
      let compositor = Compositor(workers: workers, cache: workers.instructionSet == .preferred ? cache : BitmapCache())
      #expect(try compositor.render(scene).distance(to: expected) == 0, "\(workers)")
    }
  }

  @Test(arguments: seeds) func redrawingWhatChangedEqualsRedrawingAll(seed: Int) throws {
    var maker = TreeMaker(seed: seed, usesEffects: seed % 2 == 0)
    let root = maker.tree()
    for _ in 0..<3 {
      root.addSublayer(
        layer(0, 0, 0, 0, nil, (0..<40).map { _ in layer(maker.number(0, 300), maker.number(0, 220), 9, 9, .red) }))
    }
    let renderer = LayerRenderer()
    for step in 0..<12 {
      var all: [CALayer] = []
      root.visitAll { if $0 !== root { all.append($0) } }
      let picked = all[Int(pow(maker.number(0, 1), 3) * Double(all.count))]
      switch step % 6 {
      case 0: picked.position.x += 17
      case 1: picked.opacity = 0.5
      case 2: picked.removeFromSuperlayer()
      case 3: picked.addSublayer(layer(0, 0, 30, 30, .green))
      case 4: picked.isHidden.toggle()
      default: picked.backgroundColor = .blue
      }
      let partial = try renderer.bitmap(of: root)
      root.visitAll { $0.update { _ in } }
      #expect(partial.distance(to: try draw(root)) == 0, "step \(step)")
    }
  }

  @Test func separateTreesRenderOnSeparateThreads() async throws {
    @Sendable func pixels(_ seed: Int) throws -> [Pixel] {
      var maker = TreeMaker(seed: seed, usesEffects: true)
      return try draw(maker.tree()).pixels
    }
    let together = try await withThrowingTaskGroup { group in
      for seed in 0..<8 { group.addTask { (seed, try pixels(seed)) } }
      return try await group.reduce(into: [:]) { $0[$1.0] = $1.1 }
    }
    for seed in 0..<8 { #expect(try together[seed] == pixels(seed)) }
  }
}
