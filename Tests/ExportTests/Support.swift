import CImageDecoders
import MultiplaneExport
import MultiplanePixels
import Testing

/// A temporary folder, removed with this object.
final class Folder {
  let path = FileManager.default.temporaryDirectory.path + "/multiplane-test-\(UUID())"

  init() throws { try FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: false) }

  deinit { try? FileManager.default.removeItem(atPath: path) }

  subscript(name: String) -> String { path + "/" + name }

  func url(_ name: String) -> URL { URL(fileURLWithPath: self[name]) }

  func read(_ name: String) throws -> [UInt8] { try Array(Data(contentsOf: url(name))) }

  func write(_ name: String, _ text: String, mode: mode_t = 0o644) throws {
    try Data(text.utf8).write(to: url(name))
    chmod(self[name], mode)
  }

  var names: [String] { ((try? FileManager.default.subpathsOfDirectory(atPath: path)) ?? []).sorted() }

  func export(_ name: String, fps: Double = 25, frames: Range<Int>, draw: (Int) throws -> Bitmap) throws {
    try FilmExport(destination: self[name], framesPerSecond: fps, frames: frames, threads: 2)
      .run(draw: draw, progress: { _, _ in }, isCancelled: { false })
  }
}

func picture(_ width: Int, _ height: Int, _ pixel: (_ x: Int, _ y: Int) -> Int) -> Bitmap {
  let bitmap = Bitmap(width: width, height: height)
  for i in 0..<width * height { bitmap[i % width, i / width] = Pixel(truncatingIfNeeded: pixel(i % width, i / width)) }
  return bitmap
}

func noise(_ x: Int, _ y: Int) -> Int {
  let mixed = (x &* 0x2545_F491 &+ y &* 0x6C07_8965) &* 0x5851_F42D_4C95_7F2D
  return ((mixed ^ mixed >> 29) &* 0x5851_F42D_4C95_7F2D) >> 32 & 0xFF_FFFF
}

func channels(_ pixel: Pixel) -> [Int] { [24, 16, 8, 0].map { Int(pixel >> $0 & 255) } }

func difference(_ a: Pixel, _ b: Pixel) -> Int { zip(channels(a), channels(b)).map { abs($0 - $1) }.max() ?? 0 }

/// Pixels from bytes in the order BGRA, with straight alpha.
func premultiplied(_ bytes: some RandomAccessCollection<UInt8>) -> [Pixel] {
  let values = bytes.map { Pixel($0) }
  return stride(from: 0, to: values.count, by: 4).map { i in
    [values[i + 2], values[i + 1], values[i]].reduce(values[i + 3]) { $0 << 8 | ($1 * values[i + 3] + 127) / 255 }
  }
}

/// The standard output of a program. `arguments` is split at spaces, and `@` in it stands for `path`.
func output(_ arguments: String, _ path: String) throws -> Data {
  let (process, pipe) = (Process(), Pipe())
  process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
  process.arguments = arguments.split(separator: " ").map { $0 == "@" ? "file:" + path : String($0) }
  process.standardOutput = pipe
  try process.run()
  defer { process.waitUntilExit() }
  return try pipe.fileHandleForReading.readToEnd() ?? Data()
}

/// A film as another library plays it.
struct Playback {
  var frames: [[Pixel]] = []
  var ticks: [Int] = []
  /// The width and height of what each frame of a GIF repaints.
  var patches: [[Int]] = []

  init(gif path: String) throws {
    let file = try #require(DGifOpenFileName(path, nil))
    defer { DGifCloseFile(file, nil) }
    try #require(DGifSlurp(file) == GIF_OK)
    let width = Int(file.pointee.SWidth)
    var canvas = [Pixel](repeating: 0, count: width * Int(file.pointee.SHeight))
    for index in 0..<file.pointee.ImageCount {
      let image = file.pointee.SavedImages[Int(index)]
      var control = GraphicsControlBlock()
      DGifSavedExtensionToGCB(file, index, &control)
      let box = image.ImageDesc
      let colors = try #require((box.ColorMap ?? file.pointee.SColorMap).pointee.Colors)
      let places = (0..<box.Width * box.Height).map {
        Int(box.Top + $0 / box.Width) * width + Int(box.Left + $0 % box.Width)
      }
      for (i, place) in places.enumerated() where Int32(image.RasterBits[i]) != control.TransparentColor {
        let color = colors[Int(image.RasterBits[i])]
        canvas[place] = [color.Red, color.Green, color.Blue].reduce(255) { $0 << 8 | Pixel($1) }
      }
      frames.append(canvas)
      ticks.append(Int(control.DelayTime))
      patches.append([Int(box.Width), Int(box.Height)])
      for place in places where control.DisposalMode == DISPOSE_BACKGROUND { canvas[place] = 0 }
    }
  }

  init(webP bytes: [UInt8], pixelCount: Int) throws {
    try bytes.withUnsafeBufferPointer { buffer in
      var (data, options) = (WebPData(bytes: buffer.baseAddress, size: buffer.count), WebPAnimDecoderOptions())
      _ = WebPAnimDecoderOptionsInit(&options)
      options.color_mode = MODE_BGRA
      let decoder = try #require(WebPAnimDecoderNew(&data, &options))
      defer { WebPAnimDecoderDelete(decoder) }
      var (canvas, end): (UnsafeMutablePointer<UInt8>?, Int32) = (nil, 0)
      while WebPAnimDecoderGetNext(decoder, &canvas, &end) != 0 {
        frames.append(premultiplied(UnsafeBufferPointer(start: canvas, count: pixelCount * 4)))
        ticks.append(Int(end) - ticks.reduce(0, +))
      }
    }
  }
}
