/// A mark of any kind, still in the units of its data.
///
/// It is a class because a chart may have 100,000, and goes through them at each of its stages. One is changed only
/// while it is collected and stacked, before anything else has seen it.
final class Mark {
  enum Kind: Hashable {
    case bar, rectangle, rule, point, line, area, sector
  }

  /// Where a mark lies along one axis.
  enum Extent: Hashable {
    case value(Placed)
    case interval(Placed, Placed)
    /// From the plot's top leading corner. Nil is its edge.
    case points(CGFloat?, CGFloat?)

    static var whole: Extent { .points(nil, nil) }

    init<Value>(_ value: PlottableValue<Value>) { self = .value(value.placed) }
    init<Value>(_ start: PlottableValue<Value>, _ end: PlottableValue<Value>) {
      self = .interval(start.placed, end.placed)
    }

    var values: [Placed] {
      switch self {
      case .value(let value): [value]
      case .interval(let start, let end): [start, end]
      case .points: []
      }
    }
  }

  struct Sector {
    let angle: Placed
    let innerRadius: MarkDimension
    let outerRadius: MarkDimension
    let inset: CGFloat
    /// The amounts at which it starts and ends, once stacked.
    var amounts: ClosedRange<Double> = 0...0
  }

  /// What stacking has made of a bar or an area.
  struct Stacked {
    let axis: Axis
    let amount: Double
    var isStartFree: Bool
    var isEndFree: Bool
  }

  let kind: Kind
  var extents: PerAxis<Extent>
  let dimensions: PerAxis<MarkDimension>
  let stacking: MarkStackingMethod
  var series: Datum?
  var sector: Sector?
  var stacked: Stacked?
  @Indirect private(set) var style: MarkStyle
  let id: Int

  init(
    _ kind: Kind, x: Extent, y: Extent, width: MarkDimension = .automatic, height: MarkDimension = .automatic,
    stacking: MarkStackingMethod = .unstacked, series: Placed? = nil, sector: Sector? = nil
  ) {
    self.kind = kind
    extents = PerAxis(x: x, y: y)
    dimensions = PerAxis(x: width, y: height)
    self.stacking = stacking
    self.series = series?.start
    self.sector = sector
    _style = Mark.noStyle
    id = 0
  }

  /// A copy with another identity, and perhaps another style.
  init(_ other: Mark, id: Int, style: Indirect<MarkStyle>? = nil) {
    kind = other.kind
    extents = other.extents
    dimensions = other.dimensions
    stacking = other.stacking
    series = other.series
    sector = other.sector
    stacked = other.stacked
    _style = style ?? other._style
    self.id = id
  }

  nonisolated(unsafe) private static let noStyle = Indirect(wrappedValue: MarkStyle())

  /// The axis along which a bar or an area has its length.
  var lengthAxis: Axis? {
    if let stacked { return stacked.axis }
    return [Axis.vertical, .horizontal].first { extents[$0].values.count == 2 }
  }

  /// The axis whose band its group shares.
  var groupAxis: Axis { style.group?.axis ?? lengthAxis?.cross ?? .horizontal }
}

/// Keeps a large value out of line. Marks that are styled alike share one.
@propertyWrapper struct Indirect<Value> {
  private final class Box {
    let value: Value

    init(_ value: Value) { self.value = value }
  }

  private var box: Box

  init(wrappedValue: Value) { box = Box(wrappedValue) }

  var wrappedValue: Value {
    _read { yield box.value }
    set { box = Box(newValue) }
  }

  /// Assigning this shares the value, where assigning the value copies it.
  var projectedValue: Indirect {
    get { self }
    set { self = newValue }
  }
}

/// What modifiers have said of a mark. Where two say the same thing, the one nearer the mark counts.
struct MarkStyle {
  enum Source<Style> {
    case fixed(Style)
    /// Whatever the chart's scale gives for this.
    case scaled(Datum)

    var datum: Datum? { if case .scaled(let datum) = self { datum } else { nil } }
  }

  enum Symbol {
    case shape(AnyChartSymbolShape)
    case view(any View)
  }

  struct Group {
    let datum: Datum
    let axis: Axis?
    let span: MarkDimension
  }

  enum Effect {
    case clip(AnyShape, FillStyle)
    case mask([Mark])
    case view(@MainActor (any View) -> any View)
  }

  struct Accessibility {
    var label: Text?
    var value: Text?
    var identifier: String?
    var isHidden: Bool = false
  }

  var foreground: Source<any ShapeStyle>?
  var symbol: Source<Symbol>?
  var symbolSize: Source<CGSize>?
  var line: Source<StrokeStyle>?
  /// The values that it is styled by, which tell one line or area from another.
  var seriesKeys: [Datum] = []
  /// The vectorized plot that it is part of.
  var plot: Int?
  var group: Group?
  var interpolation: InterpolationMethod = .linear
  var corners: (radius: CGFloat, style: RoundedCornerStyle)?
  var opacity: Double = 1
  /// How far each end is moved, in points.
  var offsets = PerAxis<Span> { _ in Span(0, 0) }
  var zIndex: Double = 0
  var alignsWithPlot: Bool = false
  /// Innermost first.
  var effects: [Effect] = []
  var annotations: [Annotation] = []
  var accessibility = Accessibility()
}

/// From one position to another, in either order.
struct Span: Equatable {
  var start: CGFloat
  var end: CGFloat

  init(_ start: CGFloat, _ end: CGFloat) {
    self.start = start
    self.end = end
  }

  init(center: CGFloat, length: CGFloat) { self.init(center - length / 2, center + length / 2) }

  var low: CGFloat { min(start, end) }
  var high: CGFloat { max(start, end) }
  var center: CGFloat { (start + end) / 2 }
  var length: CGFloat { abs(end - start) }
}

extension CGRect {
  init(_ spans: PerAxis<Span>) {
    self.init(x: spans.x.low, y: spans.y.low, width: spans.x.length, height: spans.y.length)
  }

  init(center: CGPoint, size: CGSize) {
    self.init(origin: CGPoint(x: center.x - size.width / 2, y: center.y - size.height / 2), size: size)
  }
}
