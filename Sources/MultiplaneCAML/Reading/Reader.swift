/// Makes layers, animations, cells and filters from a document's elements.
///
/// An object is an element named for its class. A property is an attribute, or a child named for the property. What
/// each property takes comes from the object's own table, so a new property needs no change here.
final class Reader {
  let file: String
  private let assets: Assets
  private(set) var elementsByID: [String: Element] = [:]
  /// Added once the tree is whole, since a start time depends on the ancestors.
  private var animations: [(layer: CALayer, animation: CAAnimation, key: String?, line: Int)] = []
  /// The `states` and `stateTransitions` elements, of any layer.
  private(set) var stateElements: [Element] = []
  /// What has been warned of, so that each name gets one warning.
  private var reported: Set<String> = []
  private var layerCount: Int = 0
  /// The elements whose objects are being made, to catch one that refers to itself.
  private var unfinished: Set<ObjectIdentifier> = []

  init(file: String, assets: Assets) { (self.file, self.assets) = (file, assets) }

  func readRoot(from data: Data) throws -> CALayer {
    let document: Element = try XMLReader(file: file) { element in
      if let id: String = element["id"], self.elementsByID[id] == nil { self.elementsByID[id] = element }
    } didEnd: { element, parent in
      // A layer is made as soon as it ends, so that a large document's text is never all in memory beside its layers.
      guard parent.name == "sublayers", !element.hasReference else { return }
      _ = try self.item(element)
      (element.attributes, element.children) = ([], [])
    }.read(data)

    guard document.name == "caml" else {
      throw fault("the root element is <\(document.name)>, not <caml>", at: document)
    }
    guard let first: Element = document.children.first(where: { $0.name.hasSuffix("Layer") }),
      let root: CALayer = try item(first).any as? CALayer
    else { throw fault("<caml> holds no layer", at: document) }
    return root
  }

  func startAnimations() {
    for entry: (layer: CALayer, animation: CAAnimation, key: String?, line: Int) in animations {
      locating(entry.line) { entry.layer.add(entry.animation, forKey: entry.key) }
    }
    animations = []
  }

  /// The object with an id.
  func object(_ id: String) throws -> Value? {
    try elementsByID[id].map { try $0["type"] == nil ? item($0) : property($0, kind: .anything) }
  }

  /// The value of an element that is named for its type, as those in an array are.
  func item(_ element: Element, kind: ValueKind = .anything) throws -> Value {
    try value(element, type: element.name, kind: kind)
  }

  /// The value of an element that is named for a property.
  func property(_ element: Element, kind: ValueKind) throws -> Value {
    if let type: String = element["type"] { return try value(element, type: type, kind: kind) }
    if element["value"] != nil || element["object"] != nil { return try value(element, type: nil, kind: kind) }
    if case .list = kind { return try value(element, type: "NSArray", kind: kind) }
    return try element.children.first.map { try item($0, kind: kind) } ?? .none
  }

  private func value(_ element: Element, type: String?, kind: ValueKind) throws -> Value {
    if let made: Value = element.made { return made }
    if let id: String = element["object"] {
      guard unfinished.count < 2 * Limits.depth, unfinished.insert(ObjectIdentifier(element)).inserted else {
        throw fault("'\(id)' refers to itself", at: element)
      }
      defer { unfinished.remove(ObjectIdentifier(element)) }
      guard let value: Value = try object(id) else { throw fault("nothing has the id '\(id)'", at: element) }
      return value
    }
    if let type, let object: any KeyedObject = Vocabulary.makeObject(type) { return try make(object, from: element) }
    if let spelled: ValueKind = type.map({ Vocabulary.spelledTypes[$0] }) ?? kind {
      guard let text: String = element["value"] else { return .none }
      // A string stands for whatever the property takes, and when empty for nothing.
      var value: Value =
        try parse(text, as: spelled == .text ? kind : spelled, named: element.name, at: element) ?? .none
      if case .vector(.color, var color) = value, let opacity: String = element["opacity"] {
        color.w = try parse(opacity, as: .number, named: "opacity", at: element)?.number ?? 1
        value = .vector(.color, color)
      }
      return value
    }
    switch type {
    case "CGImage":
      return try image(element)
    case "NSArray":
      let itemKind: ValueKind = if case .list(let inner) = kind { inner } else { .anything }
      return .list(try element.children.map { try item($0, kind: itemKind) }.filter { !$0.isNone })
    case "null", "_NSTaggedPointerColor":
      return .none
    case let name? where name.hasSuffix("Layer"):
      warn("\(name) is not supported, and is drawn as a CALayer", at: element)
      return try make(CALayer(), from: element)
    default:
      warn("\(type ?? element.name) is not supported", at: element)
      return .none
    }
  }

  private func image(_ element: Element) throws -> Value {
    guard let source: String = element["src"] else { throw fault("the image has no src", at: element) }
    do {
      if let image: CGImage = try locating(element.line, { try assets.image(at: source) }) { return .other(image) }
    } catch let error as MultiplaneError {
      throw fault(error.description, at: element)
    }
    warn("the image '\(source)' is missing", at: element)
    return .none
  }

  private func make(_ object: any KeyedObject, from element: Element) throws -> Value {
    let layer: CALayer? = object as? CALayer
    if layer != nil { layerCount += 1 }
    guard layerCount <= Limits.layerCount else {
      throw fault("a document may have at most 1,000,000 layers", at: element)
    }

    for (name, text): (String, String) in element.attributes
    where name != "type" || element.name == "CAGradientLayer" || element.name == "CATransition" {
      if let layer, try applySpecialAttribute(name, text, to: layer, at: element) { continue }
      guard let kind: ValueKind = kind(of: name, in: object, at: element) else { continue }
      if let value: Value = try parse(text, as: kind, named: name, at: element) {
        try write(value, to: name, of: object, at: element)
      }
    }
    for child: Element in element.children {
      if let layer, try applySpecialChild(child, to: layer) { continue }
      guard let kind: ValueKind = kind(of: child.name, in: object, at: child) else { continue }
      try write(property(child, kind: kind), to: child.name, of: object, at: child)
    }

    var made: Value = .other(object)
    if let filter: CAFilter = object as? CAFilter, !filter.isSupported {
      warn("the filter '\(filter.type)' is not supported", at: element)
      made = .none
    }
    if object is CAAnimation, let enabled: String = element["enabled"],
      try parse(enabled, as: .flag, named: "enabled", at: element)?.number == 0
    {
      made = .none
    }
    element.made = made
    return made
  }

  /// Returns whether the attribute was one that is no plain property.
  private func applySpecialAttribute(_ name: String, _ text: String, to layer: CALayer, at element: Element) throws
    -> Bool
  {
    if name == "continuousCorners" {
      if try parse(text, as: .flag, named: name, at: element)?.number == 1 { layer.cornerCurve = .continuous }
      return true
    }
    guard name.utf8.contains(UInt8(ascii: ".")) else { return false }
    // One editor writes the rotation twice: by its parts, and within the transform.
    if name.hasPrefix("transform.rotation"), element["transform"]?.trimmed.isEmpty == false { return true }
    if let value: Value = try parse(text, as: .number, named: name, at: element) {
      layer.update { if !$0.setValue(value, at: name.keys) { warn("'\(name)' is not supported", at: element) } }
    }
    return true
  }

  /// Returns whether the child was one that is no plain property.
  private func applySpecialChild(_ child: Element, to layer: CALayer) throws -> Bool {
    switch child.name {
    case "states", "stateTransitions":
      stateElements.append(child)
    case "animations":
      // A dictionary: the tag is the key, unless it is a general one.
      for entry: Element in child.children {
        guard
          let animation: CAAnimation = try (entry["type"] == nil ? item(entry) : property(entry, kind: .anything)).any
            as? CAAnimation
        else { continue }
        let isNamed: Bool = entry["type"] != nil && entry.name != "animation" && entry.name != "p"
        animations.append((layer, animation, entry["key"] ?? (isNamed ? entry.name : nil), entry.line))
      }
    default:
      return false
    }
    return true
  }

  /// Nil, with a warning unless the name is harmless, if the object has no such property.
  private func kind(of name: String, in object: any KeyedObject, at element: Element) -> ValueKind? {
    if name != "contentsFormat", let kind: ValueKind = object.kind(ofKey: Vocabulary.key(for: name, of: object)) {
      return kind
    }
    if !Vocabulary.isIgnored(name) { warn("'\(name)' of \(type(of: object)) is not supported", at: element) }
    return nil
  }

  private func write(_ value: Value, to name: String, of object: any KeyedObject, at element: Element) throws {
    let key: String = Vocabulary.key(for: name, of: object)
    let isTaken: Bool =
      object is CATextLayer
      ? locating(element.line) { object.write(value, forKey: key) } : object.write(value, forKey: key)
    // What could not be read has had its warning, and leaves the default.
    guard !isTaken, !value.isNone else { return }
    throw fault("'\(name)' must be \(Syntax.describe(object.kind(ofKey: key) ?? .anything))", at: element)
  }

  /// Nil, with a warning, if the text holds no value.
  private func parse(_ text: String, as kind: ValueKind, named name: String, at element: Element) throws -> Value? {
    do {
      return try Syntax.parse(text, as: kind)
    } catch {
      let problem: String = "\(name)=\"\(text.count > 60 ? text.prefix(57) + "..." : text)\": \(error.cause)"
      guard error.isMissingValue else { throw fault(problem, at: element) }
      warn(problem + ", so the default is used", at: element)
      return nil
    }
  }

  func fault(_ cause: String, at element: Element) -> MultiplaneError {
    MultiplaneError(cause, file: file, line: element.line)
  }

  func warn(_ message: String, at element: Element) { warn(message, line: element.line) }

  private func warn(_ message: String, line: Int) {
    if reported.insert(message).inserted {
      Warnings.report(MultiplaneError(message, file: file, line: line).description)
    }
  }

  /// Adds the place in the document to the warnings that `body` raises.
  private func locating<Result>(_ line: Int, _ body: () throws -> Result) rethrows -> Result {
    let outcome: (value: Result, warnings: [String]) = try Warnings.collect(body)
    for message: String in outcome.warnings { warn(message, line: line) }
    return outcome.value
  }
}
