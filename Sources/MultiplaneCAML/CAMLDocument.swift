/// A layer tree with its animations and states, read from a `.caml` file or a `.ca` folder.
///
///     let document = try CAMLDocument(contentsOf: url)
///     let image = try LayerRenderer().image(of: document.layer, at: 0.5)
public final class CAMLDocument {
  private static let sizeLimit: Int = 256 << 20

  /// The layer to render. It holds `rootLayer`, and turns y upward as CAML has it.
  public let layer: CALayer = CALayer()
  /// The document's own outermost layer.
  public let rootLayer: CALayer
  private let machine: StateMachine
  private let file: String

  /// Reads a document, and puts it into its locked state if it has one.
  ///
  /// What is unsupported or missing goes to ``Warnings``.
  ///
  /// - Throws: A `MultiplaneError` with the file, the line and the cause.
  public init(contentsOf url: URL) throws {
    let main: URL = try CAMLDocument.mainFile(of: url)
    file = main.relativePath
    let reader: Reader = Reader(file: file, assets: Assets(folder: main.deletingLastPathComponent()))
    rootLayer = try reader.readRoot(from: CAMLDocument.contents(of: main))
    let (states, transitions): ([State], [StateTransition]) = try reader.readStates()
    machine = StateMachine(states: states, transitions: transitions, root: layer)

    layer.bounds = rootLayer.restingFrame
    layer.isGeometryFlipped = true
    layer.addSublayer(rootLayer)
    reader.startAnimations()
    machine.jump(
      to: stateNames.first { $0.hasPrefix("Lock") && !$0.hasSuffix("Dark") }
        ?? stateNames.first { $0.hasPrefix("Lock") })
  }

  /// The names of the states, in the document's order.
  public var stateNames: [String] { machine.names }
  /// The state that the layers are in. Nil is the base tree.
  public var state: String? { machine.current }

  /// Puts the layers into a state, or with nil, back to the base tree.
  ///
  /// - Parameters:
  ///   - name: One of `stateNames`.
  ///   - time: When the document's transition to it starts. With nil, the change is immediate.
  /// - Throws: A `MultiplaneError` if there is no such state.
  public func setState(_ name: String?, transitionAt time: CFTimeInterval? = nil) throws {
    if let name, !stateNames.contains(name) {
      let known: String =
        stateNames.isEmpty ? "it has none" : "it has " + stateNames.map { "'\($0)'" }.joined(separator: ", ")
      throw MultiplaneError("there is no state '\(name)'; \(known)", file: file)
    }
    if let time { machine.move(to: name, at: time) } else { machine.jump(to: name) }
  }

  private static func mainFile(of url: URL) throws -> URL {
    var isFolder: ObjCBool = false
    guard FileManager.default.fileExists(atPath: url.path, isDirectory: &isFolder) else {
      throw MultiplaneError("there is no such file or folder", file: url.relativePath)
    }
    guard isFolder.boolValue else { return url }
    let assets: Assets = Assets(folder: url)
    let index: [String: Any]? = try assets.locate("index.xml").flatMap {
      try? PropertyListSerialization.propertyList(from: contents(of: $0), format: nil) as? [String: Any]
    }
    let name: String = index?["rootDocument"] as? String ?? "main.caml"
    guard try assets.locate(name) != nil else {
      throw MultiplaneError("the folder has no \(name)", file: url.relativePath)
    }
    return url.appendingPathComponent(name)
  }

  private static func contents(of url: URL) throws -> Data {
    func fault(_ cause: String) -> MultiplaneError { MultiplaneError(cause, file: url.relativePath) }
    guard let handle: FileHandle = FileHandle(forReadingAtPath: url.path) else {
      throw fault("the file cannot be read")
    }
    // A pipe has no size, so the limit is checked again on what is read.
    let size: Int = (try? url.resourceValues(forKeys: [.fileSizeKey]).fileSize) ?? 0
    guard size <= sizeLimit, let data: Data = try? handle.read(upToCount: sizeLimit + 1) ?? Data(),
      data.count <= sizeLimit
    else {
      throw fault("a document may be at most 256 MiB")
    }
    guard !data.starts(with: "PK".utf8) else {
      throw fault("zip archives are not supported; unpack it and give the .ca folder")
    }
    return data
  }
}
