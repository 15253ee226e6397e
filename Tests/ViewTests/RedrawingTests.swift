import SwiftUI
import TestSupport
import Testing

/// A view that has changed looks as it would if it had started that way.
@MainActor struct RedrawingTests {
  private func expectChange(_ view: @escaping (Bool) -> some View, sourceLocation: SourceLocation = #_sourceLocation)
    throws
  {
    let model = Model()
    let changing = stage { Live { view(model.isOn) } }
    let before = try changing.bitmap().pixels
    model.isOn = true
    let after = try changing.bitmap().pixels
    let isAsIfNew = try after == stage { view(true) }.bitmap().pixels
    #expect(isAsIfNew, sourceLocation: sourceLocation)
    #expect(!after.elementsEqual(before), sourceLocation: sourceLocation)
  }

  @Test func theRuleOfAClip() throws {
    let frame = Path { $0.addRects([rect(0, 0, 90, 90), rect(30, 30, 30, 30)]) }
    try expectChange { Color.black.clipShape(frame, style: FillStyle(eoFill: $0)) }
  }

  @Test func whetherABlurIsOpaque() throws {
    try expectChange { Color.black.sized(50, 50).blur(radius: 8, opaque: $0) }
  }

  @Test func redaction() throws {
    let picture = try #require(ImageRenderer(content: Color.black.sized(20, 20)).cgImage)
    try expectChange { Image(decorative: picture, scale: 1).redacted(reason: $0 ? .placeholder : []) }
    try expectChange { Image(systemName: "star").redacted(reason: $0 ? .placeholder : []) }
    try expectChange { Text("secret").privacySensitive($0).redacted(reason: .privacy) }
  }

  @Test func casesThatShareADescription() throws {
    enum Side: CustomStringConvertible {
      case left, right

      var description: String { "a side" }
    }
    struct Mark: View {
      let side: Side

      var body: some View { Color.black.sized(9, 9).offset(x: side == .left ? -20 : 20) }
    }
    try expectChange { Mark(side: $0 ? .right : .left) }
  }
}
