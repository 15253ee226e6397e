import MultiplanePixels

/// The bytes of a context as its user sees them, in the user's layout.
///
/// The user may read or write them between any two calls, so each operation loads the pixels that it will touch into
/// the working bitmap, and stores them afterwards.
final class ContextBuffer {
  let base: UnsafeMutableRawPointer
  let bytesPerRow: Int
  let layout: Layout
  private let isOwned: Bool

  /// Where the components of a pixel lie, as byte offsets.
  struct Layout {
    var size: Int
    /// Red, green and blue, which are one and the same for grey.
    var color: SIMD3<Int>?
    var alpha: Int?
    var padding: Int?

    static let native: Layout = Layout(size: 4, color: SIMD3(2, 1, 0), alpha: 3)

    /// Whether every pixel survives being stored.
    var isLossless: Bool { size == 4 && alpha != nil }

    /// Nil for layouts that are not supported. Like Core Graphics, a context cannot have straight alpha.
    static func matching(_ info: UInt32, model: CGColorSpaceModel?) -> Layout? {
      let order: UInt32 = info & ~CGBitmapInfo.alphaInfoMask.rawValue
      let isReversed: Bool = order == CGBitmapInfo.byteOrder32Little.rawValue
      guard order == 0 || isReversed || order == CGBitmapInfo.byteOrder32Big.rawValue,
        let alpha: CGImageAlphaInfo = CGImageAlphaInfo(rawValue: info & CGBitmapInfo.alphaInfoMask.rawValue)
      else { return nil }
      func place(_ index: Int) -> Int { isReversed ? 3 - index : index }
      func color(from first: Int) -> SIMD3<Int> { SIMD3(place(first), place(first + 1), place(first + 2)) }
      switch (model, alpha) {
      case (_, .alphaOnly): return Layout(size: 1, alpha: 0)
      case (.monochrome, .none): return Layout(size: 1, color: .zero)
      case (.monochrome, .premultipliedLast): return Layout(size: 2, color: .zero, alpha: 1)
      case (.rgb, .premultipliedLast): return Layout(size: 4, color: color(from: 0), alpha: place(3))
      case (.rgb, .premultipliedFirst): return Layout(size: 4, color: color(from: 1), alpha: place(0))
      case (.rgb, .noneSkipLast): return Layout(size: 4, color: color(from: 0), padding: place(3))
      case (.rgb, .noneSkipFirst): return Layout(size: 4, color: color(from: 1), padding: place(0))
      default: return nil
      }
    }
  }

  /// Uses `data`, or zeroed memory of its own.
  init(data: UnsafeMutableRawPointer?, layout: Layout, bytesPerRow: Int, height: Int) {
    (self.layout, self.bytesPerRow, isOwned) = (layout, bytesPerRow, data == nil)
    base = data ?? .allocate(byteCount: bytesPerRow * height, alignment: 16)
    if isOwned { base.initializeMemory(as: UInt8.self, repeating: 0, count: bytesPerRow * height) }
  }

  deinit { if isOwned { base.deallocate() } }

  func load(_ area: Box, into canvas: Canvas) {
    let layout: Layout = layout
    forEachPixel(in: area, of: canvas) { pixel, bytes in
      let alpha: Pixel = layout.alpha.map { Pixel(bytes[$0]) } ?? 255
      pixel = alpha << 24
      guard let color: SIMD3<Int> = layout.color else { return }
      pixel |= Pixel(bytes[color.x]) << 16 | Pixel(bytes[color.y]) << 8 | Pixel(bytes[color.z])
    }
  }

  func store(_ area: Box, from canvas: Canvas) {
    let layout: Layout = layout
    forEachPixel(in: area, of: canvas) { pixel, bytes in
      if let alpha: Int = layout.alpha { bytes[alpha] = UInt8(pixel >> 24) }
      if let padding: Int = layout.padding { bytes[padding] = 255 }
      guard let color: SIMD3<Int> = layout.color else { return }
      guard layout.size == 4 else { return bytes[0] = UInt8(pixel.grayLevel) }
      bytes[color.x] = UInt8(truncatingIfNeeded: pixel >> 16)
      bytes[color.y] = UInt8(truncatingIfNeeded: pixel >> 8)
      bytes[color.z] = UInt8(truncatingIfNeeded: pixel)
    }
  }

  private func forEachPixel(in area: Box, of canvas: Canvas, _ body: (inout Pixel, UnsafeMutablePointer<UInt8>) -> Void)
  {
    let box: Box = area.wholePixels.intersection(canvas.box)
    guard !box.isEmpty else { return }
    for y: Int in Int(box.low.y)..<Int(box.high.y) {
      let pixels: UnsafeMutablePointer<Pixel> = canvas.bitmap.base + y * canvas.bitmap.width
      let bytes: UnsafeMutablePointer<UInt8> = (base + y * bytesPerRow).assumingMemoryBound(to: UInt8.self)
      for x: Int in Int(box.low.x)..<Int(box.high.x) { body(&pixels[x], bytes + x * layout.size) }
    }
  }
}
