import MultiplaneSystem

/// Compiled programs, named by a digest of all that went into them. Several processes may share it.
struct ProgramCache {
  private static let capacity: Int = 200

  let folder: URL

  init() throws {
    let environment: [String: String] = ProcessInfo.processInfo.environment.filter { !$0.value.isEmpty }
    let usual: String? = environment["XDG_CACHE_HOME"] ?? environment["HOME"].map { $0 + "/.cache" }
    let places: [String] =
      environment["MULTIPLANE_CACHE"].map { [$0] }
      ?? [usual.map { $0 + "/multiplane" }, NSTemporaryDirectory() + "/multiplane-\(getuid())"].compactMap { $0 }
    guard let place: String = places.map({ $0 + "/programs" }).first(where: ProgramCache.prepare) else {
      throw MultiplaneError(
        "compiled programs cannot be kept here; set MULTIPLANE_CACHE to a folder of your own", file: places.last)
    }
    folder = URL(fileURLWithPath: place)
  }

  /// What is in the folder gets run, so it must be this user's own.
  private static func prepare(_ path: String) -> Bool {
    try? FileManager.default.createDirectory(
      atPath: path, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
    var status: stat = stat()
    return stat(path, &status) == 0 && status.st_uid == getuid() && access(path, W_OK) == 0
  }

  /// The program for `key`. If there is none, `build` is given an empty folder, and returns the one that it made there.
  func program(for key: [String], build: (URL) throws -> URL) throws -> URL {
    let program: URL = folder.appendingPathComponent(ProgramCache.digest(key))
    // Setting its time marks it as lately used.
    if utimes(program.path, nil) == 0 { return program }
    let workshop: URL = folder.appendingPathComponent("building-" + UUID().uuidString)
    try FileManager.default.createDirectory(at: workshop, withIntermediateDirectories: false)
    defer { try? FileManager.default.removeItem(at: workshop) }
    guard rename(try build(workshop).path, program.path) == 0 else {
      throw MultiplaneError(String(cString: strerror(errno)), file: program.path)
    }
    trim()
    return program
  }

  /// Changes whenever the file does.
  static func stamp(of path: String) -> String {
    var status: stat = stat()
    stat(path, &status)
    return "\(path) \(status.st_size) \(status.st_mtim.tv_sec).\(status.st_mtim.tv_nsec)"
  }

  private func trim() {
    let names: [String] = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
    guard names.count > ProgramCache.capacity else { return }
    let dated: [(date: Date, path: String)] = names.map { folder.path + "/" + $0 }.map {
      ((try? FileManager.default.attributesOfItem(atPath: $0))?[.modificationDate] as? Date ?? .distantFuture, $0)
    }
    for (_, path): (Date, String) in dated.sorted(by: >).dropFirst(ProgramCache.capacity) {
      try? FileManager.default.removeItem(atPath: path)
    }
  }

  /// FNV-1a, in 128 bits.
  private static func digest(_ parts: [String]) -> String {
    let (basis, prime): (UInt128, UInt128) = (0x6C62_272E_07BB_0142_62B8_2175_6295_C58D, 1 << 88 + 0x13B)
    return String(parts.joined(separator: "\0").utf8.reduce(basis) { ($0 ^ UInt128($1)) &* prime }, radix: 36)
  }
}
