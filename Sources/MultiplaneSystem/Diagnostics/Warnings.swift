/// Reports of what was unsupported or missing, and was therefore left out of a picture.
///
/// Each distinct warning is printed to standard error once, unless ``collect(_:)`` is gathering them.
public enum Warnings {
  private final class Log: @unchecked Sendable {
    private let lock: NSLock = NSLock()
    private var seen: Set<String> = []
    private var ordered: [String] = []

    var messages: [String] { lock.withLock { ordered } }

    /// Whether the message is new. It also stands for `cause`, which is the same without its place.
    func add(_ message: String, cause: String) -> Bool {
      lock.withLock {
        guard seen.insert(message).inserted else { return false }
        seen.insert(cause)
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

  /// A function that runs work on another thread, and sends its warnings where this thread's go.
  package static var relay: @Sendable (() -> Void) -> Void {
    { [collector] work in $collector.withValue(collector, operation: work) }
  }

  /// On a worker thread, `collect` sees this only within ``relay``.
  ///
  /// Once a cause has been reported with its place, it is not repeated without one.
  package static func report(_ cause: String, file: String? = nil, line: Int? = nil) {
    let message: String = MultiplaneError(cause, file: file, line: line).description
    if let collector {
      _ = collector.add(message, cause: cause)
    } else if printed.add(message, cause: cause) {
      try? FileHandle.standardError.write(contentsOf: Data("warning: \(message)\n".utf8))
    }
  }
}

extension Warnings {
  /// Reports by name something that compiles but is left out of the picture.
  package static func unsupported(_ name: @autoclosure () -> String, if isUsed: Bool = true) {
    if isUsed { report("\(name()) is not supported") }
  }

  /// For the APIs of Apple's that answer a failure with nil, which would otherwise lose its cause.
  package static func reportingFailure<Value>(_ body: () throws -> Value) -> Value? {
    do {
      return try body()
    } catch {
      report("\(error)")
      return nil
    }
  }
}
