import MultiplaneExport
import MultiplanePixels
import Testing

@Suite struct StillTests {
  let folder: Folder
  let image = CGImage(picture(16, 8) { x, _ in x < 8 ? 0xFFC8_503C : 0x4020_1000 })

  init() throws { folder = try Folder() }

  private func failure(_ name: String) -> String? {
    #expect(throws: MultiplaneError.self) { try image.write(to: folder.url(name)) }?.description
  }

  @Test(arguments: [("a.PNG", 0x4020_1000), ("a.webp", 0x4020_1000), ("a.gif", 0), ("a.jpeg", 0xFF20_1000)])
  func formatsReadBack(name: String, translucent: Int) throws {
    try image.write(to: folder.url(name))
    let bitmap = try CGImage(contentsOf: folder.url(name)).bitmap
    let tolerance = name == "a.jpeg" ? 2 : 0
    #expect(difference(bitmap[3, 3], 0xFFC8_503C) <= tolerance)
    #expect(difference(bitmap[12, 3], Pixel(translucent)) <= tolerance)
    #expect(folder.names == [name])
  }

  @Test func errorsNameTheFileAndTheCause() throws {
    #expect(failure("none/a.png") == folder["none/a.png"] + ": cannot write: its folder does not exist")
    #expect(failure("a.bmp")?.hasSuffix(".png .jpg .jpeg .gif .apng .webp .mp4 .webm .mov") == true)
    #expect(failure("a.mp4")?.contains("a still") == true)
    mkdir(folder["folder.png"], 0o700)
    #expect(failure("folder.png")?.hasSuffix("Is a directory") == true)
    symlink("/dev/full", folder["full.png"])
    #expect(failure("full.png")?.contains("full.png: cannot write: the disk is full") == true)
    symlink("loop.png", folder["loop.png"])
    #expect(failure("loop.png")?.contains("symbolic links") == true)
    #expect(folder.names == ["folder.png", "full.png", "loop.png"])
  }

  @Test func linksAndPermissionsAreKept() throws {
    try folder.write("real", "old", mode: 0o640)
    symlink("real", folder["link.png"])
    symlink("new", folder["dangling.png"])
    try image.write(to: folder.url("link.png"))
    try image.write(to: folder.url("dangling.png"))
    #expect(try folder.read("real") == Array(image.pngData()) && folder.read("new") == Array(image.pngData()))
    #expect(try FileManager.default.attributesOfItem(atPath: folder["real"])[.posixPermissions] as? Int == 0o640)
  }

  @Test func aPipeIsWrittenToAndNotReplaced() throws {
    mkfifo(folder["pipe.png"], 0o600)
    let reader = FileHandle(fileDescriptor: open(folder["pipe.png"], O_RDWR | O_CLOEXEC), closeOnDealloc: true)
    try image.write(to: folder.url("pipe.png"))
    #expect(reader.availableData == image.pngData())
  }

  @Test func namesChooseFormats() throws {
    #expect(try OutputFormat(path: "frames/%04d.png") == .numberedPNG)
    for path in ["100%.png", "my%20dog.png", "%s%n.png", "%%d.png", "/dev/stdout"] {
      #expect(try OutputFormat(path: path) == .png)
    }
    for path in ["%d.gif", "%d-%d.png", "film"] {
      #expect(throws: MultiplaneError.self) { try OutputFormat(path: path) }
    }
    #expect(OutputFormat.allCases.filter { $0.canBeFilm && !$0.isAlwaysFilm } == [.gif, .webP])
  }
}
