import MultiplaneGraphics
import MultiplanePixels
import Testing

/// The generated pictures, and what they hold.
enum Pictures {
  static let folder = URL(fileURLWithPath: #filePath).appending(path: "../../../Fixtures/Pictures").standardized
  /// The quarters, as alpha, red, green and blue.
  static let colors = [[255, 200, 80, 60], [255, 70, 180, 90], [255, 60, 90, 200], [255, 128, 128, 128]]

  static func url(_ name: String) -> URL { folder.appending(path: name) }

  static func load(_ name: String) throws -> CGImage { try CGImage(contentsOf: url(name)) }

  static func channels(_ pixel: Pixel) -> [Int] { [24, 16, 8, 0].map { Int(pixel >> $0 & 255) } }

  static func quarters(_ image: CGImage) -> [[Int]] {
    [(1, 1), (3, 1), (1, 3), (3, 3)].map { channels(image.bitmap[image.width * $0 / 4, image.height * $1 / 4]) }
  }

  static func expect(
    _ image: CGImage, shows expected: [[Int]], within tolerance: Int, sourceLocation: SourceLocation = #_sourceLocation
  ) {
    let actual = quarters(image)
    let worst = zip(actual.joined(), expected.joined()).map { abs($0 - $1) }.max() ?? 0
    #expect(worst <= tolerance, "\(actual) is not \(expected)", sourceLocation: sourceLocation)
  }

  /// The curve of sRGB, from IEC 61966-2-1.
  static func encode(_ light: Double) -> Int {
    let x = min(max(light, 0), 1)
    return Int((255 * (x <= 0.0031308 ? 12.92 * x : 1.055 * pow(x, 1 / 2.4) - 0.055)).rounded())
  }

  static func decode(_ level: Int) -> Double {
    let x = Double(level) / 255
    return x <= 0.04045 ? x / 12.92 : pow((x + 0.055) / 1.055, 2.4)
  }

  /// By the matrix that follows from the two sets of primaries.
  static func fromP3(_ color: [Int]) -> [Int] {
    let matrix = [[1.22494, -0.22494, 0], [-0.04206, 1.04206, 0], [-0.01964, -0.07864, 1.09828]]
    return [255] + matrix.map { row in encode(zip(row, color.dropFirst()).map { $0 * decode($1) }.reduce(0, +)) }
  }

  static func failure(_ bytes: some Sequence<UInt8>) -> MultiplaneError? {
    #expect(throws: MultiplaneError.self) { try CGImage(data: Data(bytes), name: "input") }
  }
}
