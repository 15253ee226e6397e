import MultiplanePixels
import Testing

@testable import MultiplaneExport

@Suite struct FilmTests {
  let folder: Folder

  init() throws { folder = try Folder() }

  /// A translucent block that moves on every other frame.
  private func draw(_ i: Int) -> Bitmap {
    picture(21, 11) { x, y in x / 3 == i / 2 && y > 2 ? 0x8070_2010 : x == y ? 0xFF01_0203 : 0 }
  }

  @Test func animatedWebPIsLosslessAndOnTime() throws {
    try folder.export("a.webp", fps: 60, frames: 0..<12, draw: draw)
    let film = try Playback(webP: folder.read("a.webp"), pixelCount: 21 * 11)
    #expect(film.frames == (0..<12).map { draw($0).pixels })
    #expect(film.ticks.reduce(0, +) == 200 && Set(film.ticks) == [16, 17])
  }

  @Test func animatedPNGIsLossless() throws {
    try folder.export("a.apng", frames: 0..<8, draw: draw)
    let decoded = try output("ffmpeg -v error -nostdin -i @ -f rawvideo -pix_fmt bgra -", folder["a.apng"])
    #expect(premultiplied(decoded) == (0..<8).flatMap { draw($0).pixels })
  }

  @Test func numberedFramesAreStillsUnderTheirOwnNumbers() throws {
    try folder.export("a/b/%%s-%03d.png", frames: 9..<11, draw: draw)
    #expect(folder.names == ["a", "a/b", "a/b/%s-009.png", "a/b/%s-010.png"])
    #expect(try folder.read("a/b/%s-010.png") == Array(CGImage(draw(10)).pngData()))
  }

  @Test func ratesBecomeFractions() {
    let rates = [60, 29.97, 30000.0 / 1001, 0.01, 12.5].map(FrameRate.init).map { [$0.frames, $0.seconds] }
    #expect(rates == [[60, 1], [2997, 100], [30000, 1001], [1, 100], [25, 2]])
  }

  @Test(arguments: ["a.gif", "a.apng", "a.webp", "a.mp4"]) func aCancelledFilmLeavesTheOldFile(name: String) throws {
    try folder.write(name, "old")
    var done = 0
    let error = #expect(throws: MultiplaneError.self) {
      try FilmExport(destination: folder[name], framesPerSecond: 25, frames: 0..<9, threads: 1)
        .run(draw: draw, progress: { count, _ in done = count }, isCancelled: { done == 4 })
    }
    #expect(error == MultiplaneError(MultiplaneError.interruptedCause, file: folder[name]))
    #expect(try folder.names == [name] && folder.read(name) == Array("old".utf8))
  }

  @Test func aFailureToDrawPassesThrough() {
    #expect(throws: MultiplaneError("no")) {
      try folder.export("a.apng", frames: 0..<9) { if $0 < 5 { draw($0) } else { throw MultiplaneError("no") } }
    }
    #expect(throws: MultiplaneError.self) { try folder.export("a.gif", frames: 1..<3) { Bitmap(width: $0, height: 1) } }
    #expect(folder.names.isEmpty)
  }

  @Test(arguments: ["a.gif", "a.apng", "a.webp", "a.mov", "%d.png"]) func framesAreLetGo(name: String) throws {
    struct Watch { weak var bitmap: Bitmap? }
    var drawn: [Watch] = []
    try folder.export(name, frames: 0..<30) { i in
      // One is being encoded, one waits, and one is what the encoder compares with.
      #expect(drawn.count { $0.bitmap != nil } <= 3)
      let bitmap = draw(i)
      drawn.append(Watch(bitmap: bitmap))
      return bitmap
    }
  }

  @Test func impossibleFilmsAreRefused() {
    for (name, fps, frames) in [
      ("a.png", 25, 0..<2), ("a.gif", .nan, 0..<2), ("a.gif", 0, 0..<2), ("a.gif", 25.0, 0..<0),
    ] {
      #expect(throws: MultiplaneError.self) {
        try FilmExport(destination: name, framesPerSecond: fps, frames: frames, threads: 1)
      }
    }
  }

  @Test func theProgressBarShowsTheTimeLeftAndFits() {
    #expect(
      ProgressBar.line(done: 30, total: 120, elapsed: 3, columns: 52)
        == "[#####---------------]  30/120 frames, 0:09 left")
    #expect(ProgressBar.line(done: 1, total: 2, elapsed: 3725, columns: 26) == "1/2 frames, 1:02:05 left")
    #expect((1...99).allSatisfy { ProgressBar.line(done: 0, total: 0, elapsed: .nan, columns: $0).count < $0 })
  }

  @Test func signalsBecomeARequest() async {
    await #expect(processExitsWith: .success) {
      Interruption.install()
      let before = Interruption.isRequested
      raise(SIGINT)
      raise(SIGTERM)
      // The runner's thread may block these, and leave them pending.
      var none = sigset_t()
      pthread_sigmask(SIG_SETMASK, &none, nil)
      exit(!before && Interruption.isRequested ? 0 : 1)
    }
  }
}
