import TestSupport
import Testing

let red: SIMD4<Double> = [1, 0, 0, 1]
let green: SIMD4<Double> = [0, 1, 0, 1]
let blue: SIMD4<Double> = [0, 0, 1, 1]

/// 20 by 10 pixels: red above blue on the left, and green on the right.
let flag = CGImage(Bitmap(width: 20, height: 10) { x, y in RGBA(x >= 10 ? green : y < 5 ? red : blue) })

@Suite struct PictureTests {
  @Test(arguments: [
    (CALayerContentsGravity.resize, [0, 0, 100, 100]), (.resizeAspect, [0, 25, 100, 50]), (.center, [40, 45, 20, 10]),
    (.top, [40, 90, 20, 10]), (.bottomLeft, [0, 0, 20, 10]), (.right, [80, 45, 20, 10]),
    (.init(rawValue: "odd"), [40, 45, 20, 10]),
  ]) func gravityPlacesThePicture(gravity: CALayerContentsGravity, box: [Int]) throws {
    let picture = try draw(layer(0, 0, 100, 100) { ($0.contents, $0.contentsGravity) = (flag, gravity) })
    #expect(picture.inkBox == CGRect(x: box[0], y: box[1], width: box[2], height: box[3]))
  }

  @Test func aPictureAtItsOwnScaleIsCopiedExactly() throws {
    let made = layer(0, 0, 10, 5) { ($0.contents, $0.contentsScale, $0.contentsGravity) = (flag, 2, .center) }
    #expect(try draw(made, scale: 2).pixels == flag.bitmap.pixels)
    made.isGeometryFlipped = true
    #expect(try draw(made, scale: 2).pixels == flag.bitmap.pixels, "pictures stay upright")
  }

  @Test func aCropDoesNotBleedAndExtendsPastThePicture() throws {
    let made = layer(0, 0, 100, 100) {
      ($0.contents, $0.contentsRect) = (flag, CGRect(x: 0, y: 0.5, width: 0.5, height: 2))
    }
    #expect(try draw(made).pixels.allSatisfy { $0 == 0xFF00_00FF })
  }

  @Test func nineSlicesKeepTheirCorners() throws {
    let frame = CGImage(Bitmap(width: 9, height: 9) { x, y in RGBA(min(x, y) < 3 || max(x, y) > 5 ? red : blue) })
    let made = layer(0, 0, 100, 60) {
      ($0.contents, $0.contentsCenter) = (frame, CGRect(x: 1.0 / 3, y: 1.0 / 3, width: 1.0 / 3, height: 1.0 / 3))
    }
    #expect(
      try draw(made).distance(
        to: Bitmap(width: 100, height: 60) { x, y in RGBA(min(x, y) < 3 || x > 96 || y > 56 ? red : blue) }) == 0)
  }

  @Test func magnificationIsLinearOrNearest() throws {
    let made = layer(0, 0, 100, 10) {
      $0.contents = CGImage(Bitmap(width: 2, height: 1) { x, _ in x == 0 ? .black : .white })
    }
    #expect(try draw(made).has([0.31, 0.31, 0.31, 1], at: 40, 5, tolerance: 1.5))
    made.magnificationFilter = .nearest
    #expect(try draw(made).has([0, 0, 0, 1], at: 49, 5) && draw(made).has(.one, at: 50, 5))
  }

  @Test(arguments: [(0.1, 0.0, 0.0), (0.5, 80, 0), (0.5, 80, 45)]) func fineDetailDoesNotShimmer(
    scale: Double, tilt: Double, spin: Double
  ) throws {
    let stripes = CGImage(Bitmap(width: 1000, height: 1000) { _, y in y % 3 == 0 ? .white : .black })
    for shift in [0, 0.3, 0.6] {
      let face = layer(50 - 500 * scale, 50 + shift - 500 * scale, 1000 * scale, 1000 * scale) {
        ($0.contents, $0.transform) = (stripes, CATransform3DConcat(turn(spin, 0, 0, 1), turn(tilt, 1, 0, 0)))
      }
      let picture = try draw(canvas(face))
      // Sampled at points, these stripes would swing from 0 to 255.
      #expect((30..<70).allSatisfy { picture.has([1.0 / 3, 1.0 / 3, 1.0 / 3, 1], at: 50, $0, tolerance: 24) })
    }
  }

  @Test func aGrazingPictureStaysSharpAcrossTheTilt() throws {
    let stripes = CGImage(Bitmap(width: 100, height: 400) { x, _ in x % 2 == 0 ? .white : .black })
    let picture = try draw(
      canvas(layer(0, -150, 100, 400) { ($0.contents, $0.transform) = (stripes, turn(85, 1, 0, 0)) }))
    #expect(picture.has(.one, at: 50, 50) && picture.has([0, 0, 0, 1], at: 51, 50))
  }
}

@Suite struct KindTests {
  func disc(_ edit: (CAShapeLayer) -> Void = { _ in }) -> CAShapeLayer {
    make(CAShapeLayer(), 0, 0, 100, 100) {
      $0.path = CGPath(ellipseIn: CGRect(x: 20, y: 20, width: 60, height: 60), transform: nil)
      edit($0)
    }
  }

  @Test func shapesFillAndStrokeTheirArea() throws {
    #expect(abs(try draw(disc()).inkArea / (.pi * 900) - 1) < 0.005)
    let arc = disc { ($0.fillColor, $0.strokeColor, $0.lineWidth, $0.strokeEnd) = (nil, .red, 4, 0.25) }
    #expect(abs(try draw(arc).inkArea / (.pi * 60) - 1) < 0.01)
  }

  @Test(arguments: [10.0, 3000]) func aShapeNearTheCameraStaysSharp(zoom: Double) throws {
    // The circle's left side stays at x = 50, however much it is enlarged.
    let root = canvas(disc { ($0.anchorPoint, $0.zPosition) = (CGPoint(x: 0.2, y: 0.5), 100 - 100 / zoom) })
    root.sublayerTransform = perspective(100)
    let picture = try draw(root)
    #expect(picture.has(.zero, at: 48, 50) && picture.has([0, 0, 0, 1], at: 51, 50))
  }

  @Test func aLargeShapeHasNoSeamsBetweenItsCells() throws {
    let sheet = make(CAShapeLayer(), 0, 0, 100, 100) {
      ($0.path, $0.fillColor) = (
        CGPath(rect: CGRect(x: -4950, y: -4950, width: 10000, height: 10000), transform: nil), rgb(0, 0, 0, 0.6)
      )
      $0.transform = turn(30, 1, 0, 1)
    }
    #expect(try draw(canvas(sheet)).pixels.allSatisfy { $0 == 0x9900_0000 })
  }

  @Test func whatOnlyMovesIsNotDrawnAgain() throws {
    let card = layer(0, 0, 50, 50, nil, [disc(), make(CATextLayer(), 0, 0, 50, 50) { $0.string = "A" }]) {
      $0.shadowOpacity = 1
    }
    let (root, renderer) = (canvas(card), LayerRenderer())
    _ = try renderer.image(of: root)
    let drawn = renderer.compositor.cache.usage.drawn
    (card.position, card.transform, card.opacity) = (CGPoint(x: 40.3, y: 30), turn(20, 0, 0, 1), 0.5)
    _ = try renderer.image(of: root)
    #expect(drawn > 0 && renderer.compositor.cache.usage.drawn == drawn)
    renderer.cacheBudget = 20_000
    _ = try renderer.image(of: root)
    #expect(renderer.compositor.cache.usage.bytes <= 20_000)
  }

  @Test func gradientsFollowTheirFormulas() throws {
    func share(_ type: CAGradientLayerType, to end: CGPoint, at x: Int, _ y: Int) throws -> Double {
      let made = make(CAGradientLayer(), 0, 0, 200, 100) {
        ($0.colors, $0.type, $0.startPoint, $0.endPoint) = (
          [CGColor.black, CGColor.white], type, CGPoint(x: 0.5, y: 0.5), end
        )
      }
      return Double(try draw(made).channels(x, y).x) / 255
    }
    let (u, v) = (40.5 / 200, 30.5 / 100)
    #expect(abs(try share(.axial, to: CGPoint(x: 1, y: 1), at: 140, 80) - (u + v)) < 0.005)
    #expect(abs(try share(.radial, to: CGPoint(x: 1, y: 0.9), at: 140, 80) - hypot(u / 0.5, v / 0.4)) < 0.005)
    #expect(abs(try share(.conic, to: CGPoint(x: 0.5, y: 0), at: 140, 80) - (0.25 + atan2(v, u) / 2 / .pi)) < 0.005)
    #expect(try share(.axial, to: CGPoint(x: 0.6, y: 0.5), at: 190, 0) == 1)
  }

  @Test func gradientStopsAndCorners() throws {
    let made = make(CAGradientLayer(), 0, 0, 100, 100) {
      ($0.colors, $0.locations, $0.cornerRadius) = ([CGColor.red, CGColor.green, CGColor.blue], [0.2, 0.305, 0.9], 20)
    }
    let picture = try draw(made)
    #expect(
      picture.has(red, at: 50, 10) && picture.has(green, at: 50, 30, tolerance: 2) && picture.has(.zero, at: 1, 1))
    made.locations = [0, 1]
    #expect(try draw(made).inkArea == 0)
  }

  @Test func textStartsAtTheTopAndStaysUpright() throws {
    let text = make(CATextLayer(), 0, 0, 100, 100) { ($0.string, $0.fontSize, $0.alignmentMode) = ("T", 40, .right) }
    let upright = try draw(canvas(text))
    #expect(upright.inkBox.maxY < 45 && upright.inkBox.maxX > 95 && (26...32).contains(upright.inkBox.height))
    #expect(try draw(layer(0, 0, 100, 100, nil, [text]) { $0.isGeometryFlipped = true }).distance(to: upright) == 0)
  }

  @Test func replicasStepInPlaceAndColour() throws {
    let row = make(CAReplicatorLayer(), 0, 0, 100, 100, nil, [layer(0, 0, 10, 10, .white)]) {
      ($0.instanceCount, $0.instanceTransform, $0.instanceRedOffset, $0.instanceAlphaOffset) = (
        4, turn(90, 0, 0, 1), -0.25, -0.2
      )
    }
    let picture = try draw(row)
    #expect(
      picture.has(.one, at: 5, 5) && picture.has([0.6, 0.8, 0.8, 0.8], at: 95, 5)
        && picture.has([0.1, 0.4, 0.4, 0.4], at: 5, 95))
    row.instanceCount = 0
    #expect(try draw(row).inkArea == 0)
  }

  @Test(arguments: [false, true]) func replicasKeepDepthOnRequest(preserves: Bool) throws {
    let row = make(CAReplicatorLayer(), 0, 0, 100, 100, nil, [layer(40, 40, 20, 20, .red)]) {
      ($0.instanceCount, $0.instanceTransform, $0.preservesDepth) = (
        2, CATransform3DMakeTranslation(0, 0, 50), preserves
      )
    }
    #expect(
      try draw(layer(0, 0, 100, 100, nil, [row]) { $0.sublayerTransform = perspective(100) }).inkArea
        == (preserves ? 1600 : 400))
  }
}

@Suite struct DrawingTests {
  final class Painter: CALayerDelegate {
    var calls: [String] = []

    func draw(_ layer: CALayer, in ctx: CGContext) {
      calls.append("draw")
      ctx.setFillColor(.red)
      ctx.fill(CGRect(x: 0, y: 0, width: 30, height: 10))
    }

    func layoutSublayers(of layer: CALayer) {
      calls.append("layout")
      layer.sublayers?.first?.frame = CGRect(x: layer.bounds.width - 10, y: 0, width: 10, height: 10)
    }
  }

  @Test func aDelegateLaysOutAndDrawsOnlyWhenAsked() throws {
    let painter = Painter()
    let made = layer(0, 0, 100, 100, nil, [layer(0, 0, 0, 0, .blue)]) { $0.delegate = painter }
    made.setNeedsDisplay()
    #expect(try draw(made).has(red, at: 29, 9) && draw(made).has(blue, at: 95, 5) && draw(made).inkArea == 400)
    made.position.x += 5
    _ = try draw(made)
    #expect(painter.calls.filter { $0 == "draw" }.count == 1 && painter.calls.first == "layout")
  }

  @Test func aSubclassDrawsAtItsContentsScale() throws {
    final class Dot: CALayer {
      override func draw(in ctx: CGContext) { ctx.fill(CGRect(x: 0.5, y: 0, width: 0.5, height: 0.5)) }
    }
    let dot = make(Dot(), 0, 0, 4, 4) { $0.contentsScale = 2 }
    dot.setNeedsDisplay()
    #expect(try draw(dot, scale: 2).inkBox == CGRect(x: 1, y: 0, width: 1, height: 1))
  }

  @Test func renderInAContextKeepsPerspective() throws {
    let root = canvas(layer(10, 10, 70, 60, .red) { ($0.transform, $0.contents) = (turn(50, 0, 1, 0), flag) })
    root.sublayerTransform = perspective(150)
    let context = try #require(
      CGContext(
        data: nil, width: 200, height: 200, bitsPerComponent: 8, bytesPerRow: 0, space: CGColorSpaceCreateDeviceRGB(),
        bitmapInfo: CGImageAlphaInfo.premultipliedLast.rawValue))
    context.concatenate(CGAffineTransform(2, 0, 0, -2, 0, 200))
    root.render(in: context)
    #expect(try #require(context.makeImage()).bitmap.distance(to: draw(root, scale: 2)) <= 1)
  }
}
