import Synchronization

/// Another program, which shares this one's terminal, and is sent the signals that would have ended this one.
package struct Subprocess {
  private static let awaited: Atomic<pid_t> = Atomic(0)
  private static let hasForwarded: Atomic<Bool> = Atomic(false)

  /// Whether a signal has been passed on.
  package static var wasInterrupted: Bool { hasForwarded.load(ordering: .relaxed) }

  package let identifier: pid_t

  /// - Parameters:
  ///   - words: The program's path, and its arguments.
  ///   - environment: What is added to this program's.
  ///   - log: A file that takes all that it prints.
  package init(_ words: [String], environment: [String: String] = [:], log: String? = nil) throws {
    do {
      identifier = try spawn(words, environment: environment) { actions in
        guard let log else { return }
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, log, O_WRONLY | O_CREAT | O_TRUNC, 0o600)
        posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO)
      }
    } catch {
      throw MultiplaneError("it cannot be run: \(String(cString: strerror(error.code.rawValue)))", file: words[0])
    }
  }

  package func wait() -> Ending {
    // This also initializes both variables, which a handler must not be the first to touch.
    _ = Subprocess.wasInterrupted
    Subprocess.awaited.store(identifier, ordering: .relaxed)
    let numbers: [Int32] = [SIGINT, SIGTERM, SIGHUP]
    let previous: [sig_t?] = numbers.map { number in
      signal(number) {
        Subprocess.hasForwarded.store(true, ordering: .relaxed)
        kill(Subprocess.awaited.load(ordering: .relaxed), $0)
      }
    }
    defer { for (number, handler): (Int32, sig_t?) in zip(numbers, previous) { signal(number, handler) } }
    var status: Int32 = 0
    while waitpid(identifier, &status, 0) < 0 && errno == EINTR {}
    return Ending(waitStatus: status)
  }
}
