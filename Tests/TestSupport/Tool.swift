import MultiplaneGraphics

/// Runs the `multiplane` that was built beside the tests, in a folder.
@discardableResult package func multiplane(_ words: String..., in folder: Folder, environment: [String: String] = [:])
  throws
  -> (status: Int32, output: String, errors: String)
{
  let products = URL(fileURLWithPath: CommandLine.arguments[0]).deletingLastPathComponent()
  let process = Process()
  process.executableURL = products.appendingPathComponent("multiplane")
  (process.arguments, process.currentDirectoryURL) = (words, folder.url)
  process.environment = ProcessInfo.processInfo.environment
    .merging(["MULTIPLANE_CACHE": products.appendingPathComponent("test-cache").path]) { $1 }.merging(environment) {
      $1
    }
  process.standardOutput = FileHandle(forWritingAtPath: try folder.write("output.txt", ""))
  process.standardError = FileHandle(forWritingAtPath: try folder.write("errors.txt", ""))
  try process.run()
  process.waitUntilExit()
  return (process.terminationStatus, try folder.text("output.txt"), try folder.text("errors.txt"))
}

extension Folder {
  package func text(_ name: String) throws -> String { try String(contentsOfFile: path(name), encoding: .utf8) }

  package func picture(_ name: String) throws -> Bitmap {
    try CGImage(contentsOf: url.appendingPathComponent(name)).bitmap
  }
}
