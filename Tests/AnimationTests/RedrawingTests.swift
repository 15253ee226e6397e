import TestSupport
import Testing

@Suite struct RedrawingTests {
  /// Fills as many columns as its `progress` says.
  class Bar: CALayer {
    var stored = 0.0

    override class func needsDisplay(forKey key: String) -> Bool { key == "progress" || key == "stored" }

    override func draw(in ctx: CGContext) {
      ctx.fill(CGRect(x: 0, y: 0, width: value(forKey: "progress") as? Double ?? 0, height: 100))
    }
  }

  let bar = Bar()

  init() { bar.frame = CGRect(x: 0, y: 0, width: 100, height: 100) }

  func animation(of key: String = "progress", from: Double?, to: Double) -> CABasicAnimation {
    let animation = CABasicAnimation(keyPath: key)
    (animation.fromValue, animation.toValue, animation.duration) = (from, to, 1)
    return animation
  }

  @Test func anyInstantIsDrawnWithTheAnimatedValue() throws {
    bar.setValue(10.0, forKey: "progress")
    bar.add(animation(from: 20, to: 60), forKey: nil)
    let (root, renderer) = (canvas(bar), LayerRenderer())
    let areas = try [0.5, 2, 0.25].map { try renderer.bitmap(of: root, at: $0).inkArea }
    #expect(areas == [4000, 1000, 3000])
  }

  @Test func aPropertyThatWasNeverSetStartsFromZero() throws {
    let (_, warnings) = Warnings.collect { bar.add(animation(from: nil, to: 80), forKey: nil) }
    #expect(try warnings == [] && draw(bar, at: 0.25).inkArea == 2000)
  }

  @Test func theModelShowsAgainOnceAClockHasRemovedTheAnimation() throws {
    let clock = LayerClock(showing: canvas(bar))
    bar.setValue(10.0, forKey: "progress")
    bar.add(animation(from: 0, to: 100), forKey: nil)
    clock.advance(to: 0.5)
    #expect(try draw(clock.layer).inkArea == 5000)
    clock.advance(to: 2)
    #expect(try draw(clock.layer).inkArea == 1000)
  }

  @Test func aStoredPropertySaysThatItCannotBeAnimated() {
    let (_, warnings) = Warnings.collect { bar.add(animation(of: "stored", from: 0, to: 1), forKey: nil) }
    #expect(warnings == ["'stored' cannot be animated: it is a stored property; declare it @NSManaged"])
  }
}
