import MultiplanePixels
import Testing

@testable import MultiplaneExport

@Suite struct PNGTests {
  /// libpng checks every CRC, and zlib the Huffman codes.
  private func survives(_ bitmap: Bitmap) throws -> Bool {
    try CGImage(data: CGImage(bitmap).pngData(), name: "written").bitmap.pixels == bitmap.pixels
  }

  @Test func everyPremultipliedValueReadsBackUnchanged() throws {
    #expect(try survives(picture(256, 256) { c, a in c > a ? 0 : a << 24 | c << 16 | (a - c) << 8 | c / 2 }))
  }

  @Test func runsOfEveryLengthSurvive() throws {
    for width in 1...180 { #expect(try survives(picture(width, 2) { x, y in x == 0 ? 0xFF00_0000 + y : 0xFF10_2030 })) }
  }

  @Test func theFilterMatchesPaethAtEveryTie() throws {
    let levels = [0, 1, 2, 3, 4, 127, 128, 254, 255]
    #expect(
      try survives(picture(90, 90) { x, y in (0..<3).reduce(255) { $0 << 8 | levels[noise(x, y * 3 + $1) % 9] } }))
  }

  @Test func groupsJoinUpWhateverTheThreads() throws {
    let bitmap = picture(1000, 200) { x, y in 0xFF00_0000 | (x < 50 ? noise(x, y / 2) : x / 4) }
    #expect(try survives(bitmap))
    #expect(PNG.still(bitmap, threads: 1) == PNG.still(bitmap, threads: 5))
  }

  @Test func theChecksumCoversEveryGroup() {
    // A clear row is its filter's number, 4, and then zeros.
    let bitmap = Bitmap(width: 1000, height: 200)
    var (low, high) = (1, 0)
    for _ in 0..<200 { (low, high) = (low + 4, high + (low + 4) * 4001) }
    let stream = PNGRows(bitmap: bitmap, region: bitmap.box, hasAlpha: true).compress(threads: 2)
    #expect(stream.count > 2)
    #expect(Array(stream.joined().suffix(4)) == [UInt8](bigEndian: (high % 65521) << 16 | low, size: 4))
  }

  @Test func opaquePicturesHaveNoAlphaAndAllAreTagged() {
    let opaque = CGImage(Bitmap(width: 3, height: 3, fill: 0xFF00_0000)).pngData()
    #expect(opaque[25] == 2 && opaque.firstRange(of: Data("sRGB".utf8)) != nil)
    #expect(CGImage(Bitmap(width: 3, height: 3)).pngData()[25] == 6)
  }

  @Test func skewedCountsGiveACompleteCodeWithinTheLimit() {
    let lengths = HuffmanCode(counts: (0..<30).map { 1 << $0 }, lengthLimit: 14).lengths
    #expect(lengths.allSatisfy { (1...14).contains($0) } && lengths.map { 1 << (14 - $0) }.reduce(0, +) == 1 << 14)
  }
}
