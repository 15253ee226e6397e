import TestSupport
import Testing

let red: SIMD4<Double> = [1, 0, 0, 1]
let green: SIMD4<Double> = [0, 1, 0, 1]
let blue: SIMD4<Double> = [0, 0, 1, 1]

@Suite struct RuleTests {
  @Test func perspectiveEnlargesWhatIsNear() throws {
    let root = canvas(layer(40, 40, 20, 20, .red) { $0.zPosition = 100 })
    root.sublayerTransform = perspective(200)
    #expect(try draw(root).inkBox == CGRect(x: 30, y: 30, width: 40, height: 40))
  }

  @Test(arguments: [false, true]) func onlyATransformLayerShowsTheBackOfACard(sharesSpace: Bool) throws {
    let faces = [(CGColor.green, 0.0), (.red, 180)].map { color, angle in
      layer(0, 0, 60, 60, color) { ($0.transform, $0.isDoubleSided) = (turn(angle, 0, 1, 0), false) }
    }
    let card = make(sharesSpace ? CATransformLayer() : CALayer(), 20, 20, 60, 60, nil, faces) {
      $0.transform = turn(180, 0, 1, 0)
    }
    #expect(try draw(canvas(card)).has(sharesSpace ? red : green, at: 50, 50))
  }

  @Test func aMirrorDoesNotTurnALayerAway() throws {
    for (scale, area) in [([-1.0, 1, 1], 400.0), ([1, 1, -1], 0)] {
      let face = layer(0, 0, 20, 20, .red) {
        ($0.transform, $0.isDoubleSided) = (CATransform3DMakeScale(scale[0], scale[1], scale[2]), false)
      }
      #expect(try draw(canvas(face)).inkArea == area)
    }
  }

  @Test func aTiltedLayerCutsThroughALaterSibling() throws {
    let flat = layer(0, 0, 100, 100, .blue)
    let root = canvas(layer(0, 0, 100, 100, .red) { $0.transform = turn(45, 1, 0, 0) }, flat)
    #expect(try draw(root).has(blue, at: 50, 49) && draw(root).has(red, at: 50, 50))
    flat.zPosition = 36
    #expect(try draw(root).has(blue, at: 50, 80))
  }

  @Test(arguments: [0.0, 55, 125, 180]) func coplanarLayersKeepTheTreesOrder(angle: Double) throws {
    for spin in stride(from: 0.0, to: 90, by: 7) {
      let space = make(
        CATransformLayer(), 0, 0, 100, 100, nil,
        [layer(0, 0, 100, 100, .red), layer(20, 20, 60, 60, .green), layer(40, 30, 20, 40, .blue)])
      space.transform = CATransform3DConcat(turn(spin, 0, 0, 1), turn(angle, 1, 0, 0))
      let root = canvas(space)
      root.sublayerTransform = perspective(300)
      #expect(try draw(root).has(blue, at: 50, 50))
    }
  }

  @Test func aTinyZPositionCounts() throws {
    #expect(
      try draw(canvas(layer(0, 0, 99, 99, .red) { $0.zPosition = 1e-4 }, layer(0, 0, 99, 99, .blue))).has(
        red, at: 50, 50))
  }

  @Test func aCutAddsNoGapAndNoDoubleLine() throws {
    let planes = [45.0, -45].map { angle in
      layer(-100, -100, 300, 300, .black) { ($0.opacity, $0.transform) = (0.5, turn(angle, 0, 1, 0)) }
    }
    let space = make(CATransformLayer(), 0, 0, 100, 100, nil, planes) { $0.transform = turn(10, 0, 0, 1) }
    let picture = try draw(layer(0, 0, 100, 100, .white, [space]))
    #expect(picture.distance(to: Bitmap(width: 100, height: 100, fill: 0xFF40_4040)) <= 1)
  }

  @Test(arguments: [LayerRenderer.Edges.smooth, .layer]) func abuttingLayersLeaveNoSeam(edges: LayerRenderer.Edges)
    throws
  {
    for angle in [0.0, 17, 45, 90] {
      // Each tile is a group with a clip of its own, which must not bring the seams back.
      let tiles = (0..<400).map { index in
        layer(
          Double(index % 20) * 15 - 99.5, Double(index / 20) * 15 - 99.5, 15, 15, nil, [layer(-5, -5, 25, 25, .red)]
        ) {
          ($0.opacity, $0.masksToBounds) = (0.6, true)
        }
      }
      let root = canvas(layer(0, 0, 100, 100, nil, tiles) { $0.transform = turn(angle, 0, 0, 1) })
      #expect(
        try LayerRenderer(edges: edges).bitmap(of: root).distance(
          to: Bitmap(width: 100, height: 100, fill: 0x9999_0000)) == 0)
    }
  }

  @Test func edgesCoverTheirArea() throws {
    let face = layer(20.3, 20.6, 50, 40, .red) { ($0.transform, $0.cornerRadius) = (turn(23, 0, 0, 1), 15) }
    #expect(abs(try draw(canvas(face)).inkArea - (2000 - (4 - .pi) * 225)) < 2)
  }

  @Test func hardEdgesTestThePixelsCentre() throws {
    let face = layer(10.4, 10, 20.2, 20, .red)
    let renderer = LayerRenderer(edges: .layer)
    #expect(try renderer.bitmap(of: canvas(face)).inkArea == 21 * 20)
    face.allowsEdgeAntialiasing = true
    #expect(try renderer.bitmap(of: canvas(face)).has(red * 0.6, at: 10, 20, tolerance: 8))
  }

  @Test func opacityFadesAGroupButEachChildOfATransformLayer() throws {
    func overlap(_ parent: CALayer, groups: Bool = true) throws -> Bitmap {
      try draw(
        canvas(
          make(parent, 0, 0, 100, 100, nil, [layer(0, 0, 60, 60, .red), layer(40, 40, 60, 60, .blue)]) {
            ($0.opacity, $0.allowsGroupOpacity) = (0.5, groups)
          }))
    }
    #expect(try overlap(CALayer()).has(blue * 0.5, at: 50, 50))
    #expect(try overlap(CATransformLayer()).has([0.25, 0, 0.5, 0.75], at: 50, 50))
    #expect(try overlap(CALayer(), groups: false).has([0.25, 0, 0.5, 0.75], at: 50, 50))
  }

  @Test func theBorderLiesOverSublayersAndTheBackgroundUnderThem() throws {
    let parent = layer(0, 0, 100, 100, .red, [layer(0, 0, 50, 100, .green) { $0.zPosition = -50 }]) {
      ($0.borderWidth, $0.borderColor) = (10, .blue)
    }
    let picture = try draw(parent)
    #expect(picture.has(blue, at: 5, 50) && picture.has(green, at: 30, 50) && picture.has(red, at: 70, 50))
  }

  @Test func whatIsBehindTheEyeIsCutAway() throws {
    // The floor lies 20 below the eye, so its far end, 1,000 away, is seen 2 below the horizon.
    let root = canvas(layer(-5000, -830, 10000, 1800, .red) { $0.transform = turn(90, 1, 0, 0) })
    root.sublayerTransform = perspective(100)
    #expect(try draw(root).inkBox == CGRect(x: 0, y: 52, width: 100, height: 48))
  }

  @Test(arguments: [Double.nan, .infinity, -.infinity, 1e30, -1e30, 1e300, 0, 1e-300, -5]) func oddNumbersBreakNothing(
    odd: Double
  ) throws {
    let keys = [
      "position.x", "zPosition", "bounds.size.width", "bounds.origin.y", "anchorPoint.x", "cornerRadius", "borderWidth",
      "opacity",
      "transform.scale", "transform.rotation.y", "sublayerTransform.scale.x", "shadowRadius", "shadowOffset.width",
      "contentsScale",
      "contentsRect.size.width", "contentsCenter.origin.x", "speed", "duration", "filters.gaussianBlur.inputRadius",
      "backgroundFilters.gaussianBlur.inputRadius",
    ]
    for key in keys {
      let victim = layer(10, 10, 40, 40, .red, [layer(5, 5, 10, 10, .green)]) {
        ($0.cornerRadius, $0.borderWidth, $0.shadowOpacity, $0.transform) = (4, 2, 1, turn(30, 1, 1, 0))
        $0.contents = CGImage(Bitmap(width: 9, height: 9, fill: 0xFF00_FF00))
        ($0.filters, $0.backgroundFilters) = (
          [filter("gaussianBlur", "inputRadius", 1)], [filter("gaussianBlur", "inputRadius", 1)]
        )
        $0.setValue(odd, forKeyPath: key)
      }
      let root = canvas(
        layer(0, 0, 100, 100, nil, [victim]) { $0.sublayerTransform = perspective(90) }, layer(90, 90, 10, 10, .blue))
      #expect(try draw(root).has(blue, at: 95, 95), "\(key)")
    }
  }

  @Test func manyCrossingPlanesMatchTheReference() throws {
    for opacity in [1, 0.3] as [Float] {
      var maker = TreeMaker(seed: 5)
      let planes = (0..<70).map { _ in
        layer(0, 0, 64, 64, rgb(maker.number(0, 1), maker.number(0, 1), 0.5)) {
          ($0.transform, $0.zPosition, $0.opacity) = (
            turn(maker.number(0, 60), maker.number(-1, 1), maker.number(-1, 1), 0), maker.number(-9, 9), opacity
          )
        }
      }
      let root = layer(0, 0, 64, 64, .black, planes)
      let error = try draw(root).error(from: referenceImage(of: root))
      #expect(error.decibels > 40 && error.wrongPixels <= 8, "\(error)")
    }
  }

  @Test func aMovingLayerRepaintsOnlyItsTiles() throws {
    let mover = layer(10, 10, 20, 20, .red)
    let stills: [CALayer] = (0..<1000).map { (index: Int) in
      layer(Double(index % 32 * 20), Double(index / 32 * 20), 15, 15, .blue)
    }
    let root = layer(0, 0, 640, 640, .white, stills + [mover])
    let renderer = LayerRenderer()
    let first = try renderer.bitmap(of: root)
    mover.position.x += 64
    #expect(try renderer.bitmap(of: root).has(red, at: 80, 20))
    #expect(renderer.compositor.paintedTileCount == 2)
    #expect(first.has(red, at: 20, 20), "a picture that is still held must not change")
    _ = try renderer.bitmap(of: root)
    #expect(renderer.compositor.paintedTileCount == 0)
  }

  @Test func aBackdropSeesPastTheClipThatHoldsIt() throws {
    // Enough siblings to be planned as a job, after a faded layer that must not be taken for the glass's parent.
    let glass = layer(0, 0, 64, 64) { $0.backgroundFilters = [filter("gaussianBlur", "inputRadius", 8)] }
    let window = layer(64, 0, 64, 64, nil, [glass] + (0..<200).map { _ in CALayer() }) { $0.masksToBounds = true }
    let picture = try draw(
      layer(
        0, 0, 192, 64, .black, [layer(0, 0, 192, 64, .white, [layer(0, 0, 9, 9, .red)]) { $0.opacity = 0.5 }, window]))
    #expect(picture.has([0.5, 0.5, 0.5, 1], at: 65, 40, tolerance: 1.5))
  }

  @Test func limitsAreRefusedByName() throws {
    func refusal(_ root: CALayer) -> String { #expect(throws: MultiplaneError.self) { try draw(root) }?.cause ?? "" }
    #expect(refusal(layer(0, 0, 20_000, 10)).contains("16,384"))
    #expect(refusal(CALayer()).contains("empty"))
    #expect(refusal((0..<600).reduce(canvas()) { inner, _ in canvas(inner) }).contains("512"))
    #expect(
      refusal(
        (0..<3).reduce(canvas()) { inner, _ in
          make(CAReplicatorLayer(), 0, 0, 9, 9, nil, [inner]) { $0.instanceCount = 1000 }
        }
      ).contains("1,000,000"))
    let deep = (0..<510).reduce(layer(0, 0, 9, 9, .red)) { inner, _ in
      layer(0, 0, 9, 9, nil, [inner]) { $0.opacity = 0.999 }
    }
    #expect(try draw(deep).has(red, at: 4, 4))
  }
}
