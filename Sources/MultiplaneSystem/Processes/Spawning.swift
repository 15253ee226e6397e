/// How a program ended.
package enum Ending: Equatable {
  case status(Int32)
  case signal(Int32)

  /// From what `waitpid` reports.
  init(waitStatus bits: Int32) { self = bits & 0x7F == 0 ? .status(bits >> 8 & 0xFF) : .signal(bits & 0x7F) }

  /// As a shell gives it.
  package var shellStatus: Int32 {
    switch self {
    case .status(let status): status
    case .signal(let number): 128 + number
    }
  }
}

/// Starts a program without a shell. A name without a slash is looked for on the `PATH`.
///
/// - Parameters:
///   - words: The program, and its arguments.
///   - environment: What is added to this program's.
///   - redirect: Arranges its standard streams.
/// - Returns: The new process.
/// - Throws: A `POSIXError`.
func spawn(_ words: [String], environment: [String: String] = [:], redirect: (inout posix_spawn_file_actions_t) -> Void)
  throws(POSIXError) -> pid_t
{
  var actions: posix_spawn_file_actions_t = posix_spawn_file_actions_t()
  posix_spawn_file_actions_init(&actions)
  defer { posix_spawn_file_actions_destroy(&actions) }
  redirect(&actions)

  // Dispatch's threads block signals, and the program must not inherit that.
  var (attributes, blocked): (posix_spawnattr_t, sigset_t) = (posix_spawnattr_t(), sigset_t())
  posix_spawnattr_init(&attributes)
  defer { posix_spawnattr_destroy(&attributes) }
  posix_spawnattr_setsigmask(&attributes, &blocked)
  posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGMASK))

  let variables: [String] = ProcessInfo.processInfo.environment.merging(environment) { $1 }.map { "\($0)=\($1)" }
  let lists: [[UnsafeMutablePointer<CChar>?]] = [words, variables].map { $0.map { strdup($0) } + [nil] }
  defer { for text: UnsafeMutablePointer<CChar>? in lists.joined() { free(text) } }

  var identifier: pid_t = 0
  let code: Int32 = posix_spawnp(&identifier, words[0], &actions, &attributes, lists[0], lists[1])
  guard code == 0 else { throw POSIXError(POSIXErrorCode(rawValue: code) ?? .EIO) }
  return identifier
}
