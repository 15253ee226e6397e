import MultiplaneGraphics
import Testing

@Suite struct ColorTests {
  private func matches(_ color: CGColor?, _ expected: [Double], within limit: Double = 1e-3) -> Bool {
    guard let actual = color?.components, actual.count == expected.count else { return false }
    return zip(actual, expected).allSatisfy { abs($0 - $1) < limit }
  }

  private func color(_ name: CFString, _ components: [CGFloat]) throws -> CGColor {
    let space = try #require(CGColorSpace(name: name))
    return try #require(CGColor(colorSpace: space, components: components))
  }

  private func convert(_ color: CGColor, to name: CFString) -> CGColor? {
    CGColorSpace(name: name).flatMap { color.converted(to: $0, intent: .defaultIntent, options: nil) }
  }

  @Test func aColorKeepsItsOwnComponents() {
    let gray = CGColor(gray: 0.25, alpha: 1)
    #expect(gray.components == [0.25, 1] && gray.colorSpace?.model == .monochrome && gray.numberOfComponents == 2)
    #expect(gray.copy(alpha: 0.5)?.components == [0.25, 0.5] && gray.rgba == RGBA(0.25, 0.25, 0.25, 1))
    #expect(CGColor(srgbRed: 2, green: -1, blue: .nan, alpha: 1).components == [1, 0, 0, 1])
    #expect(CGColor(genericCMYKCyan: 1, magenta: 0, yellow: 0, black: 0.5, alpha: 1).rgba == RGBA(0, 0.5, 0.5, 1))
  }

  // The figures follow from the primaries and curves in the definitions of the spaces.
  @Test func conversions() throws {
    let wideRed = try color(CGColorSpace.displayP3, [1, 0, 0, 1])
    #expect(matches(convert(wideRed, to: CGColorSpace.extendedSRGB), [1.0931, -0.2267, -0.1501, 1]))
    #expect(matches(convert(wideRed, to: CGColorSpace.sRGB), [1, 0, 0, 1]))
    let red = CGColor(red: 1, green: 0, blue: 0, alpha: 1)
    #expect(matches(convert(red, to: CGColorSpace.displayP3), [0.9175, 0.2003, 0.1386, 1]))
    #expect(matches(convert(red, to: CGColorSpace.linearGray), [0.2126, 1]))
    #expect(abs(try color(CGColorSpace.linearSRGB, [0.5, 0, 0, 1]).rgba.components.x - 0.7354) < 1e-4)
  }

  @Test func anUnknownSpaceIsReported() {
    let (space, warnings) = Warnings.collect { CGColorSpace(name: "kCGColorSpaceGenericLab" as CFString) }
    #expect(space == nil && warnings.count == 1)
  }

  @Test func gradientsSpreadAndSortTheirStops() {
    let colors = [CGColor.black, .white, .clear]
    #expect(
      CGGradient(colorsSpace: nil, colors: colors as CFArray, locations: nil)?.stops.map(\.location) == [0, 0.5, 1])
    let reversed = CGGradient(colorsSpace: nil, colors: colors as CFArray, locations: [1, 0.2, 0])
    #expect(reversed?.stops.map(\.color) == [.clear, .white, .black])
    #expect(CGGradient(colorsSpace: nil, colors: [] as CFArray, locations: nil) == nil)
  }
}
