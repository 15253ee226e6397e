import MultiplanePixels

/// For each command, the pixels that later commands will cover opaquely, and that it therefore need not paint.
///
/// Visibility is decided front to back, but painting stays back to front: it then rounds the same whatever is skipped.
struct Visibility: ~Copyable {
  /// Smaller shapes cost more to scan twice than they save.
  private static var smallestOccluder: Int { 256 }

  /// States of the tile's hidden pixels, each `tileSize` rows long. The first has none.
  private var states: Stack<UInt64> = Stack()
  private var stateOfCommand: Stack<Int> = Stack()
  private var statesOutsideGroups: Stack<Int> = Stack()

  mutating func decide(_ commands: Run<Command>, edges: Run<TileEdge>, coverage: Coverage) {
    states.resize(to: tileSize)
    for y: Int in 0..<tileSize { states[y] = 0 }
    stateOfCommand.resize(to: commands.count)
    statesOutsideGroups.resize(to: 0)
    var state: Int = 0
    for index: Int in commands.indices.reversed() {
      stateOfCommand[index] = state
      switch commands[index].kind {
      case .pop:
        statesOutsideGroups.append(state)
      case .push:
        // What is inside a group hides nothing outside it.
        let depth: Int = statesOutsideGroups.count
        state = depth > 0 ? statesOutsideGroups[depth - 1] : 0
        statesOutsideGroups.resize(to: max(depth - 1, 0))
      case .draw:
        let box: PixelBox = commands[index].box
        if hides(box, in: state) {
          stateOfCommand[index] = -1
        } else if index > 0, commands[index].paint.isOpaque, box.width &* box.height >= Visibility.smallestOccluder {
          coverage.scan(box, edges: commands[index].outline(in: edges), rows: box.rows)
          let next: Int = states.count
          states.resize(to: next &+ tileSize)
          for y: Int in 0..<tileSize { states[next &+ y] = states[state &+ y] }
          for y: Int in box.rows { states[next &+ y] |= coverage.full[y] }
          state = next
        }
      }
    }
  }

  /// The rows of pixels hidden from a command, or nil if it is hidden altogether.
  @inline(__always) func hidden(from index: Int) -> Run<UInt64>? {
    let state: Int = stateOfCommand[index]
    return state < 0 ? nil : states.slice(state..<state &+ tileSize)
  }

  private func hides(_ box: PixelBox, in state: Int) -> Bool {
    guard state > 0 else { return false }
    var everyRow: UInt64 = .max
    for y: Int in box.rows { everyRow &= states[state &+ y] }
    return box.columnBits & ~everyRow == 0
  }
}

extension Command {
  @inline(__always) func outline(in edges: Run<TileEdge>) -> Run<TileEdge> {
    edges.part(Int(firstEdge)..<Int(firstEdge &+ edgeCount))
  }

  @inline(__always) func hole(in edges: Run<TileEdge>) -> Run<TileEdge> {
    edges.part(Int(firstEdge &+ edgeCount)..<Int(firstEdge &+ edgeCount &+ holeEdgeCount))
  }
}

extension PixelBox {
  /// The columns of a box that is not empty.
  @inline(__always) var columnBits: UInt64 {
    (UInt64.max &>> UInt64(truncatingIfNeeded: 64 &- width)) &<< UInt64(truncatingIfNeeded: left)
  }

  @inline(__always) var rowBits: UInt64 {
    (UInt64.max &>> UInt64(truncatingIfNeeded: 64 &- height)) &<< UInt64(truncatingIfNeeded: top)
  }
}
