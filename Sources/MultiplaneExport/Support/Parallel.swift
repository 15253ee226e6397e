/// The results of `body` for 0 up to `count`, in that order, computed on at most `threads` threads.
func parallelMap<Value: Sendable>(count: Int, threads: Int, _ body: @Sendable (Int) -> Value) -> [Value] {
  guard threads > 1, count > 1 else { return (0..<count).map(body) }
  let lock: NSLock = NSLock()
  nonisolated(unsafe) var indices: Range<Int> = 0..<count
  nonisolated(unsafe) var results: [Value?] = Array(repeating: nil, count: count)
  DispatchQueue.concurrentPerform(iterations: min(threads, count)) { _ in
    while let index: Int = lock.withLock({ indices.popFirst() }) {
      let result: Value = body(index)
      lock.withLock { results[index] = result }
    }
  }
  return results.compactMap { $0 }
}
