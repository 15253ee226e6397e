import SwiftUI
import Testing

@MainActor struct ScrollingTests {
  let model = Model()

  var pages: some View { ForEach(0..<9) { Color.red.containerRelativeFrame(.horizontal).named("\($0)") } }

  @Test func contentFollowsTheFingerAndCoastsWithoutLayout() throws {
    let stage = stage { ScrollView { Color.red.frame(height: 2000).named("content") } }
    let before = stage.viewWork
    stage.drag(from: point(50, 150), to: point(50, 50), duration: 0.5)
    #expect(try stage.frame("content").minY == -100)
    stage.advance(by: 0.5)
    // At 200 points a second it coasts for 100, and covers all but 1/e of that in half a second.
    #expect(near(try stage.frame("content").minY, -200 + 100 / M_E, within: 0.5))
    #expect(stage.viewWork == before)
  }

  @Test func contentPulledPastItsEndComesBack() throws {
    let stage = stage { ScrollView { Color.red.frame(height: 300).named("content") } }
    stage.drag(from: point(50, 50), to: point(50, 150))
    #expect(try (20..<60).contains(stage.frame("content").minY))
    stage.advance(by: 3)
    #expect(try stage.frame("content").minY == 0)
  }

  @Test func pagingAndThePositionWorkBothWays() throws {
    let position = Binding<Int?>(get: { Int(model.number) }, set: { model.number = Double($0 ?? -1) })
    let stage = stage {
      ScrollView(.horizontal) { LazyHStack(spacing: 0) { pages }.scrollTargetLayout() }.scrollTargetBehavior(.paging)
        .scrollPosition(id: position)
    }
    stage.drag(from: point(150, 50), to: point(90, 50), duration: 0.1)
    stage.advance(by: 2)
    #expect(try stage.frame("1").minX == 0 && model.number == 1)
    model.number = 6
    #expect(try stage.frame("6").minX == 0)
  }

  @Test func aLazyRowAppearsOnlyWhenItComesNear() throws {
    let stage = stage {
      ScrollViewReader { proxy in
        ScrollView {
          LazyVStack(spacing: 0) {
            ForEach(0..<100) { row in
              Color.red.frame(height: 120).named("\(row)").onAppear { model.log.append("\(row)") }
            }
          }
        }.onTapGesture { proxy.scrollTo(50, anchor: .top) }
      }
    }
    #expect(model.log == ["0", "1", "2"])
    stage.tap(at: point(9, 9))
    #expect(try stage.frame("50").minY == 0 && model.log.dropFirst(3) == ["49", "50", "51", "52"])
  }

  @Test func effectsFollowTheScrolling() throws {
    let stage = stage {
      ScrollView {
        VStack(spacing: 0) {
          Color.black.frame(height: 150).visualEffect { $0.offset(x: 30 - $1.frame(in: .scrollView).minY) }
          Color.black.frame(height: 200).scrollTransition(.interactive(timingCurve: .linear)) {
            $0.offset(x: 80 * $1.value)
          }
        }
      }
    }
    #expect(try near(stage.leftEdge(onRow: 10), 30) && near(stage.leftEdge(onRow: 190), 60))
    stage.send(.scroll(at: point(99, 99), by: CGSize(width: 0, height: -50)))
    #expect(try near(stage.leftEdge(onRow: 10), 80) && near(stage.leftEdge(onRow: 190), 40))
  }

  @Test(arguments: [(Axis.Set.vertical, false), (.horizontal, true)])
  func contentThatFitsIsHeldOnlyAlongTheAxesNamed(axes: Axis.Set, moves: Bool) throws {
    let shown = stage {
      ScrollView { Color.black.sized(200, 50).named("a") }.scrollBounceBehavior(.basedOnSize, axes: axes)
    }
    shown.send(.touch(Touch(.began, at: point(100, 20))))
    shown.send(.touch(Touch(.moved, at: point(100, 120))))
    #expect(try (shown.frame("a").minY > 0) == moves)
  }
}
