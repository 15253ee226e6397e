import MultiplaneSource
import MultiplaneSystem

/// One of the user's files, and the changes to be made to it. No change moves a line.
struct SourceFile {
  /// As the user wrote it.
  let path: String
  let source: Source
  /// Declarations that are added after the last line.
  var appendix: String = ""
  private var edits: [(range: Range<Int>, text: String)] = []

  init(path: String, text: String) { (self.path, source) = (path, Source(text)) }

  init(contentsOf path: String) throws {
    guard let data: Data = FileManager.default.contents(atPath: path) else {
      let exists: Bool = FileManager.default.fileExists(atPath: path)
      throw MultiplaneError(exists ? "the file cannot be read" : "there is no such file", file: path)
    }
    let text: String = String(repairingSavedText: data)
    guard !text.utf8.contains(0) else { throw MultiplaneError("the file is not text", file: path) }
    let plain: String = text.replacingOccurrences(of: "\r\n", with: "\n").replacingOccurrences(of: "\r", with: "\n")
    self.init(path: path, text: plain.hasPrefix("#!") ? "//" + plain : plain)
  }

  /// The text with the changes made.
  var text: String {
    var result: [UInt8] = []
    var done: Int = 0
    for (range, text): (Range<Int>, String) in edits.sorted(by: { $0.range.lowerBound < $1.range.lowerBound }) {
      result += source.bytes[done..<max(done, range.lowerBound)] + text.utf8
      done = max(done, range.upperBound)
    }
    return String(decoding: result + source.bytes[done...], as: UTF8.self) + appendix
  }

  /// The file with the changes made, ready for more.
  var edited: SourceFile { edits.isEmpty && appendix.isEmpty ? self : SourceFile(path: path, text: text) }

  /// Replaces tokens. Text that is shorter is padded, so that what follows keeps its line and column.
  mutating func replace(_ tokens: Range<Int>, with text: String = "") {
    let range: Range<Int> = source.byteRange(of: tokens)
    let blanks: [UInt8] = source.bytes[range].map { $0 == 0x0A ? $0 : 0x20 }
    let covered: Int = min(text.utf8.count, blanks.firstIndex(of: 0x0A) ?? blanks.count)
    edits.append((range, text + String(decoding: blanks[covered...], as: UTF8.self)))
  }

  mutating func insert(_ text: String, before token: Int) {
    let position: Int = token < source.tokens.count ? source.tokens[token].range.lowerBound : source.bytes.count
    edits.append((position..<position, text))
  }

  mutating func insert(_ text: String, after token: Int) {
    let position: Int = source.byteRange(of: token..<token + 1).upperBound
    edits.append((position..<position, text))
  }

  /// A directive after which the compiler counts from this line of this file.
  func location(line: Int) -> String { SourceFile.location(path, line: line) }

  static func location(_ path: String, line: Int) -> String {
    "\n#sourceLocation(file: \(path.debugDescription), line: \(line))\n"
  }
}
