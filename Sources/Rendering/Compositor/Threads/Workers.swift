import CProcessor
import MultiplaneRaster
import MultiplaneRasterAVX2
import MultiplaneRasterAVX512
import MultiplaneScene
import Synchronization

/// Which build of the per-pixel loops to run. All give the same bits.
package enum InstructionSet: String, Sendable {
  case baseline
  case avx2
  case avx512

  /// Those that this processor runs, from the slowest.
  package static let available: [InstructionSet] =
    [.baseline] + (multiplane_runs_haswell_code() ? [.avx2] : []) + (multiplane_runs_ice_lake_code() ? [.avx512] : [])

  /// The fastest that is available, unless `MULTIPLANE_KERNELS` names another that is.
  package static let preferred: InstructionSet =
    available.first { $0.rawValue == ProcessInfo.processInfo.environment["MULTIPLANE_KERNELS"] }
    ?? available[available.count - 1]

  fileprivate func makeKernels() -> any Kernels {
    switch self {
    case .baseline: MultiplaneRaster.Painter()
    case .avx2: MultiplaneRasterAVX2.Painter()
    case .avx512: MultiplaneRasterAVX512.Painter()
    }
  }
}

/// Spreads a frame's work over threads. What is computed never depends on how many there are.
package struct Workers: Equatable, Sendable {
  package var count: Int
  package var instructionSet: InstructionSet

  package init(count: Int, instructionSet: InstructionSet = .preferred) {
    (self.count, self.instructionSet) = (max(count, 1), instructionSet)
  }

  /// Calls `body` once for each index below `total`, and returns when all calls have.
  ///
  /// The calls must not touch the same mutable state.
  package func forEach(_ total: Int, _ body: (Int) -> Void) {
    let relay: (() -> Void) -> Void = Warnings.relay
    share(total) { next in
      relay { while let index: Int = next() { body(index) } }
    }
  }

  /// As `forEach`, with the results in order.
  package func map<Result>(_ total: Int, _ body: (Int) -> Result) -> [Result] {
    let lock: NSLock = NSLock()
    var results: [Result?] = Array(repeating: nil, count: total)
    forEach(total) { index in
      let result: Result = body(index)
      lock.withLock { results[index] = result }
    }
    return results.compactMap { $0 }
  }

  /// As `forEach`, lending each thread the scratch space for painting.
  func paint(_ total: Int, _ body: (Int, TileWorker) -> Void) {
    share(total) { next in
      let worker: TileWorker = Pool.shared.take(instructionSet)
      while let index: Int = next() { body(index, worker) }
      multiplane_finish_streaming()
      Pool.shared.give(worker, instructionSet)
    }
  }

  private func share(_ total: Int, _ loop: (() -> Int?) -> Void) {
    guard total > 0 else { return }
    let taken: Atomic<Int> = Atomic(0)
    withoutActuallyEscaping(loop) { loop in
      nonisolated(unsafe) let loop: (() -> Int?) -> Void = loop
      DispatchQueue.concurrentPerform(iterations: min(count, total)) { _ in
        var mine: Range<Int> = 0..<0
        loop {
          if mine.isEmpty {
            // Neighbours share what they read, so a thread takes several while plenty are left.
            let size: Int = min(max((total - mine.upperBound) / count / 16, 1), 8)
            let first: Int = taken.add(size, ordering: .relaxed).oldValue
            mine = min(first, total)..<min(first + size, total)
          }
          return mine.popFirst()
        }
      }
    }
  }
}

/// Idle tile workers. Their scratch space is too large to make for every picture.
private final class Pool: @unchecked Sendable {
  static let shared: Pool = Pool()

  private let lock: NSLock = NSLock()
  private var idle: [InstructionSet: [TileWorker]] = [:]

  func take(_ set: InstructionSet) -> TileWorker {
    lock.withLock { idle[set]?.popLast() } ?? TileWorker(kernels: set.makeKernels())
  }

  func give(_ worker: TileWorker, _ set: InstructionSet) {
    lock.withLock { idle[set, default: []].append(worker) }
  }
}
