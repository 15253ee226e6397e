import Testing

@MainActor struct InputTests {
  @Test func aPanCancelsTouchesAndReportsItsWay() {
    let pad = Pad()
    let stage = Stage(screen: square, view: pad)
    var (states, total, velocity): ([UIGestureRecognizer.State], CGFloat, CGPoint) = ([], 0, .zero)
    let handler = Handler { (pan: UIPanGestureRecognizer) in
      if states.last != pan.state { states.append(pan.state) }
      (total, velocity) = (total + pan.translation(in: pad).x, pan.velocity(in: pad))
      pan.setTranslation(.zero, in: pad)
    }
    pad.addGestureRecognizer(UIPanGestureRecognizer(target: handler, action: handler.selector))
    stage.drag(from: point(20, 20), to: point(120, 20), duration: 0.5)
    #expect(states == [.began, .changed, .ended] && pad.wasCancelled)
    #expect(abs(total - 100) < 1e-6 && isNear(velocity, point(200, 0)))
  }

  @Test func eachGestureGoesToItsRecognizer() {
    let (stage, view) = staged()
    var ended: [String] = []
    let handler = Handler { (it: UIGestureRecognizer) in if it.state == .ended { ended.append(it.name ?? "") } }
    let (single, double, pinch, rotation) = (
      UITapGestureRecognizer(), UITapGestureRecognizer(), UIPinchGestureRecognizer(), UIRotationGestureRecognizer()
    )
    let all = [
      "single": single, "double": double, "pinch": pinch, "rotate": rotation, "press": UILongPressGestureRecognizer(),
      "swipe": UISwipeGestureRecognizer(),
    ]
    for (name, recognizer) in all {
      recognizer.name = name
      recognizer.addTarget(handler, action: handler.selector)
      view.addGestureRecognizer(recognizer)
    }
    double.numberOfTapsRequired = 2
    single.require(toFail: double)
    let spot = point(50, 50)
    for count in 1...2 {
      for _ in 0..<count { stage.tap(at: spot) }
      stage.advance(by: 1)
    }
    stage.pinch(at: spot, scale: 2)
    #expect(abs(pinch.scale - 2) < 1e-9)
    stage.rotate(at: spot, degrees: 90)
    #expect(abs(rotation.rotation - .pi / 2) < 1e-9)
    stage.press(at: spot)
    stage.drag(from: point(150, 50), to: spot)
    stage.drag(from: spot, to: point(150, 50))
    stage.advance(by: 1)
    #expect(ended == ["single", "double", "pinch", "rotate", "press", "swipe"])
  }

  @Test func appKitsGesturesHaveYUp() {
    let view = NSView()
    let stage = Stage(screen: square, view: view)
    let (pan, zoom, rotation) = (
      NSPanGestureRecognizer(), NSMagnificationGestureRecognizer(), NSRotationGestureRecognizer()
    )
    var clicked: CGPoint?
    let handler = Handler { (click: NSClickGestureRecognizer) in clicked = click.location(in: view) }
    for recognizer in [pan, zoom, rotation, NSClickGestureRecognizer(target: handler, action: handler.selector)] {
      view.addGestureRecognizer(recognizer)
    }
    stage.tap(at: point(10, 30))
    #expect(isNear(clicked, point(10, 170)))
    stage.drag(from: point(50, 50), to: point(60, 90))
    #expect(isNear(pan.translation(in: view), point(10, -40)))
    stage.pinch(at: point(50, 50), scale: 1.5)
    #expect(abs(zoom.magnification - 0.5) < 1e-9)
    stage.rotate(at: point(50, 50), degrees: 30)
    #expect(abs(rotation.rotationInDegrees + 30) < 1e-9)
  }

  @Test func controlsKeepTheirTouchesFromOuterRecognizers() throws {
    let (stage, view) = staged()
    var log: [String] = []
    let outer = Handler { (_: UIGestureRecognizer) in log.append("outer") }
    view.gestureRecognizers = [
      UITapGestureRecognizer(target: outer, action: outer.selector),
      UIPanGestureRecognizer(target: outer, action: outer.selector),
    ]
    let (slider, toggle, segments) = (UISlider(), UISwitch(), UISegmentedControl(items: ["A", "B"]))
    let stack = UIStackView(arrangedSubviews: [
      UIButton(configuration: .filled(), primaryAction: UIAction(title: "Go") { _ in log.append("go") }), slider,
      toggle, segments,
    ])
    (stack.frame, stack.axis, stack.distribution) = (view.bounds, .vertical, .fillEqually)
    view.addSubview(stack)
    slider.maximumValue = 10
    stage.advance(by: 0)
    try stage.tap("Go")
    try stage.tap("B")
    stage.tap(at: point(20, 115))
    stage.drag(from: point(20, 75), to: point(100, 75))
    #expect(log == ["go"] && slider.value == 5 && toggle.isOn && segments.selectedSegmentIndex == 1)
  }

  @Test func aDisplayLinkTicksUntilItIsInvalidated() {
    let stage = staged().stage
    var times: [Double] = []
    let handler = Handler { (link: CADisplayLink) in times.append(link.timestamp) }
    let link = CADisplayLink(target: handler, selector: handler.selector)
    link.preferredFramesPerSecond = 30
    link.add(to: .main, forMode: .common)
    stage.advance(to: 1)
    link.invalidate()
    stage.advance(to: 2)
    #expect(times.count == 30 && abs(times[2] - 0.1) < 1e-9)
  }

  @Test func aPausedDisplayLinkLeavesOutItsCalls() {
    let stage = staged().stage
    var count = 0
    let handler = Handler { (_: CADisplayLink) in count += 1 }
    let link = CADisplayLink(target: handler, selector: handler.selector)
    link.add(to: .main, forMode: .common)
    for (second, isPaused) in [(1.0, false), (2, true), (3, false)] {
      link.isPaused = isPaused
      stage.advance(to: second)
    }
    link.invalidate()
    #expect(count == 120)
  }

  @Test func aTrackingAreaFollowsThePointer() {
    final class Hot: NSView {
      var log: [String] = []
      override func mouseEntered(with event: NSEvent) { log.append("in") }
      override func mouseExited(with event: NSEvent) { log.append("out") }
    }
    let view = Hot()
    view.addTrackingArea(NSTrackingArea(rect: rect(0, 0, 50, 50), options: .mouseEnteredAndExited, owner: view))
    let stage = Stage(screen: square, view: view)
    for place in [point(10, 10), point(10, 190), point(20, 190), nil] { stage.send(.hover(place)) }
    #expect(view.log == ["in", "out"])
  }

  @Test func aStepperAndAPageControlStayInTheirRanges() throws {
    let (stage, view) = staged()
    let (stepper, pages) = (UIStepper(), UIPageControl(frame: rect(0, 100, 200, 30)))
    (stepper.maximumValue, stepper.stepValue, pages.numberOfPages) = (5, 2, 3)
    view.addSubview(stepper)
    view.addSubview(pages)
    stage.advance(by: 0)
    for _ in 0..<4 {
      try stage.tap("Increment")
      stage.tap(at: point(150, 110))
    }
    #expect(stepper.value == 5 && pages.currentPage == 2)
  }
}
