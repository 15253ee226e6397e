/// A function at even steps. Where it has no finite value, its line or area is broken.
@MainActor
private struct Samples {
  /// Nil for that of the level axis.
  let domain: ClosedRange<Double>?
  let mark: (Double) -> Mark

  func collect(into collector: inout _MarkCollector) {
    guard let domain = domain ?? collector.levelDomain() else { return }
    let outer: MarkStyle = collector.style
    defer { collector.style = outer }
    // A function often leaves the scale that it is given.
    collector.style.effects.append(.mask([Mark(.rectangle, x: .whole, y: .whole)]))
    collector.style.accessibility.isHidden = true
    collector.inOwnSeries { collector in
      var breaks: Double = 0
      for step in 0...ChartMeasures.functionSteps {
        let share = Double(step) / Double(ChartMeasures.functionSteps)
        let sample: Mark = mark(domain.lowerBound + share * (domain.upperBound - domain.lowerBound))
        if !sample.isFinite { breaks += 1 }
        sample.series = .number(breaks)
        collector.add(sample)
      }
    }
  }
}

/// The content of a `LinePlot` of a function.
public struct FunctionLinePlotContent: _PrimitiveChartContent {
  private let samples: Samples

  fileprivate init(_ domain: ClosedRange<Double>?, _ point: @escaping (Double) -> (x: Double, y: Double)) {
    samples = Samples(domain: domain) {
      let (x, y) = point($0)
      return Mark(.line, x: .value(Placed(start: .number(x))), y: .value(Placed(start: .number(y))))
    }
  }

  /// The points of the line.
  public func _collect(into collector: inout _MarkCollector) { samples.collect(into: &collector) }
}

/// The content of an `AreaPlot` of a function.
public struct FunctionAreaPlotContent: _PrimitiveChartContent {
  private let samples: Samples

  fileprivate init(_ domain: ClosedRange<Double>?, _ edges: @escaping (Double) -> (yStart: Double, yEnd: Double)) {
    samples = Samples(domain: domain) {
      let (start, end) = edges($0)
      return Mark(
        .area, x: .value(Placed(start: .number($0))),
        y: .interval(Placed(start: .number(start)), Placed(start: .number(end))))
    }
  }

  /// The points of the area.
  public func _collect(into collector: inout _MarkCollector) { samples.collect(into: &collector) }
}

extension LinePlot where Content == FunctionLinePlotContent {
  /// The graph of a function, by default across the chart.
  public init(
    x: LocalizedStringKey, y: LocalizedStringKey, domain: ClosedRange<Double>? = nil,
    function: @escaping (Double) -> Double
  ) {
    body = Content(domain) { ($0, function($0)) }
  }

  /// The graph of a function, by default across the chart.
  @_disfavoredOverload
  public init(
    x: some StringProtocol, y: some StringProtocol, domain: ClosedRange<Double>? = nil,
    function: @escaping (Double) -> Double
  ) {
    body = Content(domain) { ($0, function($0)) }
  }

  /// A curve whose points are a function of a parameter.
  public init(
    x: LocalizedStringKey, y: LocalizedStringKey, t: LocalizedStringKey, domain: ClosedRange<Double>,
    function: @escaping (Double) -> (x: Double, y: Double)
  ) {
    body = Content(domain, function)
  }

  /// A curve whose points are a function of a parameter.
  @_disfavoredOverload
  public init(
    x: some StringProtocol, y: some StringProtocol, t: some StringProtocol, domain: ClosedRange<Double>,
    function: @escaping (Double) -> (x: Double, y: Double)
  ) {
    body = Content(domain, function)
  }
}

extension AreaPlot where Content == FunctionAreaPlotContent {
  /// The area between zero and a function, by default across the chart.
  public init(
    x: LocalizedStringKey, y: LocalizedStringKey, domain: ClosedRange<Double>? = nil,
    function: @escaping (Double) -> Double
  ) {
    body = Content(domain) { (0, function($0)) }
  }

  /// The area between zero and a function, by default across the chart.
  @_disfavoredOverload
  public init(
    x: some StringProtocol, y: some StringProtocol, domain: ClosedRange<Double>? = nil,
    function: @escaping (Double) -> Double
  ) {
    body = Content(domain) { (0, function($0)) }
  }

  /// The area between two functions, by default across the chart.
  public init(
    x: LocalizedStringKey, yStart: LocalizedStringKey, yEnd: LocalizedStringKey, domain: ClosedRange<Double>? = nil,
    function: @escaping (Double) -> (yStart: Double, yEnd: Double)
  ) {
    body = Content(domain, function)
  }

  /// The area between two functions, by default across the chart.
  @_disfavoredOverload
  public init(
    x: some StringProtocol, yStart: some StringProtocol, yEnd: some StringProtocol, domain: ClosedRange<Double>? = nil,
    function: @escaping (Double) -> (yStart: Double, yEnd: Double)
  ) {
    body = Content(domain, function)
  }
}
