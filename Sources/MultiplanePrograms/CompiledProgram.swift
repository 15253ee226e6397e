import MultiplaneSystem

/// A user's program, ready to run.
package struct CompiledProgram {
  /// An end other than by one of the command's own exit statuses.
  package struct Crash: Error {
    package let error: MultiplaneError
    /// The process, which may have left unfinished files.
    package let process: pid_t
  }

  let executable: URL
  /// The user's files.
  let paths: [String]

  /// Runs it with a command line, and returns its exit status.
  package func run(_ words: [String], environment: [String: String] = [:]) throws -> Int32 {
    let report: String = NSTemporaryDirectory() + "/multiplane-\(UUID()).crash"
    defer { unlink(report) }
    let backtrace: String =
      "enable=yes,interactive=no,color=no,threads=crashed,images=none,registers=none,warnings=suppressed,output-to="
      + report
    // Whatever it starts, such as a video encoder, inherits this pipe, which therefore closes when the last has ended.
    var ends: [Int32] = [-1, -1]
    pipe(&ends)
    defer { close(ends[0]) }
    let child: Subprocess
    do {
      defer { close(ends[1]) }
      child = try Subprocess(
        [executable.path] + words,
        environment: ["SWIFT_DETERMINISTIC_HASHING": "1", "SWIFT_BACKTRACE": backtrace, "TZ": "UTC"]
          .merging(environment) { $1 })
    }
    let status: Int32 = child.wait().shellStatus
    guard status > 2 else { return status }
    var closing: pollfd = pollfd(fd: ends[0], events: 0, revents: 0)
    poll(&closing, 1, 5000)
    let lines: [Substring] = ((try? String(contentsOfFile: report, encoding: .utf8)) ?? "").split(separator: "\n")
    let place: (file: String, line: Int)? = lines.lazy.compactMap(place).first
    throw Crash(
      error: MultiplaneError(
        "the program " + cause(status: status, report: lines), file: place?.file, line: place?.line),
      process: child.identifier)
  }

  private func cause(status: Int32, report: [Substring]) -> String {
    // Checked arithmetic prints nothing itself.
    let failure: Substring? = report.first?.split(separator: "Swift runtime failure").dropFirst().first?.prefix {
      $0 != "*"
    }
    return switch status - 128 {
    case _ where Subprocess.wasInterrupted: "was interrupted"
    case SIGILL, SIGTRAP, SIGABRT: "stopped on a fatal error" + (failure?.dropLast() ?? "")
    case SIGSEGV, SIGBUS: "crashed, as it does after endless recursion"
    case 1...: "was ended by a signal: " + String(cString: strsignal(status - 128))
    default: "called exit before the command was done"
    }
  }

  /// The user's line that a frame of the backtrace ends with, as in `f() + 71 in program at /home/Card.swift:2:29`.
  private func place(of frame: Substring) -> (file: String, line: Int)? {
    for path: String in paths {
      let numbers: Substring? = frame.split(separator: "/" + URL(fileURLWithPath: path).lastPathComponent + ":")
        .dropFirst().last
      if let line: Int = numbers.flatMap({ Int($0.prefix(while: \.isNumber)) }), line > 0,
        frame.contains(" in \(executable.lastPathComponent) at ")
      {
        return (path, line)
      }
    }
    return nil
  }
}

extension CompiledProgram {
  /// The program that this process is, which was compiled from these files.
  package init(runningFrom paths: [String]) {
    self.init(executable: URL(fileURLWithPath: "/proc/self/exe").resolvingSymlinksInPath(), paths: paths)
  }
}
