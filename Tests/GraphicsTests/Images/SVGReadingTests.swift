import MultiplaneGraphics
import MultiplanePixels
import Testing

@Suite struct SVGReadingTests {
  private func draw(_ attributes: String, _ body: String = "") throws -> CGImage {
    let text = "\n<!-- A comment. --><svg xmlns='http://www.w3.org/2000/svg' \(attributes)>\(body)</svg>"
    return try CGImage(data: Data(text.utf8), name: "made.svg")
  }

  @Test func shapesArePremultiplied() throws {
    let image = try draw("width='2' height='1'", "<rect width='1' height='1' fill='red' opacity='0.2'/>")
    #expect(image.bitmap.pixels == [0x3333_0000, 0])
  }

  @Test(arguments: [
    ("width='1in' height='2.54cm'", [96, 96]), ("viewBox='5 5 30 20'", [30, 20]),
    ("width='60' viewBox='0 0 30 20'", [60, 40]), ("width='100%' height='100%' viewBox='0 0 3 2'", [3, 2]),
    ("width='10.2' height='4'", [11, 4]), ("", [9, 7]),
  ])
  func sizes(attributes: String, expected: [Int]) throws {
    let image = try draw(attributes, "<rect x='1' width='8' height='7'/>")
    #expect([image.width, image.height] == expected)
  }

  @Test func embeddedPicturesAreDrawnAndOtherFilesAreNot() throws {
    func show(_ link: String) throws -> CGImage {
      try draw("width='32' height='16'", "<image width='32' height='16' href='\(link)'/>")
    }
    let file = Pictures.url("srgb.png")
    let embedded = try Warnings.collect {
      try show("data:image/png;base64," + Data(contentsOf: file).base64EncodedString())
    }
    Pictures.expect(embedded.value, shows: Pictures.colors, within: 0)
    #expect(embedded.warnings.isEmpty)
    for link in [file.path, file.absoluteString] {
      let linked = try Warnings.collect { try show(link) }
      #expect(linked.value.bitmap.pixels.allSatisfy { $0 == 0 } && linked.warnings.count == 1)
    }
  }

  @Test(arguments: ["width='1e30' height='1'", "width='0' height='5'", "width='5' <", "width='5' viewBox='0 0 0 0'"])
  func faultsAreErrors(attributes: String) {
    #expect(#expect(throws: MultiplaneError.self) { try draw(attributes) }?.file == "made.svg")
  }
}
