import MultiplaneExport
import MultiplanePixels
import Testing

@Suite struct GIFTests {
  let folder: Folder

  init() throws { folder = try Folder() }

  private func play(fps: Double = 25, count: Int, draw: (Int) -> Bitmap) throws -> Playback {
    try folder.export("a.gif", fps: fps, frames: 0..<count, draw: draw)
    return try Playback(gif: folder["a.gif"])
  }

  @Test func fewColorsAreExactAndLeaveNoTrail() throws {
    func draw(_ i: Int) -> Bitmap {
      picture(20, 9) { x, y in x / 3 == i / 2 && y > 2 ? 0xFFFF_0000 + i : x == y ? 0xFF01_0203 : 0 }
    }
    #expect(try play(count: 12, draw: draw).frames == (0..<12).map { draw($0).pixels })
    #expect(try folder.read("a.gif").firstRange(of: Array("NETSCAPE2.0".utf8) + [3, 1, 0, 0]) != nil)
  }

  @Test func theCodeTableMayFillAndEndAnywhere() throws {
    for (width, height) in (250...262).map({ ($0, 1) }) + [(150, 100)] {
      let bitmap = picture(width, height) { x, y in 0xFF00_0000 | noise(x, y) % 255 }
      #expect(try play(count: 1) { _ in bitmap }.frames == [bitmap.pixels])
    }
  }

  @Test func stillPixelsStayStillAndDitherKeepsTheMeanColor() throws {
    func draw(_ i: Int) -> Bitmap {
      picture(64, 64) { x, y in x / 4 == i && y < 4 ? 0xFFFF_FFFF : 0xFF00_0040 | x << 17 | y << 9 }
    }
    let film = try play(count: 3, draw: draw)
    #expect(film.patches == [[64, 64], [8, 4], [8, 4]])
    #expect(film.frames[0][256...] == film.frames[2][256...])
    #expect(film.frames[0][32..<36] == film.frames[2][32..<36])
    let truth = draw(0).pixels
    #expect(zip(film.frames[0], truth).allSatisfy { difference($0, $1) <= 20 })
    for block in 8..<64 {
      let places = (0..<64).map { (block / 8 * 8 + $0 / 8) * 64 + block % 8 * 8 + $0 % 8 }
      let error = places.map { channels(film.frames[0][$0])[1] - channels(truth[$0])[1] }.reduce(0, +)
      #expect(abs(error) < 2 * 64)
    }
  }

  @Test func aFlashBetweenTheSampledFramesKeepsItsColor() throws {
    let film = try play(count: 100) { Bitmap(width: 4, height: 4, fill: $0 == 1 ? 0xFFFF_8000 : 0xFF00_0040) }
    #expect(film.frames.prefix(3).map { $0[0] } == [0xFF00_0040, 0xFFFF_8000, 0xFF00_0040])
  }

  @Test(arguments: [(50, 100), (30, 60), (24, 48), (60, 120), (1000, 2000)])
  func twoSecondsLastTwoSeconds(fps: Int, count: Int) throws {
    let (film, warnings) = try Warnings.collect {
      try play(fps: Double(fps), count: count) { _ in Bitmap(width: 1, height: 1) }
    }
    #expect(film.ticks.reduce(0, +) == 200 && film.ticks.count == min(count, 100))
    #expect(film.ticks.allSatisfy { $0 >= 2 && abs($0 - 200 / film.ticks.count) <= 1 })
    #expect(warnings.count == (fps > 50 ? 1 : 0))
  }
}
