import MultiplanePixels

/// The pixels between the starts of two rows of a tile. A vector that starts at any column stays within its row.
@inline(__always) var tileStride: Int { tileSize &+ laneCount }

/// How many pixels a tile takes in memory. A block that starts in its last row reaches three more.
@inline(__always) var tileCapacity: Int { tileStride &* (tileSize &+ 3) }

/// Owns the working memory of one thread, so that kernels can pass it around as plain pointers.
final class Scratch {
  private var blocks: Stack<UnsafeMutableRawPointer> = Stack()

  /// Zeroed memory, aligned to a cache line.
  func allocate<Element>(_ count: Int) -> UnsafeMutablePointer<Element> {
    let size: Int = count * MemoryLayout<Element>.stride
    let block: UnsafeMutableRawPointer = .allocate(byteCount: size, alignment: 64)
    block.initializeMemory(as: UInt8.self, repeating: 0, count: size)
    blocks.append(block)
    return block.bindMemory(to: Element.self, capacity: count)
  }

  deinit {
    for index: Int in blocks.indices { blocks[index].deallocate() }
  }
}

/// One bit for each pixel of a tile, a row to an element.
typealias RowBits = UnsafeMutablePointer<UInt64>
