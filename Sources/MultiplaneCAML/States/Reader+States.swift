/// A named set of changes to the base tree.
struct State {
  enum Change {
    case setValue(path: [String], Value)
    case addAnimation(CAAnimation, key: String?)
    case removeAnimation(key: String?)
    case addElement(key: String, AnyObject)
    case removeElement(key: String, AnyObject)
  }

  let name: String
  /// The state whose changes come first.
  let base: String?
  let changes: [(layer: CALayer, change: Change)]
}

/// The animations that lead from one state to another. `*` stands for any state.
struct StateTransition {
  let from: String
  let to: String
  let steps: [(layer: CALayer, path: [String], animation: CAAnimation)]
}

extension Reader {
  func readStates() throws -> (states: [State], transitions: [StateTransition]) {
    var (states, transitions): ([State], [StateTransition]) = ([], [])
    // A state may hold layers that have states of their own, so the list can grow.
    var index: Int = 0
    while index < stateElements.count {
      for element: Element in stateElements[index].children {
        let parts: [Element] = element.child("elements")?.children ?? []
        if element.name == "LKState" {
          states.append(
            State(name: element["name"] ?? "", base: element["basedOn"], changes: try parts.compactMap(change)))
        } else if element.name == "LKStateTransition" {
          transitions.append(
            StateTransition(
              from: element["fromState"] ?? "*", to: element["toState"] ?? "*", steps: try parts.compactMap(step)))
        } else {
          warn("\(element.name) is not supported", at: element)
        }
      }
      index += 1
    }
    return (states, transitions)
  }

  private func target(of element: Element) throws -> CALayer? {
    let id: String = element["targetId"] ?? ""
    let layer: CALayer? = try object(id)?.any as? CALayer
    if layer == nil { warn("no layer has the id '\(id)'", at: element) }
    return layer
  }

  private func animation(in element: Element) throws -> CAAnimation? {
    try element.child("animation").flatMap { try property($0, kind: .anything).any as? CAAnimation }
  }

  private func change(_ element: Element) throws -> (layer: CALayer, change: State.Change)? {
    guard let layer: CALayer = try target(of: element) else { return nil }
    let path: [String] = element["keyPath"]?.keys ?? []
    switch element.name {
    case "LKStateSetValue":
      guard let kind: ValueKind = path.first.flatMap(layer.kind) else {
        warn("'\(element["keyPath"] ?? "")' of \(type(of: layer)) is not supported", at: element)
        return nil
      }
      let value: Value =
        try element.child("value").map { try property($0, kind: path.count == 1 ? kind : .anything) } ?? .none
      return (layer, .setValue(path: path, value))
    case "LKStateAddAnimation":
      return try animation(in: element).map { (layer, .addAnimation($0, key: element["key"])) }
    case "LKStateRemoveAnimation":
      return (layer, .removeAnimation(key: element["key"]))
    case "LKStateAddElement", "LKStateRemoveElement":
      let value: Value? =
        try element.child("object").map { try property($0, kind: .anything) } ?? element["objectId"].flatMap(object)
      guard let key: String = path.first, let item: NSObject = value?.any as? NSObject else { return nil }
      return (layer, element.name == "LKStateAddElement" ? .addElement(key: key, item) : .removeElement(key: key, item))
    default:
      warn("\(element.name) is not supported", at: element)
      return nil
    }
  }

  private func step(_ original: Element) throws -> (layer: CALayer, path: [String], animation: CAAnimation)? {
    let element: Element = original["object"].flatMap { elementsByID[$0] } ?? original
    guard element["enabled"] != "0", element["enabled"] != "false",
      let animation: CAAnimation = try animation(in: element),
      let layer: CALayer = try target(of: element)
    else { return nil }
    return (
      layer, ((animation as? CAPropertyAnimation)?.keyPath ?? element["key"] ?? element["keyPath"] ?? "").keys,
      animation
    )
  }
}
