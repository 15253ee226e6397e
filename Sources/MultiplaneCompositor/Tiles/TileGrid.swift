import MultiplaneScene
import Synchronization

extension PixelBox {
  /// The columns and rows of the tiles that these pixels touch.
  @inline(__always) var tiles: PixelBox {
    PixelBox(left: left &>> 6, top: top &>> 6, right: (right &+ 63) &>> 6, bottom: (bottom &+ 63) &>> 6)
  }

  var inWholeTiles: PixelBox {
    PixelBox(
      left: tiles.left * tileSize, top: tiles.top * tileSize, right: tiles.right * tileSize,
      bottom: tiles.bottom * tileSize)
  }

  init(column: Int, row: Int) {
    self.init(
      left: column * tileSize, top: row * tileSize, right: (column + 1) * tileSize, bottom: (row + 1) * tileSize)
  }
}

/// Which tiles must be painted again. Threads may mark it at the same time.
final class Damage: Sendable {
  /// A bit for each of the 256 tiles that a row can have.
  private final class Row: Sendable {
    let words: InlineArray<4, Atomic<UInt64>> = InlineArray { _ in Atomic(0) }
  }

  private let grid: PixelBox
  private let rows: [Row]
  private let marked: Atomic<Int> = Atomic(0)

  init(canvas: PixelBox) {
    grid = canvas.tiles
    rows = grid.rows.map { _ in Row() }
  }

  var isTotal: Bool { marked.load(ordering: .relaxed) == grid.width * grid.height }

  func mark(_ box: PixelBox) {
    guard !box.isEmpty, !isTotal else { return }
    let tiles: PixelBox = box.tiles.intersection(grid)
    for row: Int in tiles.rows {
      for column: Int in tiles.left..<tiles.right where !contains(column: column, row: row) {
        let bit: UInt64 = 1 &<< column
        if rows[row].words[column >> 6].bitwiseOr(bit, ordering: .relaxed).oldValue & bit == 0 {
          marked.add(1, ordering: .relaxed)
        }
      }
    }
  }

  func touches(_ box: PixelBox) -> Bool { !tiles(within: box).isEmpty }

  /// The marked tiles, as columns and rows, in reading order.
  func tiles(within box: PixelBox) -> [(column: Int, row: Int)] {
    let tiles: PixelBox = box.tiles.intersection(grid)
    var found: [(column: Int, row: Int)] = []
    for row: Int in tiles.rows {
      for column: Int in tiles.left..<tiles.right where contains(column: column, row: row) {
        found.append((column, row))
      }
    }
    return found
  }

  @inline(__always) private func contains(column: Int, row: Int) -> Bool {
    rows[row].words[column >> 6].load(ordering: .relaxed) &>> column & 1 != 0
  }
}

/// Consecutive nodes of one segment. A frame's plan is a list of these.
struct Stretch: BitwiseCopyable {
  let segment: Borrowed<Segment>
  let start: Int
  let end: Int
}

/// The nodes that reach each tile of one row of tiles, in the plan's order.
final class TileRow {
  private struct Candidate: BitwiseCopyable {
    let node: Reference<PlanNode>
    let left: Int32
    let right: Int32
  }

  private var candidates: Stack<Candidate> = Stack()
  private var nodes: Stack<Reference<PlanNode>> = Stack()
  /// Where each column's nodes end.
  private var ends: Stack<Int> = Stack()

  func nodes(column: Int) -> Run<Reference<PlanNode>> {
    nodes.slice((column == 0 ? 0 : ends[column - 1])..<ends[column])
  }

  func bin(_ plan: Run<Stretch>, row: Int, columns: Int) {
    let (top, bottom): (Int, Int) = (row * tileSize, (row + 1) * tileSize)
    var count: Int = 0
    for stretch: Stretch in plan {
      candidates.resize(to: count + stretch.end - stretch.start)
      stretch.segment.read { segment in
        for index: Int in stretch.start..<stretch.end {
          // Written always and kept sometimes, since a branch here could not be predicted.
          let reach: PixelBox = segment.reaches[index]
          candidates[count] = Candidate(
            node: segment.nodes.reference(index), left: Int32(truncatingIfNeeded: reach.left &>> 6),
            right: Int32(truncatingIfNeeded: (reach.right &+ 63) &>> 6))
          count &+= Int(truncatingIfNeeded: UInt(bitPattern: (reach.top &- bottom) & (top &- reach.bottom)) &>> 63)
        }
      }
    }

    // A counting sort by column.
    ends.resize(to: columns + 1)
    for column: Int in ends.indices { ends[column] = 0 }
    for index: Int in 0..<count {
      ends[Int(candidates[index].left)] &+= 1
      ends[Int(candidates[index].right)] &-= 1
    }
    var (open, total): (Int, Int) = (0, 0)
    for column: Int in 0..<columns {
      open += ends[column]
      (ends[column], total) = (total, total + open)
    }
    nodes.resize(to: total)
    for index: Int in 0..<count {
      for column: Int in Int(candidates[index].left)..<Int(candidates[index].right) {
        nodes[ends[column]] = candidates[index].node
        ends[column] &+= 1
      }
    }
  }
}
