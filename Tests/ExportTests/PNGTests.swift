import MultiplaneExport
import MultiplanePixels
import Testing

@Suite struct PNGTests {
  @Test func everyPremultipliedValueReadsBackUnchanged() throws {
    let bitmap = Bitmap(width: 256, height: 256)
    for a in 0..<256 {
      for c in 0...a { bitmap[c, a] = Pixel(a << 24 | c << 16 | (a - c) << 8 | c / 2) }
    }
    #expect(try CGImage(data: CGImage(bitmap).pngData(), name: "").bitmap.pixels == bitmap.pixels)
  }
}
