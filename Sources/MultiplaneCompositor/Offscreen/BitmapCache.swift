import MultiplaneScene

/// Text, shapes, shadows and blurred layers that have been drawn, kept for later frames.
///
/// A key says everything about its bitmap, so a hit and a miss give the same pixels.
package final class BitmapCache: Equatable, @unchecked Sendable {
  struct Key: Hashable {
    enum Source: Hashable {
      case drawing(SharedDrawing)
      case content(serial: Int, isYUp: Bool, honorsHardEdges: Bool)
    }

    let source: Source
    let filters: [Filter]
    let scale: Double
    /// The part that is drawn, in pixels at `scale`.
    let window: Box
  }

  private struct Entry {
    let texture: Texture
    var lastUse: Int
  }

  package static let defaultBudget: Int = 256 << 20
  /// A bitmap that this many frames have not used is dropped, so that a long film does not fill the budget with
  /// the shadows of shapes that have since changed.
  private static let patience: Int = 60

  /// The most bytes that are kept. A frame may use more while it is drawn.
  package let budget: Int
  private let lock: NSLock = NSLock()
  private var entries: [Key: Entry] = [:]
  private var frame: Int = 0
  private var bytes: Int = 0
  private var misses: Int = 0

  package init(budget: Int = BitmapCache.defaultBudget) { self.budget = budget }

  /// How many bitmaps have been drawn so far, and the size of those that are kept.
  package var usage: (drawn: Int, bytes: Int) { lock.withLock { (misses, bytes) } }

  package static func == (a: BitmapCache, b: BitmapCache) -> Bool { a === b }

  func texture(for key: Key, draw: () -> Bitmap) -> Texture {
    let known: Texture? = lock.withLock {
      entries[key]?.lastUse = frame
      return entries[key]?.texture
    }
    if let known { return known }
    let texture: Texture = Texture(draw())
    lock.withLock {
      misses += 1
      if entries.updateValue(Entry(texture: texture, lastUse: frame), forKey: key) == nil {
        bytes += texture.bitmap.byteCount
      }
    }
    return texture
  }

  /// Drops what has gone unused, and then the least recently used until the rest fits the budget.
  func endFrame() {
    lock.withLock {
      frame += 1
      guard bytes > budget || frame.isMultiple(of: 16) else { return }
      for (key, entry): (Key, Entry) in entries.sorted(by: { $0.value.lastUse < $1.value.lastUse }) {
        guard bytes > budget || frame - entry.lastUse > BitmapCache.patience else { break }
        entries[key] = nil
        bytes -= entry.texture.bitmap.byteCount
      }
    }
  }
}
