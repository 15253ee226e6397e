/// All that is known of a chart before it has a size.
final class ChartModel {
  let marks: [Mark]
  let settings: ChartSettings
  let calendar: Calendar
  let findings: LayoutFindings
  let scales: PerAxis<PositionScale>
  let styles: StyleScales
  let axisItems: [AxisItem]
  /// The amount of a whole turn of sectors.
  let turn: Double
  private let groups: [Datum]

  @MainActor
  init(marks: [Mark], settings: ChartSettings, calendar: Calendar, findings: LayoutFindings) {
    let masks: [Mark] = marks.flatMap(\.masks)
    let all: [Mark] = masks.isEmpty ? marks : marks + masks
    var scales = PerAxis<PositionScale> { axis in
      var data: [Datum] = []
      for value in all.lazy.flatMap({ $0.extents[axis].values }) {
        data.append(value.start)
        if let end = value.end { data.append(end) }
      }
      return PositionScale(axis, settings: settings.scales[axis], data: data)
    }
    let annotations = Set(all.flatMap(\.annotations).map(\.id))
    findings.annotations.sizes = findings.annotations.sizes.filter { annotations.contains($0.key) }
    var items: [AxisItem] = []
    for axis in [Axis.vertical, .horizontal] {
      Self.makeRoomForAnnotations(of: all, on: &scales[axis], findings: findings)
      items += Self.axisItems(on: &scales[axis], marks: all, settings: settings, calendar: calendar)
    }
    if items.contains(where: { $0.slot.label?.insetsBand == true }) {
      scales.y.bandInset = Reader.watch(afterLayout: true) { findings.bandInset }
    }

    self.marks = marks
    self.settings = settings
    self.calendar = calendar
    self.findings = findings
    self.scales = scales
    styles = StyleScales(marks: all, settings: settings)
    axisItems = items
    turn = marks.compactMap { $0.sector?.amounts.upperBound }.max() ?? 0
    groups = all.compactMap { $0.style.group?.datum }.distinct
  }

  func geometry(in size: CGSize) -> MarkGeometry {
    MarkGeometry(scales: scales, groups: groups, turn: turn, size: size)
  }

  @MainActor
  private static func makeRoomForAnnotations(of marks: [Mark], on scale: inout PositionScale, findings: LayoutFindings)
  {
    guard scale.isAutomatic else { return }
    let axis: Axis = scale.axis
    let padded: [(mark: Mark, id: Int, annotation: Annotation)] = Plotter.annotated(among: marks).flatMap { mark in
      mark.annotations.filter { $1.overflow.strategies[axis].padsScale && axis.of($1.side(of: mark)) != 0.5 }
        .map { (mark, $0, $1) }
    }
    guard !padded.isEmpty else { return }
    let found: LayoutFindings.Annotations = Reader.watch(afterLayout: true) { findings.annotations }
    for (mark, id, annotation) in padded {
      guard let size = found.sizes[id], axis.of(size) > 0 else { continue }
      for value in mark.extents[axis].values {
        scale.makeRoom(
          axis.of(size) + annotation.spacing, beyond: value, towardEnd: axis.of(annotation.side(of: mark)) == 1,
          in: axis.of(found.plotSize))
      }
    }
  }

  /// An automatic domain grows to the values that its axis marks, so a hidden axis leaves it as the data has it.
  @MainActor
  private static func axisItems(
    on scale: inout PositionScale, marks: [Mark], settings: ChartSettings, calendar: Calendar
  )
    -> [AxisItem]
  {
    let axis: Axis = scale.axis
    guard settings.axes[axis].visibility != .hidden else { return [] }
    let groups: [AxisGroup] = settings.axes[axis].groups ?? [AxisGroup()]
    var narrowest: Double = .infinity
    for mark in marks {
      for value in mark.extents[axis].values {
        guard let band = scale.quantities(of: value), band.upperBound > band.lowerBound else { continue }
        narrowest = min(narrowest, band.upperBound - band.lowerBound)
      }
    }
    let pages: Double = settings.scrolling.pages(of: scale)
    let ticks: [AxisTicks] = groups.map {
      AxisTicks($0.values, on: scale, pages: pages, band: narrowest.isFinite ? narrowest : 0, calendar: calendar)
    }
    for quantity in ticks.flatMap(\.data).compactMap(\.quantity) { scale.extend(to: quantity) }
    return groups.indices.flatMap { AxisItemMaker(group: groups[$0], scale: scale, number: $0).items(at: ticks[$0]) }
  }
}

extension Mark {
  fileprivate var masks: [Mark] {
    style.effects.flatMap { effect -> [Mark] in if case .mask(let marks) = effect { marks } else { [] } }
  }
}
