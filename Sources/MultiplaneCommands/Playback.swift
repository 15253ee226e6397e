import MultiplaneCAML
import MultiplaneHost
import MultiplanePixels

/// A document with its script, as a function from time to pixels.
final class Playback {
  let renderer: LayerRenderer
  private let input: String
  private let document: CAMLDocument
  private let firstState: String?
  private var changes: [(time: Double, state: String)] = []
  /// How many of the changes the document has been through.
  private var applied: Int = 0

  init(_ arguments: Arguments) throws {
    renderer = try arguments.makeRenderer()
    input = arguments.input
    guard !input.hasSuffix(".swift") else {
      throw MultiplaneError("Swift files are not supported as input", file: input)
    }
    document = try CAMLDocument(contentsOf: URL(fileURLWithPath: input))
    firstState = arguments[.state] ?? document.state
    if let script: Script = try arguments[.script].map(Script.init(contentsOfFile:)) {
      for event: Script.Event in script.events {
        guard case .state(let name) = event.action else {
          Warnings.report("\(script.file):\(event.line): a document does not respond to touch")
          continue
        }
        do {
          try document.setState(name)
        } catch let error as MultiplaneError {
          throw MultiplaneError(error.cause, file: script.file, line: event.line)
        }
        changes.append((event.time, name))
      }
    }
    try document.setState(firstState)
  }

  /// When the script is over, and everything is at rest or has looped once.
  func restingTime() throws -> Double {
    try seek(to: .infinity)
    return max(document.layer.restingTime, changes.last?.time ?? 0)
  }

  func bitmap(at time: Double) throws -> Bitmap {
    try seek(to: time)
    do {
      return try renderer.bitmap(of: document.layer, at: time)
    } catch let error as MultiplaneError {
      throw MultiplaneError(error.cause, file: input)
    }
  }

  /// Going back replays the script from its start, so that a frame never depends on those drawn before it.
  private func seek(to time: Double) throws {
    let due: Int = changes.count { $0.time <= time }
    if due < applied {
      try document.setState(firstState)
      applied = 0
    }
    for change: (time: Double, state: String) in changes[applied..<due] {
      try document.setState(change.state, transitionAt: change.time)
    }
    applied = due
  }
}
