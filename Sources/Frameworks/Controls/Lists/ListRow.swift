// A list is lazy, so no view sees a whole section. Each row draws its own part of the card, and works out its corners,
// its lines and the room above it from what its two neighbours are.

/// A row, a header or a footer, with the room above it.
struct ListEntry: View, _BuiltInView {
  let subview: Subview
  let previous: SectionPart?
  let next: SectionPart?
  let following: Subview?
  /// Beside the content.
  let margin: CGFloat
  /// The room above a row that starts the list.
  let top: CGFloat
  let selection: (any RowSelecting)?
  @Binding var swiped: SwipedRow?
  @GestureState var lift: CGFloat = 0
  @GestureState var isHeld: Bool = false
  @Environment(\.lists) private var settings: ListSettings
  @Environment(\.defaultMinListRowHeight) private var rowHeight: CGFloat
  @Environment(\.editMode) private var mode: Binding<EditMode>?
  @Environment(\.navigation.column) private var column: SplitColumn?
  @Inherited(SelectionMenu.self) private var menu: SelectionMenu?

  var body: some View {
    let values: ContainerValues = subview.containerValues
    let part: SectionPart = values[SectionPart.self]
    ZStack {
      if part.role == .row {
        let row: some View = row(values, isFirst: previous != part, isLast: next != part)
        Passed(menu.map { row.openingMenu($0.items(values)) } ?? row)
      } else {
        note(values, isHeader: part.role == .header)
      }
    }
    .padding(.top, gap(above: part, spacing: values[RowTrait.SectionSpacing.self] ?? settings.sectionSpacing))
    // A plain list pins its headers, which must then hide the rows that pass beneath.
    .background {
      if part.role == .header, settings.style == .plain, !settings.hidesGround { Color(system: .background) }
    }
    .trait(SectionPart.self, part)
  }

  private func gap(above part: SectionPart, spacing: CGFloat) -> CGFloat {
    if let previous, previous.section == part.section {
      return previous == part && part.role == .row ? settings.rowSpacing : 0
    }
    guard settings.style != .plain else { return part.role == .header ? Measures.List.plainHeaderGap : 0 }
    guard let previous else { return part.role == .header ? 0 : top }
    return (previous.role == .footer ? 0 : spacing / 2) + (part.role == .header ? 0 : spacing / 2)
  }

  private func note(_ values: ContainerValues, isHeader: Bool) -> some View {
    let usual = EdgeInsets(
      top: isHeader ? Measures.List.headerPadding : Measures.List.footerPadding.top, leading: margin,
      bottom: isHeader ? Measures.List.headerPadding : Measures.List.footerPadding.bottom, trailing: margin)
    return subview.frame(maxWidth: .infinity, alignment: .leading).padding(values.insets(or: usual))
      .frame(minHeight: isHeader ? settings.headerHeight : nil, alignment: .bottom)
  }

  private func row(_ values: ContainerValues, isFirst: Bool, isLast: Bool) -> some View {
    let isApart: Bool = settings.rowSpacing > 0
    let radius: CGFloat = settings.style.hasCards ? Measures.List.cornerRadius : 0
    let top: CGFloat = isFirst || isApart ? radius : 0
    let bottom: CGFloat = isLast || isApart ? radius : 0
    let action: (@MainActor () -> Void)? =
      values[RowTrait.Action.self]?.value ?? (mode?.wrappedValue.isEditing == true ? nil : menu?.primaryAction(values))
    let isSelected: Binding<Bool>? = selection?.isSelected(values)
    let isEditing: Bool = mode?.wrappedValue.isEditing == true
    let openSide = Binding<HorizontalEdge?>(
      get: { swiped?.id == subview.id ? swiped?.side : nil },
      set: { side in swiped = side.map { SwipedRow(id: subview.id, side: $0) } })
    let isSwiped: Bool = openSide.wrappedValue != nil

    return layout(for: values).view(
      of: Group {
        HStack {
          if isEditing { EditingMark(values: values, isSelected: isSelected?.wrappedValue, openSide: openSide) }
          subview.frame(maxWidth: .infinity, alignment: .leading)
          values[BadgeKey.self].map {
            RowBadge(text: $0, prominence: values[BadgeProminenceKey.self] ?? settings.badgeProminence)
          }
          if isEditing, values.move != nil { MovingHandle() }
        }
        if !isApart, !isSwiped, column?.isSidebar != true { line(under: values, isLast: isLast) }
      }
    )
    .background { ground(values, isLit: isHeld || isSelected?.wrappedValue == true, isSwiped: isSwiped) }
    .overlay { if !settings.style.hasCards { sectionLines(values, isFirst: isFirst, isLast: isLast) } }
    .touchableThroughout()
    .gesture(
      TapGesture().onEnded {
        action?()
        if action == nil || column?.leadsOn == true { isSelected?.wrappedValue = true }
      },
      isEnabled: action != nil || isSelected != nil
    )
    .simultaneousGesture(hold, isEnabled: action != nil || isSelected != nil)
    .gesture(values.move.map { RowMove(move: $0, hasHandle: isEditing, lift: $lift) })
    .modifier(SwipeableRow(values: values, ground: usualGround, openSide: openSide))
    .clipShape(
      UnevenRoundedRectangle(
        topLeadingRadius: top, bottomLeadingRadius: bottom, bottomTrailingRadius: bottom, topTrailingRadius: top)
    )
    .offset(y: lift)
  }

  /// It waits a moment, so that the start of a scroll lights no row.
  private var hold: some Gesture {
    LongPressGesture(minimumDuration: Measures.List.highlightDelay).sequenced(before: AnyGesture.stillTouch)
      .updating($isHeld) { phase, isHeld, _ in if case .second = phase { isHeld = true } }
  }

  private func layout(for values: ContainerValues) -> RowLayout {
    func insets(_ padding: CGFloat) -> EdgeInsets {
      values.insets(or: EdgeInsets(top: padding, leading: margin, bottom: padding, trailing: margin))
    }
    return RowLayout(
      insets: insets(Measures.List.rowPadding),
      controlInsets: values[RowTrait.IsControl.self] ? insets(Measures.List.controlPadding) : nil, minHeight: rowHeight)
  }

  private var usualGround: Color { Color(system: settings.style == .plain ? .background : .secondaryGroupedBackground) }

  @ViewBuilder private func ground(_ values: ContainerValues, isLit: Bool, isSwiped: Bool) -> some View {
    if let given = values[RowTrait.Backgrounds.self].compactMap({ $0 }).first {
      Passed(given.value)
    } else if isSwiped {
      RoundedRectangle(cornerRadius: Measures.List.cornerRadius).fill(Color(system: .gray5))
    } else if column?.isSidebar == true {
      if isLit { Capsule().fill(Color(veil: Measures.TabBar.selection)) }
    } else {
      isLit ? Color(system: .gray4) : usualGround
    }
  }

  /// Either row beside a line may hide or colour it. Only a plain list has one after a section's last row.
  private func line(under values: ContainerValues, isLast: Bool) -> Color? {
    guard !isLast || settings.style == .plain else { return nil }
    let own: RowTrait.Separator = values.separator(of: .row, at: .bottom)
    let other: RowTrait.Separator? =
      isLast ? values.separator(of: .section, at: .bottom) : following?.containerValues.separator(of: .row, at: .top)
    guard own.visibility != .hidden, other?.visibility != .hidden else { return nil }
    return own.tint ?? other?.tint ?? Color(system: .rowSeparator)
  }

  private func sectionLines(_ values: ContainerValues, isFirst: Bool, isLast: Bool) -> some View {
    let isBand: Bool = settings.style == .grouped
    func line(at edge: VerticalEdge.Set) -> (some View)? {
      let rule: RowTrait.Separator = values.separator(of: .section, at: edge)
      let isShown: Bool = rule.visibility == .automatic ? isBand : rule.visibility == .visible
      return isShown ? (rule.tint ?? Color(system: .rowSeparator)).frame(height: Measures.List.separator) : nil
    }
    return VStack(spacing: 0) {
      if isFirst { line(at: .top) }
      Spacer(minLength: 0)
      if isLast, isBand { line(at: .bottom) }
    }
    .padding(.horizontal, isBand ? 0 : margin)
  }
}

/// Places a row's content, and after that the line under it if there is one.
private struct RowLayout: Layout, PlainLayout, Equatable {
  let insets: EdgeInsets
  /// Those of content that is no taller than a control. Nil unless it is one.
  let controlInsets: EdgeInsets?
  let minHeight: CGFloat

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
    let size: CGSize = subviews[0].sizeThatFits(offer(in: proposal.width))
    let insets: EdgeInsets = insets(around: size.height)
    return CGSize(
      width: proposal.width ?? size.width + insets.leading + insets.trailing,
      height: max(size.height + insets.top + insets.bottom, minHeight))
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
    var offer: ProposedViewSize = offer(in: bounds.width)
    let height: CGFloat = subviews[0].sizeThatFits(offer).height
    let insets: EdgeInsets = insets(around: height)
    let room: CGFloat = bounds.height - insets.top - insets.bottom
    // Content that can grow, such as a colour, fills a row that is taller than it asked for.
    if height + insets.top + insets.bottom < minHeight { offer.height = room }
    subviews[0].place(at: CGPoint(x: insets.leading, y: insets.top + room / 2), anchor: .leading, proposal: offer)

    guard subviews.count > 1 else { return }
    let content: ViewDimensions = subviews[0].dimensions(in: offer)
    let start: CGFloat = content[.listRowSeparatorLeading]
    subviews[1].place(
      at: CGPoint(x: insets.leading + start, y: bounds.maxY), anchor: .bottomLeading,
      proposal: ProposedViewSize(
        width: max(content[.listRowSeparatorTrailing] - start, 0), height: Measures.List.separator))
  }

  private func offer(in width: CGFloat?) -> ProposedViewSize {
    ProposedViewSize(width: width.map { max($0 - insets.leading - insets.trailing, 0) }, height: nil)
  }

  private func insets(around height: CGFloat) -> EdgeInsets {
    height <= Measures.List.tallestControl ? controlInsets ?? insets : insets
  }
}
