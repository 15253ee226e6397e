/// Puts a document's layers into its states.
final class StateMachine {
  private let states: [State]
  private let transitions: [StateTransition]
  private let root: CALayer
  private(set) var current: String?
  /// Takes the layers back to the base tree, when run from the last to the first.
  private var undo: [() -> Void] = []
  /// The animations of transitions, by the key that each has on its layer.
  private var started: [(layer: CALayer, key: String)] = []

  init(states: [State], transitions: [StateTransition], root: CALayer) {
    (self.states, self.transitions, self.root) = (states, transitions, root)
  }

  /// In the document's order.
  var names: [String] { states.map(\.name).reduce(into: []) { if !$0.contains($1) { $0.append($1) } } }

  /// Goes to a state at once, and ends any transition. Nil is the base tree.
  func jump(to name: String?) {
    for (layer, key): (CALayer, String) in started { layer.removeAnimation(forKey: key) }
    started = []
    enter(name, at: 0)
  }

  /// Goes to a state at `time`, from whatever shows then.
  func move(to name: String?, at time: Double) {
    guard name != current else { return }
    let steps: [(layer: CALayer, path: [String], animation: CAAnimation)] = steps(from: current, to: name)
    let before: [Value?] = steps.map { $0.layer.presentedState(at: $0.layer.localTime(at: time)).value(at: $0.path) }
    if steps.contains(where: { $0.animation is CATransition }) { _ = try? root.snapshot(at: time, threads: 1) }
    // An earlier transition goes on only for a property that keeps its value.
    let targets: [Value?] = started.map { $0.layer.state.value(at: $0.key.keys) }
    enter(name, at: time)
    for (entry, target): ((layer: CALayer, key: String), Value?) in zip(started, targets)
    where target?.components == nil || target?.components != entry.layer.state.value(at: entry.key.keys)?.components {
      entry.layer.removeAnimation(forKey: entry.key)
    }

    for (step, old): ((layer: CALayer, path: [String], animation: CAAnimation), Value?) in zip(steps, before) {
      let animation: CAAnimation = step.animation.duplicate()
      let key: String = animation is CATransition ? kCATransition : step.path.joined(separator: ".")
      if let basic: CABasicAnimation = animation as? CABasicAnimation {
        guard let old else { continue }
        basic.keyPath = key
        if basic.fromValue == nil, basic.byValue == nil { basic.fromValue = old.any }
      }
      // The old value must hold during a delay.
      animation.fillMode = animation.fillMode == .forwards || animation.fillMode == .both ? .both : .backwards
      start(animation, on: step.layer, key: key, at: time)
      if !started.contains(where: { $0.layer === step.layer && $0.key == key }) { started.append((step.layer, key)) }
    }
  }

  /// Assumed: the exact pair comes first, then any state to the new one, then the old one to any.
  private func steps(from old: String?, to new: String?) -> [(layer: CALayer, path: [String], animation: CAAnimation)] {
    let pairs: [(String?, String?)] = [(old, new), ("*", new), (old, "*"), ("*", "*")]
    return pairs.lazy.map { from, to in self.transitions.filter { $0.from == from && $0.to == to }.flatMap(\.steps) }
      .first { !$0.isEmpty } ?? []
  }

  private func enter(_ name: String?, at time: Double) {
    var chain: [String] = []
    var next: String? = name
    while let link: String = next, !chain.contains(link) {
      chain.append(link)
      next = states.first { $0.name == link }?.base
    }
    CATransaction.withoutActions {
      while let step: () -> Void = undo.popLast() { step() }
      for state: State in chain.reversed().flatMap({ link in states.filter { $0.name == link } }) {
        for (layer, change): (CALayer, State.Change) in state.changes { apply(change, to: layer, at: time) }
      }
    }
    current = name
  }

  private func apply(_ change: State.Change, to layer: CALayer, at time: Double) {
    func replace(_ key: String, _ edit: (Value) -> Value?) {
      let old: Value = layer.read(key)
      // A layer that moves here from elsewhere in the tree must go back there.
      let new: Value? = edit(old)
      for parent: CALayer in (new?.any as? [CALayer] ?? []).compactMap(\.superlayer) where parent !== layer {
        undo.append { [siblings = parent.sublayers] in parent.sublayers = siblings }
      }
      if let new, layer.write(new, forKey: key) { undo.append { _ = layer.write(old, forKey: key) } }
    }
    func items(_ value: Value) -> [Value] { if case .list(let items) = value { items } else { [] } }

    switch change {
    case .setValue(let path, let value):
      replace(path[0]) { $0.replacingPart(at: path.dropFirst(), with: value) }
    case .addElement(let key, let object):
      replace(key) { .list(items($0) + [.other(object)]) }
    case .removeElement(let key, let object):
      // A filter is written out again in the state, so only its name tells which is meant.
      let name: String? = (object as? CAFilter)?.name
      replace(key) { list in
        .list(
          items(list).filter {
            ($0.any as? NSObject) !== object && (name == nil || ($0.any as? CAFilter)?.name != name)
          })
      }
    case .addAnimation(let animation, let given):
      let key: String = given ?? "state \(undo.count)"
      let old: CAAnimation? = layer.animation(forKey: key)
      start(animation.duplicate(), on: layer, key: key, at: time)
      undo.append { if let old { layer.add(old, forKey: key) } else { layer.removeAnimation(forKey: key) } }
    case .removeAnimation(let key):
      let old: [RunningAnimation] = layer.animations.filter { key == nil || $0.key == key }
      layer.stopAnimations { running in old.contains { $0 === running } }
      undo.append { for running: RunningAnimation in old { layer.restore(running) } }
    }
  }

  /// In a state, an animation's begin time is a delay.
  private func start(_ animation: CAAnimation, on layer: CALayer, key: String, at time: Double) {
    let begin: Double = layer.localTime(at: time) + animation.beginTime
    animation.beginTime = begin == 0 ? .leastNormalMagnitude : begin
    layer.add(animation, forKey: key)
  }
}
