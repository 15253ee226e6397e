/// Something to draw in the plot, with its frame.
struct Piece: Identifiable {
  let id: Int
  let spot: Spot
  let view: any View
  let zIndex: Double
}

/// Turns marks into views, for a plot of a known size.
///
/// A bar, a rule, a point or a sector is one piece. All the marks of a line or an area are one, in the style of the first.
/// A piece's frame is the box that its gradient spans, on whole pixels, and its outline lies exactly within that.
@MainActor
struct Plotter {
  struct Series: Hashable {
    let kind: Mark.Kind
    let name: Datum?
    let keys: [Datum]
    let plot: Int?
    let group: Datum?

    init(_ mark: Mark) {
      kind = mark.kind
      name = mark.series
      keys = mark.style.seriesKeys
      plot = mark.style.plot
      group = mark.style.group?.datum
    }
  }

  let geometry: MarkGeometry
  let styles: StyleScales
  let pixel: CGFloat
  let findings: LayoutFindings
  /// Asked only by an annotation that must fit, since it has the plot drawn again whenever it changes.
  let chartBounds: () -> CGRect?

  func pieces(of marks: [Mark]) -> [Piece] {
    var series: [Series: [Mark]] = Dictionary(grouping: marks.lazy.filter(\.isJoined), by: Series.init)
    return marks.flatMap { mark -> [Piece] in
      guard mark.isJoined else { return piece(of: mark).map { [$0] } ?? [] }
      guard let members = series.removeValue(forKey: Series(mark)) else { return [] }
      return mark.kind == .line ? line(members, id: Series(mark).hashValue) : area(members, id: Series(mark).hashValue)
    }.sorted { $0.zIndex < $1.zIndex }
  }

  /// What an annotation lies beside.
  func box(of mark: Mark) -> CGRect? {
    if let sector = geometry.sector(of: mark) { return CGRect(center: sector.middle, size: .zero) }
    guard let spans = geometry.spans(of: mark) else { return nil }
    return mark.kind == .point ? CGRect(center: spans.center, size: symbolSize(of: mark)) : CGRect(spans)
  }

  private func piece(of mark: Mark) -> Piece? {
    if let sector = geometry.sector(of: mark) {
      let side: CGFloat = 2 * sector.radii.end
      let box = CGRect(center: sector.center, size: CGSize(width: side, height: side))
      return piece(MarkShape(sector), in: sector.path.isEmpty ? box : sector.path.boundingRect, of: mark)
    }
    guard let spans = geometry.spans(of: mark) else { return nil }
    switch mark.kind {
    case .point: return symbol(of: mark, at: spans.center)
    case .rule:
      let ends: [CGPoint] = [CGPoint(x: spans.x.start, y: spans.y.start), CGPoint(x: spans.x.end, y: spans.y.end)]
      let stroke: StrokeStyle = resolve(mark.style.line, by: styles.line) ?? ChartMeasures.rule
      return piece(MarkShape(.line(.linear, along: .horizontal), ends), in: CGRect(spans), of: mark, stroke: stroke)
    default:
      // On whole pixels, so that neighbours leave no seam.
      let box = CGRect(PerAxis { snapped(spans[$0]) })
      let kind: MarkShape.Kind = .box(radii(of: mark, spans: spans), mark.style.corners?.style ?? .continuous)
      return piece(MarkShape(kind, boxes: [box]), in: box, of: mark)
    }
  }

  /// A sliver keeps its width, or it could vanish.
  private func snapped(_ span: Span) -> Span {
    span.length < pixel ? span : Span((span.start / pixel).rounded() * pixel, (span.end / pixel).rounded() * pixel)
  }

  private func radii(of mark: Mark, spans: PerAxis<Span>) -> RectangleCornerRadii {
    let radius: CGFloat = mark.style.corners?.radius ?? (mark.kind == .bar ? ChartMeasures.barCornerRadius : 0)
    guard mark.style.corners == nil, let stacked = mark.stacked else {
      return RectangleCornerRadii(
        topLeading: radius, bottomLeading: radius, bottomTrailing: radius, topTrailing: radius)
    }
    let isForward: Bool = spans[stacked.axis].start < spans[stacked.axis].end
    let low: CGFloat = (isForward ? stacked.isStartFree : stacked.isEndFree) ? radius : 0
    let high: CGFloat = (isForward ? stacked.isEndFree : stacked.isStartFree) ? radius : 0
    let isUpright: Bool = stacked.axis == .vertical
    return RectangleCornerRadii(
      topLeading: low, bottomLeading: isUpright ? high : low, bottomTrailing: high, topTrailing: isUpright ? low : high)
  }

  private func line(_ marks: [Mark], id: Int) -> [Piece] {
    let placed: [(mark: Mark, point: CGPoint)] = marks.compactMap { mark in
      geometry.spans(of: mark).map { (mark, $0.center) }
    }
    guard let first = placed.first.map({ Mark($0.mark, id: id) }) else { return [] }
    let holes: [CGRect] = placed.compactMap { mark, point in
      guard case .shape(let shape) = symbol(of: mark), shape.mayBeHollow else { return nil }
      let box = CGRect(center: point, size: symbolSize(of: mark))
      let unit: CGRect = shape.perimeterUnitRect
      // The line ends just under the symbol's ink.
      return unit.applying(CGAffineTransform(a: box.width, b: 0, c: 0, d: box.height, tx: box.minX, ty: box.minY))
        .insetBy(dx: min(box.width / 4, 1), dy: min(box.height / 4, 1))
    }
    let points: [CGPoint] = placed.map(\.point)
    let isUpright: Bool = geometry.scales.x.kind == .number && geometry.scales.y.kind != .number
    let shape = MarkShape(.line(first.style.interpolation.rule, along: isUpright ? .vertical : .horizontal), points)
    let line: Piece = piece(
      shape, in: shape.controlBox, of: first, stroke: resolve(first.style.line, by: styles.line) ?? ChartMeasures.line,
      holes: holes)
    return [line] + placed.compactMap { $0.mark.style.symbol == nil ? nil : symbol(of: $0.mark, at: $0.point) }
  }

  private func area(_ marks: [Mark], id: Int) -> [Piece] {
    let first = Mark(marks[0], id: id)
    let points: [CGPoint] = marks.compactMap(geometry.spans).flatMap {
      [CGPoint(x: $0.x.start, y: $0.y.start), CGPoint(x: $0.x.end, y: $0.y.end)]
    }
    guard !points.isEmpty else { return [] }
    let shape = MarkShape(.area(first.style.interpolation.rule, along: first.lengthAxis?.cross ?? .horizontal), points)
    return [piece(shape, in: shape.controlBox, of: first)]
  }

  private func symbol(of mark: Mark, at point: CGPoint) -> Piece {
    let box = CGRect(center: point, size: symbolSize(of: mark))
    switch symbol(of: mark) {
    case .shape(let shape): return piece(MarkShape(.fitted(AnyShape(shape)), boxes: [box]), in: box, of: mark)
    case .view(let view):
      let symbol = ZStack { Passed(view) }.foregroundStyle(paint(of: mark)).opacity(mark.style.opacity)
      let effects: [MarkStyle.Effect] = mark.style.effects.filter { if case .view = $0 { true } else { false } }
      return Piece(
        id: mark.id, spot: Spot(point: point, anchor: .center),
        view: applying(effects, to: symbol, box: box, frame: box),
        zIndex: mark.style.zIndex)
    }
  }

  private func symbol(of mark: Mark) -> MarkStyle.Symbol {
    switch mark.style.symbol {
    case .fixed(let symbol): symbol
    case .scaled(let datum): .shape(styles.symbol.style(for: datum) ?? AnyChartSymbolShape(Circle()))
    case nil: .shape(AnyChartSymbolShape(Circle()))
    }
  }

  private func symbolSize(of mark: Mark) -> CGSize {
    if case .fixed(let size) = mark.style.symbolSize { return size }
    return CGSize(symbolArea: mark.style.symbolSize?.datum.flatMap(styles.symbolArea.style) ?? ChartMeasures.symbolArea)
  }

  private func paint(of mark: Mark) -> AnyShapeStyle {
    resolve(mark.style.foreground, by: styles.foreground).map { AnyShapeStyle($0) } ?? AnyShapeStyle(.foreground)
  }

  private func resolve<Style>(_ source: MarkStyle.Source<Style>?, by scale: StyleScale<Style>) -> Style? {
    if case .fixed(let style) = source { style } else { source?.datum.flatMap(scale.style) }
  }

  private func piece(
    _ shape: MarkShape, in box: CGRect, of mark: Mark, stroke: StrokeStyle? = nil, holes: [CGRect] = []
  )
    -> Piece
  {
    let reach: CGFloat = max(stroke?.lineWidth ?? 0, 0) / 2
    let box: CGRect = box.insetBy(dx: -reach, dy: -reach)
    let frame: CGRect = covering(mark.style.alignsWithPlot ? CGRect(origin: .zero, size: geometry.size) : box)
    let outline: MarkShape = shape.relative(to: frame.origin)
    let paint = AnyShapeStyle(paint(of: mark).opacity(mark.style.opacity))
    var view: any View = if let stroke { outline.stroke(paint, style: stroke) } else { outline.fill(paint) }
    if !holes.isEmpty {
      view = view.clipShape(MarkShape(.holes, boxes: holes).relative(to: frame.origin), style: FillStyle(eoFill: true))
    }
    return Piece(
      id: mark.id, spot: Spot(point: frame.origin, anchor: .topLeading, proposal: ProposedViewSize(frame.size)),
      view: applying(mark.style.effects, to: view, box: box, frame: frame), zIndex: mark.style.zIndex)
  }

  /// The whole pixels that a box touches.
  private func covering(_ box: CGRect) -> CGRect {
    CGRect(
      PerAxis {
        let start: CGFloat = $0.of(box.origin) / pixel
        return Span(
          (start + 1e-6).rounded(.down) * pixel, (start + $0.of(box.size) / pixel - 1e-6).rounded(.up) * pixel)
      })
  }

  private func applying(_ effects: [MarkStyle.Effect], to view: any View, box: CGRect, frame: CGRect) -> any View {
    var view: any View = view
    for effect in effects {
      switch effect {
      case .view(let apply): view = apply(view)
      case .clip(let shape, let style):
        view = view.clipShape(MarkShape(.fitted(shape), boxes: [box]).relative(to: frame.origin), style: style)
      case .mask(let marks):
        view =
          view.mask(PiecesView(pieces: pieces(of: marks) + annotations(of: marks), plotter: self, origin: frame.origin))
      }
    }
    return view
  }
}

extension Mark {
  var isJoined: Bool { kind == .line || kind == .area }
}

extension PerAxis<Span> {
  var center: CGPoint { CGPoint(x: x.center, y: y.center) }
}
