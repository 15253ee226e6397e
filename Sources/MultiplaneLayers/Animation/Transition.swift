import MultiplaneScene

/// How a `CATransition` combines a layer's old and new pictures.
struct Transition {
  let type: CATransitionType
  let subtype: CATransitionSubtype
  let start: Double
  let end: Double

  /// Either picture is nil if the layer was, or is, hidden.
  func blend(old: SceneContent?, new: SceneContent?, like look: Look, progress: Double) -> SceneContent {
    let t: Double = (start + (end - start) * progress).clamped(0, 1)
    var holder: Look = Look(bounds: look.bounds)
    (holder.isWrapper, holder.sortsSublayers, holder.isDoubleSided) = (true, false, look.isDoubleSided)
    var effects: Effects = Effects()

    let layers: [SceneLayer?]
    if type == .moveIn || type == .push || type == .reveal {
      let size: SIMD2<Double> = look.bounds.size
      let side: SIMD3<Double> =
        [.fromRight: [size.x, 0, 0], .fromTop: [0, size.y, 0], .fromBottom: [0, -size.y, 0]][subtype] ?? [
          -size.x, 0, 0,
        ]
      let leaving: SceneLayer? = old.map {
        SceneLayer($0, matrix: Matrix(translation: side * (type == .moveIn ? 0 : -t)))
      }
      let arriving: SceneLayer? = new.map {
        SceneLayer($0, matrix: Matrix(translation: side * (type == .reveal ? 0 : 1 - t)))
      }
      layers = type == .reveal ? [arriving, leaving] : [leaving, arriving]
      (holder.clips, holder.corners) = (look.clips, look.corners)
    } else if old == nil || new == nil {
      // With nothing to add to, a transform layer can fade without being flattened.
      holder.sharesSpace = true
      layers = [
        old.map { SceneLayer($0, tint: .one * Float(1 - t)) }, new.map { SceneLayer($0, tint: .one * Float(t)) },
      ]
    } else {
      // The two are added, not laid over each other, so that what is the same in both does not dim half way.
      func faded(_ content: SceneContent, to share: Double, blend: BlendMode) -> SceneLayer {
        var side: Look = Look(bounds: look.bounds)
        effects.blend = blend
        (side.isWrapper, side.effects) = (true, Boxed(effects))
        return SceneLayer(SceneContent(side, runs: [SceneRun([SceneLayer(content)])]), tint: .one * Float(share))
      }
      layers = [
        old.map { faded($0, to: 1 - t, blend: .sourceOver) }, new.map { faded($0, to: t, blend: .plusLighter) },
      ]
      (effects.blend, effects.isIsolated) = (.sourceOver, true)
      holder.effects = Boxed(effects)
    }
    return SceneContent(holder, runs: [SceneRun(layers.compactMap { $0 })])
  }
}
