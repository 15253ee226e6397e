import MultiplaneComparison
import MultiplanePrograms

/// Tells a process which preview it is to check, by its number from 0.
private let previewVariable: String = "MULTIPLANE_SNAPSHOT_PREVIEW"

/// `multiplane snapshot`.
func snapshot(_ arguments: Arguments, previews: [Preview]?, console: Console) throws {
  guard let folder: String = arguments[.references], !folder.isEmpty else {
    throw UsageError("snapshot needs --references DIR")
  }
  var references: References = try References(folder: folder)
  if arguments.has(.recordAnew) { references.recording = .all }
  let (tolerance, time): (Tolerance, Double) = (try arguments.tolerance(), try arguments.number(.time) ?? 0)

  func check(_ playback: any Playback, named name: String) throws {
    let image: CGImage = CGImage(try playback.bitmap(at: time))
    try console.showWarnings()
    switch try references.check(image, named: name, tolerance: tolerance) {
    case .matched:
      console.output("ok \(name)")
    case .recorded(let message):
      console.output("recorded \(name): \(message)")
      if references.recording != .all { throw HandedOver(status: 1) }
    case .failed(let message):
      console.output("FAILED \(name): \(message)")
      throw HandedOver(status: 1)
    }
  }

  guard let previews, let input: SwiftInput = try SwiftInput(arguments.inputs) else {
    let playback: any Playback = try makePlayback(arguments, previews: nil, console: console)
    return try check(playback, named: stem(of: arguments.inputs[0]))
  }
  let names: [String] = referenceNames(of: previews)
  let chosen: Int? =
    try ProcessInfo.processInfo.environment[previewVariable].flatMap { Int($0) }
    ?? arguments[.preview].map { try Preview.index(of: $0, among: previews) }
  guard let chosen, previews.indices.contains(chosen) else {
    return try checkEach(of: names, in: input, against: references, arguments: arguments, console: console)
  }
  let settings: StageSettings = try StageSettings(arguments, input: input)
  try check(MainActor.assumeIsolated { try StagePlayback(previews[chosen], settings: settings) }, named: names[chosen])
}

/// Each preview has a process of its own, so that none finds global variables changed, and a crash stops no other.
private func checkEach(
  of names: [String], in input: SwiftInput, against references: References, arguments: Arguments, console: Console
) throws {
  var failures: Int = 0
  for (index, name): (Int, String) in names.enumerated() {
    do {
      let status: Int32 = try CompiledProgram(runningFrom: input.paths)
        .run(arguments.words, environment: [previewVariable: "\(index)"])
      if status != 0 { failures += 1 }
    } catch let crash as CompiledProgram.Crash {
      removeUnfinishedFiles(of: crash.process, beside: references.path(of: name))
      guard !Subprocess.wasInterrupted else { throw crash.error }
      console.output("FAILED \(name): \(crash.error)")
      failures += 1
    }
  }
  let stored: [String] = (try? FileManager.default.contentsOfDirectory(atPath: references.folder)) ?? []
  for file: String in stored.sorted() where file.hasSuffix(".png") && !names.contains(String(file.dropLast(4))) {
    if !arguments.has(.entry) { console.output("unused \(references.folder)\(file): no preview has this name") }
  }
  console.output("\(names.count - failures) of \(names.count) previews passed")
  if failures > 0 { throw HandedOver(status: 1) }
}

/// `File.Name`, or `File` for a preview with no name, and a number from the second of one name on.
private func referenceNames(of previews: [Preview]) -> [String] {
  var taken: Set<String> = []
  return previews.map { preview in
    let name: String = stem(of: preview.file) + (preview.name.map { "." + $0.fileNamePart } ?? "")
    return (1...).lazy.map { $0 == 1 ? name : "\(name).\($0)" }.first { taken.insert($0.lowercased()).inserted } ?? name
  }
}

private func stem(of path: String) -> String {
  URL(fileURLWithPath: path).standardized.deletingPathExtension().lastPathComponent.fileNamePart
}
