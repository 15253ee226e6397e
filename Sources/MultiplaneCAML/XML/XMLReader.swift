import CExpat

/// An XML element. Text is left out, since CAML has none.
final class Element {
  let name: String
  let line: Int
  var attributes: [(name: String, value: String)]
  var children: [Element] = []
  /// Whether this or anything in it refers to an object that is defined elsewhere.
  fileprivate(set) var hasReference: Bool
  /// The object that has been made from it.
  var made: Value?

  fileprivate init(name: String, line: Int, attributes: [(name: String, value: String)]) {
    (self.name, self.line, self.attributes) = (name, line, attributes)
    hasReference = attributes.contains { $0.name == "object" }
  }

  subscript(attribute: String) -> String? { attributes.first { $0.name == attribute }?.value }

  func child(_ name: String) -> Element? { children.first { $0.name == name } }
}

/// Reads XML with expat, which copes with deep trees where Foundation's parser does not.
final class XMLReader {
  /// Each layer is two elements deep, and has a few levels of its own.
  private static let deepest: Int = 2 * Limits.depth + 16

  private let file: String
  private let didStart: (Element) -> Void
  private let didEnd: (Element, _ parent: Element) throws -> Void
  private var open: [Element] = [Element(name: "", line: 0, attributes: [])]
  private var failure: (any Error)?
  private let parser: XML_Parser? = XML_ParserCreate(nil)

  init(
    file: String, didStart: @escaping (Element) -> Void, didEnd: @escaping (Element, _ parent: Element) throws -> Void
  ) {
    (self.file, self.didStart, self.didEnd) = (file, didStart, didEnd)
  }

  deinit { XML_ParserFree(parser) }

  /// Returns the root element.
  func read(_ data: Data) throws -> Element {
    XML_SetUserData(parser, Unmanaged.passUnretained(self).toOpaque())
    XML_SetElementHandler(
      parser, { context, name, attributes in XMLReader.resume(context) { try $0.start(name, attributes) } },
      { context, _ in XMLReader.resume(context) { try $0.end() } })
    // An entity could expand without bound, or read another file.
    XML_SetEntityDeclHandler(parser) { context, _, _, _, _, _, _, _, _ in
      XMLReader.resume(context) { throw $0.fault("entity declarations are not allowed") }
    }
    let piece: Int = 1 << 20
    for start: Int in stride(from: 0, through: data.count, by: piece) {
      let status: XML_Status = data.withUnsafeBytes { bytes in
        let count: Int = min(piece, bytes.count - start)
        return XML_Parse(
          parser, bytes.baseAddress?.assumingMemoryBound(to: CChar.self).advanced(by: start), Int32(count),
          count < piece ? 1 : 0)
      }
      if let failure { throw failure }
      guard status == XML_STATUS_OK else { throw syntaxFault(isEmpty: data.isEmpty) }
    }
    guard let root: Element = open.first?.children.first else { throw fault("there is no XML element") }
    return root
  }

  private static func resume(_ context: UnsafeMutableRawPointer?, _ body: (XMLReader) throws -> Void) {
    guard let context else { return }
    let reader: XMLReader = Unmanaged<XMLReader>.fromOpaque(context).takeUnretainedValue()
    guard reader.failure == nil else { return }
    do {
      try body(reader)
    } catch {
      reader.failure = error
      XML_StopParser(reader.parser, 0)
    }
  }

  private func start(_ name: UnsafePointer<CChar>?, _ pairs: UnsafeMutablePointer<UnsafePointer<CChar>?>?) throws {
    guard let name, var next: UnsafeMutablePointer<UnsafePointer<CChar>?> = pairs else { return }
    guard open.count < XMLReader.deepest else { throw fault("layers may be nested at most \(Limits.depth) deep") }
    var attributes: [(name: String, value: String)] = []
    while let key: UnsafePointer<CChar> = next[0], let value: UnsafePointer<CChar> = next[1] {
      attributes.append((String(cString: key), String(cString: value)))
      next += 2
    }
    let element: Element = Element(name: String(cString: name), line: line, attributes: attributes)
    open.last?.children.append(element)
    open.append(element)
    didStart(element)
  }

  private func end() throws {
    guard let element: Element = open.popLast(), let parent: Element = open.last else { return }
    if element.hasReference { parent.hasReference = true }
    try didEnd(element, parent)
  }

  private var line: Int { Int(XML_GetCurrentLineNumber(parser)) }

  private func fault(_ cause: String) -> MultiplaneError { MultiplaneError(cause, file: file, line: line) }

  private func syntaxFault(isEmpty: Bool) -> MultiplaneError {
    guard !isEmpty else { return fault("the file is empty") }
    let code: XML_Error = XML_GetErrorCode(parser)
    var cause: String = "malformed XML: " + (XML_ErrorString(code).map { String(cString: $0) } ?? "unknown fault")
    if open.count > 1, let last: Element = open.last, code == XML_ERROR_TAG_MISMATCH || code == XML_ERROR_NO_ELEMENTS {
      cause += "; <\(last.name)> from line \(last.line) is not closed"
    }
    return fault(cause)
  }
}
