import MultiplaneGraphics
import MultiplanePixels
import Testing

/// A PNG file, written straight from the standard without compression.
private struct PNGFile {
  var width: Int
  var height: Int
  var depth = 8
  var colorType = 6
  var isInterlaced = false
  var isCrushed = false
  var extras: [(String, [UInt8])] = []

  static func number(_ value: Int, _ size: Int = 4) -> [UInt8] {
    (0..<size).reversed().map { UInt8(truncatingIfNeeded: value >> ($0 * 8)) }
  }

  func decode(_ samples: (_ x: Int, _ y: Int) -> [Int]) throws -> CGImage {
    let adam7 = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2)]
    var rows: [[UInt8]] = []
    for (left, top, across, down) in isInterlaced ? adam7 : [(0, 0, 1, 1)] where left < width {
      for y in stride(from: top, to: height, by: down) {
        rows.append([0] + pack(stride(from: left, to: width, by: across).flatMap { samples($0, y) }))
      }
    }
    var stream: [UInt8] = []
    for row in rows + [[]] {
      stream += [row.isEmpty ? 1 : 0] + Self.number(~row.count << 16 | row.count).reversed() + row
    }
    let (low, high) = rows.joined().reduce((1, 0)) { (($0.0 + Int($1)) % 65521, ($0.0 + $0.1 + Int($1)) % 65521) }
    return try decode(stream: isCrushed ? stream : [0x78, 1] + stream + Self.number(high << 16 | low))
  }

  func decode(stream: [UInt8]) throws -> CGImage {
    let header =
      Self.number(width) + Self.number(height) + [UInt8(depth), UInt8(colorType), 0, 0, isInterlaced ? 1 : 0]
    var chunks = [("IHDR", header)] + extras + [("IDAT", stream), ("IEND", [])]
    if isCrushed { chunks.insert(("CgBI", [0x50, 0, 0x20, 2]), at: 0) }
    let table = (0..<256).map { (0..<8).reduce($0) { crc, _ in crc >> 1 ^ (crc & 1) * 0xEDB8_8320 } }
    var file: [UInt8] = [0x89, 0x50, 0x4E, 0x47, 13, 10, 26, 10]
    for (name, body) in chunks {
      let crc = (name.utf8 + body).reduce(0xFFFF_FFFF) { table[($0 ^ Int($1)) & 255] ^ $0 >> 8 }
      file += Self.number(body.count) + name.utf8 + body + Self.number(~crc)
    }
    return try CGImage(data: Data(file), name: "made.png")
  }

  private func pack(_ samples: [Int]) -> [UInt8] {
    if depth == 8 { return samples.map(UInt8.init) }
    if depth == 16 { return samples.flatMap { Self.number($0, 2) } }
    var bytes = [UInt8](repeating: 0, count: (samples.count * depth + 7) / 8)
    for (i, sample) in samples.enumerated() { bytes[i * depth / 8] |= UInt8(sample << (8 - depth - i * depth % 8)) }
    return bytes
  }
}

@Suite struct PNGReadingTests {
  /// The nearest pixel to a straight colour whose samples run up to `white`.
  private func nearest(_ rgba: [Int], white: Int) -> Pixel {
    let values = [white, rgba[0], rgba[1], rgba[2]]
    return values.reduce(0) { $0 << 8 | Pixel((Double($1 * rgba[3] * 255) / Double(white * white)).rounded()) }
  }

  @Test(
    arguments: [(0, 1), (0, 2), (0, 4), (0, 8), (0, 16), (2, 8), (2, 16), (4, 8), (4, 16), (6, 8), (6, 16)],
    [false, true])
  func everyKindOfSample(kind: (type: Int, depth: Int), isInterlaced: Bool) throws {
    let white = 1 << kind.depth - 1
    let count = [1, 0, 3, 0, 2, 0, 4][kind.type]
    func samples(_ x: Int, _ y: Int) -> [Int] { (0..<count).map { (x * 7919 + y * 30011 + $0 * 12345) & white } }
    let file = PNGFile(width: 11, height: 9, depth: kind.depth, colorType: kind.type, isInterlaced: isInterlaced)
    let expected = (0..<99).map { i in
      let s = samples(i % 11, i / 11)
      return nearest((count < 3 ? [s[0], s[0]] + s : s) + [white], white: white)
    }
    #expect(try file.decode(samples).bitmap.pixels == expected)
  }

  @Test func everyPairOfBytesIsRoundedToNearest() throws {
    let pixels = try PNGFile(width: 256, height: 256).decode { x, y in [x, 255 - x, x, y] }.bitmap.pixels
    #expect((0..<65536).allSatisfy { pixels[$0] == nearest([$0 & 255, ~$0 & 255, $0 & 255, $0 >> 8], white: 255) })
  }

  @Test(arguments: [1, 2, 4, 8]) func palettes(depth: Int) throws {
    let extras: [(String, [UInt8])] = [("PLTE", [255, 0, 0, 1, 2, 3]), ("tRNS", [0x40])]
    let image = try PNGFile(width: 2, height: 1, depth: depth, colorType: 3, extras: extras).decode { x, _ in [x] }
    #expect(image.bitmap.pixels == [0x4040_0000, 0xFF01_0203])
  }

  @Test func aColorKeyIsClear() throws {
    let file = PNGFile(width: 2, height: 1, depth: 16, colorType: 0, extras: [("tRNS", [0x80, 0x80])])
    #expect(try file.decode { x, _ in [0x8080 + x] }.bitmap.pixels == [0, 0xFF80_8080])
  }

  /// The stored rows are 1 2 3 and 4 5 6. EXIF says on which sides the first row and column belong.
  @Test(arguments: zip(1...8, ["123456", "321654", "654321", "456123", "142536", "415263", "635241", "362514"]))
  func orientations(code: Int, expected: String) throws {
    let exif: [UInt8] = [0x49, 0x49, 42, 0, 8, 0, 0, 0, 1, 0, 0x12, 1, 3, 0, 1, 0, 0, 0, UInt8(code), 0, 0, 0]
    let image = try PNGFile(width: 3, height: 2, colorType: 0, extras: [("eXIf", exif)]).decode { [$1 * 3 + $0 + 1] }
    #expect(image.width == (code < 5 ? 3 : 2))
    #expect(image.bitmap.pixels.map { String($0 & 255) }.joined() == expected)
  }

  @Test func gammaAndCodePoints() throws {
    func decode(_ name: String, _ body: [UInt8]) throws -> CGImage {
      try PNGFile(width: 2, height: 2, colorType: 2, extras: [(name, body)]).decode {
        Array(Pictures.colors[$1 * 2 + $0][1...])
      }
    }
    let linear = Pictures.colors.map { $0.map { Pictures.encode(Double($0) / 255) } }
    Pictures.expect(try decode("gAMA", PNGFile.number(100_000)), shows: linear, within: 1)
    Pictures.expect(try decode("gAMA", PNGFile.number(45455)), shows: Pictures.colors, within: 0)
    Pictures.expect(try decode("cICP", [12, 13, 0, 1]), shows: Pictures.colors.map(Pictures.fromP3), within: 1)
    #expect(try Warnings.collect { try decode("cICP", [9, 16, 0, 1]) }.warnings.first?.contains("(PQ)") == true)
  }

  @Test func xcodesVariantIsPremultipliedBGRA() throws {
    let image = try PNGFile(width: 1, height: 2, isCrushed: true).decode { _, y in [1, 2, 3 + y, 100] }
    #expect(image.bitmap.pixels == [0x6403_0201, 0x6404_0201])
  }

  @Test func aHugeHeaderIsRefused() {
    let error = #expect(throws: MultiplaneError.self) { try PNGFile(width: 2_000_000, height: 9).decode(stream: [0]) }
    #expect(error?.description == "made.png: the picture is 2000000x9 pixels, and the limit is 16384 a side")
  }
}
