/// An animation, reduced to a function of time that changes a layer's state.
struct Track {
  var timing: Timing
  private let curve: TimingCurve
  private let holdsEnd: Bool
  let effect: AnimationEffect

  init(_ animation: CAAnimation, defaultDuration: Double) {
    timing = Timing(
      beginTime: animation.beginTime, duration: animation.duration > 0 ? animation.duration : defaultDuration,
      speed: animation.speed, timeOffset: animation.timeOffset, repeatCount: animation.repeatCount,
      repeatDuration: animation.repeatDuration, autoreverses: animation.autoreverses, fillMode: animation.fillMode)
    curve = animation.timingFunction?.curve ?? .linear
    holdsEnd = !animation.isRemovedOnCompletion
    effect = animation.makeEffect()
  }

  /// Returns the transition that is under way, if there is one, and how far it has got.
  ///
  /// - Parameter isInGroup: A group's members are not removed, so their fill mode alone decides.
  @discardableResult func apply(to state: inout LayerState, at time: Double, isInGroup: Bool = false) -> (
    Transition, Double
  )? {
    guard let phase: Timing.Phase = timing.phase(at: time, holdsEnd: holdsEnd || isInGroup) else { return nil }
    let progress: Double = curve.progress(at: phase.time / timing.duration)
    let seconds: Double = curve == .linear ? phase.time : progress * timing.duration
    switch effect {
    case .property(let effect):
      effect.apply(to: &state, progress: progress, seconds: seconds, repeats: phase.repeats)
      return nil
    case .group(let tracks):
      return tracks.reduce(nil) { $1.apply(to: &state, at: seconds, isInGroup: true) ?? $0 }
    case .transition(let transition):
      return (transition, progress)
    }
  }

  /// The properties that this changes.
  var propertyEffects: [PropertyEffect] {
    switch effect {
    case .property(let effect): [effect]
    case .group(let tracks): tracks.flatMap(\.propertyEffects)
    case .transition: []
    }
  }

  var hasTransition: Bool {
    switch effect {
    case .property: false
    case .group(let tracks): tracks.contains(where: \.hasTransition)
    case .transition: true
    }
  }
}

enum AnimationEffect {
  case property(PropertyEffect)
  case group([Track])
  case transition(Transition)
}

enum Motion {
  case between(Endpoints, spring: DampedSpring?)
  case keyframes(Keyframes)
}

struct Endpoints {
  let from: Value
  let to: Value
  let by: Value

  /// The start and the end, with `current` in place of what is missing.
  func resolved(current: () -> Value) -> (from: Value, to: Value) {
    switch (from.isNone, to.isNone, by.isNone) {
    case (false, false, _): return (from, to)
    case (false, true, false): return (from, from.adding(by))
    case (true, false, false): return (to.adding(by, times: -1), to)
    case (false, true, true): return (from, current())
    case (true, false, true): return (current(), to)
    case (true, true, _):
      let start: Value = current()
      return (start, by.isNone ? start : start.adding(by))
    }
  }
}

/// The change that one animation makes to one property.
struct PropertyEffect {
  let path: [String]
  let motion: Motion
  let isAdditive: Bool
  let isCumulative: Bool
  let function: CAValueFunction?

  /// Returns false if the layer has no such property, or the values are of the wrong sort for it.
  @discardableResult func apply(to state: inout LayerState, progress: Double, seconds: Double, repeats: Double) -> Bool
  {
    var value: Value
    let end: Value
    var heading: Double? = nil
    switch motion {
    case .between(let endpoints, let spring):
      let ends: (from: Value, to: Value) = endpoints.resolved {
        let beneath: Value = isAdditive && function != nil ? .none : state.value(at: path) ?? .none
        return function?.input(from: beneath) ?? (isAdditive ? beneath.zero : beneath)
      }
      (value, end) = (ends.from.interpolated(to: ends.to, fraction: spring?.progress(at: seconds) ?? progress), ends.to)
    case .keyframes(let keyframes):
      ((value, heading), end) = (keyframes.sample(at: progress), keyframes.last)
    }
    if isCumulative, repeats > 0 { value = value.adding(end, times: repeats) }
    if let function { value = function.transform(from: value) }
    if isAdditive { value = state.value(at: path)?.adding(value) ?? value }
    if let heading {
      state.transform = Transform(state.transform.matrix * Matrix(rotation: heading, axis: SIMD3(0, 0, 1)))
    }
    return state.setValue(value, at: path)
  }
}
