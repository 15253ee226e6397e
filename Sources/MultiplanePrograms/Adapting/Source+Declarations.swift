import MultiplaneSource

/// A type, or an extension of one.
struct TypeDeclaration {
  /// `class`, `extension` and so on.
  let keyword: String
  /// With the names of the types that it is in, as in `Card.Coordinator`.
  let name: String
  /// Its superclass and protocols, without their modules.
  let inherited: [String]
  /// Its attributes and modifiers.
  let modifiers: [String]
  let isGeneric: Bool
  let line: Int
  /// The tokens between its braces.
  let body: Range<Int>
}

/// A method, property or subscript with a body.
struct Member {
  let name: String
  let modifiers: [String]
  /// From its first attribute to its closing brace.
  let tokens: Range<Int>
}

extension Source {
  private static let typeKeywords: Set<String> = ["class", "struct", "enum", "actor", "protocol", "extension"]
  private static let modifiers: Set<String> = [
    "public", "private", "fileprivate", "internal", "package", "open", "final", "override", "static", "class",
    "dynamic", "nonisolated", "mutating",
  ]

  /// All of the file's types, each before those inside it.
  var types: [TypeDeclaration] {
    var found: [TypeDeclaration] = []
    var enclosing: [TypeDeclaration] = []
    for index: Int in tokens.indices where Source.typeKeywords.contains(self[index]) {
      guard index + 1 < tokens.count, tokens[index + 1].kind == .word, !tokens[index + 1].startsLine,
        self[index - 1] != ".", self[index - 1] != "import",
        !["func", "var", "let", "subscript", "in"].contains(self[index + 1]),
        !Source.modifiers.contains(self[index + 1]), let brace: Int = first(of: "{", from: index),
        partner(of: brace) > brace
      else { continue }
      var end: Int = index + 2
      while self[end] == ".", end + 2 <= brace { end += 2 }
      enclosing.removeAll { !$0.body.contains(index) }
      let header: [String] = (min(end, brace)..<brace).map { self[$0] }.prefix { $0 != "where" }
      let type: TypeDeclaration = TypeDeclaration(
        keyword: self[index], name: (enclosing.last.map { $0.name + "." } ?? "") + text(of: index + 1..<end),
        inherited: Array(header.drop { $0 != ":" }),
        modifiers: (start(ofDeclarationAt: index)..<index).map { self[$0] },
        isGeneric: header.first == "<", line: tokens[index].line, body: brace + 1..<partner(of: brace))
      found.append(type)
      enclosing.append(type)
    }
    return found
  }

  /// The names of the types, functions and variables that are declared outside any type.
  var topLevelNames: [String] { names(in: tokens.indices) }

  /// The members of extensions, as in `Date.now`.
  var extensionNames: [String] {
    types.filter { $0.keyword == "extension" }.flatMap { type in names(in: type.body).map { type.name + "." + $0 } }
  }

  private func names(in range: Range<Int>) -> [String] {
    outermost(in: range).filter {
      self[$0] != "extension"
        && (Source.typeKeywords.contains(self[$0]) || ["typealias", "func", "var", "let"].contains(self[$0]))
    }.map { self[$0 + 1] }
  }

  func members(of type: TypeDeclaration) -> [Member] {
    outermost(in: type.body).filter { ["func", "var", "subscript"].contains(self[$0]) }.compactMap { keyword in
      guard let brace: Int = first(of: "{", from: keyword), type.body.contains(brace) else { return nil }
      let start: Int = start(ofDeclarationAt: keyword)
      return Member(
        name: self[keyword + 1], modifiers: (start..<keyword).map { self[$0] }, tokens: start..<index(skipping: brace))
    }
  }

  /// The first of the attributes and modifiers before a keyword.
  private func start(ofDeclarationAt keyword: Int) -> Int {
    var start: Int = keyword
    while true {
      let previous: Int = (self[start - 1] == ")" ? partner(of: start - 1) : start) - 1
      guard self[previous].hasPrefix("@") || Source.modifiers.contains(self[previous]) else { return start }
      start = previous
    }
  }
}
