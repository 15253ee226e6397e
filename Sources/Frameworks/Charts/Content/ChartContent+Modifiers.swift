struct StyledContent: _PrimitiveChartContent {
  let content: any ChartContent
  let edit: @MainActor (inout _MarkCollector) -> Void

  func _collect(into collector: inout _MarkCollector) {
    let outer: Indirect<MarkStyle> = collector.$style
    edit(&collector)
    content._collect(into: &collector)
    collector.$style = outer
  }
}

extension ChartContent {
  func styled(_ edit: @escaping @MainActor (inout MarkStyle) -> Void) -> StyledContent {
    StyledContent(content: self) { edit(&$0.style) }
  }

  private func styled<Style>(_ path: WritableKeyPath<MarkStyle, MarkStyle.Source<Style>?>, by value: Placed)
    -> StyledContent
  {
    styled {
      $0[keyPath: path] = .scaled(value.start)
      $0.seriesKeys.append(value.start)
    }
  }

  private func adding(_ effect: MarkStyle.Effect) -> StyledContent { styled { $0.effects.insert(effect, at: 0) } }

  /// Paints the marks. A gradient spans each mark, line or area.
  public func foregroundStyle<Style: ShapeStyle>(_ style: Style) -> some ChartContent {
    styled { $0.foreground = .fixed(style) }
  }

  /// Paints the marks as the chart's scale says for a value.
  public func foregroundStyle<Value: Plottable>(by value: PlottableValue<Value>) -> some ChartContent {
    styled(\.foreground, by: value.placed)
  }

  /// Has gradients span the plot.
  public func alignsMarkStylesWithPlotArea(_ aligns: Bool = true) -> some ChartContent {
    styled { $0.alignsWithPlot = aligns }
  }

  /// Sets how lines and rules are stroked.
  public func lineStyle(_ style: StrokeStyle) -> some ChartContent { styled { $0.line = .fixed(style) } }

  /// Strokes lines and rules as the chart's scale says for a value.
  public func lineStyle<Value: Plottable>(by value: PlottableValue<Value>) -> some ChartContent {
    styled(\.line, by: value.placed)
  }

  /// Sets how lines and areas go from point to point.
  public func interpolationMethod(_ method: InterpolationMethod) -> some ChartContent {
    styled { $0.interpolation = method }
  }

  /// Sets the symbol of points, and puts it on the points of lines.
  public func symbol<Symbol: ChartSymbolShape>(_ symbol: Symbol) -> some ChartContent {
    styled { $0.symbol = .fixed(.shape(AnyChartSymbolShape(symbol))) }
  }

  /// Uses a view as the symbol.
  public func symbol<Symbol: View>(@ViewBuilder symbol: () -> Symbol) -> some ChartContent {
    let view: Symbol = symbol()
    return styled { $0.symbol = .fixed(.view(view)) }
  }

  /// Uses the symbol that the chart's scale gives for a value.
  public func symbol<Value: Plottable>(by value: PlottableValue<Value>) -> some ChartContent {
    styled(\.symbol, by: value.placed)
  }

  /// Sets the area of symbols, in square points.
  public func symbolSize(_ area: CGFloat) -> some ChartContent { symbolSize(CGSize(symbolArea: area)) }

  /// Sets the box of symbols.
  public func symbolSize(_ size: CGSize) -> some ChartContent { styled { $0.symbolSize = .fixed(size) } }

  /// Gives symbols the area that the chart's scale gives for a value.
  public func symbolSize<Value: Plottable>(by value: PlottableValue<Value>) -> some ChartContent {
    styled { $0.symbolSize = .scaled(value.placed.start) }
  }

  /// Puts marks with different values side by side in their band, of which they take `span`.
  public func position<Value: Plottable>(
    by value: PlottableValue<Value>, axis: Axis? = nil, span: MarkDimension = .automatic
  ) -> some ChartContent {
    styled { $0.group = MarkStyle.Group(datum: value.placed.start, axis: axis, span: span) }
  }

  /// Rounds all the corners of bars, rectangles and sectors.
  public func cornerRadius(_ radius: CGFloat, style: RoundedCornerStyle = .continuous) -> some ChartContent {
    styled { $0.corners = (max(radius, 0), style) }
  }

  /// Multiplies the opacity of each mark.
  public func opacity(_ value: Double) -> some ChartContent { styled { $0.opacity *= value } }

  /// Marks with a higher index are painted later.
  public func zIndex(_ value: Double) -> some ChartContent { styled { $0.zIndex = value } }

  /// Moves the marks, in points.
  public func offset(_ value: CGSize) -> some ChartContent { offset(x: value.width, y: value.height) }

  /// Moves the marks, in points.
  public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some ChartContent {
    offset(xStart: x, xEnd: x, yStart: y, yEnd: y)
  }

  /// Moves the marks across, and their two ends up or down.
  public func offset(x: CGFloat = 0, yStart: CGFloat = 0, yEnd: CGFloat = 0) -> some ChartContent {
    offset(xStart: x, xEnd: x, yStart: yStart, yEnd: yEnd)
  }

  /// Moves the marks up or down, and their two ends across.
  public func offset(xStart: CGFloat = 0, xEnd: CGFloat = 0, y: CGFloat = 0) -> some ChartContent {
    offset(xStart: xStart, xEnd: xEnd, yStart: y, yEnd: y)
  }

  /// Moves each side of the marks.
  public func offset(xStart: CGFloat = 0, xEnd: CGFloat = 0, yStart: CGFloat = 0, yEnd: CGFloat = 0)
    -> some ChartContent
  {
    styled {
      $0.offsets.x = Span($0.offsets.x.start + xStart, $0.offsets.x.end + xEnd)
      $0.offsets.y = Span($0.offsets.y.start + yStart, $0.offsets.y.end + yEnd)
    }
  }

  /// Clips each mark to a shape in its box.
  public func clipShape(_ shape: some Shape, style: FillStyle = FillStyle()) -> some ChartContent {
    adding(.clip(AnyShape(shape), style))
  }

  /// Shows the marks only where others would be.
  public func mask<Mask: ChartContent>(@ChartContentBuilder content: () -> Mask) -> some ChartContent {
    let mask: Mask = content()
    return StyledContent(content: self) { collector in
      let marks: [Mark] = collector.separateMarks(of: mask)
      collector.style.effects.insert(.mask(marks), at: 0)
    }
  }

  /// Blurs each mark.
  public func blur(radius: CGFloat) -> some ChartContent { adding(.view { $0.blur(radius: radius) }) }

  /// Gives each mark a shadow.
  public func shadow(color: Color = Color(white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0)
    -> some ChartContent
  {
    adding(.view { $0.shadow(color: color, radius: radius, x: x, y: y) })
  }

  /// Not supported: it gives a warning.
  public func compositingLayer() -> some ChartContent {
    Warnings.unsupported("compositingLayer")
    return self
  }

  /// Not supported: it gives a warning.
  public func compositingLayer<Styled: View>(@ViewBuilder style: (PlaceholderContentView<Self>) -> Styled)
    -> some ChartContent
  {
    compositingLayer()
  }

  /// Names each mark.
  public func accessibilityLabel(_ label: Text) -> some ChartContent { styled { $0.accessibility.label = label } }
  /// Names each mark.
  public func accessibilityLabel(_ labelKey: LocalizedStringKey) -> some ChartContent {
    accessibilityLabel(Text(labelKey))
  }
  /// Names each mark.
  @_disfavoredOverload
  public func accessibilityLabel(_ label: some StringProtocol) -> some ChartContent { accessibilityLabel(Text(label)) }
  /// Says what each mark stands for.
  public func accessibilityValue(_ value: Text) -> some ChartContent { styled { $0.accessibility.value = value } }
  /// Says what each mark stands for.
  public func accessibilityValue(_ valueKey: LocalizedStringKey) -> some ChartContent {
    accessibilityValue(Text(valueKey))
  }
  /// Says what each mark stands for.
  @_disfavoredOverload
  public func accessibilityValue(_ value: some StringProtocol) -> some ChartContent { accessibilityValue(Text(value)) }
  /// Names each mark for tests.
  public func accessibilityIdentifier(_ identifier: String) -> some ChartContent {
    styled { $0.accessibility.identifier = identifier }
  }
  /// Leaves the marks out of the tree.
  public func accessibilityHidden(_ hidden: Bool) -> some ChartContent { styled { $0.accessibility.isHidden = hidden } }
}

extension CGSize {
  /// The box of a circle with that area.
  init(symbolArea area: CGFloat) {
    let side: CGFloat = area > 0 ? 2 * (area / .pi).squareRoot() : 0
    self.init(width: side, height: side)
  }
}
