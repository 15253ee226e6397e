import MultiplaneCompositor
import TestSupport
import Testing

/// The compositor's quicker paths, each against a slower one or against the reference renderer.
@Suite struct ShortcutTests {
  private func render(_ root: CALayer, with set: InstructionSet) throws -> Bitmap {
    try Compositor(workers: Workers(count: 2, instructionSet: set)).render(LayerRenderer().scene(of: root))
  }

  /// Noise shows any texel that is fetched from the wrong place. The sides run from under a window's to several.
  @Test(arguments: seeds) func everyBuildSamplesTheSameTexels(seed: Int) throws {
    var maker = TreeMaker(seed: seed)
    let root = layer(0, 0, 150, 140) { $0.sublayerTransform = perspective(maker.number(60, 600)) }
    for index in 0..<12 {
      let size = SIMD2(Int(pow(2, maker.number(0, 7))), Int(pow(2, maker.number(0, 7))))
      let noise = Bitmap(width: size.x, height: size.y) { _, _ in
        RGBA(maker.number(0, 1), maker.number(0, 1), maker.number(0, 1), index % 4 == 0 ? 1 : maker.number(0, 1))
      }
      let frame = SIMD2<Double>(size) * pow(2, maker.number(-1.5, 2))
      root.addSublayer(
        layer(maker.number(-20, 120), maker.number(-20, 120), frame.x, frame.y) {
          $0.contents = CGImage(noise)
          $0.transform = turn(maker.number(0, 360), maker.number(-1, 1), maker.number(-1, 1), maker.number(0, 3))
          if index % 3 == 0 { $0.opacity = 0.7 }
          if index % 5 == 0 { ($0.magnificationFilter, $0.minificationFilter) = (.nearest, .nearest) }
          if index == 7 { $0.contentsRect = CGRect(x: 0.2, y: 0.3, width: 0.6, height: 0.5) }
        })
    }
    let portable = try render(root, with: .baseline)
    #expect(!portable.isClear)
    for set in InstructionSet.available { #expect(try render(root, with: set).distance(to: portable) == 0, "\(set)") }
  }

  @Test(arguments: InstructionSet.available) func aLargeCanvasIsWrittenWhole(set: InstructionSet) throws {
    let root = layer(0, 0, 1040, 1030, .red, [layer(100, 0, 940, 1001, .blue)])
    let expected = Bitmap(width: 1040, height: 1030) { x, y in
      x >= 100 && y < 1001 ? RGBA(0, 0, 1, 1) : RGBA(1, 0, 0, 1)
    }
    #expect(try render(root, with: set).pixels == expected.pixels)
  }

  /// Such pictures are painted without an outline.
  @Test(arguments: 0..<4) func smallPicturesWithAClearRimEndWhereTheyShould(seed: Int) throws {
    var maker = TreeMaker(seed: seed)
    let spot = CGImage(
      Bitmap(width: 16, height: 16) { x, y in
        RGBA(1, Double(x) / 16, Double(y) / 16, max(0, 1 - hypot(Double(x) - 7.5, Double(y) - 7.5) / 7))
      })
    let spots = (0..<40).map { _ in
      layer(maker.number(-10, 110), maker.number(-10, 110), 20, 20) {
        ($0.contents, $0.zPosition) = (spot, maker.number(-20, 20))
        $0.transform = turn(maker.number(-40, 40), maker.number(-1, 1), maker.number(-1, 1), 1)
      }
    }
    let window = layer(15, 15, 120, 120, nil, spots) {
      ($0.masksToBounds, $0.sublayerTransform) = (true, perspective(300))
    }
    let root = layer(0, 0, 150, 150, .blue, [window])
    let error = try draw(root).error(from: referenceImage(of: root))
    #expect(error.decibels > 42 && error.wrongPixels == 0, "\(error)")
  }

  /// Faint planes are all cut, strong ones are hidden by halving, and those between go both ways.
  /// Most pixels have an edge, where sixteen samples misjudge a few hundredths of the contrast.
  @Test(arguments: [(26, 42.0), (102, 42), (230, 35)]) func manyTranslucentPlanesCross(alpha: Int, decibels: Double)
    throws
  {
    var maker = TreeMaker(seed: 2)
    let planes = (0..<40).map { index in
      // Bytes hold these colours exactly, so that forty roundings do not add up.
      let color = rgb(Double(index & 1), Double(index >> 1 & 1), Double(index >> 2 & 1), Double(alpha) / 255)
      return layer(5, 5, 40, 40, color) {
        $0.transform = turn(maker.number(10, 70), maker.number(-1, 1), maker.number(-1, 1), maker.number(-1, 1))
        $0.zPosition = maker.number(-8, 8)
      }
    }
    let root = layer(0, 0, 50, 50, .blue, planes) { $0.sublayerTransform = perspective(200) }
    let error = try draw(root).error(from: referenceImage(of: root))
    #expect(error.decibels > decibels && error.wrongPixels == 0, "\(error)")
  }

  /// A power of 1 spreads the depths evenly, and a high one crowds most of them together.
  @Test(arguments: [1.0, 2, 12]) func manyLayersInOneTileAreSortedByDepth(power: Double) throws {
    var maker = TreeMaker(seed: 1)
    let depths = (0..<90).map { pow(maker.number(0, 1), power) * 1000 + Double($0 * 37 % 90) / 100 }
    func stack(_ order: [Int], usesDepth: Bool) throws -> Bitmap {
      let sheets = order.map { index in
        let color = rgb(Double(index % 2), Double(index % 3) / 2, Double(index % 5) / 4, 0.1)
        return layer(0, 0, 40, Double(10 + index % 30), color) { $0.zPosition = usesDepth ? depths[index] : 0 }
      }
      return try draw(layer(0, 0, 40, 40, nil, sheets))
    }
    let listed = Array(depths.indices)
    let expected = try stack(listed.sorted { depths[$0] < depths[$1] }, usesDepth: false)
    #expect(try stack(listed, usesDepth: true).distance(to: expected) == 0)
    #expect(try stack(listed, usesDepth: false).distance(to: expected) > 10)
  }
}
