import MultiplaneGraphics
import MultiplanePixels
import Testing

@Suite struct ContextTests {
  private let everything = CGRect(x: -100, y: -100, width: 300, height: 300)
  private let red = CGColor(red: 1, green: 0, blue: 0, alpha: 1)

  /// With y down.
  private func picture(_ width: Int = 8, _ height: Int = 8, fill: Pixel = 0, _ draw: (CGContext) -> Void) -> Bitmap {
    let bitmap = Bitmap(width: width, height: height, fill: fill)
    draw(CGContext(bitmap: bitmap, transform: .identity))
    return bitmap
  }

  private func tiny(_ data: UnsafeMutableRawPointer?, row: Int = 0, _ space: CGColorSpace, _ info: UInt32)
    -> CGContext?
  {
    CGContext(data: data, width: 2, height: 2, bitsPerComponent: 8, bytesPerRow: row, space: space, bitmapInfo: info)
  }

  @Test(
    arguments: [
      (1, [255, 128, 0, 255]), (2, [255, 255, 128, 0]), (0x2002, [0, 128, 255, 255]), (0x2001, [255, 0, 128, 255]),
      (5, [255, 128, 0, 255]), (7, [255]),
    ] as [(UInt32, [UInt8])])
  func drawsIntoTheCallersBytesWithYUp(info: UInt32, pixel: [UInt8]) {
    var bytes = [UInt8](repeating: 7, count: 24)
    bytes.withUnsafeMutableBytes {
      let context = tiny($0.baseAddress, row: 12, CGColorSpaceCreateDeviceRGB(), info)
      #expect(context?.ctm == .identity)
      context?.setFillColor(red: 1, green: 0.5, blue: 0, alpha: 1)
      context?.fill(CGRect(x: 0, y: 0, width: 1, height: 1))
    }
    #expect(bytes == Array(repeating: 7, count: 12) + pixel + Array(repeating: 7, count: 12 - pixel.count))
  }

  @Test func bytesWrittenBetweenCallsAreDrawnOver() throws {
    let context = try #require(tiny(nil, CGColorSpaceCreateDeviceGray(), 0))
    let bytes = try #require(context.data).assumingMemoryBound(to: UInt8.self)
    bytes[0] = 200
    context.setFillColor(gray: 0, alpha: 0.2)
    context.fill(everything)
    #expect(
      bytes[0] == 160 && context.makeImage()?.bitmap.pixels == [0xFFA0_A0A0, 0xFF00_0000, 0xFF00_0000, 0xFF00_0000])
  }

  @Test func unsupportedLayoutsAreReported() {
    let (made, warnings) = Warnings.collect {
      tiny(nil, CGColorSpaceCreateDeviceRGB(), CGImageAlphaInfo.last.rawValue)
    }
    #expect(made == nil && warnings.count == 1)
  }

  @Test func stateIsSavedAndPathsKeepTheTransformTheyWereAddedUnder() {
    let bitmap = picture {
      $0.saveGState()
      $0.scaleBy(x: 2, y: 2)
      $0.clip(to: CGRect(x: 1, y: 1, width: 1, height: 1))
      #expect($0.boundingBoxOfClipPath == CGRect(x: 1, y: 1, width: 1, height: 1))
      $0.setFillColor(red)
      $0.addRect(CGRect(x: 0, y: 0, width: 3, height: 1))
      $0.restoreGState()
      $0.fillPath()
      #expect($0.isPathEmpty)
    }
    #expect(bitmap.inkArea == 12 && bitmap[5, 1] == 0xFF00_0000)
  }

  @Test(
    arguments: [
      (CGBlendMode.normal, 0xFF33_66CC), (.multiply, 0xFF29_297A), (.screen, 0xFFD6_A3EB), (.darken, 0xFF33_6699),
      (.difference, 0xFF99_0033), (.clear, 0), (.sourceIn, 0xFF33_66CC), (.sourceOut, 0), (.destinationIn, 0xFFCC_6699),
      (.plusLighter, 0xFFFF_CCFF), (.plusDarker, 0xFF00_0066),
    ] as [(CGBlendMode, Pixel)])
  func blendModesActOnlyUnderTheShape(mode: CGBlendMode, expected: Pixel) {
    let bitmap = picture(fill: 0xFFCC_6699) {
      $0.setBlendMode(mode)
      $0.setFillColor(red: 0.2, green: 0.4, blue: 0.8, alpha: 1)
      $0.fillEllipse(in: CGRect(x: 0, y: 0, width: 8, height: 8))
    }
    #expect(bitmap[4, 4] == expected && bitmap[0, 0] == 0xFFCC_6699)
  }

  @Test func aTransparencyLayerFadesAsAWhole() {
    let bitmap = picture {
      $0.setAlpha(0.2)
      $0.beginTransparencyLayer(auxiliaryInfo: nil)
      $0.fill(everything)
      $0.setFillColor(red)
      $0.fill(everything)
      $0.endTransparencyLayer()
    }
    #expect(bitmap[3, 3] == 0x3333_0000)
  }

  @Test func aShadowIsAGaussianThatIgnoresUserSpace() {
    let bitmap = picture(40, 4) {
      $0.scaleBy(x: 2, y: 2)
      $0.setShadow(offset: CGSize(width: 50, height: 0), blur: 8, color: .black)
      $0.fill(CGRect(x: -115, y: -100, width: 100, height: 200))
    }
    for x in 0..<40 {
      let expected = 255 * erfc((Double(x) + 0.5 - 20) / (4 * 2.0.squareRoot())) / 2
      #expect(abs(Double(bitmap[x, 2] >> 24) - expected) < 4)
    }
  }

  @Test func masksWeighByGrayAndMultiply() {
    let gray = CGImage(Bitmap(width: 1, height: 1, fill: 0xFF80_8080))
    let bitmap = picture {
      for width in [6, 4] { $0.clip(to: CGRect(x: 2, y: 0, width: width, height: 8), mask: gray) }
      $0.fill(everything)
    }
    #expect((0..<8).map { bitmap[$0, 3] >> 24 } == [0, 0, 64, 64, 64, 64, 0, 0])
  }

  @Test(arguments: [2.0, 2e7]) func anImageHasItsTopAtGreaterY(side: Double) {
    let image = Bitmap(width: 1, height: 2, fill: 0xFF00_00FF)
    image[0, 0] = 0xFFFF_0000
    let bitmap = picture {
      $0.interpolationQuality = .none
      $0.draw(CGImage(image), in: CGRect(x: 4 - side, y: 4 - side, width: side * 2, height: side * 2))
    }
    #expect(bitmap[4, 4] == 0xFFFF_0000 && bitmap[4, 3] == 0xFF00_00FF)
  }

  @Test(arguments: [64, 256]) func aReducedImageIsAveraged(side: Int) {
    let stripes = Bitmap(width: side, height: 8)
    for index in 0..<side * 4 { stripes[index * 2 % side, index * 2 / side] = 0xFF00_0000 }
    let bitmap = picture { $0.draw(CGImage(stripes), in: CGRect(x: 0, y: 0, width: 7, height: 7)) }
    #expect(abs(Int(bitmap[3, 3] >> 24) - 128) < 8)
  }

  @Test func gradients() throws {
    let ramp = try #require(CGGradient(colorSpace: .gray, colorComponents: [0, 1, 1, 1], locations: nil, count: 2))
    let linear = picture {
      $0.drawLinearGradient(ramp, start: CGPoint(x: 2, y: 0), end: CGPoint(x: 6, y: 0), options: .drawsAfterEndLocation)
    }
    #expect(linear[1, 0] == 0 && (2..<8).map { linear[$0, 0] & 255 } == [32, 96, 159, 223, 255, 255])
    let center = CGPoint(x: 0.5, y: 0.5)
    let radial = picture {
      $0.drawRadialGradient(ramp, startCenter: center, startRadius: 1, endCenter: center, endRadius: 6, options: [])
    }
    #expect(radial[0, 0] == 0 && radial[3, 4] == 0xFFCC_CCCC && radial[7, 7] == 0)
    #expect(picture { $0.drawConicGradient(ramp, center: center, angle: 0) }[0, 5] == 0xFF40_4040)
  }

  @Test func withoutAntialiasingPixelsAreWholeOrClear() {
    let bitmap = picture {
      $0.setShouldAntialias(false)
      $0.fillEllipse(in: CGRect(x: 0.3, y: 0.3, width: 7, height: 7))
    }
    #expect(Set(bitmap.pixels) == [0, 0xFF00_0000])
  }

  @Test(arguments: [Double.nan, .infinity, -.infinity, 1e30, -1e30, 1e300, 1e-30, 0])
  func wildNumbersDoNotSpoilLaterDrawing(n: Double) throws {
    let ramp = try #require(CGGradient(colorsSpace: nil, colors: [red, red], locations: nil))
    let image = CGImage(Bitmap(width: 3, height: 3, fill: 0xFF00_FF00))
    let (wild, tame) = (CGRect(x: 1, y: n, width: n, height: 3), CGRect(x: 1, y: 1, width: 5, height: 5))
    let settings: [(CGContext) -> Void] = [
      { _ in }, { $0.scaleBy(x: n, y: 1) }, { $0.scaleBy(x: n, y: n) }, { $0.translateBy(x: n, y: 0) },
      { $0.setLineWidth(n) }, { $0.setAlpha(n) }, { $0.setLineDash(phase: n, lengths: [n, 1]) }, { $0.clip(to: wild) },
      { $0.clip(to: wild, mask: image) }, { $0.setShadow(offset: CGSize(width: n, height: 0), blur: 1) },
    ]
    let bitmap = Warnings.collect {
      picture { context in
        for setting in settings {
          context.saveGState()
          setting(context)
          for rect in [wild, tame] {
            context.fillEllipse(in: rect)
            context.strokeEllipse(in: rect)
            context.draw(image, in: rect, byTiling: rect == wild)
          }
          context.drawLinearGradient(ramp, start: .zero, end: wild.origin, options: [])
          context.restoreGState()
        }
        context.fill(everything)
      }
    }
    #expect(Set(bitmap.value.pixels) == [0xFF00_0000] && bitmap.warnings.allSatisfy { $0.contains("dashes") })
  }
}
