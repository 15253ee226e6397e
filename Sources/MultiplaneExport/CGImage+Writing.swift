internal import CImageEncoders
import MultiplanePixels

extension CGImage {
  /// Writes the picture as a PNG file.
  public func write(to url: URL) throws { try pngData().write(to: url, options: .atomic) }

  /// The picture as the contents of a PNG file.
  public func pngData() -> Data {
    var rows: [UInt8] = []
    for y in 0..<height {
      rows.append(0)
      for x in 0..<width {
        let (p, a): (Pixel, Pixel) = (bitmap[x, y], bitmap[x, y] >> 24)
        for shift: Pixel in [16, 8, 0] { rows.append(UInt8(min(255, ((p >> shift & 255) * 255 + a / 2) / max(a, 1)))) }
        rows.append(UInt8(a))
      }
    }
    var size: UInt = compressBound(UInt(rows.count))
    var packed: [UInt8] = Array(repeating: 0, count: Int(size))
    compress2(&packed, &size, rows, UInt(rows.count), 1)
    func word(_ value: Int) -> [UInt8] { [24, 16, 8, 0].map { UInt8(truncatingIfNeeded: value >> $0) } }
    func chunk(_ name: String, _ body: [UInt8]) -> [UInt8] {
      let named: [UInt8] = Array(name.utf8) + body
      return word(body.count) + named + word(Int(crc32(0, named, UInt32(named.count))))
    }
    var file: Data = Data([0x89, 0x50, 0x4E, 0x47, 13, 10, 26, 10])
    file += chunk("IHDR", word(width) + word(height) + [8, 6, 0, 0, 0])
    file += chunk("IDAT", Array(packed[..<Int(size)]))
    return file + chunk("IEND", [])
  }
}
