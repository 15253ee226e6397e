import Multiplane

func median(_ values: [Double]) -> Double { values.sorted()[values.count / 2] }

func milliseconds(_ body: () throws -> Void) rethrows -> Double {
  try ContinuousClock().measure(body) / .milliseconds(1)
}

/// A scene and a renderer to time.
struct Trial {
  let root: CALayer
  var renderer: LayerRenderer = LayerRenderer()
  var start: Double = 0
  /// Runs before each frame, off the clock.
  var prepare: (Int) -> Void = { _ in }
}

/// The median milliseconds a frame of each trial. They take turns, so that a noisy machine slows them alike.
func frameTimes(frames: Int = 24, _ trials: Trial...) throws -> [Double] {
  var times: [[Double]] = trials.map { _ in [] }
  let rounds: Int = frames / 3
  for round: Int in 0..<rounds {
    for (index, trial): (Int, Trial) in trials.enumerated() {
      // The first frame of a turn refills the caches, and is not counted.
      for frame: Int in -1..<3 {
        trial.prepare(frame)
        let instant: Double = trial.start + Double((frame + 1) * rounds + round) / Double(4 * rounds)
        let time: Double = try milliseconds { _ = try trial.renderer.image(of: trial.root, at: instant) }
        if frame >= 0 { times[index].append(time) }
      }
    }
  }
  return times.map(median)
}

/// A trial in which every tile is painted again in every frame, since the colour behind the root alternates.
func repainting(_ root: CALayer) -> Trial {
  Trial(root: root) { root.backgroundColor = CGColor(gray: $0 % 2 == 0 ? 0.1 : 0.2, alpha: 1) }
}

/// The pixels of the canvas that each flat layer without sublayers covers half way through, added up.
func layerPixels(in root: CALayer) -> Double {
  let clock: LayerClock = LayerClock(showing: root)
  clock.advance(to: 0.5)
  var total: Double = 0
  root.visitAll { model in
    guard model.sublayers == nil, let layer: CALayer = model.presentation() else { return }
    let cell: CGSize = CGSize(width: layer.bounds.width / 3, height: layer.bounds.height / 3)
    let grid: [SIMD2<Double>] = (0..<16).map {
      SIMD2(layer.convert(CGPoint(x: cell.width * CGFloat($0 % 4), y: cell.height * CGFloat($0 / 4)), to: root))
    }
    for corner: Int in [0, 1, 2, 4, 5, 6, 8, 9, 10]
    where root.bounds.contains(CGPoint((grid[corner] + grid[corner + 5]) / 2)) {
      let (a, b): (SIMD2<Double>, SIMD2<Double>) = (
        grid[corner + 5] - grid[corner], grid[corner + 4] - grid[corner + 1]
      )
      total += abs(a.x * b.y - a.y * b.x) / 2
    }
  }
  return total
}

/// Runs a program to its end, and returns what it printed.
@discardableResult func run(_ words: [String]) throws -> String {
  let (process, pipe): (Process, Pipe) = (Process(), Pipe())
  (process.executableURL, process.arguments, process.standardOutput) = (
    URL(fileURLWithPath: "/usr/bin/env"), words, pipe
  )
  try process.run()
  let output: Data = pipe.fileHandleForReading.readDataToEndOfFile()
  process.waitUntilExit()
  guard process.terminationStatus == 0 else { throw MultiplaneError("\(words.joined(separator: " ")) failed") }
  return String(decoding: output, as: UTF8.self)
}

/// The most memory that this process has held, in megabytes.
func peakMegabytes() throws -> Double {
  let line: Substring? = try String(contentsOfFile: "/proc/self/status", encoding: .utf8).split(separator: "\n").first {
    $0.hasPrefix("VmHWM")
  }
  return (line.flatMap { Double($0.filter(\.isNumber)) } ?? .nan) * 1024 / 1e6
}

/// Prints a figure beside its target.
func report(
  _ name: String, _ value: Double, _ unit: String = "×", atMost limit: Double? = nil, atLeast floor: Double? = nil,
  from times: [Double] = []
) {
  let target: String =
    limit.map { String(format: "at most %.3g", $0) } ?? floor.map { String(format: "at least %.3g", $0) } ?? ""
  let isMissed: Bool = value > limit ?? .infinity || value < floor ?? 0
  let parts: String =
    times.isEmpty ? "" : " (" + times.map { String(format: "%.2f", $0) }.joined(separator: " and ") + ")"
  print(
    "| \(name) | \(String(format: value < 100 ? "%.3g" : "%.0f", value))\(unit)\(parts) | \(target)\(isMissed ? ": MISSED" : "") |"
  )
  fflush(nil)
}
