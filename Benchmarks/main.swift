// Prints the tables of docs/performance.md. Names of sections as arguments run only those.

import Multiplane

let tool: String = Bundle.main.bundleURL.appendingPathComponent("multiplane").path
let scratch: URL = FileManager.default.temporaryDirectory.appendingPathComponent("multiplane-benchmarks-\(getpid())")

func scene(_ build: (inout Scenes) -> CALayer) -> CALayer {
  var scenes: Scenes = Scenes()
  return build(&scenes)
}

/// Each of the six scenes beside the least that it could cost.
func sixScenes() throws {
  /// Sixteen translucent layers over the whole canvas, in slight perspective: the inner loop and little else.
  func stack(_ edit: (CALayer) -> Void) -> Trial {
    Trial(
      root: Scenes.root([
        Scenes.stage(distance: 2000, turn: (1, 3), (0..<16).map { _ in Scenes.layer(2400, 1400, edit: edit) })
      ]))
  }
  var scenes: Scenes = Scenes()
  let small: CGImage = scenes.picture(64, 64) { _, _ in 0.5 }
  let pixels: Double = Scenes.size.width * Scenes.size.height
  let floors: [Double] = try frameTimes(
    repainting(Scenes.root([])), stack { $0.contents = small },
    stack { $0.backgroundColor = CGColor(gray: 1, alpha: 0.5) })
  let (sample, fill): (Double, Double) = ((floors[1] - floors[0]) / 16, (floors[2] - floors[0]) / 16)
  print(
    String(
      format: "Writing the canvas takes %.2f ms, sampling a picture over it %.2f ms, and blending a colour %.2f ms.\n",
      floors[0], sample, fill))
  print("| Scene | ms | Visible layers a pixel | Limit, ms | Distance |\n|---|---|---|---|---|")
  let all: [(name: String, root: CALayer, isOpaque: Bool)] = [
    ("skybox", scenes.skybox(), true), ("mirror", scenes.skybox(withMirror: true), true),
    ("covers", scenes.covers(), true),
    ("cards", scenes.cards(), false), ("tiles", scenes.tiles(), false), ("sparks", scenes.sparks(count: 20_000), false),
  ]
  for (name, root, isOpaque): (String, CALayer, Bool) in all {
    let time: Double = try frameTimes(Trial(root: root))[0]
    root.backgroundColor = nil
    let depth: Double =
      try
      (isOpaque ? Double(LayerRenderer().bitmap(of: root, at: 0.5).pixels.count { $0 != 0 }) : layerPixels(in: root))
      / pixels
    let limit: Double = floors[0] + depth * (name == "tiles" ? fill : sample)
    print("| \(name) " + String(format: "| %.1f | %.1f | %.1f | %.1f× |", time, depth, limit, time / limit))
  }
  print()
}

func scaling() throws {
  for (name, root): (String, CALayer) in [("skybox", scene { $0.skybox() }), ("cards", scene { $0.cards() })] {
    let threads: [Double] = try frameTimes(
      frames: 60, Trial(root: root, renderer: LayerRenderer(threads: 1)),
      Trial(root: root, renderer: LayerRenderer(threads: 2)))
    report("\(name): two threads against one", threads[0] / threads[1], atLeast: 1.7, from: threads)
    let sizes: [Double] = try frameTimes(Trial(root: root), Trial(root: root, renderer: LayerRenderer(scale: 2)))
    report("\(name): four times the pixels", sizes[1] / sizes[0], atMost: 4.4, from: sizes)
  }
  let sparks: [Double] = try frameTimes(
    frames: 9, Trial(root: scene { $0.sparks(count: 20_000) }), Trial(root: scene { $0.sparks(count: 200_000) }))
  report("200,000 sparks against 20,000", sparks[1] / sparks[0], atMost: 12, from: sparks)
  report("200,000 sparks: memory", try peak(of: "sparks"), " MB", atMost: 400)
  let planes: [Double] = try frameTimes(
    frames: 9, Trial(root: scene { $0.crossing(count: 100) }), Trial(root: scene { $0.crossing(count: 1000) }))
  report("1,000 crossing planes against 100", planes[1] / planes[0], atMost: 15, from: planes)
  report("1,000 crossing planes: memory", try peak(of: "crossing"), " MB", atMost: 500)
  let veils: [Double] = try frameTimes(
    frames: 9, Trial(root: scene { $0.crossing(count: 20, alpha: 0.4) }),
    Trial(root: scene { $0.crossing(count: 200, alpha: 0.4) }))
  report("200 translucent crossing planes against 20", veils[1] / veils[0], from: veils)
  let damage: [Double] = try frameTimes(
    frames: 60, repainting(scene { $0.stillLife() }), Trial(root: scene { $0.stillLife() }))
  report("one layer moving over 1,000, against a full frame", damage[1] / damage[0], atMost: 0.1, from: damage)
}

func effects() throws {
  let cubes: [Double] = try frameTimes(
    frames: 60, Trial(root: scene { $0.cube(isDecorated: false) }), Trial(root: scene { $0.cube(isDecorated: true) }))
  report(
    "a cube with numbers and shadows: twice the plain one plus 2 ms", cubes[1], " ms", atMost: 2 * cubes[0] + 2,
    from: cubes)
  let blurs: [Double] = try frameTimes(
    Trial(root: scene { $0.blurred(radius: 3) }), Trial(root: scene { $0.blurred(radius: 100) }))
  report("a blur of radius 100 against 3", blurs[1] / blurs[0], from: blurs)
  let ages: [Double] = try frameTimes(
    Trial(root: scene { $0.fountain() }, start: 60), Trial(root: scene { $0.fountain() }, start: 3600))
  report("20,000 particles an hour in, against a minute in", ages[1] / ages[0], from: ages)
}

func startUp() throws {
  let (source, program): (URL, String) = (
    scratch.appendingPathComponent("empty.swift"), scratch.appendingPathComponent("empty").path
  )
  try "import Foundation\nprint(Date().timeIntervalSince1970)\n".write(to: source, atomically: true, encoding: .utf8)
  try run(["swiftc", "-O", source.path, "-o", program])
  // A shell starts them, since Foundation's own wait for a process is coarser than what is measured.
  let commands: [[String]] = [
    [program], [tool, "render", "Examples/cube.caml", "-o", scratch.appendingPathComponent("cube.png").path],
  ]
  let times: [Double] = try commands.map { words in
    try milliseconds { try run(["sh", "-c", "for i in $(seq 100); do \"$@\" || exit; done", "sh"] + words) } / 100
  }
  report("rendering a small scene to PNG, against loading Foundation", times[1] / times[0], atMost: 3, from: times)
}

func films() throws {
  let peaks: [Double] = [try peak(of: "film", "6"), try peak(of: "film", "60")]
  report("memory of a 60-second 1080p MP4 against a 6-second one", peaks[1] / peaks[0], atMost: 1.2, from: peaks)
  for name: String in ["%04d.png", "film.mp4"] {
    let (root, path): (CALayer, URL) = (scene { $0.cube(isDecorated: true) }, scratch.appendingPathComponent(name))
    let renderer: LayerRenderer = LayerRenderer()
    let frames: [CGImage] = try (0..<60).map { try renderer.image(of: root, at: Double($0) / 60) }
    let export: FilmExport = try FilmExport(
      destination: path.path, framesPerSecond: 60, frames: 0..<60, threads: renderer.threads)
    let times: [Double] = [
      try milliseconds { try export.run(draw: { frames[$0].bitmap }, progress: { _, _ in }, isCancelled: { false }) }
        / 60,
      try milliseconds { try renderer.write(Film(duration: 1), of: root, to: path) } / 60,
    ]
    report("a 1080p film as `\(name)`, against its encoder alone", times[1] / times[0], from: times)
  }
}

/// The peak memory of a task, which is run in a process of its own.
func peak(of task: String...) throws -> Double {
  Double(try run([CommandLine.arguments[0], "--peak"] + task).filter { !$0.isNewline }) ?? .nan
}

func runAlone(_ task: [String]) throws {
  if task[0] == "film" {
    try LayerRenderer().write(
      Film(duration: Double(task[1])), of: scene { $0.cube(isDecorated: true) },
      to: scratch.appendingPathComponent("film.mp4"))
  } else if task[0] == "lazy" {
    try MainActor.assumeIsolated { try LazyKind(rawValue: task[1])?.showAndChange(count: Int(task[2]) ?? 0) }
  } else {
    _ = try frameTimes(
      frames: 3, Trial(root: scene { task[0] == "sparks" ? $0.sparks(count: 200_000) : $0.crossing(count: 1000) }))
  }
  print(try peakMegabytes())
}

let words: [String] = Array(CommandLine.arguments.dropFirst())
try FileManager.default.createDirectory(at: scratch, withIntermediateDirectories: true)
defer { try? FileManager.default.removeItem(at: scratch) }
if words.first == "--peak" {
  try runAlone(Array(words.dropFirst()))
} else {
  if words.isEmpty || words.contains("scenes") { try sixScenes() }
  let sections: KeyValuePairs<String, () throws -> Void> = [
    "scaling": scaling, "effects": effects, "start-up": startUp, "swift-files": swiftFiles, "films": films,
    "views": { try MainActor.assumeIsolated(views) },
    "constraints": { MainActor.assumeIsolated(constraints) },
    "lazy": { try MainActor.assumeIsolated(lazyViews) },
    "tables": { try MainActor.assumeIsolated(tables) },
    "planes": { MainActor.assumeIsolated(planes) },
    "paths": { try MainActor.assumeIsolated(paths) },
    "screen": { try MainActor.assumeIsolated { try phoneScreen(folder: URL(fileURLWithPath: ".build/screen")) } },
    "previews": previews, "hours": hours, "example": exampleApp, "window": window,
  ]
  if words != ["scenes"] { print("| Measure | Result (from ms or MB) | Target |\n|---|---|---|") }
  for (name, section): (String, () throws -> Void) in sections where words.isEmpty || words.contains(name) {
    try section()
  }
}
