import MultiplaneSource
import MultiplaneSystem

/// Rewrites what needs the Objective-C runtime, which Linux lacks.
enum ObjectiveC {
  private static let droppedAttributes: Set<String> = [
    "@objc", "@objcMembers", "@nonobjc", "@IBAction", "@IBOutlet", "@IBDesignable", "@IBInspectable", "@IBSegueAction",
    "@NSManaged", "@main", "@UIApplicationMain", "@NSApplicationMain",
  ]

  static func rewriteExpressions(in file: inout SourceFile) {
    let source: Source = file.source
    let types: [TypeDeclaration] = source.types
    for index: Int in source.tokens.indices where source[index].hasPrefix("#") && source[index + 1] == "(" {
      let close: Int = source.partner(of: index + 1)
      guard close > index + 2 else { continue }
      let words: [String] = (index + 2..<close).map { source[$0] }
      if source[index] == "#selector" {
        file.replace(index..<close + 1, with: selector(words, in: types.last { $0.body.contains(index) }))
      } else if source[index] == "#keyPath" {
        let path: String = words.drop { $0 == "." || $0.first?.isUppercase == true }.joined()
        file.replace(index..<close + 1, with: path.debugDescription)
      }
    }
  }

  /// `tap(_:)` in `Card` becomes `Selector("tap", Card.tap(_:))`.
  private static func selector(_ words: [String], in type: TypeDeclaration?) -> String {
    let reference: [String] = words.prefix { $0 != "as" }
    let dot: Int? = reference.lastIndex(of: ".")
    let method: [String] = Array(reference[(dot.map { $0 + 1 } ?? 0)...])
    var owner: String = reference[..<(dot ?? 0)].joined()
    if ["", "self", "Self"].contains(owner) {
      owner = type?.name ?? "Self"
    } else if let dot, dot > 0, reference[dot - 1].first?.isUppercase == false {
      owner = "Swift.type(of: \(owner.hasSuffix("?") ? owner.dropLast() + "!" : owner[...]))"
    }
    return "Selector(\((method.first ?? "").debugDescription), \(owner).\(method.joined()))"
  }

  /// An object cannot be made from its type, so an app's delegate adaptor is handed the object.
  static func makeDelegates(in file: inout SourceFile) {
    let source: Source = file.source
    for index: Int in source.tokens.indices
    where ["@UIApplicationDelegateAdaptor", "@NSApplicationDelegateAdaptor"].contains(source[index]) {
      if source[index + 1] == "(", source[index + 4] == "self" {
        file.replace(index + 3..<index + 5, with: "()")
      } else if let keyword: Int = source.first(of: "var", from: index), source[keyword + 2] == ":" {
        file.insert("(\(source[keyword + 3])())", after: index)
      }
    }
  }

  static func dropAttributes(in file: inout SourceFile) {
    let source: Source = file.source
    for index: Int in source.tokens.indices where droppedAttributes.contains(source[index]) {
      file.replace(index..<(source[index + 1] == "(" ? source.index(skipping: index + 1) : index + 1))
      guard let keyword: Int = source.first(of: "var", "func", "let", from: index) else { continue }
      let name: String = source[keyword + 1]
      if source[index] == "@IBOutlet" {
        Warnings.report(
          "storyboards are not loaded, so the outlet \(name) is not connected", file: file.path,
          line: source.tokens[index].line)
      } else if source[index] == "@NSManaged", source[keyword] == "var" {
        let key: String = name.debugDescription
        file.insert(
          " { get { _managedValue(forKey: \(key)) } set { setValue(newValue, forKey: \(key)) } }",
          after: source.endOfStatement(from: keyword) - 1)
      }
    }
  }

  /// Without Objective-C, a member of an extension can neither override nor be overridden. Those that do are moved
  /// into their class, between directives that keep their lines. It comes last, since lines cannot be counted after it.
  static func moveOverrides(in files: inout [SourceFile]) {
    let types: [[TypeDeclaration]] = files.map(\.source.types)
    var classes: [String: (file: Int, end: Int, superclass: String?)] = [:]
    for file: Int in files.indices {
      for type: TypeDeclaration in types[file] where type.keyword == "class" {
        classes[type.name] = (file, type.body.upperBound, type.inherited.dropFirst().first)
      }
    }
    /// As in `Card.tap`, for each overriding class and all above it.
    var overridden: Set<String> = []
    for file: Int in files.indices {
      for type: TypeDeclaration in types[file] {
        let lineage: [String] = Array(sequence(first: type.name) { classes[$0]?.superclass }.prefix(classes.count))
        for member: Member in files[file].source.members(of: type) where member.modifiers.contains("override") {
          overridden.formUnion(lineage.map { $0 + "." + member.name })
        }
      }
    }
    for file: Int in files.indices {
      let source: Source = files[file].source
      for type: TypeDeclaration in types[file] where type.keyword == "extension" {
        guard let home: (file: Int, end: Int, superclass: String?) = classes[type.name] else { continue }
        for member: Member in source.members(of: type) where overridden.contains(type.name + "." + member.name) {
          let moved: String =
            files[file].location(line: source.tokens[member.tokens.lowerBound].line) + source.text(of: member.tokens)
          let resumption: String = files[home.file].location(line: files[home.file].source.tokens[home.end].line)
          files[home.file].insert(moved + resumption, before: home.end)
          files[file].replace(member.tokens)
        }
      }
    }
  }
}
