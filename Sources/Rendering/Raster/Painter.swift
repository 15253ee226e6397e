import CProcessor
import MultiplanePixels

/// Runs the commands of one tile after another.
package final class Painter: Kernels {
  private let scratch: Scratch
  private var visibility: Visibility = Visibility()
  private let brush: Brush
  /// The tile, then one for each open group. They are kept for the next tile.
  private var surfaces: Stack<Surface> = Stack()
  private var top: Int = 0

  package init() {
    scratch = Scratch()
    brush = Brush(scratch)
    surfaces.append(Surface(scratch))
  }

  package func paint(_ commands: Run<Command>, edges: Run<TileEdge>) {
    visibility.decide(commands, edges: edges, coverage: brush.outline)
    for index: Int in commands.indices {
      guard let hidden: Run<UInt64> = visibility.hidden(from: index) else { continue }
      switch commands[index].kind {
      case .draw:
        brush.draw(commands[index], edges: edges, hidden: hidden, on: &surfaces[top])
      case .push:
        top += 1
        if top == surfaces.count { surfaces.append(Surface(scratch)) }
        surfaces[top].fill(commands[index].box, with: 0)
      case .pop:
        let group: Surface = surfaces[top]
        brush.merge(group, by: commands[index], edges: edges, hidden: hidden, into: &surfaces[top - 1])
        surfaces[top].forgetSamples()
        top -= 1
      }
    }
  }

  package func finishTile(into target: Bitmap, at box: PixelBox) {
    surfaces[0].resolve()
    var source: UnsafeMutablePointer<Pixel> = surfaces[0].pixels
    var row: UnsafeMutablePointer<Pixel> = target.base + (box.top * target.width + box.left)
    // A target that no core's cache can hold is written past it, which spares reading what it held before.
    let isStreamed: Bool = target.width * target.height >= 1 << 20 && (target.width | box.left) % 16 == 0
    for _ in box.rows {
      if box.width < tileSize {
        row.update(from: source, count: box.width)
      } else if isStreamed {
        for x: Int in 0..<tileSize / 16 { multiplane_stream_line(row + x &* 16, source + x &* 16) }
      } else {
        for x: Int in 0..<tileSize / laneCount {
          store(load(source + x &* laneCount) as Pixels, to: row + x &* laneCount)
        }
      }
      source += tileStride
      row += target.width
    }
  }

  package func blur(_ source: Bitmap, into target: Bitmap, rows: Range<Int>, weights: [UInt16]) {
    weights.withUnsafeBufferPointer { convolve(source, into: target, rows: rows, weights: $0) }
  }

  package func recolor(_ bitmap: Bitmap, rows: Range<Int>, by matrix: ColorMatrix) {
    let end: Int = rows.upperBound * bitmap.width
    matrix.elements.withUnsafeBufferPointer { elements in
      for start: Int in stride(from: rows.lowerBound * bitmap.width, to: end, by: laneCount) {
        let result: Pixels = transform(load(bitmap.base + start), by: elements)
        for lane: Int in 0..<min(laneCount, end - start) { bitmap.base[start + lane] = result[lane] }
      }
    }
  }
}
