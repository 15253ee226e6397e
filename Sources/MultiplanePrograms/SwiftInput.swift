import MultiplaneSystem

/// The Swift files that the command line names.
package struct SwiftInput {
  package let paths: [String]
  /// The folders that the files were named by or are in, where their assets are looked for.
  package let folders: [URL]

  /// Nil if the input is one file or folder that is not Swift.
  package init?(_ inputs: [String]) throws {
    var (paths, folders): ([String], [URL]) = ([], [])
    var seen: Set<URL> = []
    for input: String in inputs {
      let url: URL = URL(fileURLWithPath: input)
      let isFolder: Bool =
        url.hasDirectoryPath && !["ca", "tendies", "wallpaper"].contains(url.pathExtension.lowercased())
      let found: [String] = isFolder ? SwiftInput.files(in: input) : input.hasSuffix(".swift") ? [input] : []
      guard !found.isEmpty else {
        if inputs.count == 1 { return nil }
        throw MultiplaneError(
          "there can be several inputs only if each is a Swift file, or a folder of them", file: input)
      }
      paths += found.filter { seen.insert(URL(fileURLWithPath: $0).resolvingSymlinksInPath()).inserted }
      let folder: URL = isFolder ? url : url.deletingLastPathComponent()
      if !folders.contains(folder) { folders.append(folder) }
    }
    (self.paths, self.folders) = (paths, folders)
  }

  /// In order of name, without manifests, tests, hidden folders, or links to folders.
  private static func files(in folder: String) -> [String] {
    ((try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []).sorted().flatMap { name -> [String] in
      guard !name.hasPrefix("."), !name.hasSuffix("Tests"), name != "Package.swift", !name.hasPrefix("Package@") else {
        return []
      }
      let path: String = folder + (folder.hasSuffix("/") ? "" : "/") + name
      let type: FileAttributeType? =
        (try? FileManager.default.attributesOfItem(atPath: path))?[.type] as? FileAttributeType
      return type == .typeDirectory ? files(in: path) : name.hasSuffix(".swift") ? [path] : []
    }
  }
}
