import MultiplaneGraphics
import MultiplanePixels
import Testing

@Suite struct ShapeTests {
  private let circle = Outline(ellipseIn: CGRect(x: 10, y: 10, width: 40, height: 40))

  private func stroke(_ outline: Outline, width: Double) -> ShapeDrawing {
    var shape = ShapeDrawing(outline: outline)
    (shape.fill, shape.stroke, shape.lineWidth) = (nil, .black, width)
    return shape
  }

  private func line(from start: Double, to end: Double) -> Outline {
    Outline(elements: [.move(CGPoint(x: start, y: 2)), .line(CGPoint(x: end, y: 2))])
  }

  @Test func areasOfADiscARingAndAnArc() {
    #expect(abs(ShapeDrawing(outline: circle).rendered(60, 60).inkArea / (400 * .pi) - 1) < 0.004)
    var ring = stroke(circle, width: 6)
    #expect(abs(ring.rendered(60, 60).inkArea / (240 * .pi) - 1) < 0.004)
    ring.strokeEnd = 0.25
    #expect(ring.rendered(60, 60).inkBounds.rect == CGRect(x: 30, y: 30, width: 23, height: 23))
    (ring.lineCap, ring.strokeEnd) = (.round, 0.5)
    #expect(abs(ring.rendered(120, 120, scale: 2).inkArea / (4 * 129 * .pi) - 1) < 0.004)
  }

  @Test func aPenWiderThanItsCircleLeavesNoHole() {
    let disc = stroke(Outline(ellipseIn: CGRect(x: 27, y: 27, width: 6, height: 6)), width: 40)
    #expect(abs(disc.rendered(60, 60).inkArea / (23 * 23 * .pi) - 1) < 0.005)
  }

  @Test func fillRules() {
    var shape = ShapeDrawing(outline: Outline(elements: circle.elements + circle.elements))
    #expect(shape.rendered(60, 60)[30, 30] == 0xFF00_0000)
    shape.fillRule = .evenOdd
    #expect(shape.rendered(60, 60).inkArea == 0)
  }

  @Test func theExtentHoldsAMiter() {
    let spike = Outline(elements: [
      .move(CGPoint(x: 0, y: 0)), .line(CGPoint(x: 40, y: 30)), .line(CGPoint(x: 0, y: 60)),
    ])
    #expect(abs(stroke(spike, width: 12).extent.high.x - 50) < 1e-9)
    #expect(ShapeDrawing(outline: Outline()).extent.isEmpty)
  }

  @Test func dashesKeepTheirPhaseFromFarAway() {
    var shape = stroke(line(from: -4e9, to: 1e30), width: 4)
    (shape.dashes, shape.dashPhase) = ([3, 1], 1)
    let bitmap = shape.rendered(8, 4)
    #expect((0..<8).map { bitmap[$0, 1] >> 24 } == [255, 255, 0, 255, 255, 255, 0, 255])
  }

  @Test func dashesOfNoLengthAreDots() {
    var shape = stroke(line(from: 5, to: 34), width: 4)
    (shape.dashes, shape.lineCap) = ([0, 10], .round)
    #expect(abs(shape.rendered(160, 16, scale: 4).inkArea / (3 * 64 * .pi) - 1) < 0.01)
  }

  @Test func microscopicDashesAverageOut() {
    var shape = stroke(line(from: 0, to: 8), width: 4)
    shape.dashes = [1e-12, 4e-12]
    #expect(Set(shape.rendered(8, 4).pixels) == [0x3300_0000])
  }

  @Test(arguments: [1e5, 1e9, 1e12]) func aVastDiscEndsWhereItShould(radius: Double) {
    let disc = Outline(ellipseIn: CGRect(x: 4 - 2 * radius, y: -radius, width: 2 * radius, height: 2 * radius))
    #expect(abs(ShapeDrawing(outline: disc).rendered(8, 8).inkArea - 32) < 0.2)
    #expect(abs(stroke(disc, width: 2).rendered(8, 8).inkArea - 16) < 0.2)
  }

  @Test func countlessWideDotsAreReportedAndMerged() {
    var shape = stroke(line(from: -5e4, to: 5e4), width: 1e6)
    (shape.dashes, shape.lineCap) = ([1, 1], .round)
    let (bitmap, warnings) = Warnings.collect { shape.rendered(8, 4) }
    #expect(bitmap.inkArea == 32 && warnings.count == 1)
  }

  @Test func anAstronomicalRectangle() {
    let shape = ShapeDrawing(outline: Outline(rect: CGRect(x: 2, y: 0, width: 1e30, height: 1e30)))
    #expect(shape.rendered(8, 8).inkArea == 48)
  }
}
