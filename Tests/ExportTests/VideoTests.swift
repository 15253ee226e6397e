import MultiplaneExport
import MultiplanePixels
import Testing

@Suite struct VideoTests {
  let folder: Folder

  init() throws { folder = try Folder() }

  @Test(arguments: ["-a: b.mp4", "a.webm", "a.mov"]) func playersShowTheSameColors(name: String) throws {
    let colors: [Pixel] = [0xFFFF_0000, 0xFF20_C040, 0xFF10_1010, 0x8010_3070]
    try folder.export(name, frames: 0..<3) { _ in picture(63, 33) { x, _ in Int(colors[x / 16]) } }
    let (width, height) = name.hasSuffix("mp4") ? (64, 34) : (63, 33)
    let fields = "width,height,color_space,color_transfer,color_primaries,r_frame_rate"
    let tags = try output("ffprobe -v error -show_entries stream=\(fields) -of csv=p=0 @", folder[name])
    #expect(String(decoding: tags, as: UTF8.self).hasPrefix("\(width),\(height),bt709,iec61966-2-1,bt709,25/1"))
    // ffmpeg's own VP9 decoder drops the alpha.
    let decoder = name.hasSuffix("webm") ? "-c:v libvpx-vp9" : ""
    let options = "-sws_flags accurate_rnd+full_chroma_int -f rawvideo -pix_fmt bgra -"
    let pixels = premultiplied(try output("ffmpeg -v error -nostdin \(decoder) -i @ \(options)", folder[name]))
    try #require(pixels.count == width * height * 3)
    for (i, color) in colors.enumerated() {
      let expected = name.hasSuffix("mp4") ? color | 0xFF00_0000 : color
      #expect(difference(pixels[(height - 1) * width + i * 16 + 8], expected) <= 2)
    }
    #expect(folder.names == [name])
  }

  /// The cause of the failure of a film whose ffmpeg is a shell script, or is missing.
  private func failure(script: String?, isCancelled: () -> Bool = { false }) throws -> String? {
    try folder.write("a.mp4", "old")
    var film = try FilmExport(destination: folder["a.mp4"], framesPerSecond: 25, frames: 0..<5, threads: 1)
    film.ffmpeg = folder["ffmpeg"]
    if let script {
      try folder.write("script", "#!/bin/sh\n\(script)\n")
      // Copied by another process, since a file cannot be run while a child of any test holds it open for writing.
      _ = try output("install \(folder["script"]) \(film.ffmpeg)", "")
    }
    let error = #expect(throws: MultiplaneError.self) {
      try film.run(draw: { _ in Bitmap(width: 400, height: 400) }, progress: { _, _ in }, isCancelled: isCancelled)
    }
    #expect(try folder.read("a.mp4") == Array("old".utf8) && !folder.names.contains { $0.hasPrefix(".") })
    #expect(error?.file == folder["a.mp4"])
    return error?.cause
  }

  @Test func aMissingProgramIsNamed() throws {
    #expect(try failure(script: nil)?.hasSuffix("install the package ffmpeg") == true)
  }

  @Test(arguments: [
    ("echo Unknown encoder >&2; exit 1", "ffmpeg failed with status 1: Unknown encoder"),
    ("kill -KILL $$", "ffmpeg was killed by signal 9 (Killed)"),
    ("exit 0", "ffmpeg stopped early"),
    ("exit 255", "ffmpeg was interrupted"),
    ("yes | head -n 200000 >&2; cat >/dev/null; exit 3", "ffmpeg failed with status 3: y; y; y; y"),
    ("cat >/dev/null; echo Error writing trailer: No space left on device >&2", "the disk is full"),
  ])
  func deathsAreExplained(script: String, cause: String) throws {
    #expect(try failure(script: script)?.hasPrefix(cause) == true)
  }

  @Test func aStuckEncoderCanBeCancelled() throws {
    let started = folder["started"]
    let cause = try failure(script: "touch \(started); exec sleep 600") { access(started, F_OK) == 0 }
    #expect(cause == MultiplaneError.interruptedCause)
  }
}
