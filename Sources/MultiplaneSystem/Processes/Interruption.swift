import Synchronization

/// Turns Ctrl-C and `kill` into a request, so that an export can remove its temporary files.
package enum Interruption {
  /// When the first signal came, in milliseconds on the monotonic clock, or 0.
  private static let firstSignal: Atomic<Int> = Atomic(0)

  /// Whether SIGINT or SIGTERM has come since ``install()``.
  package static var isRequested: Bool { firstSignal.load(ordering: .relaxed) != 0 }

  /// Catches SIGINT and SIGTERM from now on, so call it only where ``isRequested`` is then watched.
  ///
  /// If the program is stuck, another signal ends it. That must come a second later, since tools such as `timeout`
  /// send two at once.
  package static func install() {
    // A handler must not be the first to touch a lazily initialized variable.
    _ = isRequested
    for number: Int32 in [SIGINT, SIGTERM] { signal(number) { Interruption.receive($0) } }
  }

  private static func receive(_ number: Int32) {
    var time: timespec = timespec()
    clock_gettime(CLOCK_MONOTONIC, &time)
    let now: Int = time.tv_sec * 1000 + time.tv_nsec / 1_000_000 + 1
    let first: Int = firstSignal.compareExchange(expected: 0, desired: now, ordering: .relaxed).original
    guard first != 0, now - first > 1000 else { return }
    signal(number, SIG_DFL)
    raise(number)
  }
}
