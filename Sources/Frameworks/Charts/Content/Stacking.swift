/// Marks that are piled on each other.
private struct Pile: Hashable {
  let kind: Mark.Kind
  let axis: Axis
  let place: Mark.Extent
  let group: Datum?
  let rule: MarkStackingMethod.Rule
}

extension [Mark] {
  /// With the amount of each bar, area and sector made an interval, and without the marks that have no place.
  func stacked() -> [Mark] {
    let marks: [Mark] = filter(\.isFinite)
    var piles: [Pile: [(index: Int, amount: Double)]] = [:]
    piles.reserveCapacity(marks.count { $0.kind == .bar || $0.kind == .area })
    var turned: Double = 0
    for (index, mark) in marks.enumerated() {
      if let angle = mark.sector?.angle, let amount = angle.start.quantity {
        let start: Double = angle.end == nil ? turned : amount
        turned = Swift.max(angle.end?.quantity ?? start + amount, start)
        mark.sector?.amounts = start...turned
      } else if let (axis, amount) = mark.amount {
        let pile = Pile(
          kind: mark.kind, axis: axis, place: mark.extents[axis.cross], group: mark.style.group?.datum,
          rule: mark.stacking.rule)
        piles[pile, default: []].append((index, amount))
      }
    }
    for (pile, members) in piles { marks.stack(members, in: pile) }
    return marks
  }

  /// Positive and negative amounts grow away from zero on their own sides.
  private func stack(_ members: [(index: Int, amount: Double)], in pile: Pile) {
    let magnitude: Double = members.reduce(0) { $0 + abs($1.amount) }
    let factor: Double = pile.rule == .normalized && magnitude > 0 ? ChartMeasures.normalizedTotal / magnitude : 1
    let base: Double = pile.rule == .center ? -members.reduce(0) { $0 + $1.amount } / 2 : 0
    let ends: [Int?] = [members.last { $0.amount > 0 }?.index, members.last { $0.amount < 0 }?.index]
    var above: Double = 0
    var below: Double = 0
    for (index, amount) in members {
      let start: Double = pile.rule == .unstacked ? 0 : amount < 0 ? below : above
      if amount < 0 { below += amount } else { above += amount }
      self[index].extents[pile.axis] = .interval(
        Placed(start: .number(base + start * factor)), Placed(start: .number(base + (start + amount) * factor)))
      self[index].stacked = Mark.Stacked(
        axis: pile.axis, amount: amount, isStartFree: pile.rule == .center && start == 0,
        isEndFree: pile.rule == .unstacked || ends.contains(index))
    }
  }
}

extension Mark {
  var isFinite: Bool {
    (extents.x.values + extents.y.values + (sector.map { [$0.angle] } ?? [])).allSatisfy {
      $0.start.quantity?.isFinite != false && $0.end?.quantity?.isFinite != false
    }
  }

  /// The number that is the length of a bar or an area. Of two numbers, it is the upright one.
  fileprivate var amount: (axis: Axis, amount: Double)? {
    guard kind == .bar || kind == .area, lengthAxis == nil else { return nil }
    for axis in [Axis.vertical, .horizontal] {
      if case .value(let value) = extents[axis], value.isPlainNumber { return (axis, value.start.quantity ?? 0) }
    }
    return nil
  }
}
