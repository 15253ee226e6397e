/// Reports of what was unsupported or missing, and was therefore left out of a picture.
///
/// Each distinct warning is printed to standard error once, unless ``collect(_:)`` is gathering them.
public enum Warnings {
  private final class Log: @unchecked Sendable {
    private let lock: NSLock = NSLock()
    private var seen: Set<String> = []
    private var ordered: [String] = []

    var messages: [String] { lock.withLock { ordered } }

    /// Whether the message is new.
    func add(_ message: String) -> Bool {
      lock.withLock {
        guard seen.insert(message).inserted else { return false }
        ordered.append(message)
        return true
      }
    }
  }

  private static let printed: Log = Log()
  @TaskLocal private static var collector: Log?

  /// Runs `body`, and returns the distinct warnings that it raised instead of printing them.
  public static func collect<Value>(_ body: () throws -> Value) rethrows -> (value: Value, warnings: [String]) {
    let log: Log = Log()
    return (try $collector.withValue(log, operation: body), log.messages)
  }

  /// What the innermost `collect` has gathered so far.
  package static var collected: [String] { collector?.messages ?? [] }

  /// Call this on the caller's thread, not on a worker, so that `collect` sees it.
  package static func report(_ message: String) {
    if let collector {
      _ = collector.add(message)
    } else if printed.add(message) {
      try? FileHandle.standardError.write(contentsOf: Data("warning: \(message)\n".utf8))
    }
  }
}
