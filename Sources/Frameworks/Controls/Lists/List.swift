/// Rows in a column that scrolls.
public struct List<SelectionValue: Hashable, Content: View>: View, _BuiltInView {
  private let content: Content
  private var selection: Binding<Set<SelectionValue>>?
  private var selectsMany: Bool = false
  @State private var swiped: SwipedRow?
  @State private var isWide: Bool = false
  @Environment(\.lists) private var settings: ListSettings
  @Environment(\.scrolling) private var scrolling: ScrollSettings

  /// Rows of which a tap selects one.
  public init(selection: Binding<SelectionValue?>?, @ViewBuilder content: () -> Content) {
    self.content = content()
    self.selection = selection.map { one in
      Binding(get: { one.wrappedValue.map { [$0] } ?? [] }, set: { one.wrappedValue = $0.first })
    }
  }

  /// Rows of which taps select any number.
  public init(selection: Binding<Set<SelectionValue>>?, @ViewBuilder content: () -> Content) {
    (self.selection, self.content, selectsMany) = (selection, content(), true)
  }

  /// A row for each member of a collection, of which a tap selects one.
  public init<Data: RandomAccessCollection, ID: Hashable, Row: View>(
    _ data: Data, id: KeyPath<Data.Element, ID>, selection: Binding<SelectionValue?>?,
    @ViewBuilder rowContent: @escaping (Data.Element) -> Row
  ) where Content == ForEach<Data, ID, Row> {
    self.init(selection: selection) { ForEach(data, id: id, content: rowContent) }
  }

  /// A row for each member of a collection, of which a tap selects one.
  public init<Data: RandomAccessCollection, Row: View>(
    _ data: Data, selection: Binding<SelectionValue?>?, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
  ) where Data.Element: Identifiable, Content == ForEach<Data, Data.Element.ID, Row> {
    self.init(data, id: \.id, selection: selection, rowContent: rowContent)
  }

  /// A row for each member of a collection, of which taps select any number.
  public init<Data: RandomAccessCollection, ID: Hashable, Row: View>(
    _ data: Data, id: KeyPath<Data.Element, ID>, selection: Binding<Set<SelectionValue>>?,
    @ViewBuilder rowContent: @escaping (Data.Element) -> Row
  ) where Content == ForEach<Data, ID, Row> {
    self.init(selection: selection) { ForEach(data, id: id, content: rowContent) }
  }

  /// A row for each member of a collection, of which taps select any number.
  public init<Data: RandomAccessCollection, Row: View>(
    _ data: Data, selection: Binding<Set<SelectionValue>>?, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
  ) where Data.Element: Identifiable, Content == ForEach<Data, Data.Element.ID, Row> {
    self.init(data, id: \.id, selection: selection, rowContent: rowContent)
  }

  /// The rows, in their sections.
  public var body: some View {
    let isPlain: Bool = settings.style == .plain
    let margin: CGFloat = isWide ? Measures.List.wideMargin : Measures.List.margin
    let ownEdges = Edge.Set.all.subtracting(scrolling.marginEdges)
    let hasLargeTitle: Bool = (scrolling.collapsingBar?.height ?? 0) > 0
    let top: CGFloat = isPlain || hasLargeTitle || !ownEdges.contains(.top) ? 0 : Measures.List.top
    let rows: some View = content.environment(\.controls.place, .list).environment(\.scrolling.holdsRows, true)
    ScrollView {
      LazyVStack(spacing: 0, pinnedViews: isPlain ? .sectionHeaders : []) {
        DressedRows(content: rows) { subview, previous, next, following in
          ListEntry(
            subview: subview, previous: previous, next: next, following: following, margin: margin, top: top,
            selection: selection.map { ListSelection(chosen: $0, selectsMany: selectsMany) }, swiped: $swiped)
        }
      }
      .padding(ownEdges.intersection(.horizontal), settings.style.hasCards ? margin : 0)
      .padding(ownEdges.intersection(.bottom), Measures.List.bottom)
    }
    .background(settings.hidesGround ? .clear : Color(system: isPlain ? .background : .groupedBackground))
    .onGeometryChange(for: Bool.self, of: { $0.size.width >= Measures.List.wideWidth }, action: { isWide = $0 })
    .posting(to: \.page?.boards.selections) { _ in
      selection.map { chosen in Binding(get: { !chosen.wrappedValue.isEmpty }, set: { _ in chosen.wrappedValue = [] }) }
    }
  }
}

extension List where SelectionValue == Never {
  /// These rows.
  public init(@ViewBuilder content: () -> Content) { self.content = content() }
  /// A row for each member of a collection.
  public init<Data: RandomAccessCollection, ID: Hashable, Row: View>(
    _ data: Data, id: KeyPath<Data.Element, ID>, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
  ) where Content == ForEach<Data, ID, Row> { self.init { ForEach(data, id: id, content: rowContent) } }

  /// A row for each member of a collection.
  public init<Data: RandomAccessCollection, Row: View>(
    _ data: Data, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
  ) where Data.Element: Identifiable, Content == ForEach<Data, Data.Element.ID, Row> {
    self.init(data, id: \.id, rowContent: rowContent)
  }

  /// A row for each number of a range.
  public init<Row: View>(_ data: Range<Int>, @ViewBuilder rowContent: @escaping (Int) -> Row)
  where Content == ForEach<Range<Int>, Int, Row> { self.init(data, id: \.self, rowContent: rowContent) }

  /// Rows that can each change their own member.
  @_disfavoredOverload
  public init<Data: MutableCollection & RandomAccessCollection, ID: Hashable, Row: View>(
    _ data: Binding<Data>, id: KeyPath<Data.Element, ID>,
    @ViewBuilder rowContent: @escaping (Binding<Data.Element>) -> Row
  ) where Data.Index: Hashable, Content == ForEach<LazyMapSequence<Data.Indices, (Data.Index, ID)>, ID, Row> {
    self.init { ForEach(data, id: id, content: rowContent) }
  }
}

extension List {
  /// A list of numbered rows, of which one may be selected.
  public init<Row: View>(
    _ data: Range<Int>, selection: Binding<SelectionValue?>?, @ViewBuilder rowContent: @escaping (Int) -> Row
  )
  where Content == ForEach<Range<Int>, Int, Row> {
    self.init(data, id: \.self, selection: selection, rowContent: rowContent)
  }

  /// A list of numbered rows, of which several may be selected.
  public init<Row: View>(
    _ data: Range<Int>, selection: Binding<Set<SelectionValue>>?, @ViewBuilder rowContent: @escaping (Int) -> Row
  )
  where Content == ForEach<Range<Int>, Int, Row> {
    self.init(data, id: \.self, selection: selection, rowContent: rowContent)
  }
}
