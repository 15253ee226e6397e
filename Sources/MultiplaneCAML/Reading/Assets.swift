/// The folder of a document, from which its pictures come. Nothing outside it is read.
final class Assets {
  private let folder: URL
  private var loaded: [String: CGImage] = [:]

  init(folder: URL) { self.folder = folder.resolvingSymlinksInPath() }

  /// Nil if there is no such file. Layers that name the same file share one picture.
  func image(at source: String) throws -> CGImage? {
    if let known: CGImage = loaded[source] { return known }
    loaded[source] = try source.hasPrefix("data:") ? inline(source) : locate(source).map(CGImage.init(contentsOf:))
    return loaded[source]
  }

  /// The file that a path within the folder names, or nil if there is none.
  func locate(_ source: String) throws -> URL? {
    for spelling: String in [source, source.removingPercentEncoding ?? source] {
      let file: URL = folder.appendingPathComponent(spelling).standardizedFileURL.resolvingSymlinksInPath()
      guard !spelling.hasPrefix("/"), !spelling.contains("://"), file.pathComponents.starts(with: folder.pathComponents)
      else {
        throw MultiplaneError("'\(source)' lies outside the document's folder")
      }
      if FileManager.default.fileExists(atPath: file.path) { return file }
    }
    return nil
  }

  private func inline(_ uri: String) throws -> CGImage {
    let parts: [Substring] = uri.split(separator: ",", maxSplits: 1)
    guard parts.count == 2, let payload: String = parts[1].removingPercentEncoding,
      let data: Data = parts[0].hasSuffix(";base64")
        ? Data(base64Encoded: payload, options: .ignoreUnknownCharacters) : Data(payload.utf8)
    else { throw MultiplaneError("the data URI is malformed") }
    return try CGImage(data: data, name: "the data URI")
  }
}
