// The compiler prefers these to the standard library's, which have more parameters or are generic.

extension Task where Failure == Never {
  /// Starts a task on the stage.
  @discardableResult
  public static func detached(
    priority: TaskPriority? = nil, operation: sending @escaping @isolated(any) () async -> Success
  )
    -> Task
  { Task(priority: priority, operation: operation) }
}

extension Task where Failure == any Error {
  /// Starts a task on the stage.
  @discardableResult
  public static func detached(
    priority: TaskPriority? = nil, operation: sending @escaping @isolated(any) () async throws -> Success
  ) -> Task { Task(priority: priority, operation: operation) }
}

extension Task where Success == Never, Failure == Never {
  /// Suspends the task by the stage's clock.
  public static func sleep(_ nanoseconds: UInt64) async { try? await sleep(nanoseconds: nanoseconds) }

  /// Suspends the task by the stage's clock.
  public static func sleep(for duration: Duration, tolerance: Duration? = nil, clock: _Clock) async throws {
    try await sleep(for: duration)
  }

  /// Suspends the task by the stage's clock.
  public static func sleep(until deadline: _Clock.Instant, tolerance: Duration? = nil, clock: _Clock = _Clock())
    async throws
  {
    try await clock.sleep(until: deadline, tolerance: tolerance)
  }
}
