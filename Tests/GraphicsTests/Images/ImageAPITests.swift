import MultiplaneGraphics
import Testing

@Suite struct ImageAPITests {
  @Test func providersDecodeOnlyTheirOwnFormat() throws {
    let png = try #require(CGDataProvider(url: Pictures.url("srgb.png") as CFURL))
    let jpeg = try #require(CGDataProvider(filename: Pictures.url("plain.jpg").path))
    #expect(
      CGImage(pngDataProviderSource: png, decode: nil, shouldInterpolate: true, intent: .defaultIntent)?.width == 32)
    #expect(
      CGImage(jpegDataProviderSource: jpeg, decode: nil, shouldInterpolate: true, intent: .perceptual)?.width == 32)
    let wrong = Warnings.collect {
      CGImage(pngDataProviderSource: jpeg, decode: nil, shouldInterpolate: true, intent: .defaultIntent)
    }
    #expect(wrong.value == nil && wrong.warnings.first?.hasSuffix("plain.jpg: not a PNG file") == true)
  }

  @Test func sourcesGiveTheirFirstPicture() throws {
    let options = [kCGImageSourceShouldCache: false] as CFDictionary
    let source = try #require(
      CGImageSourceCreateWithData(Data(contentsOf: Pictures.url("animated.gif")) as CFData, options))
    Pictures.expect(try #require(CGImageSourceCreateImageAtIndex(source, 0, nil)), shows: Pictures.colors, within: 0)
    let second = Warnings.collect { CGImageSourceCreateImageAtIndex(source, 1, ["other": 1] as CFDictionary) }
    #expect(second.value == nil && second.warnings.count == 2)
    #expect(Warnings.collect { CGImageSourceCreateWithURL(Pictures.url("missing") as CFURL, nil) }.value == nil)
  }

  @Test func croppingTakesWholePixelsWithinThePicture() throws {
    let image = try Pictures.load("srgb.png")
    #expect(
      image.cropping(to: CGRect(x: 15.5, y: 8.2, width: 1, height: 0.5))?.rgbaBytes == [
        60, 90, 200, 255, 128, 128, 128, 255,
      ])
    #expect(image.cropping(to: CGRect(x: 30, y: -5, width: 1e300, height: 6))?.rgbaBytes.count == 2 * 4)
    #expect(image.cropping(to: .infinite)?.rgbaBytes == image.rgbaBytes)
    for rect in [
      CGRect.null, .zero, CGRect(x: 32, y: 0, width: 1, height: 1), CGRect(x: .nan, y: 0.0, width: 1, height: 1),
    ] {
      #expect(image.cropping(to: rect) == nil)
    }
  }

  @Test func layoutsHaveApplesNumbers() {
    #expect(CGImageAlphaInfo.premultipliedFirst.rawValue | CGBitmapInfo.byteOrder32Little.rawValue == 8194)
    #expect(CGBitmapInfo(alpha: .premultipliedLast, byteOrder: .order32Big).rawValue == 16385)
  }
}
