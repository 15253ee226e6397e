// Rectangles and rounded rectangles become half-planes of the canvas. A rounded corner is a chain of short edges,
// fine enough for its size on the canvas, so that curves get the same seamless samples as straight sides.

import MultiplaneScene

extension Planner {
  /// Appends the edges of a shape and returns its pixels. If those are none, it appends nothing.
  @inline(__always) func addOutline(
    _ frame: Box, corners: Corners = Corners(), hardSides: UInt8 = 0, on plane: Plane
  ) -> PixelBox {
    guard !frame.isEmpty else { return .null }
    let box: PixelBox = pixels(of: frame, on: plane)
    guard !box.isEmpty else { return .null }
    let start: Int = segment.edges.count
    for side: Int in 0..<4 {
      segment.edges.append(Edge(plane.fromCanvas.pullBack(frame.side(side)), isHard: hardSides &>> side & 1 != 0))
    }
    guard corners.radius > 0 else { return box }
    let rounded: PixelBox = addCorners(corners, of: frame, on: plane).intersection(box)
    guard rounded.isEmpty else { return rounded }
    segment.edges.resize(to: start)
    return .null
  }

  @inline(__always) private func pixels(of frame: Box, on plane: Plane) -> PixelBox {
    let seen: Quadrilateral = Quadrilateral(frame, under: plane.toCanvas)
    guard !seen.isAhead else { return PixelBox(covering: seen.bounds).intersection(plane.clip) }
    findVisiblePart(of: frame, on: plane)
    return PixelBox(covering: polygon.bounds).intersection(plane.clip)
  }

  /// Leaves in `polygon` the part of the canvas that shows `frame`.
  func findVisiblePart(of frame: Box, on plane: Plane) {
    polygon.reset(to: plane.clip.area)
    for side: Int in 0..<4 { polygon.clip(by: Edge(plane.fromCanvas.pullBack(frame.side(side)), isHard: true).line) }
  }

  /// Appends the edges of the corners to those of the four sides, and returns pixels outside which the shape has none.
  private func addCorners(_ corners: Corners, of frame: Box, on plane: Plane) -> PixelBox {
    let radius: Double = corners.radius
    let room: Double = min(frame.size.x, frame.size.y) / 2 / radius
    let smoothness: Double = corners.isContinuous ? ContinuousCorner.smoothness(room: room) : 0
    // If the edges join up into the outline, each matters only in its own rows. Oversized corners cut one another.
    let isChain: Bool = room >= 1 && plane.toCanvas.horizon.range(in: frame).low > 1e-9
    let firstSide: Int = segment.edges.count - 4
    var reach: Box = .null
    // The rows at which each corner starts and ends.
    var (starts, ends): (SIMD4<Double>, SIMD4<Double>) = (.zero, .zero)
    for corner: Int in 0..<4 {
      let origin: SIMD2<Double> = frame.corner(corner)
      guard corners.rounded >> corner & 1 != 0 else {
        let seen: SIMD2<Double> = plane.toCanvas.project(origin)
        (reach, starts[corner], ends[corner]) = (reach.including(seen), seen.y, seen.y)
        continue
      }
      let forward: SIMD2<Double> = (Box.unit.corner((corner + 1) % 4) - Box.unit.corner(corner)) * radius
      let backward: SIMD2<Double> = (Box.unit.corner((corner + 3) % 4) - Box.unit.corner(corner)) * radius
      let step: (alongX: SIMD2<Double>, alongY: SIMD2<Double>) = plane.toCanvas.derivatives(
        at: origin + (forward + backward) * 0.3)
      let count: Int = CornerCurve.edgeCount(
        radius: radius * max(step.alongX.length, step.alongY.length), isSmooth: smoothness > 0)
      var (from, fromRow): (SIMD2<Double>, Double) = (.zero, 0)
      for index: Int in 0...count {
        let unit: SIMD2<Double> = CornerCurve.point(index, of: count, smoothness: smoothness)
        let to: SIMD2<Double> = origin + backward * unit.x + forward * unit.y
        let seen: SIMD2<Double> = plane.toCanvas.project(to)
        reach = reach.including(seen)
        if index == 0 {
          starts[corner] = seen.y
        } else if from != to {
          var edge: Edge = Edge(plane.fromCanvas.pullBack(Line(from: from, to: to)), isHard: false)
          if isChain { edge.confine(between: fromRow, and: seen.y) }
          segment.edges.append(edge)
        }
        (from, fromRow) = (to, seen.y)
      }
      ends[corner] = fromRow
    }
    guard isChain else { return plane.clip }
    for side: Int in 0..<4 { segment.edges[firstSide + side].confine(between: ends[side], and: starts[(side + 1) % 4]) }
    return PixelBox(covering: reach)
  }
}
