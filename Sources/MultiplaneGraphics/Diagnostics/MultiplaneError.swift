/// A fault in the input or the surroundings, with the place where it was found.
public struct MultiplaneError: Error, Hashable, CustomStringConvertible, LocalizedError {
  /// What is wrong.
  public var cause: String
  /// The file at fault, if there is one.
  public var file: String?
  /// The line in that file, from 1, if it is known.
  public var line: Int?

  package init(_ cause: String, file: String? = nil, line: Int? = nil) {
    (self.cause, self.file, self.line) = (cause, file, line)
  }

  /// `file:line: cause`, with the parts that are known.
  public var description: String {
    guard let file else { return cause }
    return line.map { "\(file):\($0): \(cause)" } ?? "\(file): \(cause)"
  }

  /// The same text as `description`.
  public var errorDescription: String? { description }
}
