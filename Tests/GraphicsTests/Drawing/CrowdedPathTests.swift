import MultiplaneGraphics
import MultiplanePixels
import Testing

/// Paths with too many edges for Cairo. Tracing a figure over and over crowds it, and leaves its area what it was.
@Suite struct CrowdedPathTests {
  private let everything = CGRect(x: 0, y: 0, width: 40, height: 30)
  /// It crosses itself, and leaves the picture on every side.
  private let star: [CGPoint] = (0..<7).map {
    CGPoint(x: 20.3 + 27 * cos(Double($0) * 6 * .pi / 7 + 0.2), y: 14.6 + 22 * sin(Double($0) * 6 * .pi / 7 + 0.2))
  }

  private func picture(fill: Pixel = 0, _ draw: (CGContext) -> Void) -> Bitmap {
    let bitmap = Bitmap(width: 40, height: 30, fill: fill)
    draw(CGContext(bitmap: bitmap, transform: .identity))
    return bitmap
  }

  private func trace(_ points: [CGPoint], times: Int, in context: CGContext) {
    for _ in 0..<times {
      context.addLines(between: points)
      context.closePath()
    }
  }

  /// Compares the star traced once, which Cairo draws, with the same traced 601 times.
  private func expectSameAsCairo(fill: Pixel = 0, _ draw: (CGContext, _ trace: () -> Void) -> Void) {
    let pictures = [1, 601].map { times in
      picture(fill: fill) { context in draw(context) { trace(star, times: times, in: context) } }
    }
    let errors = zip(pictures[0].pixels, pictures[1].pixels).map { a, b in
      (0..<4).map { abs(a.levels[$0] - b.levels[$0]) }.reduce(0, max)
    }
    // Each has fifteen or sixteen lines to a pixel, so along a level edge they can be a line apart.
    #expect(errors.allSatisfy { $0 <= 24 })
    #expect(Double(errors.reduce(0, +)) / Double(errors.count) < 1.5)
    #expect(pictures[0].pixels.count { $0 != fill } > 100)
  }

  @Test(arguments: [CGPathFillRule.winding, .evenOdd]) func fillsByEitherRule(rule: CGPathFillRule) {
    expectSameAsCairo { context, trace in
      trace()
      context.fillPath(using: rule)
    }
  }

  @Test(arguments: [CGLineJoin.miter, .round, .bevel], [[], [5, 4]] as [[CGFloat]])
  func aTranslucentStrokeIsBlendedOnce(join: CGLineJoin, dashes: [CGFloat]) {
    expectSameAsCairo(fill: 0xFFFF_FFFF) { context, trace in
      context.translateBy(x: 8, y: 6)
      context.scaleBy(x: 0.6, y: 0.6)
      context.setStrokeColor(red: 0, green: 0, blue: 1, alpha: 0.5)
      context.setLineWidth(3)
      context.setLineJoin(join)
      context.setLineCap(.round)
      context.setLineDash(phase: 0, lengths: dashes)
      trace()
      context.strokePath()
    }
  }

  @Test(arguments: [CGBlendMode.normal, .multiply, .copy, .clear, .destinationIn, .plusDarker])
  func blendsThroughClipsAndMasks(mode: CGBlendMode) {
    expectSameAsCairo(fill: 0xFF40_C080) { context, trace in
      context.clip(to: CGRect(x: 3, y: 2, width: 30, height: 25))
      context.clip(to: everything, mask: CGImage(Bitmap(width: 1, height: 1, fill: 0xC000_0000)))
      context.setFillColor(red: 1, green: 0, blue: 0, alpha: 0.8)
      context.setAlpha(0.7)
      context.setBlendMode(mode)
      trace()
      context.fillPath()
    }
  }

  @Test func clipsUntilTheStateIsRestored() {
    expectSameAsCairo { context, trace in
      context.saveGState()
      trace()
      context.clip(using: .evenOdd)
      context.fill(everything)
      context.restoreGState()
      context.fill(CGRect(x: 0, y: 0, width: 4, height: 4))
    }
  }

  @Test func castsAShadow() {
    expectSameAsCairo { context, trace in
      context.setShadow(offset: CGSize(width: 3, height: 2), blur: 2)
      trace()
      context.fillPath()
    }
  }

  @Test func withoutAntialiasingAPixelFollowsItsCentre() {
    let bitmap = picture { context in
      context.setShouldAntialias(false)
      trace(star, times: 601, in: context)
      context.fillPath(using: .evenOdd)
    }
    let path = CGMutablePath()
    path.addLines(between: star)
    let centres = (0..<1200).map { CGPoint(x: Double($0 % 40) + 0.5, y: Double($0 / 40) + 0.5) }
    #expect(bitmap.pixels == centres.map { path.contains($0, using: .evenOdd) ? 0xFF00_0000 : 0 })
  }

  @Test func anUprightEdgeHasSixtyFourLevels() {
    for level in 0...64 {
      let bitmap = picture { context in
        context.fill(Array(repeating: CGRect(x: 0, y: 0, width: 1 + Double(level) / 64, height: 1), count: 300))
      }
      #expect(Int(bitmap[1, 0] >> 24) == Int((Double(level) * 255 / 64).rounded()))
    }
  }

  @Test func oppositeWindingsInOnePixelDoNotCancel() {
    let left = [CGPoint(x: 2, y: 0), CGPoint(x: 2.5, y: 0), CGPoint(x: 2.5, y: 4), CGPoint(x: 2, y: 4)]
    let bitmap = picture { context in
      trace(left, times: 300, in: context)
      trace(left.reversed().map { CGPoint(x: $0.x + 0.5, y: $0.y) }, times: 300, in: context)
      context.fillPath()
    }
    #expect(bitmap[2, 1] == 0xFF00_0000 && bitmap.inkArea == 4)
  }

  @Test func windingNumbersDoNotWrapRound() {
    let bitmap = picture { $0.fill(Array(repeating: CGRect(x: 1, y: 1, width: 2, height: 1), count: 1 << 16)) }
    #expect(bitmap.inkArea == 2)
  }

  @Test func farPointsAndLevelEdgesStayInBounds() {
    let wedge = [CGPoint(x: -1e30, y: 10.03125 - 1e-13), CGPoint(x: 1e30, y: 10.03125 + 1e-13), CGPoint(x: 0, y: 1e30)]
    let bitmap = picture { context in
      trace(wedge, times: 300, in: context)
      context.fillPath()
    }
    #expect(abs(bitmap.inkArea - 40 * (30 - 10.03125)) < 40.0 / 16)
  }

  /// Its sides are long enough to be filled in several parts. The ink is the arc's length times the pen's width.
  @Test(arguments: [false, true]) func aStrokeOfVeryManyPointsKeepsItsShape(isClosed: Bool) {
    let angle: Double = isClosed ? 2 * .pi : 1.5 * .pi
    let bitmap = picture { context in
      context.addLines(
        between: (0...70_000).map {
          CGPoint(x: 20 + 12 * cos(angle * Double($0) / 70_000), y: 15 + 12 * sin(angle * Double($0) / 70_000))
        })
      if isClosed { context.closePath() }
      context.setLineWidth(2)
      context.strokePath()
    }
    #expect(abs(bitmap.inkArea - angle * 12 * 2) < 0.5)
    #expect((13..<27).allSatisfy { x in (9..<21).allSatisfy { bitmap[x, $0] == 0 } })
  }

  /// It leaves and arrives sideways, as each piece of a dense chart's curve does, but is otherwise an upright line.
  @Test(arguments: [0, 4] as [Double]) func anAlmostStraightCurveHasThePensWidth(lead: Double) {
    let bitmap = picture { context in
      context.move(to: CGPoint(x: 20, y: 5))
      context.addCurve(
        to: CGPoint(x: 20.001, y: 25), control1: CGPoint(x: 20.0003, y: 5 + lead),
        control2: CGPoint(x: 20.0007, y: 25 - lead))
      context.setLineWidth(4)
      context.strokePath()
    }
    #expect(
      (6..<24).allSatisfy { y in (17..<23).map { bitmap[$0, y] >> 24 > 250 } == [false, true, true, true, true, false] }
    )
  }

  /// 120,000 dashes, each of them in the same place as one of the first ten.
  @Test func aLongPathMayHaveMoreDashes() {
    let (bitmap, warnings) = Warnings.collect {
      picture { context in
        for _ in 0..<12_000 { context.addLines(between: [CGPoint(x: 0, y: 0.5), CGPoint(x: 40, y: 0.5)]) }
        context.setLineDash(phase: 0, lengths: [3, 1])
        context.strokePath()
      }
    }
    #expect(warnings.isEmpty && (0..<40).allSatisfy { bitmap[$0, 0] >> 24 == ($0 % 4 == 3 ? 0 : 255) })
  }
}
