/// Marks for a chart.
@MainActor @preconcurrency
public protocol ChartContent {
  /// The type of what it is made of.
  associatedtype Body: ChartContent

  /// What it is made of.
  @ChartContentBuilder var body: Body { get }

  /// Hands over its marks. Only the library's own types implement this.
  func _collect(into collector: inout _MarkCollector)
}

extension ChartContent {
  /// The marks of its body.
  public func _collect(into collector: inout _MarkCollector) {
    var installed = Properties(self)
    if let store = collector.store { installed.install(in: store) }
    installed.value.body._collect(into: &collector)
  }
}

/// Content without a `body`. Only the library's own types conform.
public protocol _PrimitiveChartContent: ChartContent where Body == Never {}

extension _PrimitiveChartContent {
  /// Never call this: as on Apple's platforms, it stops the program.
  public var body: Never { fatalError("body must not be called on \(Self.self)") }
}

extension Never: ChartContent {}

/// Flattens content into marks, each with the modifiers around it and an identity that outlasts a change of data.
@MainActor
public struct _MarkCollector {
  /// Where content keeps its dynamic properties.
  fileprivate let store: PropertyStore?
  @Indirect var style = MarkStyle()
  private var marks: [Mark] = []
  /// The keys on the way down from the chart.
  private var path = Hasher()
  private var taken: Set<Int> = []
  /// What functions are sampled over.
  private let domain: ClosedRange<Double>?
  private var wantsDomain: Bool = false

  private init(store: PropertyStore?, domain: ClosedRange<Double>?) {
    self.store = store
    self.domain = domain
  }

  /// If the level axis is given no `domain`, functions are sampled over that of the other marks, in a second pass.
  static func marks(of content: some ChartContent, store: PropertyStore?, domain: ClosedRange<Double>?) -> [Mark] {
    var collector = _MarkCollector(store: store, domain: domain)
    content._collect(into: &collector)
    let found: [Mark] = collector.marks.stacked()
    guard collector.wantsDomain else { return found }
    let data: [Datum] = found.flatMap(\.extents.x.values).flatMap { [$0.start, $0.end ?? $0.start] }
    return marks(of: content, store: store, domain: data.numberRange ?? ChartMeasures.functionDomain)
  }

  /// Those of a mask, which takes no style from the marks that it masks.
  mutating func separateMarks(of content: some ChartContent) -> [Mark] {
    var inner = _MarkCollector(store: store, domain: domain)
    inner.path = path
    inner.add(content, key: "mask")
    wantsDomain = wantsDomain || inner.wantsDomain
    return inner.marks.stacked()
  }

  mutating func levelDomain() -> ClosedRange<Double>? {
    if domain == nil { wantsDomain = true }
    return domain
  }

  /// The lines and areas that `collect` adds join no others.
  mutating func inOwnSeries(_ collect: (inout _MarkCollector) -> Void) {
    let outer: Int? = style.plot
    style.plot = path.finalize()
    collect(&self)
    style.plot = outer
  }

  mutating func add(_ mark: Mark) {
    var id: Int = path.finalize()
    // Data that is identified by its values often repeats one.
    while !taken.insert(id).inserted { id &+= 1 }
    marks.append(Mark(mark, id: id, style: $style))
  }

  mutating func add(_ content: some ChartContent, key: some Hashable) {
    let outer: Hasher = path
    path.combine(key)
    content._collect(into: &self)
    path = outer
  }
}

/// Content whose type is hidden.
public struct AnyChartContent: _PrimitiveChartContent {
  private let members: [any ChartContent]

  /// Hides the type of `content`.
  public init(_ content: any ChartContent) { members = [content] }

  /// Hides the type of `content`.
  public init(erasing content: some ChartContent) { members = [content] }

  fileprivate init(members: [any ChartContent]) { self.members = members }

  /// The marks inside.
  public func _collect(into collector: inout _MarkCollector) {
    for (index, member) in members.enumerated() { collector.add(member, key: index) }
  }
}

/// Several marks as one, which passes each modifier on to them all.
public struct Plot<Content> {
  private let content: Content
}

extension Plot: ChartContent, _PrimitiveChartContent where Content: ChartContent {
  /// Groups these marks.
  public init(@ChartContentBuilder content: () -> Content) { self.content = content() }

  /// The marks inside.
  public func _collect(into collector: inout _MarkCollector) { content._collect(into: &collector) }
}

/// One of two things, as an `if` and its `else` choose in a chart or an axis.
public struct BuilderConditional<TrueContent, FalseContent> {
  enum Storage {
    case first(TrueContent)
    case second(FalseContent)
  }

  let storage: Storage
}

extension BuilderConditional: ChartContent, _PrimitiveChartContent
where TrueContent: ChartContent, FalseContent: ChartContent {
  /// The marks of the chosen branch.
  public func _collect(into collector: inout _MarkCollector) {
    switch storage {
    case .first(let content): collector.add(content, key: true)
    case .second(let content): collector.add(content, key: false)
    }
  }
}

extension Optional: ChartContent, _PrimitiveChartContent where Wrapped: ChartContent {
  /// The marks, if there are any.
  public func _collect(into collector: inout _MarkCollector) { self?._collect(into: &collector) }
}

// The initializers are disfavoured, so that a loop of views is settled without trying them.
extension ForEach: ChartContent, _PrimitiveChartContent where Content: ChartContent {
  /// Marks for members that are told apart by a key path.
  @_disfavoredOverload
  public init(
    _ data: Data, id: KeyPath<Data.Element, ID>, @ChartContentBuilder content: @escaping (Data.Element) -> Content
  ) {
    self.init(data: data, content: content) { $0[keyPath: id] }
  }

  /// Marks for members that have an `id`.
  @_disfavoredOverload
  public init(_ data: Data, @ChartContentBuilder content: @escaping (Data.Element) -> Content)
  where Data.Element: Identifiable, ID == Data.Element.ID {
    self.init(data: data, content: content) { $0.id }
  }

  /// Marks for a range of numbers.
  @_disfavoredOverload
  public init(_ data: Range<Int>, @ChartContentBuilder content: @escaping (Int) -> Content)
  where Data == Range<Int>, ID == Int {
    self.init(data: data, content: content) { $0 }
  }

  /// The marks of each member.
  public func _collect(into collector: inout _MarkCollector) {
    for member in data { collector.add(content(member), key: identify(member)) }
  }
}

/// Makes a chart's content of the statements in a closure.
@resultBuilder @MainActor @preconcurrency
public struct ChartContentBuilder {
  /// A statement.
  public static func buildExpression<Content: ChartContent>(_ content: Content) -> Content { content }

  /// One statement.
  public static func buildBlock<Content: ChartContent>(_ content: Content) -> Content { content }

  /// No statements, or several.
  @_disfavoredOverload
  public static func buildBlock(_ content: any ChartContent...) -> AnyChartContent { AnyChartContent(members: content) }

  /// An `if` with no `else`.
  public static func buildIf<Content: ChartContent>(_ content: Content?) -> Content? { content }

  /// The first branch.
  public static func buildEither<First: ChartContent, Second: ChartContent>(first: First)
    -> BuilderConditional<First, Second>
  { BuilderConditional(storage: .first(first)) }

  /// The second branch.
  public static func buildEither<First: ChartContent, Second: ChartContent>(second: Second)
    -> BuilderConditional<First, Second>
  { BuilderConditional(storage: .second(second)) }

  /// An `if #available`.
  public static func buildLimitedAvailability(_ content: some ChartContent) -> AnyChartContent {
    AnyChartContent(content)
  }
}
