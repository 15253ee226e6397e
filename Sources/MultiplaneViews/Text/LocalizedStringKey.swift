/// A string that is looked up in a table of translations. It may hold values, and Markdown's emphasis.
public struct LocalizedStringKey: Equatable, ExpressibleByStringInterpolation, Sendable {
  /// Gathers the parts of a literal.
  public struct StringInterpolation: StringInterpolationProtocol {
    fileprivate var key: String = ""
    fileprivate var arguments: [Text] = []

    /// No parts.
    public init(literalCapacity: Int, interpolationCount: Int) {}

    /// Adds plain text.
    public mutating func appendLiteral(_ literal: String) { key += literal.replacing("%", with: "%%") }
    /// Adds a string.
    public mutating func appendInterpolation(_ string: String) { add(Text(verbatim: string)) }
    /// Adds a text, in its own style.
    public mutating func appendInterpolation(_ text: Text) { add(text) }
    /// Adds a picture.
    public mutating func appendInterpolation(_ image: Image) { add(Text(image)) }
    /// Adds a date's time, or its day.
    public mutating func appendInterpolation(_ date: Date, style: Text.DateStyle) { add(Text(date, style: style)) }
    /// Adds a value as a formatter writes it.
    public mutating func appendInterpolation(_ subject: Any, formatter: Formatter?) {
      add(Text(verbatim: formatter?.string(for: subject) ?? "\(subject)"))
    }

    /// Adds a whole number, with its thousands set apart.
    public mutating func appendInterpolation(_ value: some BinaryInteger) {
      add(value.magnitude < 1000 ? Text(String(value)) : Text(Int64(clamping: value), format: .number), as: "%lld")
    }

    /// Adds a number, with six decimals.
    public mutating func appendInterpolation(_ value: some BinaryFloatingPoint) {
      appendInterpolation(value, specifier: "%lf")
    }

    /// Adds a number as `printf` writes it.
    public mutating func appendInterpolation(_ value: some BinaryFloatingPoint, specifier: String) {
      add(Text(String(format: specifier, Double(value))), as: specifier)
    }

    /// Adds a whole number as `printf` writes it.
    public mutating func appendInterpolation(_ value: some BinaryInteger, specifier: String) {
      add(Text(String(format: specifier, Int64(clamping: value))), as: specifier)
    }

    /// Adds a value as a format writes it.
    public mutating func appendInterpolation<Format: FormatStyle>(_ input: Format.FormatInput, format: Format)
    where Format.FormatOutput == String {
      add(Text(input, format: format))
    }

    /// Adds any value's description.
    @_disfavoredOverload public mutating func appendInterpolation<Value>(_ value: Value) {
      add(Text(String(describing: value)))
    }

    private mutating func add(_ text: Text, as specifier: String = "%@") {
      // Only a plain specifier is found again; another may have words around it, which the text now holds.
      key += specifier.wholeMatch(of: LocalizedStringKey.placeholder) == nil ? "%@" : specifier
      arguments.append(text)
    }
  }

  private let key: String
  /// Nil if the key is no format.
  private let arguments: [Text]?

  /// A key.
  public init(_ value: String) { (key, arguments) = (value, nil) }
  /// A key.
  public init(stringLiteral value: String) { self.init(value) }
  /// A key with values in it.
  public init(stringInterpolation: StringInterpolation) {
    (key, arguments) = (stringInterpolation.key, stringInterpolation.arguments)
  }

  private static var placeholder: Regex<(Substring, Substring?)> { /%(?:(\d+)\$)?[-+ #0-9.]*[lh]*[@a-zA-Z%]/ }
  /// Stands for a value while the emphasis around it is read.
  private static let marker: Character = "\u{FFFC}"

  /// The translation, with its values and emphasis.
  func texts(table: String?, bundle: Bundle?) -> [Text] {
    var source: String = Assets.localized(key, table: table, bundle: bundle) ?? key
    var values: [Text] = []
    if let arguments {
      (source, values) = LocalizedStringKey.fill(source, with: arguments)
    }
    return Emphasis.stretches(of: source).flatMap { string, style in
      string.split(separator: LocalizedStringKey.marker, omittingEmptySubsequences: false).enumerated().flatMap {
        index, part in
        ((index > 0 && !values.isEmpty ? [values.removeFirst()] : []) + (part.isEmpty ? [] : [Text(part)])).map {
          text in
          var styled: Text = text
          styled.style = text.style.over(style)
          return styled
        }
      }
    }
  }

  /// The format with a marker for each value, and the values in the order in which it names them.
  private static func fill(_ format: String, with arguments: [Text]) -> (String, [Text]) {
    var (result, rest, values): (String, Substring, [Text]) = ("", format[...], [])
    while let start: String.Index = rest.firstIndex(of: "%") {
      result += rest[..<start]
      let end: String.Index = rest[start...].dropFirst().firstIndex { "@%diuoxXfFeEgGcs".contains($0) } ?? start
      let position: Int? = rest[start...end].firstIndex(of: "$").flatMap { Int(rest[start..<$0].dropFirst()) }
      let index: Int = position.map { $0 - 1 } ?? values.count
      if rest[end] != "%", arguments.indices.contains(index) {
        result.append(marker)
        values.append(arguments[index])
      } else {
        result += "%"
      }
      rest = rest[end...].dropFirst()
    }
    return (result + rest, values)
  }
}
