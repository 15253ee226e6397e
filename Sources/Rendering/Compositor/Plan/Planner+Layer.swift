// The order in which one layer is painted, from the outside in.

import MultiplaneScene

extension Planner {
  /// Adds one node for the whole layer, or none.
  @inline(__always) func compose(_ content: SceneContent, on plane: Plane) {
    // Most layers are one shape, and need no container.
    switch content.loneShape {
    case .background(let blend): addBackground(content.look, withBorder: true, blend: blend, on: plane)
    case .picture(let blend):
      guard let picture: Picture = content.look.picture else { return }
      addPatch(
        of: picture, crop: picture.crop, in: picture.frame, hardSides: hardSides(of: content.look), blend: blend,
        on: plane)
    case nil: composeParts(content, on: plane)
    }
  }

  private func composeParts(_ content: SceneContent, on outer: Plane) {
    let effects: Effects = content.look.effects?.value ?? Effects()
    clip(content.look, on: outer) { clipped in
      var plane: Plane = clipped
      var paint: Paint = Paint(color: Paint.untinted)
      paint.blend = effects.blend
      if content.look.groupsOpacity, content.hasOverlappingParts {
        (paint.color, plane.tint) = (Paint.untinted.tinted(by: plane.tint), .one)
      }
      group(paint, around: content, on: plane) {
        mask(content, on: plane) { plane in
          if !effects.backdropFilters.isEmpty { addBackdrop(content.look, filters: effects.backdropFilters, on: plane) }
          if let shadow: Shadow = effects.shadow { addShadow(shadow, of: content, on: plane) }
          if effects.paintsFromBitmap {
            addBitmaps(
              of: .content(content), filters: effects.filters, fixedScale: effects.rasterizationScale, on: plane)
          } else {
            addBody(content, filters: effects.filters[...], on: plane)
          }
        }
      }
    }
  }

  /// A sequence, cut to the bounds if the layer clips, and in any case to what lies in front of the eye.
  func clip(_ look: Look, on outer: Plane, _ body: (Plane) -> Void) {
    var plane: Plane = outer
    let start: Int = segment.edges.count
    if look.clips {
      plane.clip = addOutline(look.bounds, corners: look.corners, hardSides: hardSides(of: look), on: outer)
      guard !plane.clip.isEmpty else { return }
    } else {
      // A sublayer behind its own eye, on a part of this plane that is behind ours, would otherwise pass as visible.
      let ahead: (low: Double, high: Double) = plane.fromCanvas.horizon.range(in: plane.clip.area)
      guard ahead.high > 0 else { return }
      if ahead.low <= 0 { segment.edges.append(Edge(plane.fromCanvas.horizon, isHard: true)) }
    }
    container(.sequence, clipStart: start) { body(plane) }
  }

  private func group(_ paint: Paint, around content: SceneContent, on plane: Plane, _ body: () -> Void) {
    guard paint != Paint(color: Paint.untinted) || content.look.effects?.value.isIsolated == true else { return body() }
    guard paint.blend.erasesBackdrop else { return container(.group, paint: paint, body) }
    // Such a mode acts wherever the layer is, even where it is clear. A clear shape brings it to all of those tiles.
    let start: Int = segment.edges.count
    let box: PixelBox = addOutline(content.look.bounds.union(content.extentWithEffects), on: plane)
    guard !box.isEmpty else { return }
    container(.group, paint: paint, clipStart: start) {
      append(PlanNode(.shape, box: box, paint: Paint(color: 0), level: level, firstEdge: segment.edges.count))
      body()
    }
  }

  private func mask(_ content: SceneContent, on outer: Plane, _ body: (Plane) -> Void) {
    guard let mask: SceneRun = content.mask else { return body(outer) }
    var surroundings: Surroundings = outer.surroundings(for: content.look)
    surroundings.tint = .one
    var plane: Plane = outer
    if mask.layerCount <= 16 {
      let trial: Planner = makeTrial()
      trial.container(.space) { trial.plan(mask, in: surroundings) }
      guard trial.segment.nodes.count > 0 else { return }
      plane.clip = plane.clip.intersection(trial.segment.reaches[0])
      if trial.segment.isOneOpaqueShape {
        // The mask is only a polygon, so its edges can clip without a group.
        let start: Int = segment.edges.count
        for index: Int in trial.segment.edges.indices { segment.edges.append(trial.segment.edges[index]) }
        return container(.sequence, clipStart: start) { body(plane) }
      }
    }
    let index: Int = segment.nodes.count
    container(.group) {
      segment.nodes[index].isMasked = true
      body(plane)
      container(.mask) { container(.space) { plan(mask, in: surroundings) } }
    }
  }

  /// Background, contents, sublayers and border, under colour filters.
  func addBody(_ content: SceneContent, filters: ArraySlice<Filter> = [], on outer: Plane) {
    if let last: Filter = filters.last {
      guard case .matrix(let matrix) = last else { return addBody(content, filters: filters.dropLast(), on: outer) }
      var plane: Plane = outer
      var paint: Paint = Paint(color: Paint.untinted.tinted(by: plane.tint))
      (paint.colorMatrix, plane.tint) = (Borrowed(matrix), .one)
      return container(.group, paint: paint) { addBody(content, filters: filters.dropLast(), on: plane) }
    }
    let look: Look = content.look
    let isBare: Bool = look.picture == nil && look.artwork == nil && content.runs.isEmpty
    addBackground(look, withBorder: isBare, on: outer)
    guard !isBare else { return }
    if case .gradient(let gradient) = look.artwork { addGradient(gradient, look, on: outer) }
    addPicture(look, on: outer)
    if case .drawing(let drawing) = look.artwork { addDrawing(drawing, on: outer) }
    let surroundings: Surroundings = outer.surroundings(for: look)
    container(look.sortsSublayers ? .space : .sequence) {
      for run: SceneRun in content.runs { plan(run, in: surroundings) }
    }
    if look.border.isVisible { addBorder(look, around: 0, on: outer) }
  }
}

extension SceneContent {
  /// Whether fading each part would differ from fading the whole.
  fileprivate var hasOverlappingParts: Bool {
    let parts: [Bool] = [look.background != 0 || look.border.isVisible, look.picture != nil, look.artwork != nil]
    return !runs.isEmpty || look.effects != nil || parts.count { $0 } > 1
  }
}

extension Segment {
  /// Whether this holds one opaque polygon, inside containers that at most clip it.
  fileprivate var isOneOpaqueShape: Bool {
    let last: Int = nodes.count - 1
    return nodes[last].kind == .shape && nodes[last].paint.isOpaque && nodes[last].holeBox.isEmpty
      && (0..<last).allSatisfy { nodes[$0].kind == .sequence || nodes[$0].kind == .space }
  }
}
