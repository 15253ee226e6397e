/// `DispatchQueue`, on the stage. Every queue runs on the one thread, in the order in which work was given.
public final class _Queue: Scheduler, Sendable {
  /// The main queue.
  public static let main: _Queue = _Queue(label: "com.apple.main-thread")

  /// Its name.
  public let label: String

  /// Work that was given to other queues, and has not been done. What waits for it does it.
  nonisolated(unsafe) private static var backlog: [_WorkItem] = []

  /// A queue.
  public init(
    label: String, qos: DispatchQoS = .unspecified, attributes: DispatchQueue.Attributes = [],
    autoreleaseFrequency: DispatchQueue.AutoreleaseFrequency = .inherit, target: _Queue? = nil
  ) { self.label = label }

  /// A queue for background work.
  public static func global(qos: DispatchQoS.QoSClass = .default) -> _Queue { _Queue(label: "global") }

  /// Calls `work` with each index in turn.
  public static func concurrentPerform(iterations: Int, execute work: (Int) -> Void) {
    for index: Int in 0..<max(iterations, 0) { work(index) }
  }

  /// Does the work later in this turn.
  @preconcurrency
  public func async(
    group: _Group? = nil, qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags = [],
    execute work: @escaping @MainActor () -> Void
  ) { async(group: group, execute: _WorkItem(block: work)) }

  /// Does the work later in this turn.
  public func async(group: _Group? = nil, execute item: _WorkItem) {
    group?.enter()
    let work: _WorkItem = _WorkItem {
      item.perform()
      group?.leave()
    }
    guard self !== _Queue.main else { return asyncAfter(deadline: .now(), execute: work) }
    _Queue.backlog.append(work)
    VirtualClock.schedule { _Queue.work(until: { _Queue.backlog.isEmpty }) }
  }

  /// Does the work at a time.
  @preconcurrency
  public func asyncAfter(
    deadline: _Time, qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags = [],
    execute work: @escaping @MainActor () -> Void
  ) { asyncAfter(deadline: deadline, execute: _WorkItem(block: work)) }

  /// Does the work at a time, unless it is cancelled.
  public func asyncAfter(deadline: _Time, execute item: _WorkItem) {
    item.alarms.append(VirtualClock.schedule(after: deadline.delay, item.perform))
  }

  /// Does the work at a time.
  @preconcurrency
  public func asyncAfter(wallDeadline: _Time, execute work: @escaping @MainActor () -> Void) {
    asyncAfter(deadline: wallDeadline, execute: work)
  }

  /// Does the work now, after that which was given before.
  public func sync<Value>(flags: DispatchWorkItemFlags = [], execute work: () throws -> Value) rethrows -> Value {
    if self !== _Queue.main { _Queue.work(until: { false }) }
    return try work()
  }

  /// Does the background work in order, until a condition holds or none is left.
  static func work(until isDone: () -> Bool) {
    while !isDone(), !backlog.isEmpty { backlog.removeFirst().perform() }
  }

  /// A wait cannot let the stage's time pass, since the stage is waiting too.
  @discardableResult
  static func wait(until isDone: () -> Bool) -> DispatchTimeoutResult {
    work(until: isDone)
    if isDone() { return .success }
    Warnings.report("a wait for work that is not due yet was skipped, since every queue runs on one thread")
    return .timedOut
  }
}
